//! What screens say afterwards: the coach's verdict on a person's last choice, and at the end of
//! a round the awards and each person's grade.

use dicecup_odds::{Analyst, Decision, Method, Review, TurningPoint, Unit};
use dicecup_rules::{Ending, Event, Move, Round, Seat};
use dicecup_table::{Mover, Table, TableRound};
use serde::{Deserialize, Serialize};

use crate::trainer::{Verdict, settings_at};

/// Less luck than this would be shown as 0%.
const LEAST_LUCK: f64 = 0.005;

/// The most mistakes that a grade offers as drills.
const MAX_MISTAKES: usize = 5;

/// The feedback that a table's screens want on its latest round.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct FeedbackRequest {
    round_number: u32,
    /// How often the round has been revised, by an undo or a correction for instance.
    revisions: u32,
    /// The index among the round's moves of the choice that gets a verdict.
    choice_index: Option<usize>,
    /// Whether the whole round is reviewed, for the awards and grades.
    pub review: bool,
}

impl FeedbackRequest {
    /// What `table` wants; `None` if there is nothing to say, or its options allow nothing.
    pub fn of(table: &Table) -> Option<FeedbackRequest> {
        let latest = table.latest_round.as_ref()?;
        let options = &table.room.options;
        if options.children || !latest.has_referee() {
            return None;
        }
        let choice_index = if options.verdicts {
            last_choice_by_a_person(latest)
        } else {
            None
        };
        let ending = latest.round.position().ending();
        let has_result = ending.is_some_and(|ending| ending != Ending::Abandoned);
        let has_rivals = latest.round.players().len() > 1;
        let review = has_result && has_rivals && (options.odds || options.verdicts);
        if !review && choice_index.is_none() {
            return None;
        }
        Some(FeedbackRequest {
            round_number: latest.number,
            revisions: latest.revisions,
            choice_index,
            review,
        })
    }

    /// Whether the answer to this request may still be shown at `table`.
    pub fn applies_to(&self, table: &Table) -> bool {
        let Some(latest) = &table.latest_round else {
            return false;
        };
        latest.number == self.round_number
            && latest.revisions == self.revisions
            && !table.room.options.children
    }
}

/// The index of the last choice that a person made, among the recent moves of the `latest` round.
fn last_choice_by_a_person(latest: &TableRound) -> Option<usize> {
    for played in latest.recap.recent_moves.iter().rev() {
        let index = played.number - 1;
        let made = latest.round.moves()[index];
        let is_choice = !matches!(made, Move::Roll(_)) && !made.breaks_off() && !made.is_on_paper();
        if is_choice && matches!(played.by, Mover::Player | Mover::Host) {
            return Some(index);
        }
    }
    None
}

/// The verdict, awards and grades of a round.
#[derive(Serialize, Deserialize)]
pub struct Feedback {
    pub(crate) request: FeedbackRequest,
    /// The index of the seat whose person chose last, and the coach's verdict on that choice.
    pub verdict: Option<(usize, Verdict)>,
    /// The awards, once the round has a result.
    pub awards: Vec<Award>,
    /// Whether the chances behind the awards are exact.
    pub exact: bool,
    /// How far those chances may be off.
    pub error: f64,
    /// The grades, once the round has a result.
    pub grades: Vec<Grade>,
}

/// Something to be said of a player at the end of a round. None is given for a figure that may be
/// only the error of an estimate.
#[derive(Serialize, Deserialize)]
pub struct Award {
    /// The name of its messages, such as `luckiest`.
    pub name: String,
    /// The index of the seat.
    pub seat: usize,
    /// A chance, a change of chance, or for the boldest player the points that they risked.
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

impl Feedback {
    /// Answers `request` about `round`. Without an `analyst`, the feedback is empty.
    pub(crate) fn new(
        request: FeedbackRequest,
        round: &Round,
        analyst: Option<&Analyst>,
    ) -> Feedback {
        let mut feedback = Feedback {
            request,
            verdict: None,
            awards: Vec::new(),
            exact: false,
            error: 0.0,
            grades: Vec::new(),
        };
        let Some(analyst) = analyst else {
            return feedback;
        };
        if let Some(index) = request.choice_index {
            feedback.verdict = verdict_at(round, index, analyst);
        }
        if request.review {
            let review = analyst.review(round);
            feedback.awards = awards(round, &review);
            feedback.exact = review.method == Method::Exact;
            feedback.error = review.error;
            feedback.grades = grades(round, &review);
        }
        feedback
    }
}

/// The index of the seat that made the move at `index` of `round`, and the verdict on that move.
fn verdict_at(round: &Round, index: usize, analyst: &Analyst) -> Option<(usize, Verdict)> {
    let (before, played, _) = round.history().nth(index)?;
    let seat = before.next().seat()?;
    let verdict = Verdict::of(&before, &analyst.advise(&before), played)?;
    Some((seat.index(), verdict))
}

/// Which way the dice went.
#[derive(Clone, Copy)]
pub enum Luck {
    /// They raised the chance of a good outcome.
    Good,
    /// They lowered it.
    Bad,
}

/// The seat of `round` with the most luck of this `kind`, and how much that changed its chance. It
/// is `None` if that is within the error of the `review`, or would be rounded to nothing.
pub fn extreme_luck(round: &Round, review: &Review, kind: Luck) -> Option<(Seat, f64)> {
    let sign = match kind {
        Luck::Good => 1.0,
        Luck::Bad => -1.0,
    };
    // An ending by agreement changes the chances too, and the review would count that as luck.
    if let Some(Move::Result(_)) = round.moves().last() {
        return None;
    }
    let accounts = review.accounts.iter().enumerate();
    let (index, account) =
        accounts.max_by(|(_, a), (_, b)| (sign * a.luck).total_cmp(&(sign * b.luck)))?;
    let is_notable = sign * account.luck > account.error.max(LEAST_LUCK);
    is_notable.then_some((Seat::from_index(index), account.luck))
}

/// The move of `round` that changed the chances most, apart from an ending by agreement. It is
/// `None` if no change is greater than the error of the `review`.
pub fn turning_point<'a>(round: &Round, review: &'a Review) -> Option<&'a TurningPoint> {
    let mut greatest_first = review.turning_points.iter();
    greatest_first.find(|point| !matches!(round.moves()[point.index], Move::Result(_)))
}

impl Award {
    fn new(name: &str, seat: Seat, figure: f64) -> Award {
        Award {
            name: name.to_owned(),
            seat: seat.index(),
            figure,
        }
    }
}

fn awards(round: &Round, review: &Review) -> Vec<Award> {
    let mut awards = Vec::new();
    if let Some((seat, luck)) = extreme_luck(round, review, Luck::Good) {
        awards.push(Award::new("luckiest", seat, luck));
    }
    awards.extend(boldest(round));
    if let Some(point) = turning_point(round, review) {
        awards.push(Award::new("turning-point", point.seat, point.swing));
    }
    awards.extend(so_close(round, review));
    awards
}

/// The award for throwing on with the most points that could have been banked.
fn boldest(round: &Round) -> Option<Award> {
    let mut candidates = Vec::new();
    for (before, _, events) in round.history() {
        let Some(&Event::Kept { seat, turn, .. }) = events.first() else {
            continue;
        };
        let choices = before.choices();
        if choices.iter().any(|choice| matches!(choice, Move::Bank(_))) {
            candidates.push(Award::new("boldest", seat, f64::from(turn)));
        }
    }
    greatest(candidates)
}

/// The award for the best chance that a player had during the round, and still lost.
fn so_close(round: &Round, review: &Review) -> Option<Award> {
    let at_start = review.chances.first()?;
    let at_end = review.chances.last()?;
    let mut candidates = Vec::new();
    for index in 0..round.players().len() {
        let chance_in = |chances: &[f64]| review.fate.good_outcome_chance(chances[index]);
        if chance_in(at_end) >= 0.5 {
            continue;
        }
        // Coming close means getting halfway from one's chance at the start to certainty.
        let halfway = chance_in(at_start).midpoint(1.0);
        for chances in &review.chances {
            let chance = chance_in(chances);
            if chance - review.error > halfway {
                candidates.push(Award::new("so-close", Seat::from_index(index), chance));
            }
        }
    }
    greatest(candidates)
}

/// The one of the `candidates` with the greatest figure; of equal ones, the last.
fn greatest(candidates: Vec<Award>) -> Option<Award> {
    candidates
        .into_iter()
        .max_by(|a, b| a.figure.total_cmp(&b.figure))
}

/// A grade for each person who had a choice to make.
fn grades(round: &Round, review: &Review) -> Vec<Grade> {
    // A lone player's costs are turns or points, which cannot be set beside other grades.
    if review.unit != Unit::Chance {
        return Vec::new();
    }
    (0..round.players().len())
        .map(Seat::from_index)
        .filter(|seat| !round.notes().bots.contains_key(seat))
        .filter_map(|seat| grade(round, review, seat))
        .collect()
}

fn grade(round: &Round, review: &Review, seat: Seat) -> Option<Grade> {
    let mut decisions: Vec<&Decision> = review
        .decisions
        .iter()
        .filter(|decision| decision.seat == seat)
        .collect();
    if decisions.is_empty() {
        return None;
    }
    decisions.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let total_cost: f64 = decisions.iter().map(|decision| decision.cost).sum();
    let mistakes = decisions
        .iter()
        .filter(|decision| decision.is_mistake() && decision.cost >= Verdict::MIN_MISTAKE_COST)
        .take(MAX_MISTAKES)
        .map(|mistake| settings_at(round, mistake.index))
        .collect();
    Some(Grade {
        seat: seat.index(),
        cost: total_cost / decisions.len() as f64,
        mistakes,
    })
}
