//! Solving equations whose unknowns depend on themselves.
//!
//! A Blitz leaves the scores as they were, so the value of a score depends on itself: [`secant`]
//! solves that. A penalty makes scores fall, so a table depends on parts of it that are solved
//! later: [`sweep_until_settled`] solves that.

use std::ops::RangeInclusive;

use crate::common::{
    budget::Budget,
    cost::{Cost, Unsolved},
};

/// How closely the equations of one score, or of one pair of scores, are solved.
pub(super) const TOLERANCE: f64 = 1e-11;

/// The sweeps that a table with penalties takes under usual rules.
pub(super) const USUAL_SWEEPS: f64 = 6.0;

/// Solves a table over and over until it settles, and returns how far it may still be off.
///
/// `sweep` solves it once, at `cost`. It is given the number of sweeps already done, and returns
/// the greatest change that it made.
pub(super) fn sweep_until_settled(
    cost: Cost,
    budget: &Budget,
    mut sweep: impl FnMut(usize) -> f64,
) -> Result<f64, Unsolved> {
    const MOST_SWEEPS: usize = 3000;
    const SETTLED: f64 = 1e-8;
    const SLOWEST_RATIO: f64 = 0.9999;
    const SAFETY_FACTOR: f64 = 4.0;
    /// Work that has been begun may run over its budget by this factor.
    const OVERRUN: f64 = 1.5;

    let mut previous_change: Option<f64> = None;
    let mut done = 0;
    while done < MOST_SWEEPS {
        let change = sweep(done);
        done += 1;

        // Each sweep reaches one penalty further, so the changes shrink at least geometrically.
        // What is left to change is then the rest of that series.
        let ratio = match previous_change {
            Some(previous) => (change / previous).min(SLOWEST_RATIO),
            None => SLOWEST_RATIO,
        };
        let left = SAFETY_FACTOR * change * ratio / (1.0 - ratio);
        let ratio_is_known = done > 2;
        if change <= TOLERANCE || (ratio_is_known && left <= SETTLED) {
            return Ok(left.min(SETTLED));
        }
        if done as f64 * cost.work > OVERRUN * budget.tables {
            break;
        }
        previous_change = Some(change);
    }

    // There is no telling how many more it would take, so the refusal names twice as many.
    let needed = USUAL_SWEEPS.max(2.0 * done as f64);
    Err(cost.repeated(needed).into())
}

/// The solutions of `N` equations.
pub(super) struct FixedPoints<const N: usize> {
    pub(super) values: [f64; N],
    /// How far any of them may be off.
    pub(super) error: f64,
}

/// Solves `x = next(x)` in each of `N` lanes by the secant method, starting from `guesses`.
///
/// In each lane `next` must rise with a slope below 1, and the solution must lie in `range`. The
/// values returned are those of the last call of `next`, so a caller may keep more from that call.
pub(super) fn secant<const N: usize>(
    guesses: [f64; N],
    range: RangeInclusive<f64>,
    mut next: impl FnMut([f64; N]) -> [f64; N],
) -> FixedPoints<N> {
    const MOST_TRIES: usize = 200;

    let mut searches = guesses.map(|guess| Search::new(guess, &range));
    let mut tries = 0;
    loop {
        let values = next(searches.map(|search| search.guess));
        tries += 1;

        let mut error = 0.0;
        for (search, found) in searches.iter_mut().zip(values) {
            error = search.advance(found).abs().max(error);
        }
        if error <= TOLERANCE || tries == MOST_TRIES {
            return FixedPoints { values, error };
        }
    }
}

/// The search for the solution of one equation.
#[derive(Clone, Copy)]
struct Search {
    /// What to try next.
    guess: f64,
    previous_guess: f64,
    previous_found: f64,
    slope: f64,
    /// The solution is known to lie between these two.
    lowest: f64,
    highest: f64,
}

impl Search {
    fn new(guess: f64, range: &RangeInclusive<f64>) -> Search {
        Search {
            guess,
            previous_guess: guess,
            previous_found: guess,
            slope: 0.0,
            lowest: *range.start(),
            highest: *range.end(),
        }
    }

    /// Moves on from a guess at which the function gave `found`. Returns how far that guess seems
    /// to be from the solution.
    fn advance(&mut self, found: f64) -> f64 {
        const STEEPEST: f64 = 1.0 - 1e-6;

        let run = self.guess - self.previous_guess;
        let rise = found - self.previous_found;
        // Over a shorter run, the slope would be mostly rounding.
        if run.abs() > TOLERANCE {
            self.slope = (rise / run).clamp(0.0, STEEPEST);
        }
        let correction = (found - self.guess) / (1.0 - self.slope);

        // The solution lies on the side that the function moves to, and at least that far.
        if correction > 0.0 {
            self.lowest = self.lowest.max(found);
        } else {
            self.highest = self.highest.min(found);
        }

        self.previous_guess = self.guess;
        self.previous_found = found;
        // Rounding can make the two bounds cross, which `clamp` would not allow.
        self.guess = (self.guess + correction).min(self.highest).max(self.lowest);
        correction
    }
}
