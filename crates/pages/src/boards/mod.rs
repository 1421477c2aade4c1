//! The list of the games' boards.

mod blitz;
mod board;
mod four21;
mod lcr;
mod neighbor;

pub(crate) use board::Board;
use dicecup_rules::{Board as Game, Position};

struct Plain;

impl Board for Plain {}

/// The board of a position's game.
pub(crate) fn of_game(position: &Position) -> &dyn Board {
    match position.board() {
        Game::Lcr(board) => board,
        Game::Neighbor(board) => board,
        Game::Blitz(board) => board,
        Game::Four21(board) => board,
        _ => &Plain,
    }
}

/// The same, but that the roll for first is made with plain dice on a bare table.
pub(crate) fn of(position: &Position) -> &dyn Board {
    if position.is_rolling_for_first() { &Plain } else { of_game(position) }
}
