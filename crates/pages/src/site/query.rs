//! Query strings.

/// A query string, as pairs in order.
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Reads what follows the `?` of an address.
    pub fn parse(text: &str) -> Query {
        Query(
            form_urlencoded::parse(text.as_bytes())
                .into_owned()
                .collect(),
        )
    }

    /// Each key with its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// The values that say which rounds count.
    pub fn filter(&self) -> [Option<&str>; 3] {
        ["game", "since", "until"].map(|key| self.get(key))
    }

    /// The values that go with a score sheet.
    pub fn paper(&self) -> [Option<&str>; 3] {
        ["game", "totals", "date"].map(|key| self.get(key))
    }

    /// The last value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(given, _)| given == key)
            .map(|(_, value)| value.as_str())
    }
}

/// What follows the `?` of an address with these pairs.
pub(crate) fn encode<K: AsRef<str>, V: AsRef<str>>(pairs: &[(K, V)]) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(pairs)
        .finish()
}
