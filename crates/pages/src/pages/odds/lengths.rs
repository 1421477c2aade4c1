//! How long the games of a study last.

use std::ops::RangeInclusive;

use dicecup_host::study::{Study, Subject};
use dicecup_words::say;
use maud::{Markup, PreEscaped, html};

use super::results::downloads;
use crate::{Frame, chart};

/// About how many columns a histogram has at most.
const MOST_BINS: u64 = 40;

/// The histogram of `study` and its averages, drawn to the same scales as all the `compared`
/// studies. `title_prefix` tells it from theirs.
pub(super) fn lengths(
    frame: Frame,
    study: &Study,
    title_prefix: &str,
    compared: &[&Study],
) -> Markup {
    let (Some(mean), Some(median)) = (study.mean_turns(), study.lengths.percentile(0.5)) else {
        return html! {};
    };
    let words = frame.words;
    let mean = words.decimal(mean, 1);
    let averages = match study.lengths.games() {
        Some(games) => {
            let games = words.count(games);
            say!(
                words,
                "length-text",
                mean = mean,
                median = median,
                games = games
            )
        }
        None => say!(words, "length-exact", mean = mean, median = median),
    };

    let binning = Binning::shared_by(compared);
    let bins_of = |study: &Study| match &binning {
        Some(binning) => binning.bins(study),
        None => Vec::new(),
    };
    let all_bins = compared.iter().flat_map(|study| bins_of(study));
    let tallest = all_bins.map(|(_, share)| share).fold(0.0, f64::max);
    let title = format!("{title_prefix}{}", say!(words, "game-length"));
    let axis_name = say!(words, "turns");
    let percent = |share| words.percent(share, 0);
    let chart = chart::histogram(&title, &bins_of(study), tallest, &axis_name, percent);
    html! {
        div.chart { (PreEscaped(chart)) }
        p { (averages) }
        (downloads(frame, study, Subject::Lengths))
    }
}

/// Bins that suit several studies, so that their histograms can be compared.
struct Binning {
    /// The lengths that are shown, in turns.
    turns: RangeInclusive<u64>,
    /// How many turns a bin spans. Each begins at a multiple of this.
    width: u64,
}

impl Binning {
    /// Bins that cover what each of the `studies` would show by itself, unless that is nothing.
    fn shared_by(studies: &[&Study]) -> Option<Binning> {
        let own_bins: Vec<RangeInclusive<u64>> = studies
            .iter()
            .flat_map(|study| study.lengths.histogram(MOST_BINS as usize))
            .map(|(turns, _)| turns)
            .collect();
        let shortest = own_bins.iter().map(|bin| *bin.start()).min()?;
        let longest = own_bins.iter().map(|bin| *bin.end()).max()?;
        let widest = own_bins
            .iter()
            .map(|bin| bin.end() - bin.start() + 1)
            .max()?;
        // Together they may span more turns than any does alone, and then need wider bins.
        let widening = (longest - shortest) / widest / MOST_BINS + 1;
        Some(Binning {
            turns: shortest..=longest,
            width: widest * widening,
        })
    }

    /// Each bin's first number of turns, with the share of the games of `study` that fall in it.
    fn bins(&self, study: &Study) -> Vec<(u64, f64)> {
        let first_bin = self.turns.start() / self.width;
        let last_bin = self.turns.end() / self.width;
        let mut shares = vec![0.0; (last_bin - first_bin + 1) as usize];
        for (turns, share) in study.lengths.shares() {
            if self.turns.contains(&turns) {
                shares[(turns / self.width - first_bin) as usize] += share;
            }
        }
        let starts = (first_bin..=last_bin).map(|bin| bin * self.width);
        starts.zip(shares).collect()
    }
}
