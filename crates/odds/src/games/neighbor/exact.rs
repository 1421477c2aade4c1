//! Exact odds of Help Your Neighbor, in one pass over the states.
//!
//! The solver finds the expected number of *visits* to each state. Stacks only shrink, so the
//! states can be taken in order, from full stacks down. A throw is split into its three dice, each
//! of which costs at most one seat one chip. The visits to a state then follow from the visits to
//! the few states in which one seat has one chip more, and not from those of all 56 throws. Throws
//! that cost nothing, and void ones, return to the same state and are summed as a geometric series.
//!
//! Only states in which everyone has a chip are kept, so a die that empties a stack leaves the
//! pass. The endings are counted apart: the turns started in each class of states are added up, and
//! at the end are multiplied by the chance that a turn in that class wins for each seat.
//!
//! Nothing is dropped, so the only error is rounding.

use std::array;

use dicecup_rules::{
    Game, Position,
    neighbor::{Board, Rules},
};

use super::{
    DICE,
    states::{self, Numbering, SAFE_STACK},
    throws::{self, Endings},
};
use crate::{
    Budget, Odds, Unsolved,
    common::{cost::Cost, math::add_scaled},
};

/// Turns are added up in batches of this many states, which keeps the rounding error small.
const BATCH: usize = 1 << 16;

/// An expected count for each die of a throw, and then for each roller.
type ByDie<const ROLLERS: usize> = [[f64; ROLLERS]; DICE];

struct Solution {
    /// The chance of each seat to win, and then that of nobody.
    outcomes: Vec<f64>,
    mean_turns: f64,
}

/// Each seat's chance to win from `position`, whose board is `board`, and the mean number of turns.
pub(super) fn odds(board: &Board, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
    let chips = states::chips_at(position);
    if !board.tied().is_empty() {
        return Ok(roll_off_odds(board, chips.len()));
    }
    let rules = board.rules();
    let first_rollers = throws::first_rollers(rules, position);

    let rollers = first_rollers.len() as f64;
    let states = states::count_states(&chips);
    let classes: f64 = chips
        .iter()
        .map(|&chips| chips.min(SAFE_STACK) as f64)
        .product();
    let states_remembered = states / chips[0] as f64;
    let cost = Cost {
        work: states * (18.0 + 9.0 * rollers) + classes * rollers * 600.0,
        memory: (states_remembered * 24.0 + classes * 100.0) * rollers,
    };
    budget.afford(cost, budget.exact)?;

    // A constant number of rollers lets the compiler unroll the inner loops.
    let solution = match first_rollers.len() {
        1 => solve::<1>(rules, &chips, &first_rollers, budget),
        2 => solve::<2>(rules, &chips, &first_rollers, budget),
        3 => solve::<3>(rules, &chips, &first_rollers, budget),
        4 => solve::<4>(rules, &chips, &first_rollers, budget),
        5 => solve::<5>(rules, &chips, &first_rollers, budget),
        _ => solve::<6>(rules, &chips, &first_rollers, budget),
    };

    // Each operation behind a chance can round it once: those that sum the turns, and those on the
    // way from the start to a state, which is at most one step for each chip.
    let in_sums = states.min(BATCH as f64) + states / BATCH as f64 + classes * rollers;
    let on_the_way = 64.0 * chips.iter().sum::<usize>() as f64;
    let error = (in_sums + on_the_way) * f64::EPSILON;

    let mut mean_turns = solution.mean_turns;
    if throws::is_rethrow(position) {
        mean_turns -= 1.0;
    }
    Ok(Odds::exact(
        Game::Neighbor,
        solution.outcomes,
        error,
        Some(mean_turns),
    ))
}

/// A roll-off favours nobody, since everyone owns as many numbers as everyone else.
fn roll_off_odds(board: &Board, seats: usize) -> Odds {
    let tied = board.tied();
    let mut outcomes = vec![0.0; seats + 1];
    for seat in tied.iter() {
        outcomes[seat.index()] = 1.0 / tied.len() as f64;
    }
    Odds::exact(Game::Neighbor, outcomes, f64::EPSILON, Some(0.0))
}

/// Solves from stacks of `chips`. `first_rollers` has the chance of each roller to throw first.
fn solve<const ROLLERS: usize>(
    rules: &Rules,
    chips: &[usize],
    first_rollers: &[f64],
    budget: &Budget,
) -> Solution {
    let seats = chips.len();
    let endings = endings_by_class::<ROLLERS>(rules, chips);
    let turns = turns_by_class(rules, chips, first_rollers, &endings, budget);

    let mut outcomes = vec![0.0; seats + 1];
    for (turns, endings) in turns.as_flattened().iter().zip(endings.as_flattened()) {
        let throws = turns * endings.throws;
        add_scaled(&mut outcomes[..seats], throws, &endings.wins);
    }
    Solution {
        outcomes,
        mean_turns: turns.as_flattened().iter().sum(),
    }
}

/// How a turn can end the round, by class and then by roller.
fn endings_by_class<const ROLLERS: usize>(
    rules: &Rules,
    chips: &[usize],
) -> Vec<[Endings; ROLLERS]> {
    let classes = Numbering::of_classes(chips);
    let payments: [_; ROLLERS] =
        array::from_fn(|roller| throws::payments(rules, chips.len(), roller));
    let endings_of = |class| {
        let stacks = classes.stacks(class);
        array::from_fn(|roller| throws::endings(rules, &stacks, &payments[roller]))
    };
    (0..classes.count).map(endings_of).collect()
}

/// The chance that one die costs a seat a chip, by that seat and then by roller.
fn pay_chances<const ROLLERS: usize>(rules: &Rules, seats: usize) -> Vec<[f64; ROLLERS]> {
    let chance = |seat, roller| {
        if throws::is_safe(rules, seat, roller) {
            0.0
        } else {
            throws::owned_chance(seats)
        }
    };
    (0..seats)
        .map(|seat| array::from_fn(|roller| chance(seat, roller)))
        .collect()
}

/// The pass itself: the expected number of turns that start in each class, by roller.
fn turns_by_class<const ROLLERS: usize>(
    rules: &Rules,
    chips: &[usize],
    first_rollers: &[f64],
    endings: &[[Endings; ROLLERS]],
    budget: &Budget,
) -> Vec<[f64; ROLLERS]> {
    let seats = chips.len();
    let states = Numbering::of_states(chips);
    let classes = Numbering::of_classes(chips);
    let pays = pay_chances::<ROLLERS>(rules, seats);
    // The chance that a die costs nobody is the same for every roller.
    let free = 1.0 - pays.iter().map(|by_roller| by_roller[0]).sum::<f64>();
    // The loop needs only this field, and a copy of it alone takes less of the cache.
    let throws_per_turn: Vec<[f64; ROLLERS]> = endings
        .iter()
        .map(|class| class.map(|endings| endings.throws))
        .collect();

    // A ring of the visits to the latest states. The furthest state that is needed has one more
    // chip in the first seat: it is one whole ring back, in the slot about to be overwritten.
    let mut recent: Vec<ByDie<ROLLERS>> = vec![[[0.0; ROLLERS]; DICE]; states.strides[0]];
    let mut slot = 0;
    let mut turns = vec![[0.0; ROLLERS]; classes.count];
    let mut turns_in_batch = vec![[0.0; ROLLERS]; classes.count];
    let mut stacks = chips.to_vec();
    for done in 0..states.count {
        // How often each die brings the round into this state, by costing somebody a chip.
        let mut arrivals = [[0.0; ROLLERS]; DICE];
        if done == 0 {
            // The round begins as if the seat before the first roller had just thrown.
            arrivals[DICE - 1] = array::from_fn(|roller| first_rollers[(roller + 1) % ROLLERS]);
        }
        let mut class = 0;
        for seat in 0..seats {
            class += (stacks[seat].min(SAFE_STACK) - 1) * classes.strides[seat];
            if stacks[seat] < chips[seat] {
                let with_one_more_chip = if seat == 0 {
                    slot
                } else {
                    slot - states.strides[seat]
                };
                add_arrivals(&mut arrivals, &recent[with_one_more_chip], pays[seat]);
            }
        }
        let started = visit(&arrivals, free, &throws_per_turn[class], &mut recent[slot]);
        add_scaled(&mut turns_in_batch[class], 1.0, &started);

        slot += 1;
        if slot == recent.len() {
            slot = 0;
        }
        count_down(&mut stacks, chips);
        if (done + 1) % BATCH == 0 || done + 1 == states.count {
            add_scaled(turns.as_flattened_mut(), 1.0, turns_in_batch.as_flattened());
            turns_in_batch.fill([0.0; ROLLERS]);
            budget.report(done as f64 / states.count as f64);
        }
    }
    turns
}

/// Adds to `arrivals` the dice that are thrown in another state, `visits` times, and cost one seat
/// a chip there. `pays` has the chance of that for each roller.
#[inline(always)]
fn add_arrivals<const ROLLERS: usize>(
    arrivals: &mut ByDie<ROLLERS>,
    visits: &ByDie<ROLLERS>,
    pays: [f64; ROLLERS],
) {
    for (arrivals, visits) in arrivals.iter_mut().zip(visits) {
        for ((arrivals, visits), pays) in arrivals.iter_mut().zip(visits).zip(pays) {
            *arrivals += pays * visits;
        }
    }
}

/// Counts `stacks` down to the next state, as an odometer would: the last seat fastest, and from 1
/// back to `full`.
#[inline(always)]
fn count_down(stacks: &mut [usize], full: &[usize]) {
    for (stack, &full) in stacks.iter_mut().zip(full).rev() {
        if *stack > 1 {
            *stack -= 1;
            return;
        }
        *stack = full;
    }
}

/// From the `arrivals` in one state, fills in `visits` with how often each die is thrown there, and
/// returns the number of turns that each roller starts there.
///
/// A die costs nobody with the chance `free`, and a turn has `throws_per_turn` on average.
#[inline(always)]
fn visit<const ROLLERS: usize>(
    arrivals: &ByDie<ROLLERS>,
    free: f64,
    throws_per_turn: &[f64; ROLLERS],
    visits: &mut ByDie<ROLLERS>,
) -> [f64; ROLLERS] {
    // A turn from another state ends here if one of its dice arrives, and its later dice are free.
    let ended_here: [f64; ROLLERS] = array::from_fn(|roller| {
        arrivals
            .iter()
            .fold(0.0, |sum, die| sum * free + die[roller])
    });

    // A turn of three free dice hands the same state to the next roller.
    let stays = throws_per_turn.map(|throws| throws * (free * free * free));
    // Any number of laps can pass in that way. Summing that geometric series gives the turns of
    // the first roller, and each other roller's follow from those of the one before.
    let within_a_lap =
        (0..ROLLERS).fold(0.0, |sum, roller| sum * stays[roller] + ended_here[roller]);
    let stays_a_lap: f64 = stays.iter().product();
    let mut started = [within_a_lap / (1.0 - stays_a_lap); ROLLERS];
    for roller in 1..ROLLERS {
        started[roller] = started[roller - 1] * stays[roller - 1] + ended_here[roller - 1];
    }

    // A later die is thrown here if the die before it was free here, or arrived here.
    visits[0] = array::from_fn(|roller| started[roller] * throws_per_turn[roller]);
    for die in 1..DICE {
        visits[die] =
            array::from_fn(|roller| visits[die - 1][roller] * free + arrivals[die - 1][roller]);
    }
    started
}
