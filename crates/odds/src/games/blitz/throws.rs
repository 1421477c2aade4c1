//! The throws of Blitz, and the best way through one turn.
//!
//! Every Blitz solver is this one turn with its own worth of a bank and of a Blitz.

use std::{
    cell::Cell,
    cmp::Reverse,
    collections::BTreeMap,
    ops::{Add, Mul},
};

use dicecup_rules::{
    Dice,
    blitz::{HotDice, Rules},
};
use fearless_simd::{f64x8, prelude::*};

use super::in_fifties;

/// A turn is a table with a row for each number of fifties in hand. A row has a *slot* for each number of dice left, where
/// none left means hot dice. So a choice is a jump of so many slots ahead.
pub(super) const SLOTS: usize = 6;

/// What may be set aside from each throw, as [`Rules::keeps`] lists it, but without working it out each time.
pub(super) struct Keeps {
    lists: Vec<Vec<(Dice, u32)>>,
}

impl Keeps {
    pub(super) fn new(rules: &Rules) -> Keeps {
        let mut lists = Vec::new();
        for (throw, _) in (1..=rules.dice as usize).flat_map(Dice::throws) {
            lists.resize(lists.len().max(Keeps::rank(throw) + 1), Vec::new());
            lists[Keeps::rank(throw)] = rules.keeps(throw);
        }
        Keeps { lists }
    }

    /// `throw` is rising, as on a board.
    pub(super) fn of(&self, throw: Dice) -> &[(Dice, u32)] {
        &self.lists[Keeps::rank(throw)]
    }

    /// A distinct small number for each throw: its rank in the combinatorial number system, where a missing die counts
    /// as a face below the 1.
    fn rank(throw: Dice) -> usize {
        const BELOW: [[usize; 6]; 6] = [
            [1, 2, 3, 4, 5, 6],
            [1, 3, 6, 10, 15, 21],
            [1, 4, 10, 20, 35, 56],
            [1, 5, 15, 35, 70, 126],
            [1, 6, 21, 56, 126, 252],
            [1, 7, 28, 84, 210, 462],
        ];
        throw
            .faces()
            .iter()
            .rev()
            .zip(BELOW.iter().rev())
            .map(|(face, below)| below[face.index()])
            .sum()
    }
}

/// Dice that are worth setting aside.
#[derive(Clone)]
pub(super) struct Keep {
    pub(super) dice: Dice,
    pub(super) points: u32,
    /// What they count for in a solved turn.
    pub(super) fifties: usize,
    /// The dice to throw next.
    pub(super) left: usize,
}

/// The throws of some number of dice.
struct Handful {
    /// The chance that nothing scores.
    blitz: f64,
    /// The chance of a sudden win.
    sudden: f64,
    /// The sets of choices that throws offer, each being an earlier set and one choice more. Set 0 is the empty one.
    offers: Vec<Offer>,
    /// The best chance of getting to bank at all, from this throw on.
    safe: f64,
}

/// A set of choices. Building each on a smaller one lets the best of its choices be found with one comparison.
struct Offer {
    /// The number of the set that has all its choices but one.
    earlier: u32,
    /// How far ahead the slot of the added choice lies.
    slot: u32,
    /// The chance of a throw that offers just these choices.
    chance: f64,
}

/// Throws that offer the same slots, with their chance.
type Kinds = BTreeMap<Vec<u32>, f64>;

fn offers(kinds: &Kinds) -> Vec<Offer> {
    let mut uses = BTreeMap::<u32, usize>::new();
    kinds
        .keys()
        .flatten()
        .for_each(|&slot| *uses.entry(slot).or_default() += 1);
    // Each set is listed in the order in which it was built: from the largest that is known, the commonest choices first.
    let mut sets = BTreeMap::<(usize, Vec<u32>), f64>::from([((0, Vec::new()), 0.0)]);
    let mut by_size: Vec<_> = kinds.iter().collect();
    by_size.sort_by_key(|(slots, _)| slots.len());
    for (slots, &chance) in by_size {
        let within = sets
            .keys()
            .rfind(|(_, known)| known.iter().all(|slot| slots.contains(slot)));
        let mut set = within.map_or(Vec::new(), |(_, known)| known.clone());
        let mut rest: Vec<u32> = slots
            .iter()
            .copied()
            .filter(|slot| !set.contains(slot))
            .collect();
        rest.sort_by_key(|slot| Reverse(uses[slot]));
        for slot in rest {
            set.push(slot);
            sets.insert((set.len(), set.clone()), 0.0);
        }
        sets.insert((set.len(), set), chance);
    }
    // Smaller sets come first, so that the processor seldom waits for an earlier one.
    let numbers: BTreeMap<&[u32], u32> =
        sets.keys().map(|(_, slots)| &slots[..]).zip(0..).collect();
    let offer = |((_, slots), &chance): (&(usize, Vec<u32>), &f64)| {
        slots.split_last().map(|(&slot, earlier)| Offer {
            earlier: numbers[earlier],
            slot,
            chance,
        })
    };
    let mut offers: Vec<Offer> = sets.iter().filter_map(offer).collect();
    // They are taken two at a time.
    if offers.len() % 2 == 1 {
        offers.push(Offer {
            chance: 0.0,
            ..offers[0]
        });
    }
    offers
}

pub(super) struct Throws {
    /// From one die up.
    handfuls: Vec<Handful>,
    /// By the [rank](Keeps::rank) of a throw.
    keeps: Vec<Vec<Keep>>,
    rules: Rules,
    forced: bool,
    leap: usize,
    offers: usize,
}

/// The worth of throwing on, by the fifties in hand and then from one die up.
pub(super) type Turn = Vec<[f64; SLOTS]>;

/// What can be had with some fifties in hand, other than by throwing on.
pub(super) struct Stakes<W> {
    /// The worth of a bank that leaves 1, 2, ... dice, the last being hot dice; minus infinity where it is not allowed.
    pub(super) bank: [W; SLOTS],
    /// The worth of a sudden win.
    pub(super) sudden: W,
}

impl Throws {
    /// A throw counts for at most `enough` fifties. If `greedy`, more points with the same dice left are never worse.
    pub(super) fn new(rules: &Rules, keeps: &Keeps, enough: usize, greedy: bool) -> Throws {
        let mut useful = vec![Vec::new(); keeps.lists.len()];
        let kinds_of = |dice: usize| {
            let (mut kinds, mut sudden) = (Kinds::new(), 0.0);
            for (throw, ways) in Dice::throws(dice) {
                let chance = f64::from(ways) / f64::from(6u32.pow(dice as u32));
                if rules.wins_at_once(throw) {
                    sudden += chance;
                    continue;
                }
                let slot = |&(kept, points): &(Dice, u32)| {
                    (in_fifties(points).min(enough) * SLOTS + dice - kept.len()) as u32
                };
                let mut slots: Vec<u32> = keeps.of(throw).iter().map(slot).collect();
                let left = |slot: u32| slot as usize % SLOTS;
                slots.sort_unstable_by_key(|&slot| (left(slot), Reverse(slot)));
                slots.dedup_by_key(|slot| if greedy { left(*slot) } else { *slot as usize });
                let keep = |&wanted: &u32| {
                    let &(kept, points) =
                        keeps.of(throw).iter().find(|keep| slot(keep) == wanted)?;
                    let left = if kept.len() == dice {
                        rules.dice as usize
                    } else {
                        dice - kept.len()
                    };
                    Some(Keep {
                        dice: kept,
                        points,
                        fifties: wanted as usize / SLOTS,
                        left,
                    })
                };
                useful[Keeps::rank(throw)] = slots.iter().filter_map(keep).collect();
                *kinds.entry(slots).or_default() += chance;
            }
            (kinds.remove(&[][..]).unwrap_or(0.0), sudden, kinds)
        };
        let kinds: Vec<(f64, f64, Kinds)> = (1..=rules.dice as usize).map(kinds_of).collect();
        let forced = rules.hot_dice == HotDice::Forced;
        let stuck = |kinds: &Kinds| -> f64 {
            let only_hot = |slots: &[u32]| {
                forced
                    && slots
                        .iter()
                        .all(|&slot| (slot as usize).is_multiple_of(SLOTS))
            };
            kinds
                .iter()
                .filter(|(slots, _)| only_hot(slots))
                .map(|(_, chance)| chance)
                .sum()
        };
        let lost_when_hot = kinds
            .last()
            .map_or(0.0, |(blitz, _, kinds)| blitz / (1.0 - stuck(kinds)));
        let handful = |(blitz, sudden, kinds): &(f64, f64, Kinds)| Handful {
            blitz: *blitz,
            sudden: *sudden,
            offers: offers(kinds),
            safe: 1.0 - blitz - stuck(kinds) * lost_when_hot,
        };
        let handfuls: Vec<_> = kinds.iter().map(handful).collect();
        let offers = || handfuls.iter().flat_map(|handful| &handful.offers);
        let leap = offers()
            .map(|offer| offer.slot as usize / SLOTS)
            .max()
            .unwrap_or(0);
        Throws {
            keeps: useful,
            rules: *rules,
            forced,
            leap,
            offers: offers().count(),
            handfuls,
        }
    }

    pub(super) fn dice(&self) -> usize {
        self.handfuls.len()
    }

    /// The choices that a solved turn weighs. `throw` is rising.
    pub(super) fn keeps(&self, throw: Dice) -> &[Keep] {
        &self.keeps[Keeps::rank(throw)]
    }

    pub(super) fn wins_at_once(&self, throw: Dice) -> bool {
        self.rules.wins_at_once(throw)
    }

    pub(super) fn blitz_chances(&self) -> impl Iterator<Item = f64> {
        self.handfuls.iter().map(|handful| handful.blitz)
    }

    pub(super) fn can_win_at_once(&self) -> bool {
        self.handfuls.iter().any(|handful| handful.sudden > 0.0)
    }

    /// The stakes where a bank is worth the same whatever dice it leaves.
    pub(super) fn stakes(&self, bank: f64, sudden: f64) -> Stakes<f64> {
        self.stakes_of(bank, bank, sudden)
    }

    /// The same, but for hot dice.
    #[inline(always)]
    pub(super) fn stakes_of<W: Worth>(&self, bank: W, hot: W, sudden: W) -> Stakes<W> {
        let hot = if self.forced {
            hot + f64::NEG_INFINITY
        } else {
            hot
        };
        Stakes {
            bank: [
                bank,
                bank,
                bank,
                bank,
                if self.dice() == 5 { hot } else { bank },
                hot,
            ],
            sudden,
        }
    }

    /// The most fifties that one throw can score.
    pub(super) fn leap(&self) -> usize {
        self.leap
    }

    /// The work of a turn of so many rows, for one lane or for a few.
    pub(super) fn work(&self, rows: usize) -> f64 {
        (rows * (self.offers + 30) + self.leap * 20) as f64
    }

    /// The memory that one lane of a turn of so many rows takes.
    pub(super) fn memory(&self, rows: usize) -> f64 {
        ((rows + self.leap) * size_of::<[f64; SLOTS]>()) as f64
    }

    /// Solves a turn, or one in each lane of a vector, and tells its worth before the first throw.
    ///
    /// `stakes` are by the fifties in hand. Past `horizon` fifties the player banks as soon as they may. Each worth of
    /// throwing on is passed to `note`.
    #[inline(always)]
    pub(super) fn solve<W: Worth>(
        &self,
        horizon: usize,
        blitz: W,
        stakes: impl Fn(usize) -> Stakes<W>,
        mut note: impl FnMut(usize, usize, W),
    ) -> W {
        let mut best = vec![blitz + f64::NEG_INFINITY; self.offers + 1];
        // As cells, the sets can be written in order, without a bounds check, while earlier ones are read.
        let best = Cell::from_mut(&mut best[..]).as_slice_of_cells();
        let mut slots = vec![blitz; (horizon + self.leap + 1) * SLOTS];
        let mut worth = blitz;
        for fifties in (0..=horizon + self.leap).rev() {
            let (row, Stakes { bank, sudden }) = (&mut slots[fifties * SLOTS..], stakes(fifties));
            for (dice, handful) in (1..).zip(&self.handfuls) {
                if fifties > horizon {
                    worth = blitz * (1.0 - handful.safe) + bank[0] * handful.safe;
                } else {
                    // With two sums, neither addition waits for the other.
                    let mut sums = [blitz * handful.blitz, sudden * handful.sudden];
                    for (of_sets, offers) in best[1..]
                        .as_chunks::<2>()
                        .0
                        .iter()
                        .zip(handful.offers.as_chunks::<2>().0)
                    {
                        for ((of_set, offer), sum) in of_sets.iter().zip(offers).zip(&mut sums) {
                            let worth = best[offer.earlier as usize]
                                .get()
                                .higher(row[offer.slot as usize]);
                            of_set.set(worth);
                            *sum = *sum + worth * offer.chance;
                        }
                    }
                    worth = sums[0] + sums[1];
                }
                note(fifties, dice, worth);
                row[if dice == self.dice() { 0 } else { dice }] = worth.higher(bank[dice - 1]);
            }
        }
        worth
    }

    /// [`solve`](Throws::solve) for one turn, keeping every worth.
    pub(super) fn turn<W: Worth>(
        &self,
        horizon: usize,
        blitz: W,
        stakes: impl Fn(usize) -> Stakes<W>,
    ) -> Vec<[W; SLOTS]> {
        let mut turn = vec![[blitz * 0.0; SLOTS]; horizon + 1];
        self.solve(horizon, blitz, stakes, |fifties, dice, worth| {
            if let Some(row) = turn.get_mut(fifties) {
                row[dice - 1] = worth;
            }
        });
        turn
    }
}

/// A number, or a vector of them.
pub(super) trait Worth:
    Copy + Add<Output = Self> + Add<f64, Output = Self> + Mul<f64, Output = Self>
{
    fn higher(self, other: Self) -> Self;
}

impl Worth for f64 {
    fn higher(self, other: f64) -> f64 {
        // Unlike `max`, this is one instruction.
        if self > other { self } else { other }
    }
}

impl<S: Simd> Worth for f64x8<S> {
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    fn higher(self, other: Self) -> Self {
        self.max(other)
    }

    /// WebAssembly's `max` must order NaNs and signed zeros, which takes x86 eight instructions. Its `pmax` takes one.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn higher(self, other: Self) -> Self {
        use fearless_simd::{f64x2, f64x4};

        let pair = |own: f64x2<S>, other: f64x2<S>| {
            f64x2::simd_from(
                self.simd,
                std::arch::wasm32::f64x2_pmax(own.into(), other.into()),
            )
        };
        let half = |own: f64x4<S>, other: f64x4<S>| {
            pair(own.split().0, other.split().0).combine(pair(own.split().1, other.split().1))
        };
        half(self.split().0, other.split().0).combine(half(self.split().1, other.split().1))
    }
}
