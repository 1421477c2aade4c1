//! How many turns a game takes.

use std::ops::RangeInclusive;

use dicecup_rules::Position;

use crate::{Analyst, Budget, Simulation, Trial, rollout::Rollout, simulate, solvers};

/// Exact lengths are followed until less than this chance is left.
pub(crate) const LEFT_OUT: f64 = 1e-9;

/// The distribution of the number of turns yet to start.
#[derive(Clone, Debug, PartialEq)]
pub struct Lengths {
    /// Numbers of turns, rising, each with its chance or its number of games.
    weights: Vec<(u64, f64)>,
    games: Option<u64>,
}

impl Analyst {
    /// As many games of best play as `budget` allows, played in the quickest way there is. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn sample(&self, position: &Position, budget: Budget) -> Simulation {
        let coach = self.coach(position).ok();
        let rollout = |coach| Rollout { coach, budget, work: budget.sample, aim: 0.0 }.sample(position);
        let quick = coach.and_then(|coach| rollout(coach.bot().unwrap_or(coach)));
        quick.unwrap_or_else(|| simulate(position, &Trial::default(), Some(self), budget))
    }

    /// The exact lengths of a game without choices, to within 1e-8, if `budget` allows.
    pub fn exact_lengths(&self, position: &Position, budget: Budget) -> Option<Lengths> {
        let chances = match position.ending() {
            Some(_) => vec![1.0],
            None => solvers::modelling(&position.rules()).ok()?.lengths(position, &budget)?,
        };
        // A length that cannot happen may come out as a trace of rounding.
        Some(Lengths { weights: (0..).zip(chances).filter(|&(_, chance)| chance > 1e-13).collect(), games: None })
    }
}

impl From<&Simulation> for Lengths {
    fn from(sample: &Simulation) -> Lengths {
        let weights = sample.lengths().map(|(turns, games)| (turns, games as f64)).collect();
        Lengths { weights, games: Some(sample.games() - sample.unfinished()) }
    }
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
        self.weights.iter().map(|&(turns, weight)| (turns, weight / self.whole()))
    }

    /// The fewest turns within which this share of the games, from 0 to 1, are over.
    pub fn percentile(&self, share: f64) -> Option<u64> {
        let slack = if self.games.is_none() { 10.0 * LEFT_OUT } else { 0.0 };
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
        let (Some(least), Some(most)) = (self.percentile(0.0005), self.percentile(0.9995)) else { return Vec::new() };
        let widths = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let width = { widths }.find(|width| most / width - least / width < bins as u64).unwrap_or(most + 1);
        let bin = |bin: u64| {
            let within = self.weights.iter().filter(|(turns, _)| turns / width == bin);
            (bin * width..=bin * width + width - 1, within.fold(0.0, |sum, (_, weight)| sum + weight) / self.whole())
        };
        (least / width..=most / width).map(bin).collect()
    }
}
