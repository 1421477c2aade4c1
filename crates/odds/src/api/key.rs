//! The key that says which setups share one solution.

use std::fmt;

use dicecup_rules::{Position, Rules, Setup};

use crate::{games, traits::solver::Start};

/// Everything about a setup that its solved tables depend on. It comes from
/// [`Analyst::key`](crate::Analyst::key).
///
/// Two setups have the same key exactly when solving them gives the same analyst, so a cache of
/// analysts can be indexed by it. The players' names never count. The starting holdings and the
/// first player count only in LCR Wild, whose table holds just the positions that can follow them.
///
/// It displays as one line, such as `blitz players=2 target=3000`. That text is the same in every
/// build and differs between unequal keys, so it can name a saved solution in a store.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SolutionKey {
    rules: Rules,
    seats: usize,
    start: Option<Start>,
}

impl SolutionKey {
    pub(crate) fn of(setup: &Setup) -> SolutionKey {
        let rules = setup.rules();
        let start = match games::modelling(&rules) {
            Ok(solver) => solver.depends_on_start(setup.position()),
            // Nothing is solved under such rules, whatever the start.
            Err(_) => None,
        };
        SolutionKey {
            rules,
            seats: setup.players().len(),
            start,
        }
    }

    /// The key for `rules` and a number of `seats` that make no setup.
    pub(crate) fn unplayable(rules: Rules, seats: usize) -> SolutionKey {
        SolutionKey {
            rules,
            seats,
            start: None,
        }
    }

    /// Whether `position` has this key's rules and number of seats.
    pub(crate) fn fits(&self, position: &Position) -> bool {
        position.rules() == self.rules && position.holdings().len() == self.seats
    }
}

impl fmt::Display for SolutionKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} players={}", self.rules.game(), self.seats)?;
        // Rules at their defaults are left out, so that a new house rule changes no stored key.
        for (key, value) in self.rules.changes() {
            write!(f, " {key}={value}")?;
        }
        if let Some(start) = &self.start {
            let holdings: Vec<String> = start.holdings.iter().map(u32::to_string).collect();
            write!(f, " start={}", holdings.join(","))?;
            if start.any_rotation {
                f.write_str(" first=roll")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
