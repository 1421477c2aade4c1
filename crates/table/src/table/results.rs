//! How the latest round enters the record book: in the entry that ends it, or changes its end.

use dicecup_rules::Seat;

use super::{Lineage, Table};
use crate::{
    Context,
    records::{Additions, BookDraft, Editor, Id, Origin, Outcome, Source, State},
};

impl Lineage {
    /// Where its round stands in the book.
    pub fn origin(&self) -> Origin {
        Origin {
            source: Source::Table,
            time: self.time,
            index: 0,
            pot_from: self.pot_from,
            progress: Some(self.progress.clone()),
            released_id: None,
        }
    }
}

impl Table {
    /// What makes the edits of the entry that gets this `version`, at the time `now`.
    pub(crate) fn editor(&self, version: u64, now: u64) -> Editor {
        let entry = Id::of(&format!("entry {} {version}", self.room.table_id));
        Editor { now, entry }
    }

    /// A draft of what the next entry adds to the book.
    pub(crate) fn book_draft(&self, context: &Context) -> BookDraft<'_> {
        let editor = self.editor(self.version + 1, context.now);
        BookDraft::new(&self.book, self.room.book_id(), editor)
    }

    /// Who has each seat of the latest round. Those who are new are added to the `draft`.
    pub(crate) fn people_in_round(&self, draft: &mut BookDraft) -> Vec<Id> {
        let mut people: Vec<Id> = Vec::new();
        for name in self.round_players() {
            let of_seat = self.room.named(name).and_then(|player| player.person);
            let mut person = of_seat.unwrap_or_else(|| draft.person_at_table(name));
            // A copy may have brought the news that two who are playing each other are one person.
            if people.contains(&person) {
                person = draft.add_person(name);
            }
            people.push(person);
        }
        people
    }

    /// What the book gains by this table's last entry, which was made at the time `now`. That entry
    /// has ended the latest round, changed its end or taken that back.
    pub(crate) fn additions_for_end(&self, now: u64) -> Additions {
        let editor = self.editor(self.version, now);
        let mut draft = BookDraft::new(&self.book, self.room.book_id(), editor);
        let (Some(latest), Some(lineage)) = (&self.latest_round, &self.lineage) else {
            return draft.additions;
        };
        let Some(id) = lineage.outcome else {
            return draft.additions;
        };

        let people = self.people_in_round(&mut draft);
        let mut outcome = draft.outcome_of(id, lineage.origin(), &latest.round, &people);
        outcome.number = Some(latest.number);
        outcome.chip_value = self.room.round_chip_value.clone();
        for (index, line) in outcome.lines.iter_mut().enumerate() {
            line.played_by = self.played_by(Seat::from_index(index));
        }
        if outcome.state == State::Reopened {
            outcome.turns = None;
            draft.additions.turns.clear();
        }
        outcome.others = self.book.others_like(&outcome);
        if let Some(previous) = self.book.outcomes.get(&id) {
            keep_owners_changes(&mut outcome, previous);
        }
        draft.put(outcome);
        draft.additions
    }

    /// The round whose unwon pot is on the table for the next round.
    pub(crate) fn pot_left(&self) -> Option<Id> {
        self.latest_outcome()?.pot_left_by()
    }

    /// What the book has of the latest round, once that has ended.
    pub fn latest_outcome(&self) -> Option<&Outcome> {
        let id = self.lineage.as_ref()?.outcome?;
        self.book.outcomes.get(&id).map(|outcome| &**outcome)
    }
}

/// Carries what the owner did to the `previous` version of a result over to its new `outcome`, so
/// that no undo at the table reverses it.
fn keep_owners_changes(outcome: &mut Outcome, previous: &Outcome) {
    outcome.taken_out = previous.taken_out;
    if previous.state == State::Finished {
        outcome.chip_value = previous.chip_value.clone();
    }
    if let Some(correction) = &previous.correction {
        outcome.correction = Some(outcome.correction(correction.at, correction.others));
        outcome.date = previous.date;
        if outcome.lines.len() == previous.lines.len() {
            for (line, before) in outcome.lines.iter_mut().zip(&previous.lines) {
                line.person = before.person;
            }
        }
    }
}
