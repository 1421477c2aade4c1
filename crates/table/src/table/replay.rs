//! Reading a log from its stored rows, a few at a time, so that it need never be in memory whole.

use super::{Damage, Table};
use crate::{DayOf, Entry};

/// A stretch of log that is being read. It must begin where the table can be loaded from.
pub struct Replay {
    day_of: DayOf,
    table: Option<Table>,
}

impl Replay {
    /// A replay that has read nothing yet. The rounds of database 1 have no dates, and `day_of`
    /// gives them theirs from their times.
    pub fn new(day_of: DayOf) -> Replay {
        Replay {
            day_of,
            table: None,
        }
    }

    /// Goes on by some `rows`, each of which is a version and its JSON.
    pub fn read<'a>(
        mut self,
        rows: impl IntoIterator<Item = (u64, &'a [u8])>,
    ) -> Result<Replay, Damage> {
        for (stored_version, json) in rows {
            let version = match &self.table {
                Some(table) => table.version.saturating_add(1),
                None => stored_version,
            };
            let entry = Entry::read((stored_version, json), version)?;
            let applied = match &mut self.table {
                Some(table) => table.apply_dated(&entry, self.day_of),
                None => Table::load_dated(version, &entry, self.day_of)
                    .map(|table| self.table = Some(table)),
            };
            applied.map_err(|fault| fault.at(version))?;
        }
        Ok(self)
    }

    /// The table after the last row, with an empty record book; `None` before the first.
    pub fn table(self) -> Option<Table> {
        self.table
    }
}
