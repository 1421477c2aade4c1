//! What ties a table's latest round to the record book, and to the same round on other devices.

use std::collections::BTreeMap;

use dicecup_rules::Round;

use crate::{
    fair::Seed,
    records::{Id, Outcome},
};

/// How far a round has been played. A copy can take a round to another table, and each can play on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    /// The round's id, which is the same at every table that has it.
    pub round: Id,
    /// How often it has changed at each table, by that table's id.
    pub changes: BTreeMap<Id, u32>,
}

impl Progress {
    /// Whether it has changes from the first releases, whose tables had no ids.
    pub fn is_from_first_releases(&self) -> bool {
        self.changes.contains_key(&Id::default())
    }

    /// Whether this is the same round as `other`, with every change that was made to that.
    pub fn includes(&self, other: &Progress) -> bool {
        let has_all = |(table, count): (&Id, &u32)| self.changes.get(table) >= Some(count);
        self.round == other.round && other.changes.iter().all(has_all)
    }
}

impl Outcome {
    /// Whether its round was played at least as far as `progress`.
    pub(crate) fn has_reached(&self, progress: &Progress) -> bool {
        let own = self.origin.progress.as_ref();
        own.is_some_and(|own| own.includes(progress))
    }
}

/// Where the latest round comes from, and what has come of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineage {
    pub progress: Progress,
    /// When it began, but in any case later than the round before.
    pub time: u64,
    /// The round whose unwon pot was on the table when it began.
    pub pot_from: Option<Id>,
    /// The id of its outcome, once it has ended. An undo does not change that.
    pub outcome: Option<Id>,
}

impl Lineage {
    /// The lineage of the round of this `number`, which begins at this `time` with this `seed`.
    pub fn from_seed(number: u32, seed: &Seed, time: u64) -> Lineage {
        Lineage::new(Id::of(&format!("round {number} {}", seed.commit(0))), time)
    }

    /// The lineage of the `round` with this id, which begins at this `time`.
    pub fn new(round: Id, time: u64) -> Lineage {
        Lineage {
            progress: Progress {
                round,
                changes: BTreeMap::new(),
            },
            time,
            pot_from: None,
            outcome: None,
        }
    }

    /// Counts a change at the `table` with this id.
    pub fn count_change(&mut self, table: Id) {
        let count = self.progress.changes.entry(table).or_default();
        *count = count.saturating_add(1);
    }

    /// Gives `round` the id of its outcome, if it has just ended for the first time. The id follows
    /// from the moves, so a round that two tables finish differently has two results.
    pub fn note_end(&mut self, round: &Round) {
        if self.outcome.is_none() && round.position().ending().is_some() {
            self.outcome = Some(self.id_after(round));
        }
    }

    /// Gives a round whose end was taken back a new id for its next end, as `entry` brings it from
    /// a copy. The other table may end it too, and neither result must replace the other.
    pub fn part_from_earlier_end(&mut self, entry: Id) {
        if let Some(earlier) = self.outcome {
            self.outcome = Some(Id::of(&format!("outcome after {earlier} {entry}")));
        }
    }

    /// An id for the round as far as `round` has it.
    pub fn id_after(&self, round: &Round) -> Id {
        let moves: String = round.moves().iter().map(|mv| format!("{mv};")).collect();
        Id::of(&format!("outcome {} {moves}", self.progress.round))
    }
}
