//! Guessing who beats a whole field, from each duel in it.
//!
//! Each player's luck is taken to be normal. A player's duels are not independent, since their own
//! luck counts in all of them. So it is given each of a few levels in turn, at each of which they
//! are.

use std::f64::consts::SQRT_2;

use crate::common::{math::normal, positions::others_clockwise};

/// The levels of luck are those of this many tosses of a coin.
const TOSSES: usize = 16;

/// Rare long turns make a lead less safe than normal luck would. This was fitted to rollouts.
const SPREAD: f64 = 1.07;

/// The chance of each of `seats` and then of nobody.
///
/// `lead` tells how far one seat was ahead of another before the turn in play, in standard
/// deviations of their duel. That turn has added `gain` to each lead of `mover`.
pub(super) fn outcomes(
    seats: usize,
    lead: impl Fn(usize, usize) -> f64,
    mover: usize,
    gain: f64,
) -> Vec<f64> {
    let gain_of = |seat| if seat == mover { gain } else { 0.0 };
    let mut outcomes = Vec::with_capacity(seats + 1);
    for seat in 0..seats {
        let leads: Vec<f64> = others_clockwise(seat, seats)
            .map(|other| lead(seat, other) + gain_of(seat) - gain_of(other))
            .collect();
        outcomes.push(ways_to_beat_all(&leads));
    }

    // The sum starts from the mover, so that turning the table changes no rounding.
    let total: f64 = outcomes[mover..].iter().chain(&outcomes[..mover]).sum();
    for chance in &mut outcomes {
        *chance /= total;
    }
    outcomes.push(0.0);
    outcomes
}

/// A multiple of the chance that a player with these `leads` wins every duel.
fn ways_to_beat_all(leads: &[f64]) -> f64 {
    let tosses = TOSSES as f64;
    let mut ways = 1.0;
    let mut total = 0.0;
    for heads in 0..=TOSSES {
        let heads = heads as f64;
        let luck = SPREAD * (2.0 * heads - tosses) / tosses.sqrt();
        // With one player's luck known, only half of a duel's variance is left.
        let chances = leads.iter().map(|lead| normal(SQRT_2 * lead + luck));
        total += ways * chances.product::<f64>();
        ways *= (tosses - heads) / (heads + 1.0);
    }
    total
}
