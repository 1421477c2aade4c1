//! Connections to either kind of database, used within a deadline.

use std::time::Duration;

use sqlx::{PgPool, SqlitePool};
use tokio::time::{Instant, error::Elapsed};

/// How long one use of the database may take, the wait for a connection included.
pub(super) const PATIENCE: Duration = Duration::from_secs(3);

/// How long it may take where a whole record book is read or written.
pub(super) const PATIENCE_WITH_BOOKS: Duration = Duration::from_secs(30);

/// PostgreSQL's code for a lock that was not granted in time.
const LOCK_NOT_AVAILABLE: &str = "55P03";

#[derive(Clone)]
pub(super) enum Pool {
    Sqlite(SqlitePool),
    Postgres(PgPool),
}

impl Pool {
    /// The placeholders for `count` parameters of a statement that has `earlier` ones before them.
    pub fn placeholders(&self, earlier: usize, count: usize) -> String {
        let placeholder = |index: usize| match self {
            // SQLite finds a numbered parameter by searching them all, so these have no numbers.
            Pool::Sqlite(_) => "?".to_owned(),
            Pool::Postgres(_) => format!("${}", earlier + index + 1),
        };
        let placeholders: Vec<String> = (0..count).map(placeholder).collect();
        placeholders.join(",")
    }

    /// The SQL that reads the text `column` as bytes. One that is no longer text then counts as
    /// damage to its table, and not as a failing database.
    pub fn as_bytes(&self, column: &str) -> String {
        match self {
            Pool::Sqlite(_) => format!("CAST({column} AS BLOB)"),
            Pool::Postgres(_) => format!("convert_to({column}, 'UTF8')"),
        }
    }

    pub async fn close(&self) {
        match self {
            Pool::Sqlite(pool) => pool.close().await,
            Pool::Postgres(pool) => pool.close().await,
        }
    }
}

pub(super) fn timed_out(elapsed: Elapsed) -> sqlx::Error {
    sqlx::Error::Io(elapsed.into())
}

/// Whether PostgreSQL gave up waiting for a lock. It has then stored nothing.
pub(super) fn is_locked(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.as_deref() == Some(LOCK_NOT_AVAILABLE)
}

/// Tries a `write` again for as long as a lock is in its way, up to the `deadline`.
///
/// Every write of ours sends a notice, and PostgreSQL lets only one such transaction commit at a
/// time, in all of its databases. So any slow commit holds up all the others. Between two tries
/// the connection is free for the rows of other tables.
pub(super) async fn retry_while_locked<F>(
    deadline: Instant,
    write: impl Fn() -> F,
) -> sqlx::Result<()>
where
    F: Future<Output = sqlx::Result<()>>,
{
    loop {
        match write().await {
            Err(error) if is_locked(&error) && Instant::now() < deadline => {}
            outcome => return outcome,
        }
    }
}

/// Awaits a future that uses a connection from a [`Pool`], and gives up at a deadline, which by
/// default is [`PATIENCE`] from now.
///
/// It is a macro because sqlx has other types for each kind of database, so the same code has to be
/// compiled once for each.
macro_rules! with_connection {
    ($pool:expr, |$connection:ident| $future:expr) => {
        with_connection!(
            $pool,
            tokio::time::Instant::now() + $crate::store::pool::PATIENCE,
            |$connection| $future
        )
    };
    ($pool:expr, $deadline:expr, |$connection:ident| $future:expr) => {{
        let deadline: tokio::time::Instant = $deadline;
        match $pool {
            Pool::Sqlite(pool) => with_connection!(@one pool, deadline, $connection, $future),
            Pool::Postgres(pool) => with_connection!(@one pool, deadline, $connection, $future),
        }
    }};
    (@one $pool:ident, $deadline:ident, $connection:ident, $future:expr) => {
        async {
            use tokio::time::timeout_at;
            use $crate::store::pool::timed_out;

            let mut held = timeout_at($deadline, $pool.acquire()).await.map_err(timed_out)??;
            let $connection = &mut *held;
            let outcome = timeout_at($deadline, $future).await;
            outcome.unwrap_or_else(|elapsed| {
                // A connection that has not answered by now may never do so, and is thrown away.
                drop(held.detach());
                Err(timed_out(elapsed))
            })
        }
        .await
    };
}
pub(super) use with_connection;
