//! The one task that changes a table: it decides, stores, and only then tells.

use std::{
    sync::{Arc, Mutex, atomic::Ordering::Relaxed},
    time::Duration,
};

use dicecup_rules::{Bot, Move, Position};
use dicecup_table::{Command, Device, Entry, Table, Task};
use tokio::{
    sync::{broadcast, mpsc, oneshot, watch},
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{Live, News, PULSE, Snapshot, log};
use crate::{
    App,
    analysis::{Outlook, Question},
    code::Code,
    lock, now,
    problem::Problem,
    store::{Failure, Row},
};

pub(super) enum Request {
    /// Run a command, or without one catch up with the store.
    Ask { command: Option<(Device, Command)>, reply: oneshot::Sender<Result<Arc<Snapshot>, Problem>> },
    /// The store has this version, or some change.
    Changed(Option<u64>),
    /// A page has come that shows odds.
    Outlook,
    /// Time to check whether the table is idle, and beside other servers whether it has missed a notice.
    Check,
}

const INBOX: usize = 512;
const NEWS: usize = 16;

/// How long a bot or a timer waits after the store has failed, in milliseconds.
const RETRY: u64 = 1000;

struct Keeper {
    app: App,
    live: Arc<Live>,
    snapshot: Arc<Snapshot>,
    /// No task is tried before this time.
    resting_until: u64,
    /// At most one forecast is under way. It is for the question in `asked`.
    forecast: JoinSet<Option<Outlook>>,
    asked: Option<Question>,
    gone: bool,
}

pub(super) fn spawn(app: App, code: Code, table: Table) -> Arc<Live> {
    let ((inbox, requests), snapshot) = (mpsc::channel(INBOX), Snapshot::new(code, table));
    let live = Arc::new(Live {
        code,
        inbox,
        current: Mutex::new(snapshot.clone()),
        news: broadcast::Sender::new(NEWS),
        outlook: watch::Sender::new(None),
        touched: now().into(),
    });
    let keeper = Keeper {
        app,
        live: live.clone(),
        snapshot,
        resting_until: 0,
        forecast: JoinSet::new(),
        asked: None,
        gone: false,
    };
    tokio::spawn(keeper.run(requests));
    live
}

/// A table's clock. It runs apart from the keeper, so that a slow database does not make the sockets seem dead.
async fn pulse(mut stopping: watch::Receiver<bool>, inbox: mpsc::Sender<Request>, news: broadcast::Sender<News>) {
    loop {
        let stopped = timeout(PULSE, crate::stopped(&mut stopping)).await.is_ok();
        let _ = news.send(if stopped { News::ServerStopping } else { News::Pulse });
        // Checks must not pile up in front of moves.
        if inbox.capacity() == INBOX {
            let _ = inbox.try_send(Request::Check);
        }
        if stopped {
            // Requests under way keep the table until they are answered.
            sleep(Duration::from_millis(10)).await;
        }
    }
}

impl Keeper {
    async fn run(mut self, mut requests: mpsc::Receiver<Request>) {
        let mut clock = JoinSet::new();
        clock.spawn(pulse(self.app.stopping.subscribe(), self.live.inbox.clone(), self.live.news.clone()));
        self.prepare_bots();
        while !self.gone {
            let context = self.app.config.context();
            let due = self.snapshot.table.due(&context);
            let wait = due.map_or(0, |(at, _)| at.max(self.resting_until).saturating_sub(context.now));
            tokio::select! {
            Some(request) = requests.recv() => self.handle(request).await,
            () = async { sleep(Duration::from_millis(wait)).await }, if due.is_some() => self.perform().await,
            Some(outlook) = self.forecast.join_next(), if !self.forecast.is_empty() => self.show_outlook(outlook.ok().flatten()),
                        }
            self.start_forecast();
        }
        // In this order, a socket that comes too late for the news finds the inbox closed.
        drop(requests);
        let _ = self.live.news.send(News::Deleted);
    }

    async fn handle(&mut self, request: Request) {
        match request {
            Request::Ask { command, reply } => {
                let outcome = match command {
                    Some((device, command)) => {
                        self.change(|keeper| {
                            Ok(keeper.snapshot.table.run(&device, &command, &keeper.app.config.context())?)
                        })
                        .await
                    }
                    None => self.catch_up().await,
                };
                let _ = reply.send(outcome.map(|()| self.snapshot.clone()));
            }
            // A failure has been logged, and the next check tries again.
            Request::Changed(version) if version.is_none_or(|version| version > self.snapshot.table.version) => {
                _ = self.catch_up().await
            }
            Request::Check => self.check().await,
            Request::Changed(_) | Request::Outlook => {}
        }
    }

    /// Stores what `decide` makes of the table. Where another server got there first, it decides again on the result.
    async fn change(
        &mut self,
        decide: impl Fn(&Keeper) -> Result<Option<(Entry, Table)>, Problem>,
    ) -> Result<(), Problem> {
        loop {
            let Some((entry, table)) = decide(self)? else { return Ok(()) };
            let version = table.version;
            if version > self.app.config.limits.entries_per_table {
                return Err(Problem::TableTooLong);
            }
            match self.app.store.append(Row::new(self.live.code, version, &entry)).await {
                Ok(()) => {
                    self.publish(table);
                    return Ok(());
                }
                Err(Failure::Conflict) => self.catch_up().await?,
                Err(Failure::Unavailable) => return Err(Problem::Storage),
            }
            if self.snapshot.table.version < version {
                return Err(Problem::Storage);
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), Problem> {
        // The entry that the table has already is fetched too, to show that the log is still there.
        let stored = self.app.store.since(self.live.code, self.snapshot.table.version).await?;
        if stored.is_empty() {
            self.close();
            return Err(Problem::NoTable);
        }
        let applied = log::decode(&stored).and_then(|(_, entries)| {
            entries[1..].iter().try_for_each(|entry| {
                let mut table = self.snapshot.table.clone();
                table.apply(entry).map(|()| self.publish(table))
            })
        });
        applied.map_err(|damage| log::report(&self.app, self.live.code, &damage))
    }

    fn publish(&mut self, table: Table) {
        let same_room = Arc::ptr_eq(&table.room, &self.snapshot.table.room);
        self.snapshot = self.snapshot.followed_by(table);
        *lock(&self.live.current) = self.snapshot.clone();
        let _ = self.live.news.send(News::Changed(self.snapshot.clone()));
        if !same_room {
            self.prepare_bots();
        }
    }

    /// Makes the move of a bot or a timer, if it is still due.
    async fn perform(&mut self) {
        let decide = |keeper: &Keeper| {
            let (table, context) = (&keeper.snapshot.table, keeper.app.config.context());
            let due = table.due(&context).filter(|(at, _)| *at <= context.now);
            let perform =
                |(_, task): (u64, Task)| table.perform(task, &context, |bot, position| keeper.choose(bot, position));
            Ok(due.map(perform).transpose()?)
        };
        if self.change(decide).await.is_err() {
            self.resting_until = now() + RETRY;
        }
    }

    /// Until its rules are solved, `best` plays as `casual` does: solving never delays a move.
    fn choose(&self, bot: Bot, position: &Position) -> Option<Move> {
        let play = self.snapshot.table.play.as_ref().filter(|_| bot == Bot::Best);
        let analyst = play.and_then(|play| self.app.analysis.if_solved(play.round.setup()));
        dicecup_odds::choose(bot, position, analyst.as_deref(), u64::from_le_bytes(crate::random()))
    }

    /// Starts the solving as soon as a `best` bot sits down.
    fn prepare_bots(&self) {
        let table = &self.snapshot.table;
        if table.room.lineup().any(|sitter| sitter.bot == Some(Bot::Best))
            && let Some(round) = table.in_play().map(|play| play.round.clone()).or_else(|| table.next_round().ok())
            && round.setup().rules().has_choices()
        {
            self.app.analysis.if_solved(round.setup());
        }
    }

    fn start_forecast(&mut self) {
        let table = &self.snapshot.table;
        let question =
            Question::of(table).filter(|_| self.live.outlook.receiver_count() > 0 && self.forecast.is_empty());
        if let Some((question, play)) = question.filter(|question| self.asked != Some(*question)).zip(table.in_play()) {
            let (app, round) = (self.app.clone(), play.round.clone());
            self.asked = Some(question);
            self.forecast.spawn(async move { app.analysis.outlook(question, round).await.ok() });
        }
    }

    fn show_outlook(&self, outlook: Option<Outlook>) {
        self.live.outlook.send_replace(outlook.map(Arc::new));
    }

    async fn check(&mut self) {
        let idle = now() >= self.live.touched.load(Relaxed) + 1000 * u64::from(self.app.config.limits.idle_after);
        if idle || *self.app.stopping.borrow() {
            let mut tables = lock(&self.app.tables.0);
            // Only the map and this keeper hold the table, and under the lock nobody else can come by it.
            if Arc::strong_count(&self.live) == 2 {
                tables.remove(&self.live.code);
                self.gone = true;
            }
        }
        if self.app.store.is_shared() && !self.gone {
            let _ = self.catch_up().await;
        }
    }

    fn close(&mut self) {
        lock(&self.app.tables.0).remove(&self.live.code);
        self.gone = true;
    }
}
