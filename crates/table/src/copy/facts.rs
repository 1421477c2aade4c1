//! Merging a copy's facts into a book: of two versions of one fact, the later edit wins.

use std::{collections::HashSet, sync::Arc};

use super::TableCopy;
use crate::{
    contest::ContestFact,
    records::{Book, BookDraft, Edit, Outcome, Person, Settlement},
};

/// The numbers that a table's rounds have. They are its own, so a round that comes in keeps its
/// number only if that is free.
pub(super) struct Numbers {
    used: HashSet<u32>,
    highest: u32,
}

impl Numbers {
    pub fn of(book: &Book) -> Numbers {
        let outcomes = book.outcomes.values();
        Numbers {
            used: outcomes.filter_map(|outcome| outcome.number).collect(),
            highest: book.last_number(),
        }
    }

    /// Takes the `wanted` number, or else one above all others.
    pub fn take(&mut self, wanted: u32) -> u32 {
        let number = match self.used.contains(&wanted) {
            true => self.highest + 1,
            false => wanted,
        };
        self.used.insert(number);
        self.highest = self.highest.max(number);
        number
    }
}

impl BookDraft<'_> {
    /// Adds each fact of `copy` that the book lacks, or has an earlier version of.
    pub(super) fn merge(&mut self, copy: &TableCopy, numbers: &mut Numbers) {
        let facts = copy.book.facts();
        for person in facts.people {
            let own = self.book.people.get(&person.id).map(|own| &own.edit);
            if let Some(edit) = self.winning(&person.edit, own) {
                let person = Person {
                    edit,
                    ..Person::clone(&person)
                };
                self.additions.facts.people.push(Arc::new(person));
            }
        }
        for settlement in facts.settlements {
            let own = self
                .book
                .settlements
                .get(&settlement.id)
                .map(|own| &own.edit);
            if let Some(edit) = self.winning(&settlement.edit, own) {
                let settlement = Settlement {
                    edit,
                    ..Settlement::clone(&settlement)
                };
                self.additions.facts.settlements.push(Arc::new(settlement));
            }
        }
        for fact in facts.contest {
            let own = self.book.contest_facts.get(&fact.part.id());
            if let Some(edit) = self.winning(&fact.edit, own.map(|own| &own.edit)) {
                let part = fact.part.clone();
                self.additions
                    .facts
                    .contest
                    .push(Arc::new(ContestFact { edit, part }));
            }
        }
        for outcome in facts.outcomes {
            let own = self.book.outcomes.get(&outcome.id).map(|own| &own.edit);
            if let Some(edit) = self.winning(&outcome.edit, own) {
                let outcome = Outcome {
                    edit,
                    ..Outcome::clone(&outcome)
                };
                self.take_outcome(outcome, copy, numbers);
            }
        }
    }

    /// The `copied` edit as it is to be stored, if it wins over the book's `own`.
    fn winning(&self, copied: &Edit, own: Option<&Edit>) -> Option<Edit> {
        let now = self.editor.now;
        if own.is_some_and(|own| !copied.is_later_than(own, now)) {
            return None;
        }
        Some(Edit {
            at: copied.at.min(now),
            ..copied.clone()
        })
    }

    /// Adds `outcome`, which is from `copy`, with its turns.
    fn take_outcome(&mut self, mut outcome: Outcome, copy: &TableCopy, numbers: &mut Numbers) {
        let own = self.book.outcomes.get(&outcome.id);
        let own_turns = own.and_then(|own| own.turns);
        outcome.number = match own.and_then(|own| own.number) {
            Some(number) => Some(number),
            None => outcome.number.map(|wanted| numbers.take(wanted)),
        };
        outcome.is_from_copy = true;

        if let Some(own) = own.filter(|_| own_turns.is_some()) {
            if own.has_virtual_dice {
                // No copy can change the dice of a virtual round, or its figures without a mark.
                outcome.turns = own_turns;
                outcome.has_virtual_dice = true;
                if !outcome.is_corrected() && !outcome.has_figures_of(own) {
                    outcome.correction = Some(own.correction(outcome.edit.at, outcome.others));
                }
            } else if outcome.turns.is_none() && outcome.has_figures_of(own) {
                // The turns were damaged on the other device, and are whole here.
                outcome.turns = own_turns;
            }
        }
        if outcome.turns == own_turns {
            outcome.is_from_copy = own.is_none_or(|own| own.is_from_copy);
        } else if let Some(key) = outcome.turns_key() {
            self.additions.turns.push(copy.turns[&key].clone());
        }
        self.additions.facts.outcomes.push(Arc::new(outcome));
    }

    /// Joins each person whom `copy` has brought to whoever had their name `before`. People of two
    /// books have different ids, so only their names say who is who.
    pub(super) fn join_namesakes(&mut self, copy: &TableCopy, before: &Book) {
        for person in copy.book.people.values() {
            let name = copy.book.name_of(person.id);
            if !before.people.contains_key(&person.id)
                && copy.book.person_named(name) == Some(person.id)
                && let Some(namesake) = before.person_named(name)
                && self.book.root(namesake) != self.book.root(person.id)
            {
                self.change_person(person.id, |person| person.same_as = Some(namesake));
            }
        }
    }
}
