//! Bounds on work, memory and threads.

use std::{
    error::Error,
    fmt,
    num::NonZero,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

/// Work is counted in operations of about a nanosecond of one core, so that results never depend on a clock.
pub(crate) const SECOND: f64 = 1e9;

/// Tables that take less work than this are not worth saving.
pub(crate) const MOMENT: f64 = 0.05 * SECOND;

const MEGABYTE: f64 = 1e6;

/// Bounds on work, memory and threads. Past them, answers are simulated rather than exact.
///
/// Work is counted in operations, so the same budget gives the same answer on every machine and with any number of
/// threads. The times below are those of one core of a recent computer.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Work for one table or one exact answer.
    pub(crate) tables: f64,
    pub(crate) exact: f64,
    /// Work for one simulated answer.
    pub(crate) sample: f64,
    /// Work for one rollout, which stops sooner once its error is down to `aim`.
    pub(crate) rollout: f64,
    pub(crate) aim: f64,
    pub(crate) review: f64,
    /// Whether to solve only what the bots play by.
    pub(crate) for_bots: bool,
    pub(crate) memory: f64,
    pub(crate) threads: usize,
    pub(crate) progress: Option<&'static Progress>,
}

/// For a person who waits: exact within about half a minute and 2 GB, else a few seconds of simulation, on every core.
impl Default for Budget {
    fn default() -> Budget {
        Budget {
            tables: 40.0 * SECOND,
            exact: 40.0 * SECOND,
            sample: 4.0 * SECOND,
            rollout: 10.0 * SECOND,
            aim: 0.002,
            review: 10.0 * SECOND,
            for_bots: false,
            memory: 2000.0 * MEGABYTE,
            threads: thread::available_parallelism().map_or(1, NonZero::get),
            progress: None,
        }
    }
}

impl Budget {
    /// For a server, on the calling thread: about a second and 64 MB for tables, 30 ms an answer and 2 s a review.
    pub fn quick() -> Budget {
        Budget {
            tables: SECOND,
            exact: 0.03 * SECOND,
            sample: 0.025 * SECOND,
            rollout: 0.025 * SECOND,
            aim: 0.005,
            review: 1.5 * SECOND,
            for_bots: false,
            memory: 64.0 * MEGABYTE,
            threads: 1,
            progress: None,
        }
    }

    /// [`quick`](Budget::quick) for an answer that somebody will study: about a second if exact, and else a third.
    pub fn brief() -> Budget {
        Budget {
            exact: SECOND,
            sample: 0.3 * SECOND,
            rollout: SECOND,
            aim: 0.003,
            ..Budget::quick()
        }
    }

    /// [`quick`](Budget::quick) for live odds: enough for six players of LCR, and for estimates within a point. For
    /// dicecup's own crates only.
    #[doc(hidden)]
    pub fn at_table() -> Budget {
        Budget {
            exact: 0.3 * SECOND,
            rollout: 0.8 * SECOND,
            ..Budget::quick()
        }
    }

    /// The budget for one of so many answers, which together take at most four times this. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn among(self, answers: usize) -> Budget {
        let [tables, exact, sample, rollout] = [self.tables, self.exact, self.sample, self.rollout]
            .map(|work| work * 4.0 / answers.max(4) as f64);
        Budget {
            tables,
            exact,
            sample,
            rollout,
            ..self
        }
    }

    /// The same, but solving only what the bots play by. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn for_bots(self) -> Budget {
        Budget {
            for_bots: true,
            ..self
        }
    }

    /// The same, but exact however long that takes, if it fits in the memory.
    pub fn unhurried(self) -> Budget {
        Budget {
            tables: f64::INFINITY,
            exact: f64::INFINITY,
            ..self
        }
    }

    /// The same with so many seconds of work allowed for tables. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn solving_for(self, seconds: f64) -> Budget {
        Budget {
            tables: seconds.max(0.0) * SECOND,
            ..self
        }
    }

    /// The same with another limit on memory.
    pub fn with_memory(self, bytes: u64) -> Budget {
        Budget {
            memory: bytes as f64,
            ..self
        }
    }

    /// The same on at most so many threads. With one, everything runs on the calling thread.
    pub fn with_threads(self, threads: NonZero<usize>) -> Budget {
        Budget {
            threads: threads.get(),
            ..self
        }
    }

    /// The same, telling `progress` how long work is going.
    pub fn watched_by(self, progress: &'static Progress) -> Budget {
        Budget {
            progress: Some(progress),
            ..self
        }
    }

    /// The budget for one of many answers that share `work`, each on a thread of its own.
    pub(crate) fn share(self, work: f64) -> Budget {
        Budget {
            exact: self.exact.min(work),
            sample: self.sample.min(work),
            rollout: self.rollout.min(work),
            memory: self.memory / 16.0,
            threads: 1,
            progress: None,
            ..self
        }
    }

    /// Refuses a `cost` that is over `work`, or over the memory.
    pub(crate) fn afford(&self, cost: Cost, work: f64) -> Result<(), Unsolved> {
        if cost.work <= work && cost.memory <= self.memory {
            Ok(())
        } else {
            Err(cost.into())
        }
    }

    pub(crate) fn report(&self, done: f64) {
        self.progress
            .inspect(|progress| progress.done.store(done.clamp(0.0, 1.0).to_bits(), Relaxed));
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.progress
            .is_some_and(|progress| progress.stopped.load(Relaxed))
    }

    /// Maps `items` in their order, on as many threads as their total `work` is worth.
    pub(crate) fn map<T: Send, R: Send>(
        &self,
        work: f64,
        items: impl Iterator<Item = T> + Send,
        task: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        const WORK_WORTH_THREADS: f64 = 4e5;
        if self.threads > 1 && work >= WORK_WORTH_THREADS {
            super::threads::map_in_order(self.threads, items, task)
        } else {
            items.map(task).collect()
        }
    }
}

/// A window on long work, for another thread or a signal handler.
#[derive(Debug, Default)]
pub struct Progress {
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

/// What an exact solution takes, worked out before anything is allocated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub(crate) work: f64,
    pub(crate) memory: f64,
}

/// Why an answer is not exact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Unsolved {
    /// It would take more than the budget allows.
    #[non_exhaustive]
    TooCostly {
        /// The memory that it would need, at most.
        bytes: f64,
        /// Roughly how long it would take on one core.
        seconds: f64,
    },
    /// There is no exact method, as for Blitz among four or 421 among three.
    NoMethod,
    /// A house rule is set for which the game's solver has no exact method.
    #[non_exhaustive]
    HouseRule {
        /// Its key.
        key: &'static str,
    },
}

impl From<Cost> for Unsolved {
    fn from(cost: Cost) -> Unsolved {
        Unsolved::TooCostly {
            bytes: cost.memory,
            seconds: cost.work / SECOND,
        }
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const SIZES: [(f64, &str); 4] = [(1e6, "MB"), (1e9, "GB"), (1e12, "TB"), (1e15, "PB")];
        const TIMES: [(f64, &str); 5] = [
            (1.0, "seconds"),
            (60.0, "minutes"),
            (3600.0, "hours"),
            (86400.0, "days"),
            (31_557_600.0, "years"),
        ];
        let rough = |amount: f64, units: &[(f64, &str)]| {
            let (size, unit) = units
                .iter()
                .rfind(|(size, _)| amount >= 2.0 * size)
                .unwrap_or(&units[0]);
            format!("{} {unit}", (amount / size).ceil())
        };
        match *self {
            Unsolved::TooCostly { bytes: 1e18.., .. } => {
                f.write_str("an exact answer needs more memory than any computer has")
            }
            Unsolved::TooCostly { bytes, seconds } => write!(
                f,
                "an exact answer needs up to {} of memory and about {} of one core",
                rough(bytes, &SIZES),
                rough(seconds.max(2.0), &TIMES)
            ),
            Unsolved::NoMethod => {
                f.write_str("there is no exact method for this game with so many players")
            }
            Unsolved::HouseRule { key } => {
                write!(f, "there is no exact method for the house rule {key}")
            }
        }
    }
}

impl Error for Unsolved {}

/// The number of ways to share at most `chips` among so many `seats`.
pub(crate) fn sharings(chips: usize, seats: usize) -> f64 {
    (1..=seats).fold(1.0, |ways, seat| ways * (chips + seat) as f64 / seat as f64)
}
