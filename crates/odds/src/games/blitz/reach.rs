//! The chance of making a given score in one turn.

use std::sync::OnceLock;

use dicecup_rules::blitz::Rules;

use super::{
    plan::Plan,
    throws::{Keeps, Throws, Turn},
};

/// The best chance of banking so many fifties in one turn, or of a sudden win on the way.
pub(super) struct Reach {
    /// By the fifties still needed, as far as the chance is worth knowing.
    needing: Turn,
    dice: usize,
    plan: OnceLock<(Throws, Plan)>,
}

impl Reach {
    /// The fifties that its [`plan`](Reach::plan) plays for.
    pub(super) const GOAL: usize = 200;

    const NEGLIGIBLE: f64 = 1e-13;

    pub(super) fn new(throws: &Throws) -> Reach {
        let needing = |far: usize, sudden: f64| {
            let mut needing = throws.turn(far, 0.0, |fifties| {
                throws.stakes(f64::from(fifties >= far), sudden)
            });
            needing.reverse();
            needing
        };
        let (mut far, dice) = (256, throws.dice());
        loop {
            let mut by_points = needing(far, 0.0);
            if let Some(end) = by_points
                .iter()
                .position(|chances| chances[dice - 1] < Reach::NEGLIGIBLE)
            {
                by_points.truncate(end);
                return Reach {
                    needing: if throws.can_win_at_once() {
                        needing(end, 1.0)
                    } else {
                        by_points
                    },
                    dice,
                    plan: OnceLock::new(),
                };
            }
            far *= 2;
        }
    }

    /// No turn is worth following further than this.
    pub(super) fn limit(&self) -> usize {
        self.needing.len()
    }

    /// For rollouts: the turn that plays for a goal, with its throws.
    pub(super) fn plan(&self, rules: &Rules, keeps: &Keeps) -> &(Throws, Plan) {
        self.plan.get_or_init(|| {
            let throws = Throws::new(rules, keeps, Reach::GOAL, true);
            let plan = Plan::new(&throws, Reach::GOAL, 0.0, |fifties| {
                throws.stakes(f64::from(fifties >= Reach::GOAL), 1.0)
            });
            (throws, plan)
        })
    }

    /// With so many dice to throw.
    pub(super) fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        // Beyond the limit there is only a sudden win, whose chance does not depend on the need.
        self.needing[fifties.min(self.limit() - 1)][dice - 1]
    }

    /// From the start of a turn.
    pub(super) fn chance(&self, fifties: usize) -> f64 {
        self.throwing(fifties, self.dice)
    }

    /// The fewest fifties whose chance is at most `chance`.
    pub(super) fn as_rare_as(&self, chance: f64) -> usize {
        self.needing
            .partition_point(|chances| chances[self.dice - 1] > chance)
    }
}
