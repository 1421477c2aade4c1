//! What the service needs of the place where tables are kept.

use std::ops::Range;

use async_trait::async_trait;
use dicecup_table::{Code, Entry};

/// The most rows that a store gives at once. A long log is read a page at a time.
pub const PAGE_ROWS: usize = 500;

/// One entry of a table's log, as a store holds it.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Its place in the log, from 1.
    pub version: u64,
    /// The number of the round that it starts, or 0 if it opens the table.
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
    /// The most tables to list.
    pub limit: usize,
}

impl TableFilter {
    /// Every table.
    pub const ALL: TableFilter = TableFilter {
        changed: 0..u64::MAX,
        unstarted: false,
        limit: usize::MAX,
    };
}

/// Keeps each table's log. It knows nothing of what an entry says. No range that it is asked for is
/// empty, since IndexedDB refuses those.
///
/// A version can be written only once, and that is all that several writers need to share a store:
/// whoever loses the race for a version reads what it missed, and decides again.
#[async_trait]
pub trait Store: Send + Sync {
    /// Stores `rows`, all or none. They follow the table's last row, or open the table if they
    /// begin at version 1. They are durable when this returns.
    async fn add(&self, code: Code, rows: Vec<Row>) -> Result<(), StoreError>;

    /// The first [`PAGE_ROWS`] rows among `versions`, in order.
    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError>;

    /// The first [`PAGE_ROWS`] rows that start the rounds numbered `rounds`, in order.
    async fn round_starts(&self, code: Code, rounds: Range<u64>) -> Result<Vec<Row>, StoreError>;

    /// The version of the last row that opens the table or starts a round, from which the table
    /// can be loaded. `None` if there is no such table.
    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError>;

    /// The tables that pass `filter`, the most recently changed first.
    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError>;

    /// Deletes a table with its log. Deleting one that is not there succeeds.
    async fn delete(&self, code: Code) -> Result<(), StoreError>;

    /// Whether another writer's changes may go unannounced for a while. The service then checks
    /// the store before each request, so that nobody is answered from an older table than one
    /// they have seen.
    fn is_shared(&self) -> bool;
}
