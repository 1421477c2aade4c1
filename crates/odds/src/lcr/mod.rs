//! Left Center Right, without Wilds.

mod exact;
mod grid;
mod kernel;

use dicecup_rules::{Position, lcr::Rules};

use crate::{Budget, Odds, Unsolved, simulation::lanes::AnyKernel, solvers::Solver};

pub(crate) struct Lcr(pub(crate) Rules);

impl Solver for Lcr {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "faces", "finish", "pot", "three-wilds"]
    }

    fn odds(&self, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
        exact::odds(&self.0, position, budget)
    }

    fn kernel(&self) -> Option<&dyn AnyKernel> {
        Some(self)
    }
}
