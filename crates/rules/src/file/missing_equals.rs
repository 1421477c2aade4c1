//! Catching a setting that was typed without its `=`, which must not pass for a title or be blamed
//! on a player.

use super::{file_error, header::every_key, statement::Statement};
use crate::{Date, Error, Game, Reason, Variant, hint, parse, settings::known_key};

/// The keys that a line of the title may not look like. Stored files can have titles that look like
/// any other key, such as `Turns 10`, and these must stay titles. So this list never grows.
const KEYS_REFUSED_IN_TITLES: &[&str] = &[
    "format",
    "game",
    "players",
    "first",
    "start",
    "chips",
    "faces",
    "finish",
    "pot",
    "wild",
    "three-wilds",
    "safe-turns",
    "ties",
    "target",
    "opening",
    "dice",
    "keep",
    "hot-dice",
    "final-round",
    "three-ones",
    "big-sets",
    "straight",
    "three-pairs",
    "two-triples",
    "tokens",
    "top-value",
    "order",
    "lead",
    "throws",
    "nenette",
    "rolls",
    "bots",
    "commit",
    "entropy",
    "seed",
    "unchecked",
];

/// The games and presets that a title such as `Game: farkle` may not name. This list never grows
/// either.
const GAMES_REFUSED_IN_TITLES: &[&str] = &["lcr", "lcr-wild", "neighbor", "blitz", "farkle", "421"];

/// The refusal of a `statement` of the title, if it looks like a setting.
pub(super) fn in_title(statement: Statement) -> Option<Error> {
    let suspect = Suspect::new(statement, KEYS_REFUSED_IN_TITLES.iter().copied())?;
    if suspect.key == "game" {
        let variant: Variant = suspect.value.parse().ok()?;
        if !GAMES_REFUSED_IN_TITLES.contains(&variant.name) {
            return None;
        }
    }
    suspect.refusal()
}

/// The refusal of a `statement` where a move should be, if it looks like a setting.
pub(super) fn among_moves(statement: Statement) -> Option<Error> {
    Suspect::new(statement, every_key())?.refusal()
}

/// A statement that starts with a key, such as `chips 5` or `chips: 5`.
struct Suspect<'a> {
    statement: Statement<'a>,
    key: &'static str,
    value: &'a str,
    /// Whether a colon follows the key, which makes a setting more likely than a space does.
    has_colon: bool,
}

impl<'a> Suspect<'a> {
    /// Splits `statement`, if it starts with one of `keys`.
    fn new(
        statement: Statement<'a>,
        keys: impl Iterator<Item = &'static str> + Clone,
    ) -> Option<Suspect<'a>> {
        let has_colon = statement.text.contains(':');
        let (typed_key, value) = if has_colon {
            statement.text.split_once(':')?
        } else {
            statement.text.rsplit_once(char::is_whitespace)?
        };
        let key = match known_key(typed_key, keys.clone()) {
            Some(key) => key,
            None if has_colon => hint::nearest(typed_key, keys)?,
            None => return None,
        };
        Some(Suspect {
            statement,
            key,
            value,
            has_colon,
        })
    }

    /// Whether the rest of the statement could be a value of its key.
    fn has_plausible_value(&self) -> bool {
        let value = self.value;
        let is_numbers = parse::items(value).all(|item| parse::number(item).is_some());
        match self.key {
            "game" => value.parse::<Game>().is_ok(),
            "date" => value.parse::<Date>().is_ok(),
            "players" => is_numbers || (self.has_colon && value.contains(',')),
            "first" => is_numbers || self.has_colon,
            "start" => is_numbers,
            key => Game::ALL
                .iter()
                .any(|game| game.rules().set(key, value).is_ok()),
        }
    }

    fn refusal(&self) -> Option<Error> {
        if !self.has_plausible_value() {
            return None;
        }
        let reason = Reason::NoEqualsSign {
            text: hint::excerpt(self.statement.text),
            key: self.key,
        };
        Some(file_error(reason).on_line(self.statement.line))
    }
}
