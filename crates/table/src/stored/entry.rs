//! An entry of a table's log: making one, and reading what it says.

use std::{fmt, slice};

use dicecup_rules::Name;
use serde::de::DeserializeOwned;

use super::{
    RoomJson, amendment, facts,
    format::{self, Step},
    rounds,
    values::read_name,
};
use crate::{
    Damage, DayOf, Room, TableRound,
    fair::Seed,
    round::Skips,
    table::{Action, Fault, Lineage, RoundStart},
};

/// One line of a table's log.
///
/// It holds the stored form alone. So a new entry takes effect just as it will when it is loaded,
/// and one that is read and written again comes out as it went in.
#[derive(Clone)]
pub struct Entry {
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    stored: format::Entry,
}

impl Entry {
    /// An entry, made `at` this time, that does `action` and leaves the room alone.
    pub(crate) fn new(at: u64, action: &Action) -> Entry {
        Entry::without_room(at, Some(action))
    }

    /// An entry, made `at` this time, that holds the whole `room` of a table with no round.
    pub(crate) fn opening(at: u64, room: &Room) -> Entry {
        let mut entry = Entry::without_room(at, None);
        entry.stored.room = Some(RoomJson::of(room).to_raw());
        entry.stored.opens = true;
        entry
    }

    /// An entry, made `at` this time, that holds the whole `room`, and the `start` of a round with
    /// this `lineage`.
    pub(crate) fn starting(at: u64, room: &Room, start: RoundStart, lineage: &Lineage) -> Entry {
        let mut entry = Entry::new(at, &Action::Start(Box::new(start)));
        entry.stored.room = Some(RoomJson::of(room).to_raw());
        entry.set_lineage(lineage);
        entry
    }

    /// An entry, made `at` this time, that changes the room from `old` to `new` and does `action`.
    pub(crate) fn with_patch(
        at: u64,
        old: &RoomJson,
        new: &Room,
        action: Option<&Action>,
    ) -> Result<Entry, Fault> {
        let mut entry = Entry::without_room(at, action);
        entry.stored.patch = Some(old.patch_to(new)?);
        Ok(entry)
    }

    /// An entry, made `at` this time, that leaves the room alone and does any `action`.
    pub(crate) fn without_room(at: u64, action: Option<&Action>) -> Entry {
        let stored = format::Entry {
            at,
            room: None,
            patch: None,
            step: action.map(write_step),
            skips: None,
            lineage: None,
            facts: false,
            opens: false,
        };
        Entry { at, stored }
    }

    /// Makes this entry end with `skips`.
    pub(crate) fn add_skips(&mut self, skips: &Skips) {
        self.stored.skips = Some(amendment::write_skips(skips));
    }

    /// The skips with which this entry ends, at a table whose `latest` round is this one.
    pub(crate) fn skips(&self, latest: Option<&TableRound>) -> Result<Option<Skips>, Fault> {
        let Some(skips) = &self.stored.skips else {
            return Ok(None);
        };
        let latest = latest.ok_or(Fault::NoRound)?;
        Ok(Some(amendment::read_skips(latest, skips)?))
    }

    /// Reads a stored row, which is its own version and its JSON. It must be the row of `version`.
    pub fn read((stored_version, json): (u64, &[u8]), version: u64) -> Result<Entry, Damage> {
        if stored_version != version {
            return Err(Fault::Missing.at(version));
        }
        let stored: format::Entry = read_json(json).map_err(|fault| fault.at(version))?;
        Ok(Entry {
            at: stored.at,
            stored,
        })
    }

    /// The JSON to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.stored).expect("an entry has only string and number keys")
    }

    /// The number of the round that this entry starts. A table can be loaded from such an entry on.
    pub fn starts_round(&self) -> Option<u32> {
        match self.stored.step {
            Some(Step::Start { number, .. }) => Some(number),
            _ => None,
        }
    }

    /// The round under which a store indexes this entry at `version`, if a table can be loaded from
    /// it on. One that holds a table with no round counts as round 0.
    pub fn loads_as(&self, version: u64) -> Option<u32> {
        match self.starts_round() {
            None if version == 1 || self.stored.opens => Some(0),
            number => number,
        }
    }

    /// Whether facts of the record book are stored with it.
    pub fn has_facts(&self) -> bool {
        self.stored.facts
    }

    /// Makes it say that facts are stored with it.
    pub(crate) fn note_facts(&mut self) {
        self.stored.facts = true;
    }

    /// The lineage that it gives the latest round, if it gives one.
    pub(crate) fn lineage(&self) -> Option<Lineage> {
        self.stored.lineage.clone().map(facts::read_lineage)
    }

    pub(super) fn set_lineage(&mut self, lineage: &Lineage) {
        self.stored.lineage = Some(facts::write_lineage(lineage));
    }

    pub(super) fn step(&self) -> Option<&Step> {
        self.stored.step.as_ref()
    }

    pub(super) fn has_whole_room(&self) -> bool {
        self.stored.room.is_some()
    }

    /// The room, if this entry holds the whole of it.
    pub(crate) fn whole_room(&self) -> Result<Option<RoomJson>, Fault> {
        match &self.stored.room {
            Some(raw) => Ok(Some(RoomJson::from_stored(raw)?)),
            None => Ok(None),
        }
    }

    /// The room after this entry, if the entry changes it from what it was `before`.
    pub(crate) fn room_after(&self, before: &RoomJson) -> Result<Option<RoomJson>, Fault> {
        if let Some(whole) = self.whole_room()? {
            return Ok(Some(whole));
        }
        match &self.stored.patch {
            Some(patch) => Ok(Some(before.patched(patch)?)),
            None => Ok(None),
        }
    }

    /// What this entry does at a table whose `latest` round is this one. A round of database 1 has
    /// no date, and `day_of` gives it that of its time.
    pub(crate) fn action(
        &self,
        latest: Option<&TableRound>,
        day_of: DayOf,
    ) -> Result<Option<Action>, Fault> {
        let Some(step) = &self.stored.step else {
            return Ok(None);
        };
        let mut action = read_step(step, latest)?;
        if let (Step::Start { earlier: None, .. }, Some(Action::Start(start))) = (step, &mut action)
            && self.stored.lineage.is_none()
        {
            start.round.notes_mut().date = day_of(self.at);
        }
        Ok(action)
    }
}

/// It shows only the time, since the rest can hold secret seeds.
impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Entry")
            .field("at", &self.at)
            .finish_non_exhaustive()
    }
}

/// Parses the `json` of a row.
pub(super) fn read_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    // The parser's own message may quote the entry, and with it a seed.
    serde_json::from_slice(json).map_err(|error| Fault::Json {
        column: error.column(),
    })
}

fn write_step(action: &Action) -> Step {
    match action {
        Action::Start(start) => Step::Start {
            number: start.number,
            file: rounds::write(slice::from_ref(&start.round)),
            seed: start.seed.reveal(),
            earlier: None,
        },
        Action::Move { mv, by } => Step::Move {
            text: mv.to_string(),
            by: (*by).into(),
        },
        Action::Amend(amendment) => amendment::write(amendment),
        Action::Relabel(names) => Step::Relabel {
            players: names.iter().map(Name::to_string).collect(),
        },
    }
}

fn read_step(step: &Step, latest: Option<&TableRound>) -> Result<Option<Action>, Fault> {
    let latest = latest.ok_or(Fault::NoRound);
    let action = match step {
        Step::Start {
            number, file, seed, ..
        } => Action::Start(Box::new(RoundStart {
            number: *number,
            round: rounds::read_one(file)?,
            seed: Seed::from_hex(seed.clone()),
        })),
        Step::Move { text, by } => Action::Move {
            mv: latest?.round.read_move(text)?,
            by: (*by).into(),
        },
        Step::Undo { by, outcome } => Action::Amend(amendment::read_undo(
            latest?,
            (*by).into(),
            outcome.as_ref(),
        )?),
        Step::Correct {
            number,
            text,
            by,
            outcome,
        } => Action::Amend(amendment::read_correction(
            latest?,
            *number,
            text,
            (*by).into(),
            outcome.as_ref(),
        )?),
        Step::DealIn { name, outcome } => Action::Amend(amendment::read_deal_in(
            latest?,
            read_name(name)?,
            outcome.as_ref(),
        )?),
        Step::DealOut {
            seat,
            first,
            rewrite,
        } => Action::Amend(amendment::read_deal_out(latest?, *seat, *first, rewrite)?),
        Step::DropReferee { first, rewrite } => {
            Action::Amend(amendment::read_drop_referee(latest?, *first, rewrite)?)
        }
        Step::Relabel { players } => {
            let names = players.iter().map(|name| read_name(name));
            Action::Relabel(names.collect::<Result<_, _>>()?)
        }
        Step::Rename { from, to } => {
            let Ok(latest) = latest else {
                return Ok(None);
            };
            let mut round = latest.round.clone();
            round.rename(&read_name(from)?, &read_name(to)?)?;
            Action::Relabel(round.players().to_vec())
        }
        // What these did to the record book is among its facts, once the log is upgraded.
        Step::Past { .. } | Step::Strike { .. } => return Ok(None),
    };
    Ok(Some(action))
}
