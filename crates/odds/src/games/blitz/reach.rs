//! The chance of making a given number of fifties in one turn.
//!
//! When only reaching a goal counts, all that matters is the fifties still needed. So one solved
//! turn for a far goal, read backwards, holds the chances for every nearer goal too.

use std::sync::OnceLock;

use dicecup_rules::blitz::Rules;

use super::{
    keeps::Keeps,
    plan::TurnPlan,
    turn::{SLOTS, TurnSolver, TurnTable, Weighing},
};

/// A goal with a lower chance than this is treated as out of reach.
const NEGLIGIBLE: f64 = 1e-13;

/// The best chance of banking each number of fifties in one turn, or of a sudden win on the way.
pub(super) struct Reach {
    /// By the fifties still needed, as far as the chance is not negligible.
    chances: TurnTable,
    dice: usize,
    goal_plan: OnceLock<GoalPlan>,
}

/// For rollouts: the plan of a turn that plays for a fixed goal.
pub(super) struct GoalPlan {
    pub(super) plan: TurnPlan,
    /// The solver that made it.
    pub(super) solver: TurnSolver,
}

impl GoalPlan {
    /// The fifties that it plays for.
    pub(super) const GOAL: usize = 200;
}

impl Reach {
    /// `solver` must be [open-ended](TurnSolver::open_ended).
    pub(super) fn new(solver: &TurnSolver) -> Reach {
        let dice = solver.dice();

        // The goal is doubled until it is out of reach. A sudden win counts for nothing in this,
        // because its chance does not fall with the goal.
        let mut goal = 256;
        let mut chances = loop {
            let mut chances = chances_by_need(solver, goal, 0.0);
            if let Some(limit) = chances.iter().position(|row| row[dice - 1] < NEGLIGIBLE) {
                chances.truncate(limit);
                break chances;
            }
            goal *= 2;
        };
        if solver.can_win_at_once() {
            chances = chances_by_need(solver, chances.len(), 1.0);
        }
        Reach {
            chances,
            dice,
            goal_plan: OnceLock::new(),
        }
    }

    /// No turn is worth following for more fifties than this.
    pub(super) fn limit(&self) -> usize {
        self.chances.len()
    }

    /// The chance of `needed` more fifties, by the dice to throw from one die up.
    pub(super) fn chances_by_dice(&self, needed: usize) -> &[f64; SLOTS] {
        // Beyond the limit there is only a sudden win, whose chance does not depend on the need.
        &self.chances[needed.min(self.limit() - 1)]
    }

    /// The chance of `needed` more fifties, with `dice` dice to throw.
    pub(super) fn chance_with(&self, needed: usize, dice: usize) -> f64 {
        self.chances_by_dice(needed)[dice - 1]
    }

    /// The chance of `needed` fifties, from the start of a turn.
    pub(super) fn chance(&self, needed: usize) -> f64 {
        self.chance_with(needed, self.dice)
    }

    /// The fewest fifties whose chance from the start of a turn is at most `chance`.
    pub(super) fn as_rare_as(&self, chance: f64) -> usize {
        self.chances
            .partition_point(|row| row[self.dice - 1] > chance)
    }

    /// The plan for a fixed goal, which is solved on first use.
    pub(super) fn goal_plan(&self, rules: &Rules, keeps: &Keeps) -> &GoalPlan {
        self.goal_plan.get_or_init(|| {
            let goal = GoalPlan::GOAL;
            let solver = TurnSolver::new(rules, keeps, goal, Weighing::MostPoints);
            let payoffs = |fifties| solver.payoffs(f64::from(fifties >= goal), 1.0);
            let plan = TurnPlan::new(&solver, goal, 0.0, payoffs);
            GoalPlan { plan, solver }
        })
    }
}

/// The chances by the fifties still needed, up to `goal`, where a sudden win is worth `sudden_win`.
fn chances_by_need(solver: &TurnSolver, goal: usize, sudden_win: f64) -> TurnTable {
    let payoffs = |fifties| solver.payoffs(f64::from(fifties >= goal), sudden_win);
    let mut table = solver.table(goal, 0.0, payoffs);
    table.reverse();
    table
}
