//! Why an entry cannot be applied.

use crate::Refusal;

/// A log that does not replay.
#[derive(Clone, Debug, thiserror::Error)]
#[error("entry {version} is damaged: {cause}")]
pub struct Damage {
    /// The entry at fault.
    pub version: u64,
    /// What is wrong with it.
    pub cause: String,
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
    #[error(transparent)]
    Rules(#[from] dicecup_rules::Error),
}

impl Fault {
    /// The damage to a log whose entry of this `version` has this fault.
    pub fn at(self, version: u64) -> Damage {
        Damage {
            version,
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
