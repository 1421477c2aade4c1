//! Left Center Right, without Wilds.

mod exact;
mod grid;
mod kernel;

use dicecup_rules::{Position, lcr::Rules};

use crate::{
    Budget, NoFractions, Odds, Unsolved, estimators::simulation::lanes::AnyKernel,
    traits::solver::Solver,
};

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
        let most = [24, 10, 6, 5, 3].get(holdings.len().saturating_sub(2));
        most.filter(|&&most| holdings.iter().sum::<u32>() <= most).map(|_| ()).ok_or(NoFractions(
            "there are fractions for at most 24 chips in play among two players, 10 among three, 6 among four, \
             5 among five and 3 among six",
        ))
    }

    fn kernel(&self) -> Option<&dyn AnyKernel> {
        Some(self)
    }
}
