//! Estimates from few games, in the manner of backgammon's rollouts.
//!
//! A solution plays each game, and says by how much each throw changed each seat's chance. That
//! luck is zero on average, whatever the solution's errors. So taking it off a game's result leaves
//! the mean as it is, and removes most of the spread. A game stops where the solution becomes
//! exact. Choices are compared on the same dice, so that most of the remaining spread cancels too.

mod tally;

use dicecup_rules::{Move, Next, Position, Seat};

use self::tally::{Estimate, Observation, Tally};
use crate::{
    common::{
        budget::Budget,
        math::{add_scaled, greatest},
        odds::Fate,
        positions::after,
        simulation::Simulation,
    },
    traits::{
        evaluator::{Evaluation, Evaluator, Sample, WholeRound},
        playout::Playout,
        solution::Solution,
    },
};

/// With fewer games than this, their spread is no guide to the error.
const FEWEST_GAMES: u64 = 32;

/// One game in this many is played to the very end, to learn its length.
const GAMES_PER_LENGTH: u64 = 8;

/// A game is too long if this many like it would use up all of a rollout's work.
const LONGEST_GAMES: f64 = 8.0;

/// The work of evaluating the position at which a game stops.
const EVALUATION_WORK: f64 = 3000.0;

/// Rolls out positions of one solution. Each method gives `None` where the game has no rollouts,
/// or the work allows too few games.
#[derive(Clone, Copy)]
pub(crate) struct Rollout<'a> {
    solution: &'a Solution,
    budget: Budget,
    /// The most work for one answer.
    work: f64,
    /// The error at which it stops, even with work to spare.
    target_error: f64,
}

/// A choice, with what it is guessed to cost against the best one.
pub(crate) struct GuessedCost {
    pub(crate) choice: Move,
    pub(crate) cost: f64,
}

/// What a choice costs against the best one, and half the width of the 95% interval of that.
#[derive(Clone, Copy)]
pub(crate) struct CheckedCost {
    pub(crate) cost: f64,
    pub(crate) error: f64,
}

/// The result of [`Rollout::compare`].
pub(crate) struct Comparison {
    /// In the order of the guesses.
    pub(crate) costs: Vec<CheckedCost>,
    /// The work that it took.
    pub(crate) work: f64,
}

/// How far a game is played.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    /// To the first position for which the solution is exact.
    Exact,
    End,
}

impl<'a> Rollout<'a> {
    /// A rollout with the work and the target error that `budget` gives one answer.
    pub(crate) fn new(solution: &'a Solution, budget: Budget) -> Rollout<'a> {
        Rollout {
            solution,
            budget,
            work: budget.rollout,
            target_error: budget.target_error,
        }
    }

    pub(crate) fn with_work(self, work: f64) -> Rollout<'a> {
        Rollout { work, ..self }
    }

    pub(crate) fn with_target_error(self, target_error: f64) -> Rollout<'a> {
        Rollout {
            target_error,
            ..self
        }
    }

    /// Each seat's chance from `position`, and the mean length of the games.
    pub(crate) fn evaluate(&self, position: &Position) -> Option<Evaluation> {
        self.evaluate_until(position, |number| {
            if number.is_multiple_of(GAMES_PER_LENGTH) {
                Until::End
            } else {
                Until::Exact
            }
        })
    }

    /// Like [`evaluate`](Rollout::evaluate), and spends nothing on the length.
    pub(crate) fn chances(&self, position: &Position) -> Option<Evaluation> {
        self.evaluate_until(position, |_| Until::Exact)
    }

    /// `until` tells how far the game with each number is played.
    fn evaluate_until(&self, position: &Position, until: fn(u64) -> Until) -> Option<Evaluation> {
        let mover = position.next().seat()?;
        // A choice that is due is the same in every game, so it is made just once.
        let mut start = position.clone();
        if let Next::Choice { .. } = position.next()
            && let Some(best) = self.solution.adviser.best(position, mover)
        {
            start = after(position, best);
        }

        let estimate =
            self.estimate(|number| self.observe_game(&start, mover, number, until(number)))?;

        // With the luck taken off, a mean can stray out of range.
        let mut outcomes = estimate.means;
        for chance in &mut outcomes {
            *chance = chance.clamp(0.0, 1.0);
        }
        let total: f64 = outcomes.iter().sum();
        for chance in &mut outcomes {
            *chance /= total;
        }
        outcomes.push(0.0);

        let error = greatest(estimate.errors);
        Some(Evaluation {
            outcomes,
            mean_turns: estimate.mean_turns,
            mean_score: None,
            sample: Some(Sample {
                games: estimate.games,
                chance_error: error,
                result_error: error,
            }),
        })
    }

    /// Checks `guesses` at what other choices cost the mover against `best`, in `position`.
    ///
    /// A solution can be better at small differences than a rollout is. So each guess is kept, and
    /// moved only as far as is needed to agree with the games. The error spans their whole
    /// interval.
    pub(crate) fn compare(
        &self,
        position: &Position,
        best: Move,
        guesses: &[GuessedCost],
    ) -> Option<Comparison> {
        let mover = position.next().seat()?;
        let after_best = after(position, best);
        let after_others: Vec<Position> = guesses
            .iter()
            .map(|guess| after(position, guess.choice))
            .collect();

        // Leaning towards a guess adds to the error, so the games must be that much more precise.
        let leeway = self.solution.guesses.leeway;
        let estimate = self
            .with_target_error(self.target_error / (1.0 + leeway))
            .estimate(|number| self.observe_costs(&after_best, &after_others, mover, number))?;

        let mut costs = Vec::with_capacity(guesses.len());
        for (index, guess) in guesses.iter().enumerate() {
            let mean = estimate.means[index];
            let error = estimate.errors[index];
            let shift = (guess.cost - mean).clamp(-leeway * error, leeway * error);
            costs.push(CheckedCost {
                cost: mean + shift,
                error: error + shift.abs(),
            });
        }
        Some(Comparison {
            costs,
            work: estimate.work,
        })
    }

    /// As many whole games from `position` as the work allows, with their luck left in.
    pub(crate) fn whole_games(&self, position: &Position) -> Option<Simulation> {
        let mover = position.next().seat()?;
        let fate = Fate::of(position.rules().game());
        let mut games = Simulation::empty(fate, position.holdings().len());
        let mut work = 0.0;
        while work < self.work {
            let game = Playout::new(position, mover, games.games());
            let game = self.play(game, Until::End)?;
            games.count(game.position.ending()?, game.turns());
            work += game.work;
        }
        Some(games)
    }

    /// Plays `game` on. It gives `None` for a game that is too long, or that has no rollouts.
    fn play(&self, mut game: Playout, until: Until) -> Option<Playout> {
        let adviser = &*self.solution.adviser;
        let most_work = self.work / LONGEST_GAMES;
        while game.position.ending().is_none() && game.work < most_work {
            if game.position.is_rolling_for_first() {
                game.move_without_luck(adviser);
            } else if until == Until::Exact && adviser.error_bound(&game.position).is_ok() {
                break;
            } else {
                self.solution.rollouts.as_ref()?.play_on(&mut game);
            }
        }
        (game.work < most_work).then_some(game)
    }

    /// Plays game `number` from `start`, and observes each seat's outcome less its luck. Playing on
    /// `until` the end adds only the game's length.
    fn observe_game(
        &self,
        start: &Position,
        mover: Seat,
        number: u64,
        until: Until,
    ) -> Option<Observation> {
        let mut game = self.play(Playout::new(start, mover, number), Until::Exact)?;
        let evaluator = WholeRound(&*self.solution.adviser);
        let mut values = evaluator.evaluate(&game.position).outcomes;
        values.truncate(game.luck.len());
        add_scaled(&mut values, -1.0, &game.luck);

        let mut turns = None;
        if until == Until::End {
            game = self.play(game, Until::End)?;
            turns = Some(game.turns());
        }
        Some(Observation {
            values,
            turns,
            work: game.work + EVALUATION_WORK,
        })
    }

    /// Plays game `number` from `best` and from each of `others`, and observes how much worse each
    /// of the others ends for `mover`.
    fn observe_costs(
        &self,
        best: &Position,
        others: &[Position],
        mover: Seat,
        number: u64,
    ) -> Option<Observation> {
        let fate = Fate::of(best.rules().game());
        let result = |game: &Observation| fate.good_outcome_chance(game.values[mover.index()]);

        let best_game = self.observe_game(best, mover, number, Until::Exact)?;
        let mut work = best_game.work;
        let mut costs = Vec::with_capacity(others.len());
        for other in others {
            let game = self.observe_game(other, mover, number, Until::Exact)?;
            costs.push(result(&best_game) - result(&game));
            work += game.work;
        }
        Some(Observation {
            values: costs,
            turns: None,
            work,
        })
    }

    /// Averages what `observe` gives for game 0, 1, 2 and so on, until the error is small enough or
    /// the work is spent.
    ///
    /// Games are played in waves, and the size of a wave follows from the waves before it. So the
    /// number of threads makes no difference to the result.
    fn estimate(&self, observe: impl Fn(u64) -> Option<Observation> + Sync) -> Option<Estimate> {
        let mut tally = Tally::default();
        // The first wave only shows what a game costs.
        let mut wave = 2;
        loop {
            let numbers = tally.games()..tally.games() + wave;
            let wave_work = tally.mean_work() * wave as f64;
            for observation in self.budget.map(wave_work, numbers, &observe) {
                tally.add(&observation?);
            }
            self.budget.report(tally.work() / self.work);

            let games = tally.games();
            let work_left = self.work - tally.work();
            let affordable = (work_left / tally.work() * games as f64) as u64;
            if games + affordable < FEWEST_GAMES {
                return None;
            }
            if games < FEWEST_GAMES {
                wave = FEWEST_GAMES - games;
                continue;
            }

            // The error falls with the square root of the games. A tenth more are planned than that
            // asks for, and the sample at most doubles before its spread is measured again.
            let excess = greatest(tally.errors()) / self.target_error;
            let needed = (games as f64 * (1.1 * excess * excess - 1.0)) as u64;
            wave = needed.min(affordable).min(games);

            let wave_is_too_small_to_help = wave <= games / 16;
            if excess <= 1.0 || wave_is_too_small_to_help || self.budget.is_stopped() {
                return Some(tally.estimate());
            }
        }
    }
}
