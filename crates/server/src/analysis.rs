//! Work that takes more than a moment: odds, solving, reviews and whole game files.
//!
//! It runs on a bounded number of threads of its own, so no move ever waits for it. Live odds, solving and game files
//! have a lane each, so that the slow do not hold up the quick.

use std::{
    collections::VecDeque,
    net::IpAddr,
    sync::{
        Arc, Mutex, OnceLock, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use dicecup_odds::{Advice, Analyst, Budget, Fate, Method, Odds, Review};
use dicecup_rules::{Round, Setup};
use dicecup_table::Table;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    config::Limits,
    limits::{Place, Quota},
    lock,
    problem::Problem,
};

const REVIEWS_KEPT: usize = 4;

/// What a table's screens want to know about one position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Question {
    pub round: u32,
    changed: u64,
    pub odds: bool,
    hints: bool,
}

impl Question {
    /// `None` where the host allows nothing, or no round is in play.
    pub fn of(table: &Table) -> Option<Question> {
        let (play, options) = (table.in_play()?, &table.room.options);
        let (odds, hints) = (options.odds && play.round.players().len() > 1, options.hints);
        (!options.children && (odds || hints)).then_some(Question {
            round: play.number,
            changed: play.changed,
            odds,
            hints,
        })
    }
}

/// The answer to a [`Question`].
pub(crate) struct Outlook {
    pub question: Question,
    pub odds: Option<Odds>,
    pub advice: Option<Advice>,
}

impl Outlook {
    /// Each seat's chance, and whether it is exact.
    pub fn chances(&self) -> Option<(&[f64], bool)> {
        self.odds.as_ref().map(|odds| (&odds.chances[..], odds.method == Method::Exact))
    }
}

/// What a seat's chance is the chance of: `win`, or in 421 `lose`.
pub(crate) fn goal(setup: &Setup) -> &'static str {
    Fate::of(setup.game()).name()
}

/// One set of rules from one start, solved once.
struct Solution {
    setup: Setup,
    analyst: OnceLock<Analyst>,
    /// Whether its solving has been queued for a bot.
    ordered: AtomicBool,
}

/// A solution that is ready.
#[derive(Clone)]
pub(crate) struct Solved(Arc<Solution>);

impl std::ops::Deref for Solved {
    type Target = Analyst;

    fn deref(&self) -> &Analyst {
        self.0.analyst.get_or_init(|| Analyst::for_setup(&self.0.setup, Budget::quick()))
    }
}

impl Solved {
    fn is_ready(&self) -> bool {
        self.0.analyst.get().is_some()
    }
}

pub(crate) struct Analysis {
    quick: Arc<Semaphore>,
    slow: Arc<Semaphore>,
    files: Arc<Semaphore>,
    waiting: Quota<()>,
    waiting_by_address: Quota<IpAddr>,
    /// The most recently used last.
    solved: Mutex<VecDeque<Solved>>,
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
    pub async fn wait_turn(&self, address: IpAddr) -> Result<Turn, Problem> {
        let places = self.queue(address)?;
        Ok(Turn { _places: Some(places), ..Turn::on(self.slow.clone()).await? })
    }

    /// The same for reading or writing a game file.
    pub async fn wait_to_read(&self, address: IpAddr) -> Result<Turn, Problem> {
        let places = self.queue(address)?;
        Ok(Turn { _places: Some(places), ..Turn::on(self.files.clone()).await? })
    }

    /// The analyst for a setup. Its first use does the solving.
    pub fn analyst(&self, setup: &Setup) -> Solved {
        let mut solved = lock(&self.solved);
        let place = solved.iter().position(|known| Analyst::serves_both(&known.0.setup, setup));
        let found = place.and_then(|place| solved.remove(place));
        let analyst = found.unwrap_or_else(|| {
            Solved(Arc::new(Solution { setup: setup.clone(), analyst: OnceLock::new(), ordered: false.into() }))
        });
        if solved.len() >= self.most_solved {
            solved.pop_front();
        }
        solved.push_back(analyst.clone());
        analyst
    }

    /// The analyst if it is ready. If not, the solving starts, and nobody waits for it.
    pub fn if_solved(&self, setup: &Setup) -> Option<Solved> {
        let analyst = self.analyst(setup);
        if !analyst.is_ready()
            && let Some(place) = self.waiting.take(())
            && !analyst.0.ordered.swap(true, Relaxed)
        {
            let solving = solve(self.slow.clone(), Arc::downgrade(&analyst.0));
            tokio::spawn(async { (solving.await, place) });
        }
        analyst.is_ready().then_some(analyst)
    }

    /// A table asks one question at a time, and the lanes are first come, first served. Nothing that waits holds a
    /// solution, so the cache bounds the memory.
    pub async fn outlook(&self, question: Question, round: Round) -> Result<Outlook, Problem> {
        let quick = Turn::on(self.quick.clone()).await?;
        let ready = Some(self.analyst(round.setup())).filter(Solved::is_ready);
        let (turn, analyst) = match ready {
            Some(analyst) => (quick, analyst),
            None => {
                drop(quick);
                (Turn::on(self.slow.clone()).await?, self.analyst(round.setup()))
            }
        };
        let answer = move || Outlook {
            question,
            odds: question.odds.then(|| analyst.odds(round.position())),
            advice: question.hints.then(|| analyst.advise(round.position())),
        };
        turn.work(answer).await
    }

    pub async fn review(&self, address: IpAddr, round: &Round) -> Result<Arc<Review>, Problem> {
        let turn = self.wait_turn(address).await?;
        if let Some((_, review)) = lock(&self.reviews).iter().find(|(known, _)| known == round) {
            return Ok(review.clone());
        }
        let (analyst, copy) = (self.analyst(round.setup()), round.clone());
        // The turn is kept until the review is on the shelf, where those waiting behind will find it.
        let (review, _turn) = turn.work_and_keep(move || Arc::new(analyst.review(&copy))).await?;
        let mut reviews = lock(&self.reviews);
        reviews.push_front((round.clone(), review.clone()));
        reviews.truncate(REVIEWS_KEPT);
        Ok(review)
    }
}

/// Solves, unless the cache has let the solution go meanwhile.
async fn solve(lane: Arc<Semaphore>, solution: Weak<Solution>) -> Result<(), Problem> {
    Turn::on(lane).await?.work(move || solution.upgrade().into_iter().for_each(|solution| _ = &*Solved(solution))).await
}
