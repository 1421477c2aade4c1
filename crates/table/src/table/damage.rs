//! Why an entry cannot be applied.

use std::fmt;

use crate::Refusal;

/// A log that does not replay, or a record book that does not read.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Damage {
    /// The entry at fault, unless the damage is in the record book.
    pub version: Option<u64>,
    /// What is wrong with it.
    pub cause: String,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.version {
            Some(version) => write!(f, "entry {version} is damaged: {}", self.cause),
            None => write!(f, "the record book is damaged: {}", self.cause),
        }
    }
}

/// What is wrong with an entry. For a stored entry it is the cause of a [`Damage`], and for a new
/// one it is the reason for a [`Refusal`].
///
/// These sentences are logged, so none may quote an entry's JSON, which can hold a secret seed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is missing")]
    Missing,
    #[error("it does not read at column {column}")]
    Json { column: usize },
    #[error("it does not hold the table's seats")]
    NoRoom,
    #[error("its room does not read")]
    Room,
    #[error("its patch does not fit the room")]
    Patch,
    #[error("its game file does not read")]
    GameFile,
    #[error("it is about a round, and none has started")]
    NoRound,
    #[error("it is about other moves than the round has")]
    OtherMoves,
    #[error("it is about a seat that the round does not have")]
    NoSuchSeat,
    #[error("its facts do not read")]
    Facts,
    #[error("it is about somebody who is not among its people")]
    UnknownPerson,
    #[error("the turns of a round are missing or altered")]
    NoTurns,
    #[error(transparent)]
    Rules(#[from] dicecup_rules::Error),
}

impl Fault {
    /// The damage to a log whose entry of this `version` has this fault.
    pub fn at(self, version: u64) -> Damage {
        Damage {
            version: Some(version),
            cause: self.to_string(),
        }
    }

    /// The damage to a record book that has this fault.
    pub fn in_book(self) -> Damage {
        Damage {
            version: None,
            cause: self.to_string(),
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        match fault {
            Fault::Rules(error) => Refusal::Rules(error),
            Fault::NoRound => Refusal::NoRound,
            // The entry does not fit the table that it was made for.
            _ => Refusal::TableChanged,
        }
    }
}
