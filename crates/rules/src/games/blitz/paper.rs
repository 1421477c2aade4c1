//! Keeping the score as on paper: the moves that stand between turns.

use super::{Board, MAX_PAPER_POINTS, Rules, STEP, Totals};
use crate::{
    Detail, Ending, Event, Move, Seat,
    common_state::CommonState,
    games::{GameRules, Objection},
};

/// Whether a move on paper can state this many `points`.
fn is_writable(points: u32) -> bool {
    points.is_multiple_of(STEP) && points <= MAX_PAPER_POINTS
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

/// Checks that the round can end on `totals` under `rules`, in the turn of `mover`.
fn check_result(
    rules: &Rules,
    mover: Seat,
    totals: Totals,
    common: &CommonState,
) -> Result<(), Objection> {
    if !totals.fit(rules, common.seat_count()) {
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
        if !self.rules.referee {
            return self.check_unrefereed(mover, paper_move, common);
        }
        if self.turn_points > 0 {
            return refuse(mover, Detail::MidTurn);
        }
        match paper_move {
            Move::Score(points) => self.check_score(mover, points, common),
            Move::Loss(_) => refuse(mover, Detail::LossNeedsNoReferee),
            Move::Adjust(seat, points) => self.check_adjustment(seat, points, common),
            Move::Result(totals) => check_result(&self.rules, mover, totals, common),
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
        if !self.rules.referee {
            self.play_unrefereed(mover, paper_move, common, events);
            return;
        }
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
                totals.apply(common);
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
