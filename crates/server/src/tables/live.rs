//! A table in memory, as requests and sockets see it.

use std::{
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use dicecup_table::{Command, Device, Table};
use tokio::sync::{broadcast, mpsc, oneshot, watch};

use super::keeper::Request;
use crate::{
    analysis::Outlook,
    api::{RoomJson, table_json},
    code::Code,
    lock, now,
    problem::Problem,
};

/// A table at one stored version.
pub(crate) struct Snapshot {
    pub code: Code,
    pub table: Table,
    json: OnceLock<Utf8Bytes>,
    room_json: Arc<OnceLock<RoomJson>>,
}

impl Snapshot {
    pub(super) fn new(code: Code, table: Table) -> Arc<Snapshot> {
        Arc::new(Snapshot { code, table, json: OnceLock::new(), room_json: Arc::default() })
    }

    /// The same table at a later version.
    pub(super) fn followed_by(&self, table: Table) -> Arc<Snapshot> {
        let mid_round = self.table.in_play().is_some() && table.in_play().is_some();
        let room_json = if mid_round && Arc::ptr_eq(&self.table.room, &table.room) {
            self.room_json.clone()
        } else {
            Arc::default()
        };
        Arc::new(Snapshot { code: self.code, table, json: OnceLock::new(), room_json })
    }

    /// The API's table, written once for all who ask.
    pub fn json(&self) -> Utf8Bytes {
        let room = || self.room_json.get_or_init(|| RoomJson::new(&self.table));
        self.json.get_or_init(|| table_json(self.code, &self.table, room()).into()).clone()
    }
}

/// What a table tells its sockets.
#[derive(Clone)]
pub(crate) enum News {
    Changed(Arc<Snapshot>),
    /// Another [`PULSE`] has passed. One clock for a table is cheaper than one for each socket.
    Pulse,
    Deleted,
    ServerStopping,
}

pub(crate) const PULSE: Duration = Duration::from_secs(3);

pub(crate) struct Live {
    pub code: Code,
    pub(super) inbox: mpsc::Sender<Request>,
    pub(super) current: Mutex<Arc<Snapshot>>,
    /// A reader that falls behind skips ahead.
    pub(super) news: broadcast::Sender<News>,
    /// The latest odds and hints. They are worked out only while a page subscribes.
    pub outlook: watch::Sender<Option<Arc<Outlook>>>,
    pub(super) touched: AtomicU64,
}

impl Live {
    pub fn now(&self) -> Arc<Snapshot> {
        lock(&self.current).clone()
    }

    /// `None` once the table has been deleted.
    pub fn subscribe(&self) -> Option<broadcast::Receiver<News>> {
        Some(self.news.subscribe()).filter(|_| !self.inbox.is_closed())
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
