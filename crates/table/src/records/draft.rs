//! Adding to a book. A draft gathers the new facts, and leaves the book as it is.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use dicecup_rules::{Name, Round};

use super::{
    Additions, Book, ChipValue, Editor, Id, Origin, Outcome, Person, Settlement, Source, Turns,
};
use crate::Refusal;

/// The facts that one entry is about to add to a book.
pub(crate) struct BookDraft<'a> {
    /// The book as it is without them.
    pub book: &'a Book,
    pub editor: Editor,
    /// The id of the book, from which those of new people and past games follow.
    pub book_id: Id,
    pub additions: Additions,
    /// The people whom it has added, by name.
    newcomers: HashMap<Name, Id>,
    new_ids: HashSet<Id>,
}

impl<'a> BookDraft<'a> {
    pub fn new(book: &'a Book, book_id: Id, editor: Editor) -> BookDraft<'a> {
        BookDraft {
            book,
            editor,
            book_id,
            additions: Additions::default(),
            newcomers: HashMap::new(),
            new_ids: HashSet::new(),
        }
    }

    /// Adds a person with this `name`, whoever else has it.
    pub fn add_person(&mut self, name: &Name) -> Id {
        let is_used = |id| self.book.people.contains_key(&id) || self.new_ids.contains(&id);
        let person = Person::new(self.book_id, name, is_used);
        let id = person.id;
        self.new_ids.insert(id);
        self.newcomers.insert(name.clone(), id);
        self.additions.facts.people.push(Arc::new(person));
        id
    }

    /// Adds somebody who sits down as `name`, and says that they are the `known` person.
    pub fn add_claimant(&mut self, name: &Name, known: Id) -> Id {
        // No person on another device must get this id, so it does not follow from the book's.
        let mut person = Person::new(self.editor.entry, name, |_| false);
        person.same_as = Some(known);
        person.edit.at = self.editor.now;
        let id = person.id;
        self.additions.facts.people.push(Arc::new(person));
        id
    }

    /// Who has this `name` at the table. If nobody has, it is a new person.
    pub fn person_at_table(&mut self, name: &Name) -> Id {
        let known = self.book.person_named(name);
        match known.or(self.newcomers.get(name).copied()) {
            Some(id) => id,
            None => self.add_person(name),
        }
    }

    /// Who is meant by each of the `names` in a sheet. It is refused if two mean one person.
    pub fn people_in_sheet(&mut self, names: &[Name]) -> Result<Vec<Id>, Refusal> {
        let mut people: Vec<Id> = Vec::new();
        for name in names {
            let person = match self.book.person_in_sheet(name) {
                Some(id) => id,
                None => {
                    name.check_visible()?;
                    self.person_at_table(name)
                }
            };
            let is_same = |&earlier: &Id| self.book.root(earlier) == self.book.root(person);
            if let Some(index) = people.iter().position(is_same) {
                return Err(Refusal::TwoPeople(names[index].clone(), name.clone()));
            }
            people.push(person);
        }
        Ok(people)
    }

    /// Makes a `change` to the person with this `id`, who is in the book or in this draft.
    pub fn change_person(&mut self, id: Id, change: impl FnOnce(&mut Person)) {
        let drafted = self.additions.facts.people.iter();
        let drafted = drafted.rev().find(|person| person.id == id);
        let mut person = Person::clone(drafted.unwrap_or_else(|| &self.book.people[&id]));
        change(&mut person);
        person.edit = self.editor.after(&person.edit);
        self.additions.facts.people.push(Arc::new(person));
    }

    /// The outcome of `round` under this `id`, whose turns are added. It is not added itself until
    /// it is [`put`](BookDraft::put).
    pub fn outcome_of(&mut self, id: Id, origin: Origin, round: &Round, people: &[Id]) -> Outcome {
        let mut outcome = Outcome::of(id, self.editor.first(id), origin, round, people);
        let turns = Turns::of(round);
        outcome.turns = Some(turns.note(round));
        self.additions.turns.push(Arc::new(turns));
        outcome
    }

    /// Adds `outcome`, in place of any version of it that the book has.
    pub fn put(&mut self, mut outcome: Outcome) {
        if let Some(previous) = self.book.outcomes.get(&outcome.id) {
            outcome.edit = self.editor.after(&previous.edit);
        }
        self.additions.facts.outcomes.push(Arc::new(outcome));
    }

    /// Marks every debt as paid.
    pub fn settle(&mut self) {
        let book = self.book;
        let paid = book.paid();
        let unsettled = paid.unsettled();
        if unsettled.is_empty() {
            return;
        }
        let payments = paid.balances(&unsettled).payments();
        let after_the_last = book.settlements.values().map(|made| made.time + 1).max();
        let time = after_the_last.unwrap_or(0).max(self.editor.now);

        let is_used = |id| book.settlements.contains_key(&id);
        let id = Id::first_unused(&Settlement::description(&unsettled), is_used);
        let settlement = Settlement {
            id,
            edit: self.editor.first(id),
            time,
            payments,
            covered: unsettled,
        };
        self.additions.facts.settlements.push(Arc::new(settlement));
    }

    /// Makes a chip worth `chip_value` in every round that has never been settled.
    pub fn revalue(&mut self, chip_value: &ChipValue) {
        let book = self.book;
        for kept in book.never_settled() {
            for id in book.doubles().twins(kept.id).chain([kept.id]) {
                let outcome = &book.outcomes[&id];
                if outcome.source() == Source::Table && outcome.chip_value != *chip_value {
                    self.put(Outcome {
                        chip_value: chip_value.clone(),
                        ..Outcome::clone(outcome)
                    });
                }
            }
        }
    }
}
