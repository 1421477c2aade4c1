//! The chances at each position of a round, each with its own error.

use dicecup_rules::Position;

use crate::{
    Analyst, Budget, Odds, Trial, Unit, Unsolved,
    api::budget::{Cost, SECOND},
    simulate,
    traits::coach::{Coach, outcomes},
};

/// A round is cut into so many stretches, each of which shares out its own part of the work.
const STRETCHES: usize = 16;

/// So many last positions are each a stretch of their own, since that is where the greatest swings tend to be.
const LAST_POSITIONS: usize = 4;

/// Fewer positions are simulated, rather than give each fewer games than this.
const ENOUGH_GAMES: u64 = 500;

/// A coach's estimates are checked by simulation at so many positions.
const CHECKS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Exact,
    /// The coach's estimate.
    Guessed,
    Simulated,
    /// On a straight line between the nearest positions that are known.
    Interpolated,
}

/// What is known of one position.
#[derive(Clone)]
pub(crate) struct Point {
    /// Each seat's chance; or for a lone player, the mean number of turns yet to start or the mean final score.
    pub(crate) values: Vec<f64>,
    pub(crate) error: f64,
    pub(crate) source: Source,
}

impl Point {
    fn exact(odds: Odds) -> Point {
        let values = if odds.chances.len() == 1 {
            vec![odds.mean_score.or(odds.mean_turns).unwrap_or(0.0)]
        } else {
            odds.chances
        };
        Point {
            values,
            error: odds.error,
            source: Source::Exact,
        }
    }

    fn guessed(coach: &dyn Coach, position: &Position) -> Point {
        let values = match Unit::of(position) {
            Unit::Chance => outcomes(coach, position)[..position.holdings().len()].to_vec(),
            _ => vec![
                coach
                    .mean_score(position)
                    .or(coach.mean_turns(position))
                    .unwrap_or(0.0),
            ],
        };
        Point {
            values,
            error: 0.0,
            source: Source::Guessed,
        }
    }

    fn widest_gap(&self, other: &Point) -> f64 {
        self.values
            .iter()
            .zip(&other.values)
            .map(|(own, other)| (own - other).abs())
            .fold(0.0, f64::max)
    }

    /// So far along the way to `later`. The change between the two may have come at any move, so it adds to the error.
    fn towards(&self, later: &Point, part: f64) -> Point {
        Point {
            values: self
                .values
                .iter()
                .zip(&later.values)
                .map(|(from, to)| from + (to - from) * part)
                .collect(),
            error: self.error.max(later.error) + self.widest_gap(later),
            source: Source::Interpolated,
        }
    }
}

impl Analyst {
    /// A point for each of `positions`, which are those of one round in order.
    pub(crate) fn timeline(&self, positions: &[Position]) -> Vec<Point> {
        if let Some(points) = self.all_exact(positions) {
            return points;
        }
        let work = self.budget.review;
        let guide = positions
            .first()
            .and_then(|start| self.coach(start).ok())
            .filter(|coach| coach.guides_reviews());
        let (earlier, last) = positions.split_at(positions.len().saturating_sub(LAST_POSITIONS));
        let stretches: Vec<_> = earlier
            .chunks(earlier.len().div_ceil(STRETCHES).max(1))
            .chain(last.chunks(1))
            .collect();
        let each_work = work / stretches.len() as f64;
        let known = self.each(&stretches, work, |stretch| {
            self.stretch(stretch, guide, each_work)
        });
        let mut points = interpolate(known.concat());
        self.check_guesses(positions, &mut points);
        // An abandoned round repeats its last position, and a second estimate of it would show a change.
        if let ([.., before, last], [.., point_before, point]) = (positions, &mut points[..])
            && before == last
        {
            point_before.clone_from(point);
        }
        points
    }

    /// Exact points, if the budget allows each of them as an answer, and all of them together.
    fn all_exact(&self, positions: &[Position]) -> Option<Vec<Point>> {
        let (most, mut work) = (
            self.budget
                .review
                .max(20.0 * self.budget.exact.min(0.5 * SECOND)),
            0.0,
        );
        positions
            .first()
            .filter(|start| !start.rules().has_choices())?;
        let share = self.budget.share(most);
        for position in positions {
            if let Err(unsolved) = self.exact_within(position, &self.budget.share(0.0)) {
                let Unsolved::TooCostly { seconds, bytes } = unsolved else {
                    return None;
                };
                share
                    .afford(
                        Cost {
                            work: seconds * SECOND,
                            memory: bytes,
                        },
                        share.exact,
                    )
                    .ok()?;
                work += seconds * SECOND;
            }
            if work > most {
                return None;
            }
        }
        let exact =
            |position: &Position| self.exact_within(position, &share).ok().map(Point::exact);
        self.each(positions, work, exact).into_iter().collect()
    }

    /// The points of some positions in a row, as far as `work` allows. The first is always known.
    fn stretch(
        &self,
        positions: &[Position],
        guide: Option<&dyn Coach>,
        work: f64,
    ) -> Vec<Option<Point>> {
        let each_work = work / positions.len() as f64;
        // Exact answers only get easier as a round goes on, so before one that is refused there are no more.
        let exact = |position| {
            self.exact_within(position, &self.budget.share(each_work))
                .ok()
                .map(Point::exact)
        };
        let solved: Vec<Point> = positions.iter().rev().map_while(exact).collect();
        let unsolved = &positions[..positions.len() - solved.len()];
        let estimated = match guide {
            Some(coach) => unsolved
                .iter()
                .map(|position| Some(Point::guessed(coach, position)))
                .collect(),
            None => self.sample_some(unsolved, each_work * unsolved.len() as f64),
        };
        estimated
            .into_iter()
            .chain(solved.into_iter().rev().map(Some))
            .collect()
    }

    /// Simulates from evenly spaced `positions`: as many as `work` gives enough games each.
    fn sample_some(&self, positions: &[Position], work: f64) -> Vec<Option<Point>> {
        const TRIAL_PART: u64 = 16;
        let Some(first) = positions.first() else {
            return Vec::new();
        };
        let trial = simulate(
            first,
            &Trial::default(),
            Some(self),
            self.sampling(work / TRIAL_PART as f64),
        );
        let affordable = ((trial.games() - trial.unfinished()) * TRIAL_PART / ENOUGH_GAMES).max(1);
        let spacing = positions.len().div_ceil(affordable as usize);
        let each_work = work / positions.len().div_ceil(spacing) as f64;
        let point =
            |(index, position)| (index % spacing == 0).then(|| self.simulated(position, each_work));
        positions.iter().enumerate().map(point).collect()
    }

    fn sampling(&self, work: f64) -> Budget {
        Budget {
            sample: work,
            rollout: work,
            ..self.budget.share(0.0)
        }
    }

    fn simulated(&self, position: &Position, work: f64) -> Point {
        if let Some(found) = self
            .rollout(position, self.sampling(work))
            .and_then(|rollout| rollout.chances(position))
        {
            return Point {
                error: found.error(),
                values: found.means,
                source: Source::Simulated,
            };
        }
        let sample = simulate(position, &Trial::default(), Some(self), self.sampling(work));
        let (values, error) = match Unit::of(position) {
            Unit::Chance => self.steadied(position, &sample),
            unit => {
                let (mean, error) = sample.lone_result(unit);
                (vec![mean], error)
            }
        };
        Point {
            values,
            error,
            source: Source::Simulated,
        }
    }

    /// Gives every guessed point the same error: twice the widest gap to simulation at a few, since the widest of all is
    /// seldom among them, plus that simulation's own.
    fn check_guesses(&self, positions: &[Position], points: &mut [Point]) {
        let guessed: Vec<usize> = (0..points.len())
            .filter(|&index| points[index].source == Source::Guessed)
            .collect();
        let checked: Vec<usize> = guessed
            .iter()
            .rev()
            .copied()
            .step_by(guessed.len().div_ceil(CHECKS).max(1))
            .collect();
        // The rest is left for the guesses themselves, and for the choices.
        let work = self.budget.review / 4.0;
        let gaps = self.each(&checked, work, |&index| {
            let simulated = self.simulated(&positions[index], work / CHECKS as f64);
            2.0 * simulated.widest_gap(&points[index]) + simulated.error
        });
        let error = gaps.into_iter().fold(0.0, f64::max);
        guessed
            .into_iter()
            .for_each(|index| points[index].error = error);
    }
}

/// Fills in the points that are missing. The first and the last are known.
fn interpolate(known: Vec<Option<Point>>) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::with_capacity(known.len());
    for (index, point) in known.into_iter().enumerate() {
        let Some(point) = point else { continue };
        if let Some(before) = points.last().cloned() {
            let moves = index + 1 - points.len();
            points
                .extend((1..moves).map(|made| before.towards(&point, made as f64 / moves as f64)));
        }
        points.push(point);
    }
    points
}
