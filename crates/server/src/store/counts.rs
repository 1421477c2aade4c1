//! How the database has been doing, for the log, the metrics and the health check.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use dicecup_service::StoreError;

use crate::system::now;

/// How long a failed write makes the server unhealthy. A server that is taken out of service gets
/// no write to prove itself with, so the verdict must lapse.
const FAILURE_REMEMBERED_MILLIS: u64 = 30_000;

#[derive(Default)]
pub(crate) struct Counts {
    /// The rows that were added to open tables.
    pub entries: AtomicU64,
    /// The transactions that added them.
    pub commits: AtomicU64,
    /// The time spent in those transactions.
    pub commit_micros: AtomicU64,
    /// The reads and writes that failed.
    pub errors: AtomicU64,
    /// Until this time the latest write counts as having failed, unless another succeeds.
    failing_until: AtomicU64,
}

impl Counts {
    pub(super) fn note_commit(&self, rows: usize, took: Duration) {
        self.entries.fetch_add(rows as u64, Relaxed);
        self.commits.fetch_add(1, Relaxed);
        self.commit_micros
            .fetch_add(took.as_micros() as u64, Relaxed);
    }

    /// Logs and counts the outcome of a read if it failed, and returns it as the service takes it.
    pub(super) fn note_read<T>(&self, outcome: sqlx::Result<T>) -> Result<T, StoreError> {
        outcome.map_err(|error| self.note_error(&error))
    }

    /// Does as [`note_read`](Counts::note_read) for a write, and remembers whether it failed.
    pub(super) fn note_write(&self, outcome: sqlx::Result<()>) -> Result<(), StoreError> {
        let outcome = outcome.map_err(|error| self.note_error(&error));
        let failing_until = match outcome {
            Ok(()) | Err(StoreError::Conflict) => 0,
            Err(_) => now() + FAILURE_REMEMBERED_MILLIS,
        };
        self.failing_until.store(failing_until, Relaxed);
        outcome
    }

    pub(super) fn has_just_failed(&self) -> bool {
        now() < self.failing_until.load(Relaxed)
    }

    fn note_error(&self, error: &sqlx::Error) -> StoreError {
        // Another server has taken the version, or has deleted the table. That is no fault.
        if let Some(error) = error.as_database_error()
            && (error.is_unique_violation() || error.is_foreign_key_violation())
        {
            return StoreError::Conflict;
        }
        self.errors.fetch_add(1, Relaxed);
        tracing::error!(%error, "the database failed");
        StoreError::Unavailable
    }
}
