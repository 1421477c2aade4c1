//! Erasing the tables whose time is up.

use dicecup_table::{Code, Table};

use crate::{Problem, Service, StoreError, TableFilter};

/// A deleted table is erased this long after it could last be brought back, since servers' clocks
/// differ.
const MARGIN_MILLIS: u64 = 3_600_000;

/// How long tables are kept after their last change.
#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    /// The milliseconds for a table that has nobody and nothing in it.
    pub unused_millis: u64,
    /// The milliseconds for any table. With `None`, the others are kept for ever.
    pub any_millis: Option<u64>,
}

impl Service {
    /// Erases the tables whose time is up. It stops if the store fails, and can be called again.
    pub async fn delete_expired(&self, expiry: Expiry) -> Result<(), Problem> {
        self.erase_deleted().await?;

        if let Some(millis) = expiry.any_millis {
            let old = self.older_than(millis);
            for code in self.store.tables(old.clone()).await? {
                match self.peek_at_room(code).await {
                    Ok(table) => self.expire(code, &table, &old).await?,
                    // Nobody can change a damaged table, so it is as old as it was listed.
                    Err(Problem::Damaged) => self.erase_table(code).await?,
                    Err(Problem::NoTable) => {}
                    Err(problem) => return Err(problem),
                }
            }
        }

        let unstarted = TableFilter {
            unstarted: true,
            ..self.older_than(expiry.unused_millis)
        };
        for code in self.store.tables(unstarted.clone()).await? {
            match self.peek_at_table(code).await {
                Ok(table) if table.is_unused() && !table.is_deleted() => {
                    self.expire(code, &table, &unstarted).await?;
                }
                Ok(_) => {}
                // Nobody can tell what a damaged table holds, so it is kept.
                Err(Problem::Damaged | Problem::NoTable) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(())
    }

    /// Erases the tables that were deleted too long ago to be brought back.
    pub(crate) async fn erase_deleted(&self) -> Result<(), Problem> {
        let time = self.runtime.now().saturating_sub(MARGIN_MILLIS);
        let deleted = TableFilter {
            deleted: true,
            ..self.older_than(Table::MILLIS_TO_RESTORE + MARGIN_MILLIS)
        };
        for code in self.store.tables(deleted).await? {
            // What is in memory may be older than another server's restoring of it.
            match self.load_room(code).await {
                Ok(table) if table.is_past_restoring(time) => self.erase_table(code).await?,
                Ok(_) | Err(Problem::Damaged | Problem::NoTable) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(())
    }

    fn older_than(&self, millis: u64) -> TableFilter {
        TableFilter {
            changed: 0..self.runtime.now().saturating_sub(millis),
            ..TableFilter::ALL
        }
    }

    /// Erases `table`, which passed `filter`, unless it is in use or has changed since.
    async fn expire(&self, code: Code, table: &Table, filter: &TableFilter) -> Result<(), Problem> {
        let version = table.version;
        let last_row = self.store.rows(code, version..version + 1).await?;
        let is_old = last_row.iter().any(|row| filter.changed.contains(&row.at));
        if !is_old || self.tables.in_memory(code).is_some() {
            return Ok(());
        }
        // The deletion takes the next version, so no other server's change can slip in before it.
        let mut deletion = table.deletion(&self.context())?;
        match self.store_change(code, &mut deletion).await {
            Ok(()) => self.erase_table(code).await,
            Err(StoreError::Conflict) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }
}
