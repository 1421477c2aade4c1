//! Work that takes more than a moment: odds, solving, reviews and whole game files.
//!
//! It runs on a bounded number of threads of its own, so no move ever waits for it. Live odds, the tables' solving,
//! long solving, reviews with whatever else readers ask for, and game files have a lane each, so that the slow do not
//! hold up the quick.

use std::{
    net::IpAddr,
    sync::{Arc, Weak},
};

use dicecup_host::{
    Answer, Job,
    study::Study,
    sweep::{Sweep, Swept},
};
use dicecup_odds::{Analyst, Review};
use dicecup_rules::{Round, Setup};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use crate::{
    config::Limits,
    limits::{Place, Quota},
    now,
    problem::Problem,
    shelf::Shelf,
    solutions::{Solution, Solutions, User},
};

pub(crate) struct Analysis {
    live_odds: Arc<Semaphore>,
    solving: Arc<Semaphore>,
    deepening: Arc<Semaphore>,
    readers: Arc<Semaphore>,
    files: Arc<Semaphore>,
    waiting: Quota<()>,
    waiting_by_address: Quota<IpAddr>,
    solutions: Solutions,
    /// A whole class opens the same link, and a whole party the same review. Each is made again once its rules are
    /// deepened.
    studies: Shelf<(Setup, bool), Arc<Study>, 16>,
    reviews: Shelf<(Arc<Round>, bool), Arc<Review>, 4>,
    sweeps: Shelf<(Sweep, Vec<Setup>), Arc<Swept>, 4>,
}

/// A request's places in the queue.
type Places = (Place<()>, Place<IpAddr>);

/// The right to use a thread.
pub(crate) struct Turn {
    _thread: OwnedSemaphorePermit,
    _places: Option<Places>,
}

impl Turn {
    async fn on(lane: Arc<Semaphore>) -> Result<Turn, Problem> {
        Ok(Turn {
            _thread: lane.acquire_owned().await.or(Err(Problem::Busy))?,
            _places: None,
        })
    }

    /// The turn lasts until the work is done, even if whoever asked has gone.
    pub async fn work<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let work = move || (work(), self).0;
        tokio::task::spawn_blocking(work).await.map_err(|error| {
            tracing::error!(%error, "an analysis failed");
            Problem::Busy
        })
    }
}

/// Deepens a solution in its turn, unless it is no longer kept by then.
async fn deepen(lane: Arc<Semaphore>, solution: Weak<Solution>) {
    if solution
        .upgrade()
        .is_none_or(|solution| solution.is_deepened())
    {
        return;
    }
    let (Ok(turn), Some(solution)) = (Turn::on(lane).await, solution.upgrade()) else {
        return;
    };
    let (working, finished) = oneshot::channel::<()>();
    // A server that stops would wait for one of the runtime's own threads.
    if std::thread::Builder::new()
        .spawn(move || (solution.deepen(), drop((turn, working))))
        .is_ok()
    {
        let _ = finished.await;
    }
}

impl Analysis {
    pub fn new(limits: &Limits) -> Analysis {
        let (lane, queue) = (
            || Arc::new(Semaphore::new(limits.analysis_threads.get().into())),
            usize::from(limits.analysis_queue),
        );
        Analysis {
            live_odds: lane(),
            solving: lane(),
            deepening: lane(),
            readers: lane(),
            files: lane(),
            waiting: Quota::new(queue),
            waiting_by_address: Quota::new(queue.div_ceil(4)),
            solutions: Solutions::new(limits.solved_rules),
            studies: Shelf::default(),
            reviews: Shelf::default(),
            sweeps: Shelf::default(),
        }
    }

    /// Counts a request among those that wait, or refuses it at once where there are too many.
    pub fn queue(&self, address: IpAddr) -> Result<Places, Problem> {
        self.waiting
            .take(())
            .zip(self.waiting_by_address.take(address))
            .ok_or(Problem::Busy)
    }

    /// Waits for a thread in a request's name.
    async fn wait(&self, lane: &Arc<Semaphore>, address: IpAddr) -> Result<Turn, Problem> {
        let places = self.queue(address)?;
        Ok(Turn {
            _places: Some(places),
            ..Turn::on(lane.clone()).await?
        })
    }

    /// The same for reading or writing a game file.
    pub async fn wait_to_read(&self, address: IpAddr) -> Result<Turn, Problem> {
        self.wait(&self.files, address).await
    }

    /// Does a table's job. The lanes are first come, first served. Nothing that waits holds a solution, so the number
    /// kept bounds the memory.
    pub async fn answer(&self, job: Job) -> Answer {
        if job.is_long() {
            let solution = Arc::downgrade(&self.solutions.get(job.setup(), User::Table, now()));
            deepen(self.deepening.clone(), solution).await;
            return job.give_up();
        }
        let lane = match self.solutions.get(job.setup(), User::Table, now()).ready() {
            Some(analyst) if job.is_instant() => return job.work(&analyst),
            Some(_) if job.is_review() => &self.readers,
            Some(_) => &self.live_odds,
            None => &self.solving,
        };
        let given_up = job.give_up();
        let Ok(turn) = Turn::on(lane.clone()).await else {
            return given_up;
        };
        let solution = self.solutions.get(job.setup(), User::Table, now());
        self.work_with(turn, solution, move |analyst| job.work(analyst))
            .await
            .unwrap_or(given_up)
    }

    /// Does `work` with what is solved so far, and has the rest solved in the background.
    async fn work_with<T: Send + 'static>(
        &self,
        turn: Turn,
        solution: Arc<Solution>,
        work: impl FnOnce(&Analyst) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let (lane, runtime) = (self.deepening.clone(), tokio::runtime::Handle::current());
        turn.work(move || {
            let analyst = solution.solve();
            if solution.wants_deepening() {
                runtime.spawn(deepen(lane, Arc::downgrade(&solution)));
            }
            work(&analyst)
        })
        .await
    }

    /// Does `work` for a reader, with the rules of `setup` solved.
    pub async fn with_analyst<T: Send + 'static>(
        &self,
        address: IpAddr,
        setup: &Setup,
        work: impl FnOnce(&Analyst) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.wait(&self.readers, address).await?;
        let solution = self.solutions.get(setup, User::Reader, now());
        self.work_with(turn, solution, work).await
    }

    pub async fn study(&self, address: IpAddr, setup: Setup) -> Result<Arc<Study>, Problem> {
        let (own, deepened) = (setup.clone(), self.solutions.is_deepened(&setup));
        let study = self.with_analyst(address, &setup, move |analyst| {
            let mut study = Study::new(own, analyst);
            study.provisional &= !deepened;
            study.into()
        });
        self.studies
            .get(&(setup.clone(), deepened), Box::pin(study))
            .await
    }

    pub async fn sweep(
        &self,
        address: IpAddr,
        wanted: (Sweep, Vec<Setup>),
    ) -> Result<Arc<Swept>, Problem> {
        let (sweep, setups) = wanted.clone();
        let swept = async {
            self.wait(&self.readers, address)
                .await?
                .work(|| Swept::new(sweep, setups).into())
                .await
        };
        self.sweeps.get(&wanted, Box::pin(swept)).await
    }

    pub async fn review(
        &self,
        address: IpAddr,
        round: &Arc<Round>,
    ) -> Result<Arc<Review>, Problem> {
        let own = round.clone();
        let review = self.with_analyst(address, round.setup(), move |analyst| {
            analyst.review(&own).into()
        });
        self.reviews
            .get(
                &(round.clone(), self.solutions.is_deepened(round.setup())),
                Box::pin(review),
            )
            .await
    }
}
