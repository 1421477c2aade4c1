//! What a record book stores of its contest. Each table's result is an ordinary result.

use std::{collections::HashSet, ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Contest;
use crate::records::{BookDraft, Edit, Id};

// The most that a fact takes in a copy, and each person whom it lists, in bytes.
const FACT_BYTES: usize = 400;
const LISTED_PERSON_BYTES: usize = 21;

/// What a contest is ranked by. The other measure breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// The total of one's scores.
    Score,
    /// For each round, 100 times the share of one's opponents that one beat.
    Places,
}

/// How a contest is run.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Format {
    /// How many sit at a full table, and in the final.
    pub size: usize,
    /// What it is ranked by.
    pub ranking: Measure,
    /// How long a round lasts; 0 for no clock.
    pub minutes: u32,
    /// Those who have won a roll-off for a place in the final, in order.
    #[serde(skip)]
    pub(crate) roll_off: Vec<Id>,
}

impl Format {
    /// The sizes that a table can have, in a game that seats so many.
    pub const SIZES: RangeInclusive<usize> = 2..=10;
    /// The longest round, in minutes.
    pub const MAX_MINUTES: u32 = 600;
}

/// Who sits where in one round.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Seating {
    /// A draw that was taken back has none.
    pub tables: Vec<Vec<Id>>,
    pub is_final: bool,
    /// When its time is up, in milliseconds since 1970.
    pub clock_ends: Option<u64>,
}

/// One part of a contest. Each is a fact of its own, so that what is stored follows what changed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    Format(Format),
    Entrant { person: Id, is_present: bool },
    Round { number: usize, seating: Seating },
}

/// One version of a [`Part`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ContestFact {
    pub edit: Edit,
    pub part: Part,
}

impl Part {
    /// What all its versions are known by.
    pub fn id(&self) -> Id {
        match self {
            Part::Format(_) => Id::of("contest"),
            Part::Entrant { person, .. } => Id::of(&format!("contest entrant {person}")),
            Part::Round { number, .. } => Id::of(&format!("contest round {number}")),
        }
    }

    /// Everybody whom it is about.
    pub fn people(&self) -> Vec<Id> {
        match self {
            Part::Format(format) => format.roll_off.clone(),
            Part::Entrant { person, .. } => vec![*person],
            Part::Round { seating, .. } => seating.tables.concat(),
        }
    }

    /// What it counts for in the size of a book.
    pub fn bytes(&self) -> usize {
        FACT_BYTES + LISTED_PERSON_BYTES * self.people().len()
    }

    /// Whether an organiser could have made it.
    pub fn is_sound(&self) -> bool {
        let people = self.people();
        let different: HashSet<_> = people.iter().collect();
        let has_sound_people =
            different.len() == people.len() && people.len() <= Contest::MAX_ENTRANTS;
        has_sound_people
            && match self {
                Part::Format(format) => {
                    Format::SIZES.contains(&format.size) && format.minutes <= Format::MAX_MINUTES
                }
                Part::Entrant { .. } => true,
                Part::Round { number, seating } => {
                    let mut sizes = seating.tables.iter().map(Vec::len);
                    (1..=Contest::MAX_ROUNDS + 1).contains(number)
                        && sizes.all(|size| Format::SIZES.contains(&size))
                        && (!seating.is_final || seating.tables.len() == 1)
                }
            }
    }
}

/// The id of the result of the table that has these `people` in the round of this `number`. So a
/// result can never count for a table at which others sit.
pub(super) fn result_id(number: usize, people: &[Id]) -> Id {
    let mut ids: Vec<String> = people.iter().map(Id::to_string).collect();
    ids.sort();
    Id::of(&format!("contest result {number} {}", ids.join(" ")))
}

impl BookDraft<'_> {
    /// Adds `part`, in place of any other version of it that the book has.
    pub(crate) fn put_part(&mut self, part: Part) {
        let edit = match self.book.contest_facts.get(&part.id()) {
            Some(previous) if previous.part == part => return,
            Some(previous) => self.editor.after(&previous.edit),
            None => self.editor.first(part.id()),
        };
        let fact = ContestFact { edit, part };
        self.additions.facts.contest.push(Arc::new(fact));
    }
}
