//! Which round goes on when a copy comes in: the table's, or the copy's.

use std::sync::Arc;

use dicecup_rules::Round;

use super::{TableCopy, TakeIn};
use crate::{
    Refusal, Table,
    records::{Book, BookDraft, Editor, Id, Outcome, State, TurnsByKey, abandoned},
    table::{Lineage, Progress},
};

/// Whose round goes on, where a table and a copy each have one in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoesOn {
    /// The table's own.
    Table,
    /// The copy's.
    Copy,
}

/// What becomes of the two latest rounds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Decision {
    /// The table keeps its round. The copy has none that is worth more.
    Keep,
    /// The table keeps its round, and the copy's is kept as unfinished.
    KeepAndSetAside,
    /// The copy's round becomes the table's. The table has none that is worth more.
    Take,
    /// The copy's round becomes the table's, whose own is kept as unfinished.
    TakeAndSetAside,
}

/// Whether one side has played on from where the other stands, or stands there too.
#[derive(Clone, Copy, PartialEq)]
enum Overtaken {
    No,
    Yes,
    /// The first releases counted every device's changes as one. It has more of those, but its
    /// moves do not begin with the other's: either one was corrected, or the two have parted.
    Perhaps,
}

/// One side's latest round, and its book.
#[derive(Clone, Copy)]
struct Side<'a> {
    round: &'a Round,
    lineage: &'a Lineage,
    book: &'a Book,
    /// At least the turns of those of its rounds that the other side has in play.
    turns: &'a TurnsByKey,
}

impl Side<'_> {
    /// Whether its round is in play, and has moves that would be lost.
    fn is_under_way(self) -> bool {
        self.round.position().ending().is_none() && !self.round.moves().is_empty()
    }

    fn has_overtaken(self, other: Side) -> Overtaken {
        let progress = &other.lineage.progress;
        let mut ends = self.book.having_reached(progress);
        ends.retain(|outcome| matches!(outcome.state, State::Finished | State::Abandoned));
        let is_further = self.lineage.progress.includes(progress);
        if !is_further && ends.is_empty() {
            return Overtaken::No;
        }
        if !other.is_under_way() || !progress.is_from_first_releases() {
            return Overtaken::Yes;
        }

        let has_its_moves = |round: &Round| round.moves().starts_with(other.round.moves());
        let mut turns = ends
            .iter()
            .filter_map(|end| self.turns.get(&end.turns_key()?));
        if (is_further && has_its_moves(self.round))
            || turns.any(|turns| turns.read().is_ok_and(|round| has_its_moves(&round)))
        {
            return Overtaken::Yes;
        }
        Overtaken::Perhaps
    }

    /// Whether it has kept the round of `other` as unfinished.
    fn has_set_aside(self, other: Side) -> bool {
        let versions = self.book.having_reached(&other.lineage.progress);
        versions
            .iter()
            .any(|outcome| outcome.state == State::Unfinished)
    }
}

impl Book {
    /// Its outcomes of a round that were played at least as far as that round's `progress`.
    fn having_reached(&self, progress: &Progress) -> Vec<&Outcome> {
        let outcomes = self.outcomes.values().map(Arc::as_ref);
        outcomes
            .filter(|outcome| outcome.has_reached(progress))
            .collect()
    }
}

impl Table {
    /// The keys of those of its own turns that it needs in order to take `copy` in.
    pub fn turns_to_compare(&self, copy: &TableCopy) -> Vec<Id> {
        let Some(copied) = &copy.latest_round else {
            return Vec::new();
        };
        let versions = self.book.having_reached(&copied.lineage.progress);
        versions
            .iter()
            .filter_map(|outcome| outcome.turns_key())
            .collect()
    }

    /// What becomes of this table's latest round, and of that of the copy in the `request`.
    pub(super) fn decide_rounds(&self, request: &TakeIn) -> Result<Decision, Refusal> {
        let copy = &request.copy;
        let Some(copied) = &copy.latest_round else {
            return Ok(Decision::Keep);
        };
        let (Some(latest), Some(lineage)) = (&self.latest_round, &self.lineage) else {
            return Ok(Decision::Take);
        };
        let ours = Side {
            round: &latest.round,
            lineage,
            book: &self.book,
            turns: &request.own_turns,
        };
        let theirs = Side {
            round: &copied.round,
            lineage: &copied.lineage,
            book: &copy.book,
            turns: &copy.turns,
        };

        let we_are_ahead = ours.has_overtaken(theirs);
        if we_are_ahead == Overtaken::Yes || ours.has_set_aside(theirs) {
            return Ok(Decision::Keep);
        }
        let they_are_ahead = theirs.has_overtaken(ours);
        if they_are_ahead == Overtaken::Yes {
            return Ok(Decision::Take);
        }
        Ok(match (ours.is_under_way(), theirs.is_under_way()) {
            (true, true) => match request.goes_on.ok_or(Refusal::TwoRounds)? {
                GoesOn::Table => Decision::KeepAndSetAside,
                GoesOn::Copy => Decision::TakeAndSetAside,
            },
            (true, false) if they_are_ahead == Overtaken::Perhaps => Decision::TakeAndSetAside,
            (true, false) => Decision::Keep,
            (false, true) if we_are_ahead == Overtaken::Perhaps => Decision::KeepAndSetAside,
            (false, true) => Decision::Take,
            (false, false) if theirs.lineage.time > ours.lineage.time => Decision::Take,
            (false, false) => Decision::Keep,
        })
    }
}

impl BookDraft<'_> {
    /// Adds `round`, which has this `lineage` and whose seats these `people` have, as unfinished.
    pub(super) fn set_aside(&mut self, round: &Round, lineage: &Lineage, people: &[Id]) {
        let id = Id::of(&format!("unfinished {}", lineage.id_after(round)));
        let mut origin = lineage.origin();
        if let Some(progress) = &mut origin.progress
            && progress.is_from_first_releases()
        {
            // Its count of changes proves nothing, so no other round must seem to have outgrown it.
            progress.changes.insert(id, 1);
        }
        let mut outcome = self.outcome_of(id, origin, &abandoned(round), people);
        outcome.state = State::Unfinished;
        self.put(outcome);
    }
}

impl TableCopy {
    /// This copy with its round in play kept as unfinished, by an edit of `editor`.
    pub(super) fn with_round_set_aside(&self, editor: Editor) -> TableCopy {
        let book_id = self.book_ids.first().copied().unwrap_or_default();
        let mut draft = BookDraft::new(&self.book, book_id, editor);
        if let Some(copied) = &self.latest_round {
            let names = copied.round.players().iter();
            let people: Vec<Id> = names.map(|name| draft.person_at_table(name)).collect();
            draft.set_aside(&copied.round, &copied.lineage, &people);
        }
        let mut turns = self.turns.clone();
        turns.extend(
            draft
                .additions
                .turns
                .into_iter()
                .map(|added| (added.key, added)),
        );
        TableCopy {
            book: Arc::new(self.book.with([&draft.additions.facts])),
            turns,
            latest_round: None,
            book_ids: self.book_ids.clone(),
            options: self.options.clone(),
            plan: self.plan.clone(),
            seats: self.seats.clone(),
            ..*self
        }
    }
}
