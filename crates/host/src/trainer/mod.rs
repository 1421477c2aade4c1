//! Learning to play better: what a choice cost and why, positions to drill, and a card to play by.

mod card;
mod drill;
mod verdict;

pub use card::Card;
pub use drill::{Drill, Request, settings_at};
pub use verdict::{Rated, Risk, Verdict};

use dicecup_rules::{Move, Next, Position};
use dicecup_table::fair::Seed;

/// Plays a game with the dice of `seed`, asking `choose` for each choice. Gives the moves and the last position.
fn play_out(
    start: &Position,
    seed: &Seed,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> (Vec<Move>, Position) {
    // Under some penalties a game can go on almost for ever.
    const MOST_MOVES: usize = 3000;
    let (cup, mut position, mut moves) = (seed.cup(&[]), start.clone(), Vec::new());
    while moves.len() < MOST_MOVES {
        let input = match position.next() {
            Next::Roll { dice, .. } => Some(Move::Roll(cup.roll(moves.len(), dice))),
            Next::Choice { .. } => choose(&position),
            Next::Over(_) => None,
        };
        let Some(input) = input else { break };
        position.play_unchecked(input, &mut Vec::new());
        moves.push(input);
    }
    (moves, position)
}
