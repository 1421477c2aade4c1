//! Solving equations whose unknowns depend on themselves.

use std::ops::RangeInclusive;

use crate::{Budget, Unsolved, api::budget::Cost};

/// How closely the equations of one score, or one pair of scores, are solved.
pub(super) const TOLERANCE: f64 = 1e-11;

/// The sweeps that a table with penalties takes under usual rules.
pub(super) const USUAL_SWEEPS: f64 = 6.0;

/// Penalties make scores fall, so a table depends on its own lower part, and is solved over and over until it settles.
/// `sweep` does that once, at this `cost`, and tells its greatest change. Returns how far the table may still be off.
pub(super) fn sweep_until_settled(
    cost: Cost,
    budget: &Budget,
    mut sweep: impl FnMut(usize) -> f64,
) -> Result<f64, Unsolved> {
    const MOST: usize = 3000;
    const SETTLED: f64 = 1e-8;
    let (mut before, mut needed) = (f64::NAN, USUAL_SWEEPS);
    for done in 1..=MOST {
        let change = sweep(done - 1);
        // Each sweep reaches one penalty further, so the changes shrink at least geometrically.
        let ratio = (change / before).min(0.9999);
        let rest = 4.0 * change * ratio / (1.0 - ratio);
        if change <= TOLERANCE || done > 2 && rest <= SETTLED {
            return Ok(rest.min(SETTLED));
        }
        (before, needed) = (change, needed.max(2.0 * done as f64));
        if done as f64 * cost.work > 1.5 * budget.tables {
            break;
        }
    }
    Err(Cost {
        work: needed * cost.work,
        ..cost
    }
    .into())
}

/// Solves `x = next(x)` in each lane by the secant method, where `next` rises with a slope below 1. Returns the
/// solutions, and how far off they may be.
///
/// The last call of `next` is at the solution.
pub(super) fn secant<const N: usize>(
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
