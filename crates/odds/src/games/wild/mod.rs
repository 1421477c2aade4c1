//! Best play in LCR Wild: solved at small tables, and by a rule of thumb at large ones.

mod graph;
mod solution;

use std::cmp::Reverse;

use dicecup_rules::{Bot, Move, Position, Seat, lcr::Rules};
use solution::Solution;

use crate::{
    Budget, Unsolved,
    api::odds::{after, settled},
    traits::coach::{Coach, choices_clockwise, top},
    traits::solver::{Solver, Start},
};

pub(crate) struct Wild(pub(crate) Rules);

impl Solver for Wild {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "faces", "finish", "pot", "wild", "three-wilds"]
    }

    fn coach(&self, start: &Position, budget: &Budget) -> Result<Box<dyn Coach>, Unsolved> {
        Ok(Box::new(Takes {
            solution: Solution::solve(&self.0, start, budget),
        }))
    }

    fn depends_on_start(&self, start: &Position) -> Option<Start> {
        // There is one beginning, or else one for each rotation of the same chips. So the lowest
        // of them, and whether it is alone, stand for them all.
        let beginnings = graph::beginnings(start);
        let lowest = beginnings.keys().next()?;
        Some(Start {
            holdings: lowest.chips.to_vec(),
            any_rotation: beginnings.len() > 1,
        })
    }

    fn restore(&self, start: &Position, _: &Budget, saved: &[f64]) -> Option<Box<dyn Coach>> {
        Some(Box::new(Takes {
            solution: Ok(Solution::restore(&self.0, start, saved)?),
        }))
    }

    /// Robs the richest, and of equals the first clockwise.
    fn casual(&self, _: Bot, position: &Position, seat: Seat) -> Option<Move> {
        position
            .choices()
            .into_iter()
            .min_by_key(|choice| match *choice {
                Move::Take(from) => (Reverse(position.holdings()[from.index()]), from < seat),
                _ => (Reverse(0), true),
            })
    }
}

/// The coach of LCR Wild.
struct Takes {
    solution: Result<Solution, Unsolved>,
}

impl Takes {
    fn solved(&self, position: &Position) -> Option<Vec<f64>> {
        self.solution.as_ref().ok()?.outcomes(position)
    }
}

/// The chance of `seat` by the rule of thumb: its share of all the seats' strength. A seat's own chips count, and so do
/// those of its neighbours, who may pass them on.
fn guess(chips: &[u32], seat: usize) -> f64 {
    const NEIGHBOUR: f64 = 0.4;
    /// In twentieths of a chip, a whole number, so that a sum is the same in any order. Chips past the third are not
    /// thrown, so a tall stack counts for more.
    fn stack(chips: u32) -> u32 {
        chips * (20 + chips.min(10))
    }
    /// Even a seat with nothing near it may yet be passed a chip.
    const HOPE: f64 = 6.0;

    let seats = chips.len();
    let neighbours = stack(chips[(seat + 1) % seats]) + stack(chips[(seat + seats - 1) % seats]);
    let strength = f64::from(stack(chips[seat])) + NEIGHBOUR * f64::from(neighbours) + HOPE;
    // Every stack counts once for its owner, and twice as a neighbour's.
    let stacks: u32 = chips.iter().copied().map(stack).sum();
    strength / (f64::from(stacks) * (1.0 + 2.0 * NEIGHBOUR) + HOPE * seats as f64)
}

impl Coach for Takes {
    fn error(&self, position: &Position) -> Result<f64, Unsolved> {
        let solution = self.solution.as_ref().map_err(|&unsolved| unsolved)?;
        solution
            .outcomes(position)
            .map(|_| solution.error + 1e-12)
            .ok_or(Unsolved::NoMethod)
    }

    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        let solved = self
            .solution
            .as_ref()
            .ok()
            .and_then(|solution| solution.take(position));
        solved.or_else(|| Some(top(self.rate(position, seat))?.0))
    }

    fn move_work(&self, seats: usize) -> f64 {
        150.0 + 35.0 * seats as f64 + 0.7 * (seats * seats) as f64
    }

    fn lacks(&self) -> Option<Unsolved> {
        self.solution.as_ref().err().copied()
    }

    fn trust(&self) -> f64 {
        100.0
    }

    /// The rule of thumb is too rough for that, and games of Wild are short.
    fn guides_reviews(&self) -> bool {
        false
    }

    fn outcomes(&self, position: &Position) -> Vec<f64> {
        let chips = position.holdings();
        let guessed = || {
            (0..chips.len())
                .map(|seat| guess(chips, seat))
                .chain([0.0])
                .collect()
        };
        self.solved(position).unwrap_or_else(guessed)
    }

    fn rate(&self, position: &Position, seat: Seat) -> Vec<(Move, f64)> {
        let solved = self.solved(position).is_some();
        let chance = |take| {
            let next = after(position, take);
            let outcomes = solved
                .then(|| settled(&next).or_else(|| self.solved(&next)))
                .flatten();
            (
                take,
                outcomes.map_or_else(
                    || guess(next.holdings(), seat.index()),
                    |outcomes| outcomes[seat.index()],
                ),
            )
        };
        choices_clockwise(position)
            .into_iter()
            .map(chance)
            .collect()
    }

    fn save(&self) -> Option<Vec<f64>> {
        self.solution.as_ref().ok()?.save()
    }
}
