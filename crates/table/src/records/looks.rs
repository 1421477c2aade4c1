//! What a game is known again by.

use std::collections::HashMap;

use dicecup_rules::Date;

use super::{Book, Id, Line, Outcome, State};

/// What two results must share to be taken for one game, beside their turns.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Looks {
    date: Option<Date>,
    game: String,
    is_unwon: bool,
    /// Each person with their score, or else their place, in the order of their ids.
    parts: Vec<(Id, i64)>,
}

impl Looks {
    /// Those that `outcome` has now. Its people are those of `book`.
    pub fn of(outcome: &Outcome, book: &Book) -> Looks {
        let mut looks = Looks::with(outcome, outcome.date, &outcome.lines, book);
        // A game file has only the places of such a round, and cannot say that nobody won it.
        looks.is_unwon &= outcome.has_entered_figures();
        looks
    }

    /// Those that it had before any correction.
    pub fn as_entered(outcome: &Outcome, book: &Book) -> Looks {
        let date = outcome.entered_date();
        Looks::with(outcome, date, outcome.entered_lines(), book)
    }

    fn with(outcome: &Outcome, date: Option<Date>, lines: &[Line], book: &Book) -> Looks {
        // Scores that are all 0 say nothing, and a game file has only the places of such a round.
        let has_scores = lines.iter().any(|line| line.score.unwrap_or(0) != 0);
        let mut parts = Vec::new();
        for line in lines {
            let score = line.score.filter(|_| has_scores);
            parts.push((book.root(line.person), score.unwrap_or(line.place as i64)));
        }
        parts.sort();
        Looks {
            date,
            game: outcome.game.clone(),
            is_unwon: outcome.unwon.is_some(),
            parts,
        }
    }

    /// A text that no other looks have.
    pub fn description(&self) -> String {
        let date = self.date.map(String::from).unwrap_or_default();
        let mut description = format!("{date} {} {}", self.game, self.is_unwon);
        for (person, figure) in &self.parts {
            description += &format!(" {person} {figure}");
        }
        description
    }
}

/// How many games a book had that looked like a result, and were known to be other games.
///
/// So the second of two games that are alike is taken for the second in another book, and never
/// for the first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Others {
    /// All of them.
    pub alike: u32,
    /// Those that had the same turns too, or like it had none.
    pub same_turns: u32,
}

/// A result among those that look like it. One that was corrected stands in two such groups.
#[derive(Clone, Copy)]
pub(super) struct Likeness<'a> {
    pub outcome: &'a Outcome,
    /// The digest of its turns.
    pub turns: Option<Id>,
    pub others: Others,
    /// Whether it is a correction that gave it these looks.
    pub is_by_correction: bool,
}

impl Outcome {
    /// The digest of its turns as they were entered.
    pub(super) fn digest(&self) -> Option<Id> {
        self.turns?.digest
    }

    /// That digest, unless a correction has given it figures to which its turns do not lead.
    pub(super) fn present_digest(&self) -> Option<Id> {
        self.digest().filter(|_| self.has_entered_figures())
    }

    /// Whether no correction has changed its places, scores and chips, whoever has them now.
    fn has_entered_figures(&self) -> bool {
        let figures = |lines: &[Line]| {
            let mut figures: Vec<_> = lines.iter().map(Line::figures).collect();
            figures.sort();
            figures
        };
        figures(&self.lines) == figures(self.entered_lines())
    }
}

/// Those of the `outcomes` that have a result, by their looks. One that is taken out is among them.
pub(super) fn by_looks<'a>(
    outcomes: impl Iterator<Item = &'a Outcome>,
    book: &Book,
) -> HashMap<Looks, Vec<Likeness<'a>>> {
    let mut groups: HashMap<Looks, Vec<Likeness>> = HashMap::new();
    for outcome in outcomes.filter(|outcome| outcome.state == State::Finished) {
        let entered = Looks::as_entered(outcome, book);
        if let Some(correction) = &outcome.correction {
            let present = Looks::of(outcome, book);
            if present != entered {
                groups.entry(present).or_default().push(Likeness {
                    outcome,
                    turns: outcome.present_digest(),
                    others: correction.others,
                    is_by_correction: true,
                });
            }
        }
        groups.entry(entered).or_default().push(Likeness {
            outcome,
            turns: outcome.digest(),
            others: outcome.others,
            is_by_correction: false,
        });
    }
    for alike in groups.values_mut() {
        alike.sort_by_key(|one| (one.others.same_turns, one.outcome.rank()));
    }
    groups
}
