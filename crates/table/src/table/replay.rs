//! Reading a log from its stored rows, a few at a time, so that it need never be in memory whole.

use std::{collections::BTreeMap, ops::Range};

use dicecup_rules::Round;

use super::{Action, Damage, Fault, Table};
use crate::{
    DayOf, Entry,
    records::{BookEvent, People, PersonId, RoundId},
    stored,
};

/// A stretch of log that is being read. It must begin where the table opens or a round starts.
pub struct Replay {
    day_of: DayOf,
    table: Option<Table>,
    /// The table's rounds before the latest.
    earlier_rounds: Vec<ArchivedRound>,
    past_games: BTreeMap<RoundId, ArchivedRound>,
    people: People,
}

/// A round that can no longer change, apart from the names of its players.
struct ArchivedRound {
    round: Round,
    /// Who has each of its seats.
    players: Vec<PersonId>,
}

impl Replay {
    /// A replay that has read nothing yet. The rounds of database 1 have no dates, and `day_of`
    /// gives them theirs from their times.
    pub fn new(day_of: DayOf) -> Replay {
        Replay {
            day_of,
            table: None,
            earlier_rounds: Vec::new(),
            past_games: BTreeMap::new(),
            people: People::default(),
        }
    }

    /// Goes on by some `rows`, each of which is a version and its JSON.
    pub fn read<'a>(
        mut self,
        rows: impl IntoIterator<Item = (u64, &'a [u8])>,
    ) -> Result<Replay, Damage> {
        for (stored_version, json) in rows {
            let version = match &self.table {
                Some(table) => table.version.saturating_add(1),
                None => stored_version,
            };
            let entry = Entry::read((stored_version, json), version)?;
            self.apply(version, &entry)
                .map_err(|fault| fault.at(version))?;
        }
        Ok(self)
    }

    fn apply(&mut self, version: u64, entry: &Entry) -> Result<(), Fault> {
        let latest = self
            .table
            .as_ref()
            .and_then(|table| table.latest_round.as_ref());
        let mut action = entry.action(latest)?;
        if let Some(Action::Start(start)) = &mut action {
            self.archive_round();
            let is_from_database_1 = start.book_events.is_none();
            if is_from_database_1 {
                start.round.notes_mut().date = (self.day_of)(entry.at);
            }
        }

        match &mut self.table {
            Some(table) => table.advance(entry, action.as_ref())?,
            None => self.table = Some(Table::first(version, entry, action.as_ref())?),
        }

        match action {
            Some(Action::Rename { from, to }) => self.people.rename(&from, &to),
            Some(Action::AddPast(rounds)) => self.add_past_games(version, rounds),
            Some(Action::Strike(id)) => {
                self.past_games.remove(&id);
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes the latest round from the table, which is about to start another.
    fn archive_round(&mut self) {
        let Some(latest) = self
            .table
            .as_mut()
            .and_then(|table| table.latest_round.take())
        else {
            return;
        };
        let round = latest.round;
        let names = round.players().iter();
        let players = names.map(|name| self.people.at_table(name)).collect();
        self.earlier_rounds.push(ArchivedRound { round, players });
    }

    fn add_past_games(&mut self, version: u64, rounds: Vec<Round>) {
        for (index, round) in (0..).zip(rounds) {
            let names = round.players().iter();
            let players = names.map(|name| self.people.in_past_game(name)).collect();
            let id = RoundId::Added(version, index);
            self.past_games.insert(id, ArchivedRound { round, players });
        }
    }

    /// The table after the last row; `None` before the first.
    pub fn table(self) -> Option<Table> {
        self.table
    }

    /// Every round, under the players' latest names. Past games stand before the first round that
    /// is later than they are, and never after the table's latest.
    pub fn rounds(self) -> Vec<Round> {
        let mut past_games = Vec::new();
        for archived in self.past_games.into_values() {
            past_games.push(archived.under_latest_names(&self.people));
        }
        past_games.sort_by_key(|round| round.notes().date);
        let mut past_games = past_games.into_iter().peekable();

        let mut rounds = Vec::new();
        for archived in self.earlier_rounds {
            let date = archived.round.notes().date;
            while let Some(past_game) = past_games.next_if(|past| past.notes().date < date) {
                rounds.push(past_game);
            }
            rounds.push(archived.under_latest_names(&self.people));
        }
        rounds.extend(past_games);
        if let Some(latest) = self.table.and_then(|table| table.latest_round) {
            rounds.push(latest.round);
        }
        rounds
    }

    /// The [`book_events`](Table::book_events) of the table after the last row.
    pub fn book_events(self) -> Vec<BookEvent> {
        match self.table {
            Some(table) => table.book_events(),
            None => Vec::new(),
        }
    }

    /// The latest round.
    pub fn last_round(self) -> Option<Round> {
        Some(self.table?.latest_round?.round)
    }
}

impl ArchivedRound {
    fn under_latest_names(self, people: &People) -> Round {
        let old_names = self.round.players().iter();
        let new_names = self.players.iter().map(|&person| people.name(person));
        // Names that differ only in letter case are equal, so their texts are compared.
        let renames: Vec<_> = old_names
            .zip(new_names)
            .filter(|(old, new)| old.as_str() != new.as_str())
            .collect();
        if renames.is_empty() {
            return self.round;
        }
        let mut renamed = self.round.clone();
        match renamed.rename_all(renames) {
            Ok(()) => renamed,
            // Two of its players have turned out to be one person. That can happen only to an
            // abandoned round, which keeps the names that it had.
            Err(_) => self.round,
        }
    }
}

/// What the record book gained between the starts of two rounds.
pub enum Stretch {
    /// The next round's start entry holds these events.
    Known(Vec<BookEvent>),
    /// That entry is from database 1, and holds no events. The entries of these versions replay to
    /// them; see [`Replay::book_events`].
    Unknown(Range<u64>),
}

impl Stretch {
    /// Reads `rows` that start rounds, each of which is a version and its JSON. `since` is the
    /// version of the start before them.
    pub fn read<'a>(
        rows: impl IntoIterator<Item = (u64, &'a [u8])>,
        mut since: u64,
    ) -> Result<Vec<Stretch>, Damage> {
        let mut stretches = Vec::new();
        for (version, json) in rows {
            let events = stored::book_events_of_start(json).map_err(|fault| fault.at(version))?;
            stretches.push(match events {
                Some(events) => Stretch::Known(events),
                None => Stretch::Unknown(since..version),
            });
            since = version;
        }
        Ok(stretches)
    }
}
