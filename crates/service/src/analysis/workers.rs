//! The place where a shell runs analysis, and keeps what was solved.

use async_trait::async_trait;
use dicecup_host::{Answer, Job};
use dicecup_odds::SolutionKey;

use crate::BoxFuture;

/// A piece of work that keeps a core busy. It sends its own result to whoever waits for it.
pub type Work = Box<dyn FnOnce() + Send>;

/// A kind of work. Each kind has threads of its own, so that the slow do not hold up the quick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// The odds and hints of a table whose rules are solved.
    LiveOdds,
    /// The first solving of a table's rules.
    Solving,
    /// Solving that takes up to half a minute, and that nobody waits for.
    Deepening,
    /// Reviews, the odds page and the trainer.
    Readers,
    /// Reading and writing whole logs and game files.
    Files,
}

impl Lane {
    pub(super) const COUNT: usize = Lane::Files as usize + 1;
}

/// Runs what would hold up moves if it ran where they are answered.
pub trait Workers: Send + Sync {
    /// Whether [`run`](Workers::run) hands work to another thread. If it does the work on the
    /// spot, then nothing is solved in the background, since that would stop everything else.
    fn has_threads(&self) -> bool;

    /// Starts `work`. The service has waited for room in its `lane` already.
    fn run(&self, lane: Lane, work: Work);

    /// Sends a table's job to a worker that shares no memory with this one, and that has an
    /// [`Analysis`](crate::Analysis) of its own. `None` where there is no such worker.
    fn send_away(&self, _job: &Job) -> Option<BoxFuture<'static, Answer>> {
        None
    }

    /// Where solved rules are kept between runs. `None` where they are solved afresh.
    fn solution_store(&self) -> Option<&dyn SolutionStore> {
        None
    }
}

/// Keeps solved rules as bytes. It is only a cache, and may forget anything.
#[async_trait]
pub trait SolutionStore: Send + Sync {
    /// The bytes that were last saved under `key`.
    async fn load(&self, key: &SolutionKey) -> Option<Vec<u8>>;

    /// Keeps `bytes` under `key`, if there is room.
    async fn save(&self, key: &SolutionKey, bytes: Vec<u8>);
}
