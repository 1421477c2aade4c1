//! The one task that changes a table, as the shell round its host: it stores, and only then tells.

use std::{
    sync::{Arc, Mutex, atomic::Ordering::Relaxed},
    time::Duration,
};

use dicecup_host::{Answer, Host};
use dicecup_table::{Change, Code, Context, Entry, Refusal, Table};
use tokio::{
    sync::{broadcast, mpsc, watch},
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    live::{Live, News, PULSE, Request, Snapshot},
    log,
};
use crate::{
    App, lock, now,
    problem::Problem,
    store::{Failure, PAGE, Row},
};

const INBOX: usize = 512;
const NEWS: usize = 16;

struct Keeper {
    app: App,
    live: Arc<Live>,
    host: Host,
    snapshot: Arc<Snapshot>,
    jobs: JoinSet<Answer>,
    store_failed: bool,
    gone: bool,
}

pub(super) fn spawn(app: App, code: Code, table: Table) -> Arc<Live> {
    let ((inbox, requests), host) = (
        mpsc::channel(INBOX),
        Host::new(table, &app.config.context()),
    );
    let snapshot = Snapshot::new(code, host.view(), None);
    let live = Arc::new(Live {
        code,
        inbox,
        current: Mutex::new(snapshot.clone()),
        news: broadcast::Sender::new(NEWS),
        canvas: Mutex::default(),
        watchers: 0.into(),
        touched: now().into(),
        reacted: Mutex::default(),
    });
    let keeper = Keeper {
        app,
        live: live.clone(),
        host,
        snapshot,
        jobs: JoinSet::new(),
        store_failed: false,
        gone: false,
    };
    tokio::spawn(keeper.run(requests));
    live
}

/// A table's clock. It runs apart from the keeper, so that a slow database does not make the sockets seem dead.
async fn pulse(
    mut stopping: watch::Receiver<bool>,
    inbox: mpsc::Sender<Request>,
    news: broadcast::Sender<News>,
) {
    loop {
        let stopped = timeout(PULSE, crate::stopped(&mut stopping)).await.is_ok();
        let _ = news.send(if stopped {
            News::ServerStopping
        } else {
            News::Pulse
        });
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
        clock.spawn(pulse(
            self.app.stopping.subscribe(),
            self.live.inbox.clone(),
            self.live.news.clone(),
        ));
        while !self.gone {
            while let Some(job) = self.host.poll_job(self.live.watchers.load(Relaxed) > 0) {
                let app = self.app.clone();
                self.jobs
                    .spawn(async move { app.analysis.answer(job).await });
            }
            let context = self.app.config.context();
            let wait = self
                .host
                .next_wake(&context)
                .map(|at| Duration::from_millis(at.saturating_sub(context.now)));
            tokio::select! {
                Some(request) = requests.recv() => self.handle(request).await,
                () = async { sleep(wait.unwrap_or_default()).await }, if wait.is_some() => self.wake().await,
                Some(Ok(answer)) = self.jobs.join_next(), if !self.jobs.is_empty() => self.finish(answer),
            }
            // Those who waited behind a failure share it, rather than each wait for one of their own.
            for _ in 0..if std::mem::take(&mut self.store_failed) {
                requests.len()
            } else {
                0
            } {
                if let Ok(Request::Ask { reply, .. }) = requests.try_recv() {
                    let _ = reply.send(Err(Problem::Storage));
                }
            }
        }
        // In this order, a socket that comes too late for the news finds the inbox closed.
        drop(requests);
        let _ = self.live.news.send(News::Deleted);
    }

    async fn handle(&mut self, request: Request) {
        match request {
            Request::Ask { command, reply } => {
                let outcome = match command {
                    Some((device, command, seen)) => {
                        self.change(|host, context| host.command(&device, &command, seen, context))
                            .await
                    }
                    None => self.catch_up().await,
                };
                let _ = reply.send(outcome.map(|()| self.snapshot.clone()));
            }
            // A failure has been logged, and the next check tries again.
            Request::Changed(version)
                if version.is_none_or(|version| version > self.snapshot.table.version) =>
            {
                _ = self.catch_up().await
            }
            Request::Check => self.check().await,
            Request::Changed(_) | Request::Watched => {}
        }
    }

    /// Stores what `decide` makes of the table. Where another server got there first, it decides again on the result.
    async fn change(
        &mut self,
        decide: impl Fn(&Host, &Context) -> Result<Option<Change>, Refusal>,
    ) -> Result<(), Problem> {
        loop {
            let Some(change) = decide(&self.host, &self.app.config.context())? else {
                return Ok(());
            };
            let version = change.table.version;
            if version > self.app.config.limits.entries_per_table {
                return Err(Problem::TableTooLong);
            }
            match self
                .app
                .store
                .append(Row::new(self.live.code, version, &change.entry))
                .await
            {
                Ok(()) => {
                    self.host.stored(change);
                    self.publish();
                    return Ok(());
                }
                Err(Failure::Conflict) => self.catch_up().await?,
                Err(Failure::Unavailable) => {
                    self.store_failed = true;
                    return Err(Problem::Storage);
                }
            }
            if self.snapshot.table.version < version {
                return Err(Problem::Storage);
            }
        }
    }

    async fn catch_up(&mut self) -> Result<(), Problem> {
        loop {
            // The entry that the table has already is fetched too, to show that the log is still there.
            let version = self.snapshot.table.version;
            let page = self
                .app
                .store
                .page(self.live.code, version..u64::MAX)
                .await
                .inspect_err(|_| self.store_failed = true)?;
            if page.is_empty() {
                self.close();
                return Err(Problem::NoTable);
            }
            let apply = |(row, version)| {
                self.host
                    .apply(Entry::read(row, version)?)
                    .map(|()| self.publish())
            };
            log::rows(&page)
                .zip(version..)
                .skip(1)
                .try_for_each(apply)
                .map_err(|damage| log::report(&self.app, self.live.code, &damage))?;
            if page.len() < PAGE {
                return Ok(());
            }
        }
    }

    fn publish(&mut self) {
        if !Arc::ptr_eq(self.host.view(), &self.snapshot.view) {
            self.snapshot = Snapshot::new(self.live.code, self.host.view(), Some(&self.snapshot));
            *lock(&self.live.current) = self.snapshot.clone();
            let _ = self.live.news.send(News::Changed(self.snapshot.clone()));
        }
    }

    async fn wake(&mut self) {
        if self.change(Host::wake).await.is_err() {
            self.host.rest(now());
        }
    }

    fn finish(&mut self, answer: Answer) {
        self.host.finish(answer);
        self.publish();
    }

    async fn check(&mut self) {
        let idle = now()
            >= self.live.touched.load(Relaxed)
                + 1000 * u64::from(self.app.config.limits.idle_after);
        if idle || *self.app.stopping.borrow() {
            let mut tables = lock(&self.app.tables.live);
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
        lock(&self.app.tables.live).remove(&self.live.code);
        self.gone = true;
    }
}
