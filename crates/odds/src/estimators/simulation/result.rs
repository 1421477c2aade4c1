//! What simulated games came to.

use std::collections::BTreeMap;

use dicecup_rules::Ending;

use crate::{
    Fate, Lengths, Unit,
    api::odds::{Z, outcome},
};

/// The results of simulated games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulation {
    fate: Fate,
    /// By seat, and then for nobody.
    pub(super) outcomes: Vec<u64>,
    pub(super) lengths: BTreeMap<u64, u64>,
    /// The final scores of a lone player.
    pub(super) scores: BTreeMap<u64, u64>,
    pub(super) unfinished: u64,
}

impl Simulation {
    pub(crate) fn empty(fate: Fate, seats: usize) -> Simulation {
        Simulation {
            fate,
            outcomes: vec![0; seats + 1],
            lengths: BTreeMap::new(),
            scores: BTreeMap::new(),
            unfinished: 0,
        }
    }

    pub(crate) fn count(&mut self, ending: Ending, turns: u64) {
        let seats = self.by_seat().len();
        self.outcomes[outcome(ending, seats)] += 1;
        *self.lengths.entry(turns).or_default() += 1;
    }

    pub(super) fn add(&mut self, more: &Simulation) {
        self.outcomes
            .iter_mut()
            .zip(&more.outcomes)
            .for_each(|(count, more)| *count += more);
        more.lengths
            .iter()
            .for_each(|(&turns, games)| *self.lengths.entry(turns).or_default() += games);
        more.scores
            .iter()
            .for_each(|(&score, games)| *self.scores.entry(score).or_default() += games);
        self.unfinished += more.unfinished;
    }

    /// Whether the chances are of winning or of losing.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// How many games were played, the [`unfinished`](Simulation::unfinished) among them.
    pub fn games(&self) -> u64 {
        self.finished() + self.unfinished
    }

    /// How many games were given up as too long. They count in the intervals, and in nothing else.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    fn finished(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    fn by_seat(&self) -> &[u64] {
        &self.outcomes[..self.outcomes.len() - 1]
    }

    /// Each seat's share of the finished games; equal shares if there are none.
    pub fn chances(&self) -> Vec<f64> {
        let share = |&count: &u64| match self.finished() {
            0 => 1.0 / self.by_seat().len() as f64,
            finished => count as f64 / finished as f64,
        };
        self.by_seat().iter().map(share).collect()
    }

    /// The share of the finished games that singled out nobody.
    pub fn no_winner(&self) -> f64 {
        self.outcomes[self.outcomes.len() - 1] as f64 / self.finished().max(1) as f64
    }

    /// Each seat's 95% interval: Wilson's, widened as if the unfinished games had all gone one way or the other.
    pub fn intervals(&self) -> Vec<(f64, f64)> {
        let games = self.games() as f64;
        let bound = |count: u64, side: f64| {
            let count = count as f64;
            let spread = Z * (count * (games - count) / games.max(1.0) + Z * Z / 4.0).sqrt();
            ((count + Z * Z / 2.0 + side * spread) / (games + Z * Z)).clamp(0.0, 1.0)
        };
        self.by_seat()
            .iter()
            .map(|&count| (bound(count, -1.0), bound(count + self.unfinished, 1.0)))
            .collect()
    }

    /// The furthest that any seat's interval reaches from its chance.
    pub fn error(&self) -> f64 {
        self.error_of(&self.chances())
    }

    pub(crate) fn error_of(&self, chances: &[f64]) -> f64 {
        let reach = |(chance, (low, high)): (&f64, (f64, f64))| (chance - low).max(high - chance);
        chances
            .iter()
            .zip(self.intervals())
            .map(reach)
            .fold(0.0, f64::max)
    }

    /// The distribution of length: each number of turns that a game took, rising, with how many games took it.
    pub fn lengths(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.lengths.iter().map(|(&turns, &games)| (turns, games))
    }

    /// The mean length of the finished games, if there are any.
    pub fn mean_turns(&self) -> Option<f64> {
        let turns: f64 = self
            .lengths()
            .map(|(turns, games)| turns as f64 * games as f64)
            .sum();
        (self.finished() > 0).then(|| turns / self.finished() as f64)
    }

    /// A lone player's mean result in this unit, with half the width of its 95% interval.
    pub(crate) fn lone_result(&self, unit: Unit) -> (f64, f64) {
        let (results, games) = (
            if unit == Unit::Points {
                &self.scores
            } else {
                &self.lengths
            },
            self.finished() as f64,
        );
        let sum = |of: &dyn Fn(f64) -> f64| {
            results
                .iter()
                .map(|(&result, &games)| of(result as f64) * games as f64)
                .sum::<f64>()
        };
        let mean = sum(&|result| result) / games.max(1.0);
        (
            mean,
            if games < 2.0 {
                mean
            } else {
                Z * (sum(&|result| (result - mean).powi(2)) / (games - 1.0) / games).sqrt()
            },
        )
    }

    /// The fewest turns within which this share of the finished games, from 0 to 1, were over.
    pub fn percentile(&self, share: f64) -> Option<u64> {
        Lengths::from(self).percentile(share)
    }

    /// See [`Lengths::histogram`].
    pub fn histogram(&self, bins: usize) -> Vec<(std::ops::RangeInclusive<u64>, f64)> {
        Lengths::from(self).histogram(bins)
    }
}

impl From<&Simulation> for Lengths {
    fn from(sample: &Simulation) -> Lengths {
        let weights = sample
            .lengths()
            .map(|(turns, games)| (turns, games as f64))
            .collect();
        Lengths {
            weights,
            games: Some(sample.games() - sample.unfinished()),
        }
    }
}
