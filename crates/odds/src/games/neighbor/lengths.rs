//! The exact length of Help Your Neighbor, by carrying the chance of every state forward a die at a time.

use dicecup_rules::{
    Position,
    neighbor::{Board, Ties},
};

use super::exact::{DICE, SAFE_STACK, endings, payments, strides};
use crate::{
    Budget, api::budget::Cost, api::lengths::LEFT_OUT, api::odds::add_scaled, estimators::first,
};

/// The chance of each number of turns yet to start.
pub(super) fn lengths(board: &Board, position: &Position, budget: &Budget) -> Option<Vec<f64>> {
    if !board.tied().is_empty() {
        return Some(vec![1.0]);
    }
    let (rules, chips): (_, Vec<usize>) = (
        board.rules(),
        position
            .holdings()
            .iter()
            .map(|&held| held as usize)
            .collect(),
    );
    let (seats, owned) = (chips.len(), (6 / chips.len()) as f64 / 6.0);
    let movers = if rules.safe_turns {
        first::movers(position)
    } else {
        vec![1.0]
    };
    let (states, fewest) = (
        chips.iter().map(|&held| held as f64).product::<f64>(),
        *chips.iter().min()? as f64,
    );
    let dice = (fewest + 4.0 * fewest.sqrt() + 10.0) / owned
        * movers.iter().filter(|&&chance| chance > 0.0).count() as f64;
    budget
        .afford(
            Cost {
                work: 0.6 * states * dice * seats as f64,
                memory: 20.0 * states,
            },
            budget.exact,
        )
        .ok()?;

    // A state's number has a digit for each seat: its chips, less one.
    let (strides, states) = strides(chips.iter().copied());
    // By the roller: the states in which a throw can be void, with the mean number of throws in a turn.
    let rethrows = |roller| {
        let payments = payments(rules, seats, roller);
        let mut known = vec![None; SAFE_STACK.pow(seats as u32)];
        let throws = |state: usize| {
            let stack = |seat: usize| {
                chips.get(seat).map_or(SAFE_STACK, |held| {
                    (state / strides[seat] % held + 1).min(SAFE_STACK)
                })
            };
            let stacks = std::array::from_fn(stack);
            let class = stacks[..seats]
                .iter()
                .fold(0, |class, stack| class * SAFE_STACK + stack - 1);
            (
                state,
                *known[class].get_or_insert_with(|| endings(rules, &stacks, &payments).throws),
            )
        };
        (0..if rules.ties == Ties::Rethrow {
            states
        } else {
            0
        })
            .map(throws)
            .filter(|&(_, throws)| throws > 1.0)
            .collect()
    };
    let rethrows: Vec<Vec<(usize, f64)>> = (0..movers.len()).map(rethrows).collect();

    let (mut lengths, mut next) = (vec![0.0], vec![0.0; states]);
    for (first, &chance) in movers
        .iter()
        .enumerate()
        .filter(|&(_, &chance)| chance > 0.0)
    {
        let (mut chances, mut in_play) = (vec![0.0; states], chance);
        chances[states - 1] = chance;
        for (turn, roller) in (1..).zip((first..).map(|roller| roller % movers.len())) {
            rethrows[roller]
                .iter()
                .for_each(|&(state, throws)| chances[state] *= throws);
            let payers = || (0..seats).filter(|&seat| !(rules.safe_turns && seat == roller));
            for _ in 0..DICE {
                let free = 1.0 - owned * payers().count() as f64;
                next.iter_mut()
                    .zip(&chances)
                    .for_each(|(next, chance)| *next = free * chance);
                // Whoever pays their last chip leaves the table of chances.
                for (stride, run) in
                    payers().map(|seat| (strides[seat], strides[seat] * chips[seat]))
                {
                    next.chunks_mut(run)
                        .zip(chances.chunks(run))
                        .for_each(|(to, from)| add_scaled(to, owned, &from[stride..]));
                }
                std::mem::swap(&mut chances, &mut next);
            }
            let before = std::mem::replace(
                &mut in_play,
                chances
                    .chunks(1024)
                    .map(|part| part.iter().sum::<f64>())
                    .sum(),
            );
            lengths.resize(lengths.len().max(turn + 1), 0.0);
            lengths[turn] += before - in_play;
            if in_play < LEFT_OUT {
                break;
            }
        }
    }
    // The throw that follows a void one is no new turn.
    Some(lengths.split_off(usize::from(
        !position.starts_turn() && !position.is_rolling_for_first(),
    )))
}
