//! Help Your Neighbor.

mod exact;
mod kernel;
mod lengths;

use dicecup_rules::{Board, Position, neighbor::Rules};

use crate::{
    Budget, NoFractions, Odds, Unsolved, estimators::simulation::lanes::AnyKernel,
    traits::solver::Solver,
};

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
        (states * holdings.len() as f64 <= 3000.0).then_some(()).ok_or(NoFractions(
            "there are fractions only where the number of players, times the chips of each, is at most 3000: 3 × 10 × 10 × 10",
        ))
    }

    fn kernel(&self) -> Option<&dyn AnyKernel> {
        Some(self)
    }
}
