//! Deleting the tables whose time is up.

use dicecup_table::Code;

use crate::{Problem, Service, TableFilter};

/// How long tables are kept after their last change.
#[derive(Clone, Copy, Debug)]
pub struct Expiry {
    /// The milliseconds for a table that has nobody and nothing in it.
    pub unused_millis: u64,
    /// The milliseconds for any table. With `None`, the others are kept for ever.
    pub any_millis: Option<u64>,
}

impl Service {
    /// Deletes the tables whose time is up. It stops if the store fails, and can be called again.
    pub async fn delete_expired(&self, expiry: Expiry) -> Result<(), Problem> {
        let now = self.runtime.now();
        let older_than = |millis: u64| TableFilter {
            changed: 0..now.saturating_sub(millis),
            ..TableFilter::ALL
        };

        if let Some(millis) = expiry.any_millis {
            for code in self.store.tables(older_than(millis)).await? {
                self.delete_unless_in_use(code).await?;
            }
        }

        let unstarted = TableFilter {
            unstarted: true,
            ..older_than(expiry.unused_millis)
        };
        for code in self.store.tables(unstarted).await? {
            match self.peek_at_table(code).await {
                Ok(table) if table.is_unused() => self.delete_unless_in_use(code).await?,
                Ok(_) => {}
                // Nobody can tell what a damaged table holds, so it is kept.
                Err(Problem::Damaged | Problem::NoTable) => {}
                Err(problem) => return Err(problem),
            }
        }
        Ok(())
    }

    async fn delete_unless_in_use(&self, code: Code) -> Result<(), Problem> {
        if self.tables.in_memory(code).is_some() {
            return Ok(());
        }
        self.delete_table(code).await
    }
}
