//! Going back over a round: what each move did to the chances.
//!
//! A review has three steps. [`timeline`] finds the chances at every position, [`decisions`] prices
//! each choice that was made, and [`effects`] puts the change from each move down to luck, skill or
//! the choices of the others.

mod decisions;
mod effects;
mod timeline;

use dicecup_rules::{Move, Position, Round, Seat};

use self::{
    effects::Effects,
    timeline::{Point, Source},
};
use super::analyst::Analyst;
use crate::common::{
    math::greatest,
    odds::{Fate, Method, Unit},
};

/// A round, move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How the chances were found: exact only if all of them are.
    pub method: Method,
    /// How far a chance may be off. For a lone player it is in the review's unit.
    ///
    /// In Blitz that is not solved, most chances are the `best` bot's estimates. There this
    /// is twice the widest gap to simulation at a few positions of the round, plus that
    /// simulation's own error.
    pub error: f64,
    /// Whether an analyst with more time for its tables may do better. For dicecup's own crates
    /// only.
    #[doc(hidden)]
    pub provisional: bool,
    /// Whether the chances are of winning or of losing.
    pub fate: Fate,
    /// What costs, luck and skill are counted in.
    pub unit: Unit,
    /// The chances by seat before the first move, and then after each. Abandoning a round leaves
    /// them as they were. Where the budget is too small to simulate every position well, some are
    /// simulated and the rest are interpolated.
    pub chances: Vec<Vec<f64>>,
    /// Each choice that was made among two or more, in order.
    pub decisions: Vec<Decision>,
    /// Where each player's result came from, by seat.
    pub accounts: Vec<Account>,
    /// The few moves that changed the chances most, the greatest first. Only swings beyond their
    /// own error are among them, so there may be none.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// Whether its chances are so uncertain that a chart of them would mislead. That is where one
    /// may be off by more than 15 percentage points.
    pub fn is_too_rough(&self) -> bool {
        self.unit == Unit::Chance && self.error > 0.15
    }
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
    /// How far the cost may be off: a bound, or half the width of a 95% interval. It is 1 for an
    /// estimated cost that the budget did not allow to be checked.
    pub error: f64,
}

impl Decision {
    /// Whether it surely cost something: more than the error of that cost.
    pub fn is_mistake(&self) -> bool {
        self.cost > self.error
    }
}

/// Where a player's result came from. More is always better for them, and the three parts add up
/// to their whole change. What one player has from the dice, the others lack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Account {
    /// From everyone's dice, and from turns that were entered as a total.
    pub luck: f64,
    /// From their own choices: zero for best play, and otherwise negative.
    pub skill: f64,
    /// From the choices of the others.
    pub gifts: f64,
    /// How far `luck` may be off. One player was luckier than another only if the gap is beyond
    /// both their errors.
    ///
    /// Where a game is not solved, luck is measured against the play of the `best` bot, and so is
    /// this error.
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
    /// Each player's mistakes and luck in `round`, its turning points, and the chances over time.
    pub fn review(&self, round: &Round) -> Review {
        let fate = Fate::of(round.setup().game());
        let unit = Unit::of(round.position());
        let positions = positions_of(round);

        let points = self.timeline(&positions);
        let decisions = self.decisions(&positions, round.moves());
        let values = match unit {
            Unit::Chance => good_outcome_chances(&points, fate),
            Unit::Turns => negated_total_turns(&positions, &points),
            Unit::Points => points.iter().map(|point| point.results.clone()).collect(),
        };
        let effects = Effects::new(&positions, &points, &values, &decisions);

        let is_exact = points.iter().all(|point| point.source == Source::Exact);
        let method = if is_exact {
            Method::Exact
        } else {
            Method::Simulated
        };
        let mut error = greatest(points.iter().map(|point| point.error));
        let chances = if unit == Unit::Chance {
            error = error.min(1.0);
            points.iter().map(|point| point.results.clone()).collect()
        } else {
            // A lone player always wins.
            vec![vec![1.0]; points.len()]
        };
        let seats = 0..round.players().len();
        Review {
            method,
            error,
            provisional: !is_exact && self.is_provisional(),
            fate,
            unit,
            chances,
            accounts: seats.map(|seat| effects.account(seat)).collect(),
            turning_points: effects.turning_points(method, unit),
            decisions,
        }
    }
}

/// The position before each move of `round`, and then the one after its last move.
///
/// Abandoning a round, or ending it on agreed places, is to change no chances. So such a round
/// repeats the position before that.
fn positions_of(round: &Round) -> Vec<Position> {
    let mut positions: Vec<Position> = round.history().map(|(before, ..)| before).collect();
    let is_broken_off = round.moves().last().is_some_and(|last| last.breaks_off());
    let last = match positions.last() {
        Some(before_the_end) if is_broken_off => before_the_end,
        _ => round.position(),
    };
    positions.push(last.clone());
    positions
}

/// Whether the last of `positions` only repeats the one before it, as in an abandoned round.
fn repeats_last(positions: &[Position]) -> bool {
    matches!(positions, [.., before, last] if before == last)
}

/// Each seat's chance of a good end at each of `points`, whose chances are of `fate`.
fn good_outcome_chances(points: &[Point], fate: Fate) -> Vec<Vec<f64>> {
    let by_seat = |point: &Point| {
        let chances = point.results.iter();
        chances
            .map(|&chance| fate.good_outcome_chance(chance))
            .collect()
    };
    points.iter().map(by_seat).collect()
}

/// For a lone player at each of `positions`: the turns already started plus the mean still to come.
/// The sum is negated, so that more is better.
fn negated_total_turns(positions: &[Position], points: &[Point]) -> Vec<Vec<f64>> {
    let mut values = Vec::with_capacity(positions.len());
    let mut started = 0.0;
    for (index, position) in positions.iter().enumerate() {
        let to_come = points[index].results[0];
        values.push(vec![-started - to_come]);

        let abandons_here = index + 2 == positions.len() && repeats_last(positions);
        if position.starts_turn() && !abandons_here {
            started += 1.0;
        }
    }
    values
}
