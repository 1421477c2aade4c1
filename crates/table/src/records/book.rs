//! One table's results, under its people's latest names.

use std::collections::{BTreeSet, HashMap};

use dicecup_rules::{Move, Name, Record, Round};
use serde::{Deserialize, Serialize};

use super::{Outcome, RoundId, SheetOptions, outcome::give_back_unwon_pots};
use crate::{Command, Plan, Refusal, SamePerson};

/// Something that the record book must know of. Its JSON is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BookEvent {
    /// A round has its result, or was added with one.
    Finished(Outcome),
    /// Whoever had the first name has the second from now on, and is one person with whoever had that.
    Renamed(Name, Name),
    /// A past game was taken out again.
    Struck(RoundId),
}

/// Who is who, as names change and turn out to be one person.
#[derive(Default)]
pub(crate) struct People {
    /// Each person's latest name, or the person whom they turned out to be.
    known: Vec<Result<Name, usize>>,
    by_name: HashMap<Name, usize>,
    /// Names that were given up, by which old score sheets may still call somebody.
    former: HashMap<Name, usize>,
}

impl People {
    /// Who has this name at the table.
    pub fn seat(&mut self, name: &Name) -> usize {
        *self.by_name.entry(name.clone()).or_insert_with(|| {
            self.known.push(Ok(name.clone()));
            self.known.len() - 1
        })
    }

    /// Who is meant by this name in a past game.
    pub fn find(&mut self, name: &Name) -> usize {
        self.look_up(name).unwrap_or_else(|| self.seat(name))
    }

    fn look_up(&self, name: &Name) -> Option<usize> {
        self.by_name.get(name).or(self.former.get(name)).copied()
    }

    pub fn rename(&mut self, from: &Name, to: &Name) {
        let person = self.seat(from);
        self.by_name.remove(from);
        let same = *self.by_name.entry(to.clone()).or_insert(person);
        self.known[person] = if same == person {
            Ok(to.clone())
        } else {
            Err(same)
        };
        self.former.insert(from.clone(), person);
    }

    pub fn name(&self, mut person: usize) -> &Name {
        loop {
            match &self.known[person] {
                Ok(name) => return name,
                Err(same) => person = *same,
            }
        }
    }
}

/// One table's results.
pub struct Book {
    outcomes: Vec<Outcome>,
    people: People,
}

/// What adding past games comes to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, utoipa::ToSchema)]
pub struct Added {
    /// The rounds that are new.
    pub added: usize,
    /// Those that the book had already.
    pub known: usize,
    /// Those that have no result.
    pub unfinished: usize,
}

impl Book {
    /// The most rounds that past games can bring a book to.
    pub const MAX_ROUNDS: usize = 20_000;

    /// The book of everything that has happened at a table, in order.
    pub fn new<'a>(book_events: impl IntoIterator<Item = &'a BookEvent>) -> Book {
        let (mut people, mut outcomes, mut players) = (People::default(), Vec::new(), Vec::new());
        let mut struck = BTreeSet::new();
        for happening in book_events {
            match happening {
                BookEvent::Renamed(from, to) => people.rename(from, to),
                BookEvent::Struck(whence) => _ = struck.insert(*whence),
                BookEvent::Finished(outcome) => {
                    let who = if matches!(outcome.whence, RoundId::Played(_)) {
                        People::seat
                    } else {
                        People::find
                    };
                    players.extend(
                        outcome
                            .lines
                            .iter()
                            .map(|line| who(&mut people, &line.name)),
                    );
                    outcomes.push(outcome.clone());
                }
            }
        }
        let lines = outcomes.iter_mut().flat_map(|outcome| &mut outcome.lines);
        lines
            .zip(players)
            .for_each(|(line, person)| line.name = people.name(person).clone());
        outcomes.retain(|outcome| !struck.contains(&outcome.whence));
        for played in [true, false] {
            give_back_unwon_pots(
                outcomes
                    .iter_mut()
                    .filter(|outcome| matches!(outcome.whence, RoundId::Played(_)) == played),
            );
        }
        Book { outcomes, people }
    }

    /// Its results, in the order in which it got them.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The command that adds those rounds of a game file or a sheet which the book lacks. A score sheet that stops short is ended on
    /// its scores. Rounds without a date get the `paper`'s.
    pub fn adding(
        &self,
        bytes: &[u8],
        paper: &SheetOptions,
        plan: &Plan,
    ) -> Result<(Command, Added), Refusal> {
        // A sheet that names no other game was played by the table's own rules.
        let mut paper = paper.clone();
        paper.variant = paper
            .variant
            .filter(|variant| variant.name != plan.name)
            .or(Some(plan.into()));
        let (record, date) = (Record::from_bytes(&paper.file(bytes)?)?, paper.date);
        let latest = |name: &Name| {
            self.people
                .look_up(name)
                .map_or(name, |person| self.people.name(person))
                .clone()
        };
        let mut had = HashMap::<_, usize>::new();
        for outcome in &self.outcomes {
            *had.entry((
                outcome.date,
                outcome.moves.clone(),
                outcome
                    .lines
                    .iter()
                    .map(|line| line.name.clone())
                    .collect::<Vec<_>>(),
            ))
            .or_default() += 1;
        }
        let (mut new, mut counts): (Vec<Round>, _) = (
            Vec::new(),
            Added {
                added: 0,
                known: 0,
                unfinished: 0,
            },
        );
        for mut round in record.rounds().iter().cloned() {
            round.notes_mut().date = round.notes().date.or(date);
            if record.rounds().len() == 1
                && round.position().takes_totals()
                && round.moves().iter().all(|input| input.is_on_paper())
            {
                round.play(Move::Result(Default::default()))?;
            }
            let Some(outcome) = Outcome::of(&round, RoundId::Played(0)) else {
                counts.unfinished += 1;
                continue;
            };
            let names: Vec<Name> = round.players().iter().map(latest).collect();
            if let Some((one, other)) = (0..names.len()).find_map(|other| {
                Some((
                    names[..other]
                        .iter()
                        .position(|name| *name == names[other])?,
                    other,
                ))
            }) {
                return Err(Refusal::TwoPeople(
                    round.players()[one].clone(),
                    round.players()[other].clone(),
                ));
            }
            match had.get_mut(&(outcome.date, outcome.moves, names)) {
                Some(count @ 1..) => (*count, counts.known) = (*count - 1, counts.known + 1),
                _ => new.push(round),
            }
        }
        match new.len() {
            0 if counts.known == 0 => Err(Refusal::NoResult),
            added if self.outcomes.len() + added > Book::MAX_ROUNDS => {
                Err(Refusal::BookFull(Book::MAX_ROUNDS))
            }
            added => Ok((Command::AddPast(new), Added { added, ..counts })),
        }
    }

    /// The command that takes out the past game which `id` names, if the book has it.
    pub fn striking(&self, id: &str) -> Option<Command> {
        let whence = id
            .parse()
            .ok()
            .filter(|whence| matches!(whence, RoundId::Added(..)))?;
        self.outcomes
            .iter()
            .any(|outcome| outcome.whence == whence)
            .then_some(Command::Strike(whence))
    }

    /// The command that counts the name `from` as the person `to`.
    pub fn merging(&self, SamePerson { from, to }: SamePerson) -> Result<Command, Refusal> {
        let has =
            |outcome: &Outcome, name: &Name| outcome.lines.iter().any(|line| line.name == *name);
        match &self.outcomes {
            all if !all.iter().any(|outcome| has(outcome, &from)) => Err(Refusal::NotInBook(from)),
            all if all
                .iter()
                .any(|outcome| has(outcome, &from) && has(outcome, &to)) =>
            {
                Err(Refusal::TwoPeople(from, to))
            }
            _ => Ok(Command::Merge { from, to }),
        }
    }
}
