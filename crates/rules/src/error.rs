//! Why something was refused.

use std::fmt;

use crate::{Detail, Reason, hint};

/// A refusal. It displays as one English sentence: the line if there is one, what is wrong, and
/// what was expected.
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
    /// It is boxed to keep every `Result` small.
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

    /// An error in the value of `key`.
    pub(crate) fn setting(key: &'static str, reason: Reason) -> Error {
        Error::new(ErrorKind::Setting, reason).with_key(key)
    }

    /// The refusal of `text` as the value of `key`, which takes what `expected` says.
    pub(crate) fn bad_value(key: &'static str, text: &str, expected: Detail) -> Error {
        let text = hint::excerpt(text);
        Error::setting(
            key,
            Reason::BadValue {
                key,
                text,
                expected,
            },
        )
    }

    /// Blames the value of `key`, so that the reader of a file can find the line at fault.
    pub(crate) fn with_key(mut self, key: &'static str) -> Error {
        self.key = Some(key);
        self
    }

    /// Puts the error on `line`, unless it has a line already.
    pub(crate) fn on_line(mut self, line: impl Into<Option<usize>>) -> Error {
        if self.line.is_none() {
            self.line = line.into();
        }
        self
    }

    /// What kind of thing was refused.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Why it was refused, as data.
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
