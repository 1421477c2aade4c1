//! The end of a round, when nobody has more than one turn left. The very last turn is exact.

use super::{
    least_bank,
    plan::{Plan, Use},
    reach::Reach,
    throws::{Keeps, Throws},
    view::{Forecast, View},
};
use crate::traits::coach::top;

pub(super) struct Chase<'a> {
    view: &'a View<'a>,
    reach: &'a Reach,
    /// How many have a turn after the mover's.
    to_come: usize,
}

impl<'a> Chase<'a> {
    pub(super) fn of(view: &'a View, reach: &'a Reach) -> Option<Chase<'a>> {
        view.turns_left()
            .filter(|&left| left <= view.seats())
            .map(|left| Chase {
                view,
                reach,
                to_come: left - 1,
            })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.to_come == 0
    }

    fn chasers(&self) -> impl Iterator<Item = usize> {
        self.view.others(self.view.mover).take(self.to_come)
    }

    /// Who wins if the mover does not, and no score changes. Of equals it is whoever played earliest.
    fn leader(&self) -> usize {
        let view = self.view;
        let in_order = view
            .others(view.mover)
            .skip(self.to_come)
            .chain(self.chasers());
        top(in_order.map(|seat| (seat, view.score(seat) as f64)))
            .map_or(view.mover, |(seat, _)| seat)
    }

    /// The chance that `seat` gets past `total` in their last turn.
    fn passes(&self, seat: usize, total: usize) -> f64 {
        let score = self.view.score(seat);
        if score > total {
            1.0
        } else {
            self.reach
                .chance((total + 1 - score).max(least_bank(self.view.board.rules(), score)))
        }
    }

    /// The chance that nobody who is still to come gets past `total`.
    fn holds(&self, total: usize) -> f64 {
        self.chasers()
            .map(|seat| 1.0 - self.passes(seat, total))
            .product()
    }

    /// For a rollout: the luck of this turn is that of getting past the top score.
    pub(super) fn plan<'b>(&self, reach: &'b Reach, keeps: &Keeps) -> (&'b Plan, Use<'b>) {
        let (rules, mine, top) = (
            self.view.board.rules(),
            self.view.score(self.view.mover),
            self.view.score(self.leader()),
        );
        let need = (top + 1).saturating_sub(mine).max(least_bank(rules, mine));
        let scale = self.holds(mine + need + 4) - if mine > top { self.holds(mine) } else { 0.0 };
        let ((throws, plan), head_start) = (
            reach.plan(rules, keeps),
            Reach::GOAL.checked_sub(need).or(Some(usize::MAX)),
        );
        (
            plan,
            Use {
                throws,
                head_start,
                scale,
                weights: self.others_chances(),
            },
        )
    }

    /// A closer plan than that, which has to be solved for this turn alone.
    pub(super) fn own_plan(&self, throws: &Throws, margin: usize) -> Plan {
        let (mine, top) = (
            self.view.score(self.view.mover),
            self.view.score(self.leader()),
        );
        let ending_on = |total: usize| if total > top { self.holds(total) } else { 0.0 };
        let least = least_bank(self.view.board.rules(), mine);
        let horizon = (top.saturating_sub(mine).min(Reach::GOAL) + margin).max(least);
        Plan::new(
            throws,
            horizon,
            ending_on(self.view.score_after_blitz()),
            |fifties| {
                throws.stakes(
                    if fifties < least {
                        f64::NEG_INFINITY
                    } else {
                        ending_on(mine + fifties)
                    },
                    1.0,
                )
            },
        )
    }

    /// Calls `ask` with the mover's chances on throwing and on banking.
    pub(super) fn ask<T>(&self, ask: impl FnOnce(Forecast, Forecast) -> T) -> T {
        let (mine, top) = (
            self.view.score(self.view.mover),
            self.view.score(self.leader()),
        );
        let ending_on = |total: usize| if total > top { self.holds(total) } else { 0.0 };
        let (blitz, least) = (
            ending_on(self.view.score_after_blitz()),
            least_bank(self.view.board.rules(), mine),
        );
        // The mover throws on to the best goal: just past the top score if they are last, and else with a margin.
        let margin = if self.is_exact() {
            0
        } else {
            self.reach.as_rare_as(0.1)
        };
        let throwing = |fifties: usize, dice| {
            let least = (top + 1).saturating_sub(mine).max(least).max(fifties + 1);
            let aiming_at = |goal: usize| {
                blitz + self.reach.throwing(goal - fifties, dice) * (ending_on(mine + goal) - blitz)
            };
            (least..=least + margin)
                .step_by(margin / 32 + 1)
                .map(aiming_at)
                .fold(0.0, f64::max)
        };
        ask(&throwing, &|fifties, _| ending_on(mine + fifties))
    }

    /// Each seat's chance, but for the mover's turn.
    pub(super) fn others_chances(&self) -> Vec<f64> {
        let (leader, mut chances) = (self.leader(), vec![0.0; self.view.seats()]);
        let chasers = || self.chasers().filter(|&seat| seat != leader);
        chasers().for_each(|seat| chances[seat] = self.passes(seat, self.view.score(leader)));
        let held: f64 = chasers().map(|seat| 1.0 - chances[seat]).product();
        let passing = chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        chances
            .iter_mut()
            .for_each(|chance| *chance *= (1.0 - held) / passing);
        chances[leader] = held.max(f64::MIN_POSITIVE);
        chances
    }
}
