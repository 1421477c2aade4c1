//! Exact odds and lengths of Left Center Right, by carrying the chance of every state forward.
//!
//! A *state* is each seat's chips, seen from the seat that is to roll. A [`Grid`] holds the chance
//! of every state. One *pass* plays the roller's turn in all states at once, and leaves the grid as
//! the next seat sees it. After each pass, the chance that has reached the end of a round is taken
//! out of the grid and credited to its winner.
//!
//! A round can go on for ever, so the passes stop when almost no chance is left in play. States too
//! unlikely to matter are dropped on the way, which makes the grid shrink as chips go to the
//! centre. What was dropped and what is still in play add up to a true bound on the error.

use std::mem;

use dicecup_rules::{Game, Position, lcr::Rules};

use super::{
    cost::{self, WORK_PER_BLOCK, WORK_PER_STATE},
    grid::Grid,
    turn::{Pass, Remaining, Rollers, Transitions},
};
use crate::{
    Budget, Odds, Unsolved,
    common::{cost::Cost, first, lengths::LEFT_OUT, math::sharings},
};

/// Solving the odds drops unlikely states only until their chances add up to this.
const MOST_DROPPED: f64 = 1e-10;

/// The same allowance for the lengths, which are promised to 1e-8.
const MOST_DROPPED_FROM_LENGTHS: f64 = 8.0 * LEFT_OUT;

/// Solving the odds stops once the chance that the round is still going is below this.
const MOST_LEFT_IN_PLAY: f64 = 1e-12;

/// Ranks are 32 bits wide, which is enough for any grid that fits in this many bytes.
const MOST_MEMORY: f64 = 1e12;

/// Each seat's chance to win from `position`, and the mean number of turns.
pub(super) fn odds(rules: &Rules, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
    let start = position.holdings();
    let seats = start.len();
    let chips = start.iter().sum::<u32>() as usize;
    let cost = cost::estimate(rules, seats, chips);
    afford(budget, cost)?;

    let transitions = Transitions::new(rules, chips, seats);
    let mut grid = Grid::new(chips, seats);
    let mut spare = Grid::new(chips, seats);
    let first_to_roll = first::movers(position);

    // There is an outcome for each seat, and a last one for a round that nobody wins.
    let mut outcomes = vec![0.0; seats + 1];
    let mut remaining = Remaining::default();
    let mut dropped = 0.0;
    let mut mean_turns = 0.0;
    let mut work_done = 0.0;
    let mut passes = 0;
    while passes < seats || remaining.chance > MOST_LEFT_IN_PLAY {
        let roller = passes % seats;
        let is_first_lap = passes < seats;

        // The start enters the grid during the first lap, at each seat with the chance that this
        // seat is the first to roll.
        let joining = if is_first_lap {
            first_to_roll[roller]
        } else {
            0.0
        };
        if joining > 0.0 {
            transitions.add_state(&mut grid, start, roller, joining);
        }
        mean_turns += remaining.rolling + joining;

        let in_play = if is_first_lap {
            chips
        } else {
            remaining.most_chips
        };
        let pass = Pass {
            rollers: Rollers::All,
            in_play,
            negligible: negligible(MOST_DROPPED - dropped, in_play, seats),
            work: remaining.states as f64 * WORK_PER_STATE
                + cost::blocks(in_play, seats) * WORK_PER_BLOCK,
        };
        let all_dots = transitions.all_dots(&grid, in_play);
        remaining = transitions.play_turn(&grid, &mut spare, pass, budget);
        mem::swap(&mut grid, &mut spare);
        dropped += remaining.dropped;

        transitions.take_endings(&mut grid, &all_dots, |winner, chance| {
            // The grid counts the seats from the next roller.
            let outcome = match winner {
                Some(seat) => (roller + 1 + seat) % seats,
                None => seats,
            };
            outcomes[outcome] += chance;
            remaining.chance -= chance;
            if winner == Some(0) {
                // The next roller has chips, but has won and will not roll them.
                remaining.rolling -= chance;
            }
        });

        passes += 1;
        work_done += pass.work;
        budget.report(work_done / cost.work);
    }

    let rounding = (32 * passes + chips) as f64 * f64::EPSILON;
    let error = dropped + remaining.chance.max(0.0) + rounding;
    Ok(Odds::exact(Game::Lcr, outcomes, error, Some(mean_turns)))
}

/// The chance of each number of turns from `position`, or `None` if that is over the budget.
///
/// A seat without chips is skipped, which is not a turn. It does not matter here who wins, so after
/// each turn every state is rotated on to its next seat with chips. All states in the grid have
/// then played the same number of turns.
pub(super) fn lengths(rules: &Rules, position: &Position, budget: &Budget) -> Option<Vec<f64>> {
    let start = position.holdings();
    let seats = start.len();
    let chips = start.iter().sum::<u32>() as usize;
    let cost = cost::estimate(rules, seats, chips);
    let cost_with_skipping = Cost {
        work: 2.0 * cost.work,
        ..cost
    };
    afford(budget, cost_with_skipping).ok()?;

    let transitions = Transitions::new(rules, chips, seats);
    let mut grid = Grid::new(chips, seats);
    let mut spare = Grid::new(chips, seats);
    for (roller, chance) in first::movers(position).into_iter().enumerate() {
        transitions.add_state(&mut grid, start, roller, chance);
    }

    // No round that is still going ends in zero turns.
    let mut lengths = vec![0.0];
    let mut remaining = Remaining {
        chance: 1.0,
        most_chips: chips,
        ..Remaining::default()
    };
    let mut dropped = 0.0;
    let mut work_done = 0.0;
    while remaining.chance > LEFT_OUT {
        let in_play = remaining.most_chips;
        let pass = Pass {
            rollers: Rollers::All,
            in_play,
            negligible: negligible(MOST_DROPPED_FROM_LENGTHS - dropped, in_play, seats),
            work: remaining.states as f64 * WORK_PER_STATE,
        };
        let all_dots = transitions.all_dots(&grid, in_play);
        remaining = transitions.play_turn(&grid, &mut spare, pass, budget);
        mem::swap(&mut grid, &mut spare);
        spare.clear();
        dropped += remaining.dropped;

        let mut ended = 0.0;
        transitions.take_endings(&mut grid, &all_dots, |_, chance| ended += chance);
        lengths.push(ended);
        remaining.chance -= ended;

        // Somebody has chips, so all but one of the seats can be skipped in a row.
        let skip = Pass {
            rollers: Rollers::WithoutChips,
            in_play: remaining.most_chips,
            negligible: 0.0,
            work: pass.work / 4.0,
        };
        for _ in 1..seats {
            transitions.play_turn(&grid, &mut spare, skip, budget);
            grid.replace_skipped(&mut spare);
        }

        work_done += pass.work;
        budget.report(work_done / cost.work);
    }
    Some(lengths)
}

/// Refuses a `cost` that is over the budget, or a grid too large to rank.
fn afford(budget: &Budget, cost: Cost) -> Result<(), Unsolved> {
    let memory = budget.memory.min(MOST_MEMORY) as u64;
    budget.with_memory(memory).afford(cost, budget.exact)
}

/// The chance below which a state may be dropped. Even if every state were dropped at this size,
/// half of the `allowance` would remain for later passes.
fn negligible(allowance: f64, in_play: usize, seats: usize) -> f64 {
    allowance / 2.0 / sharings(in_play, seats)
}
