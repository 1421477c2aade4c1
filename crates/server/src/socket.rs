//! Live updates by WebSocket, for programs and for pages.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    response::Response,
};
use tokio::{
    sync::broadcast::error::RecvError,
    time::{Instant, interval_at},
};

use crate::{
    analysis::Outlook,
    problem::Problem,
    tables::{Snapshot, Visit},
};

/// A page cannot see pings, so it gets an empty message when nothing else has been sent for this long.
const HEARTBEAT: Duration = Duration::from_secs(3);
const PING: Duration = Duration::from_secs(20);

/// The close codes for a server that is stopping, and for a table that was deleted.
const GOING_AWAY: u16 = 1001;
const GONE: u16 = 4404;

/// Draws a page's view of a table.
pub(crate) type Draw = Box<dyn Fn(&Visit, &Snapshot, Option<&Outlook>) -> String + Send + Sync>;

/// Sends the table now and after each change: as the page that `draw` makes, or without one as JSON.
pub(crate) fn open(
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    draw: Option<Draw>,
) -> Result<Response, Problem> {
    let upgrade = upgrade.map_err(|rejection| Problem::Malformed(rejection.body_text()))?;
    let (guards, most) = (&visit.app.guards, visit.app.config.limits.max_body);
    let places = guards.address_sockets.take(visit.visitor.address).zip(guards.table_sockets.take(visit.live.code));
    let places = places.ok_or(Problem::TooManySockets)?;
    // Clients have nothing to say, and the default buffers would cost each of them 256 KB.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0).max_message_size(most).max_frame_size(most);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        if let Ok(code) = follow(&mut socket, &visit, draw).await {
            let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        }
        visit.live.touch();
        drop(places);
    }))
}

/// Ends with a close code, or with an error where the client has gone. A write that stalls times out in the listener.
async fn follow(socket: &mut WebSocket, visit: &Visit, draw: Option<Draw>) -> Result<u16, ()> {
    let (live, mut stopping) = (&visit.live, visit.app.stopping.subscribe());
    let mut stopped = pin!(crate::stopped(&mut stopping));
    let (mut news, mut outlooks) = (live.subscribe(), draw.is_some().then(|| live.outlook.subscribe()));
    let period = if draw.is_some() { HEARTBEAT } else { PING };
    let mut ticks = interval_at(Instant::now() + period, period);
    let (mut snapshot, mut heard, mut pinged, mut spoke) = (live.now(), Instant::now(), Instant::now(), false);
    let mut changed = true;
    if draw.is_some() {
        live.want_outlook();
    }
    loop {
        if std::mem::take(&mut changed) {
            let outlook: Option<Arc<Outlook>> =
                outlooks.as_mut().and_then(|outlooks| outlooks.borrow_and_update().clone());
            let text =
                draw.as_ref().map_or_else(|| snapshot.json(), |draw| draw(visit, &snapshot, outlook.as_deref()).into());
            socket.send(Message::Text(text)).await.map_err(drop)?;
            spoke = true;
        }
        tokio::select! {
            biased;
            next = news.recv() => {
                let next = match next {
                    Ok(Some(next)) => next,
                    Err(RecvError::Lagged(_)) => live.now(),
                    Ok(None) | Err(RecvError::Closed) => return Ok(GONE),
                };
                if next.table.version > snapshot.table.version {
                    (snapshot, changed) = (next, true);
                }
            }
            Some(()) = async { outlooks.as_mut()?.changed().await.ok() } => changed = true,
            _ = ticks.tick() => {
                if heard.elapsed() > 4 * PING {
                    return Err(());
                }
                if pinged.elapsed() + HEARTBEAT > PING {
                    pinged = Instant::now();
                    socket.send(Message::Ping(Default::default())).await.map_err(drop)?;
                }
                if draw.is_some() && !std::mem::take(&mut spoke) {
                    socket.send(Message::Text(Utf8Bytes::default())).await.map_err(drop)?;
                }
            }
            () = &mut stopped => return Ok(GOING_AWAY),
            message = socket.recv() => {
                message.ok_or(())?.map_err(drop)?;
                heard = Instant::now();
            }
        }
    }
}
