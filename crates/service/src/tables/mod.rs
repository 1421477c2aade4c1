//! The tables: finding one by its code, opening and deleting them, and keeping them in step with
//! the store.
//!
//! A table is in memory while it is in use. It then has a [`LiveTable`], which requests hold, and
//! one task, which alone changes it.

mod books;
mod expiry;
mod follower;
mod live;
mod log;
mod task;
mod visit;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, atomic::Ordering::Relaxed},
};

use dicecup_rules::Round;
use dicecup_table::{Code, Entry, Table, records::BookEvent};
pub use expiry::Expiry;
pub use follower::{Follower, Update};
use live::LiveTable;
pub use live::PULSE_MILLIS;
pub(crate) use live::Snapshot;
pub(crate) use visit::TableVisit;

use crate::{Problem, Row, Service, StoreError, cache::SharedCache, lock};

/// A table's code, and the number of one of its rounds.
type RoundKey = (Code, u32);

/// The tables in memory, and the reading of logs that is under way.
pub(crate) struct Tables {
    live: Mutex<HashMap<Code, Arc<LiveTable>>>,
    loads: SharedCache<Code, Table>,
    earlier_rounds: SharedCache<RoundKey, Arc<Round>>,
    /// What each record book held when a round started.
    histories: SharedCache<RoundKey, Arc<Vec<BookEvent>>>,
}

impl Default for Tables {
    fn default() -> Tables {
        Tables {
            live: Mutex::default(),
            loads: SharedCache::new(0),
            earlier_rounds: SharedCache::new(0),
            // A TV asks for the joint standings of all its tables every few seconds.
            histories: SharedCache::new(dicecup_host::joint_standings::JoinedTable::MAX_TABLES),
        }
    }
}

impl Tables {
    /// How many are in memory.
    pub fn count(&self) -> usize {
        lock(&self.live).len()
    }

    fn in_memory(&self, code: Code) -> Option<Arc<LiveTable>> {
        lock(&self.live).get(&code).cloned()
    }
}

impl Service {
    /// Tells the service that another writer has changed a table, so that its screens are brought
    /// up to date. `version` is the table's new version, where that is known.
    pub fn table_changed(&self, code: Code, version: Option<u64>) {
        if let Some(table) = self.tables.in_memory(code) {
            table.store_changed(version);
        }
    }

    /// Tells the service that it may have missed other writers' changes to any table.
    pub fn any_table_changed(&self) {
        for table in lock(&self.tables.live).values() {
            table.store_changed(None);
        }
    }

    /// The table with this code, which is brought into memory if it is not there.
    async fn live_table(self: &Arc<Self>, code: Code) -> Result<Arc<LiveTable>, Problem> {
        let live = match self.tables.in_memory(code) {
            Some(live) => live,
            None => {
                let table = self.load_table(code).await?;
                // Another request may have brought it in while this one was loading it.
                lock(&self.tables.live)
                    .entry(code)
                    .or_insert_with(|| task::spawn(self, code, table))
                    .clone()
            }
        };
        live.mark_used(self.runtime.now());
        if self.store.is_shared() {
            live.catch_up().await?;
        }
        Ok(live)
    }

    /// The table with this code, without bringing it into memory or waking its bots.
    pub(crate) async fn peek_at_table(&self, code: Code) -> Result<Arc<Table>, Problem> {
        match self.tables.in_memory(code) {
            Some(live) => Ok(live.snapshot().table().clone()),
            None => self.load_table(code).await.map(Arc::new),
        }
    }

    /// Stores a new table that begins with `entries`, and returns the code that it got.
    pub(crate) async fn create_table(&self, entries: &[Entry]) -> Result<Code, Problem> {
        loop {
            let code = Code::new(self.runtime.random());
            let rows = (1..)
                .zip(entries)
                .map(|(version, entry)| Row::new(version, entry))
                .collect();
            match self.store.add(code, rows).await {
                Ok(()) => {
                    self.tables_opened.fetch_add(1, Relaxed);
                    tracing::info!(%code, "table opened");
                    return Ok(code);
                }
                // Another table has that code.
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Deletes a table for good, and ends the screens that follow it.
    pub(crate) async fn delete_table(&self, code: Code) -> Result<(), Problem> {
        self.store.delete(code).await?;
        tracing::info!(%code, "table deleted");
        // A copy can bring a table back under its old code, with another history.
        self.tables.histories.forget(|&(known, _)| known == code);
        if let Some(live) = self.tables.in_memory(code) {
            // This is meant to fail: the table's task finds its log gone, and closes the table.
            live.catch_up().await.ok();
        }
        Ok(())
    }
}
