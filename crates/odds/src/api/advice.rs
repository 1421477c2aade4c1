//! Every legal choice, with its chance and its cost.
//!
//! Advice starts from the solution's own rating of each choice. Where that is exact, it is the
//! answer. Where it is a guess, simulated games check it, in the best way that the game has:
//!
//! - In Blitz and 421, a rollout plays every choice on the same dice and measures the differences.
//! - Otherwise, or if the budget is too small for that, each choice is simulated on its own.
//! - A lone player's guesses stand as they are. Only without a solution is each choice simulated.
//!
//! Last, the choices are sorted, and each one's cost is its distance from the first.

use dicecup_rules::{Move, Next, Position, Seat};

use super::analyst::Analyst;
use crate::{
    common::{
        math::greatest,
        odds::{Method, Unit},
        positions::{after, choices_clockwise},
    },
    estimators::rollout::{CheckedCost, GuessedCost, Rollout},
    traits::evaluator::{Evaluator, Rated},
};

/// The target error of a cost, as a multiple of the budget's. Combined with the error of the odds,
/// it puts a choice's chance within twice the budget's target.
const COST_ERROR_FACTOR: f64 = 1.7;

/// The choices that are due, best first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// Who is to move; `None` once the round is over.
    pub seat: Option<Seat>,
    /// How the chances were found.
    pub method: Method,
    /// What the costs are counted in.
    pub unit: Unit,
    /// Empty unless a choice is due.
    pub choices: Vec<Choice>,
}

/// One legal move, where everyone plays best after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// The mover's chance of winning; in 421, of not losing.
    pub chance: f64,
    /// How far the chance may be off; see [`Method`].
    pub error: f64,
    /// What it gives up against the best move.
    pub cost: f64,
    /// How far the cost may be off. Moves are compared on the same dice, so this can be far less
    /// than their own errors.
    pub cost_error: f64,
    /// For Blitz alone: the mean number of turns after this one.
    pub mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    pub mean_score: Option<f64>,
}

/// What is known of one choice, before the choices are ranked.
struct Assessment {
    choice: Move,
    /// Its value to the mover, as in [`Rated`]: more is better.
    value: f64,
    /// How far `value` may be off.
    error: f64,
    /// The part of that error which the other choices do not share, and which so counts in a cost.
    unshared_error: f64,
}

impl Assessment {
    /// The assessment of a choice whose value in `unit` is within `error` of its rating.
    fn new(rated: Rated, unit: Unit, error: f64) -> Assessment {
        Assessment {
            choice: rated.choice,
            value: value_of(rated.value, unit),
            error,
            unshared_error: error,
        }
    }
}

/// The value of a `result` in `unit`, with the sign and the range that the unit calls for.
fn value_of(result: f64, unit: Unit) -> f64 {
    match unit {
        Unit::Chance => result.clamp(0.0, 1.0),
        Unit::Turns => -result.abs(),
        Unit::Points => result.abs(),
    }
}

impl Analyst {
    /// Every legal choice in `position`, best first.
    ///
    /// Where there is no exact answer, the `best` bot's own estimates are checked against games
    /// simulated from each choice, on the same dice in Blitz and 421, and moved as far as is needed
    /// to agree with them. The best choice then has the chance that [`odds`](Analyst::odds) gives
    /// the mover.
    pub fn advise(&self, position: &Position) -> Advice {
        let unit = Unit::of(position);
        let mut advice = Advice {
            seat: position.next().seat(),
            method: Method::Exact,
            unit,
            choices: Vec::new(),
        };
        let Next::Choice { seat } = position.next() else {
            return advice;
        };

        let assessments = match self.assess_exactly(position, seat) {
            Some(assessments) => assessments,
            None => {
                advice.method = Method::Simulated;
                self.assess_by_estimates(position, seat)
            }
        };
        advice.choices = rank(assessments, unit);
        advice
    }

    fn assess_exactly(&self, position: &Position, seat: Seat) -> Option<Vec<Assessment>> {
        let adviser = &self.solution(position).ok()?.adviser;
        let error = adviser.error_bound(position).ok()?;
        let assess = |rated| Assessment::new(rated, Unit::of(position), error);
        Some(
            adviser
                .rate(position, seat)
                .into_iter()
                .map(assess)
                .collect(),
        )
    }

    fn assess_by_estimates(&self, position: &Position, seat: Seat) -> Vec<Assessment> {
        let unit = Unit::of(position);
        let solution = self.solution(position);
        let ratings = match solution {
            Ok(solution) => solution.adviser.rate(position, seat),
            // With nothing to go by, all choices start out equal.
            Err(_) => choices_clockwise(position)
                .into_iter()
                .map(|choice| Rated { choice, value: 0.0 })
                .collect(),
        };
        let guesses: Vec<Assessment> = ratings
            .into_iter()
            .map(|rated| Assessment::new(rated, unit, 0.0))
            .collect();

        match unit {
            Unit::Chance => self
                .check_on_same_dice(position, seat, &guesses)
                .unwrap_or_else(|| self.check_one_by_one(position, seat, &guesses)),
            Unit::Turns | Unit::Points if solution.is_ok() => guesses,
            Unit::Turns | Unit::Points => self.simulate_alone(position, &guesses),
        }
    }

    /// Checks `guesses` by a rollout that plays every choice on the same dice. It gives `None`
    /// where the game has no rollouts, or the budget is too small for one.
    fn check_on_same_dice(
        &self,
        position: &Position,
        seat: Seat,
        guesses: &[Assessment],
    ) -> Option<Vec<Assessment>> {
        let costs = self.costs_against_bot(position, guesses)?;

        // The rollout may find a choice that beats the bot's, whose cost is then negative.
        let greatest_gain = greatest(costs.iter().map(|checked| -checked.cost));

        // A rollout measures only differences. The odds set the level, so that the best choice is
        // shown with the same chance as its player.
        let odds = self.odds(position);
        let level = odds.good_outcome_chance(seat);

        let mut assessments = Vec::with_capacity(guesses.len());
        for (guess, checked) in guesses.iter().zip(costs) {
            assessments.push(Assessment {
                choice: guess.choice,
                value: (level - checked.cost - greatest_gain).max(0.0),
                error: (odds.error.hypot(checked.error) + greatest_gain).min(1.0),
                unshared_error: checked.error,
            });
        }
        Some(assessments)
    }

    /// What each of `guesses` costs against the choice of the `best` bot, by a rollout.
    fn costs_against_bot(
        &self,
        position: &Position,
        guesses: &[Assessment],
    ) -> Option<Vec<CheckedCost>> {
        let solution = self.solution(position).ok()?;
        let bot_choice = self.best(position)?;
        let bot_index = guesses
            .iter()
            .position(|guess| guess.choice == bot_choice)?;

        let mut others = Vec::new();
        for guess in guesses {
            if guess.choice != bot_choice {
                others.push(GuessedCost {
                    choice: guess.choice,
                    cost: guesses[bot_index].value - guess.value,
                });
            }
        }

        let target_error = COST_ERROR_FACTOR * self.budget.target_error;
        let rollout = Rollout::new(solution, self.budget).with_target_error(target_error);
        let mut costs = rollout.compare(position, bot_choice, &others)?.costs;
        let no_cost = CheckedCost {
            cost: 0.0,
            error: 0.0,
        };
        costs.insert(bot_index, no_cost);
        Some(costs)
    }

    /// Checks `guesses` against the odds after each choice, found one by one.
    ///
    /// Guesses are good at the differences between choices, but not at their level. Small samples
    /// are the other way round. So the differences are kept wherever the samples allow them.
    fn check_one_by_one(
        &self,
        position: &Position,
        seat: Seat,
        guesses: &[Assessment],
    ) -> Vec<Assessment> {
        // The choices share half a budget, because the odds of the position take a whole one.
        let work = self.budget.sample / 2.0;
        let share = self.budget.share(work / guesses.len() as f64);
        let samples = self.budget.map_with_progress(work, guesses, |guess| {
            let odds = self.odds_within(&after(position, guess.choice), share);
            SampledChance {
                chance: odds.good_outcome_chance(seat),
                error: odds.error,
            }
        });
        let fitted = fit_to_samples(guesses, &samples);
        let highest = fitted.iter().copied().fold(f64::MIN, f64::max);

        // The odds come from more games than any one choice, and are shown beside the advice. So
        // they set the level.
        let odds = self.odds(position);
        let level = odds.good_outcome_chance(seat);
        let bot_choice = self.best(position);

        let mut assessments = Vec::with_capacity(guesses.len());
        for (index, guess) in guesses.iter().enumerate() {
            let chance = (level - (highest - fitted[index])).max(0.0);
            // The error reaches to the far end of the interval of the games that began with this
            // choice. For the bot's own choice, those are the games behind the odds.
            let error = if bot_choice == Some(guess.choice) {
                odds.error + (level - chance)
            } else {
                samples[index].error + (chance - samples[index].chance).abs()
            };
            let error = error.min(1.0);
            assessments.push(Assessment {
                choice: guess.choice,
                value: chance,
                error,
                unshared_error: error,
            });
        }
        assessments
    }

    /// For a lone player without a solution: simulates what follows each of `choices`.
    fn simulate_alone(&self, position: &Position, choices: &[Assessment]) -> Vec<Assessment> {
        let work = self.budget.sample;
        let share = self.budget.share(work / choices.len() as f64);
        let sampler = self.sampler(position, share);
        self.budget.map_with_progress(work, choices, |unrated| {
            let evaluation = sampler.evaluate(&after(position, unrated.choice));
            let rated = Rated {
                choice: unrated.choice,
                value: evaluation.results()[0],
            };
            let error = evaluation.sample.unwrap_or_default().result_error;
            Assessment::new(rated, Unit::of(position), error)
        })
    }
}

/// The mover's chance of a good end after one choice, by a sample of its own.
struct SampledChance {
    chance: f64,
    error: f64,
}

/// Moves all `guesses` together to the mean level of their `samples`, and then each one just far
/// enough to lie within the interval of its own sample.
fn fit_to_samples(guesses: &[Assessment], samples: &[SampledChance]) -> Vec<f64> {
    let pairs = guesses.iter().zip(samples);
    let gaps = pairs
        .clone()
        .map(|(guess, sample)| sample.chance - guess.value);
    let mean_gap = gaps.sum::<f64>() / guesses.len() as f64;

    let mut fitted = Vec::with_capacity(guesses.len());
    for (guess, sample) in pairs {
        let lowest = sample.chance - sample.error;
        let highest = sample.chance + sample.error;
        fitted.push((guess.value + mean_gap).clamp(lowest, highest));
    }
    fitted
}

/// Sorts `assessments` from the best, keeping the order of equals, and works out their costs.
fn rank(mut assessments: Vec<Assessment>, unit: Unit) -> Vec<Choice> {
    assessments.sort_by(|one, other| other.value.total_cmp(&one.value));
    let Some(best) = assessments.first() else {
        return Vec::new();
    };

    let mut choices = Vec::with_capacity(assessments.len());
    for assessment in &assessments {
        let mut choice = Choice {
            step: assessment.choice,
            // A lone player always wins.
            chance: 1.0,
            error: assessment.error,
            cost: best.value - assessment.value,
            cost_error: assessment.unshared_error + best.unshared_error,
            mean_turns: None,
            mean_score: None,
        };
        match unit {
            Unit::Chance => choice.chance = assessment.value,
            Unit::Turns => choice.mean_turns = Some(-assessment.value),
            Unit::Points => choice.mean_score = Some(assessment.value),
        }
        choices.push(choice);
    }
    // The best choice costs exactly nothing against itself.
    choices[0].cost_error = 0.0;
    choices
}
