//! The service itself: what it is made of, and the one function that answers a request.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use dicecup_table::{Context, fair::Seed};
use tokio::sync::watch;

use crate::{
    Analysis, AnalysisLimits, Problem, Reply, Request, Runtime, Store, Workers, api, pages,
    route::{self, Route, TableCall, TablePage},
    tables::{TableVisit, Tables},
};

/// What whoever runs the service may choose.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The milliseconds between a bot's moves.
    pub bot_pace_millis: u64,
    /// The milliseconds for which a host can object to a player's bid to take over.
    pub takeover_wait_millis: u64,
    /// The milliseconds after which a table that nobody watches leaves memory.
    pub idle_after_millis: u64,
    /// The most moves in one round.
    pub moves_per_round: usize,
    /// The most changes of seats or settings while one round is in play.
    pub changes_per_round: u32,
    /// The most entries in one table's log.
    pub entries_per_table: u64,
    /// How much analysis may run, and how much of it is kept.
    pub analysis: AnalysisLimits,
}

impl Settings {
    /// The settings of a shell that chooses none.
    pub const DEFAULT: Settings = Settings {
        bot_pace_millis: Context::PACE as u64,
        takeover_wait_millis: 30_000,
        idle_after_millis: 120_000,
        moves_per_round: Context::MAX_MOVES,
        changes_per_round: Context::MAX_ROOM_CHANGES,
        entries_per_table: 5_000_000,
        analysis: AnalysisLimits::DEFAULT,
    };
}

/// What the service has done, for a server's metrics.
#[derive(Clone, Copy, Debug)]
pub struct Statistics {
    /// The tables opened since it started.
    pub tables_opened: u64,
    /// The attempts to read a damaged table since it started.
    pub damaged_reads: u64,
    /// The tables that are in memory.
    pub tables_in_memory: usize,
}

/// Answers every page and API route.
pub struct Service {
    pub(crate) settings: Settings,
    pub(crate) store: Arc<dyn Store>,
    pub(crate) runtime: Arc<dyn Runtime>,
    pub(crate) analysis: Analysis,
    pub(crate) tables: Tables,
    pub(crate) tables_opened: AtomicU64,
    pub(crate) damaged_reads: AtomicU64,
    /// Becomes true when the service is asked to stop. Each table in memory holds a receiver.
    pub(crate) stopping: watch::Sender<bool>,
    new_seed: Box<dyn Fn(u32) -> Seed + Send + Sync>,
}

impl Service {
    /// A service over what a shell lends it.
    pub fn new(
        settings: Settings,
        store: Arc<dyn Store>,
        runtime: Arc<dyn Runtime>,
        workers: Arc<dyn Workers>,
    ) -> Arc<Service> {
        let randomness = runtime.clone();
        Arc::new(Service {
            analysis: Analysis::new(settings.analysis, runtime.clone(), workers),
            settings,
            store,
            runtime,
            tables: Tables::default(),
            tables_opened: AtomicU64::new(0),
            damaged_reads: AtomicU64::new(0),
            stopping: watch::Sender::new(false),
            new_seed: Box::new(move |_round| Seed::new(randomness.random())),
        })
    }

    /// Answers a request. A request that fails is answered too, with a page or a problem object.
    pub async fn answer(self: &Arc<Self>, request: &Request<'_>) -> Reply {
        match self.try_answer(request).await {
            Ok(Reply::Response(response)) if request.opens_page() && response.is_html() => {
                let renewal = request.credentials.renewal(&*self.runtime);
                response.granting(renewal).into()
            }
            Ok(reply) => reply,
            Err(problem) => request.refuse(problem).into(),
        }
    }

    async fn try_answer(self: &Arc<Self>, request: &Request<'_>) -> Result<Reply, Problem> {
        let decoded = route::decode_path(request.path);
        let segments: Vec<&str> = decoded.iter().map(AsRef::as_ref).collect();
        // A server keeps room for this future with each open connection, so all but the calls to
        // a table, which are nearly all the traffic, are boxed.
        match Route::find(request, &segments)? {
            Route::Page(page) => {
                let response = Box::pin(pages::answer(self, request, page)).await?;
                Ok(response.into())
            }
            Route::Api(call) => {
                let response = Box::pin(api::answer(self, request, call)).await?;
                Ok(response.into())
            }
            Route::TablePage(code, page @ TablePage::Table) => {
                let visit = TableVisit::begin_even_if_deleted(self, request, code).await?;
                Box::pin(pages::answer_at_table(visit, code, page)).await
            }
            Route::TablePage(code, page) => {
                let visit = TableVisit::begin(self, request, code).await?;
                Box::pin(pages::answer_at_table(visit, code, page)).await
            }
            Route::Reading(key, page) => {
                let response = Box::pin(pages::answer_reader(self, request, key, page)).await?;
                Ok(response.into())
            }
            Route::Pass { key, table } => {
                let visit = Box::pin(TableVisit::begin_reading(self, request, key)).await?;
                Ok(Box::pin(pages::answer_pass(&visit, table)).await?.into())
            }
            Route::ReadingGameFile(key) => {
                let visit = Box::pin(TableVisit::begin_reading(self, request, key)).await?;
                Ok(Box::pin(api::game_file(&visit)).await?.into())
            }
            // A copy can be made even of a table that does not load.
            Route::TableApi(code, TableCall::MakeCopy) => {
                let response = Box::pin(api::make_copy(self, request, code)).await?;
                Ok(response.into())
            }
            Route::TableApi(code, call @ (TableCall::Delete | TableCall::Restore)) => {
                let visit = TableVisit::begin_even_if_deleted(self, request, code).await?;
                Box::pin(api::answer_at_table(visit, call)).await
            }
            Route::TableApi(code, call) => {
                let visit = TableVisit::begin(self, request, code).await?;
                api::answer_at_table(visit, call).await
            }
        }
    }

    /// Ends every [`Follower`](crate::Follower), and completes once every table has answered the
    /// requests under way and has left memory.
    pub async fn stop(&self) {
        self.stopping.send_replace(true);
        self.stopping.closed().await;
    }

    /// What it has done so far.
    pub fn statistics(&self) -> Statistics {
        Statistics {
            tables_opened: self.tables_opened.load(Relaxed),
            damaged_reads: self.damaged_reads.load(Relaxed),
            tables_in_memory: self.tables.count(),
        }
    }

    /// What a table needs to decide something at this moment.
    pub(crate) fn context(&self) -> Context<'_> {
        Context {
            day_of: self.runtime.calendar(),
            max_moves: self.settings.moves_per_round,
            max_room_changes: self.settings.changes_per_round,
            pace: self.settings.bot_pace_millis,
            takeover: self.settings.takeover_wait_millis,
            ..Context::new(self.runtime.now(), &*self.new_seed)
        }
    }
}
