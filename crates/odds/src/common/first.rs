//! The roll for first, which is worked out here so that no solver has to know of it.

use dicecup_rules::{Dice, Face, Move, Position, Seat};

use super::playoff::winners;

/// The positions in which play may begin, each with its chance. Unless the roll for first is under
/// way, that is just `position`.
pub(crate) fn beginnings(position: &Position) -> Vec<(Position, f64)> {
    let Some(playoff) = position.roll_for_first() else {
        return vec![(position.clone(), 1.0)];
    };
    let scores = Face::ALL.map(|face| (face.pips().into(), 1));
    winners(*playoff, &scores)
        .into_iter()
        .map(|(first, chance)| (started_by(first, position), chance))
        .collect()
}

/// Plays out the roll for first from `position`, with sixes for `first` and ones for the others.
fn started_by(first: Seat, position: &Position) -> Position {
    let [one, .., six] = Face::ALL;
    let mut position = position.clone();
    while position.is_rolling_for_first() {
        let is_first = position.next().seat() == Some(first);
        let face = if is_first { six } else { one };
        position.play_unchecked(Move::Roll(Dice::NONE.and([face])), &mut Vec::new());
    }
    position
}

/// The chance that each seat is the one to move, once any roll for first is over.
pub(crate) fn movers(position: &Position) -> Vec<f64> {
    let mut movers = vec![0.0; position.holdings().len()];
    for (beginning, chance) in beginnings(position) {
        if let Some(seat) = beginning.next().seat() {
            movers[seat.index()] += chance;
        }
    }
    movers
}
