//! Players' names.

use std::{
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
    sync::Arc,
};

use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use crate::{Detail, Error, ErrorKind, Reason, Seat, hint, parse};

const MAX_CHARS: usize = 24;

/// The characters that have a meaning of their own in a game file.
const RESERVED_PUNCTUATION: [char; 5] = [',', ':', ';', '=', '#'];

/// A player's name: 1 to 24 characters of any script, not only digits, without control characters,
/// outer quotes or any of `, : ; = #`.
///
/// Names that differ only in letter case or Unicode normal form are equal.
///
/// ```
/// # use dicecup_rules::Name;
/// let name: Name = " Mary  Ann ".parse()?;
/// assert_eq!(name.as_str(), "Mary Ann");
/// assert_eq!(name, "MARY ANN".parse()?);
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Name {
    text: Arc<str>,
    /// The form in which names are compared.
    folded: Arc<str>,
}

impl Name {
    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Refuses a name that has a character which cannot be seen, so that it could pass for another
    /// or for none. Parsing lets those through, because stored games may have them.
    pub fn check_visible(&self) -> Result<(), Error> {
        let mut before = ' ';
        for character in self.text.chars() {
            if is_hidden_after(before, character) {
                let text = hint::excerpt(&self.text);
                let fault = Detail::Invisible;
                return Err(Error::new(ErrorKind::Name, Reason::BadName { text, fault }));
            }
            before = character;
        }
        Ok(())
    }
}

/// Whether `character` changes nothing that is seen when it follows `before`.
fn is_hidden_after(before: char, character: char) -> bool {
    let follows_picture = !before.is_alphabetic() && !before.is_ascii_whitespace();
    let follows_latin = before < '\u{250}';
    match character {
        // Joiners shape Persian and the scripts of India, and make one emoji of several.
        '\u{200c}' | '\u{200d}' => follows_latin,
        // These choose the look of an emoji, or spell the region of a flag.
        '\u{fe0e}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}' => !follows_picture,
        // These choose the form of a letter, as Japanese names do.
        '\u{fe00}'..='\u{fe0d}' | '\u{180b}'..='\u{180f}' | '\u{e0100}'..='\u{e01ef}' => {
            follows_latin
        }
        // The fillers of Hangul, and the empty cell of Braille
        '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' => true,
        '\u{34f}' | '\u{61c}' | '\u{2061}'..='\u{206f}' => true,
        _ => character != ' ' && is_invisible(character),
    }
}

/// The seat of the one of `players` whom `text` gives by name or by seat number.
pub(crate) fn seat_of(players: &[Name], text: &str) -> Option<Seat> {
    let folded = parse::fold(&parse::single_spaced(parse::unquote(text)));
    if let Some(index) = players.iter().position(|name| *name.folded == folded) {
        return Some(Seat::from_index(index));
    }
    match folded.parse::<usize>() {
        Ok(number) if (1..=players.len()).contains(&number) => Some(Seat::from_index(number - 1)),
        _ => None,
    }
}

/// Like [`seat_of`], but refuses a `text` that is nobody with an error of this `kind`.
pub(crate) fn require_seat(players: &[Name], text: &str, kind: ErrorKind) -> Result<Seat, Error> {
    seat_of(players, text).ok_or_else(|| {
        let reason = Reason::NotAPlayer {
            text: hint::excerpt(text),
            hint: hint::suggest(text, players.iter().map(Name::as_str)),
        };
        Error::new(kind, reason)
    })
}

/// Whether `character` leaves no mark: a space, a soft hyphen, or one of zero width.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        ' ' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'
    )
}

/// What is wrong with a name that was typed as `typed` and would be shown as `shown`.
fn fault(typed: &str, shown: &str) -> Option<Detail> {
    // Tidying has turned tabs and line breaks into spaces, so those are sought in what was typed.
    if typed.chars().any(parse::is_control) {
        Some(Detail::ControlCharacter)
    } else if shown.chars().all(is_invisible) {
        Some(Detail::Empty)
    } else if shown.chars().count() > MAX_CHARS {
        Some(Detail::TooLong { most: MAX_CHARS })
    } else if shown.contains(RESERVED_PUNCTUATION) {
        Some(Detail::Punctuation)
    } else if shown.starts_with(parse::is_quote) || shown.ends_with(parse::is_quote) {
        Some(Detail::OuterQuote)
    } else if shown.chars().all(char::is_numeric) {
        Some(Detail::OnlyDigits)
    } else {
        None
    }
}

impl FromStr for Name {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Name, Error> {
        let trimmed = typed.trim_matches(parse::is_padding);
        let shown: String = parse::single_spaced(trimmed).nfc().collect();
        if let Some(fault) = fault(typed, &shown) {
            let text = hint::excerpt(typed);
            return Err(Error::new(ErrorKind::Name, Reason::BadName { text, fault }));
        }
        Ok(Name {
            folded: parse::fold(&shown).into(),
            text: shown.into(),
        })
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
