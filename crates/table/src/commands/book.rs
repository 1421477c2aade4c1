//! What the owner can do to the record book, and the host to the debts.

use dicecup_rules::Name;

use super::{Change, Draft, Refusal, SamePerson};
use crate::records::{Additions, Id, ResultChange};

impl Draft<'_> {
    /// Marks every debt as paid.
    pub fn settle(mut self) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        self.add_to_book(|draft| draft.settle());
        self.finish()
    }

    /// Adds past games, which are worked out already as these `additions`.
    pub fn add_past_games(mut self, additions: &Additions) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        // Where every game was known, so were the people.
        if !additions.facts.outcomes.is_empty() {
            self.add_to_book(|draft| draft.additions = additions.clone());
            self.growth = crate::table::Growth::Rounds;
        }
        self.finish()
    }

    /// Makes a `change` to the result that `id` names.
    pub fn change_result(
        mut self,
        id: &str,
        change: &ResultChange,
    ) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        let named = self.table.book.find(id).ok_or(Refusal::NoSuchResult)?;
        self.add_to_book(|draft| draft.change_result(named, change))?;
        // Somebody who had a number behind their name may be its only bearer now.
        self.follow_names();
        self.finish()
    }

    /// Counts the results, the debts and the seat of one person as another's.
    pub fn join_people(
        mut self,
        SamePerson { from, to }: &SamePerson,
    ) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        let book = &self.table.book;
        let seat_of_from = self.room.index_of(from);
        if book.person_named(from).is_none() && seat_of_from.is_none() {
            return Err(Refusal::NotInBook(from.clone()));
        }
        if from == to || !self.table.knows_name(to) {
            self.table.check_new_name(to)?;
            self.rename(from, to);
            return self.finish();
        }
        if self.have_met(from, to) {
            return Err(Refusal::TwoPeople(from.clone(), to.clone()));
        }

        let joined = self.add_to_book(|draft| {
            let joined = draft.person_at_table(from);
            let other = draft.person_at_table(to);
            draft.change_person(joined, |person| person.same_as = Some(other));
            joined
        });
        self.add_to_book(|draft| draft.keep_counting(joined, book));
        if let Some(index) = seat_of_from {
            self.room.seats[index].person.get_or_insert(joined);
        }
        self.follow_names();
        self.finish()
    }

    /// Whether the people with these names both have a seat, or have played in one round.
    fn have_met(&self, one: &Name, other: &Name) -> bool {
        let has_both = |names: &[Name]| names.contains(one) && names.contains(other);
        let latest = self.table.latest_round.as_ref();
        (self.room.named(one).is_some() && self.room.named(other).is_some())
            || latest.is_some_and(|latest| has_both(latest.round.players()))
            || self.book.results().any(|named| has_both(named.names()))
    }

    /// Makes the person with this `id`, who was joined to another, a person of their own again.
    pub fn part_people(mut self, id: Id) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        if self.book.root(id) == id {
            return Err(Refusal::NoSuchJoin);
        }
        self.add_to_book(|draft| draft.change_person(id, |person| person.same_as = None));
        self.follow_names();
        self.finish()
    }
}
