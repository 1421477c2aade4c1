//! The keys and values that somebody typed, before they are read as a setup.

use crate::{Detail, Error, ErrorKind, Game, Reason, Setup, hint, parse};

/// Typed values under the written form of their keys. Each key is known, and is given once.
#[derive(Default)]
pub(crate) struct Settings(Vec<(&'static str, String)>);

impl Settings {
    /// Collects `pairs`, whose keys must be [`Setup::KEYS`] or house rules of `game`.
    pub(crate) fn from_pairs<K: AsRef<str>, V: AsRef<str>>(
        game: Game,
        pairs: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        for (key, value) in pairs {
            settings.add(game, &[], key.as_ref(), value.as_ref())?;
        }
        Ok(settings)
    }

    /// Adds `value` under the key that `typed_key` spells: one of `game`'s, or of `extra_keys`.
    pub(crate) fn add(
        &mut self,
        game: Game,
        extra_keys: &[&'static str],
        typed_key: &str,
        value: &str,
    ) -> Result<(), Error> {
        let keys = setup_keys(game).chain(extra_keys.iter().copied());
        let Some(key) = known_key(typed_key, keys) else {
            return Err(unknown_key(game, extra_keys, typed_key));
        };
        if self.get(key).is_some() {
            return Err(Error::setting(key, Reason::GivenTwice { key }));
        }
        self.0.push((key, value.to_owned()));
        Ok(())
    }

    /// The value of `key`, as it was typed.
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.iter().find(|&(given, _)| given == key)?;
        Some(value)
    }

    /// Each key with its value, in the order in which they were given.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(key, value)| (*key, value.as_str()))
    }
}

/// The one of `keys` that `text` spells, whatever its letter case, spaces and hyphens.
pub(crate) fn known_key(
    text: &str,
    keys: impl IntoIterator<Item = &'static str>,
) -> Option<&'static str> {
    // The key `nenette` is a French word, which people type with its accent.
    let typed_letters = parse::word(text).replace('-', "").replace('é', "e");
    keys.into_iter().find(|key| {
        let letters = key.bytes().filter(|&byte| byte != b'-');
        letters.eq(typed_letters.bytes())
    })
}

/// The refusal of `typed_key`, which is neither a key of `game` nor one of `extra_keys`.
pub(crate) fn unknown_key(game: Game, extra_keys: &[&'static str], typed_key: &str) -> Error {
    let owner = Game::ALL
        .iter()
        .find(|other| known_key(typed_key, other.house_rule_keys()).is_some());
    let hint = match owner {
        Some(&game) => Detail::RuleOfOtherGame { game },
        None => {
            let known = setup_keys(game).chain(extra_keys.iter().copied());
            hint::suggest_or_list(typed_key, known, setup_keys(game))
        }
    };
    let text = hint::excerpt(typed_key);
    Error::new(ErrorKind::Setting, Reason::UnknownRule { game, text, hint })
}

/// Every key that sets up `game`.
fn setup_keys(game: Game) -> impl Iterator<Item = &'static str> {
    Setup::KEYS.iter().copied().chain(game.house_rule_keys())
}
