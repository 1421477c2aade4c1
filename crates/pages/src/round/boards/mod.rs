//! The games' boards. This is the only place where the pages tell one game from another.

mod blitz;
mod board;
mod four21;
mod lcr;
mod neighbor;
mod parts;
mod presentation;

pub(crate) use board::{Board, Tag};
use dicecup_rules::{Board as GameState, Position, Rules};
pub(crate) use presentation::{Presentation, RuleGroup, RuleLayout};

/// A table with ordinary dice and nothing of any game's own.
pub(super) struct Bare;

impl Board for Bare {}

impl Presentation for Bare {}

/// The board of the game that is played in `position`.
pub(crate) fn of(position: &Position) -> &dyn Board {
    match position.board() {
        GameState::Lcr(board) => board,
        GameState::Neighbor(board) => board,
        GameState::Blitz(board) => board,
        GameState::Four21(board) => board,
        _ => &Bare,
    }
}

/// How the game of these `rules` is presented.
pub(crate) fn presentation(rules: &Rules) -> &dyn Presentation {
    match rules {
        Rules::Lcr(rules) => rules,
        Rules::Neighbor(rules) => rules,
        Rules::Blitz(rules) => rules,
        Rules::Four21(rules) => rules,
        _ => &Bare,
    }
}
