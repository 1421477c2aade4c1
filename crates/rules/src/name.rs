//! Players' names.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::Arc,
};

use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::{Detail, Error, ErrorKind, Reason, Seat, parse};

/// A player's name: 1 to 24 characters of any script, not only digits, without control characters, outer quotes or
/// any of `, : ; = #`. Names that differ only in letter case or Unicode normal form are equal.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Name {
    text: Arc<str>,
    folded: Arc<str>,
}

impl Name {
    const MAX_CHARS: usize = 24;

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

/// The seat of the one of `players` whom `text` gives by name or by seat number.
pub(crate) fn seat_of(players: &[Name], text: &str) -> Option<Seat> {
    let folded = parse::fold(&single_spaced(parse::unquote(text)));
    if let Some(index) = players.iter().position(|name| *name.folded == folded) {
        return Some(Seat::from_index(index));
    }
    match folded.parse::<usize>() {
        Ok(number) if (1..=players.len()).contains(&number) => Some(Seat::from_index(number - 1)),
        _ => None,
    }
}

/// Like [`seat_of`], but refuses a `text` that is nobody with an error of this `kind`.
pub(crate) fn find(players: &[Name], text: &str, kind: ErrorKind) -> Result<Seat, Error> {
    seat_of(players, text).ok_or_else(|| {
        let reason = Reason::NotAPlayer {
            text: parse::excerpt(text),
            hint: parse::suggest(text, players.iter().map(Name::as_str)),
        };
        Error::new(kind, reason)
    })
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(given: &str) -> Result<Name, Error> {
        let text: String = single_spaced(given.trim_matches(parse::is_padding))
            .nfc()
            .collect();
        let invisible =
            |sign: char| matches!(sign, ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}');
        let fault = if given.chars().any(parse::is_hidden) {
            Detail::ControlCharacter
        } else if text.chars().all(invisible) {
            Detail::Empty
        } else if text.chars().count() > Name::MAX_CHARS {
            Detail::TooLong {
                most: Name::MAX_CHARS,
            }
        } else if text.contains([',', ':', ';', '=', '#']) {
            Detail::Punctuation
        } else if text.starts_with(parse::is_quote) || text.ends_with(parse::is_quote) {
            Detail::OuterQuote
        } else if text.chars().all(char::is_numeric) {
            Detail::OnlyDigits
        } else {
            return Ok(Name {
                folded: parse::fold(&text).into(),
                text: text.into(),
            });
        };
        Err(Error::new(
            ErrorKind::Name,
            Reason::BadName {
                text: parse::excerpt(given),
                fault,
            },
        ))
    }
}

impl TryFrom<String> for Name {
    type Error = Error;

    fn try_from(text: String) -> Result<Name, Error> {
        text.parse()
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.folded.hash(state);
    }
}
