//! The cookies that carry a browser's secret and its language.

use axum::http::{HeaderMap, header};
use cookie::{Cookie, SameSite, time::Duration};
use dicecup_service::Grant;

use crate::network::Site;

pub(super) const SECRET: &str = "dicecup-device";
/// The first releases set one of these for each table. It is still renewed, and never set anew.
pub(super) const TOKEN: &str = "dicecup";
pub(super) const LANGUAGE: &str = "dicecup-language";

/// The longest that browsers keep a cookie.
const LIFETIME: Duration = Duration::days(400);

/// The value of the request's cookie with this `name`.
pub(super) fn read(headers: &HeaderMap, name: &str) -> Option<String> {
    for line in headers.get_all(header::COOKIE) {
        // Another application's cookie on this host may be any bytes, and must not hide ours.
        let line = String::from_utf8_lossy(line.as_bytes());
        let mut cookies = Cookie::split_parse(line).flatten();
        if let Some(cookie) = cookies.find(|cookie| cookie.name() == name) {
            return Some(cookie.value().to_owned());
        }
    }
    None
}

/// The `Set-Cookie` values that make a browser keep `grant`.
pub(super) fn for_grant(grant: &Grant, site: &Site) -> Vec<String> {
    match grant {
        Grant::Secret(secret) => vec![lasting(SECRET, secret, "", site)],
        Grant::Token { code, token } => {
            let paths = [format!("t/{code}"), format!("api/tables/{code}")];
            paths.map(|path| lasting(TOKEN, token, &path, site)).into()
        }
    }
}

/// A cookie that no script can read, for what is under `path` on this site.
pub(super) fn lasting(name: &str, value: &str, path: &str, site: &Site) -> String {
    // Without a last slash, a site's sub-path also gets the cookie when it is asked for bare.
    let path = match (site.base(), path) {
        (base, "") if !base.is_empty() => base.to_owned(),
        (base, _) => format!("{base}/{path}"),
    };
    Cookie::build((name, value))
        .path(path)
        .max_age(LIFETIME)
        .http_only(true)
        .same_site(SameSite::Lax)
        .secure(site.is_https())
        .to_string()
}
