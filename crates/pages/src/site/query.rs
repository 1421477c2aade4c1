//! Reading and writing query strings.

use dicecup_rules::Error;
use dicecup_table::{
    Refusal,
    records::{Filter, SheetOptions},
};
use form_urlencoded::Serializer;

/// A query string, as pairs in order.
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads `text`, which is what follows the `?` of an address.
    pub fn parse(text: &str) -> Query {
        let pairs = form_urlencoded::parse(text.as_bytes()).into_owned();
        Query(pairs.collect())
    }

    /// Each key with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The last value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.0.iter().rfind(|(given, _)| given == key)?;
        Some(value)
    }

    /// Whether `key` is given, with or without a value.
    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Which rounds count in the standings, by `game`, `since` and `until`.
    pub fn record_filter(&self) -> Result<Filter, Error> {
        Filter::read(self.get("game"), self.get("since"), self.get("until"))
    }

    /// How to read a score sheet, by `game`, `totals` and `date`.
    pub fn sheet_options(&self) -> Result<SheetOptions, Refusal> {
        SheetOptions::read(self.get("game"), self.get("totals"), self.get("date"))
    }
}

/// Builds an address with a query, escaping each key and value.
pub(crate) struct Link(Serializer<'static, String>);

impl Link {
    /// Starts a link to `path`, which has no query of its own.
    pub fn to(path: &str) -> Link {
        let start = format!("{path}?");
        let query_offset = start.len();
        Link(Serializer::for_suffix(start, query_offset))
    }

    pub fn pair(mut self, key: &str, value: &str) -> Link {
        self.0.append_pair(key, value);
        self
    }

    pub fn pairs(mut self, pairs: &[(impl AsRef<str>, impl AsRef<str>)]) -> Link {
        self.0.extend_pairs(pairs);
        self
    }

    /// Adds `key` with no value.
    pub fn flag(mut self, key: &str) -> Link {
        self.0.append_key_only(key);
        self
    }

    pub fn finish(mut self) -> String {
        self.0.finish()
    }
}

/// A query of these `pairs` alone, with no path and no `?`.
pub(crate) fn encode(pairs: &[(String, String)]) -> String {
    Serializer::new(String::new()).extend_pairs(pairs).finish()
}
