//! Making a sound book of what is left of a damaged one, so that a copy of it can be taken in.

use std::sync::Arc;

use crate::records::{Book, Edit, Facts, Id, Outcome, Person, State};

/// The name of somebody whose own is lost. It is the same in every language.
const LOST_NAME: &str = "?";

impl Book {
    /// The book of these `facts`, of which some may be missing.
    pub(crate) fn salvaged(facts: &[Facts]) -> Book {
        let book = Book::default().with(facts);
        let mut stand_ins = Facts::default();
        for id in book.unknown_people() {
            stand_ins.people.push(Arc::new(Person {
                id,
                // Any device that still knows their name wins over this.
                edit: Edit::default(),
                name: LOST_NAME.parse().expect("a question mark is a name"),
                same_as: None,
            }));
        }
        book.with([&stand_ins])
    }

    /// This book without the turns whose keys are not `at_hand`; `None` if all are.
    pub(super) fn without_lost_turns(&self, at_hand: impl Fn(Id) -> bool) -> Option<Book> {
        let is_lost = |outcome: &Outcome| outcome.turns_key().is_some_and(|key| !at_hand(key));
        if !self.outcomes.values().any(|outcome| is_lost(outcome)) {
            return None;
        }
        let mut facts = self.facts();
        // Of a round without a result, the turns were all that there was.
        facts
            .outcomes
            .retain(|outcome| outcome.state == State::Finished || !is_lost(outcome));
        for outcome in &mut facts.outcomes {
            if is_lost(outcome) {
                Arc::make_mut(outcome).turns = None;
            }
        }
        Some(Book::default().with([&facts]))
    }
}
