//! Blitz alone: the fewest turns on average.

use dicecup_rules::{Move, Position, Seat, blitz::Rules};

use super::{
    TOLERANCE, View, in_fifties, in_points, secant,
    throws::{Keeps, Reach, Throws, Turn},
};
use crate::{
    Budget, Unsolved,
    budget::{Cost, MOMENT},
    coach::Coach,
};

pub(super) struct Solo {
    rules: Rules,
    keeps: Keeps,
    throws: Throws,
    /// No turn is followed further than this.
    limit: usize,
    /// The mean number of turns from the start of one, by the fifties to go; as far as the budget reached.
    turns: Vec<f64>,
    /// The same before getting on the board.
    from_zero: f64,
    error: Result<f64, Unsolved>,
}

impl Solo {
    fn unsolved(rules: &Rules) -> Solo {
        let (keeps, target) = (Keeps::new(rules), in_fifties(rules.target));
        let throws = Throws::new(rules, &keeps, target, true);
        let limit = Reach::new(&throws).limit();
        Solo { rules: *rules, keeps, throws, limit, turns: vec![0.0], from_zero: 0.0, error: Ok(0.0) }
    }

    pub(super) fn restore(rules: &Rules, saved: &[f64]) -> Option<Solo> {
        let (&[error, from_zero], turns) = saved.split_first_chunk()?;
        let whole = turns.len() == in_fifties(rules.target);
        whole.then(|| Solo { error: Ok(error), from_zero, turns: turns.to_vec(), ..Solo::unsolved(rules) })
    }

    pub(super) fn new(rules: &Rules, budget: &Budget) -> Solo {
        let (mut solo, target) = (Solo::unsolved(rules), in_fifties(rules.target));
        let (mut work, mut error) = (0.0, 0.0);
        for to_go in 1..target {
            work += solo.work(to_go);
            if work <= budget.tables || to_go < 3 {
                let (turns, doubt) = solo.solve(target - to_go, solo.turns[to_go - 1]);
                solo.turns.push(turns);
                error += doubt.max(TOLERANCE);
            }
        }
        let (from_zero, doubt) = solo.solve(0, solo.turns_from(1));
        let solved = solo.turns.len() == target;
        let error = if solved { Ok(error + doubt.max(TOLERANCE)) } else { Err(Cost { work, memory: 1e6 }.into()) };
        Solo { from_zero, error, ..solo }
    }

    /// The work of solving one score.
    fn work(&self, to_go: usize) -> f64 {
        7.0 * self.throws.work(to_go.min(self.limit))
    }

    fn solve(&self, score: usize, guess: f64) -> (f64, f64) {
        let dice = self.throws.dice();
        let ([turns], doubt) =
            secant([guess], 1.0..=f64::MAX, |[turns]| [1.0 - self.turn(score, turns, 0)[0][dice - 1]]);
        (turns, doubt)
    }

    fn turns_from(&self, score: usize) -> f64 {
        let (to_go, known) = (in_fifties(self.rules.target).saturating_sub(score), self.turns.len() - 1);
        match self.turns.get(to_go) {
            _ if score == 0 => self.from_zero,
            Some(&turns) => turns,
            // Far from the target, each fifty takes as long as the last that is known.
            None => self.turns[known] + (to_go - known) as f64 * (self.turns[known] - self.turns[known - 1]),
        }
    }

    /// The worth of a bank: minus the turns to come, so that more is better.
    fn bank(&self, score: usize, fifties: usize) -> f64 {
        let allowed = fifties >= in_fifties(self.rules.least_bank(in_points(score)));
        if allowed { -self.turns_from(score + fifties) } else { f64::NEG_INFINITY }
    }

    /// The rest of a turn that has `held` fifties in hand.
    fn turn(&self, score: usize, after_blitz: f64, held: usize) -> Turn {
        let to_go = in_fifties(self.rules.target).saturating_sub(score + held);
        self.throws.turn(to_go.min(self.limit), -after_blitz, |fifties| self.bank(score, held + fifties))
    }
}

impl Coach for Solo {
    fn error(&self, _: &Position) -> Result<f64, Unsolved> {
        self.error
    }

    fn save(&self) -> Option<Vec<f64>> {
        let work: f64 = (1..self.turns.len()).map(|to_go| self.work(to_go)).sum();
        let error = self.error.ok().filter(|_| work > MOMENT)?;
        Some([&[error, self.from_zero], &self.turns[..]].concat())
    }

    fn move_work(&self, _: usize) -> f64 {
        2.0 * self.throws.work(self.limit.min(in_fifties(self.rules.target) / 2))
    }

    fn outcomes(&self, _: &Position) -> Vec<f64> {
        vec![1.0, 0.0]
    }

    fn rate(&self, position: &Position, _: Seat) -> Vec<(Move, f64)> {
        let Some(view) = View::of(position) else { return Vec::new() };
        let (score, after_blitz) = (view.score(view.mover), self.turns_from(view.score(view.mover)));
        let turn = self.turn(score, after_blitz, view.held);
        let throwing = |fifties: usize, dice: usize| {
            turn.get(fifties - view.held).copied().unwrap_or_else(|| self.turn(score, after_blitz, fifties)[0])
                [dice - 1]
        };
        view.rate(&self.keeps, throwing, |fifties| self.bank(score, fifties))
    }

    fn mean_turns(&self, position: &Position) -> Option<f64> {
        let view = View::of(position)?;
        let score = view.score(view.mover);
        let throwing = |fifties, dice: usize| self.turn(score, self.turns_from(score), fifties)[0][dice - 1];
        Some(f64::from(position.starts_turn()) - view.worth(throwing, || self.rate(position, Seat::from_index(0))))
    }
}
