//! Looking back: the coach's word on a person's last choice, and at the end the awards and each player's grade.

use dicecup_odds::{Analyst, Method, Review, TurningPoint, Unit};
use dicecup_rules::{Ending, Event, Move, Round, Seat};
use dicecup_table::{Mover, Table};
use serde::{Deserialize, Serialize};

use crate::trainer::{Verdict, settings_at};

/// What a table's screens want to look back on.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lookback {
    /// The round's number, and how often it has been changed.
    edition: (u32, u32),
    /// The index of a choice.
    choice: Option<usize>,
    pub whole: bool,
}

impl Lookback {
    pub fn of(table: &Table) -> Option<Lookback> {
        let (play, options) = (table.play.as_ref()?, &table.room.options);
        let by_people = play
            .recap
            .recent_moves
            .iter()
            .filter(|beat| matches!(beat.by, Mover::Player | Mover::Host));
        let is_choice = |&index: &usize| {
            let input = play.round.moves()[index];
            !matches!(input, Move::Roll(_) | Move::Abandon) && !input.is_on_paper()
        };
        let choice = by_people
            .map(|beat| beat.number - 1)
            .rfind(is_choice)
            .filter(|_| options.verdicts);
        let has_result = play
            .round
            .position()
            .ending()
            .is_some_and(|ending| ending != Ending::Abandoned);
        let whole =
            has_result && (options.odds || options.verdicts) && play.round.players().len() > 1;
        let lookback = Lookback {
            edition: (play.number, play.revisions),
            choice,
            whole,
        };
        (!options.children && (whole || choice.is_some())).then_some(lookback)
    }

    /// Whether what was found for it still holds.
    pub fn holds_at(&self, table: &Table) -> bool {
        !table.room.options.children
            && table
                .play
                .as_ref()
                .is_some_and(|play| (play.number, play.revisions) == self.edition)
    }
}

/// Something to be said of a player at the end of a round. Its figure is beyond its error.
#[derive(Serialize, Deserialize)]
pub struct Award {
    /// The name of its words.
    pub name: String,
    /// The index of the seat.
    pub seat: usize,
    /// Its figure: a chance, a change of chance, or for the boldest some points.
    pub figure: f64,
}

/// How well a person chose.
#[derive(Serialize, Deserialize)]
pub struct Grade {
    /// The index of the seat.
    pub seat: usize,
    /// The chance that they gave up, for each choice on average.
    pub cost: f64,
    /// The settings of a drill on each of their costliest mistakes.
    pub mistakes: Vec<Vec<(String, String)>>,
}

/// What there is to say, looking back.
#[derive(Serialize, Deserialize)]
pub struct Feedback {
    pub(crate) lookback: Lookback,
    /// The index of the seat that chose last, and what the coach thinks.
    pub verdict: Option<(usize, Verdict)>,
    /// At the end: the awards.
    pub awards: Vec<Award>,
    /// Whether their chances are exact.
    pub exact: bool,
    /// At the end: the grades.
    pub grades: Vec<Grade>,
}

impl Feedback {
    pub(crate) fn new(lookback: Lookback, round: &Round, analyst: Option<&Analyst>) -> Feedback {
        let verdict = lookback.choice.zip(analyst).and_then(|(index, analyst)| {
            let (before, played, _) = round.history().nth(index)?;
            Some((
                before.next().seat()?.index(),
                Verdict::of(&before, &analyst.advise(&before), played)?,
            ))
        });
        let review = analyst
            .filter(|_| lookback.whole)
            .map(|analyst| analyst.review(round));
        Feedback {
            lookback,
            verdict,
            awards: review
                .iter()
                .flat_map(|review| awards(round, review))
                .collect(),
            exact: review
                .as_ref()
                .is_some_and(|review| review.method == Method::Exact),
            grades: review
                .iter()
                .flat_map(|review| grades(round, review))
                .collect(),
        }
    }
}

/// The seat with the most luck of this `sign`, if that is beyond its error and would not be rounded to nothing.
pub fn extreme_luck(round: &Round, review: &Review, sign: f64) -> Option<(Seat, f64)> {
    // What an ending by agreement does to the chances is not the dice.
    if let Some(Move::Result(_)) = round.moves().last() {
        return None;
    }
    let (index, account) = review
        .accounts
        .iter()
        .enumerate()
        .max_by(|a, b| (sign * a.1.luck).total_cmp(&(sign * b.1.luck)))?;
    (sign * account.luck > account.error.max(0.005))
        .then_some((Seat::from_index(index), account.luck))
}

/// The move in play that changed the chances most, if that is beyond its error.
pub fn turning_point<'a>(round: &Round, review: &'a Review) -> Option<&'a TurningPoint> {
    review
        .turning_points
        .iter()
        .find(|point| !matches!(round.moves()[point.index], Move::Result(_)))
}

fn awards(round: &Round, review: &Review) -> impl Iterator<Item = Award> {
    let could_bank = |choice: &Move| matches!(choice, Move::Bank(_));
    let risked = round
        .history()
        .filter_map(|(before, _, events)| match events[0] {
            Event::Kept { seat, turn, .. } if before.choices().iter().any(could_bank) => {
                Some((seat, f64::from(turn)))
            }
            _ => None,
        });
    let good_outcome_chance = |row: &[f64], seat: usize| review.fate.good_outcome_chance(row[seat]);
    let losers = (0..round.players().len()).filter(|&seat| {
        review
            .chances
            .last()
            .is_some_and(|end| good_outcome_chance(end, seat) < 0.5)
    });
    let peaks = losers.flat_map(|seat| {
        review
            .chances
            .iter()
            .map(move |row| (Seat::from_index(seat), good_outcome_chance(row, seat)))
    });
    // Coming close means more than having had a fair share at the start.
    let close = |&(seat, peak): &(Seat, f64)| {
        peak - review.error > good_outcome_chance(&review.chances[0], seat.index()).midpoint(1.0)
    };
    let most = |one: &(Seat, f64), other: &(Seat, f64)| one.1.total_cmp(&other.1);
    let found = [
        ("luckiest", extreme_luck(round, review, 1.0)),
        ("boldest", risked.max_by(most)),
        (
            "turning-point",
            turning_point(round, review).map(|point| (point.seat, point.swing)),
        ),
        ("so-close", peaks.filter(close).max_by(most)),
    ];
    found.into_iter().filter_map(|(name, found)| {
        found.map(|(seat, figure)| Award {
            name: name.into(),
            seat: seat.index(),
            figure,
        })
    })
}

fn grades(round: &Round, review: &Review) -> impl Iterator<Item = Grade> {
    const MOST_MISTAKES: usize = 5;
    let people = (0..round.players().len())
        .map(Seat::from_index)
        .filter(|seat| !round.notes().bots.contains_key(seat));
    people
        .filter(|_| review.unit == Unit::Chance)
        .filter_map(|seat| {
            let mut own: Vec<_> = review
                .decisions
                .iter()
                .filter(|made| made.seat == seat)
                .collect();
            own.sort_by(|one, other| other.cost.total_cmp(&one.cost));
            let mistakes = own
                .iter()
                .filter(|made| made.is_mistake() && made.cost >= Verdict::LEAST_MISTAKE)
                .take(MOST_MISTAKES);
            (!own.is_empty()).then(|| Grade {
                seat: seat.index(),
                cost: own.iter().map(|made| made.cost).sum::<f64>() / own.len() as f64,
                mistakes: mistakes
                    .map(|made| settings_at(round, made.index))
                    .collect(),
            })
        })
}
