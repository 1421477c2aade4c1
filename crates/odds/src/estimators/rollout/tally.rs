//! The means and errors of a rollout's games.

use crate::common::math::Z;

/// Even a thousand games may miss a rare one. The error allows for one more game that is this far
/// from the mean.
const UNSEEN_DEVIATION: f64 = 0.3;

/// What one set of dice came to.
pub(super) struct Observation {
    /// The numbers whose means are wanted.
    pub(super) values: Vec<f64>,
    /// The length of the game, if it was played to the end.
    pub(super) turns: Option<u64>,
    pub(super) work: f64,
}

/// The mean of each value over the games.
pub(super) struct Estimate {
    pub(super) means: Vec<f64>,
    /// For each mean, half the width of its 95% interval.
    pub(super) errors: Vec<f64>,
    pub(super) mean_turns: Option<f64>,
    pub(super) games: u64,
    pub(super) work: f64,
}

/// Running totals of observations.
#[derive(Default)]
pub(super) struct Tally {
    games: u64,
    work: f64,
    sums: Vec<f64>,
    sums_of_squares: Vec<f64>,
    /// The games that were played to the end, and their turns.
    whole_games: u64,
    turns: u64,
}

impl Tally {
    pub(super) fn add(&mut self, observation: &Observation) {
        self.games += 1;
        self.work += observation.work;

        self.sums.resize(observation.values.len(), 0.0);
        self.sums_of_squares.resize(observation.values.len(), 0.0);
        for (index, value) in observation.values.iter().enumerate() {
            self.sums[index] += value;
            self.sums_of_squares[index] += value * value;
        }

        if let Some(turns) = observation.turns {
            self.whole_games += 1;
            self.turns += turns;
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.games
    }

    pub(super) fn work(&self) -> f64 {
        self.work
    }

    /// The mean work of a game, or zero before the first.
    pub(super) fn mean_work(&self) -> f64 {
        self.work / self.games.max(1) as f64
    }

    /// For the mean of each value, half the width of its 95% interval. It needs two games or more.
    pub(super) fn errors(&self) -> impl Iterator<Item = f64> {
        let games = self.games as f64;
        let totals = self.sums.iter().zip(&self.sums_of_squares);
        totals.map(move |(sum, squares)| {
            let squared_deviations = (squares - sum * sum / games).max(0.0);
            let unseen = UNSEEN_DEVIATION * UNSEEN_DEVIATION;
            let variance = (squared_deviations + unseen) / (games - 1.0);
            Z * (variance / games).sqrt()
        })
    }

    pub(super) fn estimate(&self) -> Estimate {
        let games = self.games as f64;
        let mean_turns = match self.whole_games {
            0 => None,
            whole_games => Some(self.turns as f64 / whole_games as f64),
        };
        Estimate {
            means: self.sums.iter().map(|sum| sum / games).collect(),
            errors: self.errors().collect(),
            mean_turns,
            games: self.games,
            work: self.work,
        }
    }
}
