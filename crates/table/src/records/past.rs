//! Past games: adding those that the book lacks, and knowing those that it has.

use std::collections::{HashMap, HashSet};

use dicecup_rules::{Date, Move, Round, Variant, blitz::Totals};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Additions, Book, BookDraft, Id, Origin, Outcome, SheetOptions, Source};
use crate::{Command, Context, Plan, Refusal, Table};

/// Rounds that were played elsewhere.
pub struct PastGames {
    /// The rounds, in the order in which they were played.
    pub rounds: Vec<Round>,
    /// Whether they are other games than any in the book, however much they look alike.
    pub again: bool,
}

/// What adding past games comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Added {
    /// The rounds that are new.
    pub added: usize,
    /// Those that look like one in the book, and were left out.
    pub known: usize,
    /// Those that have no result.
    pub unfinished: usize,
}

impl SheetOptions {
    /// The rounds of the game file or the score sheet in `bytes`, as past games.
    ///
    /// Rounds without a date get that of these options. A sheet was played by the rules of the
    /// table's `plan`, unless these options name another game. One that stops short is ended on its
    /// scores.
    pub fn past_games(&self, bytes: &[u8], plan: &Plan) -> Result<Vec<Round>, Refusal> {
        let mut options = self.clone();
        let names_other_game = options.variant.is_some_and(|given| given.name != plan.name);
        if !names_other_game {
            options.variant = Some(Variant::from(plan));
        }

        let mut rounds = match options.read_sheet(bytes)? {
            Some(mut sheet) => {
                if sheet.position().takes_totals() {
                    sheet.play(Move::Result(Totals::default()))?;
                }
                vec![sheet]
            }
            // A game file says whether a round has ended. One that has not may be in play here.
            None => dicecup_rules::Record::from_bytes(bytes)?.into_rounds(),
        };
        for round in &mut rounds {
            round.notes_mut().date = round.notes().date.or(options.date);
        }
        Ok(rounds)
    }
}

impl Table {
    /// The command that adds those of the past `games` that the book lacks.
    ///
    /// This is long work for a large file, so it is done before the table is asked.
    pub fn add_past_command(
        &self,
        games: &PastGames,
        context: &Context,
    ) -> Result<(Command, Added), Refusal> {
        let mut draft = self.book_draft(context);
        let mut in_book = match games.again {
            true => LookAlikes::default(),
            false => LookAlikes::of(&self.book),
        };
        let mut origin = Origin {
            source: Source::Past,
            time: self.lineage.as_ref().map_or(0, |lineage| lineage.time),
            index: self.book.outcomes.len() as u32,
            pot_from: None,
            progress: None,
            released_id: None,
        };
        let mut ids = PastIds::default();
        let mut counts = Added::default();
        for round in &games.rounds {
            if round.places().is_none() {
                counts.unfinished += 1;
                continue;
            }
            let people = draft.people_in_sheet(round.players())?;
            let mut outcome = draft.outcome_of(Id::default(), origin.clone(), round, &people);
            if people.len() == 1 && !has_two_turns(round) {
                return Err(Refusal::Alone);
            }

            let id = if let Some(known) = in_book.take(&outcome, &self.book) {
                counts.known += 1;
                draft.additions.turns.pop();
                known
            } else {
                counts.added += 1;
                let id = ids.next(&outcome, &draft);
                outcome.id = id;
                outcome.edit = draft.editor.first(id);
                draft.put(outcome);
                id
            };
            origin.index += 1;
            origin.pot_from = (round.rules_left().pot() > 0).then_some(id);
        }
        if counts.added == 0 && counts.known == 0 {
            return Err(Refusal::NoResult);
        }
        let additions: Additions = draft.additions;
        Ok((Command::AddPast(additions), counts))
    }
}

/// Whether `round` has more in it than one total.
fn has_two_turns(round: &Round) -> bool {
    let turns = round.moves().iter().filter(|mv| !mv.is_for_table());
    turns.count() > 1
}

/// Gives past games ids that follow from what they are, so that a game which is added on two
/// devices counts once when their copies meet.
#[derive(Default)]
struct PastIds {
    /// The id that was last given, by the first id of its series.
    last: HashMap<Id, Id>,
    given: HashSet<Id>,
}

impl PastIds {
    fn next(&mut self, outcome: &Outcome, draft: &BookDraft) -> Id {
        let Looks {
            date, game, parts, ..
        } = Looks::of(outcome, draft.book);
        let date = date.map(String::from).unwrap_or_default();
        let digest = digest(outcome).unwrap_or_default();
        let mut description = format!("past {} {date} {game} {digest}", draft.book_id);
        for (person, figure) in parts {
            description += &format!(" {person} {figure}");
        }

        let first = Id::of(&description);
        let id = self.last.entry(first).or_insert(first);
        while draft.book.outcomes.contains_key(id) || self.given.contains(id) {
            *id = id.next_in_series();
        }
        self.given.insert(*id);
        *id
    }
}

/// What two results must share to be taken for one game, beside their turns.
#[derive(PartialEq, Eq, Hash)]
struct Looks {
    date: Option<Date>,
    game: String,
    is_unwon: bool,
    /// Each person with their score, or else their place, in the order of their ids.
    parts: Vec<(Id, i64)>,
}

impl Looks {
    fn of(outcome: &Outcome, book: &Book) -> Looks {
        let mut parts = Vec::new();
        for line in &outcome.lines {
            let figure = line.score.unwrap_or(line.place as i64);
            parts.push((book.root(line.person), figure));
        }
        parts.sort();
        Looks {
            date: outcome.date,
            game: outcome.game.clone(),
            is_unwon: outcome.unwon.is_some(),
            parts,
        }
    }
}

/// What the turns of `outcome` are known by. A correction may have made them tell another story.
fn digest(outcome: &Outcome) -> Option<Id> {
    outcome.turns?.digest.filter(|_| !outcome.corrected)
}

/// Results that a new one may be the same game as. Each answers for only one, since a file may hold
/// two games that are alike.
#[derive(Default)]
pub(crate) struct LookAlikes(HashMap<Looks, ByTurns>);

/// The ids of some results that look alike, by the digests of their turns.
type ByTurns = std::collections::BTreeMap<Option<Id>, Vec<Id>>;

impl LookAlikes {
    /// The results that count in `book`.
    fn of(book: &Book) -> LookAlikes {
        LookAlikes::among(book.results().map(|named| &*named.outcome), book)
    }

    /// These `outcomes`, whose people are those of `book`.
    pub fn among<'a>(outcomes: impl Iterator<Item = &'a Outcome>, book: &Book) -> LookAlikes {
        let mut all = LookAlikes::default();
        for outcome in outcomes {
            let alike = all.0.entry(Looks::of(outcome, book)).or_default();
            alike.entry(digest(outcome)).or_default().push(outcome.id);
        }
        all
    }

    /// Takes out a result that looks like `outcome`, whose people are those of `book`. Turns are
    /// compared only where both have them.
    pub fn take(&mut self, outcome: &Outcome, book: &Book) -> Option<Id> {
        let alike = self.0.get_mut(&Looks::of(outcome, book))?;
        let key = match digest(outcome) {
            Some(turns) if alike.contains_key(&Some(turns)) => Some(turns),
            Some(_) => None,
            // The first key is `None` if there is one, which leaves those with turns for others.
            None => *alike.keys().next()?,
        };
        let ids = alike.get_mut(&key)?;
        let id = ids.pop();
        if ids.is_empty() {
            alike.remove(&key);
        }
        id
    }
}
