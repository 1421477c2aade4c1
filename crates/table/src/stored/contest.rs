//! What is stored of a contest, to and from its JSON.
//!
//! Its fields mean what those of the same name mean in memory.

use serde::{Deserialize, Serialize};

use super::{
    facts::{Edit, read_edit, write_edit},
    format::is_false,
};
use crate::{
    Code, ReadingKey,
    contest::{self, ContestFact, ContestLink, Format, Measure, Seating},
    records::Id,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Fact {
    edit: Edit,
    part: Part,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Format {
        size: usize,
        by_places: bool,
        minutes: u32,
        roll_off: Vec<Id>,
    },
    Entrant {
        person: Id,
        present: bool,
    },
    Round {
        number: usize,
        tables: Vec<Vec<Id>>,
        #[serde(default, skip_serializing_if = "is_false")]
        is_final: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock_ends: Option<u64>,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Link {
    contest: String,
    key: String,
    table: Id,
    pass: String,
    people: Vec<Id>,
}

pub(super) fn write_fact(fact: &ContestFact) -> Fact {
    let part = match fact.part.clone() {
        contest::Part::Format(format) => Part::Format {
            size: format.size,
            by_places: format.ranking == Measure::Places,
            minutes: format.minutes,
            roll_off: format.roll_off,
        },
        contest::Part::Entrant { person, is_present } => Part::Entrant {
            person,
            present: is_present,
        },
        contest::Part::Round { number, seating } => Part::Round {
            number,
            tables: seating.tables,
            is_final: seating.is_final,
            clock_ends: seating.clock_ends,
        },
    };
    let edit = write_edit(&fact.edit);
    Fact { edit, part }
}

/// It is `None` if no organiser could have made it.
pub(super) fn read_fact(fact: Fact) -> Option<ContestFact> {
    let part = match fact.part {
        Part::Format {
            size,
            by_places,
            minutes,
            roll_off,
        } => contest::Part::Format(Format {
            size,
            ranking: if by_places {
                Measure::Places
            } else {
                Measure::Score
            },
            minutes,
            roll_off,
        }),
        Part::Entrant { person, present } => contest::Part::Entrant {
            person,
            is_present: present,
        },
        Part::Round {
            number,
            tables,
            is_final,
            clock_ends,
        } => contest::Part::Round {
            number,
            seating: Seating {
                tables,
                is_final,
                clock_ends,
            },
        },
    };
    let edit = read_edit(fact.edit);
    part.is_sound().then_some(ContestFact { edit, part })
}

pub(super) fn write_link(link: &ContestLink) -> Link {
    Link {
        contest: link.contest.to_string(),
        key: link.key.to_string(),
        table: link.table,
        pass: link.pass.clone(),
        people: link.people.clone(),
    }
}

/// It is `None` if it is damaged.
pub(super) fn read_link(link: Link) -> Option<ContestLink> {
    Some(ContestLink {
        contest: Code::parse(&link.contest)?,
        key: ReadingKey::parse(&link.key)?,
        table: link.table,
        pass: link.pass,
        people: link.people,
    })
}
