//! Group commits: the rows that arrive while one transaction syncs all go into the next.

use std::{sync::Arc, time::Duration};

use dicecup_service::{NewRow, StoreError};
use dicecup_table::Code;
use sqlx::error::ErrorKind;
use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::{
    Counts,
    insert::{Insert, MAX_BATCH},
    pool::{PATIENCE, Pool},
};

/// A commit costs far more than a row, so a busy server lets rows gather for this long. A quiet
/// one never waits.
const GATHER: Duration = Duration::from_millis(2);

/// PostgreSQL's code for a lock that was not granted in time.
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// A row that waits to be stored.
struct Append {
    code: Code,
    row: NewRow,
    deadline: Instant,
    done: oneshot::Sender<Result<(), StoreError>>,
}

impl Append {
    fn finish(self, outcome: Result<(), StoreError>) {
        // Sending fails only if the table's task has ended, as when the server stops.
        self.done.send(outcome).ok();
    }
}

/// Hands rows to the one task that commits them.
pub(super) struct Writer {
    /// A table has one row under way at most, which is what bounds this queue.
    queue: mpsc::UnboundedSender<Append>,
}

impl Writer {
    pub fn start(pool: Pool, counts: Arc<Counts>) -> Writer {
        let (queue, appends) = mpsc::unbounded_channel();
        tokio::spawn(commit_in_batches(pool, appends, counts));
        Writer { queue }
    }

    /// Adds a row to a table's log. It is durable when this returns.
    pub async fn append(&self, code: Code, row: NewRow) -> Result<(), StoreError> {
        let (done, outcome) = oneshot::channel();
        let append = Append {
            code,
            row,
            // This leaves time for a try of its own, after waiting behind one that stalls.
            deadline: Instant::now() + PATIENCE * 3 / 2,
            done,
        };
        self.queue.send(append).or(Err(StoreError::Unavailable))?;
        outcome.await.unwrap_or(Err(StoreError::Unavailable))
    }
}

async fn commit_in_batches(
    pool: Pool,
    mut queue: mpsc::UnboundedReceiver<Append>,
    counts: Arc<Counts>,
) {
    let mut batch = Vec::new();
    while queue.recv_many(&mut batch, MAX_BATCH).await > 0 {
        let was_shared = batch.len() > 1;
        let outcome = commit(&pool, &batch, &counts).await;

        // One table's row may be taken or locked by another server. That must neither fail nor
        // hold up the rows that shared its batch, so each is tried again by itself.
        if was_shared && outcome.as_ref().is_err_and(is_about_one_row) {
            for append in batch.drain(..) {
                tokio::spawn(commit_alone(pool.clone(), append, counts.clone()));
            }
            continue;
        }

        let outcome = counts.note_write(outcome);
        for append in batch.drain(..) {
            append.finish(outcome);
        }
        let is_busy = was_shared || !queue.is_empty();
        if is_busy && queue.len() < MAX_BATCH {
            tokio::time::sleep(GATHER).await;
        }
    }
}

async fn commit_alone(pool: Pool, append: Append, counts: Arc<Counts>) {
    let outcome = commit(&pool, std::slice::from_ref(&append), &counts).await;
    append.finish(counts.note_write(outcome));
}

/// Whether one row caused `error`, by breaking a constraint or by waiting for a lock.
fn is_about_one_row(error: &sqlx::Error) -> bool {
    let Some(error) = error.as_database_error() else {
        return false;
    };
    let broke_constraint = error.kind() != ErrorKind::Other;
    broke_constraint || error.code().as_deref() == Some(LOCK_NOT_AVAILABLE)
}

async fn commit(pool: &Pool, batch: &[Append], counts: &Counts) -> sqlx::Result<()> {
    let began = Instant::now();
    // The first has waited longest, and so has the earliest deadline.
    let deadline = batch[0].deadline.min(began + PATIENCE);
    let mut insert = Insert::default();
    for append in batch {
        insert.add_row(&append.code, &append.row);
    }
    insert.run(pool, deadline).await?;
    counts.note_commit(batch.len(), began.elapsed());
    Ok(())
}
