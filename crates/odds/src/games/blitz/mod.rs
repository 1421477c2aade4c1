//! Best play in Blitz.
//!
//! Every score is a multiple of 50 points, so the solvers count in *fifties*: 350 points are 7 fifties.

mod casual;
mod chase;
mod crib;
mod duel;
mod plan;
mod race;
mod reach;
mod settle;
mod solo;
mod throws;
mod trio;
mod turns;
mod view;

pub use crib::Crib;
use dicecup_rules::{
    Board, Bot, Move, Position, Seat,
    blitz::{self, STEP},
};
use race::Race;
use solo::Solo;
use throws::Keeps;
use trio::Trio;

use crate::{Budget, Unsolved, traits::coach::Coach, traits::solver::Solver};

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

pub(crate) struct Blitz {
    rules: blitz::Rules,
    /// Only for many casual choices.
    keeps: Option<Keeps>,
}

impl Blitz {
    pub(crate) fn new(rules: blitz::Rules) -> Blitz {
        Blitz { rules, keeps: None }
    }

    fn is_trio(&self, seats: usize) -> bool {
        seats == 3 && Trio::models(&self.rules)
    }
}

impl Solver for Blitz {
    fn models(&self) -> &'static [&'static str] {
        MODELS
    }

    fn coach(&self, start: &Position, budget: &Budget) -> Result<Box<dyn Coach>, Unsolved> {
        Ok(match start.holdings().len() {
            1 if self.rules.turns > 0 => Box::new(turns::Alone::new(&self.rules, budget)?),
            _ if self.rules.turns > 0 => Box::new(turns::Contest::new(&self.rules)),
            1 => Box::new(Solo::new(&self.rules, budget)),
            seats => {
                let race = Race::new(&self.rules, seats, budget)?;
                match (self.is_trio(seats) && !budget.for_bots)
                    .then(|| Trio::solve(&self.rules, budget))
                {
                    Some(Ok(mut trio)) => {
                        trio.bot = Some(Box::new(race));
                        Box::new(trio)
                    }
                    unsolved => Box::new(race.lacking(unsolved.and_then(Result::err))),
                }
            }
        })
    }

    fn restore(&self, start: &Position, budget: &Budget, saved: &[f64]) -> Option<Box<dyn Coach>> {
        Some(match start.holdings().len() {
            1 => Box::new(Solo::restore(&self.rules, saved)?),
            seats if self.is_trio(seats) => Box::new(Trio::restore(&self.rules, saved)?),
            seats => Box::new(Race::restore(&self.rules, seats, budget, saved)?),
        })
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

/// The fewest fifties that may be banked with this score.
fn least_bank(rules: &blitz::Rules, score: usize) -> usize {
    in_fifties(rules.least_bank(in_points(score)))
}
