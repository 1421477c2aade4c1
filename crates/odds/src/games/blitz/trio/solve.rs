//! Filling in the table of three players, backwards by the sum of their scores.
//!
//! A bank raises the sum, and a Blitz only rotates the three scores. So once every higher sum is
//! known, what is left are *cycles* of three turns, each of which leads to the next by a Blitz. A
//! cycle is solved by policy iteration:
//!
//! 1. Play each turn for what its mover expects of a Blitz.
//! 2. Solve the three linear equations of that play, for the true chances.
//! 3. If a mover could do better against those, let all expect them, and go back to the first step.
//!
//! A few cycles never settle, because each play is best only while the others expect another. They
//! keep their last play. The cycles of one sum do not depend on each other, so they are solved side
//! by side, in the lanes of a vector and on several threads.

use std::array::from_fn;

use dicecup_rules::blitz::Rules;
use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use super::{Chances, PLAYERS, Scores, Trio, next_scores, prospects::Prospects};
use crate::{
    common::{budget::Budget, cost::Unsolved, math::greatest},
    games::blitz::turn::{LANES, Lanes},
};

/// A cycle that has not settled after this many plays is left as it is.
const MOST_PLAYS: usize = 12;

/// A gain up to this is only rounding.
const ROUNDING: f64 = 2e-14;

/// One item for each turn of a cycle, in their order.
type Cycle<T> = [T; PLAYERS];

/// The chances on banking some number of fifties, in each lane.
struct BankRow {
    own: Lanes<f64>,
    next: Lanes<f64>,
}

struct SolvedTurn {
    scores: Scores,
    chances: Chances,
    /// If the turn never settled: what its mover expected of a Blitz.
    unsettled: Option<f64>,
}

impl Trio {
    /// Refuses what [`solve`](Trio::solve) would, and solves nothing.
    pub(crate) fn check_cost(rules: &Rules, budget: &Budget) -> Result<(), Unsolved> {
        budget.afford(Trio::unsolved(rules).cost(), budget.tables)
    }

    pub(crate) fn solve(rules: &Rules, budget: &Budget) -> Result<Trio, Unsolved> {
        let mut trio = Trio::unsolved(rules);
        let cost = trio.cost();
        budget.afford(cost, budget.tables)?;

        let even = Chances {
            own: 1.0 / PLAYERS as f64,
            next: 1.0 / PLAYERS as f64,
        };
        trio.chances = vec![even; trio.target.pow(PLAYERS as u32)];

        let mut part_done = 0.0;
        for sum in (0..=PLAYERS * (trio.target - 1)).rev() {
            let cycles = trio.cycles(sum);
            let part = (PLAYERS * cycles.len()) as f64 / trio.chances.len() as f64;
            // Spare lanes of the last group repeat its last cycle.
            let groups = cycles
                .chunks(LANES)
                .map(|group| from_fn(|lane| group[lane.min(group.len() - 1)]));
            let solved = budget.map(cost.work * part, groups, |group| trio.solve_cycles(group));
            for turn in solved.iter().flatten().flatten() {
                trio.store(turn);
            }

            // The low scores come last, and have the longest turns.
            part_done += part;
            budget.report(part_done * part_done.sqrt());
        }

        let gains = trio.unsettled.keys().map(|&index| trio.gain_at(index));
        trio.gain_by_deviating = greatest(gains);
        Ok(trio)
    }

    /// The first turn of each cycle whose scores add up to `sum`.
    ///
    /// Of a cycle's three rotations, that is the one in which the mover has a highest score and the
    /// last player a lower one, unless all three are level.
    fn cycles(&self, sum: usize) -> Vec<Scores> {
        let mut cycles = Vec::new();
        for own in 0..self.target {
            for next in 0..=own {
                let Some(last) = sum.checked_sub(own + next) else {
                    break;
                };
                if last < own || (next == own && last == own) {
                    cycles.push([own, next, last]);
                }
            }
        }
        cycles
    }

    fn store(&mut self, turn: &SolvedTurn) {
        let index = self.index(turn.scores);
        self.chances[index] = turn.chances;
        if let Some(expected) = turn.unsettled {
            self.unsettled.insert(index, expected);
        }
    }

    /// What the mover of the turn at `index` would gain by playing it for the true value of a
    /// Blitz.
    fn gain_at(&self, index: usize) -> f64 {
        let target = self.target;
        let scores = [
            index / target / target,
            index / target % target,
            index % target,
        ];
        let table = self.turn_table(scores, self.after_blitz(scores).own, 0);
        self.solver.start_value(&table).own - self.chances[index].own
    }

    /// Solves one cycle in each lane, given the scores of its first turn.
    fn solve_cycles(&self, first_turns: Lanes<Scores>) -> Lanes<Cycle<SolvedTurn>> {
        let second_turns = first_turns.map(|scores| next_scores(scores, 0));
        let third_turns = second_turns.map(|scores| next_scores(scores, 0));
        let turns: Cycle<Lanes<Scores>> = [first_turns, second_turns, third_turns];

        let banks = turns.map(|lanes| self.bank_rows(&lanes));
        let mut expected = turns.map(|lanes| lanes.map(|scores| self.guess_blitz_value(scores)));
        let mut plays = 0;
        loop {
            let played: Cycle<Lanes<Prospects>> =
                from_fn(|turn| self.play_turns(&banks[turn], expected[turn]));
            plays += 1;

            let chances: Lanes<Cycle<[f64; PLAYERS]>> = from_fn(|lane| {
                let prospects = from_fn(|turn| played[turn][lane]);
                cycle_chances(prospects, from_fn(|turn| expected[turn][lane]))
            });
            // After a Blitz, the mover is the last player of the next turn.
            let true_blitz_values: Cycle<Lanes<f64>> =
                from_fn(|turn| from_fn(|lane| chances[lane][(turn + 1) % PLAYERS][PLAYERS - 1]));

            let can_gain: Cycle<Lanes<bool>> = from_fn(|turn| {
                let best = self.best_chances(&banks[turn], true_blitz_values[turn]);
                from_fn(|lane| best[lane] - chances[lane][turn][0] > ROUNDING)
            });
            if plays < MOST_PLAYS && can_gain.as_flattened().contains(&true) {
                expected = true_blitz_values;
                continue;
            }

            let solved = |lane: usize, turn: usize| {
                let [own, next, _] = chances[lane][turn];
                SolvedTurn {
                    scores: turns[turn][lane],
                    chances: Chances { own, next },
                    unsettled: can_gain[turn][lane].then_some(expected[turn][lane]),
                }
            };
            return from_fn(|lane| from_fn(|turn| solved(lane, turn)));
        }
    }

    /// The chances on each bank in `turns`, up to the row from which every bank wins.
    fn bank_rows(&self, turns: &Lanes<Scores>) -> Vec<BankRow> {
        let horizons = turns.iter().map(|scores| self.horizon(scores[0]));
        let horizon = horizons.max().unwrap_or(0);
        let row = |fifties| {
            let banks = turns.map(|scores| self.bank(scores, fifties));
            BankRow {
                own: banks.map(|bank| bank.own),
                next: banks.map(|bank| bank.next),
            }
        };
        (0..=horizon).map(row).collect()
    }

    /// A first guess at the mover's chance after a Blitz in a turn from `scores`.
    ///
    /// It is extrapolated from the seven turns in which some of the scores are one higher, by
    /// inclusion and exclusion. That is close enough for the first play of most turns to be the
    /// last.
    fn guess_blitz_value(&self, scores: Scores) -> f64 {
        let mut guess = 0.0;
        // Each bit of `raised` says whether one player's score is higher.
        for raised in 1usize..1 << PLAYERS {
            let near: Scores = from_fn(|player| scores[player] + ((raised >> player) & 1));
            if near.contains(&self.target) {
                continue;
            }
            let chance = self.after_blitz(near).own;
            if raised.count_ones() % 2 == 1 {
                guess += chance;
            } else {
                guess -= chance;
            }
        }
        f64::clamp(guess, 0.0, 1.0)
    }

    /// Plays the turn in each lane that has these `banks`, for the `expected` value of a Blitz.
    fn play_turns(&self, banks: &[BankRow], expected: Lanes<f64>) -> Lanes<Prospects> {
        let lanes = dispatch!(Level::new(), simd => self.play_in_vectors(simd, banks, expected));
        from_fn(|lane| Prospects {
            own: lanes.own[lane],
            next: lanes.next[lane],
            blitz: lanes.blitz[lane],
        })
    }

    /// The part of [`play_turns`](Trio::play_turns) that is compiled for each kind of vector.
    #[inline(always)]
    fn play_in_vectors<S: Simd>(
        &self,
        simd: S,
        banks: &[BankRow],
        expected: Lanes<f64>,
    ) -> Prospects<Lanes<f64>> {
        let zero = f64x8::splat(simd, 0.0);
        let one = f64x8::splat(simd, 1.0);
        let win = Prospects {
            own: one,
            next: zero,
            blitz: zero,
        };
        let blitz = Prospects {
            own: f64x8::load_array(simd, expected),
            next: zero,
            blitz: one,
        };
        let prospects = self.solver.solve(
            banks.len() - 1,
            blitz,
            #[inline(always)]
            |fifties| {
                let bank = match banks.get(fifties) {
                    Some(row) => Prospects {
                        own: f64x8::load_array(simd, row.own),
                        next: f64x8::load_array(simd, row.next),
                        blitz: zero,
                    },
                    None => win,
                };
                self.solver.payoffs(bank, win)
            },
            |_, _, _| (),
        );
        Prospects {
            own: prospects.own.to_array(),
            next: prospects.next.to_array(),
            blitz: prospects.blitz.to_array(),
        }
    }

    /// The mover's best chance in each lane's turn, where a Blitz is worth `blitz`. Without the
    /// other prospects to carry, this takes far less work than playing the turns.
    fn best_chances(&self, banks: &[BankRow], blitz: Lanes<f64>) -> Lanes<f64> {
        dispatch!(Level::new(), simd => self.best_chances_in_vectors(simd, banks, blitz))
    }

    /// The part of [`best_chances`](Trio::best_chances) that is compiled for each kind of vector.
    #[inline(always)]
    fn best_chances_in_vectors<S: Simd>(
        &self,
        simd: S,
        banks: &[BankRow],
        blitz: Lanes<f64>,
    ) -> Lanes<f64> {
        let win = f64x8::splat(simd, 1.0);
        let chances = self.solver.solve(
            banks.len() - 1,
            f64x8::load_array(simd, blitz),
            #[inline(always)]
            |fifties| {
                let bank = match banks.get(fifties) {
                    Some(row) => f64x8::load_array(simd, row.own),
                    None => win,
                };
                self.solver.payoffs(bank, win)
            },
            |_, _, _| (),
        );
        chances.to_array()
    }
}

/// The true chances at the start of each turn of a cycle, clockwise from that turn's mover.
///
/// `turns` are the prospects of playing each turn for the `expected` value of a Blitz.
fn cycle_chances(turns: Cycle<Prospects>, expected: Cycle<f64>) -> Cycle<[f64; PLAYERS]> {
    // These are each player's chances of winning by way of that turn not ending in a Blitz.
    let without_blitz: Cycle<[f64; PLAYERS]> = from_fn(|turn| {
        let Prospects { own, next, blitz } = turns[turn];
        let own = own - blitz * expected[turn];
        [own, next, 1.0 - blitz - own - next]
    });
    let three_blitzes: f64 = turns.iter().map(|turn| turn.blitz).product();

    let chance = |first_turn: usize, player: usize| {
        // This is the chance by way of one lap of the cycle, summed from its last turn back.
        let mut in_one_lap = 0.0;
        for later in (0..PLAYERS).rev() {
            let turn = (first_turn + later) % PLAYERS;
            let place = (player + PLAYERS - later) % PLAYERS;
            in_one_lap = without_blitz[turn][place] + turns[turn].blitz * in_one_lap;
        }
        // Three Blitzes start the lap again, which makes a geometric series.
        in_one_lap / (1.0 - three_blitzes)
    };
    from_fn(|turn| from_fn(|player| chance(turn, player)))
}
