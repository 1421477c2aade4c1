//! One screen or program that follows a table, and is sent it after each change.

use std::sync::Arc;

use bytes::Bytes;
use dicecup_pages::{Frame, Query, Screen, Site, Stream};
use dicecup_table::Code;
use dicecup_words::{Medium, Words};
use tokio::sync::broadcast::{self, error::RecvError};

use super::{
    TableVisit,
    live::{LiveTable, News, Snapshot, Watcher},
};
use crate::{Problem, Runtime, lock};

/// What a [`Follower`] is told next.
#[derive(Debug)]
pub enum Update {
    /// Text to pass on: the table's JSON for a program, or the changed parts of a page.
    Message(Bytes),
    /// Why the table stands still, as a sentence. The next message shows that it has gone on.
    Stalled(String),
    /// Another [`PULSE_MILLIS`](crate::PULSE_MILLIS) have passed.
    Pulse,
    /// The table has been deleted, as this sentence says. Nothing follows.
    Deleted(String),
    /// The service is stopping, and waits for the follower to be dropped.
    Stopping,
}

/// Follows one table. It keeps the table in memory until it is dropped.
pub struct Follower {
    live: Arc<LiveTable>,
    runtime: Arc<dyn Runtime>,
    news: broadcast::Receiver<News>,
    words: Words,
    is_owner: bool,
    /// `None` for a program.
    page: Option<Page>,
    /// The latest that it has been told of; `None` before its first message.
    shown: Option<Arc<Snapshot>>,
}

/// What it takes to draw the table for one page.
struct Page {
    site: Site,
    query: Query,
    /// What the page has been sent, so that only what changes is sent again.
    stream: Stream,
    watcher: Watcher,
}

impl Follower {
    /// A program, which is sent the table's JSON.
    pub(crate) fn program(visit: &TableVisit) -> Follower {
        Follower {
            live: visit.live.clone(),
            runtime: visit.service.runtime.clone(),
            news: visit.live.news.subscribe(),
            words: visit.request.words,
            is_owner: visit.request.is_from_owner(),
            page: None,
            shown: None,
        }
    }

    /// A page, which is sent the parts of itself that have changed.
    pub(crate) fn page(visit: &TableVisit) -> Follower {
        let mut follower = Follower::program(visit);
        follower.page = Some(Page {
            site: visit.request.network.site(),
            query: visit.request.parse_query(),
            stream: Stream::default(),
            watcher: visit.live.watch(visit.device.clone()),
        });
        follower
    }

    /// The code of its table.
    pub fn code(&self) -> Code {
        self.live.code
    }

    /// Whether it is a page, and not a program.
    pub fn is_page(&self) -> bool {
        self.page.is_some()
    }

    /// Waits for the next update. The first is the table as it stands.
    ///
    /// Dropping the future loses nothing, so it can be one branch of a `select!`.
    pub async fn next(&mut self) -> Update {
        if self.shown.is_none() {
            // The table may have been deleted before this follower could hear the news.
            if self.live.inbox.is_closed() {
                return self.deleted();
            }
            return self.show(self.live.snapshot());
        }
        loop {
            let news = match self.news.recv().await {
                Ok(news) => news,
                // It has fallen behind, and skips to the table as it stands.
                Err(RecvError::Lagged(_)) => News::Changed(self.live.snapshot()),
                Err(RecvError::Closed) => News::Deleted,
            };
            match news {
                News::Changed(snapshot) if self.is_new(&snapshot) => return self.show(snapshot),
                News::Reaction(message) if self.is_page() => return Update::Message(message),
                News::Changed(_) | News::Reaction(_) => {}
                News::Stalled(problem) => return Update::Stalled(self.explain(&problem)),
                News::Pulse => return Update::Pulse,
                News::Deleted => return self.deleted(),
                News::Stopping => return Update::Stopping,
            }
        }
    }

    fn is_new(&self, snapshot: &Snapshot) -> bool {
        match &self.shown {
            None => true,
            Some(shown) if self.is_page() => snapshot.serial > shown.serial,
            // New odds alone change nothing in the JSON.
            Some(shown) => snapshot.table().version > shown.table().version,
        }
    }

    fn show(&mut self, snapshot: Arc<Snapshot>) -> Update {
        if snapshot.table().is_deleted() {
            return self.deleted();
        }
        let message = match &mut self.page {
            None => snapshot.json(),
            Some(page) => {
                let frame = Frame {
                    words: self.words,
                    site: &page.site,
                };
                let screen = Screen::new(
                    frame,
                    self.live.code,
                    &snapshot.view,
                    page.watcher.device.as_ref(),
                    &page.query,
                    self.runtime.now(),
                );
                let mut shared_parts = lock(&self.live.shared_parts);
                dicecup_pages::table::update_message(&screen, &mut shared_parts, &mut page.stream)
                    .into()
            }
        };
        self.shown = Some(snapshot);
        Update::Message(message)
    }

    fn deleted(&self) -> Update {
        Update::Deleted(self.explain(&Problem::NoTable))
    }

    fn explain(&self, problem: &Problem) -> String {
        problem.say(self.words, Medium::Page, self.is_owner)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        // The table's idle time counts from when its last screen left.
        self.live.mark_used(self.runtime.now());
    }
}
