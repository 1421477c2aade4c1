//! Blitz alone: the fewest turns on average.

use dicecup_rules::{
    Move, Position, Seat,
    blitz::{Finish, Rules},
};

use super::{
    in_fifties, least_bank,
    reach::Reach,
    settle::{TOLERANCE, USUAL_SWEEPS, secant, sweep_until_settled},
    throws::{Keeps, SLOTS, Stakes, Throws, Turn},
    view::{Forecast, View},
};
use crate::{
    Budget, Unsolved,
    api::budget::{Cost, MOMENT},
    traits::coach::Coach,
};

/// Worths here are minus the turns to come, so that more is better.
pub(super) struct Solo {
    rules: Rules,
    keeps: Keeps,
    throws: Throws,
    /// No turn is followed further than this.
    limit: usize,
    /// The mean number of turns from the start of one, by the score and then the Blitzes in a row.
    turns: Vec<[f64; 3]>,
    error: Result<f64, Unsolved>,
}

impl Solo {
    fn unsolved(rules: &Rules) -> Solo {
        let (keeps, target) = (Keeps::new(rules), in_fifties(rules.target));
        let throws = Throws::new(
            rules,
            &keeps,
            target.max(least_bank(rules, 0)) + 1,
            rules.finish() != Finish::Exact,
        );
        let limit = Reach::new(&throws).limit();
        Solo {
            rules: *rules,
            keeps,
            throws,
            limit,
            turns: vec![[1.0; 3]; target],
            error: Ok(0.0),
        }
    }

    pub(super) fn restore(rules: &Rules, saved: &[f64]) -> Option<Solo> {
        let (&error, turns) = saved.split_first()?;
        let turns = turns.as_chunks().0.to_vec();
        (turns.len() == in_fifties(rules.target)).then(|| Solo {
            error: Ok(error),
            turns,
            ..Solo::unsolved(rules)
        })
    }

    pub(super) fn new(rules: &Rules, budget: &Budget) -> Solo {
        let (mut solo, target) = (Solo::unsolved(rules), in_fifties(rules.target));
        let (mut work, mut error) = (0.0, 0.0);
        for score in (0..target).rev() {
            work += solo.work(target - score);
            let ahead = |more: usize| solo.turns[(score + more).min(target - 1)][0];
            // Where the budget runs out, each further fifty takes as long as the last that is known.
            let affordable = work <= budget.tables || score == 0 || target - score < 3;
            let (turns, doubt) = if affordable {
                solo.solve(score, ahead(1))
            } else {
                (2.0 * ahead(1) - ahead(2), 0.0)
            };
            (solo.turns[score], error) = ([turns; 3], error + doubt.max(TOLERANCE));
        }
        let cost = Cost {
            work: work / 2.0,
            memory: 1e6,
        };
        let sweeps = if rules.three_blitzes > 0 {
            USUAL_SWEEPS
        } else {
            0.0
        };
        solo.error = budget
            .afford(
                Cost {
                    work: work + sweeps * cost.work,
                    ..cost
                },
                budget.tables,
            )
            .map(|()| error);
        if solo.error.is_ok() && sweeps > 0.0 {
            solo.error =
                sweep_until_settled(cost, budget, |_| solo.sweep()).map(|rest| error + rest);
        }
        solo
    }

    /// The work of solving one score.
    fn work(&self, to_go: usize) -> f64 {
        7.0 * self.throws.work(to_go.min(self.limit))
    }

    /// The turns from a score that no Blitz takes anything from.
    fn solve(&self, score: usize, guess: f64) -> (f64, f64) {
        let ([turns], doubt) = secant([guess], 1.0..=f64::MAX, |[turns]| {
            [self.turns_given(score, turns)]
        });
        (turns, doubt)
    }

    fn turns_given(&self, score: usize, after_blitz: f64) -> f64 {
        1.0 - self.turn(score, after_blitz, 0)[0][self.throws.dice() - 1]
    }

    /// Solves every score again with its penalty, and tells the greatest change.
    fn sweep(&mut self) -> f64 {
        let before = self.turns.clone();
        for (score, blitzes) in (1..self.turns.len())
            .rev()
            .flat_map(|score| [2, 1, 0].map(|blitzes| (score, blitzes)))
        {
            self.turns[score][blitzes] = self.turns_given(score, self.after_blitz(score, blitzes));
        }
        self.turns[0] = [self.solve(0, self.turns[0][0]).0; 3];
        before
            .as_flattened()
            .iter()
            .zip(self.turns.as_flattened())
            .map(|(old, new)| (old - new).abs())
            .fold(0.0, f64::max)
    }

    fn after_blitz(&self, score: usize, blitzes: usize) -> f64 {
        let fallen = score.saturating_sub(in_fifties(self.rules.three_blitzes));
        self.turns[score]
            .get(blitzes + 1)
            .copied()
            .unwrap_or(self.turns[fallen][0])
    }

    fn bank(&self, score: usize, fifties: usize) -> f64 {
        self.turns
            .get(score + fifties)
            .map_or(0.0, |turns| -turns[0])
    }

    /// The rest of a turn that has `held` fifties in hand.
    fn turn(&self, score: usize, after_blitz: f64, held: usize) -> Turn {
        let (room, least) = (self.turns.len() - score, least_bank(&self.rules, score));
        let settled = |worth| Stakes {
            bank: [worth; SLOTS],
            sudden: worth,
        };
        let stakes = |fifties| match held + fifties {
            // Dice that go past an exact finish are as good as a Blitz, and any others are better.
            fifties if self.rules.exact_finish && fifties >= room => {
                settled(if fifties == room { 0.0 } else { -after_blitz })
            }
            fifties if fifties < least => self.throws.stakes(f64::NEG_INFINITY, 0.0),
            fifties => self.throws.stakes(self.bank(score, fifties), 0.0),
        };
        self.throws.turn(
            room.max(least).saturating_sub(held).min(self.limit),
            -after_blitz,
            stakes,
        )
    }

    fn ask<T>(&self, view: &View, ask: impl FnOnce(Forecast, Forecast) -> T) -> T {
        let score = view.score(view.mover);
        let after_blitz = self.after_blitz(score, view.blitzes(view.mover));
        let turn = self.turn(score, after_blitz, view.held);
        let throwing = |fifties: usize, dice: usize| {
            turn.get(fifties - view.held)
                .copied()
                .unwrap_or_else(|| self.turn(score, after_blitz, fifties)[0])[dice - 1]
        };
        ask(&throwing, &|fifties, _| self.bank(score, fifties))
    }
}

impl Coach for Solo {
    fn error(&self, _: &Position) -> Result<f64, Unsolved> {
        self.error
    }

    fn save(&self) -> Option<Vec<f64>> {
        let work: f64 = (1..self.turns.len()).map(|to_go| self.work(to_go)).sum();
        let error = self.error.ok().filter(|_| work > MOMENT)?;
        Some([&[error], self.turns.as_flattened()].concat())
    }

    fn lacks(&self) -> Option<Unsolved> {
        self.error.err()
    }

    fn move_work(&self, _: usize) -> f64 {
        2.0 * self.throws.work(self.limit.min(self.turns.len() / 2))
    }

    fn outcomes(&self, _: &Position) -> Vec<f64> {
        vec![1.0, 0.0]
    }

    fn rate(&self, position: &Position, _: Seat) -> Vec<(Move, f64)> {
        View::of(position).map_or(Vec::new(), |view| {
            self.ask(&view, |throwing, bank| {
                view.rate(&self.keeps, throwing, bank)
            })
        })
    }

    fn mean_turns(&self, position: &Position) -> Option<f64> {
        let view = View::of(position)?;
        Some(
            f64::from(position.starts_turn())
                - self.ask(&view, |throwing, bank| {
                    view.worth(&self.keeps, throwing, bank)
                }),
        )
    }
}
