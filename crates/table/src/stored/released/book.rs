//! The facts of a record book, worked out from a released log.
//!
//! Every id and every edit follows from the log alone, so two devices that have the same log, or
//! the same start of one, come to the same facts.

use std::{
    collections::{BTreeSet, HashMap},
    mem,
    sync::Arc,
};

use dicecup_rules::{Bot, Name, Round};

use super::{
    ledger::{Payment, Totals},
    people::People,
};
use crate::{
    Entry, PlayedBy, Room, Table,
    records::{
        Additions, Balances, Book, ChipValue, Covered, Editor, Id, Line, Origin, Others, Outcome,
        Settlement, Source, State, Transfer, Turns, TurnsByKey, list,
    },
    stored::{
        RoomJson,
        format::{self, BookEvent, Step},
        rounds,
        values::read_name,
    },
    table::{Fault, Lineage},
};

/// The entry that is being read.
#[derive(Clone, Copy)]
pub(super) struct Moment<'a> {
    pub version: u64,
    pub entry: &'a Entry,
    pub editor: Editor,
}

/// What a table was just before an entry.
pub(super) struct Before {
    room: Arc<Room>,
    room_json: RoomJson,
    was_over: bool,
}

/// The facts of a log so far.
pub(super) struct BookFromLog {
    id: Id,
    people: People,
    outcomes: HashMap<Id, Arc<Outcome>>,
    turns: TurnsByKey,
    settlements: Vec<Arc<Settlement>>,
    /// The past games, by what the release called them.
    past_ids: HashMap<String, Id>,
    last_past_game: Option<Id>,
    /// The rounds for chips that have changed since the last settlement.
    unsettled: BTreeSet<Id>,
    /// Those that have never been settled.
    never_settled: BTreeSet<Id>,
    /// The lineage of the latest round, as it was last seen.
    lineage: Option<Lineage>,
    /// How many renames, past games and removals have been read since the latest round started.
    events_read: usize,
    /// The past games of entries that lie behind some damage, by their versions.
    past_games_behind_damage: HashMap<u64, Vec<Round>>,
    options_changed_at: u64,
    lineup_changed_at: u64,
    last_editor: Option<Editor>,
}

impl BookFromLog {
    /// No facts yet, of the book with this `id`.
    pub fn new(id: Id) -> BookFromLog {
        BookFromLog {
            id,
            people: People::new(id),
            outcomes: HashMap::new(),
            turns: HashMap::new(),
            settlements: Vec::new(),
            past_ids: HashMap::new(),
            last_past_game: None,
            unsettled: BTreeSet::new(),
            never_settled: BTreeSet::new(),
            lineage: None,
            events_read: 0,
            past_games_behind_damage: HashMap::new(),
            options_changed_at: 0,
            lineup_changed_at: 0,
            last_editor: None,
        }
    }

    pub fn before(&self, table: &Table) -> Before {
        Before {
            room: table.room.clone(),
            room_json: table.room_json.clone(),
            was_over: table
                .latest_round
                .as_ref()
                .is_some_and(|latest| latest.is_over()),
        }
    }

    /// Takes note of the entry that has brought `table` from what it was `before`.
    pub fn after(
        &mut self,
        table: &mut Table,
        before: &Before,
        moment: Moment,
    ) -> Result<(), Fault> {
        let editor = moment.editor;
        self.last_editor = Some(editor);
        if !Arc::ptr_eq(&before.room, &table.room) {
            self.note_room(&before.room, &table.room, editor.now);
        }
        match moment.entry.step() {
            Some(Step::Start { .. }) => self.note_start(table, editor),
            Some(Step::Rename { from, to }) => {
                self.events_read += 1;
                self.rename(&read_name(from)?, &read_name(to)?, &before.room, editor);
            }
            Some(Step::Past { file }) => {
                for (index, round) in (0..).zip(rounds::read(file)?) {
                    if round.places().is_some() {
                        self.events_read += 1;
                        self.add_past_game(moment.version, index, &round, &table.room, editor);
                    }
                }
            }
            Some(Step::Strike { id }) => {
                self.events_read += 1;
                self.take_out(*id, editor);
            }
            Some(_) if before.was_over || table.in_play().is_none() => self.note_end(table, editor),
            Some(_) => {}
            None => self.note_ledger(table, before, moment)?,
        }
        Ok(())
    }

    fn rename(&mut self, from: &Name, to: &Name, room: &Room, editor: Editor) {
        // The release joined a player with whoever had their new name in past games, even if the
        // two had played each other. Such a namesake is somebody else, and gets a number.
        if let (Some(one), Some(other)) = (self.people.named(from), self.people.named(to))
            && one != other
        {
            let has = |outcome: &Outcome, id| {
                let mut lines = outcome.lines.iter();
                lines.any(|line| self.people.root(line.person) == id)
            };
            let mut counted = self.outcomes.values().filter(|outcome| outcome.counts());
            if counted.any(|outcome| has(outcome, one) && has(outcome, other)) {
                self.people.free(to, room, editor);
            }
        }
        self.people.rename(from, to, room, editor);
    }

    fn note_room(&mut self, old: &Room, new: &Room, now: u64) {
        if old.options != new.options {
            self.options_changed_at = now;
        }
        if !old.has_lineup_of(new) {
            self.lineup_changed_at = now;
        }
    }

    /// Gives the round that `table` has just started its place among the others.
    fn note_start(&mut self, table: &mut Table, editor: Editor) {
        self.events_read = 0;
        self.lineup_changed_at = editor.now;
        let Some(lineage) = &mut table.lineage else {
            return;
        };
        if let Some(previous) = &self.lineage {
            lineage.time = lineage.time.max(previous.time.saturating_add(1));
            let outcome = previous.outcome.and_then(|id| self.outcomes.get(&id));
            lineage.pot_from = outcome.and_then(|outcome| outcome.pot_left_by());
        }
        self.lineage = Some(lineage.clone());
        if table.in_play().is_none() {
            self.note_end(table, editor);
        }
    }

    /// The latest round of `table` has ended, or its end has been changed or taken back.
    fn note_end(&mut self, table: &Table, editor: Editor) {
        self.lineage = table.lineage.clone();
        let (Some(latest), Some(lineage)) = (&table.latest_round, &table.lineage) else {
            return;
        };
        let Some(id) = lineage.outcome else {
            return;
        };
        let names = latest.round.players().iter();
        let people: Vec<Id> = names
            .map(|name| self.people.in_seat(name, &table.room))
            .collect();
        let mut outcome = Outcome::of(
            id,
            editor.first(id),
            lineage.origin(),
            &latest.round,
            &people,
        );
        if latest.is_over() {
            self.keep_turns(&mut outcome, &latest.round);
        }
        outcome.number = Some(latest.number);
        outcome.chip_value = table.room.round_chip_value.clone();
        self.put(outcome, editor);
    }

    fn keep_turns(&mut self, outcome: &mut Outcome, round: &Round) {
        let turns = Turns::of(round);
        outcome.turns = Some(turns.note(round));
        self.turns.insert(turns.key, Arc::new(turns));
    }

    fn put(&mut self, mut outcome: Outcome, editor: Editor) {
        // The release counted every one of its results, so none is a double of another.
        outcome.upload = Some(self.id);
        let id = outcome.id;
        let previous = self.outcomes.get(&id);
        if let Some(previous) = previous {
            outcome.edit = editor.after(&previous.edit);
        }
        let was_for_chips = previous.is_some_and(|previous| previous.is_for_chips());
        if outcome.source() == Source::Table && (outcome.is_for_chips() || was_for_chips) {
            self.unsettled.insert(id);
            if !was_for_chips {
                self.never_settled.insert(id);
            }
        }
        self.outcomes.insert(id, Arc::new(outcome));
    }

    /// Where the past game stands that had this `index` in the entry of this `version`.
    fn past_origin(&self, version: u64, index: u32) -> Origin {
        let last = self.last_past_game.and_then(|id| self.outcomes.get(&id));
        Origin {
            source: Source::Past,
            time: self.lineage.as_ref().map_or(0, |lineage| lineage.time),
            index: self.outcomes.len() as u32,
            pot_from: last.and_then(|last| last.pot_left_by()),
            progress: None,
            released_id: Some(format!("{version}-{index}")),
        }
    }

    fn add_past_game(
        &mut self,
        version: u64,
        index: u32,
        round: &Round,
        room: &Room,
        editor: Editor,
    ) {
        let mut people: Vec<Id> = Vec::new();
        for name in round.players() {
            let mut person = self.people.in_past_game(name, room);
            if people.contains(&person) {
                person = self.people.at_table(name);
            }
            people.push(person);
        }
        // Two logs that have parted may each have added another game at this version.
        let id = Id::of(&format!(
            "past {} {version} {index} {}",
            self.id,
            Turns::of(round).key
        ));
        let origin = self.past_origin(version, index);
        let mut outcome = Outcome::of(id, editor.first(id), origin, round, &people);
        self.keep_turns(&mut outcome, round);
        self.put_past_game(outcome, editor);
    }

    fn put_past_game(&mut self, outcome: Outcome, editor: Editor) {
        self.last_past_game = Some(outcome.id);
        self.past_ids
            .extend(outcome.origin.released_id.clone().zip(Some(outcome.id)));
        self.put(outcome, editor);
    }

    fn take_out(&mut self, released_id: format::RoundId, editor: Editor) {
        if let format::RoundId::Added(version, index) = released_id
            && let Some(id) = self.past_ids.get(&format!("{version}-{index}"))
        {
            let outcome = Outcome {
                taken_out: true,
                ..Outcome::clone(&self.outcomes[id])
            };
            self.put(outcome, editor);
        }
    }

    /// Finds out whether an entry without a step has settled the debts, or revalued them.
    fn note_ledger(&mut self, table: &Table, before: &Before, moment: Moment) -> Result<(), Fault> {
        let old = Totals::of(&before.room_json)?.ledger;
        let new = Totals::of(&table.room_json)?.ledger;
        // Database 1 stored the whole room each time, and had no way to revalue.
        let is_settled =
            new.is_settled_since(&old) || (moment.entry.has_whole_room() && new != old);
        let has_new_value = before.room.round_chip_value != table.room.round_chip_value;
        if is_settled {
            self.settle(new.payments_since(&old), moment.editor)?;
        } else if new != old || (has_new_value && before.was_over) {
            self.revalue(&table.room.round_chip_value, moment.editor);
        }
        Ok(())
    }

    fn revalue(&mut self, chip_value: &ChipValue, editor: Editor) {
        for id in self.never_settled.clone() {
            if self.outcomes[&id].chip_value != *chip_value {
                let outcome = Outcome {
                    chip_value: chip_value.clone(),
                    ..Outcome::clone(&self.outcomes[&id])
                };
                self.put(outcome, editor);
            }
        }
    }

    /// Marks every debt as paid by these `payments`.
    fn settle(&mut self, payments: &[Payment], editor: Editor) -> Result<(), Fault> {
        // Only what has changed is looked at, so that a long log takes no longer for each round.
        let mut ids = BTreeSet::new();
        for id in mem::take(&mut self.unsettled) {
            let mut next = Some(id);
            while let Some(outcome) = next.and_then(|id| self.outcomes.get(&id))
                && ids.insert(outcome.id)
            {
                next = outcome.origin.pot_from;
            }
        }
        let outcomes: Vec<_> = ids.iter().map(|id| &self.outcomes[id]).collect();
        let mut covered = Vec::new();
        for named in list(&outcomes, |person| self.people.all[&person].name.clone()) {
            let outcome = named.outcome.id;
            let debts = named.debts();
            if debts.is_some() || !self.never_settled.contains(&outcome) {
                self.never_settled.remove(&outcome);
                let debts = debts.unwrap_or_default();
                covered.push(Covered { outcome, debts });
            }
        }

        let mut transfers = Vec::new();
        for payment in payments {
            transfers.push(Transfer {
                from: self.people.at_table(&read_name(&payment.from)?),
                to: self.people.at_table(&read_name(&payment.to)?),
                amount: payment.amount,
                currency: payment.currency.clone(),
            });
        }
        let after_the_last = self
            .settlements
            .last()
            .map_or(1, |last| last.time.saturating_add(1));
        let time = editor.now.max(after_the_last);
        let id = Id::of(&format!("settlement {} {}", self.id, editor.entry));
        self.settlements.push(Arc::new(Settlement {
            id,
            edit: editor.first(id),
            time,
            payments: transfers,
            covered,
        }));
        Ok(())
    }

    /// Keeps the past games of an entry that cannot be applied, since their turns are still whole.
    pub fn keep_past_games(&mut self, moment: Moment) -> Result<(), Fault> {
        if let Some(Step::Past { file }) = moment.entry.step() {
            self.past_games_behind_damage
                .insert(moment.version, rounds::read(file)?);
        }
        Ok(())
    }

    /// Goes on with `table`, which was loaded afresh because it opens the log or follows some
    /// damage. A start also lists what the book had gained, so only turns and settlements are lost.
    pub fn resume(
        &mut self,
        last: Option<&Table>,
        table: &mut Table,
        moment: Moment,
    ) -> Result<(), Fault> {
        let editor = moment.editor;
        self.last_editor = Some(editor);
        self.options_changed_at = editor.now;
        self.lineup_changed_at = editor.now;
        let Some(Step::Start { earlier, .. }) = moment.entry.step() else {
            return Ok(());
        };
        let room = last.map_or(&table.room, |last| &last.room).clone();
        for event in earlier.iter().flatten().skip(self.events_read) {
            match event {
                BookEvent::Renamed(from, to) => {
                    self.rename(&read_name(from)?, &read_name(to)?, &room, editor);
                }
                BookEvent::Struck(id) => self.take_out(*id, editor),
                BookEvent::Finished(stored) => self.add_stored(stored, last, &room, editor)?,
            }
        }
        self.note_start(table, editor);
        Ok(())
    }

    /// Adds an outcome as the release `stored` it. `last` is the table as it was before the damage.
    fn add_stored(
        &mut self,
        stored: &format::Outcome,
        last: Option<&Table>,
        room: &Room,
        editor: Editor,
    ) -> Result<(), Fault> {
        let number = match stored.id {
            format::RoundId::Played(number) => number,
            format::RoundId::Added(version, index) => {
                let games = self.past_games_behind_damage.get(&version);
                if let Some(round) = games.and_then(|games| games.get(index as usize)).cloned() {
                    self.add_past_game(version, index, &round, room, editor);
                    return Ok(());
                }
                let id = Id::of(&format!("past {} {version} {index}", self.id));
                let origin = self.past_origin(version, index);
                let person_of = |people: &mut People, name: &Name| people.in_past_game(name, room);
                let outcome = self.read_stored(id, origin, stored, editor, person_of)?;
                self.put_past_game(outcome, editor);
                return Ok(());
            }
        };

        let is_latest = last
            .and_then(|last| last.latest_round.as_ref())
            .is_some_and(|latest| latest.number == number);
        let mut lineage = match last.and_then(|last| last.lineage.clone()) {
            Some(lineage) if is_latest => lineage,
            // Its own start is among the damage.
            _ => self.lineage_of_lost_round(number),
        };
        let id = *lineage
            .outcome
            .get_or_insert(Id::of(&format!("lost {}", lineage.progress.round)));
        let person_of = |people: &mut People, name: &Name| people.in_seat(name, room);
        let mut outcome = self.read_stored(id, lineage.origin(), stored, editor, person_of)?;
        outcome.number = Some(number);
        outcome.chip_value = room.round_chip_value.clone();
        self.lineage = Some(lineage);
        if !self
            .outcomes
            .get(&id)
            .is_some_and(|read| read.has_figures_of(&outcome))
        {
            self.put(outcome, editor);
        }
        Ok(())
    }

    fn lineage_of_lost_round(&self, number: u32) -> Lineage {
        let previous = self.lineage.as_ref();
        let time = previous.map_or(0, |previous| previous.time.saturating_add(1));
        let mut lineage = Lineage::new(Id::of(&format!("round {number} of {}", self.id)), time);
        let outcome = previous.and_then(|previous| self.outcomes.get(&previous.outcome?));
        lineage.pot_from = outcome.and_then(|outcome| outcome.pot_left_by());
        lineage
    }

    /// The outcome that the release `stored`, without any turns.
    fn read_stored(
        &mut self,
        id: Id,
        origin: Origin,
        stored: &format::Outcome,
        editor: Editor,
        person_of: impl Fn(&mut People, &Name) -> Id,
    ) -> Result<Outcome, Fault> {
        let mut lines = Vec::new();
        for line in &stored.lines {
            lines.push(Line {
                person: person_of(&mut self.people, &read_name(&line.name)?),
                place: line.place,
                net: line.net,
                score: line.score,
                best_turn: line.best_turn,
                // The release did not note which bot it was.
                played_by: if line.bot {
                    PlayedBy::Bot(Bot::Casual)
                } else {
                    PlayedBy::Person
                },
            });
        }
        let outcome = Outcome {
            id,
            edit: editor.first(id),
            origin,
            state: State::Finished,
            taken_out: false,
            correction: None,
            upload: None,
            others: Others::default(),
            date: stored.date.as_deref().map(str::parse).transpose()?,
            game: stored.game.clone(),
            rules: stored.rules.clone(),
            has_virtual_dice: false,
            lines,
            first: stored.first,
            loser: stored.loser,
            pot: stored.pot,
            unwon: stored.unwon,
            chip_value: ChipValue::default(),
            turns: None,
            number: None,
            is_from_copy: false,
        };
        if !outcome.has_sound_lines() {
            return Err(Fault::Facts);
        }
        Ok(outcome)
    }

    /// The facts of `table`, at which the log ends. `room` is its room, and gets what ties it to
    /// them.
    pub fn finish(mut self, table: &Table, room: &mut Room) -> Result<Additions, Fault> {
        room.book_ids = BTreeSet::from([self.id]);
        room.options_changed_at = self.options_changed_at;
        room.lineup_changed_at = self.lineup_changed_at;
        for player in &mut room.seats {
            player.person = self.people.joined_seats.get(&player.id).copied();
        }

        let latest = table.latest_round.as_ref().map(|latest| &latest.round);
        let mut owed = Vec::new();
        for part in Totals::of(&table.room_json)?.owed(latest, &room.round_chip_value)? {
            owed.push((self.people.at_table(&part.name), part));
        }
        let mut additions = Additions::default();
        additions.facts.people = self.people.all.into_values().map(Arc::new).collect();
        additions.facts.outcomes = self.outcomes.into_values().collect();
        additions.facts.settlements = self.settlements;
        let book = Book::default().with([&additions.facts]);
        additions.facts = book.facts();
        for outcome in &additions.facts.outcomes {
            additions
                .turns
                .extend(outcome.turns_key().and_then(|key| self.turns.remove(&key)));
        }

        // Debts must stay as the family knows them, also where the results do not explain them:
        // database 1 counted bots, and a settlement may lie among some damage. The difference is
        // kept as what was paid, with the opposite sign, for a result that does not exist.
        let mut unexplained = Balances::default();
        for (person, part) in owed {
            unexplained.add(
                &part.currency,
                book.root(person),
                part.amount.saturating_neg(),
            );
        }
        for debt in book.transfers_due() {
            unexplained.add(&debt.currency, debt.from, debt.amount.saturating_neg());
            unexplained.add(&debt.currency, debt.to, debt.amount);
        }
        let id = Id::of(&format!("unexplained {}", self.id));
        if let Some(editor) = self.last_editor {
            additions.facts.settlements.push(Arc::new(Settlement {
                id,
                edit: editor.first(id),
                time: 0,
                payments: Vec::new(),
                covered: vec![Covered {
                    outcome: id,
                    debts: unexplained.payments(),
                }],
            }));
        }
        Ok(additions)
    }
}
