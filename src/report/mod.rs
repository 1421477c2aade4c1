//! What the analysing commands share: their options, and their tables, bars and charts.

mod progress;
mod seats;
pub mod sweep;

use std::{
    io::{self, Write},
    num::NonZero,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use dicecup_host::csv::Sheet;
use dicecup_odds::{Budget, Lengths, Method};
use dicecup_pages::chart;
use dicecup_rules::Round;
use dicecup_words::Words;
pub use progress::{PROGRESS, with_progress};
pub use seats::Seats;

use crate::output::{self, BOLD, DIM};

/// The width of the longest bar, in columns.
const BAR: usize = 28;

/// Output for programs and spreadsheets, and how much of the machine to use.
#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Print a table that is safe to open in a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Use at most so many threads; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Options {
    pub fn budget(&self) -> Budget {
        let budget = Budget::default().watched_by(&PROGRESS);
        self.threads
            .and_then(|threads| NonZero::new(threads.into()))
            .map_or(budget, |threads| budget.with_threads(threads))
    }
}

/// Writes a chart to the file that was asked for, if any.
pub fn save(path: Option<&PathBuf>, chart: impl FnOnce() -> String) -> Result<()> {
    let write = |path: &Path| {
        std::fs::write(path, chart()).with_context(|| format!("cannot write {}", path.display()))
    };
    path.map(PathBuf::as_path).map_or(Ok(()), write)
}

pub fn print_csv(sheet: &Sheet) -> Result<()> {
    // Not `output::stdout`, which is for text with styles.
    Ok(io::stdout().write_all(sheet.to_string().as_bytes())?)
}

/// The game and its number of players, with the house rules that are not its own.
pub fn title(round: &Round) -> String {
    let (setup, seats) = (round.setup(), round.players().len());
    let (rules, name) = (setup.rules(), Words::default().title(setup));
    let usual = rules
        .known_as(setup.name())
        .parse()
        .unwrap_or_else(|_| rules.game().rules());
    let changed = setup
        .settings()
        .filter(|(key, value)| *key == "start" || usual.get(key).is_some_and(|own| own != *value));
    let changed: Vec<_> = changed
        .map(|(key, value)| format!("{key} {value}"))
        .collect();
    let title = format!("{name}, {}", counted(seats as u64, "player"));
    if changed.is_empty() {
        title
    } else {
        format!("{title} ({})", changed.join("; "))
    }
}

pub fn heading(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", output::wrap(text, ""))
}

pub fn sentence(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}", output::wrap(text, ""))
}

/// `1 game`, or `1,000,000 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        Words::default().count(count),
        if count == 1 { "" } else { "s" }
    )
}

pub fn percent(chance: f64) -> String {
    Words::default().chance(chance, 2)
}

/// A change with its sign, which a change too small to show does not get.
pub fn signed(change: f64) -> String {
    if change.abs() < 0.005 {
        "0.00".into()
    } else {
        format!("{change:+.2}")
    }
}

/// The method and its error in words. `how` opens the sentence where the method is not exact.
pub fn accuracy(method: Method, error: f64, how: &str) -> String {
    match method {
        Method::Exact if error == 0.0 => "Exact.".into(),
        // Rounded up, so that it stays a bound.
        Method::Exact => format!("Exact, to within 1e{}.", error.log10().ceil()),
        _ => format!(
            "{how}: each chance is within {:.2} points, 95 times in 100.",
            (error * 1e4).ceil() / 100.0
        ),
    }
}

/// A bar of so much, from 0 to 1, of the longest.
pub fn bar(share: f64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * BAR as f64).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}

pub fn table(
    out: &mut impl Write,
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    writeln!(out, "{}", output::table(header, rows, 0, DIM))
}

/// Prints the histogram of length and its percentiles.
pub fn lengths(out: &mut impl Write, games: &Lengths) -> io::Result<()> {
    let bins = games.histogram(16);
    let tallest = bins.iter().map(|&(_, share)| share).fold(0.0, f64::max);
    let row = |(turns, share): &(std::ops::RangeInclusive<u64>, f64)| {
        let (first, last) = (turns.start(), turns.end());
        vec![
            if first == last {
                first.to_string()
            } else {
                format!("{first}-{last}")
            },
            percent(*share),
            bar(share / tallest),
        ]
    };
    let [Some(half), Some(most), Some(nearly_all)] =
        [0.5, 0.9, 0.99].map(|share| games.percentile(share))
    else {
        return Ok(());
    };
    table(out, &["Turns", "Games", ""], bins.iter().map(row))?;
    let half = counted(half, "turn");
    sentence(
        out,
        &format!(
            "Half of the games end within {half}, 90% within {most} and 99% within {nearly_all}."
        ),
    )
}

pub fn lengths_chart(title: &str, games: &Lengths) -> String {
    let bins: Vec<_> = games
        .histogram(50)
        .into_iter()
        .map(|(turns, share)| (*turns.start(), share))
        .collect();
    chart::histogram(
        &format!("{title}: the length of a game"),
        &bins,
        0.0,
        "Turns",
        whole_percent,
    )
}

pub fn whole_percent(share: f64) -> String {
    Words::default().percent(share, 0)
}
