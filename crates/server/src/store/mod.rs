//! Each table's log, in SQLite or PostgreSQL. The same SQL serves both, and knows nothing of what an entry says.

mod connect;
mod database;
#[cfg(test)]
mod tests;
mod writer;

use std::sync::Arc;

pub(crate) use database::Database;
pub use database::OpenError;
use dicecup_table::{Code, Entry};
use sqlx::{PgPool, SqlitePool, postgres::PgListener};
use tokio::sync::{mpsc, oneshot};

use crate::{metrics::Counter, problem::Problem};

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// Runs the same code on either kind of pool.
macro_rules! on {
    ($pool:expr, |$name:ident| $code:expr) => {
        match $pool {
            Pool::Sqlite($name) => $code,
            Pool::Postgres($name) => $code,
        }
    };
}
use on;

/// An entry as it is stored.
#[derive(Clone)]
pub(crate) struct Row {
    code: Code,
    version: i64,
    round: Option<i64>,
    at: i64,
    entry: String,
}

impl Row {
    pub fn new(code: Code, version: u64, entry: &Entry) -> Row {
        let round = entry.loads_as(version).map(i64::from);
        Row { code, version: version as i64, round, at: entry.at as i64, entry: entry.to_json() }
    }
}

/// Stored entries in order, each with its version.
pub(crate) type Log = Vec<(i64, Vec<u8>)>;

/// Why a write failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    /// Another writer has that code or version, or has deleted the table.
    Conflict,
    /// The database cannot be used. The cause has been logged.
    Unavailable,
}

impl From<Failure> for Problem {
    fn from(_: Failure) -> Problem {
        Problem::Storage
    }
}

#[derive(Default)]
pub(crate) struct Counts {
    pub entries: Counter,
    pub commits: Counter,
    pub commit_micros: Counter,
    pub errors: Counter,
}

impl Counts {
    fn failure(&self, error: sqlx::Error) -> Failure {
        if error
            .as_database_error()
            .is_some_and(|error| error.is_unique_violation() || error.is_foreign_key_violation())
        {
            return Failure::Conflict;
        }
        self.errors.add(1);
        tracing::error!(%error, "the database failed");
        Failure::Unavailable
    }
}

pub(crate) struct Store {
    reads: Pool,
    writes: Pool,
    name: String,
    appends: mpsc::UnboundedSender<writer::Append>,
    counts: Arc<Counts>,
}

/// Reads entries as bytes, so that one which is no longer text counts as damage and not as a failing database.
macro_rules! select_log {
    ($store:expr, $condition:literal, $($argument:expr),*) => {
        match &$store.reads {
            Pool::Sqlite(pool) => {
                let sql = concat!("SELECT version, CAST(entry AS BLOB) FROM entries WHERE code = $1 AND ", $condition, " ORDER BY version");
                sqlx::query_as(sql)$(.bind($argument))*.fetch_all(pool).await
            }
            Pool::Postgres(pool) => {
                let sql = concat!("SELECT version, convert_to(entry, 'UTF8') FROM entries WHERE code = $1 AND ", $condition, " ORDER BY version");
                sqlx::query_as(sql)$(.bind($argument))*.fetch_all(pool).await
            }
        }
        .map_err(|error| $store.counts.failure(error))
    };
}

impl Store {
    /// Opens and migrates `database`.
    pub async fn open(database: &Database) -> Result<Store, OpenError> {
        let ([reads, writes], name) = (connect::open(database).await?, database.to_string());
        let ((appends, queue), counts) = (mpsc::unbounded_channel(), Arc::<Counts>::default());
        tokio::spawn(writer::run(writes.clone(), queue, counts.clone()));
        Ok(Store { reads, writes, name, appends, counts })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// Whether other servers may be writing too.
    pub fn is_shared(&self) -> bool {
        matches!(self.reads, Pool::Postgres(_))
    }

    /// Stores a new table with its first entries, all or nothing.
    pub async fn create(&self, code: Code, entries: &[Entry]) -> Result<(), Failure> {
        let rows: Vec<Row> = (1..).zip(entries).map(|(version, entry)| Row::new(code, version, entry)).collect();
        let create = async {
            on!(&self.writes, |pool| {
                let mut transaction = pool.begin().await?;
                sqlx::query("INSERT INTO tables (code) VALUES ($1)")
                    .bind(code.as_str())
                    .execute(&mut *transaction)
                    .await?;
                for rows in rows.chunks(writer::MAX_BATCH) {
                    writer::insert!(&self.writes, rows.iter()).execute(&mut *transaction).await?;
                }
                transaction.commit().await
            })
        };
        create.await.map_err(|error| self.counts.failure(error))
    }

    /// Adds an entry. It is durable when this returns.
    pub async fn append(&self, row: Row) -> Result<(), Failure> {
        let (done, outcome) = oneshot::channel();
        // A table has one append under way at most, which is what bounds the queue.
        self.appends.send(writer::Append { row, done }).or(Err(Failure::Unavailable))?;
        outcome.await.unwrap_or(Err(Failure::Unavailable))
    }

    /// The entries from the start of the latest round; none if there is no such table.
    pub async fn latest(&self, code: Code) -> Result<Log, Failure> {
        select_log!(
            self,
            "version >= COALESCE((SELECT version FROM entries WHERE code = $1 AND round IS NOT NULL ORDER BY round DESC LIMIT 1), 0)",
            code.as_str()
        )
    }

    /// The entries from `version` on.
    pub async fn since(&self, code: Code, version: u64) -> Result<Log, Failure> {
        select_log!(self, "version >= $2", code.as_str(), version as i64)
    }

    /// The entries of one round.
    pub async fn round(&self, code: Code, round: u32) -> Result<Log, Failure> {
        select_log!(
            self,
            "version >= (SELECT MIN(version) FROM entries WHERE code = $1 AND round = $2) \
             AND version < COALESCE((SELECT MIN(version) FROM entries WHERE code = $1 AND round = $2 + 1), 9223372036854775807)",
            code.as_str(),
            i64::from(round)
        )
    }

    /// The tables that have changed since a time, latest first.
    pub async fn changed_since(&self, at: u64, most: u32) -> Result<Vec<Code>, Failure> {
        let sql = "SELECT code FROM (SELECT code, (SELECT at FROM entries WHERE code = tables.code ORDER BY version DESC LIMIT 1) AS at \
                   FROM tables) AS latest WHERE at >= $1 ORDER BY at DESC LIMIT $2";
        self.codes(sql, at, most.into()).await
    }

    /// The tables last changed before `any`, and those without a round last changed before `unstarted`.
    pub async fn expired(&self, unstarted: u64, any: u64) -> Result<Vec<Code>, Failure> {
        let sql = "SELECT code FROM tables WHERE (SELECT at FROM entries WHERE code = tables.code ORDER BY version DESC LIMIT 1) < \
                   CASE WHEN $2 > $1 OR EXISTS (SELECT 1 FROM entries WHERE code = tables.code AND round > 0) THEN $2 ELSE $1 END";
        self.codes(sql, unstarted, any).await
    }

    async fn codes(&self, sql: &'static str, first: u64, second: u64) -> Result<Vec<Code>, Failure> {
        let codes = on!(&self.reads, |pool| sqlx::query_scalar::<_, String>(sql)
            .bind(first as i64)
            .bind(second as i64)
            .fetch_all(pool)
            .await);
        Ok(codes.map_err(|error| self.counts.failure(error))?.iter().filter_map(|code| Code::parse(code)).collect())
    }

    pub async fn delete(&self, code: Code) -> Result<(), Failure> {
        let sql = "DELETE FROM tables WHERE code = $1";
        on!(&self.writes, |pool| sqlx::query(sql).bind(code.as_str()).execute(pool).await.map(drop))
            .map_err(|error| self.counts.failure(error))
    }

    pub async fn ping(&self) -> Result<(), Failure> {
        let sql = "SELECT 1 FROM tables LIMIT 1";
        on!(&self.reads, |pool| sqlx::query(sql).execute(pool).await.map(drop))
            .map_err(|error| self.counts.failure(error))
    }

    /// Starts to hear of other servers' changes; `None` where there can be none.
    pub async fn notices(&self) -> Result<Option<Notices>, Failure> {
        let Pool::Postgres(pool) = &self.reads else { return Ok(None) };
        let listen = async {
            let mut listener = PgListener::connect_with(pool).await?;
            listener.eager_reconnect(false);
            listener.listen("dicecup").await.map(|()| Some(Notices(listener)))
        };
        listen.await.map_err(|error| self.counts.failure(error))
    }

    pub async fn close(&self) {
        for pool in [&self.reads, &self.writes] {
            on!(pool, |pool| pool.close().await);
        }
    }
}

pub(crate) struct Notices(PgListener);

impl Notices {
    /// A table that has changed, with its version unless it was deleted. `None` once the connection is lost.
    pub async fn next(&mut self) -> Option<(Code, Option<u64>)> {
        loop {
            let notice = self.0.try_recv().await.ok()??;
            let mut words = notice.payload().split(' ');
            if let Some(code) = words.next().and_then(Code::parse) {
                return Some((code, words.next().and_then(|version| version.parse().ok())));
            }
        }
    }
}
