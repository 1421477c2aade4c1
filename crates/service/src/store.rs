//! What the service needs of the place where tables are kept.

use std::{ops::Range, sync::Arc};

use async_trait::async_trait;
use dicecup_table::{
    Code, Entry, ReadingKey,
    records::{Id, Turns},
};

/// The most rows that a store gives at once. A long log is read a page at a time.
pub const PAGE_ROWS: usize = 500;

/// One entry of a table's log, as a store holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Its place in the log, from 1.
    pub version: u64,
    /// The number of the round that it starts, or 0 if it holds a table with no round.
    pub round: Option<u32>,
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// Its JSON. These are bytes, because a damaged entry may not be text.
    pub json: Vec<u8>,
}

impl Row {
    /// The row that holds `entry` at `version`.
    pub fn new(version: u64, entry: &Entry) -> Row {
        Row {
            version,
            round: entry.loads_as(version),
            at: entry.at,
            json: entry.to_json().into_bytes(),
        }
    }

    /// The version and the JSON, which are all that a log is read from.
    pub(crate) fn parts(&self) -> (u64, &[u8]) {
        (self.version, &self.json)
    }
}

/// One more entry for a table's log, with what it adds to the record book.
#[derive(Clone, Debug)]
pub struct NewRow {
    /// The entry.
    pub row: Row,
    /// The JSON of its facts, if it has any.
    pub facts: Option<String>,
    /// The turns of the rounds among those. Any that the store has already stay as they are.
    pub turns: Vec<Arc<Turns>>,
}

/// The facts that one entry added to a record book, as a store holds them.
#[derive(Clone, Debug, PartialEq)]
pub struct FactsRow {
    /// The entry's version.
    pub version: u64,
    /// Their JSON.
    pub json: Vec<u8>,
}

/// Why a store did not do what it was asked. It has logged any cause that it knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Another writer has taken that code or version, or has deleted the table.
    Conflict,
    /// The database cannot be used just now. A write that ran out of time may have been stored.
    Unavailable,
    /// The device has no room left.
    Full,
    /// The browser lets nothing be stored.
    Forbidden,
}

/// Which tables to list.
#[derive(Clone, Debug)]
pub struct TableFilter {
    /// Only those whose last change lies within these times, in milliseconds since 1970.
    pub changed: Range<u64>,
    /// Only those at which no round has ever started.
    pub unstarted: bool,
    /// Only those of which [a deletion was noted](Store::note_deletion). A store may list others
    /// too.
    pub deleted: bool,
    /// The most tables to list.
    pub limit: usize,
}

impl TableFilter {
    /// Every table.
    pub const ALL: TableFilter = TableFilter {
        changed: 0..u64::MAX,
        unstarted: false,
        deleted: false,
        limit: usize::MAX,
    };
}

/// Keeps each table's log, and apart from that the facts and the turns of its record book. It knows
/// nothing of what they say. No range that it is asked for is empty, since IndexedDB refuses those.
///
/// A version can be written only once, and that is all that several writers need to share a store:
/// whoever loses the race for a version reads what it missed, and decides again.
#[async_trait]
pub trait Store: Send + Sync {
    /// Stores all of `new`, or none of it. It follows the table's last row, or opens the table if
    /// it has version 1. It is durable when this returns.
    async fn add(&self, code: Code, new: NewRow) -> Result<(), StoreError>;

    /// Stores `turns` ahead of the entry that they belong to. Until then nothing leads to them.
    async fn add_turns(&self, code: Code, turns: Vec<Arc<Turns>>) -> Result<(), StoreError>;

    /// The first [`PAGE_ROWS`] rows among `versions`, in order.
    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError>;

    /// The first [`PAGE_ROWS`] rows of facts among `versions`, in order.
    async fn facts(&self, code: Code, versions: Range<u64>) -> Result<Vec<FactsRow>, StoreError>;

    /// The turns that it has under these `keys`, of which there are from 1 to [`PAGE_ROWS`].
    async fn turns(&self, code: Code, keys: &[Id]) -> Result<Vec<Turns>, StoreError>;

    /// The version of the last row that has the highest `round`, from which the table can be
    /// loaded. `None` if there is no such table.
    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError>;

    /// The tables that pass `filter`, the most recently changed first.
    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError>;

    /// Notes that a table's next entry may delete it, so that it is found when its time is up. A
    /// store with few tables can list them all instead.
    async fn note_deletion(&self, _code: Code) -> Result<(), StoreError> {
        Ok(())
    }

    /// Erases a table with all that it has. Erasing one that is not there succeeds.
    async fn delete(&self, code: Code) -> Result<(), StoreError>;

    /// Where it keeps the keys of links that only read. The app, whose tables nobody else can
    /// reach, has none.
    fn reading_keys(&self) -> Option<&dyn ReadingKeys> {
        None
    }

    /// Whether another writer's changes may go unannounced for a while. The service then checks
    /// the store before each request, so that nobody is answered from an older table than one
    /// they have seen.
    fn is_shared(&self) -> bool;
}

/// Keeps one key for each table that has been given one.
#[async_trait]
pub trait ReadingKeys: Send + Sync {
    /// The key of the table with this `code`, which becomes `new` if it has none. `None` if there
    /// is no such table.
    async fn key_of(&self, code: Code, new: ReadingKey) -> Result<Option<ReadingKey>, StoreError>;

    /// The table that has this `key`.
    async fn table_of(&self, key: ReadingKey) -> Result<Option<Code>, StoreError>;
}
