//! The best way through one turn.
//!
//! Within a turn, all that matters is the fifties in hand and the dice left to throw. Every throw
//! that scores adds fifties, so the turn is solved backwards from the most in hand:
//!
//! - A *slot*, which is so many fifties with so many dice left, is worth the better of banking and
//!   throwing on.
//! - Throwing is worth the mean, over all throws, of the best slot that each throw leads to.
//!
//! What a bank, a Blitz and a sudden win are worth is up to the caller. So this one routine serves
//! every Blitz solver, and nearly all of their time is spent in it. Three things make it quick. The
//! slots lie in one array, where a choice is a fixed jump ahead from any row. Throws with the same
//! jumps are merged, and share their comparisons; see [`choice_sets`]. And it is generic over a
//! [`Value`], so that a vector solves several turns at once.

mod choice_sets;
mod throws;
mod value;

use std::cell::Cell;

use dicecup_rules::{
    Dice,
    blitz::{HotDice, Rules},
};

use self::{
    choice_sets::{ChoiceSet, choice_sets},
    throws::{SortedThrows, ThrowSorter},
};
pub(super) use self::{
    throws::{Keep, Weighing},
    value::{LANES, Lanes, Value},
};
use super::keeps::{Keeps, RANKS, rank};

/// The slots in a row of a turn's table, which is enough for one to six dice.
pub(super) const SLOTS: usize = 6;

/// The value of a bank that the rules do not allow.
pub(super) const FORBIDDEN: f64 = f64::NEG_INFINITY;

/// The value of throwing on, by the fifties in hand and then by the dice, from one die up.
pub(super) type TurnTable<V = f64> = Vec<[V; SLOTS]>;

/// The bytes of one row of a [`TurnTable`].
pub(super) const ROW_BYTES: usize = size_of::<[f64; SLOTS]>();

/// What it is worth to end a turn well, with some number of fifties in hand.
pub(super) struct Payoffs<V> {
    /// The value of a bank, by the dice that it leaves from one die up. All the dice are hot dice.
    pub(super) bank: [V; SLOTS],
    pub(super) sudden_win: V,
}

/// The throws of some number of dice, in the form that the solver reads.
struct Handful {
    /// The chance that nothing scores.
    blitz: f64,
    sudden_win: f64,
    /// The throws that score.
    choice_sets: Vec<ChoiceSet>,
    /// The best chance of getting to bank at all, from this throw on.
    safe: f64,
}

/// Solves turns under one set of house rules.
pub(super) struct TurnSolver {
    rules: Rules,
    /// From one die up.
    handfuls: Vec<Handful>,
    /// The choices that are weighed, by the [`rank`] of the throw.
    keeps: Vec<Vec<Keep>>,
    must_throw_hot_dice: bool,
    /// The most fifties that one throw can count for.
    longest_jump: usize,
    /// The number of choice sets of all the handfuls together.
    set_count: usize,
}

impl TurnSolver {
    /// A solver in which a throw counts for at most `cap` fifties. A cap at the target keeps the
    /// table short under rules with huge scores.
    pub(super) fn new(rules: &Rules, keeps: &Keeps, cap: usize, weighing: Weighing) -> TurnSolver {
        let sorter = ThrowSorter {
            rules,
            keeps,
            cap,
            weighing,
        };
        let mut useful_keeps = vec![Vec::new(); RANKS];
        let mut sorted = Vec::new();
        for dice in 1..=rules.dice as usize {
            for (throw, _) in Dice::throws(dice) {
                useful_keeps[rank(throw)] = sorter.useful_keeps(throw);
            }
            sorted.push(sorter.sort(dice));
        }

        let must_throw_hot_dice = rules.hot_dice == HotDice::Forced;
        let handfuls = handfuls(&sorted, rules);
        let sets = handfuls.iter().flat_map(|handful| &handful.choice_sets);
        let jumps = sets.clone().map(|set| set.jump as usize / SLOTS);
        TurnSolver {
            rules: *rules,
            keeps: useful_keeps,
            must_throw_hot_dice,
            longest_jump: jumps.max().unwrap_or(0),
            set_count: sets.count(),
            handfuls,
        }
    }

    /// A solver for turns with no target, in which more points are always better.
    pub(super) fn open_ended(rules: &Rules, keeps: &Keeps) -> TurnSolver {
        TurnSolver::new(rules, keeps, usize::MAX, Weighing::MostPoints)
    }

    /// The number of dice that a turn starts with.
    pub(super) fn dice(&self) -> usize {
        self.handfuls.len()
    }

    /// The choices of `throw` that a solved turn weighs. Its faces must be rising.
    pub(super) fn keeps(&self, throw: Dice) -> &[Keep] {
        &self.keeps[rank(throw)]
    }

    pub(super) fn wins_at_once(&self, throw: Dice) -> bool {
        self.rules.wins_at_once(throw)
    }

    /// Whether any throw wins at once.
    pub(super) fn can_win_at_once(&self) -> bool {
        self.handfuls.iter().any(|handful| handful.sudden_win > 0.0)
    }

    /// The chance of a Blitz, from one die up.
    pub(super) fn blitz_chances(&self) -> impl Iterator<Item = f64> {
        self.handfuls.iter().map(|handful| handful.blitz)
    }

    /// The number of rows that solving up to `horizon` visits. One throw can lead past the horizon.
    pub(super) fn rows(&self, horizon: usize) -> usize {
        horizon + self.longest_jump + 1
    }

    /// The work of solving up to `horizon`, for one lane or for a few.
    pub(super) fn work(&self, horizon: usize) -> f64 {
        (horizon * (self.set_count + 30) + self.longest_jump * 20) as f64
    }

    /// The bytes that one lane takes in solving up to `horizon`.
    pub(super) fn memory(&self, horizon: usize) -> f64 {
        ((horizon + self.longest_jump) * ROW_BYTES) as f64
    }

    /// The payoffs where a `bank` is worth the same whatever dice it leaves.
    #[inline(always)]
    pub(super) fn payoffs<V: Value>(&self, bank: V, sudden_win: V) -> Payoffs<V> {
        self.payoffs_with_hot_dice(bank, bank, sudden_win)
    }

    /// The payoffs where a `bank` that leaves hot dice is worth `hot_bank`, if it is allowed.
    #[inline(always)]
    pub(super) fn payoffs_with_hot_dice<V: Value>(
        &self,
        bank: V,
        hot_bank: V,
        sudden_win: V,
    ) -> Payoffs<V> {
        let hot_bank = if self.must_throw_hot_dice {
            hot_bank.forbidden()
        } else {
            hot_bank
        };
        // The game has five dice or six. Writing the array out whole keeps it in registers.
        let five_left = if self.dice() == 5 { hot_bank } else { bank };
        Payoffs {
            bank: [bank, bank, bank, bank, five_left, hot_bank],
            sudden_win,
        }
    }

    /// Solves a turn, and returns its value before the first throw.
    ///
    /// `blitz` is the value of a Blitz, and `payoffs` takes the fifties in hand. Past `horizon`
    /// fifties the player banks as soon as they may. `record` is called with the fifties in hand,
    /// the dice, and the value of throwing them.
    ///
    /// This is always inlined, so that it is compiled for the vector instructions of its caller.
    #[inline(always)]
    pub(super) fn solve<V: Value>(
        &self,
        horizon: usize,
        blitz: V,
        payoffs: impl Fn(usize) -> Payoffs<V>,
        mut record: impl FnMut(usize, usize, V),
    ) -> V {
        #[cfg(test)]
        super::tests::count_solved_turn(self.work(horizon));

        let mut best_of_sets = vec![blitz.forbidden(); self.set_count + 1];
        // As cells, the sets can be written in order, without a bounds check, while earlier ones
        // are read.
        let best_of_sets = Cell::from_mut(&mut best_of_sets[..]).as_slice_of_cells();
        let mut slots = vec![blitz; self.rows(horizon) * SLOTS];

        let mut throwing = blitz;
        for fifties in (0..self.rows(horizon)).rev() {
            let slots_ahead = &mut slots[fifties * SLOTS..];
            let Payoffs { bank, sudden_win } = payoffs(fifties);
            for (dice, handful) in (1..).zip(&self.handfuls) {
                throwing = if fifties > horizon {
                    blitz * (1.0 - handful.safe) + bank[0] * handful.safe
                } else {
                    handful.mean_value(slots_ahead, best_of_sets, blitz, sudden_win)
                };
                record(fifties, dice, throwing);

                let slot = if dice == self.dice() { 0 } else { dice };
                slots_ahead[slot] = throwing.higher(bank[dice - 1]);
            }
        }
        // The last value is that of throwing all the dice with nothing in hand.
        throwing
    }

    /// Like [`solve`](TurnSolver::solve), but keeps every value up to `horizon`.
    pub(super) fn table<V: Value>(
        &self,
        horizon: usize,
        blitz: V,
        payoffs: impl Fn(usize) -> Payoffs<V>,
    ) -> TurnTable<V> {
        let zero = blitz * 0.0;
        let mut table = vec![[zero; SLOTS]; horizon + 1];
        self.solve(horizon, blitz, payoffs, |fifties, dice, value| {
            if let Some(row) = table.get_mut(fifties) {
                row[dice - 1] = value;
            }
        });
        table
    }

    /// The value of the first throw in `table`, which is of all the dice.
    pub(super) fn start_value<V: Value>(&self, table: &TurnTable<V>) -> V {
        table[0][self.dice() - 1]
    }
}

impl Handful {
    /// The mean value of throwing these dice. `slots_ahead` begins at the present row, and
    /// `best_of_sets` is scratch space whose first item, for the empty set, loses to any value.
    #[inline(always)]
    fn mean_value<V: Value>(
        &self,
        slots_ahead: &[V],
        best_of_sets: &[Cell<V>],
        blitz: V,
        sudden_win: V,
    ) -> V {
        // With two sums that take the sets in turn, neither addition waits for the other.
        let mut sums = [blitz * self.blitz, sudden_win * self.sudden_win];
        let (set_pairs, _) = self.choice_sets.as_chunks::<2>();
        let (cell_pairs, _) = best_of_sets[1..].as_chunks::<2>();
        for (cells, sets) in cell_pairs.iter().zip(set_pairs) {
            for half in 0..2 {
                let set = &sets[half];
                let best_of_earlier = best_of_sets[set.earlier as usize].get();
                let best = best_of_earlier.higher(slots_ahead[set.jump as usize]);
                cells[half].set(best);
                sums[half] = sums[half] + best * set.chance;
            }
        }
        sums[0] + sums[1]
    }
}

/// The handful for each of `sorted`, which go from one die up to all of them.
fn handfuls(sorted: &[SortedThrows], rules: &Rules) -> Vec<Handful> {
    // Where hot dice must be thrown, a throw that scores may still leave no way to bank.
    let cannot_bank = |throws: &SortedThrows| {
        if rules.hot_dice == HotDice::Forced {
            throws.only_hot_dice()
        } else {
            0.0
        }
    };
    // That can happen again and again, so the chance of a Blitz from hot dice is a geometric
    // series.
    let all_dice = &sorted[sorted.len() - 1];
    let blitz_from_hot_dice = all_dice.blitz / (1.0 - cannot_bank(all_dice));

    let handful = |throws: &SortedThrows| Handful {
        blitz: throws.blitz,
        sudden_win: throws.sudden_win,
        choice_sets: choice_sets(&throws.scoring),
        safe: 1.0 - throws.blitz - cannot_bank(throws) * blitz_from_hot_dice,
    };
    sorted.iter().map(handful).collect()
}
