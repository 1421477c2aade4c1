//! Going back over a round: what each move did to the chances.

use dicecup_rules::{Ending, Move, Next, Position, Round, Seat};

use crate::{
    Analyst, Fate, Method, Unit,
    api::odds::widened,
    estimators::rollout::Rollout,
    estimators::timeline::{Point, Source},
    traits::coach::top,
};

/// The most turning points that are told.
const TURNING_POINTS: usize = 3;

/// Swings that differ by less than this are equal, and a swing below it is none.
const LEAST_SWING: f64 = 1e-6;

/// Where the chances are estimates, great swings may be lost in the errors, and a trifle must not stand in for them.
const LEAST_SWING_AMONG_ESTIMATES: f64 = 0.05;

/// A round, move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How the chances were found: exact only if all of them are.
    pub method: Method,
    /// How far a chance may be off. In Blitz and 421 that are not solved, the chances are the `best` bot's estimates,
    /// and this is twice the widest gap to simulation at a few positions of the round, plus that simulation's own error.
    /// For a lone player it is in the review's unit.
    pub error: f64,
    /// Whether the chances are of winning or of losing.
    pub fate: Fate,
    /// What costs, luck and skill are counted in.
    pub unit: Unit,
    /// The chances by seat before the first move, and then after each. Abandoning a round leaves them as they were.
    /// Where the budget is too small to simulate every position well, some are, and the rest are interpolated.
    pub chances: Vec<Vec<f64>>,
    /// Each choice that was made among two or more, in order.
    pub decisions: Vec<Decision>,
    /// By seat.
    pub accounts: Vec<Account>,
    /// The few moves that changed the chances most, the greatest first. Only swings beyond their own error are among
    /// them, so there may be none.
    pub turning_points: Vec<TurningPoint>,
}

/// A choice that a player made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// Its place in [`Round::moves`].
    pub index: usize,
    /// Who chose.
    pub seat: Seat,
    /// What they chose.
    pub played: Move,
    /// The best move, which is the one played wherever that cost nothing.
    pub best: Move,
    /// What it gave up.
    pub cost: f64,
    /// How far the cost may be off: a bound, or half the width of a 95% interval. It is 1 for an estimated cost that the
    /// budget did not allow to be checked.
    pub error: f64,
}

impl Decision {
    /// Whether it surely cost something: more than the error of that cost.
    pub fn is_mistake(&self) -> bool {
        self.cost > self.error
    }
}

/// Where a player's result came from. More is always better for them, and the three add up to their whole change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Account {
    /// From everyone's dice, and from turns that were entered as a total.
    pub luck: f64,
    /// From their own choices: zero for best play, and else negative.
    pub skill: f64,
    /// From the choices of the others.
    pub gifts: f64,
    /// How far `luck` may be off. One player was luckier than another only if the gap is beyond both their errors.
    ///
    /// Where a game is not solved, luck is measured against the play of the `best` bot, and so is this error.
    pub error: f64,
}

/// A move that changed the chances by much.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its place in [`Round::moves`].
    pub index: usize,
    /// Whose prospects it changed most.
    pub seat: Seat,
    /// By how much; positive where it was good for them.
    pub swing: f64,
}

impl Analyst {
    /// Each player's mistakes and luck, the turning points, and the chances over time.
    pub fn review(&self, round: &Round) -> Review {
        let mut positions: Vec<Position> = round.history().map(|(before, ..)| before).collect();
        let abandoned = positions
            .last()
            .filter(|_| round.position().ending() == Some(Ending::Abandoned));
        positions.push(abandoned.unwrap_or(round.position()).clone());
        let (fate, unit) = (Fate::of(round.setup().game()), Unit::of(round.position()));
        let points = self.timeline(&positions);
        let (chances, prospects): (Vec<Vec<f64>>, Vec<Vec<f64>>) = match unit {
            Unit::Chance => {
                let prospects = |point: &Point| {
                    point
                        .values
                        .iter()
                        .map(|&chance| fate.good_outcome_chance(chance))
                        .collect()
                };
                points
                    .iter()
                    .map(|point| (point.values.clone(), prospects(point)))
                    .unzip()
            }
            Unit::Turns => (
                vec![vec![1.0]; points.len()],
                turns_saved(&positions, &points),
            ),
            Unit::Points => points
                .iter()
                .map(|point| (vec![1.0], point.values.clone()))
                .unzip(),
        };
        let effect = |(index, (position, &played)): (usize, (&Position, &Move))| Effect {
            mover: position.next().seat().map_or(0, Seat::index),
            changes: prospects[index + 1]
                .iter()
                .zip(&prospects[index])
                .map(|(after, before)| after - before)
                .collect(),
            ends: [&points[index], &points[index + 1]],
            decision: self.decision(index, position, played),
        };
        let mut effects: Vec<Effect> = positions
            .iter()
            .zip(round.moves())
            .enumerate()
            .map(effect)
            .collect();
        self.check(
            &positions,
            effects
                .iter_mut()
                .filter_map(|effect| effect.decision.as_mut())
                .collect(),
        );

        let ends_error = if effects.is_empty() {
            0.0
        } else {
            points[0].error + points[effects.len()].error
        };
        let error = points.iter().map(|point| point.error).fold(0.0, f64::max);
        let exact = points.iter().all(|point| point.source == Source::Exact);
        Review {
            method: if exact {
                Method::Exact
            } else {
                Method::Simulated
            },
            error: if unit == Unit::Chance {
                error.min(1.0)
            } else {
                error
            },
            fate,
            unit,
            chances,
            decisions: effects
                .iter()
                .filter_map(|effect| effect.decision)
                .collect(),
            accounts: (0..round.players().len())
                .map(|seat| account(seat, &effects, ends_error))
                .collect(),
            turning_points: turning_points(
                &effects,
                if exact {
                    LEAST_SWING
                } else {
                    LEAST_SWING_AMONG_ESTIMATES
                },
            ),
        }
    }

    fn decision(&self, index: usize, position: &Position, played: Move) -> Option<Decision> {
        let Next::Choice { seat } = position.next() else {
            return None;
        };
        let coach = self.coach(position).ok()?;
        let rated = coach.rate(position, seat);
        let &(_, worth) = rated
            .iter()
            .find(|(choice, _)| *choice == played)
            .filter(|_| rated.len() > 1)?;
        let (best, most) = top(rated)
            .filter(|&(_, most)| most > worth + 1e-12)
            .unwrap_or((played, worth));
        let error = coach
            .error(position)
            .map_or(f64::from(best != played), |error| 2.0 * error);
        Some(Decision {
            index,
            seat,
            played,
            best,
            cost: most - worth,
            error,
        })
    }

    /// Compares what was played with the coach's move on the same dice, the costliest first, as far as the budget goes.
    fn check(&self, positions: &[Position], mut decisions: Vec<&mut Decision>) {
        decisions.retain(|decision| decision.error >= 1.0);
        decisions.sort_by(|first, second| second.cost.total_cmp(&first.cost));
        let mut left = 0.7 * self.budget.review;
        for (rank, decision) in (0..decisions.len()).rev().zip(decisions) {
            let position = &positions[decision.index];
            let Some(rollout) = self.rollout(position, self.budget) else {
                return;
            };
            let rollout = Rollout {
                work: left / (rank + 1).min(4) as f64,
                aim: 0.8 * decision.cost,
                ..rollout
            };
            let Some(found) =
                rollout.costs(position, decision.best, &[(decision.played, decision.cost)])
            else {
                return;
            };
            (decision.cost, decision.error, left) =
                (found.means[0].max(0.0), found.error(), left - found.work);
        }
    }
}

/// What one move did.
struct Effect<'a> {
    mover: usize,
    /// By seat; positive where it was good for them.
    changes: Vec<f64>,
    /// Before it, and after.
    ends: [&'a Point; 2],
    decision: Option<Decision>,
}

impl Effect<'_> {
    /// The greatest change that errors alone might show, in a round of so many `moves`.
    fn noise(&self, moves: usize) -> f64 {
        let [before, after] = self.ends;
        let either = |source| before.source == source || after.source == source;
        if either(Source::Interpolated) {
            f64::INFINITY
        } else if either(Source::Simulated) {
            widened(before.error.hypot(after.error), moves)
        } else if either(Source::Guessed) {
            // That error is of the worst guess in the round, and guesses one move apart err mostly the same way.
            before.error.max(after.error)
        } else {
            before.error + after.error
        }
    }
}

/// Luck is the whole change less skill and gifts. So its error is that of the first and last chances, `ends_error`,
/// plus that of each decision.
fn account(seat: usize, effects: &[Effect], ends_error: f64) -> Account {
    let (mut account, mut variance) = (Account::default(), 0.0);
    for Effect {
        changes,
        ends: [before, after],
        decision,
        ..
    } in effects
    {
        let (skill, gift) = match decision {
            Some(decision) if decision.seat.index() == seat => (-decision.cost, 0.0),
            Some(_) => (0.0, changes[seat]),
            None => (0.0, 0.0),
        };
        account.skill += skill;
        account.gifts += gift;
        account.luck += changes[seat] - skill - gift;
        // As much of it as lies within the errors may be nothing but noise.
        variance += (skill + gift).abs().min(before.error + after.error).powi(2);
    }
    Account {
        error: ends_error + 2.0 * variance.sqrt(),
        ..account
    }
}

fn turning_points(effects: &[Effect], least: f64) -> Vec<TurningPoint> {
    let greatest = |(index, effect): (usize, &Effect)| {
        // Of equal swings, the mover's own tells the story, and else the first clockwise.
        let Effect {
            mover, ref changes, ..
        } = *effect;
        let size = |seat: usize| {
            (
                seat,
                changes[seat].abs() + LEAST_SWING * f64::from(seat == mover),
            )
        };
        let (seat, _) = top((mover..changes.len()).chain(0..mover).map(size))?;
        let real = changes[seat].abs() > effect.noise(effects.len()).max(least);
        real.then(|| TurningPoint {
            index,
            seat: Seat::from_index(seat),
            swing: changes[seat],
        })
    };
    let mut swings: Vec<TurningPoint> = effects.iter().enumerate().filter_map(greatest).collect();
    swings.sort_by(|first, second| second.swing.abs().total_cmp(&first.swing.abs()));
    swings.truncate(TURNING_POINTS);
    swings
}

/// For a lone player at each position: minus the sum of the turns started and the mean still to come.
fn turns_saved(positions: &[Position], points: &[Point]) -> Vec<Vec<f64>> {
    let mut started = 0.0;
    let saved = |(index, position): (usize, &Position)| {
        let saved = -started - points[index].values[0];
        // An abandoned round repeats its last position, and starts no turn by that.
        let repeated = index + 2 == positions.len() && *position == positions[index + 1];
        started += f64::from(position.starts_turn() && !repeated);
        vec![saved]
    };
    positions.iter().enumerate().map(saved).collect()
}
