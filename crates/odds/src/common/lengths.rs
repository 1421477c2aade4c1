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
    /// Exact lengths, from the `chances` of 0, 1, 2 and more turns.
    pub(crate) fn exact(chances: Vec<f64>) -> Lengths {
        // A length that cannot happen may come out as a trace of rounding.
        const ROUNDING: f64 = 1e-13;
        let weights = (0..).zip(chances);
        Lengths {
            weights: weights.filter(|&(_, chance)| chance > ROUNDING).collect(),
            games: None,
        }
    }

    /// How many simulated games the lengths come from; `None` where they are exact.
    pub fn games(&self) -> Option<u64> {
        self.games
    }

    fn total_weight(&self) -> f64 {
        self.games.unwrap_or(1) as f64
    }

    /// Each number of turns, rising, with its share of the games.
    pub fn shares(&self) -> impl Iterator<Item = (u64, f64)> {
        self.weights
            .iter()
            .map(|&(turns, weight)| (turns, weight / self.total_weight()))
    }

    /// The fewest turns within which `share` of the games, from 0 to 1, are over.
    pub fn percentile(&self, share: f64) -> Option<u64> {
        let mut wanted = share.min(1.0) * self.total_weight();
        if self.games.is_none() {
            // Exact chances add up to a little less than one.
            wanted -= 10.0 * LEFT_OUT;
        }

        let mut seen = 0.0;
        for &(turns, weight) in &self.weights {
            seen += weight;
            if seen >= wanted {
                return Some(turns);
            }
        }
        None
    }

    /// The lengths in at most `bins` bins of one round width. Each bin has the turns that it spans
    /// and its share of the games.
    ///
    /// A thousandth of the games is left out at the two ends, so that thin tails do not squeeze
    /// the rest.
    pub fn histogram(&self, bins: usize) -> Vec<(RangeInclusive<u64>, f64)> {
        let Some(least) = self.percentile(0.0005) else {
            return Vec::new();
        };
        let Some(most) = self.percentile(0.9995) else {
            return Vec::new();
        };
        let width = bin_width(least, most, bins);

        let mut histogram = Vec::new();
        for bin in least / width..=most / width {
            let span = bin * width..=bin * width + width - 1;
            let share = self.share_within(&span);
            histogram.push((span, share));
        }
        histogram
    }

    /// The share of the games whose length is in `span`.
    fn share_within(&self, span: &RangeInclusive<u64>) -> f64 {
        let mut within = 0.0;
        for (turns, weight) in &self.weights {
            if span.contains(turns) {
                within += weight;
            }
        }
        within / self.total_weight()
    }
}

/// The least of 1, 2, 5, 10, 20 and so on with which `bins` bins span `least` to `most` turns.
fn bin_width(least: u64, most: u64, bins: usize) -> u64 {
    for power in 0..18 {
        for digit in [1, 2, 5] {
            let width = digit * 10u64.pow(power);
            if most / width - least / width < bins as u64 {
                return width;
            }
        }
    }
    most + 1
}
