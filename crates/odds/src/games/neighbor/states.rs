//! Numbering the states of a round that is still going.
//!
//! A *state* is each seat's stack of chips, none of them empty. One throw can empty only a stack of
//! at most three chips. So for the question of how a throw can end the round, all larger stacks are
//! alike, and states that differ only in those are in one *class*.

use dicecup_rules::Position;

use super::{DICE, MOST_SEATS};

/// The smallest stack that one throw cannot empty.
pub(super) const SAFE_STACK: usize = DICE + 1;

/// Each seat's chips. Seats that the table does not have hold a [`SAFE_STACK`].
pub(super) type Stacks = [usize; MOST_SEATS];

/// Each seat's chips at `position`.
pub(super) fn chips_at(position: &Position) -> Vec<usize> {
    let holdings = position.holdings().iter();
    holdings.map(|&chips| chips as usize).collect()
}

/// The number of states from stacks of `chips` down. It is a float because it is needed for the
/// cost of games whose states would overflow an integer.
pub(super) fn count_states(chips: &[usize]) -> f64 {
    chips.iter().map(|&chips| chips as f64).product()
}

/// A numbering of stacks in mixed radix. Each seat has a digit, which is its chips less one, and
/// the last seat's digit is the lowest.
pub(super) struct Numbering {
    /// The largest stack of each seat.
    largest: Vec<usize>,
    /// What one more chip in each seat adds to the number.
    pub(super) strides: Vec<usize>,
    /// How many numbers there are.
    pub(super) count: usize,
}

impl Numbering {
    /// Numbers the states from stacks of `chips` down.
    pub(super) fn of_states(chips: &[usize]) -> Numbering {
        Numbering::new(chips.to_vec())
    }

    /// Numbers the classes of those states.
    pub(super) fn of_classes(chips: &[usize]) -> Numbering {
        Numbering::new(chips.iter().map(|&chips| chips.min(SAFE_STACK)).collect())
    }

    fn new(largest: Vec<usize>) -> Numbering {
        let mut strides = vec![0; largest.len()];
        let mut count = 1;
        for seat in (0..largest.len()).rev() {
            strides[seat] = count;
            count *= largest[seat];
        }
        Numbering {
            largest,
            strides,
            count,
        }
    }

    /// The stacks that `number` stands for.
    pub(super) fn stacks(&self, number: usize) -> Stacks {
        let mut stacks = [SAFE_STACK; MOST_SEATS];
        for (seat, &largest) in self.largest.iter().enumerate() {
            stacks[seat] = 1 + number / self.strides[seat] % largest;
        }
        stacks
    }

    /// The number of `stacks`. A stack beyond a seat's largest counts as the largest.
    pub(super) fn number(&self, stacks: &Stacks) -> usize {
        let mut number = 0;
        for (seat, &largest) in self.largest.iter().enumerate() {
            number += (stacks[seat].min(largest) - 1) * self.strides[seat];
        }
        number
    }
}
