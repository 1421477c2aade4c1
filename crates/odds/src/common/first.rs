//! The roll for first, which is worked out here so that no solver has to know of it.

use dicecup_rules::{Dice, Face, Move, Position, Seat};

/// The positions in which play may begin, each with its chance. Unless the roll for first is under
/// way, that is just `position`.
pub(crate) fn beginnings(position: &Position) -> Vec<(Position, f64)> {
    let Some(playoff) = position.roll_for_first() else {
        return vec![(position.clone(), 1.0)];
    };
    let waiting = playoff.waiting();
    let mut beginnings = Vec::new();

    let mut chance_of_leaders = 0.0;
    if let Some((leaders, top_pips)) = playoff.ahead() {
        let chance = leader_chance(leaders.len(), top_pips.into(), waiting.len());
        for seat in leaders.iter() {
            beginnings.push((started_by(seat, position), chance));
            chance_of_leaders += chance;
        }
    }

    // Those who have yet to roll are all alike, so they share what is left.
    let chance = (1.0 - chance_of_leaders) / waiting.len() as f64;
    for seat in waiting.iter() {
        beginnings.push((started_by(seat, position), chance));
    }
    beginnings
}

/// The chance to start for one of `leaders` players who have each rolled `top_pips`, when `waiting`
/// players have yet to roll.
fn leader_chance(leaders: usize, top_pips: f64, waiting: usize) -> f64 {
    let rolls_lower = (top_pips - 1.0) / 6.0;

    // `ties[n]` is the chance that nobody has beaten the top roll, and that `n` more have equalled
    // it.
    let mut ties = vec![0.0; waiting + 1];
    ties[0] = 1.0;
    for _ in 0..waiting {
        for count in (1..ties.len()).rev() {
            ties[count] = ties[count] * rolls_lower + ties[count - 1] / 6.0;
        }
        ties[0] *= rolls_lower;
    }

    // All who end level have the same chance in the rolls that follow.
    let mut chance = 0.0;
    for (count, tie) in ties.iter().enumerate() {
        chance += tie / (leaders + count) as f64;
    }
    chance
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
