//! Seeing past the roll for first.

use dicecup_rules::{Dice, Face, Move, Position, Seat};

/// The positions in which play may begin, with their chances: just `position`, unless the roll for first is on.
pub(crate) fn beginnings(position: &Position) -> Vec<(Position, f64)> {
    let Some(playoff) = position.roll_for_first() else {
        return vec![(position.clone(), 1.0)];
    };
    let waiting = playoff.waiting();
    let (ahead, top) = playoff.ahead().unwrap_or_default();
    // `level[n]` is the chance that none of those waiting beats the top throw, and that `n` of them equal it. All
    // who end level then have the same chance to start.
    let mut level = vec![0.0; waiting.len() + 1];
    level[0] = 1.0;
    for _ in waiting.iter() {
        let lower = f64::from(top - 1) / 6.0;
        for more in (0..level.len()).rev() {
            level[more] =
                level[more] * lower + more.checked_sub(1).map_or(0.0, |fewer| level[fewer] / 6.0);
        }
    }
    let each_ahead = || {
        (ahead.len()..)
            .zip(&level)
            .map(|(tied, chance)| chance / tied as f64)
            .sum::<f64>()
    };
    let mut chances: Vec<_> = ahead.iter().map(|seat| (seat, each_ahead())).collect();
    let each_waiting =
        (1.0 - chances.iter().map(|(_, chance)| chance).sum::<f64>()) / waiting.len() as f64;
    chances.extend(waiting.iter().map(|seat| (seat, each_waiting)));
    chances
        .into_iter()
        .map(|(seat, chance)| (won_by(seat, position.clone()), chance))
        .collect()
}

/// Plays out the roll for first with sixes for `first` and ones for the others.
fn won_by(first: Seat, mut position: Position) -> Position {
    while position.is_rolling_for_first() {
        let face = Face::ALL[if position.next().seat() == Some(first) {
            5
        } else {
            0
        }];
        position.play_unchecked(Move::Roll(Dice::NONE.and([face])), &mut Vec::new());
    }
    position
}

/// The chance that each seat is the one to move, once any roll for first is over.
pub(crate) fn movers(position: &Position) -> Vec<f64> {
    let mut movers = vec![0.0; position.holdings().len()];
    for (beginning, chance) in beginnings(position) {
        beginning
            .next()
            .seat()
            .inspect(|seat| movers[seat.index()] += chance);
    }
    movers
}
