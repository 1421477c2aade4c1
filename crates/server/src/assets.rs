//! Serving the styles and scripts.

use std::sync::LazyLock;

use axum::{
    Router,
    body::Bytes,
    extract::RawPathParams,
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Response},
    routing::get,
};
use dicecup_pages::assets::{self, EDITION};

use crate::{App, problem::Problem};

struct Asset {
    name: &'static str,
    text: &'static str,
    gzipped: Bytes,
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    assets::files()
        .map(|(name, text)| Asset {
            name,
            text,
            gzipped: gzip(text),
        })
        .collect()
});

fn gzip(text: &str) -> Bytes {
    let mut bytes = Vec::new();
    let mut encoder = flate2::read::GzEncoder::new(text.as_bytes(), flate2::Compression::default());
    std::io::copy(&mut encoder, &mut bytes).expect("copying in memory does not fail");
    bytes.into()
}

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/assets/{edition}/{*name}", get(serve))
}

async fn serve(
    params: Result<RawPathParams, axum::extract::rejection::RawPathParamsRejection>,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let params = params.or(Err(Problem::NoPage))?;
    let [edition, name] = params.iter().map(|(_, value)| value).collect::<Vec<_>>()[..] else {
        return Err(Problem::NoPage);
    };
    let asset = ASSETS
        .iter()
        .find(|asset| asset.name == name)
        .ok_or(Problem::NoPage)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    // Beside a server of another release, this one may be asked for an edition that it does not have.
    let cache = if edition == *EDITION {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, cache),
        (header::VARY, "Accept-Encoding"),
    ];
    if !request
        .get(header::ACCEPT_ENCODING)
        .and_then(|codings| codings.to_str().ok())
        .is_some_and(|codings| {
            accept_language::parse_with_quality(codings)
                .iter()
                .any(|(coding, quality)| coding.eq_ignore_ascii_case("gzip") && *quality > 0.0)
        })
    {
        return Ok((headers, asset.text).into_response());
    }
    Ok((
        headers,
        [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))],
        asset.gzipped.clone(),
    )
        .into_response())
}
