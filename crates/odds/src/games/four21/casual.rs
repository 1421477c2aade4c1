//! The `casual` bot of 421.

use dicecup_rules::{
    Dice, Move,
    four21::{Board, Kind},
};

/// How much the bot likes a choice, from the least.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Appeal {
    None,
    ThrowAll,
    KeepAce,
    KeepFourAndTwo,
    KeepAceAndPartOf421,
    KeepTwoAces,
    StandOnGoodFigure,
}

/// Stands on a good figure, and otherwise keeps aces or a part of 421.
pub(super) fn choose(board: &Board, choices: &[Move]) -> Option<Move> {
    let is_good = has_good_figure(board);
    choices.iter().copied().max_by_key(|choice| match *choice {
        Move::Keep(kept) => appeal_of_keeping(kept),
        _ if is_good => Appeal::StandOnGoodFigure,
        _ => Appeal::None,
    })
}

/// Whether the mover's figure cannot be the worst or, for the leader, is worth several tokens.
fn has_good_figure(board: &Board) -> bool {
    let rules = board.rules();
    let hand = board.hand();
    match board.extremes() {
        Some((_, worst)) => rules.strength(hand) > rules.strength(worst),
        None => rules.value(hand) > 1 || Kind::of(hand) == Kind::Top,
    }
}

fn appeal_of_keeping(kept: Dice) -> Appeal {
    let mut digits = 0;
    for face in kept {
        digits = 10 * digits + u32::from(face.pips());
    }
    match digits {
        11 => Appeal::KeepTwoAces,
        21 | 41 => Appeal::KeepAceAndPartOf421,
        42 => Appeal::KeepFourAndTwo,
        1 => Appeal::KeepAce,
        0 => Appeal::ThrowAll,
        _ => Appeal::None,
    }
}
