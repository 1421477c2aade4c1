//! What solving a game with choices gives.

use std::sync::Arc;

use super::{evaluator::Adviser, playout::Rollouts};
use crate::common::cost::Unsolved;

/// A game with choices, solved as far as the budget allowed, for one set of rules and seats.
///
/// `adviser`, `rollouts` and `tables` are usually one object, seen through three traits.
pub(crate) struct Solution {
    pub(crate) adviser: Arc<dyn Adviser>,
    /// Plays rollouts, if the game can count the luck of its throws.
    pub(crate) rollouts: Option<Arc<dyn Rollouts>>,
    /// The tables, if they can be saved.
    pub(crate) tables: Option<Arc<dyn Save>>,
    /// Another solution for bots to play by, where this one is too slow for many games.
    pub(crate) quicker: Option<Box<Solution>>,
    /// Why a table that the game has a method for was not solved.
    pub(crate) unsolved: Option<Unsolved>,
    /// Among three: the most that a player gains by playing one turn otherwise.
    pub(crate) gain_by_deviating: Option<f64>,
    /// The mean work of one move of a simulated game.
    pub(crate) move_work: f64,
    pub(crate) guesses: GuessQuality,
}

impl Solution {
    /// A solution with nothing but its `adviser`, whose simulated moves each take `move_work`.
    pub(crate) fn new(adviser: Arc<dyn Adviser>, move_work: f64) -> Solution {
        Solution {
            adviser,
            rollouts: None,
            tables: None,
            quicker: None,
            unsolved: None,
            gain_by_deviating: None,
            move_work,
            guesses: GuessQuality::GOOD,
        }
    }

    /// The solution that the `best` bot plays by in simulated games.
    pub(crate) fn for_bots(&self) -> &Solution {
        self.quicker.as_deref().unwrap_or(self)
    }
}

/// How far to trust an adviser's *guesses*, which are its answers where it is not exact.
#[derive(Clone, Copy)]
pub(crate) struct GuessQuality {
    /// A guess is about as good as this many simulated games.
    pub(crate) games: f64,
    /// How far the guess at a choice's cost may stand from a rollout's, in errors of that rollout.
    pub(crate) leeway: f64,
    /// Whether a review shows the guesses, rather than simulate each position.
    pub(crate) shown_in_reviews: bool,
    /// At this many of the last positions that are not solved, a review shows a rollout instead, if
    /// it can afford one. Near the end of a round, guesses err most and games are short.
    pub(crate) last_rolled_out: usize,
}

impl GuessQuality {
    pub(crate) const GOOD: GuessQuality = GuessQuality {
        games: 1000.0,
        leeway: 1.0,
        shown_in_reviews: true,
        last_rolled_out: 60,
    };
}

/// Tables that [`Solver::restore`](super::solver::Solver::restore) can make again without solving.
pub(crate) trait Save: Send + Sync {
    /// The numbers to restore them from; `None` if they are incomplete or not worth keeping.
    fn save(&self) -> Option<Vec<f64>>;
}
