//! A table in memory, as requests and screens see it. Its task, in `task.rs`, is the other side.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, OnceLock,
        atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use bytes::Bytes;
use dicecup_host::{
    View,
    report::{RoomJson, TableReport},
};
use dicecup_pages::SharedParts;
use dicecup_table::{Code, Command, Device, Table};
use tokio::sync::{
    broadcast,
    mpsc::{self, error::TrySendError},
    oneshot,
};

use super::presence::Presence;
use crate::{Problem, analysis::LatestForecast, lock};

/// The milliseconds between two pulses of a table. A server times its pings by them, since one
/// timer for a table is cheaper than one for each of its sockets.
pub const PULSE_MILLIS: u64 = 3000;

/// The most messages that can wait for a table's task. Any more are refused as busy.
const INBOX_SIZE: usize = 512;

/// The most news that a screen can be behind. One that is further behind skips to the latest.
const NEWS_SIZE: usize = 16;

/// The least milliseconds between two reactions of one player.
const REACTION_PAUSE_MILLIS: u64 = 1500;

/// What a table showed at one moment. All of it is stored.
pub(crate) struct Snapshot {
    code: Code,
    /// It rises with each snapshot, even where only the odds are new and the version is not.
    pub serial: u64,
    pub view: Arc<View>,
    json: OnceLock<Bytes>,
    /// The part of the JSON that a move leaves alone, shared with the snapshot before.
    room_json: Arc<OnceLock<RoomJson>>,
}

impl Snapshot {
    fn first(code: Code, view: Arc<View>) -> Snapshot {
        Snapshot {
            code,
            serial: 0,
            view,
            json: OnceLock::new(),
            room_json: Arc::default(),
        }
    }

    fn next(&self, view: Arc<View>) -> Snapshot {
        let old = self.table();
        let new = &view.table;
        // The room's JSON holds the tally too, and each player's seat in the round.
        let is_mid_round = match (old.in_play(), new.in_play()) {
            (Some(old), Some(new)) => old.round.players() == new.round.players(),
            _ => false,
        };
        let is_same = Arc::ptr_eq(&old.room, &new.room) && Arc::ptr_eq(&old.book, &new.book);
        let room_json = if is_mid_round && is_same {
            self.room_json.clone()
        } else {
            Arc::default()
        };
        Snapshot {
            code: self.code,
            serial: self.serial + 1,
            view,
            json: OnceLock::new(),
            room_json,
        }
    }

    pub fn table(&self) -> &Arc<Table> {
        &self.view.table
    }

    /// The table as the API gives it, written once for all who ask.
    pub fn json(&self) -> Bytes {
        let write = || {
            let room = self.room_json.get_or_init(|| RoomJson::new(self.table()));
            Bytes::from(TableReport::json(self.code, self.table(), room))
        };
        self.json.get_or_init(write).clone()
    }
}

/// What a table tells those who follow it.
#[derive(Clone)]
pub(super) enum News {
    Changed(Arc<Snapshot>),
    /// A player's reaction, as a message for the pages.
    Reaction(Bytes),
    /// The move of a bot or a timer could not be made.
    Stalled(Box<Problem>),
    /// Another [`PULSE_MILLIS`] have passed.
    Pulse,
    Deleted,
    Stopping,
}

/// Where a table's task sends the table after a message, or why it failed.
pub(super) type ReplySender = oneshot::Sender<Result<Arc<Snapshot>, Problem>>;

/// What a table's task is told.
pub(super) enum Message {
    /// Run a command from a device, which may have named the version that it has seen.
    Run {
        device: Device,
        command: Command,
        seen: Option<u64>,
        reply: ReplySender,
    },
    /// Let a device's player pick the one who has the id `backed`.
    Pick {
        device: Device,
        backed: u32,
        reply: ReplySender,
    },
    /// Read what other writers have stored.
    CatchUp { reply: ReplySender },
    /// Another writer has stored something: this version, where that is known.
    StoreChanged(Option<u64>),
    /// A page has begun to watch, so odds and hints may be wanted, and its phone is back.
    Watched,
    /// A pulse has passed, so it is time to see whether the table is idle.
    Check,
}

/// A table in memory.
pub(super) struct LiveTable {
    pub code: Code,
    pub inbox: mpsc::Sender<Message>,
    pub news: broadcast::Sender<News>,
    /// The parts of the page that are drawn once for all of the table's screens.
    pub shared_parts: Mutex<SharedParts>,
    /// It is shared apart from the table, so that a job does not keep the table in memory.
    pub forecast: Arc<tokio::sync::Mutex<LatestForecast>>,
    snapshot: Mutex<Arc<Snapshot>>,
    /// Whether the store may have entries that no notice will tell of. One that came while the table
    /// was being loaded found nobody to tell, and a write that seemed to fail may have been stored.
    pub may_be_behind: AtomicBool,
    pub presence: Mutex<Presence>,
    watchers: AtomicUsize,
    last_used: AtomicU64,
    /// When each player, by id, sent their latest reaction.
    reactions: Mutex<HashMap<u32, u64>>,
}

impl LiveTable {
    /// A table that shows `view`, and the inbox that its task is to read.
    pub fn new(code: Code, view: Arc<View>, now: u64) -> (LiveTable, mpsc::Receiver<Message>) {
        let (inbox, messages) = mpsc::channel(INBOX_SIZE);
        let table = LiveTable {
            code,
            inbox,
            news: broadcast::Sender::new(NEWS_SIZE),
            shared_parts: Mutex::default(),
            forecast: Arc::default(),
            snapshot: Mutex::new(Arc::new(Snapshot::first(code, view))),
            may_be_behind: AtomicBool::new(true),
            presence: Mutex::default(),
            watchers: AtomicUsize::new(0),
            last_used: AtomicU64::new(now),
            reactions: Mutex::default(),
        };
        (table, messages)
    }

    /// The table as it stands.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        lock(&self.snapshot).clone()
    }

    /// Shows `view` to everybody, unless it is on show already. Only the table's task calls this.
    pub fn publish(&self, view: &Arc<View>) {
        let mut snapshot = lock(&self.snapshot);
        if Arc::ptr_eq(view, &snapshot.view) {
            return;
        }
        let next = Arc::new(snapshot.next(view.clone()));
        *snapshot = next.clone();
        drop(snapshot);
        self.announce(News::Changed(next));
    }

    pub fn announce(&self, news: News) {
        // Sending fails only where nobody follows the table.
        self.news.send(news).ok();
    }

    /// Runs a command, and returns the table once the change is stored.
    pub async fn run(
        &self,
        device: Device,
        command: Command,
        seen: Option<u64>,
    ) -> Result<Arc<Snapshot>, Problem> {
        self.ask(|reply| Message::Run {
            device,
            command,
            seen,
            reply,
        })
        .await
    }

    /// Lets the player of `device` pick the one who has the id `backed`.
    pub async fn pick(&self, device: Device, backed: u32) -> Result<Arc<Snapshot>, Problem> {
        self.ask(|reply| Message::Pick {
            device,
            backed,
            reply,
        })
        .await
    }

    /// Reads what other writers have stored, and returns the table after it.
    pub async fn catch_up(&self) -> Result<Arc<Snapshot>, Problem> {
        self.ask(|reply| Message::CatchUp { reply }).await
    }

    /// Sends the task a `message` that it answers, and waits for that.
    async fn ask(
        &self,
        message: impl FnOnce(ReplySender) -> Message,
    ) -> Result<Arc<Snapshot>, Problem> {
        let (reply, answer) = oneshot::channel();
        self.send(message(reply))?;
        // The task drops its inbox unanswered only when the table has been deleted.
        answer.await.unwrap_or(Err(Problem::NoTable))
    }

    fn send(&self, message: Message) -> Result<(), Problem> {
        self.inbox.try_send(message).map_err(|error| match error {
            TrySendError::Full(_) => Problem::Busy,
            TrySendError::Closed(_) => Problem::NoTable,
        })
    }

    /// Tells the task that the store may be ahead: at `version`, where that is known.
    pub fn store_changed(&self, version: Option<u64>) {
        // A task with a full inbox is about to write, and will then find out by itself.
        self.send(Message::StoreChanged(version)).ok();
    }

    /// Passes a player's reaction on to the pages, unless they have only just sent one.
    pub fn react(&self, player_id: u32, message: String, now: u64) -> Result<(), Problem> {
        let mut reactions = lock(&self.reactions);
        reactions.retain(|_, sent_at| now < *sent_at + REACTION_PAUSE_MILLIS);
        if reactions.contains_key(&player_id) {
            return Err(Problem::Busy);
        }
        reactions.insert(player_id, now);
        self.announce(News::Reaction(message.into()));
        Ok(())
    }

    /// Puts off the table's leaving memory.
    pub fn mark_used(&self, now: u64) {
        self.last_used.store(now, Relaxed);
    }

    pub fn last_used(&self) -> u64 {
        self.last_used.load(Relaxed)
    }

    /// Counts a page of `device` as watching. Odds and hints are worked out only for those.
    pub fn watch(self: &Arc<Self>, device: Option<Device>) -> Watcher {
        self.watchers.fetch_add(1, Relaxed);
        if let Some(device) = &device {
            lock(&self.presence).arrive(device);
        }
        // The message only wakes the task, so one that is busy anyway does not need it.
        self.send(Message::Watched).ok();
        Watcher {
            live: self.clone(),
            device,
        }
    }

    pub fn is_watched(&self) -> bool {
        self.watchers.load(Relaxed) > 0
    }
}

/// Counts a page as watching a table, until it is dropped.
pub(super) struct Watcher {
    live: Arc<LiveTable>,
    pub device: Option<Device>,
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.live.watchers.fetch_sub(1, Relaxed);
        if let Some(device) = &self.device {
            lock(&self.live.presence).leave(device);
        }
    }
}
