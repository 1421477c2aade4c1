//! What three figures come to.
//!
//! There are 175,616 ways for three players to end a bout, but they differ only in who has the best
//! figure, who has the worst, and the stake. So they are sorted into about a hundred *showdowns*.

use std::{array::from_fn, collections::BTreeMap};

use super::PLAYERS;
use crate::games::four21::figures::{ByFigure, FIGURES, Figures};

/// How a bout ends, once any ties are broken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Transfer {
    pub(super) best: usize,
    pub(super) worst: usize,
    pub(super) stake: usize,
}

/// Transfers with their chances, which add up to one.
pub(super) type Transfers = Vec<(Transfer, f64)>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Showdown {
    has_best: [bool; PLAYERS],
    has_worst: [bool; PLAYERS],
    stake: usize,
}

impl Showdown {
    fn of(made: [usize; PLAYERS], figures: &Figures) -> Showdown {
        let best = made.into_iter().fold(FIGURES, usize::min);
        let worst = made.into_iter().fold(0, usize::max);
        let is_best_shared = made.iter().filter(|&&figure| figure == best).count() > 1;
        let stakes = if is_best_shared {
            &figures.tied_stakes
        } else {
            &figures.stakes
        };
        Showdown {
            has_best: made.map(|figure| figure == best),
            has_worst: made.map(|figure| figure == worst),
            stake: stakes[best][worst],
        }
    }

    /// A tie-break favours nobody, and whoever wins that for the best is spared that for the worst.
    fn transfers(self) -> Transfers {
        let bests: Vec<usize> = (0..PLAYERS)
            .filter(|&player| self.has_best[player])
            .collect();
        let mut transfers = Vec::new();
        for &best in &bests {
            let worsts: Vec<usize> = (0..PLAYERS)
                .filter(|&player| self.has_worst[player] && player != best)
                .collect();
            let chance = 1.0 / (bests.len() * worsts.len()) as f64;
            let stake = self.stake;
            transfers.extend(
                worsts
                    .iter()
                    .map(|&worst| (Transfer { best, worst, stake }, chance)),
            );
        }
        transfers
    }
}

/// The showdowns of one set of rules, numbered.
pub(super) struct Showdowns {
    /// What each leads to.
    pub(super) transfers: Vec<Transfers>,
    /// The number of the showdown, by the figures of the leader, the second and the third.
    numbers: Vec<ByFigure<ByFigure<u16>>>,
}

impl Showdowns {
    pub(super) fn new(figures: &Figures) -> Showdowns {
        let mut transfers = Vec::new();
        let mut known = BTreeMap::new();
        let mut number_of = |made| {
            let showdown = Showdown::of(made, figures);
            *known.entry(showdown).or_insert_with(|| {
                transfers.push(showdown.transfers());
                transfers.len() as u16 - 1
            })
        };
        let numbers = (0..FIGURES)
            .map(|first| from_fn(|second| from_fn(|third| number_of([first, second, third]))))
            .collect();
        Showdowns { transfers, numbers }
    }

    /// The number of the showdown for each figure of the third player.
    pub(super) fn after(&self, first: usize, second: usize) -> &ByFigure<u16> {
        &self.numbers[first][second]
    }

    /// The transfers of a bout in which each showdown has these `chances`.
    pub(super) fn mix(&self, chances: &[f64]) -> Transfers {
        let mut totals = BTreeMap::new();
        for (transfers, showdown_chance) in self.transfers.iter().zip(chances) {
            for &(transfer, chance) in transfers {
                *totals.entry(transfer).or_insert(0.0) += showdown_chance * chance;
            }
        }
        totals.into_iter().collect()
    }

    /// The transfers of a bout of loading, which is one throw each.
    pub(super) fn of_loading(&self, figures: &Figures) -> Transfers {
        let one_throw = figures.one_throw();
        let mut chances = vec![0.0; self.transfers.len()];
        for (first, first_chance) in one_throw.iter().enumerate() {
            for (second, second_chance) in one_throw.iter().enumerate() {
                for (&showdown, chance) in self.after(first, second).iter().zip(one_throw) {
                    chances[usize::from(showdown)] += first_chance * second_chance * chance;
                }
            }
        }
        self.mix(&chances)
    }
}
