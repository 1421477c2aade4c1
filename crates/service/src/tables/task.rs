//! The one task that changes a table.
//!
//! Requests, bots, timers and finished analysis all reach the table's [`Host`] through this task,
//! one at a time. Each change takes three steps, in [`TableTask::change`]: the host decides it, the
//! store keeps it, and only then is it published. So nobody is ever shown what could be lost.
//!
//! It is a task of its own, and not a lock that requests take, because a request is dropped when
//! its sender hangs up. A change that is stored must be published all the same.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use dicecup_host::{Answer, Host};
use dicecup_table::{Change, Code, Context, Entry, Refusal, Table, records::Facts};
use tokio::sync::{broadcast, mpsc, watch};

use super::live::{LiveTable, Message, News, PULSE_MILLIS, ReplySender};
use crate::{BoxFuture, PAGE_ROWS, Problem, Row, Runtime, Service, StoreError, lock};

/// The milliseconds between the checks of a table that is waiting to stop.
const STOPPING_MILLIS: u64 = 10;

struct TableTask {
    service: Arc<Service>,
    live: Arc<LiveTable>,
    host: Host,
    /// Where the jobs that it starts send their answers.
    answers: mpsc::UnboundedSender<Answer>,
    /// How the store failed while the latest message was handled, if it did.
    store_failure: Option<StoreError>,
    /// The version whose result a contest was last offered, where the table was opened for one.
    reported: Option<u64>,
    /// Whether that failed for a reason that may pass.
    has_report_failed: bool,
    closed: bool,
}

/// Brings a table into memory, and starts its task.
pub(super) fn spawn(service: &Arc<Service>, code: Code, table: Table) -> Arc<LiveTable> {
    let context = service.context();
    let host = Host::new(table, &context);
    let (live, messages) = LiveTable::new(code, host.view().clone(), context.now);
    let live = Arc::new(live);
    // The host has only a few jobs under way at once, which bounds this channel.
    let (answer_sender, answers) = mpsc::unbounded_channel();
    let task = TableTask {
        service: service.clone(),
        live: live.clone(),
        host,
        answers: answer_sender,
        store_failure: None,
        reported: None,
        has_report_failed: false,
        closed: false,
    };
    service.runtime.spawn(Box::pin(task.run(messages, answers)));
    service.runtime.spawn(Box::pin(pulse(
        service.runtime.clone(),
        service.stopping.subscribe(),
        live.inbox.clone(),
        live.news.clone(),
    )));
    live
}

/// Sends a table's pulses until its task has ended. It runs apart from that task, so that a slow
/// store does not make the sockets seem dead.
async fn pulse(
    runtime: Arc<dyn Runtime>,
    mut stopping: watch::Receiver<bool>,
    inbox: mpsc::Sender<Message>,
    news: broadcast::Sender<News>,
) {
    loop {
        let next = tokio::select! {
            biased;
            () = inbox.closed() => return,
            _ = stopping.wait_for(|&stopping| stopping) => News::Stopping,
            () = runtime.sleep(PULSE_MILLIS) => News::Pulse,
        };
        let is_stopping = matches!(next, News::Stopping);
        // Sending fails only where nobody follows the table.
        news.send(next).ok();
        // Checks must not pile up in front of moves. One that is left out is made up for later.
        if inbox.capacity() == inbox.max_capacity() {
            inbox.try_send(Message::Check).ok();
        }
        if is_stopping {
            // The requests that are under way keep the table until they are answered.
            runtime.sleep(STOPPING_MILLIS).await;
        }
    }
}

impl TableTask {
    async fn run(
        mut self,
        mut messages: mpsc::Receiver<Message>,
        mut answers: mpsc::UnboundedReceiver<Answer>,
    ) {
        while !self.closed {
            self.report_to_contest().await;
            self.start_jobs();
            let alarm = self.alarm();
            // The order is fixed, so that the runtime is the only source of chance. Answers are
            // few, and a move that has arrived beats a timer that has just run out.
            tokio::select! {
                biased;
                Some(answer) = answers.recv() => {
                    self.host.finish_job(answer);
                    self.live.publish(self.host.view());
                }
                Some(message) = messages.recv() => self.handle(message).await,
                () = alarm => self.wake().await,
            }
            if let Some(error) = self.store_failure.take() {
                refuse_waiting(&mut messages, error);
            }
        }
        // In this order, a screen that comes too late for the news finds the inbox closed.
        drop(messages);
        self.live.announce(News::Deleted);
    }

    /// Tells the contest for which the table was opened of any result that it may not have.
    async fn report_to_contest(&mut self) {
        let table = self.host.table();
        let Some(link) = &table.room.contest_link else {
            return;
        };
        if self.reported.replace(table.version) == Some(table.version) {
            return;
        }
        let Some(report) = table.report() else {
            return;
        };
        let outcome = Box::pin(self.service.deliver(link.contest, report)).await;
        self.has_report_failed = matches!(outcome, Err(Problem::Busy | Problem::Storage(_)));
        if let Err(problem) = outcome {
            let code = self.live.code;
            tracing::warn!(%code, problem = problem.code(), "a contest has not taken a result");
        }
    }

    /// Starts whatever analysis the host wants.
    fn start_jobs(&mut self) {
        while let Some(job) = self.host.poll_job(self.live.is_watched()) {
            let service = self.service.clone();
            let answers = self.answers.clone();
            let latest = self.live.forecast.clone();
            let work = async move {
                if job.is_forecast() {
                    let mut latest = latest.lock().await;
                    service.analysis.forecast(&mut latest, job).await
                } else {
                    service.analysis.answer(job).await
                }
            };
            self.service.runtime.spawn(Box::pin(async move {
                // A job that is still waiting when its table closes is dropped.
                tokio::select! {
                    biased;
                    () = answers.closed() => {}
                    answer = work => drop(answers.send(answer)),
                }
            }));
        }
    }

    /// Completes when a bot or a timer is due to act, which may be never.
    fn alarm(&self) -> BoxFuture<'static, ()> {
        let context = self.service.context();
        match self.host.next_wake(&context) {
            Some(due) => self.service.runtime.sleep(due.saturating_sub(context.now)),
            None => Box::pin(std::future::pending()),
        }
    }

    async fn handle(&mut self, message: Message) {
        match message {
            Message::Run {
                device,
                command,
                seen,
                reply,
            } => {
                let outcome = self
                    .change(|host, context| host.command(&device, &command, seen, context))
                    .await;
                self.reply(reply, outcome);
            }
            Message::Pick {
                device,
                backed,
                reply,
            } => {
                let outcome = self.host.pick(&device, backed);
                self.live.publish(self.host.view());
                self.reply(reply, outcome.map_err(Problem::from));
            }
            Message::CatchUp { reply } => {
                let outcome = self.catch_up().await;
                self.reply(reply, outcome);
            }
            Message::StoreChanged(version) => {
                if version.is_none_or(|version| version > self.version()) {
                    self.try_to_catch_up().await;
                }
            }
            // The loop has been woken too, and goes on to start the jobs.
            Message::Watched => self.show_who_is_gone(),
            Message::Check => {
                lock(&self.live.presence).check(&self.host.table().room);
                self.show_who_is_gone();
                if self.has_report_failed {
                    self.reported = None;
                }
                self.check().await;
            }
        }
    }

    fn show_who_is_gone(&mut self) {
        self.host.show_gone(lock(&self.live.presence).gone());
        self.live.publish(self.host.view());
    }

    fn reply(&self, reply: ReplySender, outcome: Result<(), Problem>) {
        // Sending fails only if whoever asked has hung up.
        reply.send(outcome.map(|()| self.live.snapshot())).ok();
    }

    fn version(&self) -> u64 {
        self.host.table().version
    }

    /// Stores and publishes the change that `decide` makes, if it makes one.
    async fn change(
        &mut self,
        decide: impl Fn(&Host, &Context) -> Result<Option<Change>, Refusal>,
    ) -> Result<(), Problem> {
        loop {
            let Some(mut change) = decide(&self.host, &self.service.context())? else {
                return Ok(());
            };
            let version = change.table.version;
            // A table that is full can still be deleted, and be brought back.
            let is_about_deletion = change.table.is_deleted() || self.host.table().is_deleted();
            if version > self.service.settings.entries_per_table && !is_about_deletion {
                return Err(Problem::TableTooLong);
            }

            match self.service.store_change(self.live.code, &mut change).await {
                Ok(()) => {
                    self.host.commit(change);
                    self.live.publish(self.host.view());
                    return Ok(());
                }
                // Another server or tab has taken this version. Read what it stored, and decide
                // again on the result.
                Err(StoreError::Conflict) => self.catch_up().await?,
                Err(error) => return Err(self.store_failed(error)),
            }
            // If the rival's entry cannot be seen, deciding again would only clash again.
            if self.version() < version {
                return Err(StoreError::Conflict.into());
            }
        }
    }

    fn store_failed(&mut self, error: StoreError) -> Problem {
        self.store_failure = Some(error);
        self.live.may_be_behind.store(true, Relaxed);
        error.into()
    }

    /// Reads and publishes what other writers have stored.
    async fn catch_up(&mut self) -> Result<(), Problem> {
        let code = self.live.code;
        loop {
            // The table's own last entry is fetched too, to show that the log is still there.
            let version = self.version();
            let rows = match self.service.store.rows(code, version..u64::MAX).await {
                Ok(rows) => rows,
                Err(error) => return Err(self.store_failed(error)),
            };
            if rows.is_empty() {
                lock(&self.service.tables.live).remove(&code);
                self.closed = true;
                return Err(Problem::NoTable);
            }

            for row in &rows[1..] {
                self.apply(row).await?;
                self.live.publish(self.host.view());
            }
            if rows.len() < PAGE_ROWS {
                self.live.may_be_behind.store(false, Relaxed);
                return Ok(());
            }
        }
    }

    /// Applies a `row` that another writer has stored, with any facts that it has.
    async fn apply(&mut self, row: &Row) -> Result<(), Problem> {
        let service = self.service.clone();
        let code = self.live.code;
        let damaged = |damage| service.report_damage(code, &damage);
        let entry = Entry::read(row.parts(), self.version() + 1).map_err(damaged)?;
        let mut facts = None;
        if entry.has_facts() {
            let stored = service.facts_rows(code, row.version..row.version + 1).await;
            let stored = stored.map_err(|error| self.store_failed(error))?;
            let json = stored.first().map_or(&[][..], |facts| &facts.json);
            match Facts::read(row.version, json) {
                Ok(read) => facts = Some(read),
                Err(damage) => return Err(service.damaged_unless_gone(code, &damage).await),
            }
        }
        self.host.apply(&entry, facts.as_ref()).map_err(damaged)
    }

    /// Catches up where no request waits for the outcome, so a failure goes to the screens.
    async fn try_to_catch_up(&mut self) {
        if let Err(problem) = self.catch_up().await {
            self.announce_stall(problem);
        }
    }

    fn announce_stall(&self, problem: Problem) {
        // A table that has closed has news of its own to tell.
        if !self.closed {
            self.live.announce(News::Stalled(Box::new(problem)));
        }
    }

    /// Lets the bot or the timer that is due act.
    async fn wake(&mut self) {
        if let Err(problem) = self.change(Host::wake).await {
            self.host.pause_after_failure(self.service.runtime.now());
            self.announce_stall(problem);
        }
    }

    /// Leaves memory if nobody needs the table, and else makes up for any notice that was missed.
    async fn check(&mut self) {
        let idle_at = self.live.last_used() + self.service.settings.idle_after_millis;
        let may_leave = self.service.runtime.now() >= idle_at || *self.service.stopping.borrow();
        if may_leave {
            let mut tables = lock(&self.service.tables.live);
            // The map and this task hold the table. Any more holders are requests or screens, and
            // while the map is locked no new one can get it.
            if Arc::strong_count(&self.live) == 2 {
                tables.remove(&self.live.code);
                self.closed = true;
                return;
            }
        }
        if self.live.may_be_behind.load(Relaxed) || self.service.store.is_shared() {
            self.try_to_catch_up().await;
        }
    }
}

/// Refuses the requests that have waited behind a failure of the store, so that each does not go
/// on to wait for a failure of its own. The other messages are dropped: the next check catches up.
fn refuse_waiting(messages: &mut mpsc::Receiver<Message>, error: StoreError) {
    for _ in 0..messages.len() {
        if let Ok(
            Message::Run { reply, .. } | Message::Pick { reply, .. } | Message::CatchUp { reply },
        ) = messages.try_recv()
        {
            reply.send(Err(error.into())).ok();
        }
    }
}
