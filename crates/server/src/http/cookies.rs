//! The cookies that carry a browser's tokens and its language.

use axum::http::{HeaderMap, header};
use cookie::{Cookie, SameSite, time::Duration};
use dicecup_service::Grant;

use crate::network::Site;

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

/// The `Set-Cookie` values that carry a token to its table's pages and calls, and nowhere else.
pub(super) fn for_token(grant: &Grant, site: &Site) -> [String; 2] {
    ["t", "api/tables"].map(|prefix| {
        Cookie::build((TOKEN, grant.token.as_str()))
            .path(format!("{}/{prefix}/{}", site.base(), grant.code))
            .max_age(LIFETIME)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(site.is_https())
            .to_string()
    })
}
