//! What the exact solver will take, estimated before anything is allocated.

use dicecup_rules::{
    Face,
    lcr::{Rules, Symbol},
};

use crate::common::{cost::Cost, math::sharings};

/// The work of one seat's turn for each state of the grid.
pub(super) const WORK_PER_STATE: f64 = 6.0;

/// The overhead of one seat's turn for each block of the grid.
pub(super) const WORK_PER_BLOCK: f64 = 150.0;

/// A grid of more blocks than this outgrows the processor's cache.
const BLOCKS_IN_CACHE: f64 = 4096.0;

/// How many times as long a block takes in a grid that has outgrown the cache.
const OUT_OF_CACHE_FACTOR: f64 = 2.5;

/// A state has an `f64` in each of two grids.
const BYTES_PER_STATE: f64 = 16.0;
const BYTES_PER_BLOCK: f64 = 128.0;
const BYTES_PER_PLACE: f64 = 8.0;

/// The number of blocks in a grid: the ways in which the roller and the neighbours can hold at most
/// `chips`.
pub(super) fn blocks(chips: usize, seats: usize) -> f64 {
    sharings(chips, seats.min(3))
}

/// An upper estimate for solving the odds with `chips` in play among `seats`.
///
/// The grid shrinks as chips go to the centre. Each count of chips is charged for until it is all
/// but certain that fewer are in play.
pub(super) fn estimate(rules: &Rules, seats: usize, chips: usize) -> Cost {
    let center_faces = Face::ALL
        .into_iter()
        .filter(|&face| rules.symbol(face) == Symbol::Center)
        .count();
    let center_chance = center_faces as f64 / 6.0;
    let work_per_block = if blocks(chips, seats) > BLOCKS_IN_CACHE {
        WORK_PER_BLOCK * OUT_OF_CACHE_FACTOR
    } else {
        WORK_PER_BLOCK
    };

    let mut work = 0.0;
    let mut mean_laps = 0.0;
    let mut laps_charged = 0.0;
    for in_play in (1..=chips).rev() {
        let lost_per_lap = center_chance * dice_per_lap(in_play, seats);
        mean_laps += 1.0 / lost_per_lap;

        // After this many laps, fewer chips are in play in all but 1e-10 of rounds. It is the mean
        // and an allowance for the tail of the distribution.
        let tail = 6.0 * (mean_laps / lost_per_lap).sqrt() + 14.0 / lost_per_lap;
        let laps = mean_laps + tail * (1.0 - center_chance) + 1.0;

        let work_per_turn =
            sharings(in_play, seats) * WORK_PER_STATE + blocks(in_play, seats) * work_per_block;
        work += (laps - laps_charged) * seats as f64 * work_per_turn;
        laps_charged = laps;
    }

    let places = sharings(chips, seats.saturating_sub(3));
    let memory = BYTES_PER_STATE * sharings(chips, seats)
        + BYTES_PER_BLOCK * blocks(chips, seats)
        + BYTES_PER_PLACE * places;
    Cost { work, memory }
}

/// About how many dice one lap of the table throws. There is a die for each chip, except that a
/// stack throws at most three. The factors are measured.
fn dice_per_lap(in_play: usize, seats: usize) -> f64 {
    let with_small_stacks = in_play as f64;
    let with_mixed_stacks = 0.3 * (in_play + 3 * seats) as f64;
    let with_large_stacks = 2.6 * seats as f64;
    with_small_stacks
        .min(with_mixed_stacks)
        .min(with_large_stacks)
}
