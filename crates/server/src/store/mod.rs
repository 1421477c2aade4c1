//! Each table's log, in SQLite or PostgreSQL. The same SQL serves both, and knows nothing of what an entry says.

mod backup;
mod connect;
mod database;
#[cfg(test)]
mod tests;
mod writer;

use std::{
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

pub use backup::{BackupError, backup};
pub(crate) use database::Database;
pub use database::OpenError;
use dicecup_table::{Code, Entry};
use sqlx::{Connection, PgPool, SqlitePool, postgres::PgListener};
use tokio::sync::{mpsc, oneshot};

use crate::{metrics::Counter, problem::Problem};

#[derive(Clone)]
enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

/// How long one use of the database may take, the wait for a connection included.
const PATIENCE: Duration = Duration::from_secs(3);

/// The most entries that are read at once.
pub(crate) const PAGE: usize = 500;

/// Runs the same code on a connection of either kind, and gives up at a deadline. A connection that has not answered by
/// then may never do so, and is thrown away.
macro_rules! on {
    ($pool:expr, $deadline:expr, |$connection:ident| $code:expr) => {{
        let deadline: tokio::time::Instant = $deadline;
        match $pool {
            Pool::Sqlite(pool) => on!(@ pool, deadline, $connection, $code),
            Pool::Postgres(pool) => on!(@ pool, deadline, $connection, $code),
        }
    }};
    ($pool:expr, |$connection:ident| $code:expr) => {
        on!($pool, tokio::time::Instant::now() + $crate::store::PATIENCE, |$connection| $code)
    };
    (@ $pool:ident, $deadline:ident, $connection:ident, $code:expr) => {
        async {
            let late = |late: tokio::time::error::Elapsed| sqlx::Error::Io(late.into());
            let mut held = tokio::time::timeout_at($deadline, $pool.acquire()).await.map_err(late)??;
            let $connection = &mut *held;
            let outcome = tokio::time::timeout_at($deadline, $code).await;
            outcome.inspect_err(|_| drop(held.detach())).map_err(late)?
        }
        .await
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
        Row {
            code,
            version: version as i64,
            round,
            at: entry.at as i64,
            entry: entry.to_json(),
        }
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
    /// The time until which the last write counts as failing, unless another succeeds.
    failing_until: AtomicU64,
}

impl Counts {
    fn written(&self, outcome: sqlx::Result<()>) -> Result<(), Failure> {
        // A server that is taken out of service gets no write to prove itself with, so the verdict must lapse.
        const REMEMBERED: u64 = 30_000;
        let outcome = outcome.map_err(|error| self.failure(error));
        self.failing_until.store(
            if outcome == Err(Failure::Unavailable) {
                crate::now() + REMEMBERED
            } else {
                0
            },
            Relaxed,
        );
        outcome
    }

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

impl Store {
    /// Opens and migrates `database`.
    pub async fn open(database: &Database) -> Result<Store, OpenError> {
        let ([reads, writes], name) = (connect::open(database).await?, database.to_string());
        let ((appends, queue), counts) = (mpsc::unbounded_channel(), Arc::<Counts>::default());
        tokio::spawn(writer::run(writes.clone(), queue, counts.clone()));
        Ok(Store {
            reads,
            writes,
            name,
            appends,
            counts,
        })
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
        let rows: Vec<Row> = (1..)
            .zip(entries)
            .map(|(version, entry)| Row::new(code, version, entry))
            .collect();
        let created = on!(&self.writes, |connection| async {
            let mut transaction = connection.begin().await?;
            sqlx::query("INSERT INTO tables (code) VALUES ($1)")
                .bind(code.as_str())
                .execute(&mut *transaction)
                .await?;
            for rows in rows.chunks(writer::MAX_BATCH) {
                writer::insert!(&self.writes, rows.iter())
                    .execute(&mut *transaction)
                    .await?;
            }
            transaction.commit().await
        });
        self.counts.written(created)
    }

    /// Adds an entry. It is durable when this returns.
    pub async fn append(&self, row: Row) -> Result<(), Failure> {
        let (done, outcome) = oneshot::channel();
        // A table has one append under way at most, which is what bounds the queue.
        self.appends
            .send(writer::Append::new(row, done))
            .or(Err(Failure::Unavailable))?;
        outcome.await.unwrap_or(Err(Failure::Unavailable))
    }

    /// The version at which a round starts; without a `round`, the latest one.
    pub async fn start(&self, code: Code, round: Option<u32>) -> Result<Option<u64>, Failure> {
        let sql = "SELECT version FROM entries WHERE code = $1 AND round IS NOT NULL AND round BETWEEN $2 AND $3 ORDER BY round DESC LIMIT 1";
        let [least, most] = [0, u32::MAX].map(|any| i64::from(round.unwrap_or(any)));
        let found = on!(&self.reads, |connection| sqlx::query_scalar(sql)
            .bind(code.as_str())
            .bind(least)
            .bind(most)
            .fetch_optional(connection));
        Ok(found
            .map_err(|error| self.counts.failure(error))?
            .map(|version: i64| version as u64))
    }

    /// The first [`PAGE`] entries of these versions.
    pub async fn page(&self, code: Code, versions: Range<u64>) -> Result<Log, Failure> {
        self.read(code, "version", versions).await
    }

    /// The first [`PAGE`] entries that start the rounds of these numbers.
    pub async fn starts(&self, code: Code, rounds: Range<u64>) -> Result<Log, Failure> {
        self.read(code, "round", rounds).await
    }

    async fn read(
        &self,
        code: Code,
        column: &'static str,
        range: Range<u64>,
    ) -> Result<Log, Failure> {
        // As bytes, so that an entry which is no longer text counts as damage and not as a failing database.
        let entry = if self.is_shared() {
            "convert_to(entry, 'UTF8')"
        } else {
            "CAST(entry AS BLOB)"
        };
        let sql = format!(
            "SELECT version, {entry} FROM entries WHERE code = $1 AND {column} >= $2 AND {column} < $3 ORDER BY {column} LIMIT $4"
        );
        let [from, before] =
            [range.start, range.end].map(|version| i64::try_from(version).unwrap_or(i64::MAX));
        on!(&self.reads, |connection| sqlx::query_as(
            sqlx::AssertSqlSafe(sql)
        )
        .bind(code.as_str())
        .bind(from)
        .bind(before)
        .bind(PAGE as i64)
        .fetch_all(connection))
        .map_err(|error| self.counts.failure(error))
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

    async fn codes(
        &self,
        sql: &'static str,
        first: u64,
        second: u64,
    ) -> Result<Vec<Code>, Failure> {
        let codes = on!(&self.reads, |connection| sqlx::query_scalar::<_, String>(
            sql
        )
        .bind(first as i64)
        .bind(second as i64)
        .fetch_all(connection));
        Ok(codes
            .map_err(|error| self.counts.failure(error))?
            .iter()
            .filter_map(|code| Code::parse(code))
            .collect())
    }

    pub async fn delete(&self, code: Code) -> Result<(), Failure> {
        let sql = "DELETE FROM tables WHERE code = $1";
        self.counts.written(on!(&self.writes, |connection| async {
            sqlx::query(sql)
                .bind(code.as_str())
                .execute(connection)
                .await
                .map(drop)
        }))
    }

    /// Fails where the database cannot be read, or has just failed a write and made none since.
    pub async fn check_health(&self) -> Result<(), Failure> {
        if crate::now() < self.counts.failing_until.load(Relaxed) {
            return Err(Failure::Unavailable);
        }
        on!(&self.reads, |connection| async {
            sqlx::query("SELECT 1 FROM tables LIMIT 1")
                .execute(connection)
                .await
                .map(drop)
        })
        .map_err(|error| self.counts.failure(error))
    }

    /// Starts to hear of other servers' changes; `None` where there can be none.
    pub async fn notices(&self) -> Result<Option<Notices>, Failure> {
        let Pool::Postgres(pool) = &self.reads else {
            return Ok(None);
        };
        let listen = async {
            let mut listener = PgListener::connect_with(pool).await?;
            listener.eager_reconnect(false);
            listener
                .listen("dicecup")
                .await
                .map(|()| Some(Notices(listener)))
        };
        let listening = tokio::time::timeout(PATIENCE, listen)
            .await
            .unwrap_or_else(|late| Err(sqlx::Error::Io(late.into())));
        listening.map_err(|error| self.counts.failure(error))
    }

    pub async fn close(&self) {
        for pool in [&self.reads, &self.writes] {
            match pool {
                Pool::Sqlite(pool) => pool.close().await,
                Pool::Postgres(pool) => pool.close().await,
            }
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
