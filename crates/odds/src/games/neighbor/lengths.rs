//! The exact length of Help Your Neighbor, by carrying the chance of every state forward.
//!
//! An array holds the chance of each state in which everyone still has a chip. A turn is played on
//! it one die at a time, and a die that takes somebody's last chip takes its chance out of the
//! array. So what the array loses during a turn is the chance that the round ends in that turn.

use std::mem;

use dicecup_rules::{
    Position,
    neighbor::{Board, Rules, Ties},
};

use super::{
    DICE,
    states::{self, Numbering},
    throws,
};
use crate::{
    Budget,
    common::{cost::Cost, lengths::LEFT_OUT, math::add_scaled},
};

/// Chances are added up in chunks of this size, which keeps the rounding error small.
const STATES_PER_SUM: usize = 1024;

/// A state in which a throw can be void.
struct Rethrow {
    state: usize,
    /// The mean number of throws in a turn there.
    throws: f64,
}

/// The chance of each number of turns yet to start, or `None` if that is over the budget.
pub(super) fn lengths(board: &Board, position: &Position, budget: &Budget) -> Option<Vec<f64>> {
    if !board.tied().is_empty() {
        // A roll-off has no turns.
        return Some(vec![1.0]);
    }
    let rules = board.rules();
    let chips = states::chips_at(position);
    let first_rollers = throws::first_rollers(rules, position);
    let cost = cost(&chips, &first_rollers)?;
    budget.afford(cost, budget.exact).ok()?;

    let rollers = first_rollers.len();
    let states = Numbering::of_states(&chips);
    let rethrows_by_roller: Vec<Vec<Rethrow>> = (0..rollers)
        .map(|roller| rethrows(rules, &chips, roller))
        .collect();

    let mut lengths = vec![0.0];
    let mut spare = vec![0.0; states.count];
    for (first, &chance_to_start) in first_rollers.iter().enumerate() {
        if chance_to_start <= 0.0 {
            continue;
        }
        let full_stacks = states.count - 1;
        let mut chances = vec![0.0; states.count];
        chances[full_stacks] = chance_to_start;
        let mut in_play = chance_to_start;
        for turn in 1.. {
            let roller = (first + turn - 1) % rollers;
            // A void throw empties two stacks, so it leaves the array like one that ends the
            // round. Scaling its state up by the throws of a turn makes up for that.
            for rethrow in &rethrows_by_roller[roller] {
                chances[rethrow.state] *= rethrow.throws;
            }
            for _ in 0..DICE {
                throw_one_die(rules, &chips, &states, roller, &chances, &mut spare);
                mem::swap(&mut chances, &mut spare);
            }

            let still_in_play = sum(&chances);
            lengths.resize(lengths.len().max(turn + 1), 0.0);
            lengths[turn] += in_play - still_in_play;
            in_play = still_in_play;
            if in_play < LEFT_OUT {
                break;
            }
        }
    }
    if throws::is_rethrow(position) {
        // The first turn that was counted had already started, so every length is one less.
        lengths.remove(0);
    }
    Some(lengths)
}

/// An estimate of what [`lengths`] takes, or `None` for a table without seats.
fn cost(chips: &[usize], first_rollers: &[f64]) -> Option<Cost> {
    let seats = chips.len();
    let states = states::count_states(chips);
    let runs = first_rollers.iter().filter(|&&chance| chance > 0.0).count();

    // A run goes on until the smallest stack is all but certain to be empty.
    let smallest = *chips.iter().min()? as f64;
    let dice_per_run = (smallest + 4.0 * smallest.sqrt() + 10.0) / throws::owned_chance(seats);
    let dice = dice_per_run * runs as f64;
    Some(Cost {
        work: 0.6 * states * dice * seats as f64,
        memory: 20.0 * states,
    })
}

/// The states, from stacks of `chips` down, in which a throw by `roller` can be void.
fn rethrows(rules: &Rules, chips: &[usize], roller: usize) -> Vec<Rethrow> {
    if rules.ties != Ties::Rethrow {
        return Vec::new();
    }
    let states = Numbering::of_states(chips);
    let classes = Numbering::of_classes(chips);
    let payments = throws::payments(rules, chips.len(), roller);
    let throws_by_class: Vec<f64> = (0..classes.count)
        .map(|class| throws::endings(rules, &classes.stacks(class), &payments).throws)
        .collect();

    let mut rethrows = Vec::new();
    for state in 0..states.count {
        let throws = throws_by_class[classes.number(&states.stacks(state))];
        if throws > 1.0 {
            rethrows.push(Rethrow { state, throws });
        }
    }
    rethrows
}

/// Fills in the chances `after` one die of `roller`, from those `before` it.
fn throw_one_die(
    rules: &Rules,
    chips: &[usize],
    states: &Numbering,
    roller: usize,
    before: &[f64],
    after: &mut [f64],
) {
    let owned = throws::owned_chance(chips.len());
    let payers = (0..chips.len()).filter(|&seat| !throws::is_safe(rules, seat, roller));
    let free = 1.0 - owned * payers.clone().count() as f64;
    for (after, before) in after.iter_mut().zip(before) {
        *after = free * before;
    }
    for seat in payers {
        // Within a span, the earlier seats' stacks are fixed, and paying a chip moves a state down
        // by one stride. The first stride, where the seat has its last chip, leaves the array.
        let stride = states.strides[seat];
        let span = stride * chips[seat];
        for (after, before) in after.chunks_mut(span).zip(before.chunks(span)) {
            add_scaled(after, owned, &before[stride..]);
        }
    }
}

fn sum(chances: &[f64]) -> f64 {
    chances
        .chunks(STATES_PER_SUM)
        .map(|chunk| chunk.iter().sum::<f64>())
        .sum()
}
