//! Reading a log from its stored rows, a few at a time, so that it need never be in memory whole.

use std::{collections::BTreeMap, ops::Range};

use dicecup_rules::{Name, Round};
use serde::Deserialize;

use crate::records::{BookEvent, People, RoundId};
use crate::{Damage, DayOf, Entry, Table, stored::Action};

/// A stretch of log that is being read. It must begin where the table opens or a round starts.
pub struct Replay {
    day_of: DayOf,
    table: Option<Table>,
    /// The rounds before the latest, and the past games that were added, each with who its players are.
    earlier: Vec<(Round, Vec<usize>)>,
    past: BTreeMap<RoundId, (Round, Vec<usize>)>,
    people: People,
}

impl Replay {
    /// The rounds of database 1 have no dates, and get theirs from their times by `day_of`.
    pub fn new(day_of: DayOf) -> Replay {
        Replay {
            day_of,
            table: None,
            earlier: Vec::new(),
            past: BTreeMap::new(),
            people: People::default(),
        }
    }

    /// Goes on by some rows, each a version and its JSON.
    pub fn read<'a>(
        mut self,
        rows: impl IntoIterator<Item = (u64, &'a [u8])>,
    ) -> Result<Replay, Damage> {
        for row in rows {
            let version = self
                .table
                .as_ref()
                .map_or(row.0, |table| table.version.saturating_add(1));
            let entry = Entry::read(row, version)?;
            match &entry.action {
                Some(Action::Start { .. }) => self.archive_round(),
                Some(Action::Rename { from, to }) => self.people.rename(from, to),
                Some(Action::Strike { whence }) => _ = self.past.remove(whence),
                _ => {}
            }
            for (index, round) in (0..).zip(entry.past_games()) {
                let people = round
                    .players()
                    .iter()
                    .map(|name| self.people.find(name))
                    .collect();
                self.past
                    .insert(RoundId::Added(version, index), (round, people));
            }
            let table = match &mut self.table {
                Some(table) => table.apply(&entry).map(|()| table)?,
                none => none.insert(Table::load(version, &entry)?),
            };
            if let (Some(Action::Start { earlier: None, .. }), Some(play)) =
                (&entry.action, &mut table.play)
            {
                play.round.notes_mut().date = (self.day_of)(entry.at);
            }
        }
        Ok(self)
    }

    fn archive_round(&mut self) {
        let Some(play) = self.table.as_mut().and_then(|table| table.play.take()) else {
            return;
        };
        let people = play
            .round
            .players()
            .iter()
            .map(|name| self.people.seat(name))
            .collect();
        self.earlier.push((play.round, people));
    }

    /// The table after the last row; `None` before the first.
    pub fn table(self) -> Option<Table> {
        self.table
    }

    /// Every round, under the players' latest names. Past games stand before the first round that is later than they
    /// are, and never after the table's latest.
    pub fn rounds(self) -> Vec<Round> {
        let latest_names = |(round, people): (Round, Vec<usize>)| {
            // Only an abandoned round can have two players who end up with one name, and it keeps its own.
            renamed(
                &round,
                people.into_iter().map(|person| self.people.name(person)),
            )
            .unwrap_or(round)
        };
        let mut past: Vec<Round> = self.past.into_values().map(latest_names).collect();
        past.sort_by_key(|round| round.notes().date);
        let (mut past, mut rounds) = (past.into_iter().peekable(), Vec::new());
        for round in self.earlier.into_iter().map(latest_names) {
            rounds.extend(std::iter::from_fn(|| {
                past.next_if(|past| past.notes().date < round.notes().date)
            }));
            rounds.push(round);
        }
        rounds
            .into_iter()
            .chain(past)
            .chain(
                self.table
                    .and_then(|table| table.play)
                    .map(|play| play.round),
            )
            .collect()
    }

    /// The [`book_events`](Table::book_events) of the table after the last row.
    pub fn book_events(self) -> Vec<BookEvent> {
        self.table
            .map(|table| table.book_events())
            .unwrap_or_default()
    }

    /// The latest round.
    pub fn last_round(self) -> Option<Round> {
        Some(self.table?.play?.round)
    }
}

/// What the record book gained between the starts of two rounds.
pub enum Stretch {
    /// The later start says.
    Known(Vec<BookEvent>),
    /// It is from database 1. These versions replay to its [`book_events`](Replay::book_events).
    Unknown(Range<u64>),
}

impl Stretch {
    /// Reads the rows that start rounds. `since` is the version of the start before them, and then of their last.
    pub fn read<'a>(
        rows: impl IntoIterator<Item = (u64, &'a [u8])>,
        since: &mut u64,
    ) -> Result<Vec<Stretch>, Damage> {
        // The room and the game file are most of such a row, and are skipped.
        #[derive(Deserialize)]
        struct Row {
            step: Start,
        }
        #[derive(Deserialize)]
        struct Start {
            earlier: Option<Vec<BookEvent>>,
        }
        let read = |(version, json)| {
            let row: Row = serde_json::from_slice(json)
                .map_err(|error| Damage::unreadable(version, &error))?;
            let versions = std::mem::replace(since, version)..version;
            Ok(row
                .step
                .earlier
                .map_or(Stretch::Unknown(versions), Stretch::Known))
        };
        rows.into_iter().map(read).collect()
    }
}

/// Two players may have swapped names, so each goes by way of one that nobody has.
fn renamed<'a>(round: &Round, names: impl Iterator<Item = &'a Name>) -> Option<Round> {
    let changes = round
        .players()
        .iter()
        .zip(names)
        .filter(|(old, new)| old.as_str() != new.as_str());
    let changes: Vec<(_, Name, _)> = changes
        .enumerate()
        .map(|(index, (old, new))| Some((old, format!("\u{e000}{index}").parse().ok()?, new)))
        .collect::<Option<_>>()?;
    let mut round = Some(round).filter(|_| !changes.is_empty())?.clone();
    changes
        .iter()
        .try_for_each(|(old, between, _)| round.rename(old, between))
        .ok()?;
    changes
        .iter()
        .try_for_each(|(_, between, new)| round.rename(between, new))
        .ok()?;
    Some(round)
}
