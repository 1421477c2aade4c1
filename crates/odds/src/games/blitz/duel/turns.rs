//! The turns of a solved duel, which are worked out from its table as they are asked for.

use std::borrow::Cow;

use super::{Duel, State};
use crate::{
    common::cost::SECOND,
    games::blitz::{
        LAST_STREAK, STREAKS,
        plan::TurnPlan,
        situation::TurnValues,
        turn::{ROW_BYTES, TurnTable},
    },
};

/// The mover's chances within one turn of a duel.
pub(crate) struct DuelTurn<'a> {
    duel: &'a Duel,
    state: State,
    /// The chance after a Blitz.
    blitz: f64,
    /// The rows that must follow one of `table`, for its values to be right.
    lookahead: usize,
    table: Cow<'a, TurnTable>,
}

impl TurnValues for DuelTurn<'_> {
    fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        if fifties + self.lookahead < self.table.len() {
            return self.table[fifties][dice - 1];
        }
        let further = self
            .duel
            .turn_table(self.state, self.blitz, fifties, self.lookahead);
        further[0][dice - 1]
    }

    fn banking(&self, fifties: usize, dice: usize) -> f64 {
        self.duel.bank_value(self.state, fifties, dice)
    }
}

impl Duel {
    /// The turn that starts in `state`.
    pub(crate) fn turn(&self, state: State) -> DuelTurn<'_> {
        let state = self.without_idle_streaks(state);
        let blitz = self.blitz_value(state);
        let horizon = self.horizon(state, blitz);
        let bytes = (horizon + 1) * ROW_BYTES;
        let solve = || self.turn_table(state, blitz, 0, horizon);
        DuelTurn {
            duel: self,
            state,
            blitz,
            lookahead: if state.answered { self.lookahead } else { 0 },
            table: self.turns.get_or_make(state, bytes, solve),
        }
    }

    /// `state` without the streaks that make no difference to its turn, so that such states share
    /// one. A table without streaks knows only whether the mover's next Blitz costs the penalty.
    fn without_idle_streaks(&self, mut state: State) -> State {
        if self.layout.streaks == 1 {
            state.their_streak = 0;
            if state.my_streak < LAST_STREAK {
                state.my_streak = 0;
            }
        }
        state
    }

    /// Solves a turn from `state` for `held` fifties in hand, and for up to `horizon` more.
    fn turn_table(&self, state: State, blitz: f64, held: usize, horizon: usize) -> TurnTable {
        let payoffs = |more| self.payoffs(state, blitz, held + more);
        self.solver.table(horizon, blitz, payoffs)
    }

    /// The horizon of a turn in the middle of an even round.
    fn typical_horizon(&self) -> usize {
        let halfway = self.target() / 2;
        self.horizon(self.plain_state(halfway, halfway), 0.5)
    }

    /// The work of solving one turn on its own.
    pub(crate) fn turn_work(&self) -> f64 {
        2.0 * self.solver.work(self.typical_horizon())
    }

    /// Whether all the turns can be solved in a moment, and fit in the cache.
    pub(crate) fn can_keep_all_turns(&self) -> bool {
        const MOST_WORK: f64 = 0.2 * SECOND;
        /// The rows' worth of memory that a turn takes beyond its horizon.
        const OVERHEAD_ROWS: usize = 4;

        if self.layout.roles > 1 || self.penalty > 0 {
            return false;
        }
        let turns = self.target() * self.target();
        if turns as f64 * self.turn_work() > MOST_WORK {
            return false;
        }
        let bytes = turns * (self.typical_horizon() + OVERHEAD_ROWS) * ROW_BYTES;
        bytes <= self.turns.free_bytes()
    }

    /// Fills the cache with the turn of every pair of scores.
    pub(crate) fn solve_all_turns(&self) {
        for mine in 0..self.target() {
            for theirs in 0..self.target() {
                self.turn(self.plain_state(mine, theirs));
            }
        }
    }

    /// For rollouts: the plan of a state near `state`.
    pub(crate) fn plan_near(&self, state: State) -> Cow<'_, TurnPlan> {
        // The mover's own distance from the target matters more than the other's, and the other's
        // streak hardly at all.
        let state = State {
            mine: self.planned_score(state.mine, 32),
            theirs: self.planned_score(state.theirs, 16),
            their_streak: 0,
            ..self.without_idle_streaks(state)
        };
        let blitz = self.blitz_value(state);
        let horizon = self.horizon(state, blitz);
        let bytes = TurnPlan::bytes(&self.solver, horizon);
        self.plans.get_or_make(state, bytes, || {
            let payoffs = |fifties| self.payoffs(state, blitz, fifties);
            TurnPlan::new(&self.solver, horizon, blitz, payoffs)
        })
    }

    /// The nearest score to `score` that has plans.
    ///
    /// Every score within `exact_within` fifties of the target has them. Further off, their spacing
    /// doubles as the distance does, so that few plans are needed. Being on the board or off it is
    /// never changed.
    fn planned_score(&self, score: usize, exact_within: usize) -> usize {
        let to_go = self.target() - score;
        if score == 0 || to_go <= exact_within {
            return score;
        }
        let spacing = 2 * (to_go / exact_within).next_power_of_two();
        let rounded = (to_go + spacing / 2) / spacing * spacing;
        self.target() - rounded.min(self.target() - 1)
    }

    /// The work that a turn of a rollout takes for its plan. That is next to none, unless the plans
    /// are far too large for the cache.
    pub(crate) fn plan_work(&self) -> f64 {
        /// About how many scores of each player have plans, however far the target is.
        const MY_SCORES: usize = 50;
        const THEIR_SCORES: usize = 30;
        /// A rollout spends most of its turns in one in this many of the plans.
        const PLANS_PER_BUSY_PLAN: usize = 4;

        let streaks = if self.penalty > 0 { STREAKS } else { 1 };
        let pairs = self.target().min(MY_SCORES) * self.target().min(THEIR_SCORES);
        let plans = self.layout.roles * streaks * pairs;
        let bytes = plans * TurnPlan::bytes(&self.solver, self.typical_horizon());
        if bytes / PLANS_PER_BUSY_PLAN > self.plans.free_bytes() {
            self.turn_work()
        } else {
            0.0
        }
    }
}
