//! Sorting the throws of some number of dice by the choices that they offer.

use std::cmp::Reverse;

use dicecup_rules::{Dice, blitz::Rules};

use super::{SLOTS, choice_sets::ChancesByJumps};
use crate::games::blitz::{in_fifties, keeps::Keeps};

/// Which of a throw's choices a solved turn weighs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weighing {
    /// Only the most points for each number of dice left. That is enough wherever more points are
    /// never worse.
    MostPoints,
    /// Fewer points too.
    AllPoints,
}

/// Dice that are worth setting aside from a throw.
#[derive(Clone)]
pub(crate) struct Keep {
    pub(crate) dice: Dice,
    pub(crate) points: u32,
    /// What they count for in a solved turn, which may be capped.
    pub(crate) fifties: usize,
    /// The number of dice to throw next.
    pub(crate) dice_left: usize,
}

/// Finds the choices of each throw that a solved turn weighs.
pub(super) struct ThrowSorter<'a> {
    pub(super) rules: &'a Rules,
    pub(super) keeps: &'a Keeps,
    /// A throw counts for at most this many fifties.
    pub(super) cap: usize,
    pub(super) weighing: Weighing,
}

/// All the throws of some number of dice.
#[derive(Default)]
pub(super) struct SortedThrows {
    /// The chance that nothing scores.
    pub(super) blitz: f64,
    /// The chance of a throw that wins the round at once.
    pub(super) sudden_win: f64,
    /// The other throws.
    pub(super) scoring: ChancesByJumps,
}

impl ThrowSorter<'_> {
    pub(super) fn sort(&self, dice: usize) -> SortedThrows {
        let all_ways = f64::from(6u32.pow(dice as u32));
        let mut sorted = SortedThrows::default();
        for (throw, ways) in Dice::throws(dice) {
            let chance = f64::from(ways) / all_ways;
            let keeps = self.useful_keeps(throw);
            if self.rules.wins_at_once(throw) {
                sorted.sudden_win += chance;
            } else if keeps.is_empty() {
                sorted.blitz += chance;
            } else {
                let jumps = keeps.iter().map(|keep| self.jump(keep)).collect();
                *sorted.scoring.entry(jumps).or_default() += chance;
            }
        }
        sorted
    }

    /// The choices of `throw` that are weighed, in an order that depends only on their jumps. A
    /// throw that wins at once has none.
    pub(super) fn useful_keeps(&self, throw: Dice) -> Vec<Keep> {
        if self.rules.wins_at_once(throw) {
            return Vec::new();
        }
        let mut keeps = Vec::new();
        for &(dice, points) in self.keeps.of(throw) {
            let dice_left = match throw.len() - dice.len() {
                0 => self.rules.dice as usize,
                left => left,
            };
            keeps.push(Keep {
                dice,
                points,
                fifties: in_fifties(points).min(self.cap),
                dice_left,
            });
        }

        // The sort is stable, so of keeps with the same jump the one that the rules list first
        // stays.
        keeps.sort_by_key(|keep| (self.slot(keep), Reverse(keep.fifties)));
        match self.weighing {
            Weighing::MostPoints => keeps.dedup_by_key(|keep| keep.dice_left),
            Weighing::AllPoints => keeps.dedup_by_key(|keep| self.jump(keep)),
        }
        keeps
    }

    /// The slot within a row for the dice that `keep` leaves. Hot dice have slot 0.
    fn slot(&self, keep: &Keep) -> usize {
        keep.dice_left % self.rules.dice as usize
    }

    /// How many slots past the start of the present row `keep` leads.
    fn jump(&self, keep: &Keep) -> u32 {
        (keep.fifties * SLOTS + self.slot(keep)) as u32
    }
}

impl SortedThrows {
    /// The chance of a throw whose every choice leaves hot dice.
    pub(super) fn only_hot_dice(&self) -> f64 {
        let is_hot = |&jump: &u32| (jump as usize).is_multiple_of(SLOTS);
        let mut total = 0.0;
        for (jumps, chance) in &self.scoring {
            if jumps.iter().all(is_hot) {
                total += chance;
            }
        }
        total
    }
}
