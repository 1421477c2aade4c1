//! What screens say afterwards: the coach's verdict on a person's last choice, and at the end of
//! a round the awards and each person's grade.

use dicecup_odds::{Analyst, Review, TurningPoint};
use dicecup_rules::{Ending, Event, Move, Round, Seat};
use dicecup_table::{PlayedMove, Table, TableRound};
use serde::{Deserialize, Serialize};

use crate::{
    grades::{Grade, OwnChoices},
    trainer::Verdict,
};

/// Less luck than this would be shown as 0%.
const LEAST_LUCK: f64 = 0.005;

/// Nearly everybody comes back from nothing once.
const LEAST_COMEBACKS: usize = 2;

/// The feedback that a table's screens want on its latest round.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct FeedbackRequest {
    round_number: u32,
    /// How often the round has been revised, by an undo or a correction for instance.
    revisions: u32,
    /// The index among the round's moves of the choice that gets a verdict.
    choice_index: Option<usize>,
    /// Whether the round gets awards.
    awards: bool,
    /// The choices of each person who gets a grade.
    graded: Vec<OwnChoices>,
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
        let graded = if has_result {
            OwnChoices::all(table, latest)
        } else {
            Vec::new()
        };
        let request = FeedbackRequest {
            round_number: latest.number,
            revisions: latest.revisions,
            choice_index,
            awards: has_result && has_rivals && (options.odds || options.verdicts),
            graded,
        };
        (request.needs_review() || choice_index.is_some()).then_some(request)
    }

    /// Whether the whole round is reviewed, for the awards or the grades.
    pub fn needs_review(&self) -> bool {
        self.awards || self.has_grades()
    }

    pub fn has_grades(&self) -> bool {
        !self.graded.is_empty()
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

/// The index among the moves of the `latest` round of the last choice that a person made.
fn last_choice_by_a_person(latest: &TableRound) -> Option<usize> {
    let (index, ..) = latest.choices_by_people().next_back()?;
    Some(index)
}

/// The verdict, awards and grades of a round.
#[derive(Serialize, Deserialize)]
pub struct Feedback {
    pub(crate) request: FeedbackRequest,
    /// The index of the seat whose person chose last, and the coach's verdict on that choice.
    verdict: Option<(usize, Verdict)>,
    /// The awards once the round has a result, those that are most worth telling first.
    pub awards: Vec<Award>,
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
    /// What it is given for: a chance, a change of chance, the points risked, or a count.
    pub figure: f64,
}

impl Feedback {
    /// Answers `request` about `round`. Without an `analyst`, the feedback is empty.
    pub(crate) fn new(
        request: &FeedbackRequest,
        round: &Round,
        analyst: Option<&Analyst>,
    ) -> Feedback {
        let mut feedback = Feedback {
            request: request.clone(),
            verdict: None,
            awards: Vec::new(),
            grades: Vec::new(),
        };
        let Some(analyst) = analyst else {
            return feedback;
        };
        if let Some(index) = request.choice_index {
            feedback.verdict = verdict_at(round, index, analyst);
        }
        if request.needs_review() {
            let review = analyst.review(round);
            if request.awards {
                feedback.awards = awards(round, &review);
            }
            let grade = |choices: &OwnChoices| choices.grade(round, &review, analyst);
            feedback.grades = request.graded.iter().filter_map(grade).collect();
        }
        feedback
    }

    /// The number of the round that it is about.
    pub fn round_number(&self) -> u32 {
        self.request.round_number
    }

    /// How often that round had been revised.
    pub fn revisions(&self) -> u32 {
        self.request.revisions
    }

    /// The index of the seat whose person chose last at `table`, and the coach's verdict on that
    /// choice. It is `None` once somebody has made a newer choice.
    pub fn verdict(&self, table: &Table) -> Option<&(usize, Verdict)> {
        let last_choice = last_choice_by_a_person(table.latest_round.as_ref()?);
        if last_choice != self.request.choice_index {
            return None;
        }
        self.verdict.as_ref()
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

/// Luck comes last, since it mostly goes to the winner, who has the podium already.
fn awards(round: &Round, review: &Review) -> Vec<Award> {
    let mut awards = Vec::new();
    awards.extend(so_close(round, review));
    awards.extend(boldest(round));
    awards.extend(most_comebacks(round));
    if let Some((seat, luck)) = extreme_luck(round, review, Luck::Good) {
        awards.push(Award::new("luckiest", seat, luck));
    }
    awards
}

/// The award for coming back most often after losing every chip.
fn most_comebacks(round: &Round) -> Option<Award> {
    let mut comebacks = vec![0; round.players().len()];
    let moments = PlayedMove::all(round).filter_map(|played| played.moment);
    for moment in moments.filter(|moment| moment.name == "comeback") {
        for seat in moment.seats.iter() {
            comebacks[seat.index()] += 1;
        }
    }
    let seats = comebacks.into_iter().enumerate();
    let (index, count) = seats.max_by_key(|&(_, count)| count)?;
    let award = Award::new("comeback", Seat::from_index(index), count as f64);
    (count >= LEAST_COMEBACKS).then_some(award)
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
