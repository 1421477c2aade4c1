//! Why something was refused.

use std::fmt;

use crate::{Detail, Reason, parse};

/// A refusal. It displays as one English sentence: the line if there is one, what is wrong, and what was expected.
///
/// ```
/// # use dicecup_rules::{Reason, Setup};
/// let error = Setup::new("lcr", [("players", "2"), ("chips", "0")]).unwrap_err();
/// assert!(matches!(error.reason(), Reason::BadValue { key: "chips", .. }));
/// assert_eq!(error.to_string(), "chips cannot be \"0\"; expected a number from 1 to 20");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    reason: Box<Reason>,
    key: Option<&'static str>,
    line: Option<usize>,
}

/// What kind of thing was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that cannot be a player's name.
    Name,
    /// Too few or too many players for the game.
    Players,
    /// An unknown game or key, or a value that its key does not take.
    Setting,
    /// A move that cannot be read, or is not legal now.
    Move,
    /// A game file that is too large, too new or out of order.
    File,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, reason: Reason) -> Error {
        Error {
            kind,
            reason: reason.into(),
            key: None,
            line: None,
        }
    }

    pub(crate) fn setting(key: &'static str, reason: Reason) -> Error {
        Error::new(ErrorKind::Setting, reason).about(key)
    }

    pub(crate) fn bad_value(key: &'static str, text: &str, expected: Detail) -> Error {
        Error::setting(
            key,
            Reason::BadValue {
                key,
                text: parse::excerpt(text),
                expected,
            },
        )
    }

    pub(crate) fn about(self, key: &'static str) -> Error {
        Error {
            key: Some(key),
            ..self
        }
    }

    /// Places the error, unless it has a line already.
    pub(crate) fn at(self, line: Option<usize>) -> Error {
        Error {
            line: self.line.or(line),
            ..self
        }
    }

    /// What kind of thing was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Why, as data.
    pub fn reason(&self) -> &Reason {
        &self.reason
    }

    /// The key whose value is at fault, such as `chips`.
    pub(crate) fn key(&self) -> Option<&'static str> {
        self.key
    }

    /// The line of the game file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.reason.fmt(f)
    }
}

impl std::error::Error for Error {}
