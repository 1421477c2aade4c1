//! Reading and writing query strings.

use dicecup_rules::{Error, Variant};
use dicecup_sheets::{Choices, Problem};
use dicecup_table::{Plan, records::Filter};
use form_urlencoded::Serializer;

use crate::widgets::import_form::usual_game;

/// The keys of an upload's query that do not say how to read the file, up to any full stop.
const NOT_SHEET_KEYS: [&str; 4] = ["again", "rolls", "version", "page"];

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

    /// How to read a score sheet. If it is for a table whose `plan` is a game for points, it is of
    /// that game and its house rules, unless `game` names another.
    pub fn sheet_choices(&self, plan: Option<&Plan>) -> Result<Choices, Problem> {
        let named = match self.get("game").filter(|name| !name.trim().is_empty()) {
            Some(name) => Some(name.parse::<Variant>()?),
            None => None,
        };
        let planned = plan.filter(|plan| plan.rules.game().is_for_points());
        let variant = match (named, planned.map(Variant::from)) {
            (Some(named), Some(planned)) if named.name == planned.name => planned,
            (Some(variant), _) | (None, Some(variant)) => variant,
            (None, None) => usual_game().parse()?,
        };

        let settings = variant.settings();
        let of_variant = settings.iter().map(|(key, value)| (&**key, &**value));
        let given = self.pairs().filter(|(key, _)| {
            let stem = key.split('.').next().unwrap_or_default();
            !NOT_SHEET_KEYS.contains(&stem)
        });
        Choices::from_pairs(of_variant.chain(given))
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
