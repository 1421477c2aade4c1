//! Left Center Right, without Wilds.
//!
//! The exact solver is in `exact`. It keeps a `grid` of states, on which `turn` plays one seat's
//! turn, and `cost` says beforehand what that will take. The simulator's `kernel` stands alone.

mod cost;
mod exact;
mod grid;
mod kernel;
mod turn;

use dicecup_rules::{Position, lcr::Rules};

use crate::{
    Budget, NoFractions, Odds, Unsolved,
    traits::{kernel::AnyKernel, solver::Solver},
};

const TOO_LARGE_FOR_FRACTIONS: NoFractions = NoFractions(
    "there are fractions for at most 24 chips in play among two players, 10 among three, \
     6 among four, 5 among five and 3 among six",
);

pub(crate) struct Lcr(pub(crate) Rules);

impl Solver for Lcr {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "faces", "finish", "pot", "three-wilds"]
    }

    fn odds(&self, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
        exact::odds(&self.0, position, budget)
    }

    fn lengths(&self, position: &Position, budget: &Budget) -> Option<Vec<f64>> {
        exact::lengths(&self.0, position, budget)
    }

    fn allows_fractions(&self, holdings: &[u32]) -> Result<(), NoFractions> {
        // Each of these limits takes up to ten seconds.
        let most_chips = match holdings.len() {
            ..=2 => 24,
            3 => 10,
            4 => 6,
            5 => 5,
            6 => 3,
            _ => return Err(TOO_LARGE_FOR_FRACTIONS),
        };
        if holdings.iter().sum::<u32>() > most_chips {
            return Err(TOO_LARGE_FOR_FRACTIONS);
        }
        Ok(())
    }

    fn kernel(&self) -> Option<&dyn AnyKernel> {
        Some(self)
    }
}
