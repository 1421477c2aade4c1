//! A game that a book has more than once. One of its results is kept, and the others are doubles.
//!
//! This is worked out from the facts whenever the book is listed, so every device that has the same
//! facts keeps the same result, in whatever order they came.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use super::{Book, BookDraft, Id, LookAlikes, Outcome, Source, matching::repeated_games};

/// The games that a book has more than once.
#[derive(Default)]
pub(crate) struct Doubles {
    /// For each double, the result that is kept in its place.
    originals: HashMap<Id, Id>,
    /// By the id of the result that is kept.
    games: HashMap<Id, Repeated>,
}

struct Repeated {
    /// The result that is kept, with what has been done to its doubles.
    kept: Arc<Outcome>,
    /// The ids of all its results.
    ids: Vec<Id>,
}

impl Doubles {
    pub fn of(book: &Book) -> Doubles {
        let mut doubles = Doubles::default();
        for mut results in repeated_games(book) {
            results.sort_by_key(|outcome| Reverse(worth(outcome)));
            let kept = Arc::new(combined(&results, book));
            let ids: Vec<Id> = results.iter().map(|outcome| outcome.id).collect();
            for &double in &ids[1..] {
                doubles.originals.insert(double, kept.id);
            }
            doubles.games.insert(kept.id, Repeated { kept, ids });
        }
        doubles
    }

    /// The result of which the one with this `id` is a double, if it is one.
    pub fn original(&self, id: Id) -> Option<Id> {
        self.originals.get(&id).copied()
    }

    /// The result that stands for the game of the one with this `id`.
    pub fn kept(&self, id: Id) -> Id {
        self.original(id).unwrap_or(id)
    }

    /// The other results of the same game as the one with this `id`.
    pub fn twins(&self, id: Id) -> impl Iterator<Item = Id> {
        let game = self.games.get(&self.kept(id));
        let ids = game.into_iter().flat_map(|game| &game.ids);
        ids.copied().filter(move |&twin| twin != id)
    }

    /// The stored `outcome` as it is listed.
    pub fn as_listed<'a>(&'a self, outcome: &'a Arc<Outcome>) -> &'a Arc<Outcome> {
        let game = self.games.get(&outcome.id);
        game.map_or(outcome, |game| &game.kept)
    }
}

/// Of the results of one game, the one that is worth most is kept. No edit changes this.
fn worth(outcome: &Outcome) -> impl Ord + use<> {
    (
        outcome.source() == Source::Table,
        outcome.was_for_chips(),
        outcome.is_played(),
        outcome.has_turns(),
        Reverse(outcome.rank()),
    )
}

/// The first of these `results` of one game, with the latest correction of any of them. It is taken
/// out if any is, and its chips have a value if those of any have.
fn combined(results: &[&Outcome], book: &Book) -> Outcome {
    let mut kept = results[0].clone();
    kept.taken_out = results.iter().any(|outcome| outcome.taken_out);
    if let Some(valued) = results.iter().find(|one| one.chip_value.hundredths > 0) {
        kept.chip_value = valued.chip_value.clone();
    }
    let latest = results.iter().rev().max_by_key(|one| one.corrected_at());
    if let Some(latest) = latest.filter(|latest| latest.id != kept.id) {
        kept.take_correction_of(latest, book);
    }
    kept
}

impl BookDraft<'_> {
    /// Sees to it that no game is lost because the person `joined` has turned out to be another.
    /// Whoever took out one of two twins `before` that meant to be rid of a double, and not of the
    /// game, unless the other came in afterwards under the name that has gone.
    pub fn keep_counting(&mut self, joined: Id, before: &Book) {
        let book = self.book;
        let mut look_alikes = LookAlikes::in_book(book);
        for outcome in book.outcomes.values().filter(|outcome| outcome.taken_out) {
            let is_meant_to_count = |twin: Id| {
                let twin = before.as_listed(twin);
                let mut people = twin.lines.iter().map(|line| before.root(line.person));
                let is_added_again =
                    twin.edit.at > outcome.edit.at && people.any(|id| id == joined);
                twin.counts() && !is_added_again
            };
            if book.doubles().twins(outcome.id).any(is_meant_to_count) {
                let mut apart = Outcome::clone(outcome);
                look_alikes.tell_apart(&mut apart);
                self.put(apart);
            }
        }
    }
}

impl Book {
    /// The game of the result with this `id`, as it is listed.
    pub(crate) fn as_listed(&self, id: Id) -> &Outcome {
        let doubles = self.doubles();
        doubles.as_listed(&self.outcomes[&doubles.kept(id)])
    }
}
