//! Group commits: whatever arrives while one transaction syncs goes into the next.

use std::{sync::Arc, time::Duration};

use sqlx::error::{DatabaseError, ErrorKind};
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::{Counts, Failure, PATIENCE, Pool, Row, on};

/// Each size of batch is a prepared statement of its own.
pub(super) const MAX_BATCH: usize = 96;

/// A commit costs far more than a row. So a busy server lets rows gather this long, and a quiet one never waits.
const GATHER: Duration = Duration::from_millis(2);

pub(super) struct Append {
    row: Row,
    deadline: Instant,
    done: oneshot::Sender<Result<(), Failure>>,
}

impl Append {
    /// Its deadline leaves time for a try of its own after waiting behind one that stalls.
    pub fn new(row: Row, done: oneshot::Sender<Result<(), Failure>>) -> Append {
        Append {
            row,
            deadline: Instant::now() + PATIENCE * 3 / 2,
            done,
        }
    }
}

pub(super) fn insert_sql(pool: &Pool, rows: usize) -> sqlx::AssertSqlSafe<String> {
    let values: Vec<String> = match pool {
        // SQLite finds a named parameter by searching them all.
        Pool::Sqlite(_) => vec!["(?,?,?,?,?)".into(); rows],
        Pool::Postgres(_) => (0..rows)
            .map(|row| {
                format!(
                    "({})",
                    [1, 2, 3, 4, 5]
                        .map(|column| format!("${}", 5 * row + column))
                        .join(",")
                )
            })
            .collect(),
    };
    sqlx::AssertSqlSafe(format!(
        "INSERT INTO entries (code, version, round, at, entry) VALUES {}",
        values.join(",")
    ))
}

/// One statement that inserts these rows.
macro_rules! insert {
    ($pool:expr, $rows:expr) => {
        $rows.fold(
            sqlx::query($crate::store::writer::insert_sql($pool, $rows.len())),
            |query, row| {
                query
                    .bind(row.code.as_str())
                    .bind(row.version)
                    .bind(row.round)
                    .bind(row.at)
                    .bind(row.entry.as_str())
            },
        )
    };
}
pub(super) use insert;

pub(super) async fn run(
    pool: Pool,
    mut queue: mpsc::UnboundedReceiver<Append>,
    counts: Arc<Counts>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let (outcome, several) = (commit(&pool, &batch, &counts).await, batch.len() > 1);
        // One table's row, taken or locked by another server, must neither fail nor hold up those that shared its batch.
        if several && outcome.as_ref().is_err_and(is_about_a_row) {
            for append in batch.drain(..) {
                let (pool, counts) = (pool.clone(), counts.clone());
                tokio::spawn(async move {
                    let outcome = commit(&pool, std::slice::from_ref(&append), &counts).await;
                    append.done.send(counts.written(outcome))
                });
            }
            continue;
        }
        let outcome = counts.written(outcome);
        batch
            .drain(..)
            .for_each(|append| _ = append.done.send(outcome));
        if (1..MAX_BATCH).contains(&(queue.len() + usize::from(several))) {
            tokio::time::sleep(GATHER).await;
        }
    }
}

fn is_about_a_row(error: &sqlx::Error) -> bool {
    const LOCK_NOT_AVAILABLE: &str = "55P03";
    let about_a_row = |error: &dyn DatabaseError| {
        error.kind() != ErrorKind::Other
            || error.code().is_some_and(|code| code == LOCK_NOT_AVAILABLE)
    };
    error.as_database_error().is_some_and(about_a_row)
}

async fn commit(pool: &Pool, batch: &[Append], counts: &Counts) -> sqlx::Result<()> {
    let began = Instant::now();
    // The first has waited longest.
    let deadline = batch[0].deadline.min(began + PATIENCE);
    on!(pool, deadline, |connection| async {
        insert!(pool, batch.iter().map(|append| &append.row))
            .execute(connection)
            .await
            .map(drop)
    })?;
    counts.entries.add(batch.len() as u64);
    counts.commits.add(1);
    counts.commit_micros.add(began.elapsed().as_micros() as u64);
    Ok(())
}
