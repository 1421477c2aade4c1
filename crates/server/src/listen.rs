//! Accepting connections, and what is done to every request and every response.

use std::{
    convert::Infallible,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    pin::pin,
    time::Duration,
};

use axum::{
    Router,
    body::{Body, HttpBody},
    http::{HeaderValue, Request, Uri, Version, header},
    response::{IntoResponse, Response},
};
use dicecup_words::Medium;
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{mpsc, oneshot},
};
use tower_service::Service;

use crate::{
    App, pages,
    problem::Problem,
    visitor::{Visitor, subscriber},
};

/// Older Safari does not count a socket to the page's own host as `'self'`.
fn policy(host: Option<&str>) -> Option<HeaderValue> {
    let host = host.filter(|host| {
        host.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte))
    });
    let sockets = host
        .map(|host| format!(" ws://{host} wss://{host}"))
        .unwrap_or_default();
    let rest = "form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{sockets}; {rest}"
    )
    .parse()
    .ok()
}

const MAX_HEAD_BYTES: usize = 64 << 10;

pub(crate) fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    // On Windows this option would let two servers share the port.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    // After a restart every phone comes back at once.
    socket.listen(4096)
}

/// A request to listen on every interface, as `--lan` does. The answer is whether that could be done.
pub(crate) type Opening = oneshot::Sender<bool>;

/// The port cannot be bound twice, so the old listener goes first. The connections that it made stay.
fn widen(listener: TcpListener, app: &App) -> std::io::Result<TcpListener> {
    let old = listener.local_addr()?;
    drop(listener);
    let wide = SocketAddr::from((Ipv4Addr::UNSPECIFIED, old.port()));
    bind(wide)
        .inspect(|_| app.site.open_to_lan(wide))
        .or_else(|_| bind(old))
}

pub(crate) async fn accept(
    mut listener: TcpListener,
    mut to_open: mpsc::Receiver<Opening>,
    router: Router,
    app: App,
) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(done) = to_open.recv() => {
                listener = match widen(listener, &app) {
                    Ok(listener) => listener,
                    Err(error) => return tracing::error!(%error, "lost the port while letting phones join"),
                };
                let _ = done.send(app.site.is_lan());
                continue;
            }
        };
        match accepted {
            Ok((stream, peer)) => {
                _ = tokio::spawn(converse(stream, peer.ip(), router.clone(), app.clone()))
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn converse(stream: TcpStream, peer: IpAddr, router: Router, app: App) {
    let place = app.guards.connections.take(subscriber(peer));
    if place.is_none() && !app.trusts(peer) {
        return;
    }
    let (mut stopping, timeout) = (app.stopping.subscribe(), app.config.limits.timeout());
    let _ = stream.set_nodelay(true);
    let mut stream = tokio_io_timeout::TimeoutWriter::new(stream);
    stream.set_timeout(Some(timeout));
    let service = service_fn(move |request| answer(request, peer, router.clone(), app.clone()));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(timeout)
        .max_buf_size(MAX_HEAD_BYTES)
        .writev(false);
    let mut connection = pin!(
        http.serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => return,
        () = crate::stopped(&mut stopping) => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}

/// A proxy may pass the sub-path on or strip it: both work.
fn without_base(uri: &Uri, base: &str) -> Option<Uri> {
    let rest = uri
        .path_and_query()?
        .as_str()
        .strip_prefix(base)
        .filter(|_| !base.is_empty())?;
    match rest.chars().next() {
        Some('/') => rest.parse().ok(),
        Some('?') | None => format!("/{rest}").parse().ok(),
        Some(_) => None,
    }
}

/// Every body is read whole before its route is found, so that a refusal leaves the connection usable.
async fn read_body(app: &App, path: &str, body: Incoming) -> Result<Body, Problem> {
    let limits = &app.config.limits;
    let most = if path == "/api/imports" || path.ends_with("/past-games") {
        limits.max_upload
    } else {
        limits.max_body
    };
    if body.size_hint().lower() > most as u64 {
        return Err(Problem::TooLarge(most));
    }
    let read = tokio::time::timeout(
        limits.timeout(),
        axum::body::to_bytes(Body::new(body), most),
    );
    read.await
        .or(Err(Problem::TooSlow))?
        .map(Body::from)
        .map_err(|error| match error.into_inner() {
            broken if broken.is::<axum::Error>() => Problem::Malformed(broken.to_string()),
            _ => Problem::TooLarge(most),
        })
}

async fn answer(
    mut request: Request<Incoming>,
    peer: IpAddr,
    mut router: Router,
    app: App,
) -> Result<Response, Infallible> {
    if let Some(uri) = without_base(request.uri(), app.site.base()) {
        *request.uri_mut() = uri;
    }
    let visitor = Visitor::new(&app, peer, request.headers());
    let (words, method, uri) = (
        visitor.words,
        request.method().clone(),
        request.uri().clone(),
    );
    let medium = if request.headers().contains_key("dicecup-page") {
        Medium::Page
    } else {
        Medium::Program
    };
    let (mut head, body) = request.into_parts();
    let body = read_body(&app, uri.path(), body).await;
    let unread = body.is_err();
    let mut response = match body {
        Err(problem) => problem.into_response(),
        Ok(_)
            if head.version == Version::HTTP_11
                && head.headers.get_all(header::HOST).iter().count() != 1 =>
        {
            Problem::Malformed("expected one Host header".into()).into_response()
        }
        Ok(_)
            if visitor.foreign
                && (!method.is_safe() || head.headers.contains_key(header::UPGRADE)) =>
        {
            Problem::ForeignOrigin.into_response()
        }
        Ok(body) => {
            head.extensions.insert(visitor.clone());
            router.call(Request::from_parts(head, body)).await?
        }
    };
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        let for_program =
            uri.path().starts_with("/api/") || uri.path() == "/healthz" || medium == Medium::Page;
        let allow = response.headers_mut().remove(header::ALLOW);
        response = if for_program {
            problem.json(words, medium)
        } else {
            pages::problem(&app, &visitor, &problem)
        };
        response
            .headers_mut()
            .extend(allow.map(|methods| (header::ALLOW, methods)));
        if matches!(problem, Problem::Malformed(_)) && uri.path().ends_with("/live") {
            response.headers_mut().insert(
                header::SEC_WEBSOCKET_VERSION,
                HeaderValue::from_static("13"),
            );
        }
    }
    app.metrics.count_response(response.status());
    tracing::debug!(%method, path = uri.path(), status = response.status().as_u16(), "request");

    let headers = response.headers_mut();
    if unread {
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    headers
        .entry(header::CACHE_CONTROL)
        .or_insert(HeaderValue::from_static("no-store"));
    if !uri.path().starts_with("/api/") {
        headers.extend(
            policy(visitor.host.as_deref()).map(|policy| (header::CONTENT_SECURITY_POLICY, policy)),
        );
        headers.insert(
            header::REFERRER_POLICY,
            HeaderValue::from_static("same-origin"),
        );
    }
    Ok(response)
}
