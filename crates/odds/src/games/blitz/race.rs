//! Blitz for two or more. Two are exact; more are each played as a duel against one rival who stands for the field.

use std::sync::Arc;

use dicecup_rules::{
    Move, Position, Seat,
    blitz::{Finish, Rules},
};

use super::{
    chase::Chase,
    duel::{Duel, State},
    in_fifties,
    plan::Use,
    reach::Reach,
    settle::TOLERANCE,
    throws::{Keeps, Throws},
    view::{Forecast, View},
};
use crate::{
    Budget, Unsolved,
    api::budget::SECOND,
    estimators::playout::Playout,
    traits::coach::{Coach, share_out},
};

/// The ways in which rules that are too costly to solve are made simpler, one on top of another.
const SIMPLER: [fn(&mut Rules); 5] = [
    |rules| (rules.three_blitzes, rules.piggyback) = (0, false),
    |rules| rules.target = rules.target.min(5000),
    |rules| rules.target = rules.target.min(3500),
    |rules| (rules.final_round, rules.equal_turns) = (false, false),
    |rules| rules.target = rules.target.min(2000),
];

pub(super) struct Race {
    keeps: Keeps,
    reach: Arc<Reach>,
    duel: Duel,
    /// In fifties.
    target: usize,
    /// The work of solving a turn in a simulated game; zero where all are solved ahead.
    turn_work: f64,
    plan_work: f64,
    /// Why `duel` is only a stand-in.
    unsolved: Option<Unsolved>,
    /// Why three players, who could be solved, are not.
    lacks_trio: Option<Unsolved>,
}

/// The duel that a player is taken to be in.
struct Rival {
    state: State,
    /// What the odds against winning that duel are multiplied by, to give the odds against beating the whole field.
    stretch: f64,
}

fn odds_against(chance: f64) -> f64 {
    (1.0 - chance).max(1e-15) / chance.max(1e-15)
}

impl Race {
    pub(super) fn new(rules: &Rules, seats: usize, budget: &Budget) -> Result<Race, Unsolved> {
        // Among three or more the duel only guides the estimates, and is not worth a long wait.
        let budget = &Budget {
            tables: if seats > 2 {
                budget.tables.min(5.0 * SECOND)
            } else {
                budget.tables
            },
            ..*budget
        };
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&Throws::new(rules, &keeps, usize::MAX, true)));
        let (duel, unsolved) = match Duel::solve(rules, &keeps, &reach, budget) {
            Ok(duel) => (duel, None),
            Err(unsolved) => {
                let mut stand_ins = SIMPLER.iter().scan(*rules, |simpler, simplify| {
                    simplify(simpler);
                    Some(*simpler)
                });
                let solved = stand_ins
                    .find_map(|simpler| Duel::solve(&simpler, &keeps, &reach, budget).ok());
                let mut stand_in = solved.ok_or(unsolved)?;
                stand_in.penalty = in_fifties(rules.three_blitzes);
                (stand_in, Some(unsolved))
            }
        };
        Ok(Race::around(duel, unsolved, rules, seats, keeps, reach))
    }

    pub(super) fn restore(
        rules: &Rules,
        seats: usize,
        budget: &Budget,
        saved: &[f64],
    ) -> Option<Race> {
        let keeps = Keeps::new(rules);
        let reach = Arc::new(Reach::new(&Throws::new(rules, &keeps, usize::MAX, true)));
        Some(Race::around(
            Duel::restore(rules, &keeps, &reach, budget, saved)?,
            None,
            rules,
            seats,
            keeps,
            reach,
        ))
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
        let turn_work = duel.prepare(seats > 2 || unsolved.is_some());
        Race {
            turn_work,
            plan_work: duel.plan_work(),
            lacks_trio: None,
            keeps,
            reach,
            duel,
            target: in_fifties(rules.target),
            unsolved,
        }
    }

    pub(super) fn lacking(self, lacks_trio: Option<Unsolved>) -> Race {
        Race { lacks_trio, ..self }
    }

    /// Each seat's chance by its duels, before the turn in play. They add up to about one.
    fn weights(&self, view: &View) -> Vec<f64> {
        (0..view.seats())
            .map(|seat| 1.0 / (1.0 + self.against_field(view, seat)))
            .collect()
    }

    /// The duel between two seats, when `first` is to move. A stand-in shrinks the distances to the target to fit.
    fn duel_of(&self, view: &View, first: usize, second: usize) -> State {
        let (room, far) = (
            self.duel.target - 1,
            self.target - view.score(first).min(view.score(second)),
        );
        let fit = |score: usize| match self.target - score {
            _ if self.duel.target == self.target || score == 0 => score,
            // An exact finish must stay as far off as it is.
            to_go if self.duel.rules.exact_finish => self.duel.target - to_go.min(room),
            to_go => self.duel.target - (to_go * room).div_ceil(far.max(room)),
        };
        let order = |seat: usize| {
            (seat + view.seats() - view.board.first().map_or(0, Seat::index)) % view.seats()
        };
        let answered = match self.duel.rules.finish() {
            Finish::EqualTurns => order(first) < order(second),
            finish => finish == Finish::FinalRound,
        };
        let blitzes = [first, second].map(|seat| view.blitzes(seat));
        State {
            mine: fit(view.score(first)),
            theirs: fit(view.score(second)),
            blitzes,
            answered,
        }
    }

    /// The odds against `seat` beating everyone: the sum of the odds against it in each duel.
    fn against_field(&self, view: &View, seat: usize) -> f64 {
        let duel = |other| match view.wait(seat) < view.wait(other) {
            true => self.duel.chance(self.duel_of(view, seat, other)),
            false => 1.0 - self.duel.chance(self.duel_of(view, other, seat)),
        };
        view.others(seat)
            .map(|other| odds_against(duel(other)))
            .sum()
    }

    fn rival(&self, view: &View) -> Rival {
        let leader = view
            .others(view.mover)
            .max_by_key(|&seat| view.score(seat))
            .unwrap_or(view.mover);
        let mut state = self.duel_of(view, view.mover, leader);
        if view.seats() == 2 {
            return Rival {
                state,
                stretch: 1.0,
            };
        }
        // The lowest score that is as hard to beat as the whole field.
        let field = self.against_field(view, view.mover);
        let (chance, mut most) = (1.0 / (1.0 + field), self.duel.target - 1);
        state.blitzes[1] = 0;
        while state.theirs < most {
            let middle = state.theirs.midpoint(most);
            if self.duel.chance(State {
                theirs: middle,
                ..state
            }) <= chance
            {
                most = middle
            } else {
                state.theirs = middle + 1
            }
        }
        Rival {
            state,
            stretch: field / odds_against(self.duel.chance(state)),
        }
    }

    /// Calls `ask` with the mover's chances on throwing and on banking.
    fn ask<T>(&self, view: &View, ask: impl FnOnce(Forecast, Forecast) -> T) -> T {
        if let Some(chase) = Chase::of(view, &self.reach) {
            return chase.ask(ask);
        }
        let Rival { state, stretch } = self.rival(view);
        let field = |chance: f64| {
            if stretch == 1.0 {
                chance
            } else {
                chance / (chance + stretch * (1.0 - chance))
            }
        };
        let (throwing, to_go) = (
            self.duel.throwing(state),
            self.target - view.score(view.mover),
        );
        // In a stand-in the target may be nearer or further, but a bank that lands on the real one wins all the same.
        let lands = |fifties| self.duel.rules.exact_finish && fifties == to_go;
        let bank = |fifties, dice| {
            if lands(fifties) {
                1.0
            } else {
                field(self.duel.bank(state, fifties, dice).max(0.0))
            }
        };
        ask(&|fifties, dice| field(throwing(fifties, dice)), &bank)
    }
}

impl Coach for Race {
    fn error(&self, position: &Position) -> Result<f64, Unsolved> {
        let differs_only_in_target = |view: &View| {
            let mut rules = *view.board.rules();
            rules.target = self.duel.rules.target;
            rules == self.duel.rules
        };
        match View::of(position) {
            Some(view) if Chase::of(&view, &self.reach).is_some_and(|chase| chase.is_exact()) => {
                Ok(TOLERANCE)
            }
            _ if position.holdings().len() > 2 => {
                Err(self.lacks_trio.unwrap_or(Unsolved::NoMethod))
            }
            // Near the target, such a stand-in is the very same game.
            Some(view)
                if differs_only_in_target(&view)
                    && view.score(0).min(view.score(1)) + self.duel.target > self.target =>
            {
                Ok(self.duel.error)
            }
            _ => self.unsolved.map_or(Ok(self.duel.error), Err),
        }
    }

    fn save(&self) -> Option<Vec<f64>> {
        self.duel.save().filter(|_| self.lacks().is_none())
    }

    fn lacks(&self) -> Option<Unsolved> {
        self.unsolved.or(self.lacks_trio)
    }

    fn play_on(&self, game: &mut Playout) -> Option<()> {
        let view = View::of(&game.position)?;
        game.work += self.plan_work + 200.0 + 12.0 * (view.seats() * view.seats()) as f64;
        if let Some((plan, how)) =
            Chase::of(&view, &self.reach).map(|chase| chase.plan(&self.reach, &self.keeps))
        {
            plan.play(&how, self, game);
        } else {
            let (plan, throws, weights) = (
                self.duel.plan(self.rival(&view).state),
                &self.duel.throws,
                self.weights(&view),
            );
            plan.play(
                &Use {
                    throws,
                    head_start: None,
                    scale: plan.scale(throws, &weights, view.mover),
                    weights,
                },
                self,
                game,
            );
        }
        Some(())
    }

    fn move_work(&self, seats: usize) -> f64 {
        200.0 + 30.0 * seats as f64 + self.turn_work / 10.0
    }

    fn outcomes(&self, position: &Position) -> Vec<f64> {
        let Some(view) = View::of(position) else {
            return Vec::new();
        };
        let mut chance = self.ask(&view, |throwing, bank| {
            view.worth(&self.keeps, throwing, bank)
        });
        if let Some(chase) = Chase::of(&view, &self.reach) {
            return share_out(chase.others_chances(), view.mover, chance);
        }
        let weights = self.weights(&view);
        if view.seats() > 2 {
            // Duels leave the chances short of adding up to one, or over it.
            let others: f64 = view.others(view.mover).map(|seat| weights[seat]).sum();
            chance /= chance + (1.0 - chance) * others / (1.0 - weights[view.mover]);
        }
        share_out(weights, view.mover, chance)
    }

    fn rate(&self, position: &Position, _: Seat) -> Vec<(Move, f64)> {
        let Some(view) = View::of(position) else {
            return Vec::new();
        };
        self.ask(&view, |throwing, bank| {
            view.rate(&self.keeps, throwing, bank)
        })
    }
}
