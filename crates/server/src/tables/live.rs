//! A table in memory, as requests and sockets see it.

use std::sync::{
    Arc, Mutex, OnceLock,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use axum::extract::ws::Utf8Bytes;
use dicecup_table::{Command, Device, Table};
use tokio::sync::{broadcast, mpsc, oneshot, watch};

use super::keeper::Request;
use crate::{analysis::Outlook, code::Code, lock, now, problem::Problem};

/// A table at one stored version.
pub(crate) struct Snapshot {
    pub code: Code,
    pub table: Table,
    json: OnceLock<Utf8Bytes>,
}

impl Snapshot {
    pub(super) fn new(code: Code, table: Table) -> Arc<Snapshot> {
        Arc::new(Snapshot { code, table, json: OnceLock::new() })
    }

    /// The API's table, written once for all who ask.
    pub fn json(&self) -> Utf8Bytes {
        self.json.get_or_init(|| crate::api::table_json(self.code, &self.table).into()).clone()
    }
}

pub(crate) struct Live {
    pub code: Code,
    pub(super) inbox: mpsc::Sender<Request>,
    pub(super) current: Mutex<Arc<Snapshot>>,
    /// Each new version, and `None` when the table is gone. A reader that falls behind skips ahead.
    pub(super) news: broadcast::Sender<Option<Arc<Snapshot>>>,
    /// The latest odds and hints. They are worked out only while a page subscribes.
    pub outlook: watch::Sender<Option<Arc<Outlook>>>,
    pub(super) touched: AtomicU64,
}

impl Live {
    pub fn now(&self) -> Arc<Snapshot> {
        lock(&self.current).clone()
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Option<Arc<Snapshot>>> {
        self.news.subscribe()
    }

    /// Puts off the table's leaving memory.
    pub fn touch(&self) {
        self.touched.store(now(), Relaxed);
    }

    async fn ask(&self, command: Option<(Device, Command)>) -> Result<Arc<Snapshot>, Problem> {
        let (reply, answer) = oneshot::channel();
        self.inbox.try_send(Request::Ask { command, reply }).map_err(|error| match error {
            mpsc::error::TrySendError::Full(_) => Problem::Busy,
            mpsc::error::TrySendError::Closed(_) => Problem::NoTable,
        })?;
        answer.await.unwrap_or(Err(Problem::NoTable))
    }

    pub(super) async fn run(&self, device: Device, command: Command) -> Result<Arc<Snapshot>, Problem> {
        self.ask(Some((device, command))).await
    }

    /// Catches up with the store.
    pub(super) async fn refresh(&self) -> Result<(), Problem> {
        self.ask(None).await.map(drop)
    }

    /// Tells the keeper that the store may be ahead: at `version`, where that is known.
    pub(super) fn poke(&self, version: Option<u64>) {
        // A keeper with a full inbox is about to catch up anyway.
        let _ = self.inbox.try_send(Request::Changed(version));
    }

    /// Asks for odds and hints on the position as it stands.
    pub fn want_outlook(&self) {
        let _ = self.inbox.try_send(Request::Outlook);
    }
}
