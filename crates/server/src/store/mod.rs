//! The tables' logs and record books, in SQLite or PostgreSQL. The same SQL serves both.

mod backup;
mod connect;
mod counts;
mod database;
mod insert;
mod notices;
mod pool;
mod reading_keys;
#[cfg(test)]
mod tests;
mod writer;

use std::{ops::Range, sync::Arc, time::Duration};

use async_trait::async_trait;
pub use backup::{BackupError, backup};
use counts::Counts;
pub use database::OpenError;
pub(crate) use database::{Database, open_private};
use dicecup_service::{
    FactsRow, NewRow, PAGE_ROWS, ReadingKeys, Row, Store, StoreError, TableFilter,
};
use dicecup_table::{
    Code,
    records::{Id, Turns},
};
use insert::Insert;
use notices::Notices;
use pool::{PATIENCE, PATIENCE_WITH_BOOKS, Pool, retry_while_locked, with_connection};
use sqlx::AssertSqlSafe;
use tokio::time::Instant;
use writer::Writer;

/// The most bytes of facts that share a commit with other tables' moves.
const MAX_SHARED_FACTS: usize = 100_000;

/// The end of a query for one page of a table's rows: its code, two versions and a limit.
const PAGE_OF_VERSIONS: &str =
    "WHERE code = $1 AND version >= $2 AND version < $3 ORDER BY version LIMIT $4";

pub(crate) struct SqlStore {
    reads: Pool,
    writes: Pool,
    /// The database, without any password.
    name: String,
    writer: Writer,
    counts: Arc<Counts>,
}

/// SQL has no unsigned numbers. No stored one comes near the limit, so a larger bound means "any".
fn to_sql(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}

impl SqlStore {
    /// Opens and migrates `database`.
    pub async fn open(database: &Database) -> Result<SqlStore, OpenError> {
        Ok(SqlStore::over(connect::open(database).await?, database))
    }

    /// Opens `database` as it is, of whatever release, to read its logs.
    pub async fn open_for_reading(database: &Database) -> Result<SqlStore, OpenError> {
        let pools = connect::open_for_reading(database).await;
        Ok(SqlStore::over(
            pools.map_err(|error| database.unusable(error))?,
            database,
        ))
    }

    fn over(pools: connect::Pools, database: &Database) -> SqlStore {
        let counts = Arc::new(Counts::default());
        SqlStore {
            writer: Writer::start(pools.writes.clone(), counts.clone()),
            reads: pools.reads,
            writes: pools.writes,
            name: database.to_string(),
            counts,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Fails if the database cannot be read, or if its latest write has just failed.
    pub async fn check_health(&self) -> Result<(), StoreError> {
        if self.counts.has_just_failed() {
            return Err(StoreError::Unavailable);
        }
        let query = "SELECT 1 FROM tables LIMIT 1";
        let outcome = with_connection!(&self.reads, |connection| async {
            sqlx::query(query).execute(connection).await.map(drop)
        });
        self.counts.note_read(outcome)
    }

    /// Starts to hear of other servers' changes. `None` where there can be no other server.
    pub async fn notices(&self) -> Result<Option<Notices>, StoreError> {
        match &self.reads {
            Pool::Sqlite(_) => Ok(None),
            Pool::Postgres(pool) => self.counts.note_read(Notices::listen(pool).await).map(Some),
        }
    }

    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }

    /// Runs one `statement` that writes, whose parameter is a table's `code`.
    async fn write_for_table(&self, statement: &'static str, code: Code) -> Result<(), StoreError> {
        let deadline = Instant::now() + PATIENCE;
        let write = || async move {
            with_connection!(&self.writes, deadline, |connection| async {
                let query = sqlx::query(statement).bind(code.as_str());
                query.execute(connection).await.map(drop)
            })
        };
        self.counts
            .note_write(retry_while_locked(deadline, write).await)
    }

    /// Stores `insert` in a transaction of its own.
    async fn insert_alone(&self, insert: Insert<'_>, patience: Duration) -> Result<(), StoreError> {
        let deadline = Instant::now() + patience;
        let outcome = retry_while_locked(deadline, || insert.run(&self.writes, deadline)).await;
        self.counts.note_write(outcome)
    }
}

#[async_trait]
impl Store for SqlStore {
    async fn add(&self, code: Code, new: NewRow) -> Result<(), StoreError> {
        // One more small row at an open table is nearly every write, and shares a commit.
        let is_large = new
            .facts
            .as_ref()
            .is_some_and(|json| json.len() > MAX_SHARED_FACTS);
        if new.row.version > 1 && !is_large {
            return self.writer.append(code, new).await;
        }
        let mut insert = Insert::default();
        insert.add_row(&code, &new);
        let patience = if is_large {
            PATIENCE_WITH_BOOKS
        } else {
            PATIENCE
        };
        self.insert_alone(insert, patience).await
    }

    async fn add_turns(&self, code: Code, turns: Vec<Arc<Turns>>) -> Result<(), StoreError> {
        let mut insert = Insert::default();
        insert.add_turns(&code, &turns);
        self.insert_alone(insert, PATIENCE_WITH_BOOKS).await
    }

    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError> {
        let query = format!(
            "SELECT version, round, at, {} FROM entries {PAGE_OF_VERSIONS}",
            self.reads.as_bytes("entry")
        );
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_as(AssertSqlSafe(query))
                .bind(code.as_str())
                .bind(to_sql(versions.start))
                .bind(to_sql(versions.end))
                .bind(PAGE_ROWS as i64)
                .fetch_all(connection)
        });
        let to_row = |(version, round, at, json): (i64, Option<i64>, i64, Vec<u8>)| Row {
            version: version as u64,
            round: round.map(|round| round as u32),
            at: at as u64,
            json,
        };
        let rows = self.counts.note_read(outcome)?;
        Ok(rows.into_iter().map(to_row).collect())
    }

    async fn facts(&self, code: Code, versions: Range<u64>) -> Result<Vec<FactsRow>, StoreError> {
        let query = format!(
            "SELECT version, {} FROM facts {PAGE_OF_VERSIONS}",
            self.reads.as_bytes("facts")
        );
        let deadline = Instant::now() + PATIENCE_WITH_BOOKS;
        let outcome = with_connection!(&self.reads, deadline, |connection| {
            sqlx::query_as(AssertSqlSafe(query))
                .bind(code.as_str())
                .bind(to_sql(versions.start))
                .bind(to_sql(versions.end))
                .bind(PAGE_ROWS as i64)
                .fetch_all(connection)
        });
        let to_row = |(version, json): (i64, Vec<u8>)| FactsRow {
            version: version as u64,
            json,
        };
        let rows = self.counts.note_read(outcome)?;
        Ok(rows.into_iter().map(to_row).collect())
    }

    async fn turns(&self, code: Code, keys: &[Id]) -> Result<Vec<Turns>, StoreError> {
        let sql = format!(
            "SELECT hash, {} FROM turns WHERE code = {} AND hash IN ({})",
            self.reads.as_bytes("turns"),
            self.reads.placeholders(0, 1),
            self.reads.placeholders(1, keys.len())
        );
        let deadline = Instant::now() + PATIENCE_WITH_BOOKS;
        let outcome = with_connection!(&self.reads, deadline, |connection| {
            // There is a statement for each number of keys, so none is worth keeping prepared.
            let query = sqlx::query_as(AssertSqlSafe(sql)).persistent(false);
            let mut query = query.bind(code.as_str());
            for key in keys {
                query = query.bind(key.to_string());
            }
            query.fetch_all(connection)
        });
        let rows: Vec<(String, Vec<u8>)> = self.counts.note_read(outcome)?;
        let to_turns = |(hash, bytes): (String, Vec<u8>)| {
            Some(Turns {
                key: Id::parse(&hash)?,
                text: String::from_utf8_lossy(&bytes).into_owned(),
            })
        };
        Ok(rows.into_iter().filter_map(to_turns).collect())
    }

    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError> {
        let query = "SELECT version FROM entries WHERE code = $1 AND round IS NOT NULL \
                     ORDER BY round DESC, version DESC LIMIT 1";
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_scalar(query)
                .bind(code.as_str())
                .fetch_optional(connection)
        });
        let version: Option<i64> = self.counts.note_read(outcome)?;
        Ok(version.map(|version| version as u64))
    }

    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError> {
        // A database that is only read may be of a schema without that column.
        let deleted = if filter.deleted {
            "was_deleted"
        } else {
            "TRUE"
        };
        let query = format!(
            "
            SELECT code FROM (
                SELECT code, (
                    SELECT at FROM entries WHERE code = tables.code ORDER BY version DESC LIMIT 1
                ) AS changed
                FROM tables
                WHERE {deleted} AND (
                    NOT $1
                    OR NOT EXISTS (SELECT 1 FROM entries WHERE code = tables.code AND round > 0)
                )
            ) AS candidates
            WHERE changed >= $2 AND changed < $3
            ORDER BY changed DESC LIMIT $4"
        );
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_scalar(AssertSqlSafe(query))
                .bind(filter.unstarted)
                .bind(to_sql(filter.changed.start))
                .bind(to_sql(filter.changed.end))
                .bind(to_sql(filter.limit as u64))
                .fetch_all(connection)
        });
        let codes: Vec<String> = self.counts.note_read(outcome)?;
        // No request can name a table whose code is not one.
        Ok(codes.iter().filter_map(|code| Code::parse(code)).collect())
    }

    async fn note_deletion(&self, code: Code) -> Result<(), StoreError> {
        let query = "UPDATE tables SET was_deleted = TRUE WHERE code = $1";
        self.write_for_table(query, code).await
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        // The schema deletes all that the table has with it.
        let query = "DELETE FROM tables WHERE code = $1";
        self.write_for_table(query, code).await
    }

    fn reading_keys(&self) -> Option<&dyn ReadingKeys> {
        Some(self)
    }

    fn is_shared(&self) -> bool {
        matches!(self.reads, Pool::Postgres(_))
    }
}
