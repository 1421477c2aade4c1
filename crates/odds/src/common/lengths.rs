//! How many turns a game takes.

use std::ops::RangeInclusive;

/// Exact lengths are followed until less than this chance is left.
pub(crate) const LEFT_OUT: f64 = 1e-9;

/// The distribution of the number of turns yet to start.
#[derive(Clone, Debug, PartialEq)]
pub struct Lengths {
    /// Numbers of turns, rising, each with its chance or its number of games.
    pub(crate) weights: Vec<(u64, f64)>,
    pub(crate) games: Option<u64>,
}

impl Lengths {
    /// How many simulated games they come from; `None` where they are exact.
    pub fn games(&self) -> Option<u64> {
        self.games
    }

    fn whole(&self) -> f64 {
        self.games.unwrap_or(1) as f64
    }

    /// Each number of turns, rising, with its share of the games.
    pub fn shares(&self) -> impl Iterator<Item = (u64, f64)> {
        self.weights
            .iter()
            .map(|&(turns, weight)| (turns, weight / self.whole()))
    }

    /// The fewest turns within which this share of the games, from 0 to 1, are over.
    pub fn percentile(&self, share: f64) -> Option<u64> {
        let slack = if self.games.is_none() {
            10.0 * LEFT_OUT
        } else {
            0.0
        };
        let (wanted, mut seen) = (share.min(1.0) * self.whole() - slack, 0.0);
        let enough = |&&(_, weight): &&(u64, f64)| {
            seen += weight;
            seen >= wanted
        };
        self.weights.iter().find(enough).map(|&(turns, _)| turns)
    }

    /// The lengths in at most so many `bins` of one round width: the turns that each spans, and its share of the games.
    /// A thousandth of the games is left out at the two ends, so that thin tails do not squeeze the rest.
    pub fn histogram(&self, bins: usize) -> Vec<(RangeInclusive<u64>, f64)> {
        let (Some(least), Some(most)) = (self.percentile(0.0005), self.percentile(0.9995)) else {
            return Vec::new();
        };
        let widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let width = { widths }
            .find(|width| most / width - least / width < bins as u64)
            .unwrap_or(most + 1);
        let bin = |bin: u64| {
            let within = self
                .weights
                .iter()
                .filter(|(turns, _)| turns / width == bin);
            (
                bin * width..=bin * width + width - 1,
                within.fold(0.0, |sum, (_, weight)| sum + weight) / self.whole(),
            )
        };
        (least / width..=most / width).map(bin).collect()
    }
}
