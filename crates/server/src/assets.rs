//! The styles and scripts, embedded in the binary.

use std::sync::LazyLock;

use axum::{
    Router,
    body::Bytes,
    extract::RawPathParams,
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Response},
    routing::get,
};
use dicecup_table::fair::sha256;

use crate::{App, problem::Problem};

macro_rules! asset {
    ($($name:literal),+) => { concat!($(include_str!(concat!("../assets/", $name))),+) };
}

macro_rules! scripts {
    ($($name:literal),+) => { [$(($name, asset!($name))),+] };
}

const STYLE: &str = asset!("base.css", "pieces.css", "pages.css", "table.css", "felt.css", "dock.css", "children.css");

const SCRIPTS: &[(&str, &str)] = &scripts!(
    "main.js",
    "api.js",
    "choosing.js",
    "connection.js",
    "dom.js",
    "fair.js",
    "forms.js",
    "home.js",
    "keypad.js",
    "motion.js",
    "odds.js",
    "panel.js",
    "review.js",
    "saved.js",
    "seating.js",
    "setup.js",
    "sha256.js",
    "sound.js",
    "table.js"
);

struct Asset {
    name: &'static str,
    text: &'static str,
    gzipped: Bytes,
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let files = SCRIPTS.iter().copied().chain([("style.css", STYLE), ("icon.svg", asset!("icon.svg"))]);
    files.map(|(name, text)| Asset { name, text, gzipped: gzip(text) }).collect()
});

/// It changes with any asset, so they can be cached for good.
pub(crate) static EDITION: LazyLock<String> =
    LazyLock::new(|| sha256(&ASSETS.iter().map(|asset| asset.text).collect::<String>())[..10].to_owned());

/// The drawings, which each page carries so that no die waits for its face.
pub(crate) const ART: &str = asset!("art.svg");

fn gzip(text: &str) -> Bytes {
    let mut bytes = Vec::new();
    let mut encoder = flate2::read::GzEncoder::new(text.as_bytes(), flate2::Compression::default());
    std::io::copy(&mut encoder, &mut bytes).expect("copying in memory does not fail");
    bytes.into()
}

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/assets/{edition}/{name}", get(serve))
}

async fn serve(
    params: Result<RawPathParams, axum::extract::rejection::RawPathParamsRejection>,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let params = params.or(Err(Problem::NoPage))?;
    let [edition, name] = params.iter().map(|(_, value)| value).collect::<Vec<_>>()[..] else {
        return Err(Problem::NoPage);
    };
    let asset = ASSETS.iter().find(|asset| asset.name == name).ok_or(Problem::NoPage)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    // Beside a server of another release, this one may be asked for an edition that it does not have.
    let cache = if edition == *EDITION { "public, max-age=31536000, immutable" } else { "no-store" };
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache), (header::VARY, "Accept-Encoding")];
    if !request
        .get(header::ACCEPT_ENCODING)
        .and_then(|codings| codings.to_str().ok())
        .is_some_and(|codings| codings.contains("gzip"))
    {
        return Ok((headers, asset.text).into_response());
    }
    Ok((headers, [(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"))], asset.gzipped.clone()).into_response())
}
