//! Exact odds of Help Your Neighbor, in one pass over the chips paid.
//!
//! A *state* is each seat's stack of chips. Stacks only shrink, so the states can be taken in order, from full stacks
//! down. The expected number of visits to a state follows, one die at a time, from the visits to the states in which one
//! seat has one chip more.
//!
//! A throw can end the round only for a seat with at most three chips. So states are put in *classes*, in which all
//! larger stacks count as the same. The turns started in each class are added up during the pass, and at the end are
//! multiplied by the chance that a turn in that class wins for each seat.

use dicecup_rules::{
    Dice, Game, Position,
    neighbor::{Board, Rules, Ties, owner},
};

use crate::{Budget, Odds, Unsolved, api::budget::Cost, api::odds::add_scaled, estimators::first};

pub(super) const DICE: usize = 3;

/// The smallest stack that one throw cannot empty.
pub(super) const SAFE_STACK: usize = DICE + 1;

/// Visits are added up in batches of states, which keeps the rounding error small.
const BATCH: usize = 1 << 16;

pub(super) fn odds(board: &Board, position: &Position, budget: &Budget) -> Result<Odds, Unsolved> {
    let chips: Vec<usize> = position
        .holdings()
        .iter()
        .map(|&chips| chips as usize)
        .collect();
    let (rules, seats, tied) = (board.rules(), chips.len(), board.tied());
    if !tied.is_empty() {
        // A roll-off favours nobody, since everyone owns as many numbers as everyone else.
        let mut outcomes = vec![0.0; seats + 1];
        tied.iter()
            .for_each(|seat| outcomes[seat.index()] = 1.0 / tied.len() as f64);
        return Ok(Odds::exact(
            Game::Neighbor,
            outcomes,
            f64::EPSILON,
            Some(0.0),
        ));
    }
    // Without safe turns it makes no difference who rolls.
    let movers = if rules.safe_turns {
        first::movers(position)
    } else {
        vec![1.0]
    };
    let states: f64 = chips.iter().map(|&chips| chips as f64).product();
    let classes: f64 = chips
        .iter()
        .map(|&chips| chips.min(SAFE_STACK) as f64)
        .product();
    let rollers = movers.len() as f64;
    let cost = Cost {
        work: states * (18.0 + 9.0 * rollers) + classes * rollers * 600.0,
        memory: (states / chips[0] as f64 * 24.0 + classes * 100.0) * rollers,
    };
    budget.afford(cost, budget.exact)?;
    // A constant number of rollers lets the compiler unroll the inner loops.
    let (outcomes, turns) = match movers.len() {
        1 => solve::<1>(rules, &chips, &movers, budget),
        2 => solve::<2>(rules, &chips, &movers, budget),
        3 => solve::<3>(rules, &chips, &movers, budget),
        4 => solve::<4>(rules, &chips, &movers, budget),
        5 => solve::<5>(rules, &chips, &movers, budget),
        _ => solve::<6>(rules, &chips, &movers, budget),
    };
    // Each addition behind a chance can round it once.
    let additions = states.min(BATCH as f64) + states / BATCH as f64 + classes * rollers;
    let error = (additions + 64.0 * chips.iter().sum::<usize>() as f64) * f64::EPSILON;
    // The throw that follows a void one is no new turn.
    let rethrow = !position.starts_turn() && !position.is_rolling_for_first();
    Ok(Odds::exact(
        Game::Neighbor,
        outcomes,
        error,
        Some(turns - f64::from(rethrow)),
    ))
}

/// How one throw can end the round, from one class of states.
#[derive(Clone, Copy, Default)]
pub(super) struct Endings {
    /// By seat. A roll-off is shared evenly among those in it.
    wins: [f64; 6],
    /// The mean number of throws in a turn: more than one where a throw can be void.
    pub(super) throws: f64,
}

/// What each throw of `roller` costs each seat, with its chance.
pub(super) fn payments(rules: &Rules, seats: usize, roller: usize) -> Vec<([usize; 6], f64)> {
    let payment = |(throw, ways): (Dice, u32)| {
        let mut paid = [0; 6];
        let payers = throw.into_iter().filter_map(|face| owner(face, seats));
        payers
            .filter(|seat| !(rules.safe_turns && seat.index() == roller))
            .for_each(|seat| paid[seat.index()] += 1);
        (paid, f64::from(ways) / 216.0)
    };
    Dice::throws(DICE).into_iter().map(payment).collect()
}

pub(super) fn endings(
    rules: &Rules,
    stacks: &[usize; 6],
    payments: &[([usize; 6], f64)],
) -> Endings {
    let (mut wins, mut void) = ([0.0; 6], 0.0);
    for (paid, chance) in payments {
        let emptied: [f64; 6] = std::array::from_fn(|seat| f64::from(paid[seat] >= stacks[seat]));
        match emptied.iter().sum() {
            0.0 => {}
            2.0.. if rules.ties == Ties::Rethrow => void += chance,
            tied => add_scaled(&mut wins, chance / tied, &emptied),
        }
    }
    Endings {
        wins,
        throws: 1.0 / (1.0 - void),
    }
}

/// For numbering the cells of an array with these `sides`: what one more along each axis adds, and how many there are.
pub(super) fn strides(sides: impl DoubleEndedIterator<Item = usize>) -> (Vec<usize>, usize) {
    let (mut strides, mut size) = (Vec::new(), 1);
    for side in sides.rev() {
        strides.insert(0, size);
        size *= side;
    }
    (strides, size)
}

/// Counts `stacks` down to the next state, as an odometer would: the last seat fastest, and from 1 back to `full`.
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

/// An expected count for each die of a throw, and then for each roller.
type ByDie<const ROLLERS: usize> = [[f64; ROLLERS]; DICE];

/// The outcomes and the mean number of turns. `movers` has the chance of each of the `ROLLERS` to roll first.
fn solve<const ROLLERS: usize>(
    rules: &Rules,
    chips: &[usize],
    movers: &[f64],
    budget: &Budget,
) -> (Vec<f64>, f64) {
    let seats = chips.len();
    // The chance that one die costs a seat a chip, by that seat and then the roller; and that it costs nobody.
    let owned = (6 / seats) as f64 / 6.0;
    let pays = |seat| {
        std::array::from_fn(|roller| {
            if rules.safe_turns && seat == roller {
                0.0
            } else {
                owned
            }
        })
    };
    let pays: Vec<[f64; ROLLERS]> = (0..seats).map(pays).collect();
    let free = 1.0 - pays.iter().map(|pays| pays[0]).sum::<f64>();

    let (state_strides, states) = strides(chips.iter().copied());
    let (class_strides, classes) = strides(chips.iter().map(|&chips| chips.min(SAFE_STACK)));
    let payments: [_; ROLLERS] = std::array::from_fn(|roller| payments(rules, seats, roller));
    let endings_of = |class: usize| {
        let mut stacks = [SAFE_STACK; 6];
        (0..seats).for_each(|seat| {
            stacks[seat] = 1 + class / class_strides[seat] % chips[seat].min(SAFE_STACK)
        });
        payments
            .each_ref()
            .map(|payments| endings(rules, &stacks, payments))
    };
    let endings: Vec<[Endings; ROLLERS]> = (0..classes).map(endings_of).collect();
    let throws: Vec<[f64; ROLLERS]> = endings
        .iter()
        .map(|class| class.map(|endings| endings.throws))
        .collect();

    // A ring of the visits to the latest states. The furthest that is needed has one more chip in the first seat.
    let mut recent: Vec<ByDie<ROLLERS>> = vec![[[0.0; ROLLERS]; DICE]; state_strides[0]];
    // The turns started in each class: in all, and in the present batch.
    let (mut turns, mut batch) = (vec![[0.0; ROLLERS]; classes], vec![[0.0; ROLLERS]; classes]);
    let (mut stacks, mut slot) = (chips.to_vec(), 0);
    for state in 0..states {
        // How often each die brings the round into this state, by costing somebody a chip.
        let (mut entries, mut class) = ([[0.0; ROLLERS]; DICE], 0);
        if state == 0 {
            // The round begins as if the seat before the first roller had just thrown.
            entries[DICE - 1] = std::array::from_fn(|roller| movers[(roller + 1) % ROLLERS]);
        }
        for seat in 0..seats {
            class += (stacks[seat].min(SAFE_STACK) - 1) * class_strides[seat];
            if stacks[seat] < chips[seat] {
                let one_more_chip = &recent[if seat == 0 {
                    slot
                } else {
                    slot - state_strides[seat]
                }];
                for (entries, visits) in entries.iter_mut().zip(one_more_chip) {
                    for ((entries, visits), pays) in entries.iter_mut().zip(visits).zip(pays[seat])
                    {
                        *entries += pays * visits;
                    }
                }
            }
        }
        let started = visit(&entries, free, &throws[class], &mut recent[slot]);
        add_scaled(&mut batch[class], 1.0, &started);

        slot = if slot + 1 == recent.len() {
            0
        } else {
            slot + 1
        };
        count_down(&mut stacks, chips);
        if (state + 1) % BATCH == 0 || state + 1 == states {
            add_scaled(turns.as_flattened_mut(), 1.0, batch.as_flattened());
            batch.fill([0.0; ROLLERS]);
            budget.report(state as f64 / states as f64);
        }
    }
    let mut outcomes = vec![0.0; seats + 1];
    for (turns, endings) in turns.as_flattened().iter().zip(endings.as_flattened()) {
        add_scaled(
            &mut outcomes[..seats],
            turns * endings.throws,
            &endings.wins,
        );
    }
    (outcomes, turns.as_flattened().iter().sum())
}

/// From the `entries` into one state, fills in how often each die is thrown in it, and returns the turns that each
/// roller starts there. A die costs nobody with the chance `free`, and a turn has so many `throws` on average.
#[inline(always)]
fn visit<const ROLLERS: usize>(
    entries: &ByDie<ROLLERS>,
    free: f64,
    throws: &[f64; ROLLERS],
    visits: &mut ByDie<ROLLERS>,
) -> [f64; ROLLERS] {
    // A turn arrives here if one of its dice enters the state, and its later dice are free.
    let arrive: [f64; ROLLERS] = std::array::from_fn(|roller| {
        entries
            .iter()
            .fold(0.0, |sum, entries| sum * free + entries[roller])
    });
    // A turn of three free dice hands the same state to the next roller. Any number of laps can pass so, and summing
    // that geometric series gives the turns of the first roller, from which the others follow.
    let stay = throws.map(|throws| throws * (free * free * free));
    let after_a_lap = (0..ROLLERS).fold(0.0, |sum, roller| sum * stay[roller] + arrive[roller]);
    let mut started = [after_a_lap / (1.0 - stay.iter().product::<f64>()); ROLLERS];
    for roller in 1..ROLLERS {
        started[roller] = started[roller - 1] * stay[roller - 1] + arrive[roller - 1];
    }
    visits[0] = std::array::from_fn(|roller| started[roller] * throws[roller]);
    for die in 1..DICE {
        visits[die] =
            std::array::from_fn(|roller| visits[die - 1][roller] * free + entries[die - 1][roller]);
    }
    started
}
