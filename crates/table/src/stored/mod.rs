//! The entries of a table's log.

use std::sync::Arc;

use dicecup_rules::{Name, Record, Round};
use serde::{Deserialize, Serialize};

use crate::Room;
use crate::{
    Mover,
    fair::Seed,
    records::{BookEvent, RoundId},
};

/// One line of a table's log. Its JSON is a stored format: fields may be added with defaults, and never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// All the people and settings, where a table opens or a round starts. Database 1 has them at every change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) room: Option<Arc<Room>>,
    /// Any other change to them, as a JSON Patch (RFC 6902), so that what is stored follows what changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) patch: Option<json_patch::Patch>,
    #[serde(default, skip_serializing_if = "Option::is_none", rename = "step")]
    pub(crate) action: Option<Action>,
}

/// What an entry does to the round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(crate) enum Action {
    /// A round begins as this game file has it.
    Start {
        number: u32,
        file: String,
        seed: Seed,
        /// What the record book has gained since the round before began. Database 1 has none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        earlier: Option<Vec<BookEvent>>,
    },
    Move {
        text: String,
        by: Mover,
    },
    Undo {
        by: Mover,
    },
    Rename {
        from: Name,
        to: Name,
    },
    Correct {
        number: usize,
        text: String,
        by: Mover,
    },
    DealIn {
        name: Name,
    },
    /// Games that were played elsewhere, as a game file.
    Past {
        file: String,
    },
    /// One of them is taken out again.
    Strike {
        whence: RoundId,
    },
}

impl Entry {
    /// The number of the round that this entry starts. A table can be loaded from such an entry on.
    pub fn starts_round(&self) -> Option<u32> {
        if let Some(Action::Start { number, .. }) = self.action {
            Some(number)
        } else {
            None
        }
    }

    /// The past games that this entry adds.
    pub fn past_games(&self) -> Vec<Round> {
        let Some(Action::Past { file }) = &self.action else {
            return Vec::new();
        };
        file.parse::<Record>()
            .map_or(Vec::new(), |record| record.rounds().to_vec())
    }

    /// As it is stored.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an entry has only string and number keys")
    }

    /// The round under which a store indexes it at this `version`, if a table can be loaded from it on: 0 opens the table.
    pub fn loads_as(&self, version: u64) -> Option<u32> {
        self.starts_round().or((version == 1).then_some(0))
    }

    /// Reads a stored row, which must be the one of this `version`.
    pub fn read((stored, json): (u64, &[u8]), version: u64) -> Result<Entry, Damage> {
        if stored != version {
            return Err(Damage {
                version,
                cause: "it is missing".into(),
            });
        }
        serde_json::from_slice(json).map_err(|error| Damage::unreadable(version, &error))
    }
}

/// A log that does not replay.
#[derive(Clone, Debug, thiserror::Error)]
#[error("entry {version} is damaged: {cause}")]
pub struct Damage {
    /// The entry at fault.
    pub version: u64,
    /// What is wrong with it.
    pub cause: String,
}

impl Damage {
    pub(crate) fn unreadable(version: u64, error: &serde_json::Error) -> Damage {
        // The parser's own message may quote the entry, and with it a seed.
        Damage {
            version,
            cause: format!("it does not read at column {}", error.column()),
        }
    }
}
