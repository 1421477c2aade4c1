//! Group commits: whatever arrives while one transaction syncs goes into the next.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::sync::{mpsc, oneshot};

use super::{Counts, Failure, Pool, Row, on};

/// Each size of batch is a prepared statement of its own.
pub(super) const MAX_BATCH: usize = 96;

/// A commit costs far more than a row. So a busy server lets rows gather this long, and a quiet one never waits.
const GATHER: Duration = Duration::from_millis(2);

pub(super) struct Append {
    pub row: Row,
    pub done: oneshot::Sender<Result<(), Failure>>,
}

pub(super) fn insert_sql(pool: &Pool, rows: usize) -> sqlx::AssertSqlSafe<String> {
    let values: Vec<String> = match pool {
        // SQLite finds a named parameter by searching them all.
        Pool::Sqlite(_) => vec!["(?,?,?,?,?)".into(); rows],
        Pool::Postgres(_) => (0..rows)
            .map(|row| format!("({})", [1, 2, 3, 4, 5].map(|column| format!("${}", 5 * row + column)).join(",")))
            .collect(),
    };
    sqlx::AssertSqlSafe(format!("INSERT INTO entries (code, version, round, at, entry) VALUES {}", values.join(",")))
}

/// One statement that inserts these rows.
macro_rules! insert {
    ($pool:expr, $rows:expr) => {
        $rows.fold(sqlx::query($crate::store::writer::insert_sql($pool, $rows.len())), |query, row| {
            query.bind(row.code.as_str()).bind(row.version).bind(row.round).bind(row.at).bind(row.entry.as_str())
        })
    };
}
pub(super) use insert;

pub(super) async fn run(pool: Pool, mut queue: mpsc::UnboundedReceiver<Append>, counts: Arc<Counts>) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let (outcome, several) = (commit(&pool, &batch, &counts).await, batch.len() > 1);
        for append in batch.drain(..) {
            // One table's conflict must not fail the others that shared its batch.
            let retry = several && outcome == Err(Failure::Conflict);
            let outcome = if retry { commit(&pool, std::slice::from_ref(&append), &counts).await } else { outcome };
            let _ = append.done.send(outcome);
        }
        if (1..MAX_BATCH).contains(&(queue.len() + usize::from(several))) {
            tokio::time::sleep(GATHER).await;
        }
    }
}

async fn commit(pool: &Pool, batch: &[Append], counts: &Counts) -> Result<(), Failure> {
    let began = Instant::now();
    let outcome =
        on!(pool, |database| insert!(pool, batch.iter().map(|append| &append.row)).execute(database).await.map(drop));
    outcome.map_err(|error| counts.failure(error))?;
    counts.entries.add(batch.len() as u64);
    counts.commits.add(1);
    counts.commit_micros.add(began.elapsed().as_micros() as u64);
    Ok(())
}
