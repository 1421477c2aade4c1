//! The `casual` and `bank-at-N` bots of Blitz.

use dicecup_rules::{
    Bot, Move, Seat,
    blitz::{Board, Offer},
};

use super::keeps::Keeps;

/// Sets aside the highest-scoring dice, and banks them to win or once content with the points.
pub(super) fn choose(
    bot: Bot,
    keeps: Option<&Keeps>,
    board: &Board,
    scores: &[u32],
    seat: Seat,
) -> Option<Move> {
    if let Some(offer) = board.offer() {
        return Some(answer(offer));
    }
    let rules = board.rules();
    let score = scores[seat.index()];
    let (dice, points) = match keeps {
        // Under an exact finish, what may be set aside also depends on the score.
        Some(keeps) if !rules.exact_finish => *keeps.of(board.throw()).first()?,
        _ => *board.keeps(score).first()?,
    };
    let in_hand = board.turn_points().saturating_add(points);
    let total = score.saturating_add(in_hand);

    let seats = scores.len();
    let turns_left = board.turns_left(seat, seats);
    let is_last_chance = seats > 1 && turns_left.is_some_and(|left| left <= seats);
    let leads = scores.iter().all(|&other| total > other);
    let reaches_target = rules.turns == 0 && total >= rules.target;
    let may_win = leads && (is_last_chance || reaches_target);

    let is_content = match bot {
        Bot::BankAt(enough) => in_hand >= enough,
        // In a last turn, only the lead is of any use.
        _ if is_last_chance => false,
        _ => in_hand >= casual_threshold(board.dice_left(dice)),
    };
    if (may_win || is_content) && board.may_bank(score, dice, points) {
        Some(Move::Bank(dice))
    } else {
        Some(Move::Keep(dice))
    }
}

/// Picks up an `offer` if its points are worth the risk of throwing its dice.
fn answer(offer: Offer) -> Move {
    let enough = match offer.dice {
        1 => 1000,
        2 => 600,
        _ => 0,
    };
    if offer.points >= enough {
        Move::PickUp
    } else {
        Move::Fresh
    }
}

/// The points that `casual` banks rather than throw `dice_left` dice.
fn casual_threshold(dice_left: usize) -> u32 {
    match dice_left {
        1 | 2 => 300,
        3 => 500,
        _ => 1500,
    }
}
