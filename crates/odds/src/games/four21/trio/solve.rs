//! Finding the risks of unloading, by policy iteration.
//!
//! In a *sweep*, the bout of each holding is played for the risks as they stand, and then the
//! equations of that play are solved for new risks. It need not settle: a choice can be best only
//! while the others expect another. So the last play is kept, and the risks are exact for it.

use dicecup_rules::four21::Rules;

use super::{
    Trio,
    showdowns::Transfers,
    table::{Holding, RiskTable, contested},
};
use crate::common::{
    budget::Budget,
    cost::Cost,
    math::{greatest, widest_gap},
};

/// Each sweep shrinks the change several times over, until only choices that never settle are left.
const MOST_SWEEPS: usize = 9;

/// A change that is no greater than this is only rounding.
pub(super) const SETTLED: f64 = 1e-13;

/// The work of playing the bout of one holding.
const BOUT_WORK: f64 = 5e6;

pub(crate) fn cost(rules: &Rules) -> Cost {
    /// The leader's throws and the transfers of one holding.
    const BYTES_PER_HOLDING: f64 = 16e3;

    let holdings = contested(rules).len() as f64;
    Cost {
        work: MOST_SWEEPS as f64 * holdings * BOUT_WORK,
        memory: 2.0 * RiskTable::bytes(rules) + holdings * BYTES_PER_HOLDING,
    }
}

impl Trio {
    pub(super) fn solve_unloading(&mut self, budget: &Budget) {
        let holdings = contested(&self.rules);
        let sweep_work = holdings.len() as f64 * BOUT_WORK;
        for sweep in 0..MOST_SWEEPS {
            budget.report(sweep as f64 / MOST_SWEEPS as f64);
            self.assumed.clone_from(&self.actual);
            let plays = budget.map(sweep_work, holdings.iter(), |&holding| {
                let assumed = |transfers: &Transfers| self.assumed.mean_after(holding, transfers);
                self.bout(assumed).transfers()
            });
            let error = evaluate_play(&mut self.actual, &holdings, &plays);
            self.error = self.error.max(error);
            if self.assumption_error() <= SETTLED {
                break;
            }
        }
    }

    /// The greatest gap between a risk that the players go by and the one that comes of it.
    pub(super) fn assumption_error(&self) -> f64 {
        let gap = |holding| widest_gap(&self.assumed.get(holding), &self.actual.get(holding));
        greatest(contested(&self.rules).into_iter().map(gap))
    }
}

/// Makes the risks of each of `holdings` in `table` the mean of those that its bout leads to, where
/// the bouts go as in `plays`. Returns how far they may still be off.
fn evaluate_play(table: &mut RiskTable, holdings: &[Holding], plays: &[Transfers]) -> f64 {
    const LEAST_CHANGE: f64 = 1e-14;

    let mut passes = 0.0;
    let mut change = f64::INFINITY;
    while change > LEAST_CHANGE {
        change = 0.0;
        for (&holding, transfers) in holdings.iter().zip(plays) {
            let risks = table.mean_after(holding, transfers);
            change = widest_gap(&risks, &table.get(holding)).max(change);
            table.set(holding, risks);
        }
        passes += 1.0;
    }
    // An error in one bout is multiplied by the bouts to come, which are fewer than the passes.
    passes * SETTLED
}
