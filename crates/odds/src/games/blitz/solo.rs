//! Blitz alone, to a target: the fewest turns on average.
//!
//! Scores are solved backwards from the target. A bank leads to a higher score, which is known. A
//! Blitz leads to the same score, so each score is one equation in one unknown. Where a third Blitz
//! costs points, that solution is only the first guess, and the table is swept until it settles.
//!
//! Values within a turn are minus the turns to come, so that more is better.

use std::{borrow::Cow, sync::Arc};

use dicecup_rules::{
    Position, Seat,
    blitz::{Finish, Rules},
};

use super::{
    LAST_STREAK, STREAKS,
    equations::{FixedPoints, TOLERANCE, USUAL_SWEEPS, secant, sweep_until_settled},
    extra_move_work, in_fifties,
    keeps::Keeps,
    kept_turns::KeptTurns,
    least_bank,
    reach::Reach,
    situation::{Situation, TurnValues},
    turn::{FORBIDDEN, Payoffs, SLOTS, TurnSolver, TurnTable, Weighing},
};
use crate::{
    common::{
        budget::Budget,
        cost::{Cost, Unsolved, WORK_WORTH_SAVING},
        math::widest_gap,
    },
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated},
        solution::{Save, Solution},
    },
};

/// The value of reaching the target: no more turns.
const FINISHED: f64 = 0.0;

/// A generous allowance for the table's memory, in bytes.
const MEMORY: f64 = 1e6;

pub(super) struct Solo {
    rules: Rules,
    keeps: Keeps,
    solver: TurnSolver,
    /// No turn is followed for more fifties than this.
    limit: usize,
    /// The mean number of turns from the start of one, by the score and then the Blitzes in a row.
    turns: Vec<[f64; STREAKS]>,
    /// How far those may be off, or why some of them are only guesses.
    error: Result<f64, Unsolved>,
    /// In the order of `turns`, from which they follow once that is filled in.
    kept: KeptTurns,
}

impl Solo {
    pub(super) fn solve(rules: &Rules, budget: &Budget) -> Solo {
        let mut solo = Solo::unsolved(rules, budget);
        solo.error = solo.fill_table(budget);
        solo
    }

    pub(super) fn restore(rules: &Rules, budget: &Budget, saved: &[f64]) -> Option<Solo> {
        let (&error, turns) = saved.split_first()?;
        let (turns, _) = turns.as_chunks();
        if turns.len() != in_fifties(rules.target) {
            return None;
        }
        Some(Solo {
            error: Ok(error),
            turns: turns.to_vec(),
            ..Solo::unsolved(rules, budget)
        })
    }

    pub(super) fn into_solution(self) -> Solution {
        let typical_horizon = self.limit.min(self.target() / 2);
        // Solving each turn once is a small part of the table's work, if the budget allowed that.
        let move_work = if self.kept.has_room() && self.error.is_ok() {
            KeptTurns::MOVE_WORK + extra_move_work(&self.rules)
        } else {
            2.0 * self.solver.work(typical_horizon)
        };
        let solo = Arc::new(self);
        Solution {
            tables: Some(solo.clone()),
            unsolved: solo.error.err(),
            ..Solution::new(solo, move_work)
        }
    }

    fn unsolved(rules: &Rules, budget: &Budget) -> Solo {
        let keeps = Keeps::new(rules);
        let target = in_fifties(rules.target);
        let cap = target.max(least_bank(rules, 0)) + 1;
        let weighing = match rules.finish() {
            Finish::Exact => Weighing::AllPoints,
            _ => Weighing::MostPoints,
        };
        let solver = TurnSolver::new(rules, &keeps, cap, weighing);
        Solo {
            rules: *rules,
            keeps,
            limit: Reach::new(&solver).limit(),
            solver,
            turns: vec![[1.0; STREAKS]; target],
            error: Ok(0.0),
            kept: KeptTurns::new(target * STREAKS, budget),
        }
    }

    fn target(&self) -> usize {
        self.turns.len()
    }

    /// Fills in every score, and returns how far the table may be off. If the budget runs out, the
    /// table is still filled in, with guesses.
    fn fill_table(&mut self, budget: &Budget) -> Result<f64, Unsolved> {
        let target = self.target();
        let mut work = 0.0;
        let mut error = 0.0;
        for score in (0..target).rev() {
            let to_go = target - score;
            work += self.score_work(to_go);
            let turns_ahead = |more: usize| self.turns[(score + more).min(target - 1)][0];

            // The two highest scores are what a guess goes by, and score 0 has its own opening.
            let must_solve = to_go <= 2 || score == 0;
            let turns = if work <= budget.tables || must_solve {
                let solved = self.solve_score(score, turns_ahead(1));
                error += solved.error.max(TOLERANCE);
                solved.values[0]
            } else {
                // Each further fifty is taken to need as long as the last one that is known.
                2.0 * turns_ahead(1) - turns_ahead(2)
            };
            self.turns[score] = [turns; STREAKS];
        }

        let first_pass = Cost {
            work,
            memory: MEMORY,
        };
        if self.rules.three_blitzes == 0 {
            budget.afford(first_pass, budget.tables)?;
            return Ok(error);
        }
        let sweep = first_pass.repeated(0.5);
        let all_passes = Cost {
            work: work + USUAL_SWEEPS * sweep.work,
            memory: MEMORY,
        };
        budget.afford(all_passes, budget.tables)?;
        let unsettled = sweep_until_settled(sweep, budget, |_| self.sweep())?;
        Ok(error + unsettled)
    }

    /// The work of solving the equation of a score that is `to_go` fifties from the target.
    fn score_work(&self, to_go: usize) -> f64 {
        const TURNS_SOLVED: f64 = 7.0;
        TURNS_SOLVED * self.solver.work(to_go.min(self.limit))
    }

    /// The mean turns from `score`, if a Blitz takes nothing from it. `guess` starts the search.
    fn solve_score(&self, score: usize, guess: f64) -> FixedPoints<1> {
        let next = |[turns]: [f64; 1]| [self.turns_from(score, turns)];
        secant([guess], 1.0..=f64::MAX, next)
    }

    /// The mean turns from `score`, given the mean that are to come `after_blitz`.
    fn turns_from(&self, score: usize, after_blitz: f64) -> f64 {
        let table = self.turn_table(score, after_blitz, 0, self.limit);
        1.0 - self.solver.start_value(&table)
    }

    /// Solves every score once more with its penalty, and returns the greatest change.
    fn sweep(&mut self) -> f64 {
        let before = self.turns.clone();
        for score in (1..self.target()).rev() {
            for streak in (0..STREAKS).rev() {
                let after_blitz = self.turns_after_blitz(score, streak);
                self.turns[score][streak] = self.turns_from(score, after_blitz);
            }
        }
        // A penalty can take nothing from a score of 0.
        let [turns] = self.solve_score(0, self.turns[0][0]).values;
        self.turns[0] = [turns; STREAKS];
        widest_gap(before.as_flattened(), self.turns.as_flattened())
    }

    /// The mean turns to come after a Blitz at `score` that follows `streak` others.
    fn turns_after_blitz(&self, score: usize, streak: usize) -> f64 {
        if streak < LAST_STREAK {
            return self.turns[score][streak + 1];
        }
        let penalty = in_fifties(self.rules.three_blitzes);
        self.turns[score.saturating_sub(penalty)][0]
    }

    /// The value of a bank that brings the score to `total`.
    fn bank_value(&self, total: usize) -> f64 {
        match self.turns.get(total) {
            Some(turns) => -turns[0],
            None => FINISHED,
        }
    }

    /// The rest of a turn at `score`. Its first row is for `held` fifties in hand, and it is
    /// followed for at most `limit` more.
    fn turn_table(&self, score: usize, after_blitz: f64, held: usize, limit: usize) -> TurnTable {
        let to_go = self.target() - score;
        let least_bank = least_bank(&self.rules, score);
        let blitz = -after_blitz;

        let payoffs = |more: usize| {
            let fifties = held + more;
            if self.rules.exact_finish && fifties >= to_go {
                // Dice that go past an exact finish are as good as a Blitz, and any others are
                // better. So it does no harm to let the solver choose them.
                let value = if fifties == to_go { FINISHED } else { blitz };
                Payoffs {
                    bank: [value; SLOTS],
                    sudden_win: value,
                }
            } else if fifties < least_bank {
                self.solver.payoffs(FORBIDDEN, FINISHED)
            } else {
                let bank = self.bank_value(score + fifties);
                self.solver.payoffs(bank, FINISHED)
            }
        };
        let horizon = to_go.max(least_bank).saturating_sub(held).min(limit);
        self.solver.table(horizon, blitz, payoffs)
    }

    fn turn_values(&self, situation: &Situation) -> SoloValues<'_> {
        let score = situation.mover_score();
        let streak = situation.streak(situation.mover);
        let after_blitz = self.turns_after_blitz(score, streak);
        // Even the last row that is kept must be followed to the limit.
        let solve = || self.turn_table(score, after_blitz, 0, KeptTurns::ROWS + self.limit);
        SoloValues {
            solo: self,
            score,
            after_blitz,
            table: self.kept.get(score * STREAKS + streak, solve),
        }
    }
}

/// The turn in play, with the first rows of its table.
struct SoloValues<'a> {
    solo: &'a Solo,
    score: usize,
    after_blitz: f64,
    table: Cow<'a, TurnTable>,
}

impl TurnValues for SoloValues<'_> {
    fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        if let Some(row) = self.table.get(fifties) {
            return row[dice - 1];
        }
        let solo = self.solo;
        let further = solo.turn_table(self.score, self.after_blitz, fifties, solo.limit);
        further[0][dice - 1]
    }

    fn banking(&self, fifties: usize, _dice: usize) -> f64 {
        self.solo.bank_value(self.score + fifties)
    }
}

impl Evaluator for Solo {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let mut evaluation = Evaluation::alone();
        if let Some(situation) = Situation::of(position) {
            let later_turns = -situation.value(&self.keeps, &self.turn_values(&situation));
            let this_turn = f64::from(position.starts_turn());
            evaluation.mean_turns = Some(this_turn + later_turns);
        }
        evaluation
    }
}

impl Accuracy for Solo {
    fn error_bound(&self, _: &Position) -> Result<f64, Unsolved> {
        self.error
    }
}

impl Adviser for Solo {
    fn rate(&self, position: &Position, _: Seat) -> Vec<Rated> {
        let Some(situation) = Situation::of(position) else {
            return Vec::new();
        };
        situation.rate(&self.keeps, &self.turn_values(&situation))
    }
}

impl Save for Solo {
    /// The error, and then the table.
    fn save(&self) -> Option<Vec<f64>> {
        let error = self.error.ok()?;
        let work: f64 = (1..self.target()).map(|to_go| self.score_work(to_go)).sum();
        if work <= WORK_WORTH_SAVING {
            return None;
        }
        Some([&[error], self.turns.as_flattened()].concat())
    }
}
