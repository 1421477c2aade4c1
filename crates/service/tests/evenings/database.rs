//! The store that the servers share, and each server's unreliable connection to it.

use std::{
    mem,
    ops::Range,
    sync::{Arc, Mutex},
};

use async_trait::async_trait;
use dicecup_service::{FactsRow, NewRow, ReadingKeys, Row, Store, StoreError, TableFilter};
use dicecup_table::{
    Code,
    records::{Id, Turns},
};

use crate::{memory::MemoryStore, scheduler::give_way};

/// One change to what is stored.
pub struct Write {
    pub server: usize,
    pub code: Code,
    /// Whether the other server has been told of it.
    is_announced: bool,
    /// A store that has only that table, as it was right afterwards.
    pub after: MemoryStore,
}

#[derive(Default)]
pub struct Database {
    store: MemoryStore,
    writes: Mutex<Vec<Write>>,
}

impl Database {
    /// The writes since this was last called, in order.
    pub fn take_writes(&self) -> Vec<Write> {
        mem::take(&mut self.writes.lock().unwrap())
    }

    /// The server and the table of the first write that has not been announced.
    pub fn next_notice(&self) -> Option<(usize, Code)> {
        let mut writes = self.writes.lock().unwrap();
        let write = writes.iter_mut().find(|write| !write.is_announced)?;
        write.is_announced = true;
        Some((write.server, write.code))
    }

    /// A store of its own for the table `code`, as that is now.
    pub fn fork(&self, code: Code) -> MemoryStore {
        self.store.with_only(code)
    }

    fn note_write(&self, server: usize, code: Code) {
        let write = Write {
            server,
            code,
            is_announced: false,
            after: self.fork(code),
        };
        self.writes.lock().unwrap().push(write);
    }
}

/// What goes wrong with a connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outage {
    /// The next write is not made.
    FailWrite(StoreError),
    /// The next write is made, but the server is told that it failed.
    LoseAnswer,
    /// A read fails, after this many more have succeeded.
    FailRead(usize),
}

pub struct Connection {
    database: Arc<Database>,
    server: usize,
    is_shared: bool,
    outage: Mutex<Option<Outage>>,
}

impl Connection {
    pub fn new(database: Arc<Database>, server: usize, is_shared: bool) -> Connection {
        Connection {
            database,
            server,
            is_shared,
            outage: Mutex::default(),
        }
    }

    pub fn set_outage(&self, outage: Option<Outage>) {
        *self.outage.lock().unwrap() = outage;
    }

    /// Other tasks can run before the `query` reaches the store, and before its answer is back.
    async fn read<T>(
        &self,
        query: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        give_way().await;
        let outage = *self.outage.lock().unwrap();
        match outage {
            Some(Outage::FailRead(0)) => {
                self.set_outage(None);
                return Err(StoreError::Unavailable);
            }
            Some(Outage::FailRead(left)) => self.set_outage(Some(Outage::FailRead(left - 1))),
            _ => {}
        }
        let answer = query.await;
        give_way().await;
        answer
    }

    async fn write<T>(
        &self,
        code: Code,
        statement: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        give_way().await;
        let is_for_writes = |outage: &mut Outage| !matches!(outage, Outage::FailRead(_));
        let outage = self.outage.lock().unwrap().take_if(is_for_writes);
        if let Some(Outage::FailWrite(error)) = outage {
            return Err(error);
        }
        let length_before = self.database.store.length(code);
        let answer = statement.await;
        if self.database.store.length(code) != length_before {
            self.database.note_write(self.server, code);
        }
        give_way().await;
        match outage {
            Some(_) => Err(StoreError::Unavailable),
            None => answer,
        }
    }
}

#[async_trait]
impl Store for Connection {
    async fn add(&self, code: Code, new: NewRow) -> Result<(), StoreError> {
        self.write(code, self.database.store.add(code, new)).await
    }

    async fn add_turns(&self, code: Code, turns: Vec<Arc<Turns>>) -> Result<(), StoreError> {
        let statement = self.database.store.add_turns(code, turns);
        self.write(code, statement).await
    }

    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError> {
        self.read(self.database.store.rows(code, versions)).await
    }

    async fn facts(&self, code: Code, versions: Range<u64>) -> Result<Vec<FactsRow>, StoreError> {
        self.read(self.database.store.facts(code, versions)).await
    }

    async fn turns(&self, code: Code, keys: &[Id]) -> Result<Vec<Turns>, StoreError> {
        self.read(self.database.store.turns(code, keys)).await
    }

    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError> {
        self.read(self.database.store.latest_start(code)).await
    }

    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError> {
        self.read(self.database.store.tables(filter)).await
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        self.write(code, self.database.store.delete(code)).await
    }

    fn reading_keys(&self) -> Option<&dyn ReadingKeys> {
        self.database.store.reading_keys()
    }

    fn is_shared(&self) -> bool {
        self.is_shared
    }
}

impl MemoryStore {
    pub fn length(&self, code: Code) -> usize {
        self.read(code, |stored| stored.log.len())
    }

    fn with_only(&self, code: Code) -> MemoryStore {
        let fork = MemoryStore::default();
        if let Some(stored) = self.read(code, |stored| Some(stored.clone())) {
            fork.change(code, |empty| *empty = stored);
        }
        fork
    }
}
