//! Past games: adding those that the book lacks, and knowing those that it has.

use std::collections::HashSet;

use dicecup_rules::{Name, Round};
use serde::Serialize;
use utoipa::ToSchema;

use super::{BookDraft, Id, LookAlikes, Origin, Others, Outcome, Source, State, looks::Looks};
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
    look_alikes: LookAlikes<'a>,
    /// That of the next game.
    origin: Origin,
}

impl<'a> Adder<'a> {
    fn new(table: &'a Table, games: &[PastGame], context: &Context) -> Adder<'a> {
        let book = &table.book;
        let mut look_alikes = LookAlikes::in_book(book);
        let mut named = HashSet::new();
        for id in games.iter().filter_map(listed_id) {
            let found = book.outcomes.get(&id);
            if found.is_some_and(|found| found.state == State::Finished) {
                look_alikes.reserve(id);
                named.insert(id);
            }
        }
        Adder {
            draft: table.book_draft(context),
            look_alikes,
            named,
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
        let known = named.or_else(|| self.look_alikes.take(&outcome));
        if let Some(id) = known
            && !game.again
        {
            self.draft.additions.turns.pop();
            self.go_past(round, id);
            return Verdict::Known(id);
        }
        self.look_alikes.tell_apart(&mut outcome);
        outcome.upload = Some(self.draft.editor.entry);
        let id = past_id(&outcome, &self.draft);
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

/// An id for the past game `outcome` that follows from what it is, so that two devices which add
/// it in the same way make one result.
fn past_id(outcome: &Outcome, draft: &BookDraft) -> Id {
    let looks = Looks::of(outcome, draft.book).description();
    let digest = outcome.digest().unwrap_or_default();
    let Others { alike, same_turns } = outcome.others;
    let book_id = draft.book_id;
    let description = format!("past {book_id} {looks} {digest} {alike} {same_turns}");
    Id::first_unused(&description, |id| draft.book.outcomes.contains_key(&id))
}
