//! What a game provides, so that it has exact answers, a casual bot and fast simulation.

use std::{error::Error, fmt};

use dicecup_rules::{Bot, Move, Position, Rules, Seat};

use super::solution::Solution;
use crate::{
    common::{budget::Budget, cost::Unsolved, odds::Odds},
    traits::kernel::AnyKernel,
};

/// All that this crate knows about one game, under one set of house rules.
///
/// A game without choices answers each position afresh, through [`odds`](Solver::odds). A game with
/// choices is solved once, through [`solve`](Solver::solve).
pub(crate) trait Solver: Send + Sync {
    /// The keys of the house rules that its exact answers allow for. List a key only once they do.
    fn models(&self) -> &'static [&'static str];

    /// For a game without choices: the exact odds of a round that is not over.
    fn odds(&self, _position: &Position, _budget: &Budget) -> Result<Odds, Unsolved> {
        Err(Unsolved::NoMethod)
    }

    /// For a game without choices: the chance of each number of turns yet to start, in a round that
    /// is not over.
    fn lengths(&self, _position: &Position, _budget: &Budget) -> Option<Vec<f64>> {
        None
    }

    /// Whether a game with these `holdings` is small enough for fractions. It must have at most six
    /// seats, and no throw may add to the holdings.
    fn allows_fractions(&self, _holdings: &[u32]) -> Result<(), NoFractions> {
        Err(NoFractions(
            "there are fractions only for the games without choices, lcr and neighbor",
        ))
    }

    /// For a game with choices: solves the tables for rounds that begin at `start`.
    fn solve(&self, _start: &Position, _budget: &Budget) -> Result<Solution, Unsolved> {
        Err(Unsolved::NoMethod)
    }

    /// For a game with choices: says why its solution will not be exact at `position`, where that
    /// is known without solving. The roll for first is over, and the round is not.
    fn check_exact(&self, _position: &Position, _budget: &Budget) -> Result<(), Unsolved> {
        Ok(())
    }

    /// The part of `start` that its tables depend on. `None` means that they cover every position
    /// of these rules and seats, wherever the round began.
    fn depends_on_start(&self, _start: &Position) -> Option<Start> {
        None
    }

    /// The solution for `start`, from the numbers that its tables [`saved`](super::solution::Save).
    fn restore(&self, _start: &Position, _budget: &Budget, _saved: &[f64]) -> Option<Solution> {
        None
    }

    /// The choice of `casual` or `bank-at-N`. Under house rules that the solver does not model, it
    /// may be illegal.
    fn casual(&self, _bot: Bot, _position: &Position, _seat: Seat) -> Option<Move> {
        None
    }

    /// Works out ahead whatever makes many [`casual`](Solver::casual) choices quicker.
    fn prepare_casual(&mut self) {}

    /// A packed form of the game, which simulates it far faster than the rules do.
    fn kernel(&self) -> Option<&dyn AnyKernel> {
        None
    }
}

/// The key of the first house rule that is off its default in `rules`, and not among `models`.
pub(crate) fn unmodelled(rules: &Rules, models: &[&str]) -> Option<&'static str> {
    #[cfg(test)]
    let models = tests::still_listed(models);

    for rule in rules.game().house_rules() {
        // Writing out every value takes as long as a small exact answer, so only the rules that
        // are not listed are compared.
        if models.contains(&rule.key) {
            continue;
        }
        if rules.get(rule.key) != rules.game().rules().get(rule.key) {
            return Some(rule.key);
        }
    }
    None
}

/// Where play begins, for tables that hold only the positions that can follow.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start {
    /// Each seat's holding, clockwise from the first player.
    pub(crate) holdings: Vec<u32>,
    /// Whether play may also begin from other rotations of `holdings`, after a roll for first.
    pub(crate) any_rotation: bool,
}

/// Why there are no [`Fractions`](crate::Fractions).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoFractions(pub(crate) &'static str);

impl fmt::Display for NoFractions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Error for NoFractions {}

#[cfg(test)]
mod tests;
