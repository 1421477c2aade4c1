//! Live updates by WebSocket, for programs and for pages.

use axum::{
    extract::ws::{
        CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade,
        rejection::WebSocketUpgradeRejection,
    },
    response::Response,
};
use dicecup_pages::{Frame, Query, Screen, Stream};
use tokio::sync::broadcast::error::RecvError;

use crate::{
    lock, now,
    problem::Problem,
    tables::{News, PULSE, Snapshot, Visit, Watcher},
};

/// A client is pinged at least every 20 seconds, and dropped after four pings without a word.
const PULSES_PER_PING: u64 = 20 / PULSE.as_secs();
const MAX_SILENT_PULSES: u64 = 4 * PULSES_PER_PING;

/// The close codes for a server that is stopping, for a message past the limit, and for a table that was deleted.
const GOING_AWAY: u16 = 1001;
const TOO_BIG: u16 = 1009;
const GONE: u16 = 4404;

/// A page that follows a table.
struct Page {
    query: Query,
    site: dicecup_pages::Site,
    stream: Stream,
    _watcher: Watcher,
}

impl Page {
    fn update(&mut self, visit: &Visit, snapshot: &Snapshot) -> String {
        let frame = Frame {
            words: visit.visitor.words,
            site: &self.site,
        };
        let screen = Screen::new(
            frame,
            snapshot.code,
            &snapshot.view,
            visit.device.as_ref(),
            &self.query,
            now(),
        );
        dicecup_pages::table::update(&screen, &mut lock(&visit.live.canvas), &mut self.stream)
    }
}

/// Sends the table now and after each change: as HTML to a page, which has a `query`, and else as JSON.
pub(crate) fn open(
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    query: Option<Query>,
) -> Result<Response, Problem> {
    let upgrade = upgrade.map_err(|rejection| Problem::Malformed(rejection.body_text()))?;
    let (guards, most) = (&visit.app.guards, visit.app.config.limits.max_body);
    let places = guards
        .address_sockets
        .take(visit.visitor.address)
        .zip(guards.table_sockets.take(visit.live.code));
    let places = places.ok_or(Problem::TooManySockets)?;
    // Clients have nothing to say, and the default buffers would cost each of them 256 KB.
    let upgrade = upgrade
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_message_size(most)
        .max_frame_size(most);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        if let Ok(code) = follow(&mut socket, &visit, query).await {
            let _ = socket
                .send(Message::Close(Some(CloseFrame {
                    code,
                    reason: "".into(),
                })))
                .await;
        }
        visit.live.touch();
        drop(places);
    }))
}

/// Ends with a close code, or with an error where the client has gone. A write that stalls times out in the listener.
async fn follow(socket: &mut WebSocket, visit: &Visit, query: Option<Query>) -> Result<u16, ()> {
    let live = &visit.live;
    let Some(mut news) = live.subscribe() else {
        return Ok(GONE);
    };
    let site = || visit.app.site.as_seen_by(&visit.visitor);
    let mut page = query.map(|query| Page {
        query,
        site: site(),
        stream: Stream::default(),
        _watcher: live.watch(),
    });
    let (mut snapshot, mut changed, mut spoke, mut silent_pulses) = (live.now(), true, false, 0);
    loop {
        if std::mem::take(&mut changed) {
            let text = page.as_mut().map_or_else(
                || snapshot.json(),
                |page| page.update(visit, &snapshot).into(),
            );
            socket.send(Message::Text(text)).await.map_err(drop)?;
            spoke = true;
        }
        let next = tokio::select! {
            biased;
            next = news.recv() => match next {
                Ok(next) => next,
                Err(RecvError::Lagged(_)) => News::Changed(live.now()),
                Err(RecvError::Closed) => News::Deleted,
            },
            message = socket.recv() => {
                if let Err(error) = message.ok_or(())? {
                    return matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_))).then_some(TOO_BIG).ok_or(());
                }
                silent_pulses = 0;
                continue;
            }
        };
        match next {
            News::Changed(next) if next.serial > snapshot.serial => {
                // New odds alone change nothing in the JSON.
                changed = page.is_some() || next.table.version > snapshot.table.version;
                snapshot = next;
            }
            News::Reaction(message) if page.is_some() => {
                socket.send(Message::Text(message)).await.map_err(drop)?
            }
            News::Changed(_) | News::Reaction(_) => {}
            News::Pulse if silent_pulses == MAX_SILENT_PULSES => return Err(()),
            News::Pulse => {
                silent_pulses += 1;
                if silent_pulses % PULSES_PER_PING == 0 {
                    socket
                        .send(Message::Ping(Default::default()))
                        .await
                        .map_err(drop)?;
                }
                // A page cannot see pings, so it gets an empty message where it has had no other.
                if page.is_some() && !std::mem::take(&mut spoke) {
                    socket
                        .send(Message::Text(Utf8Bytes::default()))
                        .await
                        .map_err(drop)?;
                }
            }
            News::Deleted => return Ok(GONE),
            News::ServerStopping => return Ok(GOING_AWAY),
        }
    }
}
