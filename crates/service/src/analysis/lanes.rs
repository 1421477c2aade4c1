//! Waiting for a worker, and getting a result back from it.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{Lane, User, Workers};
use crate::{Limits, Problem, QueuePlace};

/// Bounds how much work of each kind runs at once.
///
/// A lane is first come, first served, but only tables in play go straight into it. Everybody else
/// must first pass a gate, which lets in no more of them than the lane has workers. So a table in
/// play waits for at most one turn of theirs, however many they are, and yet they are never shut
/// out.
pub(super) struct Lanes {
    workers: Arc<dyn Workers>,
    room: [Arc<Semaphore>; Lane::COUNT],
    gates: [Arc<Semaphore>; Lane::COUNT],
}

impl Lanes {
    pub fn new(workers: Arc<dyn Workers>, threads_per_lane: usize) -> Lanes {
        let semaphore = |_| Arc::new(Semaphore::new(threads_per_lane));
        Lanes {
            workers,
            room: std::array::from_fn(semaphore),
            gates: std::array::from_fn(semaphore),
        }
    }

    pub fn workers(&self) -> &dyn Workers {
        &*self.workers
    }

    /// Waits for a worker in `lane`, for the service's own work.
    pub async fn reserve(&self, lane: Lane, user: User) -> Reservation {
        self.wait(lane, user, None).await
    }

    /// Waits for a worker in `lane` for a request, which is refused at once if too many wait.
    pub async fn reserve_within(
        &self,
        lane: Lane,
        limits: &dyn Limits,
    ) -> Result<Reservation, Problem> {
        let place = limits.join_queue().ok_or(Problem::Busy)?;
        Ok(self.wait(lane, User::Reader, Some(place)).await)
    }

    async fn wait(&self, lane: Lane, user: User, place: Option<QueuePlace>) -> Reservation {
        let gate = match user {
            User::Table => None,
            User::Lobby | User::Reader => Some(acquire(&self.gates[lane as usize]).await),
        };
        let room = acquire(&self.room[lane as usize]).await;
        Reservation {
            workers: self.workers.clone(),
            lane,
            held: Arc::new(Held {
                _room: room,
                _gate: gate,
                _place: place,
            }),
        }
    }
}

async fn acquire(semaphore: &Arc<Semaphore>) -> OwnedSemaphorePermit {
    let permit = semaphore.clone().acquire_owned().await;
    permit.expect("no lane is ever closed")
}

/// What a reservation gives back when it is over.
struct Held {
    _room: OwnedSemaphorePermit,
    _gate: Option<OwnedSemaphorePermit>,
    _place: Option<QueuePlace>,
}

/// The right to use one worker of a lane.
pub(crate) struct Reservation {
    workers: Arc<dyn Workers>,
    lane: Lane,
    held: Arc<Held>,
}

impl Reservation {
    /// Runs `work` on the worker.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        // The worker stays reserved until the work is done, even if whoever asked has gone.
        let held = self.held.clone();
        run_on(&*self.workers, self.lane, move || {
            let _held = held;
            work()
        })
        .await
    }
}

/// Runs `work` on a worker, without waiting for room in its `lane`.
pub(super) async fn run_on<T: Send + 'static>(
    workers: &dyn Workers,
    lane: Lane,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Problem> {
    let (sender, receiver) = oneshot::channel();
    workers.run(
        lane,
        Box::new(move || {
            // Sending fails only if whoever asked has gone.
            sender.send(work()).ok();
        }),
    );
    receiver.await.map_err(|_| {
        tracing::error!(?lane, "a worker stopped without an answer");
        Problem::Busy
    })
}
