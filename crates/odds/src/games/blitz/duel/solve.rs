//! Filling in the table, backwards by the sum of the scores.
//!
//! A bank raises the sum, and a Blitz swaps the two scores. So each pair of scores is two equations in two unknowns,
//! once every higher sum is known, and the pairs of one sum are solved side by side in the lanes of a vector. Where a
//! third Blitz costs points, a Blitz leads on to a higher count and at last to a lower sum: then each state is one
//! equation, and the whole table is swept until it settles.

use std::{array::from_fn, sync::Arc};

use dicecup_rules::blitz::Rules;
use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use super::{Duel, State};
use crate::{
    Budget, Unsolved,
    api::budget::Cost,
    games::blitz::{
        reach::Reach,
        settle::{TOLERANCE, USUAL_SWEEPS, secant, sweep_until_settled},
        throws::{Keeps, SLOTS},
    },
};

const LANES: usize = 8;

type Lanes<T> = [T; LANES];

/// A turn in each lane, solved.
struct Played {
    states: Lanes<State>,
    chances: Lanes<f64>,
    /// By the fifties offered, and then the dice.
    pick_ups: Vec<[Lanes<f64>; SLOTS]>,
}

impl Duel {
    fn pick_up_rows(&self) -> usize {
        let layers = if self.rules.piggyback {
            self.roles * self.streaks
        } else {
            0
        };
        layers
            .saturating_mul(self.target * self.target)
            .saturating_mul(self.target + 1)
            / 2
    }

    /// The cost of filling in the table once.
    pub(super) fn cost(&self) -> Cost {
        let (target, entries) = (self.target, self.entries() as f64);
        let horizon = |mine, theirs, blitz| self.horizon(self.typical(mine, theirs), blitz);
        let rows: usize = (0..target)
            .map(|score| horizon(target - 1 - score, score, 0.99) + horizon(score, score, 0.5))
            .sum();
        // The secant method takes about three tries at a turn.
        let tries = if self.penalty > 0 { 0.22 } else { 0.85 }
            * if self.rules.piggyback { 2.5 } else { 1.0 };
        let turn = self.throws.memory(horizon(0, target - 1, 1.0));
        Cost {
            work: entries * tries * self.throws.work(rows / 2 / target),
            memory: 8.0 * entries + 48.0 * self.pick_up_rows() as f64 + 2.0 * LANES as f64 * turn,
        }
    }

    pub(in crate::games::blitz) fn solve(
        rules: &Rules,
        keeps: &Keeps,
        reach: &Arc<Reach>,
        budget: &Budget,
    ) -> Result<Duel, Unsolved> {
        let mut duel = Duel::unsolved(rules, keeps, reach, budget);
        let (cost, sweeps) = (
            duel.cost(),
            if duel.penalty > 0 { USUAL_SWEEPS } else { 1.0 },
        );
        budget.afford(
            Cost {
                work: sweeps * cost.work,
                ..cost
            },
            budget.tables,
        )?;
        (duel.chances, duel.pick_ups) = (
            vec![0.5; duel.entries()],
            vec![[0.0; SLOTS]; duel.pick_up_rows()],
        );
        let (mut doubt, settles) = (TOLERANCE, duel.penalty > 0);
        // Without the penalty, one sweep is the whole solution; with it, that is the first guess.
        duel.sweep(false, cost.work, budget, &mut doubt, |part| part / sweeps);
        let sweep = |done: usize| {
            duel.sweep(true, cost.work, budget, &mut doubt, |part| {
                (done as f64 + 1.0 + part) / sweeps
            })
        };
        let rest = if settles {
            sweep_until_settled(cost, budget, sweep)?
        } else {
            0.0
        };
        // A game passes through each sum at most once, and errors grow no faster than by adding up.
        duel.error = 2.0 * duel.target as f64 * doubt + rest;
        Ok(duel)
    }

    /// Solves every state once, and tells the greatest change. `doubt` rises to that of the worst equation.
    fn sweep(
        &mut self,
        with_penalty: bool,
        work: f64,
        budget: &Budget,
        doubt: &mut f64,
        progress: impl Fn(f64) -> f64,
    ) -> f64 {
        let (pairs, mut solved, mut change) = ((self.target * self.target) as f64, 0, 0f64);
        for sum in (0..2 * self.target - 1).rev() {
            let (least, most) = (sum.saturating_sub(self.target - 1), sum / 2);
            let groups = (least..=most)
                .step_by(LANES)
                .map(|low| from_fn(|lane| (low + lane).min(most)));
            let groups = budget.map(
                work * 2.0 * (most - least + 1) as f64 / pairs,
                groups,
                |lows| {
                    if with_penalty && sum > 0 {
                        (self.follow_streaks(sum, lows), 0.0)
                    } else {
                        self.solve_pairs(sum, lows)
                    }
                },
            );
            for (turns, own_doubt) in groups {
                turns
                    .iter()
                    .for_each(|turn| change = change.max(self.store(turn)));
                *doubt = doubt.max(own_doubt);
            }
            solved += 2 * (most - least + 1);
            budget.report(progress((solved as f64 / pairs).powf(1.5)));
        }
        change
    }

    fn store(&mut self, turn: &Played) -> f64 {
        let mut change = 0f64;
        for (lane, &state) in turn.states.iter().enumerate() {
            let index = self.index(state);
            change = change.max(
                (std::mem::replace(&mut self.chances[index], turn.chances[lane])
                    - turn.chances[lane])
                    .abs(),
            );
            for (fifties, row) in turn.pick_ups.iter().enumerate().take(state.theirs + 1) {
                let first = self.first_pick_up(state);
                self.pick_ups[first + fifties] = row.map(|lanes| lanes[lane]);
            }
        }
        change
    }

    fn roles(&self) -> impl Iterator<Item = bool> + use<> {
        [self.typical(0, 0).answered, false]
            .into_iter()
            .take(self.roles)
    }

    /// Solves pairs of scores with this sum that nothing can be taken from, and tells how far they may be off.
    fn solve_pairs(&self, sum: usize, lows: Lanes<usize>) -> (Vec<Played>, f64) {
        let (mut turns, mut worst, top) = (Vec::new(), 0f64, self.target - 1);
        for answered in self.roles() {
            let leaders = lows.map(|low| State {
                answered,
                ..self.typical(sum - low, low)
            });
            let trailers = leaders.map(|state| self.passed(state, state.mine, 0));
            let guess = leaders.map(|state| {
                let near = |mine: usize, theirs: usize| {
                    self.chance(State {
                        mine: top.min(state.mine + mine),
                        theirs: top.min(state.theirs + theirs),
                        ..state
                    })
                };
                if state.mine == top {
                    near(0, 1)
                } else {
                    (near(1, 0) + near(0, 1) - near(1, 1)).clamp(0.0, 1.0)
                }
            });
            let mut last = None;
            let (_, doubt) = secant(guess, 0.0..=1.0, |leading| {
                let trailing = self.play(trailers, leading);
                last.insert([self.play(leaders, trailing.chances), trailing])[0].chances
            });
            worst = worst.max(doubt);
            turns.extend(last.into_iter().flatten().rev());
        }
        // With no points to lose, the counts of Blitzes make no difference.
        for (index, counts) in (0..turns.len())
            .flat_map(|index| (1..self.streaks * self.streaks).map(move |counts| (index, counts)))
        {
            let states = turns[index].states.map(|state| State {
                blitzes: [counts % 3, counts / 3],
                ..state
            });
            turns.push(Played {
                states,
                chances: turns[index].chances,
                pick_ups: Vec::new(),
            });
        }
        (turns, worst)
    }

    /// Solves pairs of scores with this sum for every count of Blitzes, the highest first.
    fn follow_streaks(&self, sum: usize, lows: Lanes<usize>) -> Vec<Played> {
        let mut turns: Vec<Played> = Vec::new();
        for blitzes in [
            [2, 2],
            [2, 1],
            [1, 2],
            [2, 0],
            [1, 1],
            [0, 2],
            [1, 0],
            [0, 1],
            [0, 0],
        ] {
            for (answered, leads) in self
                .roles()
                .flat_map(|answered| [(answered, false), (answered, true)])
            {
                let scores = |low| {
                    if leads {
                        (sum - low, low)
                    } else {
                        (low, sum - low)
                    }
                };
                let states = lows.map(scores).map(|(mine, theirs)| State {
                    mine,
                    theirs,
                    blitzes,
                    answered,
                });
                let next = states.map(|state| self.after_blitz(state));
                let is_next = |turn: &&Played| {
                    turn.states.map(|state| self.index(state))
                        == next.map(|state| self.index(state))
                };
                let after_blitz = match turns.iter().rfind(is_next) {
                    Some(turn) if blitzes[0] < 2 => turn.chances,
                    _ => next.map(|state| self.chance(state)),
                };
                turns.push(self.play(states, after_blitz));
            }
        }
        turns
    }

    /// The mover's turns, given the other's chances after a Blitz.
    fn play(&self, states: Lanes<State>, after_blitz: Lanes<f64>) -> Played {
        let blitz = after_blitz.map(|chance| 1.0 - chance);
        let horizon = (0..LANES)
            .map(|lane| self.horizon(states[lane], blitz[lane]))
            .max()
            .unwrap_or(0);
        let offered = states
            .iter()
            .filter(|state| self.rules.piggyback && state.blitzes[1] == 0);
        let mut pick_ups =
            vec![[[0.0; LANES]; SLOTS]; offered.map(|state| state.theirs + 1).max().unwrap_or(0)];
        let banks = self.plain_banks(&states, horizon + self.throws.leap() + 1);
        let chances = dispatch!(Level::new(), simd => {
            let lanes = |chances| f64x8::load_array(simd, chances);
            let note = |fifties: usize, dice: usize, worth: f64x8<_>| {
                if let Some(row) = pick_ups.get_mut(fifties) {
                    row[dice - 1] = worth.to_array();
                }
            };
            self.throws.solve(horizon, lanes(blitz), #[inline(always)] |fifties| match banks.get(fifties) {
                Some(&[bank, hot]) => self.throws.stakes_of(lanes(bank), lanes(hot), lanes([1.0; LANES])),
                None => self.stakes(&states, &blitz, fifties, lanes),
            }, note).to_array()
        });
        Played {
            states,
            chances,
            pick_ups,
        }
    }

    /// So many rows of banks, with dice left and with none, as [`stakes`](Duel::stakes) has them but in long runs. Empty
    /// under the rules that make more of a bank than its points.
    fn plain_banks(&self, states: &Lanes<State>, rows: usize) -> Vec<[Lanes<f64>; 2]> {
        if self.exact || self.rules.piggyback {
            return Vec::new();
        }
        let mut banks = vec![[[f64::NEG_INFINITY; LANES]; 2]; rows];
        for (lane, &state) in states.iter().enumerate() {
            let (least, to_go) = (
                self.least_bank[usize::from(state.mine > 0)],
                self.target - state.mine,
            );
            let next = &self.chances[self.index(self.passed(state, state.mine, 0))..][..to_go];
            for (row, chance) in banks.iter_mut().zip(next).skip(least) {
                (row[0][lane], row[1][lane]) = (1.0 - chance, 1.0 - chance);
            }
            for (fifties, row) in banks.iter_mut().enumerate().skip(least.max(to_go)) {
                let bank = if state.answered {
                    1.0 - self.reach.chance(self.need(state, fifties))
                } else {
                    1.0
                };
                (row[0][lane], row[1][lane]) = (bank, bank.max(self.free_throw(state, fifties)));
            }
        }
        banks
    }
}
