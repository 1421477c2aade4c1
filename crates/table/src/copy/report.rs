//! What a copy has added to a table, and what it has changed.

use serde::Serialize;
use utoipa::ToSchema;

use super::TableCopy;
use crate::{
    Table,
    records::{Id, Outcome, State},
};

/// What a copy has added and changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Merged {
    /// The results that are new.
    pub results_added: usize,
    /// Those that a later edit has corrected, taken out or put back.
    pub results_changed: usize,
    /// The new ones that are taken out.
    pub results_taken_out: usize,
    /// Those that are a game which the book has already, and which still counts once.
    pub doubles_found: usize,
    /// The people who are new.
    pub people_added: usize,
    /// Those whom a later edit has renamed, joined or parted.
    pub people_changed: usize,
    /// The settlements that are new.
    pub settlements_added: usize,
    /// The rounds that are newly kept as unfinished.
    pub rounds_set_aside: usize,
    /// Whether the copy's round in play goes on at the table.
    pub round_taken: bool,
    /// Whether the settings, the next game, the seats or the contest have changed.
    pub settings_changed: bool,
    /// Whether the copy is of a damaged table, and has only what could still be read.
    pub partial: bool,
}

impl TableCopy {
    /// What taking this copy in has made of a table that was as `before`, and is as `after`.
    pub fn merged(&self, before: &Table, after: &Table) -> Merged {
        let mut merged = Merged {
            partial: self.is_partial,
            ..Merged::default()
        };
        let doubles = after.book.doubles();
        for outcome in after.book.outcomes.values() {
            let id = outcome.id;
            let old = before.book.outcomes.get(&id);
            let was_here = |twin: Id| before.book.outcomes.contains_key(&twin);
            if old.is_none() && (doubles.original(id).is_some() || doubles.twins(id).any(was_here))
            {
                merged.doubles_found += 1;
                continue;
            }
            // A round that has ended at the table meanwhile is not the copy's doing.
            if self.book.outcomes.contains_key(&id) || outcome.state == State::Unfinished {
                merged.count_outcome(old.map(|old| &**old), outcome);
            }
        }
        for id in self.book.people.keys() {
            let new = &after.book.people[id];
            match before.book.people.get(id) {
                None if after.book.person_named(after.book.name_of(*id)) == Some(*id) => {
                    merged.people_added += 1;
                }
                Some(old)
                    if old.name.as_str() != new.name.as_str() || old.same_as != new.same_as =>
                {
                    merged.people_changed += 1;
                }
                _ => {}
            }
        }
        for (id, settlement) in &self.book.settlements {
            if !settlement.payments.is_empty() && !before.book.settlements.contains_key(id) {
                merged.settlements_added += 1;
            }
        }

        if let Some(copied) = &self.latest_round {
            let has_it = |table: &Table| table.lineage.as_ref() == Some(&copied.lineage);
            merged.round_taken = after.in_play().is_some() && has_it(after) && !has_it(before);
        }
        merged.settings_changed = after.room.options != before.room.options
            || after.book.contest_facts != before.book.contest_facts
            || after.room.lineup_changed_at != before.room.lineup_changed_at;
        merged
    }
}

impl Merged {
    /// Counts a round that was `old`, if it was there at all, and is `new`.
    fn count_outcome(&mut self, old: Option<&Outcome>, new: &Outcome) {
        match old {
            None if new.counts() => self.results_added += 1,
            None if new.state == State::Finished => self.results_taken_out += 1,
            None if new.state == State::Unfinished => self.rounds_set_aside += 1,
            Some(old) if (old.counts() || new.counts()) && !reads_alike(old, new) => {
                self.results_changed += 1;
            }
            _ => {}
        }
    }
}

/// Whether a reader would see no difference between two versions of a result.
fn reads_alike(one: &Outcome, other: &Outcome) -> bool {
    one.counts() == other.counts()
        && one.date == other.date
        && one.lines == other.lines
        && one.chip_value == other.chip_value
}
