//! Questions about a position that need nothing but the rules.
//!
//! Throughout the crate, the *outcomes* of a position are a list of chances: for each seat the
//! chance that the round singles it out, and last the chance that it singles out nobody.

use dicecup_rules::{Ending, Move, Position};

/// The index of `ending` among the outcomes of a round with `seats` seats.
pub(crate) fn outcome(ending: Ending, seats: usize) -> usize {
    match ending {
        Ending::Winner(seat) | Ending::Loser(seat) => seat.index(),
        _ => seats,
    }
}

/// The outcomes of `position` if its round is over.
pub(crate) fn final_outcomes(position: &Position) -> Option<Vec<f64>> {
    let ending = position.ending()?;
    let seats = position.holdings().len();
    let mut outcomes = vec![0.0; seats + 1];
    outcomes[outcome(ending, seats)] = 1.0;
    Some(outcomes)
}

/// The outcomes in which `seat` has `chance`, and the other seats share the rest in proportion to
/// their `weights`.
pub(crate) fn share_out(mut weights: Vec<f64>, seat: usize, chance: f64) -> Vec<f64> {
    weights[seat] = 0.0;
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);

    let mut outcomes = weights;
    for outcome in &mut outcomes {
        *outcome = *outcome / total * (1.0 - chance);
    }
    outcomes[seat] = chance;
    outcomes.push(0.0);
    outcomes
}

/// The position that `legal_move` leads to from `position`.
pub(crate) fn after(position: &Position, legal_move: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(legal_move, &mut Vec::new());
    next
}

/// The legal choices, with takes listed clockwise from the mover.
///
/// The rules list takes from seat 1, and whatever picks the first of equals from that list would
/// rob the low seats most.
pub(crate) fn choices_clockwise(position: &Position) -> Vec<Move> {
    let mut choices = position.choices();
    let Some(mover) = position.next().seat() else {
        return choices;
    };
    let takes_before_mover = choices
        .iter()
        .filter(|choice| matches!(choice, Move::Take(from) if *from < mover))
        .count();
    choices.rotate_left(takes_before_mover);
    choices
}

/// The indexes of all of `seats` seats but `seat`, clockwise from it.
///
/// Sums over the other seats go in this order, so that turning the table changes no rounding.
pub(crate) fn others_clockwise(seat: usize, seats: usize) -> impl Iterator<Item = usize> + Clone {
    (seat + 1..seats).chain(0..seat)
}
