//! Blitz for two: a table of the mover's chance at the start of every turn.
//!
//! Only those chances are stored. The choices within a turn follow from them, because they say what
//! every bank and every Blitz is worth. So a turn is solved again when it is asked about.
//!
//! This file has the layout of the table. [`payoffs`] has the rules: what ending a turn leads to.
//! [`solve`] fills in the table, and [`turns`] answers questions about a turn from it.

mod cache;
mod payoffs;
mod solve;
mod turns;

use std::sync::Arc;

use dicecup_rules::blitz::{Finish, HotDice, Rules};

use self::cache::Cache;
pub(super) use self::turns::DuelTurn;
use super::{
    STREAKS, in_fifties,
    keeps::Keeps,
    least_bank,
    plan::TurnPlan,
    reach::Reach,
    turn::{TurnSolver, TurnTable, Weighing},
};
use crate::common::{budget::Budget, cost::WORK_WORTH_SAVING};

/// Each of the two caches takes at most this part of the budget's memory, and this many bytes.
const CACHE_SHARE: f64 = 0.4;
const MOST_CACHE_BYTES: f64 = 400e6;

/// The start of a turn, as its player sees it. Scores are in fifties.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) mine: usize,
    pub(super) theirs: usize,
    /// Each player's Blitzes in a row.
    pub(super) my_streak: usize,
    pub(super) their_streak: usize,
    /// Whether the other has one more turn if this player reaches the target.
    pub(super) answered: bool,
}

/// Which states a table tells apart, beyond their two scores.
///
/// A table has a *layer* for each such kind of state, and a layer has a *page* for each of the
/// mover's scores.
#[derive(Clone, Copy)]
struct Layout {
    /// In fifties. Every score in the table is below it.
    target: usize,
    /// The values of [`State::answered`]: two under equal turns, and otherwise one.
    roles: usize,
    /// The values of each streak: three where the third Blitz costs points, and otherwise one.
    streaks: usize,
}

impl Layout {
    fn pages(&self) -> usize {
        self.roles * self.streaks * self.streaks * self.target
    }

    /// The number of states.
    fn states(&self) -> usize {
        self.pages() * self.target
    }

    /// The page of `state`. Those in which the other player has no streak come first.
    fn page(&self, state: State) -> usize {
        let my_streak = state.my_streak.min(self.streaks - 1);
        let their_streak = state.their_streak.min(self.streaks - 1);
        let role = usize::from(state.answered).min(self.roles - 1);
        let layer = (their_streak * self.streaks + my_streak) * self.roles + role;
        layer * self.target + state.mine
    }

    fn index(&self, state: State) -> usize {
        self.page(state) * self.target + state.theirs
    }

    /// The row for picking up an offer of `fifties` in `state`.
    ///
    /// An offer is at most the score of the player who has just banked it, so the rows of a page
    /// form a triangle. That player has no streak, so only the first pages have rows.
    fn pick_up_index(&self, state: State, fifties: usize) -> usize {
        let triangle = |side: usize| side * (side + 1) / 2;
        self.page(state) * triangle(self.target) + triangle(state.theirs) + fifties
    }

    /// The number of rows for picking up. It saturates, because it is asked before the budget has
    /// refused a huge target.
    fn pick_up_rows(&self) -> usize {
        let layers = self.roles * self.streaks;
        let pairs = layers.saturating_mul(self.target * self.target);
        pairs.saturating_mul(self.target + 1) / 2
    }
}

pub(super) struct Duel {
    rules: Rules,
    layout: Layout,
    /// What a third Blitz costs. A stand-in may be given one that its table does not allow for.
    penalty: usize,
    /// The fewest fifties that may be banked: before getting on the board, and after.
    least_opening: usize,
    least_later_bank: usize,
    has_exact_finish: bool,
    must_throw_hot_dice: bool,
    solver: TurnSolver,
    reach: Arc<Reach>,
    /// See [`free_throw_chances`]. It is empty under other rules.
    free_throws: Vec<f64>,
    /// Under some rules no lead is safe, so that banking is never sure to be best. There a turn
    /// must be followed this many fifties past whatever is in hand. Elsewhere it is zero.
    lookahead: usize,
    /// The mover's chance at the start of a turn, by [`Layout::index`].
    chances: Vec<f64>,
    /// With piggybacking: the mover's chance on picking up, by [`Layout::pick_up_index`].
    pick_ups: TurnTable,
    /// How far any chance may be off.
    error: f64,
    turns: Cache<TurnTable>,
    plans: Cache<TurnPlan>,
}

impl Duel {
    /// Everything but the chances.
    fn unsolved(rules: &Rules, keeps: &Keeps, reach: &Arc<Reach>, budget: &Budget) -> Duel {
        let target = in_fifties(rules.target);
        let finish = rules.finish();
        let has_last_turn = allows_last_turn(rules);
        let must_throw_hot_dice = rules.hot_dice == HotDice::Forced;
        let least_opening = least_bank(rules, 0);

        // Points past the target count only as a lead, for a last turn to catch up with.
        let useful_lead = if has_last_turn { reach.limit() } else { 1 };
        let cap = target.max(least_opening) + useful_lead;
        // It can pay to set aside fewer points: to stay short of the target, or to offer less.
        let weighing = if finish == Finish::Target && !rules.piggyback {
            Weighing::MostPoints
        } else {
            Weighing::AllPoints
        };
        let solver = TurnSolver::new(rules, keeps, cap, weighing);

        let mut lookahead = 0;
        let mut free_throws = Vec::new();
        if has_last_turn {
            if rules.piggyback || solver.can_win_at_once() {
                lookahead = reach.limit();
            } else if rules.nothing > 0 && !must_throw_hot_dice {
                free_throws = free_throw_chances(&solver, reach);
            }
        }

        let layout = Layout {
            target,
            roles: if finish == Finish::EqualTurns { 2 } else { 1 },
            streaks: if rules.three_blitzes > 0 { STREAKS } else { 1 },
        };
        let cache_bytes = MOST_CACHE_BYTES.min(budget.memory * CACHE_SHARE);
        Duel {
            rules: *rules,
            layout,
            penalty: in_fifties(rules.three_blitzes),
            least_opening,
            least_later_bank: least_bank(rules, 1),
            has_exact_finish: finish == Finish::Exact,
            must_throw_hot_dice,
            solver,
            reach: reach.clone(),
            free_throws,
            lookahead,
            chances: Vec::new(),
            pick_ups: Vec::new(),
            error: 0.0,
            turns: Cache::new(layout, cache_bytes),
            plans: Cache::new(layout, cache_bytes),
        }
    }

    /// The error, and then the chances. The pick-ups of piggybacking are too large to be worth
    /// keeping, so such a duel is not saved.
    pub(super) fn save(&self) -> Option<Vec<f64>> {
        if self.rules.piggyback || self.sweep_cost().work <= WORK_WORTH_SAVING {
            return None;
        }
        Some([&[self.error], &self.chances[..]].concat())
    }

    pub(super) fn restore(
        rules: &Rules,
        keeps: &Keeps,
        reach: &Arc<Reach>,
        budget: &Budget,
        saved: &[f64],
    ) -> Option<Duel> {
        let (&error, chances) = saved.split_first()?;
        let duel = Duel::unsolved(rules, keeps, reach, budget);
        if rules.piggyback || chances.len() != duel.layout.states() {
            return None;
        }
        Some(Duel {
            error,
            chances: chances.to_vec(),
            ..duel
        })
    }

    /// This duel as a stand-in for rules in which a third Blitz costs `penalty` fifties. The table
    /// does not know of it, but the turn in play will fear it.
    pub(super) fn with_penalty(self, penalty: usize) -> Duel {
        Duel { penalty, ..self }
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// In fifties.
    pub(super) fn target(&self) -> usize {
        self.layout.target
    }

    pub(super) fn solver(&self) -> &TurnSolver {
        &self.solver
    }

    /// How far any chance may be off.
    pub(super) fn error(&self) -> f64 {
        self.error
    }

    /// The mover's chance at the start of a turn.
    pub(super) fn chance(&self, state: State) -> f64 {
        self.chances[self.layout.index(state)]
    }

    /// The state with these scores and no streaks. Under equal turns, its mover started the round.
    fn plain_state(&self, mine: usize, theirs: usize) -> State {
        State {
            mine,
            theirs,
            my_streak: 0,
            their_streak: 0,
            answered: allows_last_turn(&self.rules),
        }
    }
}

/// Whether a player can get one more turn after the other has reached the target.
fn allows_last_turn(rules: &Rules) -> bool {
    matches!(rules.finish(), Finish::FinalRound | Finish::EqualTurns)
}

/// The mover's chance on throwing hot dice with the target already in hand, by their lead.
///
/// Where a throw of all the dice always scores, it risks nothing. So it is worth making however
/// great the lead is, and no horizon would be far enough. These chances stand in for what lies
/// beyond.
fn free_throw_chances(solver: &TurnSolver, reach: &Reach) -> Vec<f64> {
    let payoffs = |lead: usize| solver.payoffs(1.0 - reach.chance(lead + 1), 1.0);
    let table = solver.table(reach.limit(), 0.0, payoffs);
    table.iter().map(|row| row[solver.dice() - 1]).collect()
}
