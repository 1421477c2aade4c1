//! Just keeping the score: without a referee, the sheet takes what the players say.

use super::{Board, MAX_PAPER_POINTS};
use crate::{Detail, Ending, Event, Move, Next, Seat, common_state::CommonState, games::Objection};

/// Refuses a number of `points` that is too far from zero to be written on the sheet.
pub(super) fn check_range(points: i64) -> Result<(), Detail> {
    if points.unsigned_abs() > MAX_PAPER_POINTS.into() {
        let most = MAX_PAPER_POINTS;
        return Err(Detail::ExpectedWholeNumbers { most });
    }
    Ok(())
}

/// Says what is wrong with `start`, which is each seat's score at the start. No score ends the
/// round, so it may be past the target.
pub(crate) fn check_free_start(start: &[i64]) -> Result<(), Detail> {
    start.iter().copied().try_for_each(check_range)
}

impl Board {
    /// Checks a `paper_move` in the turn of `mover`, in a round without a referee.
    pub(super) fn check_unrefereed(
        &self,
        mover: Seat,
        paper_move: Move,
        common: &CommonState,
    ) -> Result<(), Objection> {
        let refuse = |seat, detail| Err(Objection { seat, detail });
        let most = MAX_PAPER_POINTS;
        match paper_move {
            Move::Score(0) | Move::Loss(0) => refuse(mover, Detail::ScoreOfZero),
            Move::Score(points) | Move::Loss(points) if points > most => {
                refuse(mover, Detail::TooFarFromZero { most })
            }
            Move::Adjust(seat, _) if seat.index() >= common.seat_count() => {
                refuse(seat, Detail::NotSeated)
            }
            Move::Adjust(seat, points) if points.unsigned_abs() > most => {
                refuse(seat, Detail::TooFarFromZero { most })
            }
            Move::Result(totals) if !totals.fit(&self.rules, common.seat_count()) => {
                refuse(mover, Detail::NotSeated)
            }
            _ => Ok(()),
        }
    }

    /// Makes a checked `paper_move` in the turn of `mover`, in a round without a referee.
    pub(super) fn play_unrefereed(
        &self,
        mover: Seat,
        paper_move: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        let seat = mover;
        let turn = match paper_move {
            Move::Score(points) => score(seat, points.cast_signed(), common),
            Move::Loss(points) => score(seat, -points.cast_signed(), common),
            Move::Blitz => Event::Blitzed { seat, points: 0 },
            Move::Skip => Event::Skipped { seat },
            Move::Adjust(seat, points) => {
                let total = add(seat, points, common);
                events.push(Event::AdjustedFreely {
                    seat,
                    points,
                    total,
                });
                return;
            }
            Move::Result(totals) => {
                totals.apply(common);
                end_on_scores(common, events);
                return;
            }
            // The other moves are not on paper, and never come here.
            _ => return,
        };
        events.push(turn);
        common.next = Next::Roll {
            seat: common.left_of(mover),
            dice: self.rules.dice_count(),
        };
    }
}

/// Adds the `points` of a turn to the score of `seat`, and returns the event that tells of it.
fn score(seat: Seat, points: i32, common: &mut CommonState) -> Event {
    let total = add(seat, points, common);
    Event::Scored {
        seat,
        points,
        total,
    }
}

/// Adds `points` to the score of `seat`, and returns the new score.
fn add(seat: Seat, points: i32, common: &mut CommonState) -> i64 {
    common.set_score(seat, common.score(seat) + i64::from(points));
    common.score(seat)
}

fn end_on_scores(common: &mut CommonState, events: &mut Vec<Event>) {
    events.push(Event::Called);
    let seats = common.everybody().highest(|seat| common.score(seat));
    match seats.only() {
        Some(winner) => common.end(Ending::Winner(winner), events),
        None => {
            common.end(Ending::Level, events);
            events.push(Event::SharedFirst { seats });
        }
    }
}
