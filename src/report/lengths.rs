//! How many turns a game takes, as a table and as a chart.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use dicecup_odds::Lengths;
use dicecup_pages::chart;

use super::{bar, counted, percent, sentence, table, whole_percent};

const MOST_ROWS: usize = 16;
const MOST_BARS_IN_CHART: usize = 50;

/// Prints a histogram of `lengths` and its percentiles, or nothing if no game was finished.
pub fn print(out: &mut impl Write, lengths: &Lengths) -> io::Result<()> {
    let Some(summary) = summary(lengths) else {
        return Ok(());
    };
    let bins = lengths.histogram(MOST_ROWS);
    let tallest = bins.iter().map(|&(_, share)| share).fold(0.0, f64::max);
    let rows = bins
        .iter()
        .map(|(turns, share)| vec![label(turns), percent(*share), bar(share / tallest)]);
    table(out, &["Turns", "Games", ""], rows)?;
    sentence(out, &summary)
}

fn summary(lengths: &Lengths) -> Option<String> {
    let half = counted(lengths.percentile(0.5)?, "turn");
    let most = lengths.percentile(0.9)?;
    let nearly_all = lengths.percentile(0.99)?;
    Some(format!(
        "Half of the games end within {half}, 90% within {most} and 99% within {nearly_all}."
    ))
}

fn label(turns: &RangeInclusive<u64>) -> String {
    if turns.start() == turns.end() {
        turns.start().to_string()
    } else {
        format!("{}-{}", turns.start(), turns.end())
    }
}

/// A histogram of `lengths` as SVG, for the game called `game_title`.
pub fn chart(game_title: &str, lengths: &Lengths) -> String {
    let bins: Vec<(u64, f64)> = lengths
        .histogram(MOST_BARS_IN_CHART)
        .into_iter()
        .map(|(turns, share)| (*turns.start(), share))
        .collect();
    let title = format!("{game_title}: the length of a game");
    chart::histogram(&title, &bins, 0.0, "Turns", whole_percent)
}
