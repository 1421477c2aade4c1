//! A contest: a record book with a draw.
//!
//! Its entrants are the book's people, and each table's outcome is one of the book's results. The
//! book stores only the format, who has come and who sits where. A [`Contest`] is worked out from
//! those, and the [`draw`] and the ranking are pure functions.

mod commands;
pub mod draw;
mod entrants;
mod facts;
mod fault;
mod passes;
mod ranking;
mod requests;
mod results;
mod rounds;

use std::collections::{BTreeMap, HashMap};

use dicecup_rules::Name;
pub(crate) use facts::{ContestFact, Part, Seating};
pub use facts::{Format, Measure};
pub use fault::ContestFault;
pub use passes::{ContestLink, Report};
pub use ranking::Rank;
pub use requests::{ContestChange, ContestCommand, DrawBy, NewDraw, RoundChange, TableResult};
use serde::Serialize;
use utoipa::ToSchema;

use crate::records::{Book, Id};

/// A contest as it stands.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Contest {
    /// How it is run.
    #[serde(flatten)]
    pub format: Format,
    /// Everybody who was entered, by name.
    pub entrants: Vec<Entrant>,
    /// The rounds that have been drawn. A final is the last.
    pub rounds: Vec<ContestRound>,
    /// Everybody who is present or has a result, the best first.
    pub standings: Vec<Rank>,
}

/// Somebody who was entered.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Entrant {
    #[serde(skip)]
    pub(crate) person: Id,
    /// Their name.
    #[schema(value_type = String)]
    pub name: Name,
    /// Whether the next draw seats them.
    pub present: bool,
}

/// One round of a contest.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ContestRound {
    /// Its number, from 1.
    pub number: usize,
    /// Whether it is the final.
    pub is_final: bool,
    /// When its time is up, in milliseconds since 1970, once its clock has been started.
    pub clock_ends: Option<u64>,
    /// Its tables.
    pub tables: Vec<ContestTable>,
}

/// One table in one round.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ContestTable {
    /// The id that its result has or will have. It is another once somebody else sits there.
    #[schema(value_type = String)]
    pub id: Id,
    /// Its number in the round, from 1.
    pub number: usize,
    /// What tells this version of its result from every other; null while it has none.
    #[schema(value_type = Option<String>)]
    pub edit: Option<Id>,
    /// Its people. Once it has a result, they are those of the result.
    pub players: Vec<ContestSeat>,
    /// Who was drawn to sit there.
    #[serde(skip)]
    pub(crate) drawn: Vec<Id>,
}

/// One person at a table.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ContestSeat {
    #[serde(skip)]
    pub(crate) person: Id,
    /// Their name.
    #[schema(value_type = String)]
    pub name: Name,
    /// Their place, once the table has a result.
    pub place: Option<usize>,
    /// Their score, if that result has scores.
    pub score: Option<i64>,
}

impl Contest {
    /// The most people who can be entered.
    pub const MAX_ENTRANTS: usize = 500;
    /// The most rounds before the final.
    pub const MAX_ROUNDS: usize = 20;

    /// The contest of `book`, if it has one.
    pub(crate) fn of(book: &Book) -> Option<Contest> {
        let mut format = None;
        let mut presence: HashMap<Id, bool> = HashMap::new();
        let mut seatings = BTreeMap::new();
        for fact in book.contest_facts.values() {
            match &fact.part {
                Part::Format(stored) => format = Some(stored.clone()),
                // Two who were entered may have turned out to be one person.
                Part::Entrant { person, is_present } => {
                    *presence.entry(book.root(*person)).or_default() |= is_present;
                }
                Part::Round { number, seating } => drop(seatings.insert(*number, seating)),
            }
        }

        let mut entrants = Vec::new();
        for (person, present) in presence {
            let name = book.name_of(person).clone();
            entrants.push(Entrant {
                person,
                name,
                present,
            });
        }
        entrants.sort_by_cached_key(|entrant| entrant.name.as_str().to_lowercase());

        let mut contest = Contest {
            format: format?,
            entrants,
            rounds: Vec::new(),
            standings: Vec::new(),
        };
        while contest.final_round().is_none() {
            let number = contest.rounds.len() + 1;
            match seatings.get(&number) {
                Some(seating) if !seating.tables.is_empty() => {
                    contest
                        .rounds
                        .push(ContestRound::new(book, number, seating));
                }
                _ => break,
            }
        }
        contest.standings = ranking::rank(&contest, book);
        Some(contest)
    }

    /// The final, once it has been seated.
    pub fn final_round(&self) -> Option<&ContestRound> {
        self.rounds.last().filter(|round| round.is_final)
    }

    /// Who has won, once the final has a result.
    pub fn champions(&self) -> Vec<&Rank> {
        let ranks = self.standings.iter();
        ranks.filter(|rank| rank.final_place == Some(1)).collect()
    }

    /// The table that has this `id`, with its round.
    pub fn table(&self, id: Id) -> Option<(&ContestRound, &ContestTable)> {
        self.rounds.iter().find_map(|round| {
            let table = round.tables.iter().find(|table| table.id == id)?;
            Some((round, table))
        })
    }
}

impl ContestRound {
    fn new(book: &Book, number: usize, seating: &Seating) -> ContestRound {
        let mut tables = Vec::new();
        for (index, drawn) in seating.tables.iter().enumerate() {
            tables.push(ContestTable::new(book, number, index + 1, drawn));
        }
        ContestRound {
            number,
            is_final: seating.is_final,
            clock_ends: seating.clock_ends,
            tables,
        }
    }

    /// How many of its tables have no result yet.
    pub fn missing_results(&self) -> usize {
        self.tables
            .iter()
            .filter(|table| !table.has_result())
            .count()
    }

    /// Whether any of its tables has a result.
    pub fn has_results(&self) -> bool {
        self.tables.iter().any(ContestTable::has_result)
    }

    fn seating(&self) -> Seating {
        Seating {
            tables: self
                .tables
                .iter()
                .map(|table| table.drawn.clone())
                .collect(),
            is_final: self.is_final,
            clock_ends: self.clock_ends,
        }
    }
}

impl ContestTable {
    fn new(book: &Book, round: usize, number: usize, drawn: &[Id]) -> ContestTable {
        let id = facts::result_id(round, drawn);
        let stored = book.outcomes.contains_key(&id).then(|| book.as_listed(id));
        let result = stored.filter(|outcome| outcome.counts());
        let seat = |person, place, score| ContestSeat {
            person: book.root(person),
            name: book.name_of(person).clone(),
            place,
            score,
        };
        let players = match result {
            Some(result) => {
                let lines = result.lines.iter();
                lines
                    .map(|line| seat(line.person, Some(line.place), line.score))
                    .collect()
            }
            None => drawn
                .iter()
                .map(|&person| seat(person, None, None))
                .collect(),
        };
        ContestTable {
            id,
            number,
            edit: result.map(|result| result.edit_id()),
            players,
            drawn: drawn.to_vec(),
        }
    }

    /// Whether its result has come in.
    pub fn has_result(&self) -> bool {
        self.edit.is_some()
    }
}
