//! Work that takes more than a moment: odds, solving, reviews and whole game files.
//!
//! It runs on a bounded number of threads of its own, so no move ever waits for it. Live odds, solving and game files
//! have a lane each, so that the slow do not hold up the quick.

use std::{
    collections::VecDeque,
    net::IpAddr,
    sync::{Arc, Mutex, OnceLock},
};

use dicecup_host::{Answer, Job, study::Study};
use dicecup_odds::{Analyst, Budget, Review};
use dicecup_rules::{Round, Setup};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    config::Limits,
    limits::{Place, Quota},
    lock,
    problem::Problem,
};

const REVIEWS_KEPT: usize = 4;

/// One set of rules from one start, solved once.
struct Solution {
    setup: Setup,
    analyst: OnceLock<Analyst>,
}

impl Solution {
    /// The first call does the solving, and so takes up to a second.
    fn solve(&self) -> &Analyst {
        self.analyst.get_or_init(|| Analyst::for_setup(&self.setup, Budget::quick()))
    }
}

pub(crate) struct Analysis {
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
    files: Arc<Semaphore>,
    waiting: Quota<()>,
    waiting_by_address: Quota<IpAddr>,
    /// The most recently used last.
    solved: Mutex<VecDeque<Arc<Solution>>>,
    most_solved: usize,
    /// The latest reviews, since a whole party opens the same one.
    reviews: Mutex<VecDeque<(Round, Arc<Review>)>>,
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
        Ok(Turn { _thread: lane.acquire_owned().await.or(Err(Problem::Busy))?, _places: None })
    }

    /// The turn lasts until the work is done, even if whoever asked has gone.
    pub async fn work<T: Send + 'static>(self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
        Ok(self.work_and_keep(work).await?.0)
    }

    async fn work_and_keep<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<(T, Turn), Problem> {
        tokio::task::spawn_blocking(move || (work(), self)).await.map_err(|error| {
            tracing::error!(%error, "an analysis failed");
            Problem::Busy
        })
    }
}

impl Analysis {
    pub fn new(limits: &Limits) -> Analysis {
        let (lane, queue) =
            (|| Arc::new(Semaphore::new(limits.analysis_threads.get().into())), usize::from(limits.analysis_queue));
        Analysis {
            quick: lane(),
            slow: lane(),
            files: lane(),
            waiting: Quota::new(queue),
            waiting_by_address: Quota::new(queue.div_ceil(4)),
            solved: Mutex::default(),
            most_solved: limits.solved_rules.max(1),
            reviews: Mutex::default(),
        }
    }

    /// Counts a request among those that wait, or refuses it at once where there are too many.
    pub fn queue(&self, address: IpAddr) -> Result<Places, Problem> {
        self.waiting.take(()).zip(self.waiting_by_address.take(address)).ok_or(Problem::Busy)
    }

    /// Waits for a thread in a request's name.
    async fn wait_turn(&self, address: IpAddr) -> Result<Turn, Problem> {
        let places = self.queue(address)?;
        Ok(Turn { _places: Some(places), ..Turn::on(self.slow.clone()).await? })
    }

    /// The same for reading or writing a game file.
    pub async fn wait_to_read(&self, address: IpAddr) -> Result<Turn, Problem> {
        let places = self.queue(address)?;
        Ok(Turn { _places: Some(places), ..Turn::on(self.files.clone()).await? })
    }

    /// The place in the cache for a setup, solved or not.
    fn solution(&self, setup: &Setup) -> Arc<Solution> {
        let mut solved = lock(&self.solved);
        let place = solved.iter().position(|known| Analyst::serves_both(&known.setup, setup));
        let found = place.and_then(|place| solved.remove(place));
        let solution = found.unwrap_or_else(|| Arc::new(Solution { setup: setup.clone(), analyst: OnceLock::new() }));
        if solved.len() >= self.most_solved {
            solved.pop_front();
        }
        solved.push_back(solution.clone());
        solution
    }

    /// Does a table's job. The lanes are first come, first served. Nothing that waits holds a solution, so the cache
    /// bounds the memory.
    pub async fn answer(&self, job: Job) -> Answer {
        let lane = match self.solution(job.setup()).analyst.get() {
            Some(analyst) if job.is_instant() => return job.work(analyst),
            Some(_) => &self.quick,
            None => &self.slow,
        };
        let given_up = job.give_up();
        let Ok(turn) = Turn::on(lane.clone()).await else { return given_up };
        let solution = self.solution(job.setup());
        turn.work(move || job.work(solution.solve())).await.unwrap_or(given_up)
    }

    pub async fn study(&self, address: IpAddr, setup: Setup) -> Result<Study, Problem> {
        let turn = self.wait_turn(address).await?;
        let solution = self.solution(&setup);
        turn.work(move || Study::new(setup, solution.solve())).await
    }

    pub async fn review(&self, address: IpAddr, round: &Round) -> Result<Arc<Review>, Problem> {
        let turn = self.wait_turn(address).await?;
        if let Some((_, review)) = lock(&self.reviews).iter().find(|(known, _)| known == round) {
            return Ok(review.clone());
        }
        let (solution, copy) = (self.solution(round.setup()), round.clone());
        // The turn is kept until the review is on the shelf, where those waiting behind will find it.
        let (review, _turn) = turn.work_and_keep(move || Arc::new(solution.solve().review(&copy))).await?;
        let mut reviews = lock(&self.reviews);
        reviews.push_front((round.clone(), review.clone()));
        reviews.truncate(REVIEWS_KEPT);
        Ok(review)
    }
}
