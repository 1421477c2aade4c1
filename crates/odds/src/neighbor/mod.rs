//! Help Your Neighbor.

mod exact;
mod kernel;

use dicecup_rules::{Board, Position, neighbor::Rules};

use crate::{Budget, Odds, Unsolved, simulation::lanes::AnyKernel, solvers::Solver};

pub(crate) struct Neighbor(pub(crate) Rules);

impl Solver for Neighbor {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "safe-turns", "ties"]
    }

    fn odds(&self, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
        let Board::Neighbor(board) = position.board() else { return Err(Unsolved::NoMethod) };
        exact::odds(board, position, budget)
    }

    fn kernel(&self) -> Option<&dyn AnyKernel> {
        Some(self)
    }
}
