//! Accepting connections.

use std::{
    convert::Infallible,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{mpsc, oneshot},
};
use tokio_io_timeout::TimeoutWriter;

use super::{answer::answer, visitor::subscriber};
use crate::server::Shared;

/// The most bytes in a request's head.
const MAX_HEAD_BYTES: usize = 64 << 10;

/// The most connections that wait to be accepted. After a restart every phone comes back at once.
const BACKLOG: u32 = 4096;

/// How long to wait after a connection could not be accepted, as when no file can be opened.
const ACCEPT_PAUSE: Duration = Duration::from_millis(200);

/// A request to listen on every interface, as `--lan` does. The answer is whether that was done.
pub(crate) type WidenRequest = oneshot::Sender<bool>;

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Accepts connections. It returns only if the port is lost.
pub(crate) async fn accept(
    mut listener: TcpListener,
    mut widen_requests: mpsc::Receiver<WidenRequest>,
    shared: &Arc<Shared>,
) {
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => {
                    tokio::spawn(serve_connection(stream, peer.ip(), shared.clone()));
                }
                Err(error) => {
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(ACCEPT_PAUSE).await;
                }
            },
            Some(reply) = widen_requests.recv() => {
                match widen(listener, shared) {
                    Ok(new_listener) => listener = new_listener,
                    Err(error) => {
                        tracing::error!(%error, "lost the port while letting phones join");
                        return;
                    }
                }
                // Sending fails only if whoever asked has hung up.
                reply.send(shared.site.is_lan()).ok();
            }
        }
    }
}

/// Listens on every interface at the same port, or else as before.
fn widen(listener: TcpListener, shared: &Shared) -> io::Result<TcpListener> {
    let narrow = listener.local_addr()?;
    // The port cannot be bound twice, so the old listener goes first. Its connections stay.
    drop(listener);
    let wide = SocketAddr::from((Ipv4Addr::UNSPECIFIED, narrow.port()));
    match bind(wide) {
        Ok(listener) => {
            shared.site.open_to_lan(wide);
            Ok(listener)
        }
        Err(error) => {
            tracing::warn!(%error, "cannot listen for phones");
            bind(narrow)
        }
    }
}

/// Answers one connection's requests. It ends in an error whenever a client hangs up or stalls,
/// which is routine and is not logged.
async fn serve_connection(stream: TcpStream, peer: IpAddr, shared: Arc<Shared>) {
    let place = shared.usage.connections.take(subscriber(peer));
    // A proxy brings everybody's connections, so it has no limit of its own.
    if place.is_none() && !shared.config.trusts(peer) {
        return;
    }

    // Without this a small update would wait to be sent together with the next.
    stream.set_nodelay(true).ok();
    let timeout = shared.config.limits.timeout();
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(timeout));
    let stream = TokioIo::new(Box::pin(stream));

    let mut stopping = shared.stopping.subscribe();
    let handler = service_fn(move |request| {
        let shared = shared.clone();
        async move { Ok::<_, Infallible>(answer(&shared, peer, request).await) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(timeout)
        .max_buf_size(MAX_HEAD_BYTES)
        .writev(false);
    let mut connection = pin!(http.serve_connection(stream, handler).with_upgrades());

    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|&stopping| stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    connection.await.ok();
}
