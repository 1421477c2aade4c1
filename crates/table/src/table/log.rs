//! The entries of a table's log.

use std::sync::Arc;

use dicecup_rules::Name;
use serde::{Deserialize, Serialize};

use super::room::Room;
use crate::{Mover, fair::Seed};

/// One line of a table's log. Its JSON is a stored format: fields may be added with defaults, and never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// The people and settings from here on, where they changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) room: Option<Arc<Room>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(rename = "step")]
    pub(super) action: Option<Action>,
}

/// What an entry does to the round.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(super) enum Action {
    /// A round begins as this game file has it.
    Start {
        number: u32,
        file: String,
        seed: Seed,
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
}

impl Entry {
    /// The number of the round that this entry starts. A table can be loaded from such an entry on.
    pub fn starts_round(&self) -> Option<u32> {
        if let Some(Action::Start { number, .. }) = self.action { Some(number) } else { None }
    }

    /// As it is stored.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an entry has only string and number keys")
    }

    /// The round under which a store indexes it at this `version`, if a table can be loaded from it on: 0 opens the table.
    pub fn loads_as(&self, version: u64) -> Option<u32> {
        self.starts_round().or((version == 1).then_some(0))
    }

    /// Reads a stretch of log as it is stored, and gives its first version with its entries.
    pub fn read_log<'a>(rows: impl IntoIterator<Item = (u64, &'a [u8])>) -> Result<(u64, Vec<Entry>), Damage> {
        let mut rows = rows.into_iter().peekable();
        let first = rows.peek().map_or(0, |&(version, _)| version);
        let read = |(index, (stored, json)): (usize, (u64, &[u8]))| {
            let version = first.saturating_add(index as u64);
            if version != stored {
                return Err(Damage { version, cause: "it is missing".into() });
            }
            // The parser's own message may quote the entry, and with it a seed.
            serde_json::from_slice(json)
                .map_err(|error| Damage { version, cause: format!("it does not read at column {}", error.column()) })
        };
        Ok((first, rows.enumerate().map(read).collect::<Result<_, _>>()?))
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
