//! The tables' logs, in SQLite or PostgreSQL. The same SQL serves both.

mod backup;
mod connect;
mod counts;
mod database;
mod notices;
mod pool;
#[cfg(test)]
mod tests;
mod writer;

use std::{ops::Range, sync::Arc};

use async_trait::async_trait;
pub use backup::{BackupError, backup};
use counts::Counts;
pub(crate) use database::Database;
pub use database::OpenError;
use dicecup_service::{PAGE_ROWS, Row, Store, StoreError, TableFilter};
use dicecup_table::Code;
use notices::Notices;
use pool::{Pool, with_connection};
use sqlx::{AssertSqlSafe, Connection};
use writer::{MAX_BATCH, Writer, insert_rows};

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
        let pools = connect::open(database).await?;
        let counts = Arc::new(Counts::default());
        Ok(SqlStore {
            writer: Writer::start(pools.writes.clone(), counts.clone()),
            reads: pools.reads,
            writes: pools.writes,
            name: database.to_string(),
            counts,
        })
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

    /// Stores `rows` in a transaction of their own, and the table too if they open it.
    async fn add_together(&self, code: Code, rows: &[Row]) -> Result<(), StoreError> {
        let opens_table = rows.first().is_some_and(|row| row.version == 1);
        let outcome = with_connection!(&self.writes, |connection| async {
            let mut transaction = connection.begin().await?;
            if opens_table {
                sqlx::query("INSERT INTO tables (code) VALUES ($1)")
                    .bind(code.as_str())
                    .execute(&mut *transaction)
                    .await?;
            }
            for batch in rows.chunks(MAX_BATCH) {
                let batch: Vec<_> = batch.iter().map(|row| (&code, row)).collect();
                insert_rows!(&self.writes, batch)
                    .execute(&mut *transaction)
                    .await?;
            }
            transaction.commit().await
        });
        self.counts.note_write(outcome)
    }

    /// The first page of a table's rows whose `column` lies within `range`.
    async fn page(
        &self,
        code: Code,
        column: &'static str,
        range: Range<u64>,
    ) -> Result<Vec<Row>, StoreError> {
        // An entry is read as bytes, so that one which is no longer text counts as damage to its
        // table, and not as a failing database.
        let entry = match self.reads {
            Pool::Sqlite(_) => "CAST(entry AS BLOB)",
            Pool::Postgres(_) => "convert_to(entry, 'UTF8')",
        };
        let query = format!(
            "SELECT version, round, at, {entry} FROM entries \
             WHERE code = $1 AND {column} >= $2 AND {column} < $3 ORDER BY {column} LIMIT $4"
        );
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_as(AssertSqlSafe(query))
                .bind(code.as_str())
                .bind(to_sql(range.start))
                .bind(to_sql(range.end))
                .bind(PAGE_ROWS as i64)
                .fetch_all(connection)
        });
        let to_row = |(version, round, at, json): (i64, Option<i64>, i64, Vec<u8>)| Row {
            version: version as u64,
            round: round.map(|round| round as u32),
            at: at as u64,
            json,
        };
        Ok(self
            .counts
            .note_read(outcome)?
            .into_iter()
            .map(to_row)
            .collect())
    }
}

#[async_trait]
impl Store for SqlStore {
    async fn add(&self, code: Code, rows: Vec<Row>) -> Result<(), StoreError> {
        match <[Row; 1]>::try_from(rows) {
            // One more row at an open table is nearly every write, and shares a commit with others.
            Ok([row]) if row.version > 1 => self.writer.append(code, row).await,
            Ok(opening) => self.add_together(code, &opening).await,
            Err(rows) => self.add_together(code, &rows).await,
        }
    }

    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError> {
        self.page(code, "version", versions).await
    }

    async fn round_starts(&self, code: Code, rounds: Range<u64>) -> Result<Vec<Row>, StoreError> {
        self.page(code, "round", rounds).await
    }

    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError> {
        let query = "SELECT version FROM entries WHERE code = $1 AND round IS NOT NULL \
                     ORDER BY round DESC LIMIT 1";
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_scalar(query)
                .bind(code.as_str())
                .fetch_optional(connection)
        });
        let version: Option<i64> = self.counts.note_read(outcome)?;
        Ok(version.map(|version| version as u64))
    }

    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError> {
        let query = "
            SELECT code FROM (
                SELECT code, (
                    SELECT at FROM entries WHERE code = tables.code ORDER BY version DESC LIMIT 1
                ) AS changed
                FROM tables
                WHERE NOT $1
                   OR NOT EXISTS (SELECT 1 FROM entries WHERE code = tables.code AND round > 0)
            ) AS candidates
            WHERE changed >= $2 AND changed < $3
            ORDER BY changed DESC LIMIT $4";
        let outcome = with_connection!(&self.reads, |connection| {
            sqlx::query_scalar(query)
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

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        // The schema deletes the table's entries with it.
        let query = "DELETE FROM tables WHERE code = $1";
        let outcome = with_connection!(&self.writes, |connection| async {
            sqlx::query(query)
                .bind(code.as_str())
                .execute(connection)
                .await
                .map(drop)
        });
        self.counts.note_write(outcome)
    }

    fn is_shared(&self) -> bool {
        matches!(self.reads, Pool::Postgres(_))
    }
}
