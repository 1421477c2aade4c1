//! Help Your Neighbor.
//!
//! `exact` solves the odds and `lengths` the number of turns. Both number the `states` in the same
//! way, and ask `throws` what a single throw can do. The simulator's `kernel` stands alone.

mod exact;
mod kernel;
mod lengths;
mod states;
mod throws;

use dicecup_rules::{Board, Position, neighbor::Rules};

use crate::{
    Budget, NoFractions, Odds, Unsolved,
    traits::{kernel::AnyKernel, solver::Solver},
};

/// A die has a number for each of at most this many seats.
const MOST_SEATS: usize = 6;

/// The dice of a throw.
const DICE: usize = 3;

/// The most positions for which fractions are worked out, which takes up to ten seconds.
const MOST_POSITIONS_FOR_FRACTIONS: f64 = 3000.0;

pub(crate) struct Neighbor(pub(crate) Rules);

impl Solver for Neighbor {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "safe-turns", "ties"]
    }

    fn odds(&self, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
        let Board::Neighbor(board) = position.board() else {
            return Err(Unsolved::NoMethod);
        };
        exact::odds(board, position, budget)
    }

    fn lengths(&self, position: &Position, budget: &Budget) -> Option<Vec<f64>> {
        let Board::Neighbor(board) = position.board() else {
            return None;
        };
        lengths::lengths(board, position, budget)
    }

    fn allows_fractions(&self, holdings: &[u32]) -> Result<(), NoFractions> {
        let states: f64 = holdings
            .iter()
            .map(|&chips| f64::from(chips.max(1)))
            .product();
        let positions = states * holdings.len() as f64;
        if positions > MOST_POSITIONS_FOR_FRACTIONS {
            return Err(NoFractions(
                "there are fractions only where the number of players, times the chips of each, \
                 is at most 3000: 3 × 10 × 10 × 10",
            ));
        }
        Ok(())
    }

    fn kernel(&self) -> Option<&dyn AnyKernel> {
        Some(self)
    }
}
