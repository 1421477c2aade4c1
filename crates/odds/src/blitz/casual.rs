//! The `casual` and `bank-at-N` bots of Blitz.

use dicecup_rules::{Bot, Move, Seat, blitz::Board};

use super::{dice_left, throws::Keeps};

/// Sets aside the highest-scoring dice, and banks them to win or once content with the points.
pub(super) fn choose(bot: Bot, keeps: Option<&Keeps>, board: &Board, scores: &[u32], seat: Seat) -> Option<Move> {
    let (dice, points) = match keeps {
        Some(keeps) => *keeps.of(board.throw()).first()?,
        None => *board.rules().keeps(board.throw()).first()?,
    };
    let (score, in_hand) = (scores[seat.index()], board.turn_points().saturating_add(points));
    let total = score.saturating_add(in_hand);
    let wins = total >= board.rules().target && scores.iter().all(|&other| total > other);
    let enough = match (bot, dice_left(board, dice)) {
        (Bot::BankAt(enough), _) => enough,
        _ if board.closer().is_some() => u32::MAX,
        (_, 1 | 2) => 300,
        (_, 3) => 500,
        _ => 1500,
    };
    let banks = (wins || in_hand >= enough) && board.may_bank(score, dice, points);
    Some(if banks { Move::Bank(dice) } else { Move::Keep(dice) })
}
