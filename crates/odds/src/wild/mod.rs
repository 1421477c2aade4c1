//! Best play in LCR Wild: solved at small tables, and by a rule of thumb at large ones.

mod graph;
mod solution;

use std::cmp::Reverse;

use dicecup_rules::{Bot, Move, Position, Seat, lcr::Rules};
use solution::Solution;

use crate::{
    Budget, Unsolved,
    coach::{Coach, choices_clockwise, top},
    odds::{after, settled},
    solvers::Solver,
};

pub(crate) struct Wild(pub(crate) Rules);

impl Solver for Wild {
    fn models(&self) -> &'static [&'static str] {
        &["chips", "faces", "finish", "pot", "wild", "three-wilds"]
    }

    fn coach(&self, start: &Position, budget: &Budget) -> Result<Box<dyn Coach>, Unsolved> {
        Ok(Box::new(Takes { solution: Solution::solve(&self.0, start, budget) }))
    }

    fn restore(&self, start: &Position, _: &Budget, saved: &[f64]) -> Option<Box<dyn Coach>> {
        Some(Box::new(Takes { solution: Ok(Solution::restore(&self.0, start, saved)?) }))
    }

    /// Robs the richest, and of equals the first clockwise.
    fn casual(&self, _: Bot, position: &Position, seat: Seat) -> Option<Move> {
        position.choices().into_iter().min_by_key(|choice| match *choice {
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

/// How strong a seat is by the rule of thumb. Chips count, and so do those of the neighbours, who may pass them on.
fn strength(chips: &[u32], seat: usize) -> f64 {
    const NEIGHBOUR: f64 = 0.4;
    /// Even a seat with nothing near it may yet be passed a chip.
    const HOPE: f64 = 0.3;
    let seats = chips.len();
    // Chips past the third are not thrown, so they last longer.
    let stack = |seat: usize| f64::from(chips[seat % seats]) * (1.0 + f64::from(chips[seat % seats].min(10)) / 20.0);
    stack(seat) + NEIGHBOUR * (stack(seat + 1) + stack(seat + seats - 1)) + HOPE
}

fn guess(chips: &[u32], seat: usize) -> f64 {
    // Summed from the seat's own place, so that even the rounding is the same wherever it sits.
    strength(chips, seat) / (seat..chips.len()).chain(0..seat).map(|seat| strength(chips, seat)).sum::<f64>()
}

impl Coach for Takes {
    fn error(&self, position: &Position) -> Result<f64, Unsolved> {
        let solution = self.solution.as_ref().map_err(|&unsolved| unsolved)?;
        solution.outcomes(position).map(|_| solution.error + 1e-12).ok_or(Unsolved::NoMethod)
    }

    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        let solved = self.solution.as_ref().ok().and_then(|solution| solution.take(position));
        solved.or_else(|| Some(top(self.rate(position, seat))?.0))
    }

    fn move_work(&self, seats: usize) -> f64 {
        100.0 + 20.0 * seats as f64 + 3.0 * (seats * seats) as f64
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
        let guessed = || (0..chips.len()).map(|seat| guess(chips, seat)).chain([0.0]).collect();
        self.solved(position).unwrap_or_else(guessed)
    }

    fn rate(&self, position: &Position, seat: Seat) -> Vec<(Move, f64)> {
        let solved = self.solved(position).is_some();
        let chance = |take| {
            let next = after(position, take);
            let outcomes = solved.then(|| settled(&next).or_else(|| self.solved(&next))).flatten();
            (take, outcomes.map_or_else(|| guess(next.holdings(), seat.index()), |outcomes| outcomes[seat.index()]))
        };
        choices_clockwise(position).into_iter().map(chance).collect()
    }

    fn save(&self) -> Option<Vec<f64>> {
        self.solution.as_ref().ok()?.save()
    }
}
