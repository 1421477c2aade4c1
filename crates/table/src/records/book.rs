//! One table's results, under its people's latest names.

use std::collections::{BTreeSet, HashMap};

use dicecup_rules::{Date, Move, Name, Round, Variant, blitz::Totals};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Outcome, People, RoundId, SheetOptions,
    outcome::{give_back_unwon_pots, hash_of_moves},
};
use crate::{Command, Plan, Refusal, SamePerson};

/// Something that the record book must know of.
#[derive(Clone, Debug)]
pub enum BookEvent {
    /// A round has its result, or was added with one.
    Finished(Outcome),
    /// Whoever had the first name has the second from now on, and is one person with whoever had
    /// that.
    Renamed(Name, Name),
    /// A past game was taken out again.
    Struck(RoundId),
}

/// One table's results.
pub struct Book {
    outcomes: Vec<Outcome>,
    people: People,
}

/// What adding past games comes to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Added {
    /// The rounds that are new.
    pub added: usize,
    /// Those that the book had already.
    pub known: usize,
    /// Those that have no result.
    pub unfinished: usize,
}

/// What two rounds must share to be taken for the same game.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint {
    date: Option<Date>,
    moves_hash: String,
    /// The players' latest names, by seat.
    players: Vec<Name>,
}

impl Book {
    /// The most rounds that past games can bring a book to.
    pub const MAX_ROUNDS: usize = 20_000;

    /// The book of a table's `book_events`, which are in the order in which they happened.
    pub fn new<'a>(book_events: impl IntoIterator<Item = &'a BookEvent>) -> Book {
        let mut people = People::default();
        let mut outcomes = Vec::new();
        // Who each line of each outcome is. Their latest names are known only at the end.
        let mut people_by_line = Vec::new();
        let mut struck = BTreeSet::new();
        for event in book_events {
            match event {
                BookEvent::Finished(outcome) => {
                    for line in &outcome.lines {
                        people_by_line.push(match outcome.id {
                            RoundId::Played(_) => people.at_table(&line.name),
                            RoundId::Added(..) => people.in_past_game(&line.name),
                        });
                    }
                    outcomes.push(outcome.clone());
                }
                BookEvent::Renamed(from, to) => people.rename(from, to),
                BookEvent::Struck(id) => {
                    struck.insert(*id);
                }
            }
        }

        let lines = outcomes.iter_mut().flat_map(|outcome| &mut outcome.lines);
        for (line, person) in lines.zip(people_by_line) {
            line.name = people.name(person).clone();
        }
        outcomes.retain(|outcome| !struck.contains(&outcome.id));

        // A pot passes among the table's own rounds, or among past games, and never between them.
        let (past_games, own_rounds): (Vec<_>, Vec<_>) = outcomes
            .iter_mut()
            .partition(|outcome| outcome.id.is_past_game());
        give_back_unwon_pots(past_games);
        give_back_unwon_pots(own_rounds);
        Book { outcomes, people }
    }

    /// Its results, in the order in which it got them.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The command that adds those rounds which the book lacks, from the game file or the score
    /// sheet in `bytes`.
    ///
    /// Rounds without a date get that of the `options`. A sheet was played by the rules of the
    /// table's `plan`, unless the `options` name another game. One that stops short is ended on its
    /// scores.
    pub fn add_command(
        &self,
        bytes: &[u8],
        options: &SheetOptions,
        plan: &Plan,
    ) -> Result<(Command, Added), Refusal> {
        let mut in_book = self.count_fingerprints();
        let mut new_rounds = Vec::new();
        let mut known = 0;
        let mut unfinished = 0;
        for round in past_games(bytes, options, plan)? {
            if round.places().is_none() {
                unfinished += 1;
                continue;
            }
            // Each game in the book answers for one in the file, which may hold two that are alike.
            match in_book.get_mut(&self.fingerprint(&round)?) {
                Some(count) if *count > 0 => {
                    *count -= 1;
                    known += 1;
                }
                _ => new_rounds.push(round),
            }
        }

        let added = new_rounds.len();
        if added == 0 && known == 0 {
            return Err(Refusal::NoResult);
        }
        if self.outcomes.len() + added > Book::MAX_ROUNDS {
            return Err(Refusal::BookFull(Book::MAX_ROUNDS));
        }
        let counts = Added {
            added,
            known,
            unfinished,
        };
        Ok((Command::AddPast(new_rounds), counts))
    }

    /// How many of the book's rounds have each fingerprint.
    fn count_fingerprints(&self) -> HashMap<Fingerprint, usize> {
        let mut counts = HashMap::new();
        for outcome in &self.outcomes {
            let fingerprint = Fingerprint {
                date: outcome.date,
                moves_hash: outcome.moves_hash.clone(),
                players: outcome.lines.iter().map(|line| line.name.clone()).collect(),
            };
            *counts.entry(fingerprint).or_default() += 1;
        }
        counts
    }

    /// The fingerprint that `round` would have in this book. It is refused if the book takes two of
    /// its players for one person.
    fn fingerprint(&self, round: &Round) -> Result<Fingerprint, Refusal> {
        let mut players = Vec::new();
        for name in round.players() {
            let latest_name = self.people.latest_name(name);
            if let Some(index) = players.iter().position(|earlier| earlier == latest_name) {
                let earlier = round.players()[index].clone();
                return Err(Refusal::TwoPeople(earlier, name.clone()));
            }
            players.push(latest_name.clone());
        }
        Ok(Fingerprint {
            date: round.notes().date,
            moves_hash: hash_of_moves(round),
            players,
        })
    }

    /// The command that takes out the past game which `id` names, if the book has it.
    pub fn strike_command(&self, id: &str) -> Option<Command> {
        let id: RoundId = id.parse().ok()?;
        let is_in_book = self.outcomes.iter().any(|outcome| outcome.id == id);
        if !id.is_past_game() || !is_in_book {
            return None;
        }
        Some(Command::Strike(id))
    }

    /// The command that counts the name `from` as the person `to`.
    pub fn merge_command(&self, SamePerson { from, to }: SamePerson) -> Result<Command, Refusal> {
        let has_from = |outcome: &Outcome| outcome.has_player(&from);
        if !self.outcomes.iter().any(has_from) {
            return Err(Refusal::NotInBook(from));
        }
        let has_both = |outcome: &Outcome| outcome.has_player(&from) && outcome.has_player(&to);
        if self.outcomes.iter().any(has_both) {
            return Err(Refusal::TwoPeople(from, to));
        }
        Ok(Command::Merge { from, to })
    }
}

/// The rounds in `bytes`, read as [`Book::add_command`] describes.
fn past_games(bytes: &[u8], options: &SheetOptions, plan: &Plan) -> Result<Vec<Round>, Refusal> {
    let mut options = options.clone();
    let names_other_game = options.variant.is_some_and(|given| given.name != plan.name);
    if !names_other_game {
        options.variant = Some(Variant::from(plan));
    }

    let mut rounds = options.rounds(bytes)?;
    for round in &mut rounds {
        round.notes_mut().date = round.notes().date.or(options.date);
    }
    if let [only] = &mut rounds[..]
        && is_sheet_that_stops_short(only)
    {
        only.play(Move::Result(Totals::default()))?;
    }
    Ok(rounds)
}

fn is_sheet_that_stops_short(round: &Round) -> bool {
    round.position().takes_totals() && round.moves().iter().all(|mv| mv.is_on_paper())
}
