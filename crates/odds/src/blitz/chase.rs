//! The end of a round, when nobody has more than one turn left. The very last turn is exact.

use super::{
    least_bank,
    reach::Reach,
    view::{Outlook, View},
};
use crate::coach::top;

pub(super) struct Chase<'a> {
    view: &'a View<'a>,
    reach: &'a Reach,
    /// How many have a turn after the mover's.
    to_come: usize,
}

impl<'a> Chase<'a> {
    pub(super) fn of(view: &'a View, reach: &'a Reach) -> Option<Chase<'a>> {
        view.turns_left().filter(|&left| left <= view.seats()).map(|left| Chase { view, reach, to_come: left - 1 })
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
        let in_order = view.others(view.mover).skip(self.to_come).chain(self.chasers());
        top(in_order.map(|seat| (seat, view.score(seat) as f64))).map_or(view.mover, |(seat, _)| seat)
    }

    /// The chance that `seat` gets past `total` in their last turn.
    fn passes(&self, seat: usize, total: usize) -> f64 {
        let score = self.view.score(seat);
        if score > total {
            1.0
        } else {
            self.reach.chance((total + 1 - score).max(least_bank(self.view.board.rules(), score)))
        }
    }

    /// Calls `ask` with the mover's chances on throwing and on banking.
    pub(super) fn ask<T>(&self, ask: impl FnOnce(Outlook, Outlook) -> T) -> T {
        let (mine, top) = (self.view.score(self.view.mover), self.view.score(self.leader()));
        let ending_on = |total: usize| match total > top {
            true => self.chasers().map(|seat| 1.0 - self.passes(seat, total)).product(),
            false => 0.0,
        };
        let (blitz, least) = (ending_on(self.view.score_after_blitz()), least_bank(self.view.board.rules(), mine));
        // The mover throws on to the best goal: just past the top score if they are last, and else with a margin.
        let margin = if self.is_exact() { 0 } else { self.reach.as_rare_as(0.1) };
        let throwing = |fifties: usize, dice| {
            let least = (top + 1).saturating_sub(mine).max(least).max(fifties + 1);
            let aiming_at =
                |goal: usize| blitz + self.reach.throwing(goal - fifties, dice) * (ending_on(mine + goal) - blitz);
            (least..=least + margin).step_by(margin / 32 + 1).map(aiming_at).fold(0.0, f64::max)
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
        chances.iter_mut().for_each(|chance| *chance *= (1.0 - held) / passing);
        chances[leader] = held.max(f64::MIN_POSITIVE);
        chances
    }
}
