//! Whoever has started the server by a double click. The address that it opens for them has a key,
//! which their browser exchanges for a cookie.

use std::{
    fs,
    io::{self, Write},
};

use axum::http::{HeaderMap, StatusCode, header};
use dicecup_service::{Request, Response, Runtime};
use dicecup_table::fair::sha256;

use super::{HttpResponse, cookies, headers, visitor::Visitor};
use crate::{
    server::Shared,
    store::{Database, open_private},
    system::System,
};

/// The path that takes the key, as its whole query. No query is ever logged.
pub(super) const PATH: &str = "/keeper";

const COOKIE: &str = "dicecup-keeper";

/// The keeper's secret.
pub(crate) struct KeeperKey(String);

impl KeeperKey {
    /// The key for `database`. That of a file is kept beside it, so that a browser stays the
    /// keeper's through a restart, and a second double click finds it.
    pub fn for_database(database: &Database) -> io::Result<KeeperKey> {
        let mut random = [0; 16];
        System.fill_random(&mut random);
        let new = format!("{:032x}", u128::from_le_bytes(random));
        let Database::Sqlite(path) = database else {
            return Ok(KeeperKey(new));
        };

        let key_path = path.canonicalize()?.with_added_extension("key");
        let mut file = open_private(&key_path)?;
        let stored = fs::read_to_string(&key_path)?;
        if stored.len() == new.len() {
            return Ok(KeeperKey(stored));
        }
        file.set_len(0)?;
        file.write_all(new.as_bytes())?;
        Ok(KeeperKey(new))
    }

    /// The address that makes a browser the keeper's, at the server with this `url`.
    pub fn address(&self, url: &str) -> String {
        format!("{}{PATH}?{}", url.trim_end_matches('/'), self.0)
    }

    /// Hashes are compared, so that the time it takes tells nothing of the key.
    fn is(&self, text: &str) -> bool {
        sha256(text) == sha256(&self.0)
    }

    /// Whether a request with these `headers` has it in its cookie.
    pub(super) fn is_in(&self, headers: &HeaderMap) -> bool {
        cookies::read(headers, COOKIE).is_some_and(|text| self.is(&text))
    }
}

/// Exchanges the key in the query of `request` for a cookie, and leads on to the home page. A wrong
/// key leads there too, since a double click may have found a server that `serve` started.
pub(super) fn admit(shared: &Shared, visitor: &Visitor, request: &Request) -> HttpResponse {
    let is_right = shared
        .keeper_key
        .as_ref()
        .is_some_and(|key| key.is(request.query));
    let to_home = Response {
        location: Some("/".to_owned()),
        ..Response::empty(StatusCode::SEE_OTHER)
    };
    let mut response = headers::to_http(to_home, &shared.site);
    if is_right && visitor.is_local {
        let cookie = cookies::lasting(COOKIE, request.query, "", &shared.site);
        headers::append(response.headers_mut(), header::SET_COOKIE, cookie);
    }
    response
}
