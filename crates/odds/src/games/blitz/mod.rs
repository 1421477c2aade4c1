//! Best play in Blitz.
//!
//! Every score is a multiple of 50 points, so the solvers count in *fifties*: 350 points are 7
//! fifties. A *Blitz* is a throw in which nothing scores, and which loses the points in hand.
//!
//! Everything rests on [`turn`], which finds the best way through one turn, given what each way of
//! ending it is worth. Each kind of game supplies those values differently:
//!
//! | Game | Module | The end of a turn is worth |
//! |---|---|---|
//! | One player, to a target | [`solo`] | Minus the turns still to come |
//! | Two players | [`race`], from [`duel`] | The chance of winning, from a table |
//! | Three players | [`trio`] | The same, from a larger table |
//! | More, or too costly | [`race`] | A guess, from a duel against the whole field |
//! | A fixed number of turns | [`fixed_turns`] | The final score, or a guess at the chance |
//! | Everyone's last turn | [`chase`] | The chance that nobody gets past that score |

mod casual;
mod chase;
mod crib;
mod duel;
mod equations;
mod field;
mod fixed_turns;
mod keeps;
mod kept_turns;
mod plan;
mod race;
mod reach;
mod situation;
mod solo;
#[cfg(test)]
mod tests;
mod trio;
mod turn;

use dicecup_rules::{
    Board, Bot, Move, Position, Seat,
    blitz::{Rules, STEP},
};

pub use self::crib::Crib;
use self::{
    fixed_turns::{FixedTurnsGroup, FixedTurnsSolo},
    keeps::Keeps,
    race::Race,
    situation::Situation,
    solo::Solo,
    trio::Trio,
};
use crate::{
    common::{budget::Budget, cost::Unsolved},
    traits::{solution::Solution, solver::Solver},
};

const MODELS: &[&str] = &[
    "target",
    "opening",
    "dice",
    "keep",
    "hot-dice",
    "final-round",
    "three-ones",
    "big-sets",
    "straight",
    "three-pairs",
    "two-triples",
    "four-and-pair",
    "four-alike",
    "five-alike",
    "six-alike",
    "low-straight",
    "high-straight",
    "full-house",
    "nothing",
    "sudden-win",
    "minimum",
    "three-blitzes",
    "piggyback",
    "equal-turns",
    "exact-finish",
    "turns",
];

/// A player has 0, 1 or 2 Blitzes in a row. The third costs the penalty, and starts the count anew.
const STREAKS: usize = 3;

/// The Blitzes in a row after which one more costs the penalty.
const LAST_STREAK: usize = STREAKS - 1;

pub(crate) struct Blitz {
    rules: Rules,
    /// Worked out only for many casual choices.
    keeps: Option<Keeps>,
}

impl Blitz {
    pub(crate) fn new(rules: Rules) -> Blitz {
        Blitz { rules, keeps: None }
    }

    fn is_trio(&self, seats: usize) -> bool {
        seats == 3 && Trio::models(&self.rules)
    }

    /// Solves a round of two or more `seats` that ends at a target.
    fn solve_race(&self, seats: usize, budget: &Budget) -> Result<Solution, Unsolved> {
        let race = Race::solve(&self.rules, seats, budget)?;
        if !self.is_trio(seats) || budget.for_bots {
            return Ok(race.into_solution());
        }
        match Trio::solve(&self.rules, budget) {
            Ok(trio) => Ok(Solution {
                // The race plays nearly as well, and far faster.
                quicker: Some(Box::new(race.into_solution())),
                ..trio.into_solution()
            }),
            Err(unsolved) => Ok(race.in_place_of_trio(unsolved).into_solution()),
        }
    }
}

impl Solver for Blitz {
    fn models(&self) -> &'static [&'static str] {
        MODELS
    }

    fn solve(&self, start: &Position, budget: &Budget) -> Result<Solution, Unsolved> {
        let rules = &self.rules;
        let has_fixed_turns = rules.turns > 0;
        match start.holdings().len() {
            1 if has_fixed_turns => Ok(FixedTurnsSolo::solve(rules, budget)?.into_solution()),
            1 => Ok(Solo::solve(rules, budget).into_solution()),
            seats if has_fixed_turns => Ok(FixedTurnsGroup::new(rules).into_solution(seats)),
            seats => self.solve_race(seats, budget),
        }
    }

    fn check_exact(&self, position: &Position, budget: &Budget) -> Result<(), Unsolved> {
        let Some(situation) = Situation::of(position) else {
            return Ok(());
        };
        // Only a race has tables that may turn out to be a guide and no more.
        if self.rules.turns > 0 || situation.is_last_turn() {
            return Ok(());
        }
        match situation.seats() {
            1 => Ok(()),
            2 => Race::check_exact(&situation, budget),
            seats if self.is_trio(seats) => Trio::check_cost(&self.rules, budget),
            _ => Err(Unsolved::NoMethod),
        }
    }

    fn restore(&self, start: &Position, budget: &Budget, saved: &[f64]) -> Option<Solution> {
        let rules = &self.rules;
        let solution = match start.holdings().len() {
            1 => Solo::restore(rules, budget, saved)?.into_solution(),
            seats if self.is_trio(seats) => Trio::restore(rules, saved)?.into_solution(),
            seats => Race::restore(rules, seats, budget, saved)?.into_solution(),
        };
        Some(solution)
    }

    fn casual(&self, bot: Bot, position: &Position, seat: Seat) -> Option<Move> {
        let Board::Blitz(board) = position.board() else {
            return None;
        };
        casual::choose(bot, self.keeps.as_ref(), board, position.holdings(), seat)
    }

    fn prepare_casual(&mut self) {
        self.keeps = Some(Keeps::new(&self.rules));
    }
}

fn in_fifties(points: u32) -> usize {
    (points / STEP) as usize
}

fn in_points(fifties: usize) -> u32 {
    fifties as u32 * STEP
}

/// What `rules` add to the work of an average simulated move. Under an exact finish, the rules try
/// every way of keeping each throw, to see whether any stays within the target.
fn extra_move_work(rules: &Rules) -> f64 {
    if rules.exact_finish { 200.0 } else { 0.0 }
}

/// The fewest fifties that a player with `score` may bank.
fn least_bank(rules: &Rules, score: usize) -> usize {
    in_fifties(rules.least_bank(in_points(score)))
}
