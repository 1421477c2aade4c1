//! Exact odds of Help Your Neighbor, in one pass over the chips paid.
//!
//! Chips only ever leave, so the expected number of visits to a state follows from the states with one chip less paid,
//! one die at a time. How a round can end from a state depends only on who is within three chips of having none, so
//! visits are summed by that, and the endings are weighed once at the end.

use dicecup_rules::{
    Dice, Game, Position,
    neighbor::{Board, Rules, Ties, owner},
};

use crate::{Budget, Odds, Unsolved, budget::Cost, first, odds::add_scaled};

const DICE: usize = 3;

/// A player with more chips than dice cannot run out in one throw, so this many stacks need telling apart.
const STACKS: usize = DICE + 1;

/// Visits are added up in batches of states, which keeps the rounding error small.
const BATCH: usize = 1 << 16;

pub(super) fn odds(board: &Board, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
    let chips: Vec<usize> = position.holdings().iter().map(|&chips| chips as usize).collect();
    let (rules, seats, tied) = (board.rules(), chips.len(), board.tied());
    if !tied.is_empty() {
        // Everyone owns as many numbers as everyone else.
        let mut outcomes = vec![0.0; seats + 1];
        tied.iter().for_each(|seat| outcomes[seat.index()] = 1.0 / tied.len() as f64);
        return Ok(Odds::exact(Game::Neighbor, outcomes, f64::EPSILON, Some(0.0)));
    }
    // Without safe turns it makes no difference who rolls.
    let movers = if rules.safe_turns { first::movers(position) } else { vec![1.0] };
    let states: f64 = chips.iter().map(|&chips| chips as f64).product();
    let brinks: f64 = chips.iter().map(|&chips| chips.min(STACKS) as f64).product();
    let rollers = movers.len() as f64;
    let cost = Cost {
        work: states * (18.0 + 9.0 * rollers) + brinks * rollers * 600.0,
        memory: (states / chips[0] as f64 * 24.0 + brinks * 100.0) * rollers,
    };
    budget.afford(cost, budget.exact)?;
    let (outcomes, turns) = match movers.len() {
        1 => solve::<1>(rules, &chips, &movers, budget),
        2 => solve::<2>(rules, &chips, &movers, budget),
        3 => solve::<3>(rules, &chips, &movers, budget),
        4 => solve::<4>(rules, &chips, &movers, budget),
        5 => solve::<5>(rules, &chips, &movers, budget),
        _ => solve::<6>(rules, &chips, &movers, budget),
    };
    let additions = states.min(BATCH as f64) + states / BATCH as f64 + brinks * rollers;
    let error = (additions + 64.0 * chips.iter().sum::<usize>() as f64) * f64::EPSILON;
    // The throw that follows a void one is no new turn.
    let rethrow = !position.starts_turn() && !position.is_rolling_for_first();
    Ok(Odds::exact(Game::Neighbor, outcomes, error, Some(turns - f64::from(rethrow))))
}

/// How one throw can end the round.
#[derive(Clone, Copy, Default)]
struct Brink {
    wins: [f64; 6],
    /// The mean number of throws in a turn: more than one where a throw can be void.
    throws: f64,
}

/// What each throw of `roller` costs each seat, with its chance.
fn payments(rules: &Rules, seats: usize, roller: usize) -> Vec<([usize; 6], f64)> {
    let payment = |(throw, ways): (Dice, u32)| {
        let mut paid = [0; 6];
        let payers = throw.into_iter().filter_map(|face| owner(face, seats));
        payers.filter(|seat| !(rules.safe_turns && seat.index() == roller)).for_each(|seat| paid[seat.index()] += 1);
        (paid, f64::from(ways) / 216.0)
    };
    Dice::throws(DICE).into_iter().map(payment).collect()
}

fn brink(rules: &Rules, stacks: &[usize; 6], payments: &[([usize; 6], f64)]) -> Brink {
    let (mut wins, mut void) = ([0.0; 6], 0.0);
    for (paid, chance) in payments {
        let emptied: [f64; 6] = std::array::from_fn(|seat| f64::from(paid[seat] >= stacks[seat]));
        match emptied.iter().sum() {
            0.0 => {}
            2.0.. if rules.ties == Ties::Rethrow => void += chance,
            tied => add_scaled(&mut wins, chance / tied, &emptied),
        }
    }
    Brink { wins, throws: 1.0 / (1.0 - void) }
}

/// The distance between neighbours along each seat's axis in a box of these sides, and the size of the box.
fn strides(sides: impl DoubleEndedIterator<Item = usize>) -> (Vec<usize>, usize) {
    let mut size = 1;
    let mut strides: Vec<_> = sides.rev().map(|side| (size, size *= side).0).collect();
    strides.reverse();
    (strides, size)
}

/// The outcomes and the mean number of turns, where `R` seats take turns to roll.
fn solve<const R: usize>(rules: &Rules, chips: &[usize], movers: &[f64], budget: &Budget) -> (Vec<f64>, f64) {
    let seats = chips.len();
    let owned = (6 / seats) as f64 / 6.0;
    let pays = |seat| std::array::from_fn(|roller| if rules.safe_turns && seat == roller { 0.0 } else { owned });
    let pays: Vec<[f64; R]> = (0..seats).map(pays).collect();
    let free = 1.0 - pays.iter().map(|pays| pays[0]).sum::<f64>();

    let (steps, states) = strides(chips.iter().copied());
    let (brink_steps, brinks) = strides(chips.iter().map(|&chips| chips.min(STACKS)));
    let payments: [_; R] = std::array::from_fn(|roller| payments(rules, seats, roller));
    let brinks_at = |index: usize| {
        let mut stacks = [STACKS; 6];
        (0..seats).for_each(|seat| stacks[seat] = 1 + index / brink_steps[seat] % chips[seat].min(STACKS));
        payments.each_ref().map(|payments| brink(rules, &stacks, payments))
    };
    let brinks: Vec<[Brink; R]> = (0..brinks).map(brinks_at).collect();
    let throws: Vec<[f64; R]> = brinks.iter().map(|brinks| brinks.map(|brink| brink.throws)).collect();

    // Visits before each die, for the latest states: far enough back to reach one chip less of the first seat.
    let mut recent = vec![[[0.0; R]; DICE]; steps[0]];
    let (mut turns, mut batch) = (vec![[0.0; R]; brinks.len()], vec![[0.0; R]; brinks.len()]);
    let (mut stacks, mut slot) = (chips.to_vec(), 0);
    for state in 0..states {
        let (mut paid, mut brink) = ([[0.0; R]; DICE], 0);
        if state == 0 {
            // The round begins as if the seat before the first roller had just thrown.
            paid[DICE - 1] = std::array::from_fn(|roller| movers[(roller + 1) % R]);
        }
        for seat in 0..seats {
            brink += (stacks[seat].min(STACKS) - 1) * brink_steps[seat];
            if stacks[seat] < chips[seat] {
                let before = &recent[if seat == 0 { slot } else { slot - steps[seat] }];
                for (paid, before) in paid.iter_mut().zip(before) {
                    for ((paid, before), pays) in paid.iter_mut().zip(before).zip(pays[seat]) {
                        *paid += pays * before;
                    }
                }
            }
        }
        let started = go_round(&paid, free, &throws[brink], &mut recent[slot]);
        add_scaled(&mut batch[brink], 1.0, &started);

        slot = if slot + 1 == recent.len() { 0 } else { slot + 1 };
        for (stack, &full) in stacks.iter_mut().zip(chips).rev() {
            *stack = if *stack == 1 { full } else { *stack - 1 };
            if *stack != full {
                break;
            }
        }
        if (state + 1) % BATCH == 0 || state + 1 == states {
            add_scaled(turns.as_flattened_mut(), 1.0, batch.as_flattened());
            batch.fill([0.0; R]);
            budget.report(state as f64 / states as f64);
        }
    }
    let mut outcomes = vec![0.0; seats + 1];
    for (turns, brink) in turns.as_flattened().iter().zip(brinks.as_flattened()) {
        add_scaled(&mut outcomes[..seats], turns * brink.throws, &brink.wins);
    }
    (outcomes, turns.as_flattened().iter().sum())
}

/// Fills in the `visits` to one state from the dice that `paid` their way into it, and tells the turns started there.
///
/// Throws that cost nobody anything pass the same state on round the table, which makes a geometric series.
#[inline(always)]
fn go_round<const R: usize>(
    paid: &[[f64; R]; DICE],
    free: f64,
    throws: &[f64; R],
    visits: &mut [[f64; R]; DICE],
) -> [f64; R] {
    let arrive: [f64; R] = std::array::from_fn(|roller| paid.iter().fold(0.0, |sum, paid| sum * free + paid[roller]));
    let stay = throws.map(|throws| throws * (free * free * free));
    let after_a_lap = (0..R).fold(0.0, |sum, roller| sum * stay[roller] + arrive[roller]);
    let mut started = [after_a_lap / (1.0 - stay.iter().product::<f64>()); R];
    for roller in 1..R {
        started[roller] = started[roller - 1] * stay[roller - 1] + arrive[roller - 1];
    }
    visits[0] = std::array::from_fn(|roller| started[roller] * throws[roller]);
    for die in 1..DICE {
        visits[die] = std::array::from_fn(|roller| visits[die - 1][roller] * free + paid[die - 1][roller]);
    }
    started
}
