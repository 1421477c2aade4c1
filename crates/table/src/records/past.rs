//! Past games: adding those that the book lacks, and knowing those that it has.

use std::collections::{HashMap, HashSet};

use dicecup_rules::{Date, Name, Round};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Book, BookDraft, Id, Origin, Outcome, Source};
use crate::{Command, Context, Refusal, Table};

/// A round that was played elsewhere.
#[derive(Clone, Copy)]
pub struct PastGame<'a> {
    /// The round.
    pub round: &'a Round,
    /// The id that a list of results gives it.
    pub result_id: Option<&'a str>,
    /// Whether it is another game than any in the book, however much they look alike.
    pub again: bool,
}

impl<'a> PastGame<'a> {
    /// A `round` of which nothing else is known.
    pub fn of(round: &'a Round) -> PastGame<'a> {
        PastGame {
            round,
            result_id: None,
            again: false,
        }
    }
}

/// What becomes of one past game.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It is added.
    New,
    /// It looks like the result with this id, and is left out.
    Known(Id),
    /// It looks like the result with this id, but is said to be another game, and is added.
    Another(Id),
    /// It has no result, and is left out.
    Unfinished,
    /// It cannot be added, and nor can those that come with it.
    Refused(Refusal),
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

impl Table {
    /// What would become of each of the past `games`, if they were added.
    pub fn judge_past_games(&self, games: &[PastGame], context: &Context) -> Vec<Verdict> {
        let mut adder = Adder::new(self, games, context);
        games.iter().map(|game| adder.add(game)).collect()
    }

    /// The command that adds those of the past `games` that the book lacks.
    ///
    /// This is long work for a large file, so it is done before the table is asked.
    pub fn add_past_command(
        &self,
        games: &[PastGame],
        context: &Context,
    ) -> Result<(Command, Added), Refusal> {
        let mut adder = Adder::new(self, games, context);
        let mut counts = Added::default();
        for game in games {
            match adder.add(game) {
                Verdict::New | Verdict::Another(_) => counts.added += 1,
                Verdict::Known(_) => counts.known += 1,
                Verdict::Unfinished => counts.unfinished += 1,
                Verdict::Refused(refusal) => return Err(refusal),
            }
        }
        if counts.added == 0 && counts.known == 0 {
            return Err(Refusal::NoResult);
        }
        Ok((Command::AddPast(adder.draft.additions), counts))
    }

    /// Everybody who has a result or a seat, by name.
    pub fn known_names(&self) -> Vec<&Name> {
        let mut names: Vec<&Name> = self.book.names().collect();
        for player in &self.room.seats {
            if !self.book.has_name(&player.name) {
                names.push(&player.name);
            }
        }
        names.sort_by_cached_key(|name| name.as_str().to_lowercase());
        names
    }
}

/// Adds past games to a draft, one after the other.
struct Adder<'a> {
    draft: BookDraft<'a>,
    /// The results that one of the games names by its id. They are that game, even if they have
    /// been corrected or their people renamed since it was listed.
    named: HashSet<Id>,
    /// The other results, as far as no game has been taken for them.
    look_alikes: LookAlikes,
    ids: PastIds,
    /// That of the next game.
    origin: Origin,
}

impl<'a> Adder<'a> {
    fn new(table: &'a Table, games: &[PastGame], context: &Context) -> Adder<'a> {
        let book = &table.book;
        let counts = |id: &Id| book.outcomes.get(id).is_some_and(|found| found.counts());
        let named: HashSet<Id> = games.iter().filter_map(listed_id).filter(counts).collect();
        let results = book.results().map(|result| &*result.outcome);
        let others = results.filter(|outcome| !named.contains(&outcome.id));
        Adder {
            draft: table.book_draft(context),
            look_alikes: LookAlikes::among(others, book),
            named,
            ids: PastIds::default(),
            origin: Origin {
                source: Source::Past,
                time: table.lineage.as_ref().map_or(0, |lineage| lineage.time),
                index: book.outcomes.len() as u32,
                pot_from: None,
                progress: None,
                released_id: None,
            },
        }
    }

    fn add(&mut self, game: &PastGame) -> Verdict {
        let round = game.round;
        if round.places().is_none() {
            return Verdict::Unfinished;
        }
        let named = listed_id(game).filter(|id| self.named.contains(id));
        if let Some(id) = named
            && !game.again
        {
            self.go_past(round, id);
            return Verdict::Known(id);
        }
        let people = match self.draft.people_in_sheet(round.players()) {
            Ok(people) => people,
            Err(refusal) => return Verdict::Refused(refusal),
        };
        if people.len() == 1 && !has_two_turns(round) {
            return Verdict::Refused(Refusal::Alone);
        }

        let origin = self.origin.clone();
        let mut outcome = self.draft.outcome_of(Id::default(), origin, round, &people);
        let known = named.or_else(|| self.look_alikes.take(&outcome, self.draft.book));
        if let Some(id) = known
            && !game.again
        {
            self.draft.additions.turns.pop();
            self.go_past(round, id);
            return Verdict::Known(id);
        }
        let id = self.ids.next(&outcome, &self.draft);
        outcome.id = id;
        outcome.edit = self.draft.editor.first(id);
        self.draft.put(outcome);
        self.go_past(round, id);
        known.map_or(Verdict::New, Verdict::Another)
    }

    /// Makes the next game follow `round`, which has this `id` in the book.
    fn go_past(&mut self, round: &Round, id: Id) {
        self.origin.index += 1;
        self.origin.pot_from = (round.rules_left().pot() > 0).then_some(id);
    }
}

fn listed_id(game: &PastGame) -> Option<Id> {
    Id::parse(game.result_id?)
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
