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
    pool::{PATIENCE, Pool, is_locked, retry_while_locked},
};

/// A commit costs far more than a row, so a busy server lets rows gather for this long. A quiet
/// one never waits.
const GATHER: Duration = Duration::from_millis(2);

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
        // hold up the rows that shared its batch or come after it, so each is tried again by
        // itself.
        let is_worth_retrying = |error| is_locked(error) || (was_shared && broke_constraint(error));
        if outcome.as_ref().is_err_and(is_worth_retrying) {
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
    let batch = std::slice::from_ref(&append);
    let outcome = retry_while_locked(append.deadline, || commit(&pool, batch, &counts)).await;
    append.finish(counts.note_write(outcome));
}

fn broke_constraint(error: &sqlx::Error) -> bool {
    let error = error.as_database_error();
    error.is_some_and(|error| error.kind() != ErrorKind::Other)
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
