//! Learning to play, and to play better: lessons, what a choice cost and why, positions to drill,
//! the puzzle of a day, and a card to play by.

mod card;
mod drill;
mod lesson;
pub mod puzzle;
mod verdict;

pub use card::Card;
pub use drill::{Drill, DrillRequest, settings_at};
pub use lesson::{Lesson, Step};
pub use verdict::{Rated, Risk, Verdict};

use dicecup_rules::{Move, Next, Position};
use dicecup_table::fair::Seed;

/// Under some penalties a game can go on almost for ever, so it is cut off after this many moves.
const MAX_MOVES: usize = 3000;

/// A game that the trainer has played by itself.
struct Playout {
    moves: Vec<Move>,
    end: Position,
}

/// Plays from `start` with the dice of `seed`, and asks `choose` for each choice. It stops early
/// if `choose` gives none.
fn play_out(
    start: &Position,
    seed: &Seed,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> Playout {
    let cup = seed.cup(&[]);
    let mut position = start.clone();
    let mut moves = Vec::new();
    while moves.len() < MAX_MOVES {
        let next_move = match position.next() {
            Next::Roll { dice, .. } => Some(Move::Roll(cup.roll(moves.len(), dice))),
            Next::Choice { .. } => choose(&position),
            Next::Over(_) => None,
        };
        let Some(next_move) = next_move else {
            break;
        };
        position.play_unchecked(next_move, &mut Vec::new());
        moves.push(next_move);
    }
    Playout {
        moves,
        end: position,
    }
}
