//! The solved turns of a lone player, kept so that a choice is only looked up.

use std::{borrow::Cow, sync::OnceLock};

use super::turn::{ROW_BYTES, TurnTable};
use crate::common::budget::Budget;

/// The first rows of each of a number of turns, which are solved when they are first asked for.
pub(super) struct KeptTurns {
    /// Empty if they would not all fit in the memory.
    tables: Vec<OnceLock<TurnTable>>,
}

impl KeptTurns {
    /// The rows that are kept of a turn. Hardly any has as many fifties in hand.
    pub(super) const ROWS: usize = 160;

    /// The work of a simulated move in a turn that is kept.
    pub(super) const MOVE_WORK: f64 = 250.0;

    /// Room for a number of `turns`, if `budget` has the memory.
    pub(super) fn new(turns: usize, budget: &Budget) -> KeptTurns {
        const MEMORY_SHARE: f64 = 0.8;
        let bytes = turns as f64 * (KeptTurns::ROWS * ROW_BYTES) as f64;
        let fits = bytes <= MEMORY_SHARE * budget.memory;
        let tables = if fits {
            vec![OnceLock::new(); turns]
        } else {
            Vec::new()
        };
        KeptTurns { tables }
    }

    pub(super) fn has_room(&self) -> bool {
        !self.tables.is_empty()
    }

    /// The first rows of the turn with this `index`, which `solve` gives unless they are kept.
    pub(super) fn get(
        &self,
        index: usize,
        solve: impl FnOnce() -> TurnTable,
    ) -> Cow<'_, TurnTable> {
        let first_rows = || {
            let mut table = solve();
            table.truncate(KeptTurns::ROWS);
            table.shrink_to_fit();
            table
        };
        match self.tables.get(index) {
            Some(kept) => Cow::Borrowed(kept.get_or_init(first_rows)),
            None => Cow::Owned(first_rows()),
        }
    }
}
