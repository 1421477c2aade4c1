//! Best play in Blitz.
//!
//! Every score is a multiple of 50 points, so the solvers count in *fifties*: 350 points are 7 fifties.

mod casual;
mod crib;
mod duel;
mod race;
mod solo;
mod throws;

use std::ops::RangeInclusive;

pub use crib::Crib;
use dicecup_rules::{
    Board, Bot, Dice, Move, Next, Position, Seat,
    blitz::{self, STEP},
};
use race::Race;
use solo::Solo;
use throws::Keeps;

use crate::{
    Budget, Unsolved,
    coach::{Coach, top},
    solvers::Solver,
};

/// How closely the equations of one score, or one pair of scores, are solved.
const TOLERANCE: f64 = 1e-11;

pub(crate) struct Blitz {
    rules: blitz::Rules,
    /// Only for many casual choices.
    keeps: Option<Keeps>,
}

impl Blitz {
    pub(crate) fn new(rules: blitz::Rules) -> Blitz {
        Blitz { rules, keeps: None }
    }
}

impl Solver for Blitz {
    fn models(&self) -> &'static [&'static str] {
        &[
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
        ]
    }

    fn coach(&self, start: &Position, budget: &Budget) -> Result<Box<dyn Coach>, Unsolved> {
        Ok(match start.holdings().len() {
            1 => Box::new(Solo::new(&self.rules, budget)),
            seats => Box::new(Race::new(&self.rules, seats, budget)?),
        })
    }

    fn restore(&self, start: &Position, budget: &Budget, saved: &[f64]) -> Option<Box<dyn Coach>> {
        Some(match start.holdings().len() {
            1 => Box::new(Solo::restore(&self.rules, saved)?),
            seats => Box::new(Race::restore(&self.rules, seats, budget, saved)?),
        })
    }

    fn casual(&self, bot: Bot, position: &Position, seat: Seat) -> Option<Move> {
        let Board::Blitz(board) = position.board() else { return None };
        casual::choose(bot, self.keeps.as_ref(), board, position.holdings(), seat)
    }

    fn prepare_casual(&mut self) {
        self.keeps = Some(Keeps::new(&self.rules));
    }
}

/// A position in the solvers' terms: seats as indexes, and points as fifties.
struct View<'a> {
    position: &'a Position,
    board: &'a blitz::Board,
    mover: usize,
    /// What the mover has set aside so far in this turn.
    held: usize,
}

impl<'a> View<'a> {
    fn of(position: &'a Position) -> Option<View<'a>> {
        let Board::Blitz(board) = position.board() else { return None };
        Some(View { position, board, mover: position.next().seat()?.index(), held: in_fifties(board.turn_points()) })
    }

    fn seats(&self) -> usize {
        self.position.holdings().len()
    }

    fn score(&self, seat: usize) -> usize {
        in_fifties(self.position.holdings()[seat])
    }

    /// Clockwise from `seat`, without it.
    fn others(&self, seat: usize) -> impl Iterator<Item = usize> + use<> {
        (seat + 1..self.seats()).chain(0..seat)
    }

    /// In the final round: who has a turn after the mover's.
    fn chasers(&self) -> impl Iterator<Item = usize> {
        self.others(self.mover).take_while(|&seat| self.board.closer().is_some_and(|closer| closer.index() != seat))
    }

    /// In the final round: who wins if no score changes.
    fn leader(&self) -> usize {
        top(self.others(self.mover).map(|seat| (seat, self.score(seat) as f64))).map_or(self.mover, |(seat, _)| seat)
    }

    /// The choices that are due, from the worth of throwing so many dice with so many fifties in hand, and of banking.
    fn rate(
        &self,
        keeps: &Keeps,
        throwing: impl Fn(usize, usize) -> f64,
        bank: impl Fn(usize) -> f64,
    ) -> Vec<(Move, f64)> {
        let (keeps, score) = (keeps.of(self.board.throw()), self.position.holdings()[self.mover]);
        let mut rated = Vec::with_capacity(2 * keeps.len());
        for &(dice, points) in keeps {
            let fifties = self.held + in_fifties(points);
            rated.push((Move::Keep(dice), throwing(fifties, dice_left(self.board, dice))));
            if self.board.may_bank(score, dice, points) {
                rated.push((Move::Bank(dice), bank(fifties)));
            }
        }
        rated
    }

    /// The worth of the position to the mover, whether a throw or a choice is due.
    fn worth(&self, throwing: impl Fn(usize, usize) -> f64, rate: impl FnOnce() -> Vec<(Move, f64)>) -> f64 {
        match self.position.next() {
            Next::Roll { dice, .. } => throwing(self.held, dice),
            _ => top(rate()).map_or(0.0, |(_, worth)| worth),
        }
    }
}

fn in_fifties(points: u32) -> usize {
    (points / STEP) as usize
}

fn in_points(fifties: usize) -> u32 {
    fifties as u32 * STEP
}

/// The dice to throw after setting aside `kept`.
fn dice_left(board: &blitz::Board, kept: Dice) -> usize {
    match board.throw().len() - kept.len() {
        0 => board.rules().dice as usize,
        left => left,
    }
}

/// Solves `x = next(x)` in each lane by the secant method, where `next` rises with a slope below 1. Returns the
/// solutions, and how far off they may be.
///
/// The last call of `next` is at the solution.
fn secant<const N: usize>(
    mut guess: [f64; N],
    range: RangeInclusive<f64>,
    mut next: impl FnMut([f64; N]) -> [f64; N],
) -> ([f64; N], f64) {
    const TRIES: usize = 200;
    let (mut slopes, mut before) = ([0.0; N], (guess, guess));
    let mut brackets = [(*range.start(), *range.end()); N];
    let mut doubt = 0.0;
    for _ in 0..TRIES {
        let (tried, found) = (guess, next(guess));
        doubt = 0.0;
        for lane in 0..N {
            let (run, rise) = (tried[lane] - before.0[lane], found[lane] - before.1[lane]);
            // Over a shorter run, the slope would be mostly rounding.
            if run.abs() > TOLERANCE {
                slopes[lane] = (rise / run).clamp(0.0, 1.0 - 1e-6);
            }
            let correction = (found[lane] - tried[lane]) / (1.0 - slopes[lane]);
            // The solution lies on the side that `next` moves to, and at least that far.
            let (low, high) = &mut brackets[lane];
            if correction > 0.0 {
                *low = low.max(found[lane])
            } else {
                *high = high.min(found[lane])
            }
            guess[lane] = (tried[lane] + correction).min(*high).max(*low);
            doubt = correction.abs().max(doubt);
        }
        before = (tried, found);
        if doubt <= TOLERANCE {
            break;
        }
    }
    (before.1, doubt)
}
