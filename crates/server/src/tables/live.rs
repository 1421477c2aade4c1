//! A table in memory, as requests and sockets see it.

use std::{
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use dicecup_host::{
    View,
    report::{RoomJson, TableReport},
};
use dicecup_pages::SharedParts;
use dicecup_table::{Code, Command, Device, Table};
use tokio::sync::{broadcast, mpsc, oneshot};

use crate::{lock, now, problem::Problem};

/// What a table's host has shown at one moment.
pub(crate) struct Snapshot {
    pub code: Code,
    /// It rises with each new view.
    pub serial: u64,
    pub view: Arc<View>,
    pub table: Arc<Table>,
    json: OnceLock<Utf8Bytes>,
    room_json: Arc<OnceLock<RoomJson>>,
}

impl Snapshot {
    pub(super) fn new(code: Code, view: &Arc<View>, before: Option<&Snapshot>) -> Arc<Snapshot> {
        let (view, table) = (view.clone(), view.table.clone());
        let mid_round =
            |before: &&Snapshot| before.table.in_play().is_some() && table.in_play().is_some();
        let same_room = before
            .filter(mid_round)
            .filter(|before| Arc::ptr_eq(&before.table.room, &table.room));
        let room_json = same_room
            .map(|before| before.room_json.clone())
            .unwrap_or_default();
        let serial = before.map_or(0, |before| before.serial + 1);
        Arc::new(Snapshot {
            code,
            serial,
            view,
            table,
            json: OnceLock::new(),
            room_json,
        })
    }

    /// The API's table, written once for all who ask.
    pub fn json(&self) -> Utf8Bytes {
        let room = || self.room_json.get_or_init(|| RoomJson::new(&self.table));
        self.json
            .get_or_init(|| TableReport::json(self.code, &self.table, room()).into())
            .clone()
    }
}

/// What a table tells its sockets.
#[derive(Clone)]
pub(crate) enum News {
    Changed(Arc<Snapshot>),
    /// A message for the pages alone.
    Reaction(Utf8Bytes),
    /// Another [`PULSE`] has passed. One clock for a table is cheaper than one for each socket.
    Pulse,
    Deleted,
    ServerStopping,
}

pub(crate) const PULSE: Duration = Duration::from_secs(3);

/// What a table's keeper is asked.
pub(super) enum Request {
    /// Run a command, from a device that may have seen a version; or without one catch up with the store.
    Ask {
        command: Option<(Device, Command, Option<u64>)>,
        reply: oneshot::Sender<Result<Arc<Snapshot>, Problem>>,
    },
    /// The store has this version, or some change.
    Changed(Option<u64>),
    /// A page has come that shows odds.
    Watched,
    /// Time to check whether the table is idle, and beside other servers whether it has missed a notice.
    Check,
}

pub(crate) struct Live {
    pub code: Code,
    pub(super) inbox: mpsc::Sender<Request>,
    pub(super) current: Mutex<Arc<Snapshot>>,
    /// A reader that falls behind skips ahead.
    pub(super) news: broadcast::Sender<News>,
    pub canvas: Mutex<SharedParts>,
    pub(super) watchers: AtomicUsize,
    pub(super) touched: AtomicU64,
    /// Who has just sent a reaction, and when.
    pub(super) reacted: Mutex<Vec<(u32, u64)>>,
}

impl Live {
    pub fn now(&self) -> Arc<Snapshot> {
        lock(&self.current).clone()
    }

    /// `None` once the table has been deleted.
    pub fn subscribe(&self) -> Option<broadcast::Receiver<News>> {
        Some(self.news.subscribe()).filter(|_| !self.inbox.is_closed())
    }

    /// Passes a reaction of the sitter `id` on to the pages, unless they have only just sent one.
    pub fn react(&self, id: u32, message: String) -> Result<(), Problem> {
        const PAUSE: u64 = 1500;
        let mut reacted = lock(&self.reacted);
        reacted.retain(|&(_, at)| now() < at + PAUSE);
        if reacted.iter().any(|&(who, _)| who == id) {
            return Err(Problem::Busy);
        }
        reacted.push((id, now()));
        let _ = self.news.send(News::Reaction(message.into()));
        Ok(())
    }

    /// Puts off the table's leaving memory.
    pub fn touch(&self) {
        self.touched.store(now(), Relaxed);
    }

    async fn ask(
        &self,
        command: Option<(Device, Command, Option<u64>)>,
    ) -> Result<Arc<Snapshot>, Problem> {
        let (reply, answer) = oneshot::channel();
        self.inbox
            .try_send(Request::Ask { command, reply })
            .map_err(|error| match error {
                mpsc::error::TrySendError::Full(_) => Problem::Busy,
                mpsc::error::TrySendError::Closed(_) => Problem::NoTable,
            })?;
        answer.await.unwrap_or(Err(Problem::NoTable))
    }

    pub(super) async fn run(
        &self,
        device: Device,
        command: Command,
        seen: Option<u64>,
    ) -> Result<Arc<Snapshot>, Problem> {
        self.ask(Some((device, command, seen))).await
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

    /// Counts a page as watching, for which odds and hints are worked out.
    pub fn watch(self: &Arc<Live>) -> Watcher {
        self.watchers.fetch_add(1, Relaxed);
        let _ = self.inbox.try_send(Request::Watched);
        Watcher(self.clone())
    }
}

/// A page that is watching, until this is dropped.
pub(crate) struct Watcher(Arc<Live>);

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.watchers.fetch_sub(1, Relaxed);
    }
}
