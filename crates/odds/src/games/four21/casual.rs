//! The `casual` bot of 421.

use dicecup_rules::{Dice, Move, four21};

/// Stands on a figure worth several tokens, or on one that cannot be the worst; otherwise keeps aces, or a 4 and a 2.
pub(super) fn choose(board: &four21::Board, choices: &[Move]) -> Option<Move> {
    let (rules, hand) = (board.rules(), board.hand());
    let content = match board.extremes() {
        Some((_, worst)) => rules.strength(hand) > rules.strength(worst),
        None => rules.value(hand) > 1 || four21::Kind::of(hand) == four21::Kind::Top,
    };
    let promise = |kept: Dice| match kept
        .into_iter()
        .fold(0, |number, face| 10 * number + u32::from(face.pips()))
    {
        11 => 5,
        21 | 41 => 4,
        42 => 3,
        1 => 2,
        0 => 1,
        _ => 0,
    };
    choices.iter().copied().max_by_key(|choice| match *choice {
        Move::Keep(kept) => promise(kept),
        _ if content => 9,
        _ => 0,
    })
}
