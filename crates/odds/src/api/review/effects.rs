//! What each move of a round did, summed into accounts and sifted for turning points.

use dicecup_rules::{Position, Seat};

use super::{
    Account, Decision, TurningPoint,
    timeline::{Point, Source},
};
use crate::common::{
    math::{first_highest, widened},
    odds::{Method, Unit},
    positions::others_clockwise,
};

/// The most turning points that a review names.
const TURNING_POINTS: usize = 3;

/// Swings that differ by less than this are equal.
const ROUNDING: f64 = 1e-6;

/// A smaller swing in a chance or in turns has turned nothing, and would not show in the figures.
const LEAST_SWING: f64 = 0.01;

/// The same for a lone player's points.
const LEAST_SWING_IN_POINTS: f64 = 1.0;

/// The least swing that counts where the chances are estimates. Great swings may be lost in the
/// errors there, and a trifle must not stand in for them.
const LEAST_ESTIMATED_SWING: f64 = 0.05;

/// What one move did.
struct Effect<'a> {
    mover: usize,
    /// The change for each seat; positive where it was good for them.
    changes: Vec<f64>,
    before: &'a Point,
    after: &'a Point,
    decision: Option<Decision>,
}

/// The effect of each move of a round, in order.
pub(super) struct Effects<'a>(Vec<Effect<'a>>);

impl<'a> Effects<'a> {
    /// `points` and `values` have an item for each of `positions`. The values are by seat, and more
    /// is better.
    pub(super) fn new(
        positions: &[Position],
        points: &'a [Point],
        values: &[Vec<f64>],
        decisions: &[Decision],
    ) -> Effects<'a> {
        let mut effects = Vec::new();
        for index in 0..positions.len() - 1 {
            let by_seat = values[index].iter().zip(&values[index + 1]);
            effects.push(Effect {
                mover: positions[index].next().seat().map_or(0, Seat::index),
                changes: by_seat.map(|(before, after)| after - before).collect(),
                before: &points[index],
                after: &points[index + 1],
                decision: None,
            });
        }
        for decision in decisions {
            effects[decision.index].decision = Some(*decision);
        }
        Effects(effects)
    }

    /// Splits the whole change for `seat` into luck, skill and gifts.
    ///
    /// Luck is the whole change less skill and gifts. So its error is that of the first and the
    /// last chances, plus that of each decision.
    pub(super) fn account(&self, seat: usize) -> Account {
        let mut account = Account::default();
        let mut variance = 0.0;
        for effect in &self.0 {
            let change = effect.changes[seat];
            let from_choice = effect.change_by_choice(seat);
            if effect.mover == seat {
                account.skill += from_choice;
            } else {
                account.gifts += from_choice;
            }
            account.luck += change - from_choice;

            // As much of it as lies within the errors may be nothing but noise.
            let noise = from_choice
                .abs()
                .min(effect.before.error + effect.after.error);
            variance += noise * noise;
        }
        if let (Some(first), Some(last)) = (self.0.first(), self.0.last()) {
            account.error = first.before.error + last.after.error + 2.0 * variance.sqrt();
        }
        account
    }

    /// The moves with the greatest real swings, in a review that is counted in `unit`, and whose
    /// chances were found by `method`.
    pub(super) fn turning_points(&self, method: Method, unit: Unit) -> Vec<TurningPoint> {
        let least_swing = match method {
            _ if unit == Unit::Points => LEAST_SWING_IN_POINTS,
            Method::Exact => LEAST_SWING,
            Method::Simulated => LEAST_ESTIMATED_SWING,
        };
        let mut turning_points = Vec::new();
        for (index, effect) in self.0.iter().enumerate() {
            let seat = effect.most_changed_seat();
            let swing = effect.changes[seat];
            if swing.abs() > effect.noise(self.0.len()).max(least_swing) {
                turning_points.push(TurningPoint {
                    index,
                    seat: Seat::from_index(seat),
                    swing,
                });
            }
        }
        turning_points.sort_by(|one, other| other.swing.abs().total_cmp(&one.swing.abs()));
        turning_points.truncate(TURNING_POINTS);
        turning_points
    }
}

impl Effect<'_> {
    /// The part of the change for `seat` that came of a choice.
    fn change_by_choice(&self, seat: usize) -> f64 {
        let Some(decision) = self.decision else {
            return 0.0;
        };
        if seat == self.mover {
            return -decision.cost;
        }
        // An estimated cost is found apart from the chances, and differs from the mover's change.
        // The others must gain what the mover loses, or there would be luck that nobody lacks.
        let difference = decision.cost + self.changes[self.mover];
        self.changes[seat] + difference * self.share_among_others(seat)
    }

    /// The part that `seat` has of the chances of all but the mover.
    fn share_among_others(&self, seat: usize) -> f64 {
        let chances = &self.before.results;
        let others = others_clockwise(self.mover, chances.len());
        let total: f64 = others.map(|other| chances[other]).sum();
        if total > 0.0 {
            chances[seat] / total
        } else {
            1.0 / (chances.len() - 1) as f64
        }
    }

    /// The seat with the greatest swing. Of equals that is the mover, whose swing tells the story,
    /// and otherwise the first clockwise.
    fn most_changed_seat(&self) -> usize {
        let size = |seat: usize| self.changes[seat].abs();
        let others = others_clockwise(self.mover, self.changes.len());
        match first_highest(others, |&seat| size(seat)) {
            Some(other) if size(other) > size(self.mover) + ROUNDING => other,
            _ => self.mover,
        }
    }

    /// The greatest change that errors alone might show, in a round of `moves` moves.
    fn noise(&self, moves: usize) -> f64 {
        let Effect { before, after, .. } = self;
        let either_is = |source| before.source == source || after.source == source;
        if either_is(Source::Interpolated) {
            f64::INFINITY
        } else if either_is(Source::Simulated) {
            widened(before.error.hypot(after.error), moves)
        } else if either_is(Source::Guessed) {
            // That error is of the worst guess in the round, and guesses one move apart err mostly
            // the same way.
            before.error.max(after.error)
        } else {
            before.error + after.error
        }
    }
}
