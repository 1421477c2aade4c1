//! Keeping the score as on paper: the moves that stand between turns.

use std::fmt;

use super::{Board, MAX_PLAYERS, STEP};
use crate::{
    Detail, Ending, Event, Move, Seat, Seats,
    common_state::CommonState,
    games::{GameRules, Objection},
};

/// The most points that one move on paper can state.
const MAX_PAPER_POINTS: u32 = 1_000_000;

/// Whether a move on paper can state this many `points`.
fn is_writable(points: u32) -> bool {
    points.is_multiple_of(STEP) && points <= MAX_PAPER_POINTS
}

/// The scores on which a round ends, by seat; or none, for the scores as they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals {
    len: u8,
    /// The scores in steps of [`STEP`], which keeps every move small.
    steps: [u16; MAX_PLAYERS],
}

impl Totals {
    /// The totals of `scores`, or else what was expected of them.
    pub(crate) fn new(scores: &[u32]) -> Result<Totals, Detail> {
        let mut totals = Totals::default();
        for (steps, &score) in totals.steps.iter_mut().zip(scores) {
            if !is_writable(score) {
                return Err(Detail::ExpectedTotals {
                    step: STEP,
                    most: MAX_PAPER_POINTS,
                });
            }
            *steps = (score / STEP) as u16;
            totals.len += 1;
        }
        Ok(totals)
    }

    /// The scores, by seat.
    pub fn scores(self) -> impl Iterator<Item = u32> {
        self.steps
            .into_iter()
            .take(self.len.into())
            .map(|steps| u32::from(steps) * STEP)
    }

    /// The score on which `seat` ends: its total if these give one, or else its score in `common`.
    fn final_score(self, seat: Seat, common: &CommonState) -> u32 {
        self.scores()
            .nth(seat.index())
            .unwrap_or(common.holding(seat))
    }

    /// Who would share the highest score at the end.
    fn leaders(self, common: &CommonState) -> Seats {
        common
            .everybody()
            .highest(|seat| self.final_score(seat, common))
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("result")?;
        for score in self.scores() {
            write!(f, " {score}")?;
        }
        Ok(())
    }
}

fn refuse(seat: Seat, detail: Detail) -> Result<(), Objection> {
    Err(Objection { seat, detail })
}

/// Refuses `points` for `seat` that no move on paper can state.
fn check_points(seat: Seat, points: u32) -> Result<(), Objection> {
    if is_writable(points) {
        return Ok(());
    }
    let detail = Detail::BadTotal {
        points,
        step: STEP,
        most: MAX_PAPER_POINTS,
    };
    refuse(seat, detail)
}

/// Checks that the round can end on `totals`, in the turn of `mover`.
fn check_result(mover: Seat, totals: Totals, common: &CommonState) -> Result<(), Objection> {
    if totals.len != 0 && usize::from(totals.len) != common.seat_count() {
        return refuse(mover, Detail::NotSeated);
    }
    let leaders = totals.leaders(common);
    if leaders.len() > 1 {
        let leader = leaders.first_from(mover).unwrap_or(mover);
        return refuse(leader, Detail::LevelLeaders);
    }
    Ok(())
}

impl Board {
    /// Checks a `paper_move` in the turn of `mover`.
    pub(super) fn check_on_paper(
        &self,
        mover: Seat,
        paper_move: Move,
        common: &CommonState,
    ) -> Result<(), Objection> {
        if self.turn_points > 0 {
            return refuse(mover, Detail::MidTurn);
        }
        match paper_move {
            Move::Score(points) => self.check_score(mover, points, common),
            Move::Adjust(seat, points) => self.check_adjustment(seat, points, common),
            Move::Result(totals) => check_result(mover, totals, common),
            _ => Ok(()),
        }
    }

    fn check_score(&self, mover: Seat, points: u32, common: &CommonState) -> Result<(), Objection> {
        if points == 0 {
            return refuse(mover, Detail::ScoreOfZero);
        }
        check_points(mover, points)?;
        match self.objection_to_turn_total(common.holding(mover), points) {
            Some(detail) => refuse(mover, detail),
            None => Ok(()),
        }
    }

    fn check_adjustment(
        &self,
        seat: Seat,
        points: i32,
        common: &CommonState,
    ) -> Result<(), Objection> {
        if seat.index() >= common.seat_count() {
            return refuse(seat, Detail::NotSeated);
        }
        check_points(seat, points.unsigned_abs())?;
        if points > 0
            && let Some(target) = self.rules.target()
            && common.holding(seat).saturating_add_signed(points) >= target
        {
            return refuse(seat, Detail::BonusReachesTarget { target });
        }
        Ok(())
    }

    /// Makes a checked `paper_move` in the turn of `mover`.
    pub(super) fn play_on_paper(
        &mut self,
        mover: Seat,
        paper_move: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        match paper_move {
            Move::Score(points) => {
                self.add_to_score(mover, points, common, events);
                // Nobody knows how many dice were left, so there is nothing to pick up.
                self.end_turn(mover, None, common, events);
            }
            Move::Blitz => self.blitz(mover, common, events),
            Move::Skip => {
                events.push(Event::Skipped { seat: mover });
                self.end_turn(mover, None, common, events);
            }
            Move::Adjust(seat, points) => {
                adjust(seat, points, common, events);
                // With a changed score, the player in turn may lose the right to pick up.
                self.start_turn(mover, self.offer, common);
            }
            Move::Result(totals) => {
                for seat in common.everybody().iter() {
                    common.set_holding(seat, totals.final_score(seat, common));
                }
                self.offer = None;
                self.closer = None;
                events.push(Event::Called);
                let winner = totals.leaders(common).only().unwrap_or(mover);
                common.end(Ending::Winner(winner), events);
            }
            // The other moves are not on paper, and never come here.
            _ => {}
        }
    }
}

/// Changes the score of `seat` by `points`. A penalty stops at 0, and the event tells what it took.
fn adjust(seat: Seat, points: i32, common: &mut CommonState, events: &mut Vec<Event>) {
    let before = common.holding(seat);
    let total = before.saturating_add_signed(points);
    common.set_holding(seat, total);
    let points = total.wrapping_sub(before).cast_signed();
    events.push(Event::Adjusted {
        seat,
        points,
        total,
    });
}
