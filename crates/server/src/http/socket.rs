//! Sends a table's updates over a WebSocket, and notices when the other end has gone.

use axum::{
    extract::{
        FromRequestParts,
        ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code},
    },
    http::{header, request::Parts},
};
use dicecup_service::{Follower, PULSE_MILLIS, Problem, Request, Update};

use super::{HttpResponse, headers, visitor::Visitor};
use crate::server::Shared;

/// A client is pinged at least every 20 seconds, and dropped after four pings without a word.
const PULSES_PER_PING: u64 = 20_000 / PULSE_MILLIS;
const MAX_SILENT_PULSES: u64 = 4 * PULSES_PER_PING;

/// Our own close code for a table that has been deleted.
const TABLE_GONE: u16 = 4404;

/// Clients have nothing to say, and the default buffers would cost each of them 256 KB.
const READ_BUFFER_BYTES: usize = 256;

/// The client has gone, so there is nobody to send a close code to.
struct ClientGone;

impl From<axum::Error> for ClientGone {
    fn from(_: axum::Error) -> ClientGone {
        ClientGone
    }
}

/// Turns the request's connection into a WebSocket that carries the updates of `follower`.
pub(super) async fn open(
    shared: &Shared,
    visitor: &Visitor<'_>,
    head: &mut Parts,
    request: &Request<'_>,
    mut follower: Box<Follower>,
) -> Result<HttpResponse, Problem> {
    let upgrade = match WebSocketUpgrade::from_request_parts(head, &()).await {
        Ok(upgrade) => upgrade,
        Err(rejection) => {
            let refusal = request.refuse(Problem::Malformed(rejection.body_text()));
            let mut response = headers::to_http(refusal, &shared.site);
            // RFC 6455 has a refused handshake name the version that the server speaks.
            headers::set(response.headers_mut(), header::SEC_WEBSOCKET_VERSION, "13");
            return Ok(response);
        }
    };
    let place_of_address = shared.usage.sockets_by_address.take(visitor.address);
    let place_at_table = shared.usage.sockets_by_table.take(follower.code());
    let (Some(place_of_address), Some(place_at_table)) = (place_of_address, place_at_table) else {
        return Err(Problem::TooManySockets);
    };

    let max_bytes = shared.config.limits.max_body;
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(max_bytes)
        .max_frame_size(max_bytes);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        if let Ok(code) = relay(&mut socket, &mut follower).await {
            let reason = Utf8Bytes::default();
            let goodbye = Message::Close(Some(CloseFrame { code, reason }));
            // The socket is closed next, whether or not the client hears why.
            socket.send(goodbye).await.ok();
        }
        drop(place_of_address);
        drop(place_at_table);
    }))
}

/// Sends updates until there is a reason to close the socket, and returns its close code.
///
/// A client that stops reading cannot hold this up for long, since the listener gives every write
/// a deadline.
async fn relay(socket: &mut WebSocket, follower: &mut Follower) -> Result<u16, ClientGone> {
    let mut pulses_since_heard = 0;
    let mut sent_since_pulse = false;
    loop {
        let update = tokio::select! {
            biased;
            update = follower.next() => update,
            received = socket.recv() => match received.ok_or(ClientGone)? {
                Ok(_) => {
                    pulses_since_heard = 0;
                    continue;
                }
                Err(error) => return close_code_for(error),
            },
        };
        match update {
            Update::Message(bytes) => {
                let text = Utf8Bytes::try_from(bytes).expect("the service sends only text");
                socket.send(Message::Text(text)).await?;
                sent_since_pulse = true;
            }
            Update::Pulse => {
                if pulses_since_heard == MAX_SILENT_PULSES {
                    return Err(ClientGone);
                }
                pulses_since_heard += 1;
                if pulses_since_heard % PULSES_PER_PING == 0 {
                    socket.send(Message::Ping(Default::default())).await?;
                }
                // A page cannot see pings, so it gets an empty message where it has had no other.
                if follower.is_page() && !sent_since_pulse {
                    socket.send(Message::Text(Utf8Bytes::default())).await?;
                }
                sent_since_pulse = false;
            }
            // The cause is in the server's log, for the one who can mend it.
            Update::Stalled(_) => {}
            Update::Deleted(_) => return Ok(TABLE_GONE),
            Update::Stopping => return Ok(close_code::AWAY),
        }
    }
}

/// Only a client that has sent too much is still there to be told so.
fn close_code_for(error: axum::Error) -> Result<u16, ClientGone> {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => Ok(close_code::SIZE),
        _ => Err(ClientGone),
    }
}
