//! The end of a round, when nobody has more than one turn left.
//!
//! The mover must get past the top score, and then hope that none of the *chasers*, who have their
//! last turn after this one, gets past theirs. Each chaser is taken to play for just that, with the
//! chance that [`Reach`] gives. In the very last turn there are no chasers, and this is exact.

use super::{
    keeps::Keeps,
    plan::{FittedPlan, TurnPlan},
    reach::{GoalPlan, Reach},
    situation::{Situation, TurnValues},
    turn::{FORBIDDEN, TurnSolver},
};
use crate::common::{math::first_highest, positions::share_out};

pub(super) struct Chase<'a> {
    situation: &'a Situation<'a>,
    reach: &'a Reach,
    chaser_count: usize,
    /// Who wins if the mover does not and no score changes.
    leader: usize,
}

/// The mover's chances within the turn of a [`Chase`].
pub(super) struct ChaseValues<'a> {
    chase: &'a Chase<'a>,
    /// The chance after a Blitz.
    blitz: f64,
    /// The fewest fifties that may be banked and take the lead.
    need: usize,
    /// How many fifties more than that it may be worth playing for.
    margin: usize,
}

impl<'a> Chase<'a> {
    /// `None` unless every player has at most one turn left.
    pub(super) fn of(situation: &'a Situation, reach: &'a Reach) -> Option<Chase<'a>> {
        let turns_left = situation.turns_left()?;
        if turns_left > situation.seats() {
            return None;
        }
        let chaser_count = turns_left - 1;

        // Of equal scores, whoever played earliest leads. So the chasers come last.
        let others = situation.others(situation.mover);
        let finished = others.clone().skip(chaser_count);
        let in_order = finished.chain(others.take(chaser_count));
        let leader = first_highest(in_order, |&seat| situation.score(seat) as f64);
        Some(Chase {
            situation,
            reach,
            chaser_count,
            leader: leader.unwrap_or(situation.mover),
        })
    }

    fn chasers(&self) -> impl Iterator<Item = usize> + Clone {
        let others = self.situation.others(self.situation.mover);
        others.take(self.chaser_count)
    }

    fn top_score(&self) -> usize {
        self.situation.score(self.leader)
    }

    /// The fewest fifties that `seat` may bank to get past a score of `total`.
    fn need(&self, seat: usize, total: usize) -> usize {
        let gap = (total + 1).saturating_sub(self.situation.score(seat));
        gap.max(self.situation.least_bank(seat))
    }

    /// The chance that `seat` gets past a score of `total` in their last turn.
    fn chance_to_pass(&self, seat: usize, total: usize) -> f64 {
        if self.situation.score(seat) > total {
            1.0
        } else {
            self.reach.chance(self.need(seat, total))
        }
    }

    /// The mover's chance of winning, if their turn ends with a score of `total`.
    fn chance_with(&self, total: usize) -> f64 {
        if total <= self.top_score() {
            return 0.0;
        }
        self.chasers()
            .map(|seat| 1.0 - self.chance_to_pass(seat, total))
            .product()
    }

    pub(super) fn values(&self) -> ChaseValues<'_> {
        /// A lead that a chaser makes up this seldom is enough.
        const SAFE_LEAD_CHANCE: f64 = 0.1;
        let margin = match self.chaser_count {
            0 => 0,
            _ => self.reach.as_rare_as(SAFE_LEAD_CHANCE),
        };
        ChaseValues {
            chase: self,
            blitz: self.chance_with(self.situation.score_after_blitz()),
            need: self.need(self.situation.mover, self.top_score()),
            margin,
        }
    }

    /// The chance of each outcome: one for each seat, and then one for nobody.
    pub(super) fn outcomes(&self, keeps: &Keeps) -> Vec<f64> {
        let chance = self.situation.value(keeps, &self.values());
        share_out(self.others_chances(), self.situation.mover, chance)
    }

    /// Each seat's chance, leaving the mover out.
    pub(super) fn others_chances(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.situation.seats()];
        let mut leader_holds = 1.0;
        for seat in self.chasers() {
            if seat != self.leader {
                chances[seat] = self.chance_to_pass(seat, self.top_score());
                leader_holds *= 1.0 - chances[seat];
            }
        }

        // Several may get past the leader, so they share the chance that anybody does.
        let total = chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        for chance in &mut chances {
            *chance *= (1.0 - leader_holds) / total;
        }
        chances[self.leader] = leader_holds.max(f64::MIN_POSITIVE);
        chances
    }

    /// For a rollout: fits `goal_plan` so that the luck of this turn is that of taking the lead.
    pub(super) fn fit<'b>(&self, goal_plan: &'b GoalPlan) -> FittedPlan<'b> {
        /// A turn that reaches its goal passes it by about this many fifties.
        const OVERSHOOT: usize = 4;

        let score = self.situation.mover_score();
        let need = self.need(self.situation.mover, self.top_score());
        let at_stake = self.chance_with(score + need + OVERSHOOT) - self.chance_with(score);

        // With this head start, the plan's goal is as far off as the real one. If the real one is
        // further than the plan can be, every throw is put past its horizon and counts no luck.
        let head_start = GoalPlan::GOAL.checked_sub(need).unwrap_or(usize::MAX);
        let GoalPlan { plan, solver } = goal_plan;
        plan.counting_luck(solver, head_start, at_stake, self.others_chances())
    }

    /// Solves a plan for this very turn, following it `margin` fifties past the top score. It is
    /// closer than a [fitted](Chase::fit) one, and far slower.
    pub(super) fn solve_plan(&self, solver: &TurnSolver, margin: usize) -> TurnPlan {
        let score = self.situation.mover_score();
        let least_bank = self.situation.least_bank(self.situation.mover);
        let behind = self.top_score().saturating_sub(score).min(GoalPlan::GOAL);
        let horizon = (behind + margin).max(least_bank);

        let blitz = self.chance_with(self.situation.score_after_blitz());
        TurnPlan::new(solver, horizon, blitz, |fifties| {
            let bank = if fifties < least_bank {
                FORBIDDEN
            } else {
                self.chance_with(score + fifties)
            };
            solver.payoffs(bank, 1.0)
        })
    }
}

impl TurnValues for ChaseValues<'_> {
    /// The mover throws on to the best goal. If they are last, that is just past the top score.
    fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        const MOST_GOALS: usize = 32;

        let nearest = self.need.max(fifties + 1);
        let spacing = self.margin / MOST_GOALS + 1;
        let mut best: f64 = 0.0;
        for goal in (nearest..=nearest + self.margin).step_by(spacing) {
            let reaches = self.chase.reach.chance_with(goal - fifties, dice);
            let gain = self.banking(goal, dice) - self.blitz;
            best = best.max(self.blitz + reaches * gain);
        }
        best
    }

    fn banking(&self, fifties: usize, _dice: usize) -> f64 {
        let score = self.chase.situation.mover_score();
        self.chase.chance_with(score + fifties)
    }
}
