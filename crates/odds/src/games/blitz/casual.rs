//! The `casual` and `bank-at-N` bots of Blitz.

use dicecup_rules::{Bot, Move, Seat, blitz::Board};

use super::throws::Keeps;

/// Sets aside the highest-scoring dice, and banks them to win or once content with the points.
pub(super) fn choose(
    bot: Bot,
    keeps: Option<&Keeps>,
    board: &Board,
    scores: &[u32],
    seat: Seat,
) -> Option<Move> {
    if let Some(offer) = board.offer() {
        let worth_the_risk = offer.points >= [1000, 600, 0][offer.dice.min(3) - 1];
        return Some(if worth_the_risk {
            Move::PickUp
        } else {
            Move::Fresh
        });
    }
    let (rules, score) = (board.rules(), scores[seat.index()]);
    let (dice, points) = match keeps {
        Some(keeps) if !rules.exact_finish => *keeps.of(board.throw()).first()?,
        _ => *board.keeps(score).first()?,
    };
    let in_hand = board.turn_points().saturating_add(points);
    let total = score.saturating_add(in_hand);
    let is_last = board
        .turns_left(seat, scores.len())
        .is_some_and(|left| left <= scores.len())
        && scores.len() > 1;
    let leads = scores.iter().all(|&other| total > other);
    let wins = leads && (is_last || rules.turns == 0 && total >= rules.target);
    let enough = match (bot, board.dice_left(dice)) {
        (Bot::BankAt(enough), _) => enough,
        _ if is_last => u32::MAX,
        (_, 1 | 2) => 300,
        (_, 3) => 500,
        _ => 1500,
    };
    let banks = (wins || in_hand >= enough) && board.may_bank(score, dice, points);
    Some(if banks {
        Move::Bank(dice)
    } else {
        Move::Keep(dice)
    })
}
