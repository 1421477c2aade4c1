//! Blitz for two or more. Two are exact; more are each played as a duel against one rival who stands for the field.

use std::sync::Arc;

use dicecup_rules::{Move, Position, Seat, blitz::Rules};

use super::{
    View,
    duel::Duel,
    in_fifties,
    throws::{Keeps, Reach, Throws},
};
use crate::{
    Budget, Unsolved,
    budget::SECOND,
    coach::{Coach, share_out},
};

/// The target of the duel that stands in for one too costly to solve.
const STAND_IN_TARGET: u32 = 5000;

pub(super) struct Race {
    keeps: Keeps,
    reach: Arc<Reach>,
    duel: Duel,
    /// In fifties.
    target: usize,
    /// The work of solving a turn in a simulated game; zero where all are solved ahead.
    turn_work: f64,
    /// Why `duel` is only a stand-in.
    unsolved: Option<Unsolved>,
}

/// The duel that a player is taken to be in.
struct Rival {
    mine: usize,
    theirs: usize,
    /// What the odds against winning that duel are multiplied by, to give the odds against beating the whole field.
    stretch: f64,
}

fn odds_against(chance: f64) -> f64 {
    (1.0 - chance).max(1e-15) / chance.max(1e-15)
}

impl Race {
    pub(super) fn new(rules: &Rules, seats: usize, budget: &Budget) -> Result<Race, Unsolved> {
        // Among three or more the duel only guides the estimates, and is not worth a long wait.
        let budget =
            &Budget { tables: if seats > 2 { budget.tables.min(5.0 * SECOND) } else { budget.tables }, ..*budget };
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&Throws::new(rules, &keeps, usize::MAX, true)));
        let (duel, unsolved) = match Duel::solve(rules, &keeps, &reach, budget) {
            Ok(duel) => (duel, None),
            Err(unsolved) => {
                let stand_in = |final_round| {
                    let mut short = *rules;
                    (short.target, short.final_round) = (rules.target.min(STAND_IN_TARGET), final_round);
                    Duel::solve(&short, &keeps, &reach, budget).ok()
                };
                ([rules.final_round, false].into_iter().find_map(stand_in).ok_or(unsolved)?, Some(unsolved))
            }
        };
        Ok(Race::around(duel, unsolved, rules, seats, keeps, reach))
    }

    pub(super) fn restore(rules: &Rules, seats: usize, budget: &Budget, saved: &[f64]) -> Option<Race> {
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&Throws::new(rules, &keeps, usize::MAX, true)));
        Some(Race::around(Duel::restore(rules, &keeps, &reach, budget, saved)?, None, rules, seats, keeps, reach))
    }

    fn around(
        duel: Duel,
        unsolved: Option<Unsolved>,
        rules: &Rules,
        seats: usize,
        keeps: Keeps,
        reach: Arc<Reach>,
    ) -> Race {
        // Exact odds need no simulated games.
        let turn_work = if seats > 2 || unsolved.is_some() { duel.prepare() } else { 0.0 };
        Race { turn_work, keeps, reach, duel, target: in_fifties(rules.target), unsolved }
    }

    /// Two scores as the duel's table has them. A stand-in shrinks the distances to the target to fit.
    fn fit(&self, first: usize, second: usize) -> (usize, usize) {
        let (room, far) = (self.duel.target - 1, self.target - first.min(second));
        let fit = |score: usize| match self.target - score {
            _ if self.duel.target == self.target || score == 0 => score,
            to_go => self.duel.target - (to_go * room).div_ceil(far.max(room)),
        };
        (fit(first), fit(second))
    }

    /// The odds against `seat` beating everyone: the sum of the odds against it in each duel.
    fn against_field(&self, view: &View, seat: usize) -> f64 {
        let place = |seat| (seat + view.seats() - view.mover) % view.seats();
        let duel = |other| {
            let (mine, theirs) = self.fit(view.score(seat), view.score(other));
            if place(seat) < place(other) {
                self.duel.chance(mine, theirs)
            } else {
                1.0 - self.duel.chance(theirs, mine)
            }
        };
        view.others(seat).map(|other| odds_against(duel(other))).sum()
    }

    fn rival(&self, view: &View) -> Rival {
        let leading = view.others(view.mover).map(|seat| view.score(seat)).max().unwrap_or(0);
        let (mine, mut theirs) = self.fit(view.score(view.mover), leading);
        if view.seats() == 2 {
            return Rival { mine, theirs, stretch: 1.0 };
        }
        // The lowest score that is as hard to beat as the whole field.
        let field = self.against_field(view, view.mover);
        let (chance, mut most) = (1.0 / (1.0 + field), self.duel.target - 1);
        while theirs < most {
            let middle = theirs.midpoint(most);
            if self.duel.chance(mine, middle) <= chance { most = middle } else { theirs = middle + 1 }
        }
        Rival { mine, theirs, stretch: field / odds_against(self.duel.chance(mine, theirs)) }
    }

    /// The chance that none of `chasers` passes `total` in their last turn.
    fn holds(&self, view: &View, total: usize, chasers: impl Iterator<Item = usize>) -> f64 {
        chasers.map(|seat| 1.0 - self.reach.chance((total + 1).saturating_sub(view.score(seat)))).product()
    }

    /// Calls `ask` with the mover's chance on throwing so many dice with so many fifties in hand, and on banking them.
    fn ask<T>(&self, view: &View, ask: impl FnOnce(&dyn Fn(usize, usize) -> f64, &dyn Fn(usize) -> f64) -> T) -> T {
        if view.board.closer().is_none() {
            let Rival { mine, theirs, stretch } = self.rival(view);
            let field =
                |chance: f64| if stretch == 1.0 { chance } else { chance / (chance + stretch * (1.0 - chance)) };
            let throwing = self.duel.throwing(mine, theirs);
            return ask(&|fifties, dice| field(throwing(fifties, dice)), &|fifties| {
                field(self.duel.bank(mine, theirs, fifties))
            });
        }
        let (mine, top) = (view.score(view.mover), view.score(view.leader()));
        let bank = |fifties| if mine + fifties > top { self.holds(view, mine + fifties, view.chasers()) } else { 0.0 };
        // The mover throws on to the best goal: just past the top score if they are last, and else with a margin.
        let margin = if view.chasers().next().is_none() { 0 } else { self.reach.as_rare_as(0.1) };
        let throwing = |fifties: usize, dice| {
            let least = (top + 1 - mine).max(fifties + 1);
            (least..=least + margin)
                .step_by(margin / 32 + 1)
                .map(|goal| self.reach.throwing(goal - fifties, dice) * bank(goal))
                .fold(0.0, f64::max)
        };
        ask(&throwing, &bank)
    }

    /// In the final round, each seat's chance but for the mover's turn.
    fn last_chances(&self, view: &View) -> Vec<f64> {
        let (top, mut chances) = (view.score(view.leader()), vec![0.0; view.seats()]);
        let held = self.holds(view, top, view.chasers());
        view.chasers().for_each(|seat| chances[seat] = 1.0 - self.holds(view, top, [seat].into_iter()));
        let passing = chances.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        chances.iter_mut().for_each(|chance| *chance *= (1.0 - held) / passing);
        chances[view.leader()] = held;
        chances
    }
}

impl Coach for Race {
    fn error(&self, position: &Position) -> Result<f64, Unsolved> {
        match View::of(position) {
            Some(view) if view.board.closer().is_some() && view.chasers().next().is_none() => Ok(super::TOLERANCE),
            _ if position.holdings().len() > 2 => Err(Unsolved::NoMethod),
            // Near the target, a stand-in is the very same game.
            Some(view)
                if self.duel.rules.final_round == view.board.rules().final_round
                    && view.score(0).min(view.score(1)) + self.duel.target > self.target =>
            {
                Ok(self.duel.error)
            }
            _ => self.unsolved.map_or(Ok(self.duel.error), Err),
        }
    }

    fn save(&self) -> Option<Vec<f64>> {
        self.duel.save().filter(|_| self.unsolved.is_none())
    }

    fn move_work(&self, seats: usize) -> f64 {
        200.0 + 30.0 * seats as f64 + self.turn_work / 10.0
    }

    fn outcomes(&self, position: &Position) -> Vec<f64> {
        let Some(view) = View::of(position) else { return Vec::new() };
        let mut chance =
            self.ask(&view, |throwing, bank| view.worth(throwing, || view.rate(&self.keeps, throwing, bank)));
        if view.board.closer().is_some() {
            return share_out(self.last_chances(&view), view.mover, chance);
        }
        let weights: Vec<_> = (0..view.seats()).map(|seat| 1.0 / (1.0 + self.against_field(&view, seat))).collect();
        if view.seats() > 2 {
            // Duels leave the chances short of adding up to one, or over it.
            let others: f64 = view.others(view.mover).map(|seat| weights[seat]).sum();
            chance /= chance + (1.0 - chance) * others / (1.0 - weights[view.mover]);
        }
        share_out(weights, view.mover, chance)
    }

    fn rate(&self, position: &Position, _: Seat) -> Vec<(Move, f64)> {
        let Some(view) = View::of(position) else { return Vec::new() };
        self.ask(&view, |throwing, bank| view.rate(&self.keeps, throwing, bank))
    }
}
