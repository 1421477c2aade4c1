//! The list of the games' boards.

mod blitz;
mod board;
mod four21;
mod lcr;
mod neighbor;

pub(crate) use board::Board;
use dicecup_rules::{Board as Game, Position, Rules, Setup};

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
    if position.is_rolling_for_first() {
        &Plain
    } else {
        of_game(position)
    }
}

/// What `draw` makes of the board of a game that has not begun.
pub(crate) fn with_rules<T>(rules: Rules, draw: impl FnOnce(&dyn Board) -> T) -> T {
    let setup = Setup::new(
        rules.game().name(),
        rules.settings().chain([("players", "2".into())]),
    );
    draw(
        setup
            .as_ref()
            .map_or(&Plain, |setup| of_game(setup.position())),
    )
}
