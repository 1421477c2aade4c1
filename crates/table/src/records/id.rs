//! The ids of facts, and the edits by which one version of a fact replaces another.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use sha2::{Digest, Sha256};

const HEX_DIGITS: usize = 16;

/// How many of the edits before it an edit remembers.
pub(crate) const MAX_REPLACED: usize = 8;

/// What a book, a person, a result or an edit is known by on every device.
///
/// It is a hash of what the thing came from, so two devices give the same thing the same id without
/// asking each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u64);

impl Id {
    /// The id of whatever `text` describes. Ids are stored, so neither this nor any text that it is
    /// given may ever change.
    pub(crate) fn of(text: &str) -> Id {
        let mut first_bytes = [0; 8];
        first_bytes.copy_from_slice(&Sha256::digest(text)[..8]);
        Id(u64::from_be_bytes(first_bytes))
    }

    /// The first id in the series that `text` begins which `is_used` does not know.
    pub(crate) fn first_unused(text: &str, is_used: impl Fn(Id) -> bool) -> Id {
        let mut id = Id::of(text);
        while is_used(id) {
            id = Id::of(&format!("after {id}"));
        }
        id
    }

    /// Reads an id as it is displayed: 16 hex digits.
    pub fn parse(text: &str) -> Option<Id> {
        if text.len() != HEX_DIGITS || text.starts_with('+') {
            return None;
        }
        u64::from_str_radix(text, 16).ok().map(Id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0HEX_DIGITS$x}", self.0)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
        let text = String::deserialize(deserializer)?;
        Id::parse(&text).ok_or_else(|| D::Error::custom("an id has 16 hex digits"))
    }
}

/// What made one version of a fact.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Edit {
    pub id: Id,
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// The latest edits that led to it. It replaces those whatever the devices' clocks say.
    pub replaced: Vec<Id>,
}

impl Edit {
    /// Whether this edit wins over `other` at the time `now`.
    pub fn is_later_than(&self, other: &Edit, now: u64) -> bool {
        if self.id == other.id || other.replaced.contains(&self.id) {
            return false;
        }
        if self.replaced.contains(&other.id) {
            return true;
        }
        let rank = |edit: &Edit| {
            // Two devices can each make the first version of a fact, and neither undoes an edit.
            let is_edited = !edit.replaced.is_empty();
            // A clock that is a year fast must not win every argument for a year.
            (is_edited, edit.at.min(now), edit.id)
        };
        rank(self) > rank(other)
    }
}

/// Makes the edits of one entry.
#[derive(Clone, Copy)]
pub(crate) struct Editor {
    pub now: u64,
    /// What tells this entry from every other, at any table.
    pub entry: Id,
}

impl Editor {
    /// The edit that makes the first version of the fact with this `id`.
    pub fn first(self, id: Id) -> Edit {
        Edit {
            id: Id::of(&format!("edit {} {id}", self.entry)),
            at: self.now,
            replaced: Vec::new(),
        }
    }

    /// The edit that follows `previous`.
    pub fn after(self, previous: &Edit) -> Edit {
        let mut edit = self.first(previous.id);
        edit.replaced.push(previous.id);
        let earlier = previous.replaced.iter().take(MAX_REPLACED - 1);
        edit.replaced.extend(earlier);
        edit
    }
}
