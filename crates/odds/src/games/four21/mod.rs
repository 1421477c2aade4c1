//! Best play in 421.
//!
//! A round is a series of *bouts*. In each, every player throws for a *figure* of three dice, and
//! the worst figure takes tokens: from the pot while it lasts (*loading*), and then from the best
//! figure (*unloading*). Whoever ends with all the tokens loses.
//!
//! [`figures`] solves one player's throws, given the value of standing on each figure. [`duel`]
//! finds those values exactly for two players, and [`crowd`] guesses them for more. [`adviser`]
//! picks between the two for each position, and [`rollouts`] plays on by them.

mod adviser;
mod casual;
mod crowd;
mod duel;
mod figures;
mod rollouts;

use std::sync::Arc;

use dicecup_rules::{Board, Bot, Move, Position, Seat, four21::Rules};

use self::adviser::Four21Adviser;
use crate::{
    common::{budget::Budget, cost::Unsolved},
    traits::{
        solution::{GuessQuality, Solution},
        solver::Solver,
    },
};

pub(crate) struct Four21(pub(crate) Rules);

impl Solver for Four21 {
    fn models(&self) -> &'static [&'static str] {
        &[
            "tokens",
            "top-value",
            "order",
            "lead",
            "throws",
            "nenette",
            "ladder",
            "tie-stake",
        ]
    }

    fn solve(&self, start: &Position, _: &Budget) -> Result<Solution, Unsolved> {
        let adviser = Arc::new(Four21Adviser::new(&self.0));
        let move_work = 900.0 + 30.0 * start.holdings().len() as f64;
        Ok(Solution {
            rollouts: Some(adviser.clone()),
            guesses: GuessQuality {
                // Its view of three or more players is rough.
                leeway: 0.25,
                beaten_by_any_rollout: true,
                ..GuessQuality::GOOD
            },
            ..Solution::new(adviser, move_work)
        })
    }

    fn casual(&self, _: Bot, position: &Position, _: Seat) -> Option<Move> {
        let Board::Four21(board) = position.board() else {
            return None;
        };
        casual::choose(board, &position.choices())
    }
}
