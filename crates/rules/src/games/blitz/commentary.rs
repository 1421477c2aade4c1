//! What there is to show and to say about a position of Blitz.

use super::{Board, STEP};
use crate::{
    Event, Seat, Seats,
    common_state::CommonState,
    phrase::{Facts, Moment},
};

/// It is remarkable to lose this many points in a Blitz, or to take the lead from this far behind.
const MANY_POINTS: u32 = 750;

/// From this close to an exact finish, a player is told how many points are left.
const NEAR_EXACT_FINISH: u32 = 1000;

/// See [`Position::facts`](crate::Position::facts).
pub(super) fn facts(board: &Board, common: &CommonState) -> Facts {
    let mut facts: Facts = vec![
        ("turn_points", board.turn_points.into()),
        ("final_round", board.closer.is_some().into()),
    ];
    if let Some(mover) = common.next.seat()
        && let Some(turns_left) = board.turns_left(mover, common.seat_count())
    {
        facts.push(("turns_left", turns_left.into()));
    }
    if let Some(offer) = board.offer {
        facts.push(("offer_points", offer.points.into()));
        facts.push(("offer_dice", offer.dice.into()));
    }
    if board.rules.three_blitzes > 0 && board.rules.referee {
        let by_seat = board.blitzes[..common.seat_count()].to_vec();
        facts.push(("blitzes", by_seat.into()));
    }
    facts
}

/// See [`Position::remarks`](crate::Position::remarks).
pub(super) fn remarks(
    board: &Board,
    seat: Seat,
    in_turn: Option<Seat>,
    common: &CommonState,
) -> Facts {
    let score = common.holding(seat);
    let mut remarks = Facts::new();
    if score == 0 && board.rules.opening > 0 {
        remarks.push(("off-board", board.rules.opening.into()));
    }
    if board.blitzes(seat) > 0 {
        remarks.push(("blitzes", board.blitzes(seat).into()));
    }
    if let Some(points) = points_needed_in_last_turn(board, seat, common) {
        remarks.push(("needs", points.into()));
    }
    if let Some(room @ 1..=NEAR_EXACT_FINISH) = board.room_to_exact_finish(score) {
        remarks.push(("exactly", room.into()));
    }
    if in_turn == Some(seat) && board.turn_points > 0 {
        remarks.push(("turn-points", board.turn_points.into()));
    }
    remarks
}

/// Whether `seat` is in turn, or will be again before the turns run out.
fn has_a_turn_left(board: &Board, seat: Seat, common: &CommonState) -> bool {
    let Some(mover) = common.next.seat() else {
        return false;
    };
    let seat_count = common.seat_count();
    let turns_before_own = (seat.index() + seat_count - mover.index()) % seat_count;
    let turns_left = board.turns_left(mover, seat_count);
    turns_left.is_none_or(|turns_left| turns_left > turns_before_own)
}

/// Whether `seat` has had its last turn, and is behind a score that no penalty can still lower.
pub(super) fn is_beaten(board: &Board, seat: Seat, common: &CommonState) -> bool {
    let is_finished = |seat| !has_a_turn_left(board, seat, common);
    let stays_ahead = |other| is_finished(other) && common.holding(other) > common.holding(seat);
    is_finished(seat) && common.everybody().iter().any(stays_ahead)
}

/// What `seat` must bank to take the lead, if it is not ahead and has exactly one turn left.
fn points_needed_in_last_turn(board: &Board, seat: Seat, common: &CommonState) -> Option<u32> {
    let mover = common.next.seat()?;
    let seat_count = common.seat_count();
    let is_last_lap = board.turns_left(mover, seat_count)? <= seat_count;
    if !is_last_lap || !has_a_turn_left(board, seat, common) {
        return None;
    }

    let others = common.everybody().without(seat);
    let top_score = others.iter().map(|other| common.holding(other)).max()?;
    let score = common.holding(seat);
    let gap = top_score.checked_sub(score)?;
    Some(gap.saturating_add(STEP).max(board.rules.least_bank(score)))
}

/// See [`Position::moment`](crate::Position::moment). The latest of the `events` counts most.
pub(super) fn moment(
    before: &CommonState,
    after: &CommonState,
    events: &[Event],
) -> Option<Moment> {
    let top_score = before.holdings.iter().copied().max().unwrap_or(0);
    let leads_from_far_behind =
        |seat| top_score - before.holding(seat) >= MANY_POINTS && after.holding(seat) > top_score;

    events.iter().rev().find_map(|event| match *event {
        Event::FinalRound { seat } | Event::EqualTurns { seat } => {
            Some(Moment::good("last-turns", Seats::one(seat)))
        }
        Event::HotDice { seat } => Some(Moment::good("hot-dice", Seats::one(seat))),
        Event::Blitzed { seat, points } if points >= MANY_POINTS => {
            Some(Moment::bad("big-blitz", Seats::one(seat)))
        }
        Event::Banked { seat, .. } if leads_from_far_behind(seat) => {
            Some(Moment::good("takes-lead", Seats::one(seat)))
        }
        _ => None,
    })
}
