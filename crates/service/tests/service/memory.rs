//! A store in memory, which fails on demand.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
    sync::Mutex,
};

use async_trait::async_trait;
use dicecup_service::{PAGE_ROWS, Row, Store, StoreError, TableFilter};
use dicecup_table::Code;

/// What goes wrong with one write.
#[derive(Clone, Copy)]
pub enum Fault {
    /// Nothing is stored.
    Refuse(StoreError),
    /// The rows are stored, but the writer is told that the store failed.
    LoseAnswer,
}

#[derive(Default)]
pub struct MemoryStore {
    logs: Mutex<HashMap<Code, Vec<Row>>>,
    /// The faults of the next writes, in order.
    faults: Mutex<VecDeque<Fault>>,
}

impl MemoryStore {
    pub fn fail_next_write(&self, fault: Fault) {
        self.faults.lock().unwrap().push_back(fault);
    }

    pub fn log(&self, code: Code) -> Vec<Row> {
        self.logs
            .lock()
            .unwrap()
            .get(&code)
            .cloned()
            .unwrap_or_default()
    }

    /// Cuts the entry at `version` short.
    pub fn damage(&self, code: Code, version: usize) {
        let mut logs = self.logs.lock().unwrap();
        logs.get_mut(&code).unwrap()[version - 1].json.truncate(10);
    }

    fn page(&self, code: Code, is_wanted: impl Fn(&Row) -> bool) -> Vec<Row> {
        self.log(code)
            .into_iter()
            .filter(is_wanted)
            .take(PAGE_ROWS)
            .collect()
    }
}

#[async_trait]
impl Store for MemoryStore {
    async fn add(&self, code: Code, rows: Vec<Row>) -> Result<(), StoreError> {
        let fault = self.faults.lock().unwrap().pop_front();
        if let Some(Fault::Refuse(error)) = fault {
            return Err(error);
        }
        let mut logs = self.logs.lock().unwrap();
        let stored = logs.get(&code).map_or(0, Vec::len) as u64;
        if rows[0].version != stored + 1 {
            return Err(StoreError::Conflict);
        }
        logs.entry(code).or_default().extend(rows);
        match fault {
            Some(_) => Err(StoreError::Unavailable),
            None => Ok(()),
        }
    }

    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError> {
        assert!(!versions.is_empty());
        Ok(self.page(code, |row| versions.contains(&row.version)))
    }

    async fn round_starts(&self, code: Code, rounds: Range<u64>) -> Result<Vec<Row>, StoreError> {
        assert!(!rounds.is_empty());
        let is_wanted = |row: &Row| {
            row.round
                .is_some_and(|round| rounds.contains(&round.into()))
        };
        Ok(self.page(code, is_wanted))
    }

    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError> {
        let latest = self.log(code).into_iter().rfind(|row| row.round.is_some());
        Ok(latest.map(|row| row.version))
    }

    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError> {
        let mut found = Vec::new();
        for (&code, log) in self.logs.lock().unwrap().iter() {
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
        self.logs.lock().unwrap().remove(&code);
        Ok(())
    }

    fn is_shared(&self) -> bool {
        false
    }
}
