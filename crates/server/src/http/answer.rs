//! What is done to every request: it is read within the limits, checked, and handed to the service.

use std::{net::IpAddr, sync::LazyLock, time::Duration};

use axum::{
    body::{Body, Bytes, HttpBody},
    http::{HeaderValue, Method, Version, header, request::Parts},
};
use dicecup_service::{Problem, Reply, Request, Response};
use futures_util::StreamExt;
use hyper::body::Incoming;
use tokio::time::{Instant, timeout_at};

use super::{HttpResponse, assets, headers, keeper, metrics, phones, socket, visitor::Visitor};
use crate::{limits::Place, server::Shared};

/// The header by which the pages' scripts make themselves known.
const SCRIPT_HEADER: &str = "dicecup-page";

/// An upload of more bytes than this is a large one. They take much memory, so they take turns.
const LARGE_UPLOAD: usize = 8 << 20;

/// A body must arrive at least this fast, once the time that any request has is up.
const LEAST_BYTES_A_SECOND: usize = 100_000;

static OPENAPI: LazyLock<Bytes> = LazyLock::new(|| dicecup_service::openapi().into());

/// Answers one request that came over a connection from `peer`.
pub(super) async fn answer(
    shared: &Shared,
    peer: IpAddr,
    http_request: hyper::Request<Incoming>,
) -> HttpResponse {
    let (mut head, body) = http_request.into_parts();
    let uri = head.uri.clone();
    let visitor = Visitor::new(shared, peer, &head.headers);
    let mut request = Request {
        method: head.method.clone(),
        path: without_base(uri.path(), shared.site.base()),
        query: uri.query().unwrap_or_default(),
        body: Bytes::new(),
        words: visitor.words,
        from_script: head.headers.contains_key(SCRIPT_HEADER),
        credentials: visitor.credentials.clone(),
        network: &visitor,
        limits: &visitor,
    };

    // The body is read before anything is refused, so that a refusal leaves the connection usable.
    let mut response = match read_body(shared, request.path, body).await {
        Ok(body) => {
            request.body = body.bytes.clone();
            match route(shared, &visitor, &mut head, &request).await {
                Ok(response) => response,
                Err(problem) => headers::to_http(request.refuse(problem), &shared.site),
            }
        }
        Err(problem) => {
            let mut response = headers::to_http(request.refuse(problem), &shared.site);
            let close = HeaderValue::from_static("close");
            response.headers_mut().insert(header::CONNECTION, close);
            response
        }
    };

    headers::protect(
        response.headers_mut(),
        request.path,
        &shared.site,
        visitor.host.as_deref(),
    );
    shared.responses.count(response.status());
    tracing::debug!(
        method = %request.method,
        path = request.path,
        status = response.status().as_u16(),
        "request"
    );
    response
}

/// `path` without the site's sub-path. A proxy may pass that on or strip it, and both work.
fn without_base<'a>(path: &'a str, base: &str) -> &'a str {
    match path.strip_prefix(base) {
        Some("") => "/",
        Some(rest) if rest.starts_with('/') => rest,
        _ => path,
    }
}

/// The body of a request, with its turn among the large uploads if it is one.
struct ReadBody {
    bytes: Bytes,
    _turn: Option<Place<()>>,
}

async fn read_body(shared: &Shared, path: &str, body: Incoming) -> Result<ReadBody, Problem> {
    let limits = &shared.config.limits;
    let max_bytes = if dicecup_service::takes_upload(path) {
        limits.max_upload
    } else {
        limits.max_body
    };
    // A body that declares its length is refused without being read.
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(Problem::TooLarge(max_bytes));
    }

    let mut body = Body::new(body).into_data_stream();
    let mut bytes = Vec::new();
    let mut turn = None;
    let began = Instant::now();
    loop {
        // A whole record book takes long on a slow line, so whatever has come earns more time.
        let earned = Duration::from_secs((bytes.len() / LEAST_BYTES_A_SECOND) as u64);
        let deadline = began + limits.timeout() + earned;
        let Some(chunk) = timeout_at(deadline, body.next())
            .await
            .or(Err(Problem::TooSlow))?
        else {
            return Ok(ReadBody {
                bytes: bytes.into(),
                _turn: turn,
            });
        };
        let chunk = chunk.map_err(|error| Problem::Malformed(error.to_string()))?;
        if bytes.len() + chunk.len() > max_bytes {
            return Err(Problem::TooLarge(max_bytes));
        }
        bytes.extend_from_slice(&chunk);
        if bytes.len() > LARGE_UPLOAD && turn.is_none() {
            turn = Some(shared.usage.large_uploads.take(()).ok_or(Problem::Busy)?);
        }
    }
}

/// Answers the routes that are about the server itself, and hands all others to the service.
async fn route(
    shared: &Shared,
    visitor: &Visitor<'_>,
    head: &mut Parts,
    request: &Request<'_>,
) -> Result<HttpResponse, Problem> {
    check_sender(visitor, head)?;
    let response = match request.path {
        "/healthz" => {
            require_get(request)?;
            metrics::health(shared, request).await
        }
        "/metrics" => {
            require_get(request)?;
            metrics::report(shared)
        }
        "/api/openapi.json" => {
            require_get(request)?;
            Response::json_text(OPENAPI.clone())
        }
        keeper::PATH => {
            require_get(request)?;
            return Ok(keeper::admit(shared, visitor, request));
        }
        "/phones" => phones::let_join(shared, visitor, request).await?,
        path if let Some(asset) = path.strip_prefix("/assets/") => {
            require_get(request)?;
            return assets::serve(asset, &head.headers);
        }
        _ => match shared.service.answer(request).await {
            Reply::Response(page) if page.is_html() && !request.from_script => {
                return Ok(assets::serve_page(page, &head.headers, &shared.site));
            }
            Reply::Response(response) => response,
            Reply::Follow(follower) => {
                return socket::open(shared, visitor, head, request, follower).await;
            }
        },
    };
    Ok(headers::to_http(response, &shared.site))
}

fn check_sender(visitor: &Visitor, head: &Parts) -> Result<(), Problem> {
    let hosts = head.headers.get_all(header::HOST).iter().count();
    if head.version == Version::HTTP_11 && hosts != 1 {
        return Err(Problem::Malformed("expected one Host header".into()));
    }
    // A browser sends our cookies with another site's forms and sockets too. It does not let that
    // site read the answer to a plain GET, so those are harmless.
    let is_harmless = head.method.is_safe() && !head.headers.contains_key(header::UPGRADE);
    if visitor.is_from_other_site && !is_harmless {
        return Err(Problem::ForeignOrigin);
    }
    Ok(())
}

fn require_get(request: &Request) -> Result<(), Problem> {
    let allowed = [Method::GET, Method::HEAD];
    if allowed.contains(&request.method) {
        Ok(())
    } else {
        Err(Problem::WrongMethod(allowed.into()))
    }
}
