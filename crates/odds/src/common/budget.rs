//! Bounds on work, memory and threads.

use std::{
    num::NonZero,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use super::{
    cost::{Cost, SECOND, Unsolved},
    threads,
};

const MEGABYTE: f64 = 1e6;

/// Bounds on work, memory and threads. Past them, answers are simulated rather than exact.
///
/// Work is counted in operations, so the same budget gives the same answer on every machine and
/// with any number of threads. The times below are those of one core of a recent computer.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// The work for solving the tables of a game with choices.
    pub(crate) tables: f64,
    /// The work for one exact answer in a game without choices.
    pub(crate) exact: f64,
    /// The work for one answer from plain simulated games.
    pub(crate) sample: f64,
    /// The work for one answer from a rollout.
    pub(crate) rollout: f64,
    /// The error at which a rollout stops, even with work to spare.
    pub(crate) target_error: f64,
    /// The work for the review of one round.
    pub(crate) review: f64,
    /// Whether to solve only the tables that bots play by.
    pub(crate) for_bots: bool,
    /// In bytes.
    pub(crate) memory: f64,
    threads: usize,
    progress: Option<&'static Progress>,
}

/// For a person who waits: exact within about half a minute and 2 GB, and otherwise a few seconds
/// of simulation. It uses every core.
impl Default for Budget {
    fn default() -> Budget {
        Budget {
            tables: 40.0 * SECOND,
            exact: 40.0 * SECOND,
            sample: 4.0 * SECOND,
            rollout: 10.0 * SECOND,
            target_error: 0.002,
            review: 10.0 * SECOND,
            for_bots: false,
            memory: 2000.0 * MEGABYTE,
            threads: thread::available_parallelism().map_or(1, NonZero::get),
            progress: None,
        }
    }
}

impl Budget {
    /// For a server: about a second and 64 MB for tables, 30 ms for an answer and 2 s for a review.
    /// All of it runs on the calling thread.
    pub fn quick() -> Budget {
        Budget {
            tables: SECOND,
            exact: 0.03 * SECOND,
            sample: 0.025 * SECOND,
            rollout: 0.025 * SECOND,
            target_error: 0.005,
            review: 1.5 * SECOND,
            for_bots: false,
            memory: 64.0 * MEGABYTE,
            threads: 1,
            progress: None,
        }
    }

    /// Like [`quick`](Budget::quick), for an answer that somebody will study. It allows about a
    /// second for an exact answer or a rollout, and a third of a second for plain simulation.
    pub fn brief() -> Budget {
        Budget {
            exact: SECOND,
            sample: 0.3 * SECOND,
            rollout: SECOND,
            target_error: 0.003,
            ..Budget::quick()
        }
    }

    /// Like [`quick`](Budget::quick), for live odds. It is enough for six players of LCR, and for
    /// estimates within a percentage point. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn at_table() -> Budget {
        Budget {
            exact: 0.3 * SECOND,
            rollout: 0.8 * SECOND,
            ..Budget::quick()
        }
    }

    /// The budget for each of a number of `answers` that together take at most four times this
    /// budget. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn among(self, answers: usize) -> Budget {
        const WHOLE_BUDGETS: usize = 4;
        let share = |work: f64| work * WHOLE_BUDGETS as f64 / answers.max(WHOLE_BUDGETS) as f64;
        Budget {
            tables: share(self.tables),
            exact: share(self.exact),
            sample: share(self.sample),
            rollout: share(self.rollout),
            ..self
        }
    }

    /// This budget, solving only the tables that bots play by. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn for_bots(self) -> Budget {
        Budget {
            for_bots: true,
            ..self
        }
    }

    /// This budget with no limit on the time for an exact answer. It must still fit in the memory.
    pub fn unhurried(self) -> Budget {
        Budget {
            tables: f64::INFINITY,
            exact: f64::INFINITY,
            ..self
        }
    }

    /// This budget with `seconds` of work for solving tables. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn solving_for(self, seconds: f64) -> Budget {
        Budget {
            tables: seconds.max(0.0) * SECOND,
            ..self
        }
    }

    /// This budget with `bytes` as its limit on memory.
    pub fn with_memory(self, bytes: u64) -> Budget {
        Budget {
            memory: bytes as f64,
            ..self
        }
    }

    /// This budget on at most `threads` threads. With one, everything runs on the calling thread.
    pub fn with_threads(self, threads: NonZero<usize>) -> Budget {
        Budget {
            threads: threads.get(),
            ..self
        }
    }

    /// This budget, with long work reporting to `progress`.
    pub fn watched_by(self, progress: &'static Progress) -> Budget {
        Budget {
            progress: Some(progress),
            ..self
        }
    }

    /// The budget for one of many answers that are worked out side by side. Each has at most
    /// `work`, one thread and a part of the memory, and reports no progress of its own.
    pub(crate) fn share(self, work: f64) -> Budget {
        const MEMORY_SHARES: f64 = 16.0;
        Budget {
            exact: self.exact.min(work),
            sample: self.sample.min(work),
            rollout: self.rollout.min(work),
            memory: self.memory / MEMORY_SHARES,
            threads: 1,
            progress: None,
            ..self
        }
    }

    /// A [`share`](Budget::share) for an answer that is never exact, and is given `work` even if
    /// that is more than this budget allows for one answer.
    pub(crate) fn share_for_sampling(self, work: f64) -> Budget {
        let mut share = self.share(0.0);
        share.sample = work;
        share.rollout = work;
        share
    }

    /// Refuses a `cost` that is over `work`, or over this budget's memory.
    pub(crate) fn afford(&self, cost: Cost, work: f64) -> Result<(), Unsolved> {
        if cost.work <= work && cost.memory <= self.memory {
            Ok(())
        } else {
            Err(cost.into())
        }
    }

    /// Tells whoever watches that the part `done` of the current work, from 0 to 1, is finished.
    pub(crate) fn report(&self, done: f64) {
        if let Some(progress) = self.progress {
            progress.done.store(done.clamp(0.0, 1.0).to_bits(), Relaxed);
        }
    }

    /// Whether simulations have been asked to [stop](Progress::stop).
    pub(crate) fn is_stopped(&self) -> bool {
        self.progress
            .is_some_and(|progress| progress.stopped.load(Relaxed))
    }

    /// Runs `task` on each of `items`, and returns the results in order. It uses several threads if
    /// `work`, which is that of all the items together, is worth handing over.
    pub(crate) fn map<T: Send, R: Send>(
        &self,
        work: f64,
        items: impl Iterator<Item = T> + Send,
        task: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        const WORK_WORTH_THREADS: f64 = 4e5;
        if self.threads > 1 && work >= WORK_WORTH_THREADS {
            threads::map_in_order(self.threads, items, task)
        } else {
            items.map(task).collect()
        }
    }

    /// Like [`map`](Budget::map), and reports the progress as each of `items` is begun.
    pub(crate) fn map_with_progress<T: Sync, R: Send>(
        &self,
        work: f64,
        items: &[T],
        task: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        self.map(work, items.iter().enumerate(), |(index, item)| {
            self.report(index as f64 / items.len() as f64);
            task(item)
        })
    }
}

/// Lets another thread or a signal handler watch long work, and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    /// The bits of an `f64`.
    done: AtomicU64,
    stopped: AtomicBool,
}

impl Progress {
    /// Nothing done, and nothing stopped.
    pub const fn new() -> Progress {
        Progress {
            done: AtomicU64::new(0),
            stopped: AtomicBool::new(false),
        }
    }

    /// How much of the current table, answer or simulation is done, from 0 to 1.
    pub fn done(&self) -> f64 {
        f64::from_bits(self.done.load(Relaxed))
    }

    /// Makes simulations return the games that they have played so far. Exact work goes on.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }
}
