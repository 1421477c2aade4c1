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
mod passes;
mod presence;
mod reading;
mod task;
mod visit;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, atomic::Ordering::Relaxed},
};

use dicecup_table::{Change, Code, Table};
pub use expiry::Expiry;
pub use follower::{Follower, Update};
use live::LiveTable;
pub use live::PULSE_MILLIS;
pub(crate) use live::Snapshot;
pub(crate) use visit::TableVisit;

use crate::{Problem, Service, cache::SharedCache, lock};

/// The tables in memory, and the loading that is under way.
pub(crate) struct Tables {
    live: Mutex<HashMap<Code, Arc<LiveTable>>>,
    loads: SharedCache<Code, Table>,
}

impl Default for Tables {
    fn default() -> Tables {
        Tables {
            live: Mutex::default(),
            loads: SharedCache::new(0),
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
        self.bring_up_to_date(&live).await?;
        Ok(live)
    }

    /// Has a table in memory read what it may have missed, so that nobody is answered from an older
    /// table than one that they have seen.
    async fn bring_up_to_date(&self, live: &LiveTable) -> Result<(), Problem> {
        let is_shared = self.store.is_shared();
        if !is_shared && !live.may_be_behind.load(Relaxed) {
            return Ok(());
        }
        match live.catch_up().await {
            // With no other server, a store that is still failing has hardly shown anybody more.
            Err(Problem::Storage(_)) if !is_shared => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    /// The table with this code, without bringing it into memory or waking its bots.
    pub(crate) async fn peek_at_table(&self, code: Code) -> Result<Arc<Table>, Problem> {
        let Some(live) = self.tables.in_memory(code) else {
            return self.load_table(code).await.map(Arc::new);
        };
        self.bring_up_to_date(&live).await?;
        Ok(live.snapshot().table().clone())
    }

    /// The table with this code as a list shows it. Its record book may be left empty, so this
    /// takes no longer for a large one.
    pub(crate) async fn peek_at_room(&self, code: Code) -> Result<Arc<Table>, Problem> {
        match self.tables.in_memory(code) {
            Some(live) => Ok(live.snapshot().table().clone()),
            None => self.load_room(code).await.map(Arc::new),
        }
    }

    /// A code that no table has: the `wanted` one if that is free, or else a random one.
    pub(crate) async fn free_code(&self, wanted: Option<Code>) -> Result<Code, Problem> {
        let mut code = wanted.unwrap_or_else(|| Code::new(self.runtime.random()));
        while !self.store.rows(code, 1..2).await?.is_empty() {
            code = Code::new(self.runtime.random());
        }
        Ok(code)
    }

    /// Stores a new table that `changes` make, under a `code` that was free.
    pub(crate) async fn create_table(
        &self,
        code: Code,
        changes: Vec<Change>,
    ) -> Result<(), Problem> {
        let mut changes = changes.into_iter();
        let mut opening = changes.next().expect("a table has an opening");
        self.store_change(code, &mut opening).await?;
        for mut change in changes {
            if let Err(error) = self.store_change(code, &mut change).await {
                // Nobody has been told of the table, so it must not stay behind without its rounds.
                self.store.delete(code).await?;
                return Err(error.into());
            }
        }
        self.tables_opened.fetch_add(1, Relaxed);
        tracing::info!(%code, "table opened");
        Ok(())
    }

    /// Erases a table for good, and ends the screens that follow it.
    pub(crate) async fn erase_table(&self, code: Code) -> Result<(), Problem> {
        self.store.delete(code).await?;
        tracing::info!(%code, "table erased");
        if let Some(live) = self.tables.in_memory(code) {
            // This is meant to fail: the table's task finds its log gone, and closes the table.
            live.catch_up().await.ok();
        }
        Ok(())
    }
}
