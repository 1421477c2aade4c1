//! Blitz for two, solved backwards by the sum of the scores.
//!
//! A bank raises the sum, and a Blitz swaps the two scores. So each pair of scores is two equations in two unknowns,
//! once every higher sum is known, and the pairs of one sum are solved side by side in the lanes of a vector.

use std::{
    array::from_fn,
    borrow::Cow,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicIsize, Ordering::Relaxed},
    },
};

use dicecup_rules::blitz::{HotDice, Rules};
use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use super::{
    TOLERANCE, in_fifties, in_points, secant,
    throws::{Keeps, Reach, Throws, Turn},
};
use crate::{
    Budget, Unsolved,
    budget::{Cost, MOMENT, SECOND},
};

const LANES: usize = 8;

/// The most memory that is spent on remembering solved turns.
const REMEMBERED: f64 = 400e6;

/// Scores here are in fifties, and the mover's comes first.
pub(super) struct Duel {
    pub(super) rules: Rules,
    pub(super) target: usize,
    /// The least that may be banked: before getting on the board, and after.
    least_bank: [usize; 2],
    throws: Throws,
    reach: Arc<Reach>,
    /// The mover's chance at the start of a turn.
    chances: Vec<f64>,
    pub(super) error: f64,
    /// Solved turns, by the same index and in pages of one score; kept as they are asked for, while there is `room`.
    turns: Vec<OnceLock<Vec<OnceLock<Turn>>>>,
    /// The bytes still free for `turns`.
    room: AtomicIsize,
}

impl Duel {
    /// Everything but the chances.
    fn unsolved(rules: &Rules, keeps: &Keeps, reach: &Arc<Reach>, budget: &Budget) -> Duel {
        let target = in_fifties(rules.target);
        // Before a final round it can pay to stay short of the target, and so to set aside fewer points.
        let enough = if rules.final_round { target + reach.limit() } else { target };
        Duel {
            rules: *rules,
            target,
            least_bank: [0, 1].map(|score| in_fifties(rules.least_bank(in_points(score)))),
            throws: Throws::new(rules, keeps, enough, !rules.final_round),
            reach: reach.clone(),
            chances: Vec::new(),
            error: 0.0,
            turns: (0..target).map(|_| OnceLock::new()).collect(),
            room: AtomicIsize::new(REMEMBERED.min(budget.memory / 2.0) as isize),
        }
    }

    fn cost(&self) -> Cost {
        let (target, pairs) = (self.target, (self.target * self.target) as f64);
        let rows =
            (0..target).map(|score| self.horizon(target - 1 - score, score, 0.99) + self.horizon(score, score, 0.5));
        let most_rows = if self.rules.final_round { target + self.reach.limit() } else { target };
        Cost {
            work: pairs * self.throws.work(rows.sum::<usize>() / 2 / target),
            memory: 8.0 * pairs + 2.0 * LANES as f64 * self.throws.memory(most_rows),
        }
    }

    pub(super) fn save(&self) -> Option<Vec<f64>> {
        (self.cost().work > MOMENT).then(|| [&[self.error], &self.chances[..]].concat())
    }

    pub(super) fn restore(
        rules: &Rules,
        keeps: &Keeps,
        reach: &Arc<Reach>,
        budget: &Budget,
        saved: &[f64],
    ) -> Option<Duel> {
        let (duel, (&error, chances)) = (Duel::unsolved(rules, keeps, reach, budget), saved.split_first()?);
        (chances.len() == duel.target * duel.target).then_some(Duel { error, chances: chances.to_vec(), ..duel })
    }

    pub(super) fn solve(rules: &Rules, keeps: &Keeps, reach: &Arc<Reach>, budget: &Budget) -> Result<Duel, Unsolved> {
        let mut duel = Duel::unsolved(rules, keeps, reach, budget);
        let (target, cost) = (duel.target, duel.cost());
        budget.afford(cost, budget.tables)?;

        let pairs = (target * target) as f64;
        duel.chances = vec![0.0; target * target];
        let (mut solved, mut worst) = (0, TOLERANCE);
        for sum in (0..2 * target - 1).rev() {
            let (least, most) = (sum.saturating_sub(target - 1), sum / 2);
            let groups = (least..=most).step_by(LANES).map(|low| from_fn(|lane| (low + lane).min(most)));
            let sum_work = cost.work * 2.0 * (most - least + 1) as f64 / pairs;
            let groups = budget.map(sum_work, groups, |lows| (lows, duel.solve_pairs(sum, lows)));
            for (lows, (trailing, leading, doubt)) in groups {
                for (lane, low) in lows.into_iter().enumerate() {
                    duel.chances[low * target + sum - low] = trailing[lane];
                    duel.chances[(sum - low) * target + low] = leading[lane];
                }
                worst = worst.max(doubt);
            }
            solved += 2 * (most - least + 1);
            budget.report((solved as f64 / pairs).powf(1.5));
        }
        // A game passes through each sum at most once, and errors grow no faster than by adding up.
        duel.error = 2.0 * target as f64 * worst;
        Ok(duel)
    }

    /// For pairs of scores with this sum: the mover's chance when trailing, when leading, and how far they may be off.
    fn solve_pairs(&self, sum: usize, lows: [usize; LANES]) -> ([f64; LANES], [f64; LANES], f64) {
        let highs = lows.map(|low| sum - low);
        let near = |mine: usize, theirs: usize| self.chance(mine.min(self.target - 1), theirs.min(self.target - 1));
        let guess = from_fn(|lane| match (highs[lane], lows[lane]) {
            (high, low) if high + 1 == self.target => near(high, low + 1),
            (high, low) => (near(high + 1, low) + near(high, low + 1) - near(high + 1, low + 1)).clamp(0.0, 1.0),
        });
        let mut trailing = [0.0; LANES];
        let (leading, doubt) = secant(guess, 0.0..=1.0, |leading| {
            trailing = self.play(lows, highs, leading);
            self.play(highs, lows, trailing)
        });
        (trailing, leading, doubt)
    }

    /// The mover's chances, given the other's chances after a Blitz.
    fn play(&self, mine: [usize; LANES], theirs: [usize; LANES], after_blitz: [f64; LANES]) -> [f64; LANES] {
        let blitz = after_blitz.map(|chance| 1.0 - chance);
        let horizon = (0..LANES).map(|lane| self.horizon(mine[lane], theirs[lane], blitz[lane])).max().unwrap_or(0);
        let bank = |fifties| from_fn(|lane| self.bank(mine[lane], theirs[lane], fifties));
        dispatch!(Level::new(), simd => {
            let lanes = |chances| f64x8::load_array(simd, chances);
            self.throws.solve(horizon, lanes(blitz), |fifties| lanes(bank(fifties)), |_, _, _| ()).to_array()
        })
    }

    /// The fifties in hand past which it is best to bank.
    fn horizon(&self, mine: usize, theirs: usize, blitz: f64) -> usize {
        // Before a final round it pays to build a lead, until being caught is less likely than losing the turn.
        let lead = match (self.rules.final_round, self.rules.hot_dice) {
            (false, _) => 0,
            (true, HotDice::Forced) => self.reach.limit(),
            (true, _) => self.reach.as_rare_as(self.throws.blitz_chances().fold(1.0, f64::min) * (1.0 - blitz)),
        };
        self.target.max(theirs + lead) - mine
    }

    /// Solves every turn ahead of many simulated games, if that is cheap. Tells the work left for each turn of a game.
    pub(super) fn prepare(&self) -> f64 {
        let (rows, pairs) = (self.horizon(self.target / 2, self.target / 2, 0.5), self.chances.len());
        let work = 2.0 * self.throws.work(rows);
        if pairs as f64 * work > 0.2 * SECOND
            || pairs * (rows + 4) * size_of::<[f64; 6]>() > self.room.load(Relaxed) as usize
        {
            return work;
        }
        (0..pairs).for_each(|pair| drop(self.throwing(pair / self.target, pair % self.target)));
        0.0
    }

    pub(super) fn chance(&self, mine: usize, theirs: usize) -> f64 {
        self.chances[mine * self.target + theirs]
    }

    /// The mover's chance after banking so many fifties; minus infinity where that is not allowed.
    pub(super) fn bank(&self, mine: usize, theirs: usize, fifties: usize) -> f64 {
        match mine + fifties {
            _ if fifties < self.least_bank[usize::from(mine > 0)] => f64::NEG_INFINITY,
            total if total < self.target => 1.0 - self.chance(theirs, total),
            total if self.rules.final_round => 1.0 - self.reach.chance(total + 1 - theirs),
            _ => 1.0,
        }
    }

    /// The mover's chance on throwing so many dice with so many fifties in hand, for any number of such questions.
    pub(super) fn throwing(&self, mine: usize, theirs: usize) -> impl Fn(usize, usize) -> f64 {
        let blitz = 1.0 - self.chance(theirs, mine);
        let horizon = self.horizon(mine, theirs, blitz);
        let solve =
            move |held: usize, rows| self.throws.turn(rows, blitz, |fifties| self.bank(mine, theirs, held + fifties));
        let fits = |bytes: usize| self.room.load(Relaxed) > 0 && self.room.fetch_sub(bytes as isize, Relaxed) > 0;
        let page = self.turns[mine].get().or_else(|| {
            fits(self.target * size_of::<OnceLock<Turn>>())
                .then(|| self.turns[mine].get_or_init(|| vec![OnceLock::new(); self.target]))
        });
        let turn = match page.map(|page| &page[theirs]) {
            Some(turn) if turn.get().is_some() || fits((horizon + 1) * size_of::<[f64; 6]>()) => {
                Cow::Borrowed(turn.get_or_init(|| solve(0, horizon)))
            }
            _ => Cow::Owned(solve(0, horizon)),
        };
        move |fifties, dice| turn.get(fifties).copied().unwrap_or_else(|| solve(fifties, 0)[0])[dice - 1]
    }
}
