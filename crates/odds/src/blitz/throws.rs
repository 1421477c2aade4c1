//! The throws of Blitz, and the best way through one turn.
//!
//! Points are counted in steps of 50. Every Blitz solver is this one turn with its own worth of a bank and of a Blitz.

use std::collections::BTreeMap;

use dicecup_rules::{
    Dice,
    blitz::{HotDice, Rules, STEP},
};

/// A row has a slot for each number of dice left, where none left means hot dice.
const SLOTS: usize = 6;

/// What may be set aside from each throw, as [`Rules::keeps`] lists it, but without working it out each time.
pub(crate) struct Keeps {
    lists: Vec<Vec<(Dice, u32)>>,
}

impl Keeps {
    pub(crate) fn new(rules: &Rules) -> Keeps {
        let mut lists = Vec::new();
        for (throw, _) in (1..=rules.dice as usize).flat_map(Dice::throws) {
            lists.resize(lists.len().max(Keeps::rank(throw) + 1), Vec::new());
            lists[Keeps::rank(throw)] = rules.keeps(throw);
        }
        Keeps { lists }
    }

    /// `throw` is rising, as on a board.
    pub(crate) fn of(&self, throw: Dice) -> &[(Dice, u32)] {
        &self.lists[Keeps::rank(throw)]
    }

    /// The combinatorial number system, with missing dice as a face below the 1.
    fn rank(throw: Dice) -> usize {
        const BELOW: [[usize; 6]; 6] = [
            [1, 2, 3, 4, 5, 6],
            [1, 3, 6, 10, 15, 21],
            [1, 4, 10, 20, 35, 56],
            [1, 5, 15, 35, 70, 126],
            [1, 6, 21, 56, 126, 252],
            [1, 7, 28, 84, 210, 462],
        ];
        throw.faces().iter().rev().zip(BELOW.iter().rev()).map(|(face, below)| below[face.index()]).sum()
    }
}

/// The throws of some number of dice.
struct Handful {
    blitz: f64,
    /// Throws that offer the same choices: their chance, and for each choice how far ahead its slot lies.
    kinds: Vec<(f64, Vec<u32>)>,
    /// The best chance of getting to bank at all, from this throw on.
    safe: f64,
}

pub(super) struct Throws {
    /// From one die up.
    handfuls: Vec<Handful>,
    forced: bool,
    /// The most steps that one throw can score.
    leap: usize,
}

/// The worth of throwing on, by the steps in hand and then from one die up.
pub(super) type Turn = Vec<[f64; SLOTS]>;

impl Throws {
    /// A throw counts for at most `enough` steps. If `greedy`, more points with the same dice left are never worse.
    pub(super) fn new(rules: &Rules, keeps: &Keeps, enough: usize, greedy: bool) -> Throws {
        let handful = |dice: usize| {
            let mut kinds = BTreeMap::<Vec<u32>, f64>::new();
            for (throw, ways) in Dice::throws(dice) {
                let slot = |&(kept, points): &(Dice, u32)| {
                    (((points / STEP) as usize).min(enough) * SLOTS + dice - kept.len()) as u32
                };
                let mut slots: Vec<u32> = keeps.of(throw).iter().map(slot).collect();
                let left = |slot: u32| slot as usize % SLOTS;
                slots.sort_unstable_by_key(|&slot| (left(slot), !slot));
                slots.dedup_by_key(|slot| if greedy { left(*slot) } else { *slot as usize });
                *kinds.entry(slots).or_default() += f64::from(ways) / f64::from(6u32.pow(dice as u32));
            }
            let blitz = kinds.remove(&[][..]).unwrap_or(0.0);
            Handful { blitz, kinds: kinds.into_iter().map(|(slots, chance)| (chance, slots)).collect(), safe: 0.0 }
        };
        let mut handfuls: Vec<_> = (1..=rules.dice as usize).map(handful).collect();
        let forced = rules.hot_dice == HotDice::Forced;
        let stuck = |handful: &Handful| -> f64 {
            let only_hot = |slots: &[u32]| forced && slots.iter().all(|&slot| (slot as usize).is_multiple_of(SLOTS));
            handful.kinds.iter().filter(|(_, slots)| only_hot(slots)).map(|(chance, _)| chance).sum()
        };
        let all = &handfuls[handfuls.len() - 1];
        let lost_when_hot = all.blitz / (1.0 - stuck(all));
        handfuls.iter_mut().for_each(|handful| handful.safe = 1.0 - handful.blitz - stuck(handful) * lost_when_hot);
        let slots = handfuls.iter().flat_map(|handful| &handful.kinds).flat_map(|(_, slots)| slots);
        let leap = slots.max().map_or(0, |&slot| slot as usize / SLOTS);
        Throws { handfuls, forced, leap }
    }

    pub(super) fn dice(&self) -> usize {
        self.handfuls.len()
    }

    pub(super) fn blitz_chances(&self) -> impl Iterator<Item = f64> {
        self.handfuls.iter().map(|handful| handful.blitz)
    }

    /// The work of a turn of so many rows, for one lane or for a few.
    pub(super) fn work(&self, rows: usize) -> f64 {
        let choices = self.handfuls.iter().flat_map(|handful| &handful.kinds).map(|(_, slots)| slots.len() + 1);
        (rows * (choices.sum::<usize>() + 30) + self.leap * 30) as f64
    }

    /// The memory that one lane of a turn of so many rows takes.
    pub(super) fn memory(&self, rows: usize) -> f64 {
        ((rows + self.leap) * size_of::<[f64; SLOTS]>()) as f64
    }

    /// Solves a turn in `N` lanes at once, and tells its worth before the first throw.
    ///
    /// `bank` is the worth of banking so many steps, or minus infinity where that is not allowed. Past `horizon`
    /// steps the player banks as soon as they may. Each worth of throwing on is passed to `note`.
    #[inline(always)]
    pub(super) fn solve<const N: usize>(
        &self,
        slots: &mut Vec<[f64; N]>,
        horizon: usize,
        blitz: [f64; N],
        bank: impl Fn(usize) -> [f64; N],
        mut note: impl FnMut(usize, usize, [f64; N]),
    ) -> [f64; N] {
        use std::array::from_fn;
        let higher = |a: [f64; N], b: [f64; N]| from_fn(|lane| if a[lane] > b[lane] { a[lane] } else { b[lane] });
        slots.resize((horizon + self.leap + 1) * SLOTS, [0.0; N]);
        let mut worth = [0.0; N];
        for steps in (0..=horizon + self.leap).rev() {
            let banked = bank(steps);
            let row = &mut slots[steps * SLOTS..];
            for (dice, handful) in (1..).zip(&self.handfuls) {
                if steps > horizon {
                    worth = from_fn(|lane| blitz[lane] + (banked[lane] - blitz[lane]) * handful.safe);
                } else {
                    worth = blitz.map(|blitz| blitz * handful.blitz);
                    for (chance, choices) in &handful.kinds {
                        let mut best = [f64::NEG_INFINITY; N];
                        for &slot in choices {
                            best = higher(best, row[slot as usize]);
                        }
                        worth = from_fn(|lane| worth[lane] + chance * best[lane]);
                    }
                    note(steps, dice, worth);
                }
                let hot = dice == self.dice();
                row[if hot { 0 } else { dice }] = if hot && self.forced { worth } else { higher(worth, banked) };
            }
        }
        worth
    }

    /// [`solve`](Throws::solve) in one lane, keeping every worth.
    pub(super) fn turn(&self, horizon: usize, blitz: f64, bank: impl Fn(usize) -> f64) -> Turn {
        let mut turn = vec![[0.0; SLOTS]; horizon + 1];
        let note = |steps: usize, dice: usize, [worth]: [f64; 1]| turn[steps][dice - 1] = worth;
        self.solve(&mut Vec::new(), horizon, [blitz], |steps| [bank(steps)], note);
        turn
    }
}

/// The best chance of banking so many steps in one turn.
pub(super) struct Reach {
    /// By the steps still needed, as far as the chance is worth knowing.
    needing: Turn,
    dice: usize,
}

impl Reach {
    const NEGLIGIBLE: f64 = 1e-13;

    pub(super) fn new(throws: &Throws) -> Reach {
        let (mut far, dice) = (256, throws.dice());
        loop {
            let mut needing = throws.turn(far, 0.0, |steps| f64::from(steps >= far));
            needing.reverse();
            if let Some(end) = needing.iter().position(|chances| chances[dice - 1] < Reach::NEGLIGIBLE) {
                needing.truncate(end);
                return Reach { needing, dice };
            }
            far *= 2;
        }
    }

    /// No turn is worth following further than this.
    pub(super) fn limit(&self) -> usize {
        self.needing.len()
    }

    /// With so many dice to throw.
    pub(super) fn throwing(&self, steps: usize, dice: usize) -> f64 {
        self.needing.get(steps).map_or(0.0, |chances| chances[dice - 1])
    }

    /// From the start of a turn.
    pub(super) fn chance(&self, steps: usize) -> f64 {
        self.throwing(steps, self.dice)
    }

    /// The fewest steps whose chance is at most `chance`.
    pub(super) fn as_rare_as(&self, chance: f64) -> usize {
        self.needing.partition_point(|chances| chances[self.dice - 1] > chance)
    }
}
