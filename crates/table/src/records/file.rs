//! Between a book and game files: a result as a round, the whole book as one file, and a file's
//! rounds as results.

use std::collections::HashSet;

use dicecup_rules::{Name, Record, Round, RulesFile, Seat, Variant};

use super::{
    Book, BookDraft, Editor, Id, NamedLine, NamedOutcome, Origin, Source, Turns, TurnsByKey,
    mark_unchecked, numbered, outcome::lines_of, totals::End,
};
use crate::{Damage, PlayedBy, Refusal, Table, stored, table::Fault};

impl NamedOutcome {
    /// Its round with its present date and names, given some `turns` by their keys.
    ///
    /// Whoever writes a copy can choose its seeds, so a round that came in one does not claim here
    /// that its dice can be checked.
    pub fn round(&self, turns: &TurnsByKey) -> Result<Round, Damage> {
        let own_turns = self.turns_among(turns)?;
        let mut round = own_turns.ok_or(Fault::NoTurns.in_book())?.read()?;
        let by_seat = self.lines_by_seat(&round);
        self.relabel(
            &mut round,
            &by_seat.unwrap_or_else(|| self.lines().collect()),
        );
        if self.outcome.is_from_copy {
            mark_unchecked(&mut round);
        }
        Ok(round)
    }

    /// Its own turns among `all`, if it has any.
    fn turns_among<'a>(&self, all: &'a TurnsByKey) -> Result<Option<&'a Turns>, Damage> {
        match self.outcome.turns_key() {
            Some(key) => all
                .get(&key)
                .map(|turns| Some(&**turns))
                .ok_or_else(|| Fault::NoTurns.in_book()),
            None => Ok(None),
        }
    }

    /// The line that each seat of `round` comes to. It is `None` if a correction has given the
    /// result other figures than its turns give.
    fn lines_by_seat(&self, round: &Round) -> Option<Vec<NamedLine<'_>>> {
        if !self.outcome.is_corrected() {
            return Some(self.lines().collect());
        }
        let nobody = vec![Id::default(); round.players().len()];
        let mut unused: Vec<NamedLine> = self.lines().collect();
        let mut by_seat = Vec::new();
        for played in lines_of(round, &nobody) {
            let is_same = |named: &NamedLine| named.line.figures() == played.figures();
            by_seat.push(unused.remove(unused.iter().position(is_same)?));
        }
        unused.is_empty().then_some(by_seat)
    }

    /// Gives `round` this result's date, and its seats the names and the bots of these `lines`.
    fn relabel(&self, round: &mut Round, lines: &[NamedLine]) {
        round.notes_mut().date = self.outcome.date;
        let old_names = round.players().to_vec();
        if old_names.len() != lines.len() {
            return;
        }
        let renames = old_names.iter().zip(lines.iter().map(|line| line.name));
        // Two of its players may have turned out to be one person. That can happen only to a round
        // that does not count, which then keeps the names that it had.
        if round.rename_all(renames).is_err() {
            return;
        }
        mark_bots(round, lines);
    }

    /// The round that stands for it in a game file. Where its `turns` are lost, or no longer lead
    /// to its result, that has only its end.
    pub(crate) fn round_in_file(&self, turns: Option<&Turns>) -> Result<Round, Damage> {
        let mut variant: Variant = self.outcome.game.parse().map_err(in_book)?;
        if let Some(turns) = turns {
            let mut round = turns.read()?;
            if let Some(by_seat) = self.lines_by_seat(&round) {
                self.relabel(&mut round, &by_seat);
                return Ok(round);
            }
            variant = Variant::from(round.setup());
        }
        let lines = &self.outcome.lines;
        let end = End {
            players: all_different(self.names()),
            scores: lines.iter().map(|line| line.score).collect(),
            places: Some(lines.iter().map(|line| line.place).collect()),
        };
        let mut round = end.round(variant, self.outcome.date).map_err(in_book)?;
        mark_bots(&mut round, &self.lines().collect::<Vec<_>>());
        Ok(round)
    }

    /// The results of the game file `record`.
    pub fn all_of(record: &Record) -> Vec<NamedOutcome> {
        let empty = Book::default();
        let editor = Editor {
            now: 0,
            entry: Id::default(),
        };
        let mut draft = BookDraft::new(&empty, Id::default(), editor);
        draft.add_played(record.rounds());
        let book = empty.with([&draft.additions.facts]);
        book.results().cloned().collect()
    }
}

/// Gives the seats of `round` the bots of these `lines`. A round without a referee can have none.
fn mark_bots(round: &mut Round, lines: &[NamedLine]) {
    round.notes_mut().bots.clear();
    for (index, named) in lines.iter().enumerate() {
        if let PlayedBy::Bot(bot) = named.line.played_by
            && round.setup().rules().has_referee()
        {
            round.notes_mut().bots.insert(Seat::from_index(index), bot);
        }
    }
}

/// These `names`, with a number behind any that comes again. Two players of a result that is taken
/// out may have been joined since.
fn all_different(names: &[Name]) -> Vec<Name> {
    let mut different = Vec::new();
    for name in names {
        let mut own = name.clone();
        let mut number = 1;
        while different.contains(&own) {
            number += 1;
            own = numbered(name, number);
        }
        different.push(own);
    }
    different
}

fn in_book(error: dicecup_rules::Error) -> Damage {
    Fault::from(error).in_book()
}

impl BookDraft<'_> {
    /// Adds the `rounds` of a game file that have ended, as the first rounds of the table. Returns
    /// the id of the last.
    pub fn add_played(&mut self, rounds: &[Round]) -> Option<Id> {
        let mut last = None;
        let mut pot_from = None;
        for (number, round) in (1..).zip(rounds) {
            if round.position().ending().is_none() {
                break;
            }
            let origin = Origin {
                source: Source::Table,
                // Rounds have times of their own, so that a past game can stand between any two.
                time: self.editor.now + u64::from(number),
                index: 0,
                pot_from,
                progress: None,
                released_id: None,
            };
            let mut imported = round.clone();
            mark_unchecked(&mut imported);
            let names = round.players().iter();
            let people: Vec<Id> = names.map(|name| self.person_at_table(name)).collect();
            let id = Id::of(&format!("imported {} {number}", self.book_id));
            let mut outcome = self.outcome_of(id, origin, &imported, &people);
            outcome.number = Some(number);
            outcome.upload = Some(self.editor.entry);
            pot_from = outcome.pot_left_by();
            last = Some(id);
            self.put(outcome);
        }
        last
    }
}

impl super::Outcome {
    /// The round whose unwon pot is on the table after this one.
    pub(crate) fn pot_left_by(&self) -> Option<Id> {
        match self.state {
            super::State::Finished => self.unwon.map(|_| self.id),
            _ => self.origin.pot_from,
        }
    }
}

impl Table {
    /// The game file of every round that is neither taken out nor a double, given the `turns` of
    /// the book by their keys. Before the first round it is the header of the next, or only the
    /// house rules if no round can start yet.
    pub fn game_file(&self, turns: &TurnsByKey) -> Result<String, Damage> {
        let mut rounds = Vec::new();
        for named in self.file_order() {
            rounds.push(named.round_in_file(named.turns_among(turns)?)?);
        }
        if let Some(in_play) = self.in_play() {
            rounds.push(in_play.round.clone());
        }
        if rounds.is_empty() {
            let next_round: Result<Round, Refusal> = self.next_round();
            match next_round {
                Ok(round) => rounds.push(round),
                Err(_) => return Ok(RulesFile::write(Variant::from(&self.room.plan))),
            }
        }

        // A name before each move is for the reader's sake, and could make the file too large.
        if self.book.bytes() + bytes_of_names(&rounds) > Record::MAX_BYTES {
            return Ok(stored::write_rounds(&rounds));
        }
        let mut rounds = rounds.into_iter();
        let mut record = Record::new(rounds.next().expect("there is a round"));
        for round in rounds {
            record.push(round);
        }
        Ok(record.to_string())
    }

    /// The book's rounds as a file has them. The latest is last, behind any whose pot it began
    /// with, so that whoever opens the file plays on from it.
    fn file_order(&self) -> Vec<&NamedOutcome> {
        let mut last = HashSet::new();
        if let Some(lineage) = &self.lineage {
            let kept = |id| self.book.doubles().kept(id);
            last.extend(lineage.outcome.map(kept));
            let mut pot_from = lineage.pot_from;
            while let Some(earlier) = pot_from.and_then(|id| self.book.outcomes.get(&kept(id)))
                && last.insert(earlier.id)
            {
                pot_from = earlier.origin.pot_from;
            }
        }
        let mut listed: Vec<&NamedOutcome> = self.book.listed().iter().collect();
        listed.retain(|named| named.is_kept());
        listed.sort_by_key(|named| last.contains(&named.outcome.id));
        listed
    }
}

/// The most that the names before the moves of `rounds` take, in bytes.
fn bytes_of_names(rounds: &[Round]) -> usize {
    let with_colon = |name: &Name| name.as_str().len() + ": ".len();
    let of_round = |round: &Round| {
        let longest = round.players().iter().map(with_colon).max().unwrap_or(0);
        // A move such as `take Ann` has a second name.
        2 * longest * round.moves().len()
    };
    rounds.iter().map(of_round).sum()
}
