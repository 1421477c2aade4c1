//! The results of simulated games, and the statistics drawn from them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use dicecup_rules::Ending;

use crate::{
    Fate, Lengths, Unit,
    common::{math::Z, positions::outcome},
};

/// How many games came to each value, such as a number of turns or a score.
type Counts = BTreeMap<u64, u64>;

/// The results of simulated games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simulation {
    fate: Fate,
    /// The games that singled out each seat, and then those that singled out nobody.
    pub(crate) outcomes: Vec<u64>,
    /// The finished games, by their number of turns.
    pub(crate) lengths: Counts,
    /// The finished games of a lone player, by final score.
    pub(crate) scores: Counts,
    pub(crate) unfinished: u64,
}

impl Simulation {
    /// The result of no games at a table of `seats`.
    pub(crate) fn empty(fate: Fate, seats: usize) -> Simulation {
        Simulation {
            fate,
            outcomes: vec![0; seats + 1],
            lengths: Counts::new(),
            scores: Counts::new(),
            unfinished: 0,
        }
    }

    /// Counts one game that came to `ending` after `turns` turns.
    pub(crate) fn count(&mut self, ending: Ending, turns: u64) {
        let seats = self.seats();
        self.outcomes[outcome(ending, seats)] += 1;
        *self.lengths.entry(turns).or_default() += 1;
    }

    /// Counts all the games of `other` too.
    pub(crate) fn add(&mut self, other: &Simulation) {
        for (games, more) in self.outcomes.iter_mut().zip(&other.outcomes) {
            *games += more;
        }
        add_counts(&mut self.lengths, &other.lengths);
        add_counts(&mut self.scores, &other.scores);
        self.unfinished += other.unfinished;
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

    fn seats(&self) -> usize {
        self.outcomes.len() - 1
    }

    fn games_by_seat(&self) -> &[u64] {
        &self.outcomes[..self.seats()]
    }

    /// Each seat's share of the finished games; equal shares if there are none.
    pub fn chances(&self) -> Vec<f64> {
        let finished = self.finished();
        if finished == 0 {
            return vec![1.0 / self.seats() as f64; self.seats()];
        }
        self.games_by_seat()
            .iter()
            .map(|&games| games as f64 / finished as f64)
            .collect()
    }

    /// The share of the finished games that singled out nobody.
    pub fn no_winner(&self) -> f64 {
        self.outcomes[self.seats()] as f64 / self.finished().max(1) as f64
    }

    /// Each seat's 95% interval, from low to high. It is Wilson's, widened as if the unfinished
    /// games had all gone one way or the other.
    pub fn intervals(&self) -> Vec<(f64, f64)> {
        let games = self.games();
        let interval = |&count: &u64| {
            let low = *wilson_interval(count, games).start();
            let high = *wilson_interval(count + self.unfinished, games).end();
            (low, high)
        };
        self.games_by_seat().iter().map(interval).collect()
    }

    /// The furthest that any seat's interval reaches from its chance.
    pub fn error(&self) -> f64 {
        self.error_of(&self.chances())
    }

    /// The furthest that any seat's interval reaches from its entry in `chances`.
    pub(crate) fn error_of(&self, chances: &[f64]) -> f64 {
        let mut error: f64 = 0.0;
        for (chance, (low, high)) in chances.iter().zip(self.intervals()) {
            error = error.max(chance - low).max(high - chance);
        }
        error
    }

    /// Each number of turns that a game took, rising, with how many games took it.
    pub fn lengths(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> {
        self.lengths.iter().map(|(&turns, &games)| (turns, games))
    }

    /// The mean length of the finished games, if there are any.
    pub fn mean_turns(&self) -> Option<f64> {
        let finished = self.finished();
        if finished == 0 {
            return None;
        }
        Some(sum_over_games(&self.lengths, |turns| turns) / finished as f64)
    }

    /// A lone player's mean result in `unit`, and half the width of its 95% interval.
    pub(crate) fn lone_result(&self, unit: Unit) -> (f64, f64) {
        let results = if unit == Unit::Points {
            &self.scores
        } else {
            &self.lengths
        };
        let games = self.finished() as f64;
        let mean = sum_over_games(results, |result| result) / games.max(1.0);
        if games < 2.0 {
            // One game shows no variance, so the error is taken to be as large as the result.
            return (mean, mean);
        }
        let variance = sum_over_games(results, |result| (result - mean).powi(2)) / (games - 1.0);
        (mean, Z * (variance / games).sqrt())
    }

    /// The fewest turns within which `share` of the finished games, from 0 to 1, were over.
    pub fn percentile(&self, share: f64) -> Option<u64> {
        Lengths::from(self).percentile(share)
    }

    /// See [`Lengths::histogram`].
    pub fn histogram(&self, bins: usize) -> Vec<(RangeInclusive<u64>, f64)> {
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
            games: Some(sample.finished()),
        }
    }
}

fn add_counts(counts: &mut Counts, more: &Counts) {
    for (&value, games) in more {
        *counts.entry(value).or_default() += games;
    }
}

/// Adds up `term` of each game's value.
fn sum_over_games(counts: &Counts, term: impl Fn(f64) -> f64) -> f64 {
    counts
        .iter()
        .map(|(&value, &games)| term(value as f64) * games as f64)
        .sum()
}

/// Wilson's 95% interval for the chance of something that happened in `count` of `games` games.
fn wilson_interval(count: u64, games: u64) -> RangeInclusive<f64> {
    let count = count as f64;
    let games = games as f64;
    let middle = count + Z * Z / 2.0;
    let spread = Z * (count * (games - count) / games.max(1.0) + Z * Z / 4.0).sqrt();
    let as_chance = |count: f64| (count / (games + Z * Z)).clamp(0.0, 1.0);
    as_chance(middle - spread)..=as_chance(middle + spread)
}
