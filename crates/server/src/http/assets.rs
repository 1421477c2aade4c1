//! Serving the styles and scripts, and compressing them and the pages.

use std::{io::Read, sync::LazyLock};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, header},
};
use dicecup_pages::assets::{self, EDITION};
use dicecup_service::{Problem, Response};
use flate2::{Compression, read::GzEncoder};

use super::{
    HttpResponse,
    headers::{set, to_http},
};
use crate::network::Site;

struct Asset {
    name: &'static str,
    text: &'static str,
    gzipped: Bytes,
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let asset = |(name, text)| Asset {
        name,
        text,
        gzipped: gzip(text.as_bytes(), Compression::best()),
    };
    assets::files().map(asset).collect()
});

fn gzip(plain: &[u8], level: Compression) -> Bytes {
    let mut bytes = Vec::new();
    GzEncoder::new(plain, level)
        .read_to_end(&mut bytes)
        .expect("compressing in memory does not fail");
    bytes.into()
}

/// Answers a request for the asset at `path`, which is an edition, a slash and the asset's name.
pub(super) fn serve(path: &str, request_headers: &HeaderMap) -> Result<HttpResponse, Problem> {
    let (edition, name) = path.split_once('/').ok_or(Problem::NoPage)?;
    let asset = ASSETS.iter().find(|asset| asset.name == name);
    let asset = asset.ok_or(Problem::NoPage)?;

    let mut response = HttpResponse::new(Body::from(asset.text));
    if accepts_gzip(request_headers) {
        *response.body_mut() = Body::from(asset.gzipped.clone());
        set(response.headers_mut(), header::CONTENT_ENCODING, "gzip");
    }
    // Beside a server of another release, this one may be asked for an edition that it does not
    // have. It then sends its own, which must not be cached under the other's name.
    let caching = if edition == *EDITION {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    let headers = response.headers_mut();
    set(headers, header::CONTENT_TYPE, content_type(name));
    set(headers, header::CACHE_CONTROL, caching);
    set(headers, header::VARY, "Accept-Encoding");
    Ok(response)
}

/// Puts a whole `page` into HTTP, compressed if the request with these headers allows that.
pub(super) fn serve_page(
    mut page: Response,
    request_headers: &HeaderMap,
    site: &Site,
) -> HttpResponse {
    if !accepts_gzip(request_headers) {
        return to_http(page, site);
    }
    page.body = gzip(&page.body, Compression::new(3));
    let mut response = to_http(page, site);
    set(response.headers_mut(), header::CONTENT_ENCODING, "gzip");
    response
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    }
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let Some(Ok(codings)) = headers
        .get(header::ACCEPT_ENCODING)
        .map(|value| value.to_str())
    else {
        return false;
    };
    // Accept-Encoding is written as Accept-Language is.
    accept_language::parse_with_quality(codings)
        .iter()
        .any(|(coding, quality)| coding.eq_ignore_ascii_case("gzip") && *quality > 0.0)
}
