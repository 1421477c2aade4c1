//! A store in memory, which fails on demand.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use async_trait::async_trait;
use dicecup_service::{
    FactsRow, NewRow, PAGE_ROWS, ReadingKeys, Row, Store, StoreError, TableFilter,
};
use dicecup_table::{
    Code, ReadingKey,
    records::{Id, Turns},
};

/// What goes wrong with one write.
#[derive(Clone, Copy)]
pub enum Fault {
    /// Nothing is stored.
    Refuse(StoreError),
    /// It is stored, but the writer is told that the store failed.
    LoseAnswer,
}

/// All that is stored of one table.
#[derive(Clone, Default)]
pub struct Stored {
    pub log: Vec<Row>,
    pub facts: Vec<FactsRow>,
    pub turns: HashMap<Id, Turns>,
    pub reading_key: Option<ReadingKey>,
}

impl Stored {
    fn add_turns(&mut self, turns: Vec<Arc<Turns>>) {
        for turns in turns {
            self.turns.insert(turns.key, Turns::clone(&turns));
        }
    }
}

#[derive(Default)]
pub struct MemoryStore {
    tables: Mutex<HashMap<Code, Stored>>,
    /// What goes wrong with the next writes, in order.
    faults: Mutex<VecDeque<Option<Fault>>>,
    is_shared: AtomicBool,
    erases_after_read: AtomicBool,
}

impl MemoryStore {
    pub fn fail_next_write(&self, fault: Fault) {
        self.faults.lock().unwrap().push_back(Some(fault));
    }

    /// Lets one more write succeed, before any faults that are asked for after this.
    pub fn pass_next_write(&self) {
        self.faults.lock().unwrap().push_back(None);
    }

    /// Makes it a store that several servers share, as PostgreSQL is.
    pub fn share(&self) {
        self.is_shared.store(true, Relaxed);
    }

    /// Erases the next table whose entries are read, just after that.
    pub fn erase_after_next_read(&self) {
        self.erases_after_read.store(true, Relaxed);
    }

    pub fn log(&self, code: Code) -> Vec<Row> {
        self.read(code, |stored| stored.log.clone())
    }

    /// Makes a `change` to what is stored of a table, behind every service's back.
    pub fn change(&self, code: Code, change: impl FnOnce(&mut Stored)) {
        change(self.tables.lock().unwrap().entry(code).or_default());
    }

    /// Cuts the entry at `version` short.
    pub fn damage(&self, code: Code, version: usize) {
        self.change(code, |stored| stored.log[version - 1].json.truncate(10));
    }

    pub fn read<T: Default>(&self, code: Code, read: impl FnOnce(&Stored) -> T) -> T {
        self.tables
            .lock()
            .unwrap()
            .get(&code)
            .map(read)
            .unwrap_or_default()
    }

    /// Makes a write, unless a fault is due.
    fn write(
        &self,
        write: impl FnOnce(&mut HashMap<Code, Stored>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let fault = self.faults.lock().unwrap().pop_front().flatten();
        if let Some(Fault::Refuse(error)) = fault {
            return Err(error);
        }
        write(&mut self.tables.lock().unwrap())?;
        match fault {
            Some(_) => Err(StoreError::Unavailable),
            None => Ok(()),
        }
    }
}

#[async_trait]
impl Store for MemoryStore {
    async fn add(&self, code: Code, new: NewRow) -> Result<(), StoreError> {
        self.write(|tables| {
            let version = new.row.version;
            let last = tables.get(&code).and_then(|stored| stored.log.last());
            if version != last.map_or(1, |last| last.version + 1) {
                return Err(StoreError::Conflict);
            }
            let stored = tables.entry(code).or_default();
            stored.log.push(new.row);
            if let Some(json) = new.facts {
                let json = json.into_bytes();
                stored.facts.push(FactsRow { version, json });
            }
            stored.add_turns(new.turns);
            Ok(())
        })
    }

    async fn add_turns(&self, code: Code, turns: Vec<Arc<Turns>>) -> Result<(), StoreError> {
        self.write(|tables| {
            tables
                .get_mut(&code)
                .ok_or(StoreError::Conflict)?
                .add_turns(turns);
            Ok(())
        })
    }

    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError> {
        assert!(!versions.is_empty());
        let rows = self.read(code, |stored| {
            let rows = stored
                .log
                .iter()
                .filter(|row| versions.contains(&row.version));
            rows.take(PAGE_ROWS).cloned().collect()
        });
        if self.erases_after_read.swap(false, Relaxed) {
            self.tables.lock().unwrap().remove(&code);
        }
        Ok(rows)
    }

    async fn facts(&self, code: Code, versions: Range<u64>) -> Result<Vec<FactsRow>, StoreError> {
        assert!(!versions.is_empty());
        Ok(self.read(code, |stored| {
            let rows = stored
                .facts
                .iter()
                .filter(|row| versions.contains(&row.version));
            rows.take(PAGE_ROWS).cloned().collect()
        }))
    }

    async fn turns(&self, code: Code, keys: &[Id]) -> Result<Vec<Turns>, StoreError> {
        assert!((1..=PAGE_ROWS).contains(&keys.len()));
        Ok(self.read(code, |stored| {
            keys.iter()
                .filter_map(|key| stored.turns.get(key))
                .cloned()
                .collect()
        }))
    }

    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError> {
        Ok(self.read(code, |stored| {
            let starts = stored.log.iter().filter(|row| row.round.is_some());
            starts.max_by_key(|row| row.round).map(|row| row.version)
        }))
    }

    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError> {
        let mut found = Vec::new();
        for (&code, Stored { log, .. }) in self.tables.lock().unwrap().iter() {
            let changed = log.last().unwrap().at;
            let is_started = log.iter().any(|row| row.round > Some(0));
            if filter.changed.contains(&changed) && !(filter.unstarted && is_started) {
                found.push((changed, code));
            }
        }
        found.sort_by_key(|&(changed, code)| std::cmp::Reverse((changed, code.to_string())));
        found.truncate(filter.limit);
        Ok(found.into_iter().map(|(_, code)| code).collect())
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        self.tables.lock().unwrap().remove(&code);
        Ok(())
    }

    fn reading_keys(&self) -> Option<&dyn ReadingKeys> {
        Some(self)
    }

    fn is_shared(&self) -> bool {
        self.is_shared.load(Relaxed)
    }
}

#[async_trait]
impl ReadingKeys for MemoryStore {
    async fn key_of(&self, code: Code, new: ReadingKey) -> Result<Option<ReadingKey>, StoreError> {
        let mut tables = self.tables.lock().unwrap();
        Ok(tables
            .get_mut(&code)
            .map(|stored| *stored.reading_key.get_or_insert(new)))
    }

    async fn table_of(&self, key: ReadingKey) -> Result<Option<Code>, StoreError> {
        let tables = self.tables.lock().unwrap();
        let found = tables
            .iter()
            .find(|(_, stored)| stored.reading_key == Some(key));
        Ok(found.map(|(&code, _)| code))
    }
}
