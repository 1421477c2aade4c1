//! The headers of responses.

use axum::{
    body::Body,
    http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header},
};
use dicecup_service::Response;

use super::{HttpResponse, cookies};
use crate::network::Site;

/// Puts one of the service's responses into HTTP.
pub(super) fn to_http(response: Response, site: &Site) -> HttpResponse {
    let mut headers = HeaderMap::new();
    if let Some(content_type) = response.content_type {
        set(&mut headers, header::CONTENT_TYPE, content_type);
    }
    if let Some(name) = response.file_name {
        let disposition = format!("attachment; filename=\"{name}\"");
        append(&mut headers, header::CONTENT_DISPOSITION, disposition);
    }
    if let Some(path) = response.location {
        append(
            &mut headers,
            header::LOCATION,
            format!("{}{path}", site.base()),
        );
    }
    if !response.allowed_methods.is_empty() {
        let methods: Vec<&str> = response
            .allowed_methods
            .iter()
            .map(Method::as_str)
            .collect();
        append(&mut headers, header::ALLOW, methods.join(","));
    }
    for grant in &response.grants {
        for cookie in cookies::for_grant(grant, site) {
            append(&mut headers, header::SET_COOKIE, cookie);
        }
    }
    if response.status == StatusCode::UNAUTHORIZED {
        set(&mut headers, header::WWW_AUTHENTICATE, "Bearer");
    }
    if let Some(seconds) = response.retry_after {
        headers.insert(header::RETRY_AFTER, seconds.into());
    }

    let mut http_response = HttpResponse::new(Body::from(response.body));
    *http_response.status_mut() = response.status;
    *http_response.headers_mut() = headers;
    http_response
}

/// Adds the headers that keep browsers and caches from misusing a response to `path`. `host` is
/// the name by which the server was reached.
pub(super) fn protect(headers: &mut HeaderMap, path: &str, site: &Site, host: Option<&str>) {
    set(headers, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    if !headers.contains_key(header::CACHE_CONTROL) {
        set(headers, header::CACHE_CONTROL, "no-store");
    }
    // The rest mean nothing for JSON, and would add to every move.
    if !path.starts_with("/api/") {
        append(
            headers,
            header::CONTENT_SECURITY_POLICY,
            content_policy(site, host),
        );
        set(headers, header::REFERRER_POLICY, "same-origin");
    }
}

fn content_policy(site: &Site, host: Option<&str>) -> String {
    // Older Safari does not count a socket to the page's own host as `'self'`, so the host is
    // named. The client wrote that name, and must not be able to add to the policy with it.
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b".-:".contains(&byte);
    // A proxy may leave the port out of it, so the public address is named as well.
    let public_host = site.public_host().filter(|&public| Some(public) != host);
    let mut sockets = String::new();
    for name in host.into_iter().chain(public_host) {
        if name.bytes().all(is_plain) {
            sockets += &format!(" ws://{name} wss://{name}");
        }
    }
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'{sockets}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
}

pub(super) fn set(headers: &mut HeaderMap, name: HeaderName, value: &'static str) {
    headers.insert(name, HeaderValue::from_static(value));
}

pub(super) fn append(headers: &mut HeaderMap, name: HeaderName, value: String) {
    match HeaderValue::try_from(value) {
        Ok(value) => {
            headers.append(name, value);
        }
        // The value is not logged, since it may hold a token.
        Err(_) => tracing::error!(%name, "left out a header that holds a control character"),
    }
}
