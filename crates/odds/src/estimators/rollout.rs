//! Estimates from few games, in the manner of backgammon's rollouts.
//!
//! The coach plays each game, and says by how much each throw changed each seat's chance. That luck is zero on average,
//! whatever the coach's errors, so taking it off a game's result leaves the mean as it is and removes most of the
//! spread. A game stops where the coach becomes exact. Choices are compared on the same dice.

use dicecup_rules::{Move, Next, Position, Seat};

use crate::{
    Budget, Fate, Simulation,
    api::odds::{Z, add_scaled, after},
    estimators::playout::Playout,
    traits::coach::{Coach, outcomes},
};

/// With fewer games than this, their spread is no guide to the error.
const FEWEST_GAMES: u64 = 32;

/// Even a thousand games may miss a rare one. The error allows for one more that is this far from the mean.
const UNSEEN: f64 = 0.3;

/// Every so many games, one is played to the very end for its length.
const TIMED: u64 = 8;

/// Means over games, each with half the width of its 95% interval.
pub(crate) struct Estimate {
    pub(crate) means: Vec<f64>,
    pub(crate) errors: Vec<f64>,
    pub(crate) games: u64,
    pub(crate) work: f64,
    pub(crate) mean_turns: Option<f64>,
}

/// What one game, or one set of dice, came to.
struct Played {
    values: Vec<f64>,
    turns: Option<u64>,
    work: f64,
}

pub(crate) struct Rollout<'a> {
    pub(crate) coach: &'a dyn Coach,
    pub(crate) budget: Budget,
    pub(crate) work: f64,
    /// The error at which it stops.
    pub(crate) aim: f64,
}

impl Rollout<'_> {
    /// Each seat's chance; `None` where the work allows too few games.
    pub(crate) fn chances(&self, position: &Position) -> Option<Estimate> {
        let first = position.next().seat()?;
        let best = matches!(position.next(), Next::Choice { .. })
            .then(|| self.coach.best(position, first))
            .flatten();
        let start = best.map_or_else(|| position.clone(), |best| after(position, best));
        let mut estimate =
            self.estimate(|number| self.game(&start, first, number, number.is_multiple_of(TIMED)))?;
        estimate
            .means
            .iter_mut()
            .for_each(|chance| *chance = chance.clamp(0.0, 1.0));
        let all: f64 = estimate.means.iter().sum();
        estimate.means.iter_mut().for_each(|chance| *chance /= all);
        Some(estimate)
    }

    /// What each of `others` costs the mover against `best`.
    ///
    /// The coach can be better at small differences than a rollout is. So its guess at each cost is kept, and moved only
    /// as far as is needed to agree with the games. The error spans their whole interval.
    pub(crate) fn costs(
        &self,
        position: &Position,
        best: Move,
        others: &[(Move, f64)],
    ) -> Option<Estimate> {
        let (moves, leeway): (Vec<Move>, _) = (
            others.iter().map(|&(other, _)| other).collect(),
            self.coach.leeway(),
        );
        let mut found = Rollout {
            aim: self.aim / (1.0 + leeway),
            ..*self
        }
        .compare(position, best, &moves)?;
        for ((cost, error), (_, guess)) in found.means.iter_mut().zip(&mut found.errors).zip(others)
        {
            let shift = (guess - *cost).clamp(-leeway * *error, leeway * *error);
            (*cost, *error) = (*cost + shift, *error + shift.abs());
        }
        Some(found)
    }

    fn compare(&self, position: &Position, best: Move, others: &[Move]) -> Option<Estimate> {
        let fate = Fate::of(position.rules().game());
        let seat = position.next().seat()?;
        let (best, others) = (
            after(position, best),
            others.iter().map(|&other| after(position, other)),
        );
        let others: Vec<Position> = others.collect();
        self.estimate(|number| {
            let (best, mut values) = (self.game(&best, seat, number, false)?, Vec::new());
            let mut work = best.work;
            for other in &others {
                let other = self.game(other, seat, number, false)?;
                values.push(
                    fate.good_outcome_chance(best.values[seat.index()])
                        - fate.good_outcome_chance(other.values[seat.index()]),
                );
                work += other.work;
            }
            Some(Played {
                values,
                turns: None,
                work,
            })
        })
    }

    /// Whole games, with their luck left in.
    pub(crate) fn sample(&self, position: &Position) -> Option<Simulation> {
        let (first, mut work) = (position.next().seat()?, 0.0);
        let mut sample =
            Simulation::empty(Fate::of(position.rules().game()), position.holdings().len());
        while work < self.work {
            let mut game = Playout::new(position, first, sample.games());
            self.play_until(&mut game, |_| false)?;
            sample.count(game.position.ending()?, game.turns());
            work += game.work;
        }
        Some(sample)
    }

    /// `None` for a game that is too long.
    fn play_until(&self, game: &mut Playout, stop: impl Fn(&Position) -> bool) -> Option<()> {
        while game.position.ending().is_none() && game.work < self.work / 8.0 {
            match game.position.is_rolling_for_first() {
                true => self.coach.step(game),
                false if stop(&game.position) => break,
                false => self.coach.play_on(game)?,
            }
        }
        (game.work < self.work / 8.0).then_some(())
    }

    /// Each seat's outcome less its luck; `None` for a game that is too long.
    fn game(&self, start: &Position, first: Seat, number: u64, timed: bool) -> Option<Played> {
        let mut game = Playout::new(start, first, number);
        self.play_until(&mut game, |position| self.coach.error(position).is_ok())?;
        let mut values = outcomes(self.coach, &game.position);
        values.pop();
        add_scaled(&mut values, -1.0, &game.luck);
        if timed {
            self.play_until(&mut game, |_| false)?;
        }
        Some(Played {
            values,
            turns: timed.then(|| game.turns()),
            work: game.work + 3000.0,
        })
    }

    /// Plays in waves, each as large as the games so far say is needed. So threads make no difference.
    fn estimate(&self, play: impl Fn(u64) -> Option<Played> + Sync) -> Option<Estimate> {
        let (mut sums, mut squares, mut turns) = (Vec::new(), Vec::new(), [0, 0]);
        let (mut games, mut work, mut wave) = (0, 0.0, 2);
        loop {
            let wave_work = work / games.max(1) as f64 * wave as f64;
            for played in self.budget.map(wave_work, games..games + wave, &play) {
                let played = played?;
                sums.resize(played.values.len(), 0.0);
                squares.resize(played.values.len(), 0.0);
                add_scaled(&mut sums, 1.0, &played.values);
                squares
                    .iter_mut()
                    .zip(&played.values)
                    .for_each(|(sum, value)| *sum += value * value);
                turns = played
                    .turns
                    .map_or(turns, |more| [turns[0] + more, turns[1] + 1]);
                work += played.work;
            }
            games += wave;
            self.budget.report(work / self.work);
            let count = games as f64;
            let error = |(sum, squares): (&f64, &f64)| {
                Z * (((squares - sum * sum / count).max(0.0) + UNSEEN * UNSEEN)
                    / (count - 1.0)
                    / count)
                    .sqrt()
            };
            let errors: Vec<f64> = sums.iter().zip(&squares).map(error).collect();
            let times_aim = errors.iter().copied().fold(0.0, f64::max) / self.aim;
            let affordable = ((self.work - work) / work * count) as u64;
            if games + affordable < FEWEST_GAMES {
                return None;
            }
            let needed = (count * (1.1 * times_aim * times_aim - 1.0)) as u64;
            wave = if games < FEWEST_GAMES {
                FEWEST_GAMES - games
            } else {
                needed.min(affordable).min(games)
            };
            if games >= FEWEST_GAMES
                && (times_aim <= 1.0 || wave <= games / 16 || self.budget.is_stopped())
            {
                let mean_turns = (turns[1] > 0).then(|| turns[0] as f64 / turns[1] as f64);
                return Some(Estimate {
                    means: sums.iter().map(|sum| sum / count).collect(),
                    errors,
                    games,
                    work,
                    mean_turns,
                });
            }
        }
    }
}

impl Estimate {
    pub(crate) fn error(&self) -> f64 {
        self.errors.iter().copied().fold(0.0, f64::max)
    }
}
