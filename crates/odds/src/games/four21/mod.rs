//! Best play in 421.
//!
//! A round is a series of *bouts*. In each, every player throws for a *figure* of three dice, and
//! the worst figure takes tokens: from the pot while it lasts (*loading*), and then from the best
//! figure (*unloading*). Whoever ends with all the tokens loses.
//!
//! [`throws`] solves one player's throws, given the value of standing on each figure. [`duel`]
//! finds those values exactly for two players, and [`crowd`] guesses them for more. [`adviser`]
//! picks between the two for each position, and [`rollouts`] plays on by them. Where the budget
//! allows, [`trio`] takes the guess's place for three players.

mod adviser;
mod casual;
mod crowd;
mod duel;
mod figures;
mod rollouts;
mod throws;
mod ties;
mod trio;
mod value;

use std::sync::Arc;

use dicecup_rules::{Board, Bot, Move, Position, Seat, four21::Rules};

use self::{
    adviser::{Bout, Four21Adviser},
    trio::Trio,
};
use crate::{
    common::{budget::Budget, cost::Unsolved},
    traits::{
        solution::{GuessQuality, Solution},
        solver::Solver,
    },
};

pub(crate) struct Four21(pub(crate) Rules);

impl Four21 {
    fn check_trio(&self, budget: &Budget) -> Result<(), Unsolved> {
        budget.afford(trio::cost(&self.0), budget.tables)
    }
}

/// The solution for `seats` that is exact only where two are left.
fn without_trio(adviser: Arc<Four21Adviser>, seats: usize) -> Solution {
    let move_work = 900.0 + 30.0 * seats as f64;
    Solution {
        rollouts: Some(adviser.clone()),
        guesses: GuessQuality {
            // Its view of three or more players is rough.
            leeway: 0.25,
            last_rolled_out: usize::MAX,
            ..GuessQuality::GOOD
        },
        ..Solution::new(adviser, move_work)
    }
}

/// The solution for `seats` that is also exact where three are left. `others` is that of `trio`.
fn with_trio(trio: Trio, others: Arc<Four21Adviser>, seats: usize) -> Solution {
    let trio = Arc::new(trio);
    Solution {
        adviser: trio.clone(),
        gain_by_deviating: Some(trio.gain_by_deviating()),
        tables: Some(trio),
        // The guess plays nearly as well, and far faster.
        quicker: Some(Box::new(without_trio(others.clone(), seats))),
        ..without_trio(others, seats)
    }
}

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

    fn solve(&self, start: &Position, budget: &Budget) -> Result<Solution, Unsolved> {
        let seats = start.holdings().len();
        let unsolved = self.check_trio(budget).err().filter(|_| seats > 2);
        let others = Arc::new(Four21Adviser::new(&self.0, unsolved));
        if seats == 2 || budget.for_bots || unsolved.is_some() {
            return Ok(Solution {
                unsolved,
                ..without_trio(others, seats)
            });
        }
        let trio = Trio::solve(&self.0, others.clone(), budget);
        Ok(with_trio(trio, others, seats))
    }

    fn check_exact(&self, position: &Position, budget: &Budget) -> Result<(), Unsolved> {
        match Bout::of(position) {
            Some(bout) if bout.lone_rival().is_some() => Ok(()),
            Some(bout) if bout.three_left().is_some() => self.check_trio(budget),
            _ => Err(Unsolved::NoMethod),
        }
    }

    fn restore(&self, start: &Position, _: &Budget, saved: &[f64]) -> Option<Solution> {
        let others = Arc::new(Four21Adviser::new(&self.0, None));
        let trio = Trio::restore(&self.0, others.clone(), saved)?;
        Some(with_trio(trio, others, start.holdings().len()))
    }

    fn casual(&self, _: Bot, position: &Position, _: Seat) -> Option<Move> {
        let Board::Four21(board) = position.board() else {
            return None;
        };
        casual::choose(board, &position.choices())
    }
}
