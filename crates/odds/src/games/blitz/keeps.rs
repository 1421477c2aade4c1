//! What may be set aside from each throw.

use dicecup_rules::{Dice, blitz::Rules};

/// What [`Rules::keeps`] gives for every throw, so that it need not be worked out each time.
pub(super) struct Keeps {
    /// By the [`rank`] of the throw.
    lists: Vec<Vec<(Dice, u32)>>,
}

impl Keeps {
    pub(super) fn new(rules: &Rules) -> Keeps {
        let mut lists = vec![Vec::new(); RANKS];
        for dice in 1..=rules.dice as usize {
            for (throw, _) in Dice::throws(dice) {
                lists[rank(throw)] = rules.keeps(throw);
            }
        }
        Keeps { lists }
    }

    /// The dice that may be set aside from `throw`, each with its points, the highest first. The
    /// faces of `throw` must be rising, as they are on a board.
    pub(super) fn of(&self, throw: Dice) -> &[(Dice, u32)] {
        &self.lists[rank(throw)]
    }
}

/// The number of distinct throws of up to six dice. Every [`rank`] is below it.
pub(super) const RANKS: usize = 924;

/// A distinct small number for each `throw` whose faces are rising.
///
/// It is the throw's rank in the combinatorial number system. A throw of fewer than six dice is
/// filled up from below with a face that is lower than the 1.
pub(super) fn rank(throw: Dice) -> usize {
    /// `LOWER[n][face]` counts the throws of `n + 1` dice that show only lower faces than `face`.
    const LOWER: [[usize; 6]; 6] = [
        [1, 2, 3, 4, 5, 6],
        [1, 3, 6, 10, 15, 21],
        [1, 4, 10, 20, 35, 56],
        [1, 5, 15, 35, 70, 126],
        [1, 6, 21, 56, 126, 252],
        [1, 7, 28, 84, 210, 462],
    ];
    let mut rank = 0;
    for (face, lower) in throw.faces().iter().rev().zip(LOWER.iter().rev()) {
        rank += lower[face.index()];
    }
    rank
}
