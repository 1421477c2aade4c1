//! The chances at each position of a round, each with its own error.
//!
//! A round can have hundreds of positions, which share one budget. Each gets the best that is
//! affordable: an exact answer, the solution's guess, a simulation, or a place on the line between
//! two simulated neighbours.

use dicecup_rules::Position;

use super::repeats_last;
use crate::{
    api::analyst::Analyst,
    common::{
        budget::Budget,
        cost::{Cost, SECOND, Unsolved},
        math::{add_scaled, first_highest, greatest, widest_gap},
    },
    estimators::rollout::Rollout,
    traits::{
        evaluator::{Accuracy, Evaluation, Evaluator, WholeRound},
        solution::Solution,
    },
};

/// A round is cut into this many stretches, each of which shares out its own part of the work.
const STRETCHES: usize = 16;

/// This many last positions are each a stretch of their own, since the greatest swings tend to be
/// there.
const LAST_POSITIONS: usize = 4;

/// Fewer positions are simulated, rather than give each fewer games than this.
const ENOUGH_GAMES: u64 = 500;

/// The rollout of one position takes at most the review's work divided by this.
const FEWEST_SHARES: usize = 100;

/// The number of positions at which guesses are checked by simulation.
const CHECKS: usize = 12;

/// The part of a review's work that goes to those checks. The rest is left for the guesses
/// themselves, and for the choices.
const CHECKING_SHARE: f64 = 0.25;

/// How a [`Point`] was found.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Exact,
    /// By the solution, where it is not exact.
    Guessed,
    Simulated,
    /// On a straight line between the nearest positions that are known.
    Interpolated,
}

/// What is known of one position.
#[derive(Clone)]
pub(super) struct Point {
    /// What each seat plays for; see [`Evaluation::results`].
    pub(super) results: Vec<f64>,
    pub(super) error: f64,
    pub(super) source: Source,
}

impl Point {
    /// The point for an `evaluation` that is not exact. A guess has no error until it is checked.
    fn estimated(evaluation: Evaluation) -> Point {
        let mut point = Point {
            results: evaluation.results(),
            error: 0.0,
            source: Source::Guessed,
        };
        if let Some(sample) = evaluation.sample {
            point.error = sample.result_error;
            point.source = Source::Simulated;
        }
        point
    }

    /// The point that is `part` of the way from this one to `later`.
    fn towards(&self, later: &Point, part: f64) -> Point {
        let ends = self.results.iter().zip(&later.results);
        // The change between the two may have come at any move, so all of it adds to the error.
        let change = widest_gap(&self.results, &later.results);
        Point {
            results: ends.map(|(from, to)| from + (to - from) * part).collect(),
            error: self.error.max(later.error) + change,
            source: Source::Interpolated,
        }
    }
}

impl Analyst {
    /// A point for each of `positions`, which are those of one round in order.
    pub(super) fn timeline(&self, positions: &[Position]) -> Vec<Point> {
        if let Some(points) = self.exact_timeline(positions) {
            return points;
        }

        let mut points = match self.solution(&positions[0]) {
            Ok(solution) if solution.guesses.shown_in_reviews => {
                self.guided_points(solution, positions)
            }
            _ => self.points_without_guesses(positions),
        };

        // A second estimate of a repeated position would show a change where there was none.
        if repeats_last(positions)
            && let [.., before, last] = points.as_mut_slice()
        {
            before.clone_from(last);
        }
        points
    }

    /// The points where `solution` guesses well enough to be shown. Its exact answers cost nothing,
    /// so the other positions share all the work.
    fn guided_points(&self, solution: &Solution, positions: &[Position]) -> Vec<Point> {
        let adviser = WholeRound(&*solution.adviser);
        let rolled_out: Vec<usize> = (0..positions.len())
            .rev()
            .filter(|&index| adviser.error_bound(&positions[index]).is_err())
            .take(solution.guesses.last_rolled_out)
            .collect();
        let first_rolled_out = rolled_out.last().copied().unwrap_or(positions.len());
        let work = self.budget.review;
        let shares = rolled_out.len().max(FEWEST_SHARES);
        let share = self.budget.share_for_sampling(work / shares as f64);

        let numbered: Vec<(usize, &Position)> = positions.iter().enumerate().collect();
        let mut points = self
            .budget
            .map_with_progress(work, &numbered, |&(index, position)| {
                if let Some(point) = self.exact_point(position, &share) {
                    return point;
                }
                if index >= first_rolled_out
                    && let Some(evaluation) = Rollout::new(solution, share).chances(position)
                {
                    return Point::estimated(evaluation);
                }
                Point::estimated(adviser.evaluate(position))
            });
        self.check_guesses(positions, &mut points);
        points
    }

    /// The points where each exact answer takes work, and there is no good guess.
    fn points_without_guesses(&self, positions: &[Position]) -> Vec<Point> {
        let stretches = stretches(positions);
        let work = self.budget.review;
        let stretch_work = work / stretches.len() as f64;
        let known = self.budget.map_with_progress(work, &stretches, |stretch| {
            self.stretch_points(stretch, stretch_work)
        });
        interpolate(known.concat())
    }

    fn exact_point(&self, position: &Position, budget: &Budget) -> Option<Point> {
        let odds = self.exact_odds_within(position, budget).ok()?;
        let results = match odds.chances.len() {
            1 => vec![odds.mean_score.or(odds.mean_turns).unwrap_or(0.0)],
            _ => odds.chances,
        };
        Some(Point {
            results,
            error: odds.error,
            source: Source::Exact,
        })
    }

    fn simulated_point(&self, position: &Position, work: f64) -> Point {
        let sampler = self.sampler(position, self.budget.share_for_sampling(work));
        Point::estimated(sampler.evaluate(position))
    }

    /// For a game without choices: an exact point for each of `positions`, if the budget allows
    /// each of them as an answer, and all of them together.
    fn exact_timeline(&self, positions: &[Position]) -> Option<Vec<Point>> {
        /// An exact review is worth as long a wait as this many answers.
        const ANSWERS: f64 = 20.0;
        const LONGEST_ANSWER: f64 = 0.5 * SECOND;

        if positions.first()?.rules().has_choices() {
            return None;
        }
        let answers_work = ANSWERS * self.budget.exact.min(LONGEST_ANSWER);
        let most_work = self.budget.review.max(answers_work);
        let share = self.budget.share(most_work);

        let mut work = 0.0;
        for position in positions {
            let cost = self.exact_cost(position)?;
            share.afford(cost, share.exact).ok()?;
            work += cost.work;
            if work > most_work {
                return None;
            }
        }
        let exact = |position: &Position| self.exact_point(position, &share);
        let points = self.budget.map_with_progress(work, positions, exact);
        points.into_iter().collect()
    }

    /// What the exact odds of `position` would cost; `None` if there is no method for them.
    fn exact_cost(&self, position: &Position) -> Option<Cost> {
        // Asked with no work to spend, a solver refuses at once and names its cost.
        match self.exact_odds_within(position, &self.budget.share(0.0)) {
            Ok(_) => Some(Cost {
                work: 0.0,
                memory: 0.0,
            }),
            Err(Unsolved::TooCostly { seconds, bytes }) => Some(Cost {
                work: seconds * SECOND,
                memory: bytes,
            }),
            Err(_) => None,
        }
    }

    /// The points of some `positions` in a row, as far as `work` allows. The first is always known.
    fn stretch_points(&self, positions: &[Position], work: f64) -> Vec<Option<Point>> {
        let position_work = work / positions.len() as f64;
        let share = self.budget.share(position_work);

        // Exact answers only get easier as a round goes on. So they are tried from the end, and
        // before one that is refused there are no more.
        let from_the_end = positions.iter().rev();
        let exact: Vec<Point> = from_the_end
            .map_while(|position| self.exact_point(position, &share))
            .collect();

        let unsolved = &positions[..positions.len() - exact.len()];
        let mut points = self.spaced_simulations(unsolved, position_work * unsolved.len() as f64);
        points.extend(exact.into_iter().rev().map(Some));
        points
    }

    /// Simulates evenly spaced ones of `positions`, as many as `work` gives enough games each.
    fn spaced_simulations(&self, positions: &[Position], work: f64) -> Vec<Option<Point>> {
        let Some(first) = positions.first() else {
            return Vec::new();
        };
        let affordable = self.affordable_samples(first, work);
        let spacing = positions.len().div_ceil(affordable);
        let sample_work = work / positions.len().div_ceil(spacing) as f64;
        let mut points = vec![None; positions.len()];
        for index in (0..positions.len()).step_by(spacing) {
            points[index] = Some(self.simulated_point(&positions[index], sample_work));
        }
        points
    }

    /// How many samples of enough games from `position` fit in `work`, and at least one. A trial
    /// with a small part of that work finds out.
    fn affordable_samples(&self, position: &Position, work: f64) -> usize {
        const TRIALS_IN_WORK: u64 = 16;
        let budget = self.budget.share_for_sampling(work / TRIALS_IN_WORK as f64);
        let trial = self.sampler(position, budget).play(position);
        let finished = trial.games() - trial.unfinished();
        (finished * TRIALS_IN_WORK / ENOUGH_GAMES).max(1) as usize
    }

    /// Gives all guessed `points` one error, by comparing a few of them with simulation.
    fn check_guesses(&self, positions: &[Position], points: &mut [Point]) {
        let guessed: Vec<usize> = (0..points.len())
            .filter(|&index| points[index].source == Source::Guessed)
            .collect();
        let length = guessed.len().div_ceil(CHECKS).max(1);
        let checked: Vec<usize> = guessed
            .chunks(length)
            .filter_map(|indices| boldest_guess(points, indices))
            .collect();

        let work = CHECKING_SHARE * self.budget.review;
        let errors = self.budget.map_with_progress(work, &checked, |&index| {
            let simulated = self.simulated_point(&positions[index], work / CHECKS as f64);
            // The gap is doubled, because the widest of all is seldom among the few.
            2.0 * widest_gap(&simulated.results, &points[index].results) + simulated.error
        });

        let error = greatest(errors);
        for index in guessed {
            points[index].error = error;
        }
    }
}

/// The one of `indices` whose point is furthest from their mean. A guess errs most where it makes
/// much of a passing state, such as many points in hand.
fn boldest_guess(points: &[Point], indices: &[usize]) -> Option<usize> {
    let mut mean = vec![0.0; points[*indices.first()?].results.len()];
    for &index in indices {
        add_scaled(
            &mut mean,
            1.0 / indices.len() as f64,
            &points[index].results,
        );
    }
    first_highest(indices.iter().copied(), |&index| {
        widest_gap(&mean, &points[index].results)
    })
}

/// Cuts `positions` into the stretches that each get an equal part of the work.
fn stretches(positions: &[Position]) -> Vec<&[Position]> {
    let (earlier, last) = positions.split_at(positions.len().saturating_sub(LAST_POSITIONS));
    let length = earlier.len().div_ceil(STRETCHES).max(1);
    earlier.chunks(length).chain(last.chunks(1)).collect()
}

/// Fills in the points that are missing from `known`. The first and the last must be there.
fn interpolate(known: Vec<Option<Point>>) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::with_capacity(known.len());
    for (index, point) in known.into_iter().enumerate() {
        let Some(point) = point else { continue };
        if let Some(previous) = points.last().cloned() {
            let moves_between = index + 1 - points.len();
            for made in 1..moves_between {
                points.push(previous.towards(&point, made as f64 / moves_between as f64));
            }
        }
        points.push(point);
    }
    points
}
