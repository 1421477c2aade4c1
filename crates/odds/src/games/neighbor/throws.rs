//! What one throw can do: whom it costs chips, and how it can end the round.

use dicecup_rules::{
    Dice, Position,
    neighbor::{Rules, Ties, owner},
};

use super::{DICE, MOST_SEATS, states::Stacks};
use crate::common::{first, math::add_scaled};

/// The number of equally likely ways in which three dice can fall.
const ALL_WAYS: f64 = 216.0;

/// What one throw costs each seat, with the chance of that throw.
pub(super) struct Payment {
    paid: [usize; MOST_SEATS],
    chance: f64,
}

/// How a turn can end the round, from one class of states.
#[derive(Clone, Copy, Default)]
pub(super) struct Endings {
    /// The chance that one throw wins, by seat. A roll-off is shared evenly among those in it.
    pub(super) wins: [f64; MOST_SEATS],
    /// The mean number of throws in a turn: more than one where a throw can be void.
    pub(super) throws: f64,
}

/// The chance that one die shows a number of a given seat, at a table of `seats`.
pub(super) fn owned_chance(seats: usize) -> f64 {
    let numbers_each = 6 / seats;
    numbers_each as f64 / 6.0
}

/// Whether `seat` is spared its numbers when `roller` throws them.
pub(super) fn is_safe(rules: &Rules, seat: usize, roller: usize) -> bool {
    rules.safe_turns && seat == roller
}

/// The chance of each roller to throw first. Without safe turns it makes no difference who rolls,
/// so one roller stands for them all.
pub(super) fn first_rollers(rules: &Rules, position: &Position) -> Vec<f64> {
    if rules.safe_turns {
        first::movers(position)
    } else {
        vec![1.0]
    }
}

/// Whether the next throw follows a void one, and so starts no new turn.
pub(super) fn is_rethrow(position: &Position) -> bool {
    !position.starts_turn() && !position.is_rolling_for_first()
}

/// The payments of every distinct throw by `roller`.
pub(super) fn payments(rules: &Rules, seats: usize, roller: usize) -> Vec<Payment> {
    let mut payments = Vec::new();
    for (throw, ways) in Dice::throws(DICE) {
        let mut paid = [0; MOST_SEATS];
        for face in throw {
            if let Some(seat) = owner(face, seats)
                && !is_safe(rules, seat.index(), roller)
            {
                paid[seat.index()] += 1;
            }
        }
        let chance = f64::from(ways) / ALL_WAYS;
        payments.push(Payment { paid, chance });
    }
    payments
}

/// How a turn whose throws have these `payments` can end the round from `stacks`.
pub(super) fn endings(rules: &Rules, stacks: &Stacks, payments: &[Payment]) -> Endings {
    let mut wins = [0.0; MOST_SEATS];
    let mut void = 0.0;
    for payment in payments {
        // This is one for each seat that runs out, and zero for the others.
        let emptied: [f64; MOST_SEATS] =
            std::array::from_fn(|seat| f64::from(payment.paid[seat] >= stacks[seat]));
        let winners: f64 = emptied.iter().sum();
        if winners >= 2.0 && rules.ties == Ties::Rethrow {
            void += payment.chance;
        } else if winners > 0.0 {
            add_scaled(&mut wins, payment.chance / winners, &emptied);
        }
    }
    Endings {
        wins,
        throws: 1.0 / (1.0 - void),
    }
}
