//! A lone player with a fixed number of turns: the most points on average, exactly.
//!
//! The turns are solved backwards from the last. What the remaining turns will gain hardly depends
//! on the score: it matters only whether the player is on the board, and whether penalties could
//! take them off it. So the table lists only the low scores, and its last stands for all the rest.
//!
//! Values within a turn are mean final scores, in fifties.

use std::{array::from_fn, sync::Arc};

use dicecup_rules::{
    Position, Seat,
    blitz::{Rules, STEP},
};

use super::{Endings, OpenTurn, OpenTurns};
use crate::{
    common::{
        budget::Budget,
        cost::{Cost, Unsolved},
    },
    games::blitz::{
        LAST_STREAK, STREAKS, in_fifties,
        kept_turns::KeptTurns,
        situation::{Situation, TurnValues},
    },
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated},
        solution::Solution,
    },
};

/// The bound on the error of a mean score, in points.
const ERROR: f64 = 1e-7;

pub(crate) struct FixedTurnsSolo {
    turns: OpenTurns,
    /// The mean fifties still to be gained: by the turns left, the score, and the Blitzes in a row.
    gains: Vec<Vec<[f64; STREAKS]>>,
    /// In the same order, with as many scores for each turn as the first has.
    kept: KeptTurns,
}

impl FixedTurnsSolo {
    pub(crate) fn solve(rules: &Rules, budget: &Budget) -> Result<FixedTurnsSolo, Unsolved> {
        let no_turns_left = vec![[0.0; STREAKS]];
        let all_turns = rules.turns as usize;
        let most_scores = listed_scores(rules, all_turns);
        let mut solo = FixedTurnsSolo {
            turns: OpenTurns::new(rules),
            gains: vec![no_turns_left],
            kept: KeptTurns::new(all_turns * most_scores * STREAKS, budget),
        };
        budget.afford(solo.cost(), budget.tables)?;

        // The first turn is never the one after another, so it needs no place in the table.
        for turns_left in 1..all_turns {
            let by_streak = |score| from_fn(|streak| solo.gain(turns_left, score, streak));
            let scores = 0..listed_scores(rules, turns_left);
            let gains = scores.map(by_streak).collect();
            solo.gains.push(gains);
        }
        Ok(solo)
    }

    pub(crate) fn into_solution(self) -> Solution {
        let move_work = if self.kept.has_room() {
            KeptTurns::MOVE_WORK
        } else {
            self.turns.solver.work(self.horizon())
        };
        Solution::new(Arc::new(self), move_work)
    }

    fn cost(&self) -> Cost {
        let rules = &self.turns.rules;
        let all_turns = 1..=rules.turns as usize;
        let scores: usize = all_turns.map(|left| listed_scores(rules, left)).sum();
        let solved_turns = (scores * STREAKS) as f64;
        Cost {
            work: 2.0 * solved_turns * self.turns.solver.work(self.horizon()),
            memory: size_of::<f64>() as f64 * solved_turns,
        }
    }

    fn penalty(&self) -> usize {
        in_fifties(self.turns.rules.three_blitzes)
    }

    /// A quarter of the horizon may be in hand, and all that a turn can reach must fit in the rest.
    fn horizon(&self) -> usize {
        self.turns.reach.limit() * 4 / 3
    }

    /// The mean fifties that `turns_left` turns add to `score`, after `streak` Blitzes in a row.
    fn gain(&self, turns_left: usize, score: usize, streak: usize) -> f64 {
        let values = self.turn_values(turns_left, score, streak);
        values.throwing(0, self.turns.solver.dice()) - score as f64
    }

    /// The first of `turns_left` turns, from a `score` that the table lists.
    fn turn_values(&self, turns_left: usize, score: usize, streak: usize) -> impl TurnValues {
        let later_gains = &self.gains[turns_left - 1];
        let final_score = move |score: usize, streak: usize| {
            let listed = score.min(later_gains.len() - 1);
            score as f64 + later_gains[listed][streak]
        };
        let blitz = if streak == LAST_STREAK {
            final_score(score.saturating_sub(self.penalty()), 0)
        } else {
            final_score(score, streak + 1)
        };
        let endings = Endings {
            score,
            blitz,
            // It ends the round, with the score as it stands.
            sudden_win: score as f64,
            bank: move |total| final_score(total, 0),
        };
        let rules = &self.turns.rules;
        let most_scores = listed_scores(rules, rules.turns as usize);
        let index = ((turns_left - 1) * most_scores + score) * STREAKS + streak;
        let solve = || self.turns.table(&endings, 0, self.horizon());
        OpenTurn {
            turns: &self.turns,
            table: self.kept.get(index, solve),
            endings,
            held: 0,
            horizon: self.horizon(),
        }
    }

    fn turn_in_play(&self, situation: &Situation) -> Option<impl TurnValues> {
        let turns_left = situation.turns_left()?;
        let streak = situation.streak(situation.mover);
        let score = situation.mover_score();
        let listed = score.min(listed_scores(&self.turns.rules, turns_left) - 1);
        Some(Raised {
            values: self.turn_values(turns_left, listed, streak),
            by: (score - listed) as f64,
        })
    }
}

/// How many scores the table lists with `turns_left`: 0, those that penalties could still bring
/// down to 0, and one more.
fn listed_scores(rules: &Rules, turns_left: usize) -> usize {
    let most_penalties = turns_left.div_ceil(STREAKS);
    in_fifties(rules.three_blitzes) * most_penalties + 2
}

/// The `values` of a listed score, for a score that is higher `by` some fifties.
struct Raised<T> {
    values: T,
    by: f64,
}

impl<T: TurnValues> TurnValues for Raised<T> {
    fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        self.values.throwing(fifties, dice) + self.by
    }

    fn banking(&self, fifties: usize, dice: usize) -> f64 {
        self.values.banking(fifties, dice) + self.by
    }
}

impl Evaluator for FixedTurnsSolo {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let mut evaluation = Evaluation::alone();
        if let Some(situation) = Situation::of(position)
            && let Some(values) = self.turn_in_play(&situation)
        {
            let fifties = situation.value(&self.turns.keeps, &values);
            evaluation.mean_score = Some(fifties * f64::from(STEP));
        }
        evaluation
    }
}

impl Accuracy for FixedTurnsSolo {
    fn error_bound(&self, _: &Position) -> Result<f64, Unsolved> {
        Ok(ERROR)
    }
}

impl Adviser for FixedTurnsSolo {
    fn rate(&self, position: &Position, _: Seat) -> Vec<Rated> {
        let Some(situation) = Situation::of(position) else {
            return Vec::new();
        };
        let Some(values) = self.turn_in_play(&situation) else {
            return Vec::new();
        };
        let mut ratings = situation.rate(&self.turns.keeps, &values);
        for rated in &mut ratings {
            rated.value *= f64::from(STEP);
        }
        ratings
    }
}
