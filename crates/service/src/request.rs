//! A request, and what the shell knows about whoever sent it.

use bytes::Bytes;
use dicecup_pages::{Frame, Query, Site};
use dicecup_words::{Medium, Words};
use http::Method;
use serde::de::DeserializeOwned;

use crate::Problem;

/// A request for a page, or a call of the API.
pub struct Request<'a> {
    /// Its method.
    pub method: Method,
    /// Its path, without whatever stands before all of the site's paths.
    pub path: &'a str,
    /// What follows the `?` of its address.
    pub query: &'a str,
    /// Its whole body.
    pub body: Bytes,
    /// The sender's language.
    pub words: Words,
    /// Whether a page's script sent it. A script gets refusals as JSON, in a page's words.
    pub from_script: bool,
    /// Who the sender claims to be.
    pub credentials: Credentials,
    /// How the sender reaches the site.
    pub network: &'a dyn Network,
    /// What the sender has used of the shell's limits.
    pub limits: &'a dyn Limits,
}

/// Who the sender of a request claims to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Credentials {
    /// They sent no token.
    Anonymous,
    /// A program chose to send this token.
    Bearer(String),
    /// A browser sent these by itself, so they may be long out of date.
    Cookies {
        /// The one secret from which its token for each table follows.
        secret: Option<String>,
        /// A token for this table alone, from a release that had a cookie for each table.
        token: Option<String>,
    },
    /// They own the store and every table in it, as the app's only device does.
    Owner,
}

/// How the sender of a request reaches the site, and how others can.
///
/// These are methods and not fields, since a server asks the system for its addresses, which a
/// move should not wait for.
pub trait Network: Send + Sync {
    /// What the pages need to know of the site.
    fn site(&self) -> Site;

    /// Whether anybody who reaches the site may see its open tables, as on a home network.
    fn lists_tables(&self) -> bool {
        false
    }

    /// The addresses at which phones may reach the site, likeliest first.
    fn addresses_for_phones(&self) -> Vec<String> {
        Vec::new()
    }

    /// A QR code of the address of `path`, as SVG. `None` where no other device can reach it.
    fn qr_code(&self, _path: &str) -> Option<String> {
        None
    }
}

/// Something that a sender may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// Opening a table.
    NewTable,
    /// Naming a table that does not exist.
    WrongCode,
    /// Changing a table, other than by a move.
    Change,
}

/// A request's place among those that wait for a worker. Dropping it gives the place back.
pub type QueuePlace = Box<dyn Send + Sync>;

/// What one sender has used of the shell's limits.
pub trait Limits: Send + Sync {
    /// Counts one more `action` and returns true, unless that would pass the limit.
    fn allow(&self, action: Counted) -> bool;

    /// Whether one more `action` would pass the limit. This counts nothing.
    fn is_spent(&self, action: Counted) -> bool;

    /// The seconds until one more `action` is within the limit. `None` if it never will be.
    fn seconds_until_allowed(&self, action: Counted) -> Option<u64>;

    /// Takes a place in the queue for the workers. `None` if too many are waiting.
    fn join_queue(&self) -> Option<QueuePlace>;
}

/// No limits, for a shell that serves only its own device.
pub struct Unlimited;

impl Limits for Unlimited {
    fn allow(&self, _: Counted) -> bool {
        true
    }

    fn is_spent(&self, _: Counted) -> bool {
        false
    }

    fn seconds_until_allowed(&self, _: Counted) -> Option<u64> {
        Some(0)
    }

    fn join_queue(&self) -> Option<QueuePlace> {
        Some(Box::new(()))
    }
}

impl Request<'_> {
    /// Whether the app's only device sent it.
    pub(crate) fn is_from_owner(&self) -> bool {
        self.credentials == Credentials::Owner
    }

    /// Whether the sender keeps the whole store.
    pub(crate) fn is_from_keeper(&self) -> bool {
        self.is_from_owner() || self.network.site().is_keeper
    }

    /// Whether refusals are worded for somebody who reads a page, or for a programmer.
    pub(crate) fn medium(&self) -> Medium {
        if self.from_script || !self.is_api_call() {
            Medium::Page
        } else {
            Medium::Program
        }
    }

    /// Whether a browser may have sent it in order to show a page.
    pub(crate) fn opens_page(&self) -> bool {
        self.method == Method::GET && !self.from_script
    }

    pub(crate) fn is_api_call(&self) -> bool {
        self.path.starts_with("/api/")
    }

    pub(crate) fn parse_query(&self) -> Query {
        Query::parse(self.query)
    }

    /// Calls `draw` with the site as the sender sees it.
    pub(crate) fn in_frame<T>(&self, draw: impl FnOnce(Frame) -> T) -> T {
        let site = self.network.site();
        draw(Frame {
            words: self.words,
            site: &site,
        })
    }

    /// Reads the body as a JSON object. An empty body counts as `{}`.
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let mut text = self.body.trim_ascii();
        if text.is_empty() {
            text = b"{}";
        }
        let mut reader = serde_json::Deserializer::from_slice(text);
        let value = match serde_path_to_error::deserialize(&mut reader) {
            Ok(value) => Ok(value),
            Err(error) if error.inner().is_data() => Err(Problem::Invalid(error.to_string())),
            Err(error) => return Err(Problem::Malformed(error.inner().to_string())),
        };
        // serde would also take a struct's fields from an array, which the API does not offer.
        if !text.starts_with(b"{") {
            return Err(Problem::Invalid("expected a JSON object".into()));
        }
        let value = value?;
        reader
            .end()
            .map_err(|error| Problem::Malformed(error.to_string()))?;
        Ok(value)
    }
}
