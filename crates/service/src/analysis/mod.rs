//! Work that takes more than a moment: odds, solving, reviews and whole game files.
//!
//! It runs on the shell's [`Workers`], so that no move ever waits for it.

mod forecast;
mod lanes;
mod solutions;
mod workers;

use std::sync::{Arc, Weak};

use dicecup_host::{
    Answer, Job,
    study::Study,
    sweep::{Sweep, SweepOdds},
};
use dicecup_odds::{Analyst, Review};
use dicecup_rules::{Round, Setup};
pub(crate) use forecast::LatestForecast;
use lanes::Lanes;
pub(crate) use lanes::Reservation;
pub use solutions::Solutions;
use solutions::{Made, QUICK_SECONDS, Solution, User};
pub use workers::{Lane, SolutionStore, Work, Workers};

use crate::{Limits, Problem, Runtime, cache::SharedCache};

/// The seconds of a computer's core that a reader waits for one or two players' rules, where
/// nothing can be solved in the background. That takes in Farkle, and is bearable on a phone.
const PATIENT_SECONDS: f64 = 5.0;

/// How much analysis may run, and how much of it is kept.
#[derive(Clone, Copy, Debug)]
pub struct AnalysisLimits {
    /// The most pieces of work that run at once in each [`Lane`].
    pub threads_per_lane: usize,
    /// The most sets of solved rules in memory.
    pub solved_rules: usize,
}

impl AnalysisLimits {
    /// The limits of a shell that chooses none.
    pub const DEFAULT: AnalysisLimits = AnalysisLimits {
        threads_per_lane: 1,
        solved_rules: 16,
    };
}

/// What a result was worked out from. It is worked out again once its rules have been deepened.
#[derive(PartialEq)]
struct Basis<T> {
    subject: T,
    deepened: bool,
}

/// Does the tables' jobs and the readers' analysis, with the rules solved once for all of them.
pub struct Analysis {
    runtime: Arc<dyn Runtime>,
    lanes: Arc<Lanes>,
    solutions: Solutions,
    // A whole class opens the same link to the odds, and a whole party the same review.
    studies: SharedCache<Basis<Setup>, Arc<Study>>,
    reviews: SharedCache<Basis<Arc<Round>>, Arc<Review>>,
    sweeps: SharedCache<(Sweep, Vec<Setup>), Arc<SweepOdds>>,
}

impl Analysis {
    /// One with nothing solved yet.
    pub fn new(
        limits: AnalysisLimits,
        runtime: Arc<dyn Runtime>,
        workers: Arc<dyn Workers>,
    ) -> Analysis {
        Analysis {
            runtime,
            lanes: Arc::new(Lanes::new(workers, limits.threads_per_lane)),
            solutions: Solutions::new(limits.solved_rules),
            studies: SharedCache::new(16),
            reviews: SharedCache::new(4),
            sweeps: SharedCache::new(4),
        }
    }

    /// Does a table's job. If it cannot be done, the answer lets the table play on without it.
    pub async fn answer(&self, job: Job) -> Answer {
        if let Some(answer) = self.lanes.workers().send_away(&job) {
            return answer.await;
        }
        let user = if job.is_preparation() {
            User::Lobby
        } else {
            User::Table
        };
        // Nothing holds a solution while it waits for a lane, so the number of solutions that are
        // kept bounds the memory.
        if job.is_long() {
            let solution = Arc::downgrade(&self.solution(job.setup(), user));
            deepen(&self.lanes, solution, user).await;
            // A long job has nothing to report but that it is over.
            return job.give_up();
        }
        let ready = self.solution(job.setup(), user).ready();
        let lane = match ready {
            Some(analyst) if job.is_instant() => return job.work(&analyst),
            Some(_) if job.is_review() => Lane::Readers,
            Some(_) => Lane::LiveOdds,
            None => Lane::Solving,
        };
        drop(ready);

        let worker = self.lanes.reserve(lane, user).await;
        let fallback = job.give_up();
        let Ok(analyst) = self.analyst(&worker, job.setup(), user).await else {
            return fallback;
        };
        let answer = worker.run(move || job.work(&analyst)).await;
        answer.unwrap_or(fallback)
    }

    /// Waits for a worker that reads or writes whole logs and game files.
    pub(crate) async fn reserve_for_files(
        &self,
        limits: &dyn Limits,
    ) -> Result<Reservation, Problem> {
        self.lanes.reserve_within(Lane::Files, limits).await
    }

    /// Runs a short piece of `work`, such as reading one page of a log, away from the moves. It
    /// waits for no lane, so that loading a table never waits behind somebody's download.
    pub(crate) async fn run_briefly<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        lanes::run_on(self.lanes.workers(), Lane::Files, work).await
    }

    /// Runs a reader's `work` with the analyst for `setup`.
    pub(crate) async fn with_analyst<T: Send + 'static>(
        &self,
        limits: &dyn Limits,
        setup: &Setup,
        work: impl FnOnce(&Analyst) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        setup.rules().check_analysable()?;
        let worker = self.lanes.reserve_within(Lane::Readers, limits).await?;
        let analyst = self.analyst(&worker, setup, User::Reader).await?;
        worker.run(move || work(&analyst)).await
    }

    /// The odds and lengths of a whole game.
    pub(crate) async fn study(
        &self,
        limits: &dyn Limits,
        setup: &Setup,
    ) -> Result<Arc<Study>, Problem> {
        let deepened = self.solutions.is_deepened(setup);
        let basis = Basis {
            subject: setup.clone(),
            deepened,
        };
        let studied = setup.clone();
        let work = self.with_analyst(limits, setup, move |analyst| {
            let mut study = Study::new(studied, analyst);
            // An estimate that deepening has not made exact will get no better.
            if deepened {
                study.provisional = false;
            }
            Arc::new(study)
        });
        self.studies.get(basis, Box::pin(work)).await
    }

    /// The odds of each of `setups`, which differ in the one setting that `sweep` varies.
    pub(crate) async fn sweep(
        &self,
        limits: &dyn Limits,
        sweep: Sweep,
        setups: Vec<Setup>,
    ) -> Result<Arc<SweepOdds>, Problem> {
        for setup in &setups {
            setup.rules().check_analysable()?;
        }
        let key = (sweep.clone(), setups.clone());
        let work = async {
            let worker = self.lanes.reserve_within(Lane::Readers, limits).await?;
            worker.run(|| Arc::new(SweepOdds::new(sweep, setups))).await
        };
        self.sweeps.get(key, Box::pin(work)).await
    }

    /// The review of a finished round.
    pub(crate) async fn review(
        &self,
        limits: &dyn Limits,
        round: &Arc<Round>,
    ) -> Result<Arc<Review>, Problem> {
        let deepened = self.solutions.is_deepened(round.setup());
        let basis = Basis {
            subject: round.clone(),
            deepened,
        };
        let reviewed = round.clone();
        let work = self.with_analyst(limits, round.setup(), move |analyst| {
            let mut review = analyst.review(&reviewed);
            // An estimate that deepening has not made exact will get no better.
            review.provisional &= !deepened;
            Arc::new(review)
        });
        self.reviews.get(basis, Box::pin(work)).await
    }

    fn solution(&self, setup: &Setup, user: User) -> Arc<Solution> {
        self.solutions.get(setup, user, self.runtime.now())
    }

    /// The analyst for `setup`, which is restored or solved on `worker` if it is not ready.
    async fn analyst(
        &self,
        worker: &Reservation,
        setup: &Setup,
        user: User,
    ) -> Result<Arc<Analyst>, Problem> {
        let workers = self.lanes.workers();
        let solution = self.solution(setup, user);
        if solution.ready().is_none() {
            let is_patient =
                !workers.has_threads() && user == User::Reader && setup.players().len() <= 2;
            let seconds = if is_patient {
                PATIENT_SECONDS
            } else {
                QUICK_SECONDS
            };
            let step =
                move |solution: &Solution, saved: Option<&[u8]>| solution.prepare(seconds, saved);
            solve_step(workers, worker, &solution, step).await?;
        }

        if workers.has_threads() && solution.claim_deepening() {
            let lanes = self.lanes.clone();
            let solution = Arc::downgrade(&solution);
            self.runtime.spawn(Box::pin(
                async move { deepen(&lanes, solution, user).await },
            ));
        }
        Ok(solution.analyst())
    }
}

/// Deepens a solution when its lane has room, unless it has been evicted by then.
async fn deepen(lanes: &Lanes, solution: Weak<Solution>, user: User) {
    let is_needed = solution
        .upgrade()
        .is_some_and(|solution| !solution.is_deepened());
    if !is_needed {
        return;
    }
    let worker = lanes.reserve(Lane::Deepening, user).await;
    let Some(solution) = solution.upgrade() else {
        return;
    };
    // A failure has been logged, and the first step's estimates go on being used.
    solve_step(lanes.workers(), &worker, &solution, Solution::deepen)
        .await
        .ok();
}

/// Runs one `step` of solving on `worker`. The step is offered what the shell has saved of these
/// rules, and what it solves is saved in turn.
async fn solve_step(
    workers: &dyn Workers,
    worker: &Reservation,
    solution: &Arc<Solution>,
    step: impl FnOnce(&Solution, Option<&[u8]>) -> Option<Made> + Send + 'static,
) -> Result<(), Problem> {
    let store = workers.solution_store();
    let saved = match store {
        Some(store) => store.load(solution.key()).await,
        None => None,
    };
    let unsolved = solution.clone();
    let made = worker
        .run(move || step(&unsolved, saved.as_deref()))
        .await?;

    if let Some(store) = store
        && let Some(Made::Solved(analyst)) = made
        && let Some(bytes) = analyst.save()
    {
        store.save(solution.key(), bytes).await;
    }
    Ok(())
}
