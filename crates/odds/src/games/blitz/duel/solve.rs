//! Filling in the table of a duel, backwards by the sum of the two scores.
//!
//! A bank raises the sum, and a Blitz only swaps the two scores. So once every higher sum is known,
//! each pair of scores is two equations in two unknowns: the chance of the leader when they are to
//! move, and that of the trailer. The pairs of one sum do not depend on each other, so they are
//! solved side by side, in the lanes of a vector and on several threads.
//!
//! Where a third Blitz costs points, a Blitz leads on to a longer streak, and at last to a lower
//! sum, which is not yet known. There the table is first solved without the penalty. Then it is
//! swept again and again, each state from the latest values of the others, until it settles. A
//! lower sum is expected to change in this sweep as a similar, higher one just has.

use std::{array::from_fn, sync::Arc};

use dicecup_rules::blitz::Rules;
use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use super::{Duel, State, allows_last_turn};
use crate::{
    common::{
        budget::Budget,
        cost::{Cost, Unsolved},
    },
    games::blitz::{
        LAST_STREAK,
        equations::{TOLERANCE, USUAL_SWEEPS, secant, sweep_until_settled},
        keeps::Keeps,
        reach::Reach,
        turn::{FORBIDDEN, LANES, Lanes, ROW_BYTES, SLOTS},
    },
};

/// The streaks of the mover and of the other player, with the greatest total first. Short of the
/// penalty, a Blitz raises the total, so it leads to a state that is earlier in this list.
const STREAK_ORDER: [(usize, usize); 9] = [
    (2, 2),
    (2, 1),
    (1, 2),
    (2, 0),
    (1, 1),
    (0, 2),
    (1, 0),
    (0, 1),
    (0, 0),
];

/// One solved turn in each lane.
struct SolvedTurns {
    states: Lanes<State>,
    chances: Lanes<f64>,
    /// With piggybacking: the chance on picking up, by the fifties offered and then the dice.
    pick_ups: Vec<[Lanes<f64>; SLOTS]>,
}

/// All the turns of one pair of scores in each lane.
struct SolvedPairs {
    turns: Vec<SolvedTurns>,
    /// How far the solutions of their equations may be off.
    error: f64,
}

/// What one sweep over the table did.
#[derive(Default)]
struct Sweep {
    greatest_change: f64,
    /// The error of its worst equation.
    greatest_error: f64,
    /// What it has added to each chance so far, where it counts the penalty.
    changes: Vec<f32>,
}

/// Whether a sweep allows for the cost of a third Blitz.
#[derive(Clone, Copy, PartialEq)]
enum Penalty {
    Ignored,
    Counted,
}

/// The value of banking some number of fifties, in each lane.
#[derive(Clone, Copy)]
struct BankRow {
    with_dice_left: Lanes<f64>,
    with_hot_dice: Lanes<f64>,
}

impl Duel {
    /// Refuses what [`solve`](Duel::solve) would refuse at once, and solves nothing.
    pub(crate) fn check_cost(
        rules: &Rules,
        keeps: &Keeps,
        reach: &Arc<Reach>,
        budget: &Budget,
    ) -> Result<(), Unsolved> {
        let duel = Duel::unsolved(rules, keeps, reach, budget);
        budget.afford(
            duel.sweep_cost().repeated(duel.usual_sweeps()),
            budget.tables,
        )
    }

    pub(crate) fn solve(
        rules: &Rules,
        keeps: &Keeps,
        reach: &Arc<Reach>,
        budget: &Budget,
    ) -> Result<Duel, Unsolved> {
        let mut duel = Duel::unsolved(rules, keeps, reach, budget);
        let cost = duel.sweep_cost();
        let sweeps = duel.usual_sweeps();
        budget.afford(cost.repeated(sweeps), budget.tables)?;

        duel.chances = vec![0.5; duel.layout.states()];
        duel.pick_ups = vec![[0.0; SLOTS]; duel.pick_up_rows()];

        // Without a penalty, one sweep is the whole solution. With one, that is the first guess.
        let report = |sweeps_done: f64| budget.report(sweeps_done / sweeps);
        let first = duel.sweep(Penalty::Ignored, cost.work, budget, &report);
        let mut equation_error = first.greatest_error.max(TOLERANCE);
        let mut unsettled = 0.0;
        if duel.penalty > 0 {
            unsettled = sweep_until_settled(cost, budget, |done| {
                let report = |part: f64| report(1.0 + done as f64 + part);
                let sweep = duel.sweep(Penalty::Counted, cost.work, budget, &report);
                equation_error = equation_error.max(sweep.greatest_error);
                sweep.greatest_change
            })?;
        }

        // A game passes through each sum at most once, and errors grow no faster than by adding up.
        let sums = 2.0 * duel.target() as f64;
        duel.error = sums * equation_error + unsettled;
        Ok(duel)
    }

    fn usual_sweeps(&self) -> f64 {
        if self.penalty > 0 { USUAL_SWEEPS } else { 1.0 }
    }

    fn pick_up_rows(&self) -> usize {
        if self.rules.piggyback {
            self.layout.pick_up_rows()
        } else {
            0
        }
    }

    /// The cost of filling in the table once.
    pub(super) fn sweep_cost(&self) -> Cost {
        let target = self.target();
        let horizon = |mine, theirs, blitz| self.horizon(self.plain_state(mine, theirs), blitz);

        // The two diagonals of the table stand for all of it.
        let mut horizons = 0;
        for score in 0..target {
            horizons += horizon(target - 1 - score, score, 0.99) + horizon(score, score, 0.5);
        }
        let mean_horizon = horizons / 2 / target;

        // These are the measured turns' worth of work for one state, in vectors. The secant method
        // takes about three tries at a turn, and a sweep with a penalty only one.
        let mut turns_per_state = if self.penalty > 0 { 0.22 } else { 0.85 };
        if self.rules.piggyback {
            turns_per_state *= 2.5;
        }

        let states = self.layout.states() as f64;
        let chances_bytes = (size_of::<f64>() + size_of::<f32>()) as f64 * states;
        let pick_ups_bytes = ROW_BYTES as f64 * self.pick_up_rows() as f64;
        let longest_turn_bytes = self.solver.memory(horizon(0, target - 1, 1.0));
        Cost {
            work: states * turns_per_state * self.solver.work(mean_horizon),
            memory: chances_bytes + pick_ups_bytes + 2.0 * LANES as f64 * longest_turn_bytes,
        }
    }

    /// Solves every state once, which takes about `work`. `report` is told what part of it is done.
    fn sweep(
        &mut self,
        penalty: Penalty,
        work: f64,
        budget: &Budget,
        report: &dyn Fn(f64),
    ) -> Sweep {
        let top_score = self.target() - 1;
        let all_pairs = (self.target() * self.target()) as f64;
        let mut sweep = Sweep::default();
        if penalty == Penalty::Counted {
            sweep.changes = vec![0.0; self.layout.states()];
        }
        let mut part_done = 0.0;

        for sum in (0..=2 * top_score).rev() {
            // A pair is named by the trailer's score. Spare lanes of the last group repeat its end.
            let lowest = sum.saturating_sub(top_score);
            let highest = sum / 2;
            let groups = (lowest..=highest)
                .step_by(LANES)
                .map(|first| from_fn(|lane| (first + lane).min(highest)));

            let part = 2.0 * (highest - lowest + 1) as f64 / all_pairs;
            let solved = budget.map(work * part, groups, |trailing_scores| {
                // A penalty can take nothing from two scores of 0.
                if penalty == Penalty::Counted && sum > 0 {
                    self.update_streaks(sum, trailing_scores, &sweep.changes)
                } else {
                    self.solve_pairs(sum, trailing_scores)
                }
            });
            for pairs in solved {
                sweep.greatest_error = sweep.greatest_error.max(pairs.error);
                for turns in &pairs.turns {
                    self.store(turns, &mut sweep);
                }
            }

            // The low scores come last, and have the longest turns.
            part_done += part;
            report(part_done.powf(1.5));
        }
        sweep
    }

    /// Writes `turns` into the table, and notes the changes in `sweep`.
    fn store(&mut self, turns: &SolvedTurns, sweep: &mut Sweep) {
        for (lane, &state) in turns.states.iter().enumerate() {
            // A state can be in several lanes, and changes only in the first.
            let index = self.layout.index(state);
            let change = turns.chances[lane] - self.chances[index];
            self.chances[index] = turns.chances[lane];
            sweep.greatest_change = sweep.greatest_change.max(change.abs());
            if let Some(noted) = sweep.changes.get_mut(index) {
                *noted += change as f32;
            }

            for (fifties, row) in turns.pick_ups.iter().enumerate().take(state.theirs + 1) {
                let index = self.layout.pick_up_index(state, fifties);
                self.pick_ups[index] = row.map(|lanes| lanes[lane]);
            }
        }
    }

    /// The values that [`State::answered`] has in the table.
    fn roles(&self) -> &'static [bool] {
        match (self.layout.roles, allows_last_turn(&self.rules)) {
            (2, _) => &[true, false],
            (_, true) => &[true],
            (_, false) => &[false],
        }
    }

    /// Solves the pairs with this `sum` and these `trailing_scores`, as if a Blitz cost nothing.
    fn solve_pairs(&self, sum: usize, trailing_scores: Lanes<usize>) -> SolvedPairs {
        let mut turns = Vec::new();
        let mut error: f64 = 0.0;
        for &answered in self.roles() {
            let leaders = trailing_scores.map(|trailing| State {
                answered,
                ..self.plain_state(sum - trailing, trailing)
            });
            let trailers = leaders.map(|state| self.next_state(state, state.mine, 0));

            // The one unknown is the leader's chance. It gives the trailer's turn what a Blitz is
            // worth, and the trailer's chance does the same for the leader's turn.
            let mut last_try = None;
            let guesses = leaders.map(|state| self.guess(state));
            let solution = secant(guesses, 0.0..=1.0, |leader_chances| {
                let trailing = self.solve_turns(trailers, leader_chances);
                let leading = self.solve_turns(leaders, trailing.chances);
                let found = leading.chances;
                last_try = Some([trailing, leading]);
                found
            });
            error = error.max(solution.error);
            turns.extend(last_try.into_iter().flatten());
        }

        // With no points to lose, the streaks make no difference.
        let copies = self.copies_for_streaks(&turns);
        turns.extend(copies);
        SolvedPairs { turns, error }
    }

    /// A first guess at the chance in `state`: the plane through three neighbours with higher sums.
    fn guess(&self, state: State) -> f64 {
        let top_score = self.target() - 1;
        let raised_by = |mine: usize, theirs: usize| {
            self.chance(State {
                mine: top_score.min(state.mine + mine),
                theirs: top_score.min(state.theirs + theirs),
                ..state
            })
        };
        if state.mine == top_score {
            return raised_by(0, 1);
        }
        (raised_by(1, 0) + raised_by(0, 1) - raised_by(1, 1)).clamp(0.0, 1.0)
    }

    /// The chances of `turns`, which have no streaks, for all the other streaks in the table.
    fn copies_for_streaks(&self, turns: &[SolvedTurns]) -> Vec<SolvedTurns> {
        let streaks = self.layout.streaks;
        let mut copies = Vec::new();
        for original in turns {
            for both_streaks in 1..streaks * streaks {
                let with_streaks = |state| State {
                    my_streak: both_streaks % streaks,
                    their_streak: both_streaks / streaks,
                    ..state
                };
                copies.push(SolvedTurns {
                    states: original.states.map(with_streaks),
                    chances: original.chances,
                    pick_ups: Vec::new(),
                });
            }
        }
        copies
    }

    /// Works out the pairs with this `sum` and these `trailing_scores` once, for every streak.
    fn update_streaks(
        &self,
        sum: usize,
        trailing_scores: Lanes<usize>,
        changes: &[f32],
    ) -> SolvedPairs {
        let mut turns = Vec::new();
        for (my_streak, their_streak) in STREAK_ORDER {
            for &answered in self.roles() {
                let state = |mine: usize| State {
                    mine,
                    theirs: sum - mine,
                    my_streak,
                    their_streak,
                    answered,
                };
                let trailers = trailing_scores.map(state);
                let leaders = trailing_scores.map(|trailing| state(sum - trailing));
                for states in [trailers, leaders] {
                    let after_blitz = if my_streak == LAST_STREAK {
                        states.map(|state| self.chance_after_penalty(state, changes))
                    } else {
                        self.chances_after_blitz(states, &turns)
                    };
                    turns.push(self.solve_turns(states, after_blitz));
                }
            }
        }
        // No equation is solved here. What is left unsettled is counted for the sweep as a whole.
        SolvedPairs { turns, error: 0.0 }
    }

    /// The other's chances after a Blitz in `states` that costs nothing yet. `unstored` has the
    /// turns of the same scores that are newer than the table.
    fn chances_after_blitz(&self, states: Lanes<State>, unstored: &[SolvedTurns]) -> Lanes<f64> {
        let next = states.map(|state| self.after_blitz(state));
        let indexes = |states: Lanes<State>| states.map(|state| self.layout.index(state));
        let wanted = indexes(next);
        match unstored
            .iter()
            .rfind(|turns| indexes(turns.states) == wanted)
        {
            Some(turns) => turns.chances,
            None => next.map(|state| self.chance(state)),
        }
    }

    /// The other's chance after a Blitz in `state` that costs the penalty.
    ///
    /// This sweep has yet to reach those scores. So their chance is given the change of the nearest
    /// scores that it has reached and that are as far apart. That saves sweeps, and makes no
    /// difference once the `changes` have died away.
    fn chance_after_penalty(&self, state: State, changes: &[f32]) -> f64 {
        /// With no more than this many fifties to go between them, two players' chances turn on
        /// every one, and say little of their neighbours'.
        const NEAR_THE_END: usize = 30;

        let next = self.after_blitz(state);
        let top_score = self.target() - 1;
        if state.mine + state.theirs + NEAR_THE_END > 2 * top_score {
            return self.chance(next);
        }
        let to_rise = state.mine - next.theirs + 1;
        let my_rise = (to_rise / 2).min(top_score - next.mine);
        let reached = State {
            mine: next.mine + my_rise,
            theirs: top_score.min(next.theirs + to_rise - my_rise),
            ..next
        };
        let foreseen = self.chance(next) + f64::from(changes[self.layout.index(reached)]);
        foreseen.clamp(0.0, 1.0)
    }

    /// Solves the turn of each of `states`, given the other's chances `after_blitz`.
    fn solve_turns(&self, states: Lanes<State>, after_blitz: Lanes<f64>) -> SolvedTurns {
        let blitz = after_blitz.map(|chance| 1.0 - chance);
        let mut horizon = 0;
        let mut offers = 0;
        for (&state, blitz) in states.iter().zip(blitz) {
            horizon = horizon.max(self.horizon(state, blitz));
            // Picking up an offer is throwing its dice with its fifties in hand, so the turn's own
            // values are those of the offers. There is one only if the other has just banked.
            if self.rules.piggyback && state.their_streak == 0 {
                offers = offers.max(state.theirs + 1);
            }
        }
        let mut pick_ups = vec![[[0.0; LANES]; SLOTS]; offers];
        let bank_rows = self.bank_rows(&states, self.solver.rows(horizon));

        let chances = dispatch!(Level::new(), simd => {
            self.solve_in_vectors(simd, &states, &blitz, horizon, &bank_rows, &mut pick_ups)
        });
        SolvedTurns {
            states,
            chances,
            pick_ups,
        }
    }

    /// The part of [`solve_turns`](Duel::solve_turns) that is compiled for each kind of vector.
    #[inline(always)]
    fn solve_in_vectors<S: Simd>(
        &self,
        simd: S,
        states: &Lanes<State>,
        blitz: &Lanes<f64>,
        horizon: usize,
        bank_rows: &[BankRow],
        pick_ups: &mut [[Lanes<f64>; SLOTS]],
    ) -> Lanes<f64> {
        let load = |lanes| f64x8::load_array(simd, lanes);
        let record = |fifties: usize, dice: usize, value: f64x8<S>| {
            if let Some(row) = pick_ups.get_mut(fifties) {
                row[dice - 1] = value.to_array();
            }
        };
        let chances = self.solver.solve(
            horizon,
            load(*blitz),
            #[inline(always)]
            |fifties| match bank_rows.get(fifties) {
                Some(row) => self.solver.payoffs_with_hot_dice(
                    load(row.with_dice_left),
                    load(row.with_hot_dice),
                    load([1.0; LANES]),
                ),
                None => self.payoffs_in_lanes(states, blitz, fifties, load),
            },
            record,
        );
        chances.to_array()
    }

    /// The banks of [`payoffs_in_lanes`](Duel::payoffs_in_lanes) for `rows` rows at once.
    ///
    /// The states after successive banks lie side by side in the table, so they are copied in long
    /// runs. The list is empty under the rules that make more of a bank than its points.
    fn bank_rows(&self, states: &Lanes<State>, rows: usize) -> Vec<BankRow> {
        if self.has_exact_finish || self.rules.piggyback {
            return Vec::new();
        }
        let forbidden = BankRow {
            with_dice_left: [FORBIDDEN; LANES],
            with_hot_dice: [FORBIDDEN; LANES],
        };
        let mut bank_rows = vec![forbidden; rows];
        for (lane, &state) in states.iter().enumerate() {
            let least_bank = self.least_bank(state.mine);
            let to_go = self.target() - state.mine;

            let first_index = self.layout.index(self.next_state(state, state.mine, 0));
            let their_chances = &self.chances[first_index..][..to_go];
            for (row, their_chance) in bank_rows.iter_mut().zip(their_chances).skip(least_bank) {
                row.with_dice_left[lane] = 1.0 - their_chance;
                row.with_hot_dice[lane] = 1.0 - their_chance;
            }

            let first_to_finish = least_bank.max(to_go);
            for (fifties, row) in bank_rows.iter_mut().enumerate().skip(first_to_finish) {
                let value = if state.answered {
                    1.0 - self.reach.chance(self.need_to_answer(state, fifties))
                } else {
                    1.0
                };
                row.with_dice_left[lane] = value;
                row.with_hot_dice[lane] = value.max(self.free_throw_value(state, fifties));
            }
        }
        bank_rows
    }
}
