//! A fixed number of turns. Alone, the most points on average are exact; a contest is estimated until its last turn.

use std::sync::OnceLock;

use dicecup_rules::{Move, Position, Seat, blitz::Rules};

use super::{
    Crib,
    chase::Chase,
    in_fifties, in_points, least_bank,
    plan::{Plan, Use},
    reach::Reach,
    settle::TOLERANCE,
    throws::{Keeps, Throws},
    view::{Forecast, View},
};
use crate::{
    Budget, Unsolved,
    api::budget::Cost,
    estimators::playout::Playout,
    traits::coach::{Coach, share_out, top},
};

/// One turn with no target.
struct OpenTurn {
    rules: Rules,
    keeps: Keeps,
    throws: Throws,
    reach: Reach,
}

/// What each way of ending a turn is worth.
struct Ends<'a> {
    score: usize,
    blitz: f64,
    sudden: f64,
    /// By the score after it.
    bank: &'a dyn Fn(usize) -> f64,
}

impl OpenTurn {
    fn new(rules: &Rules) -> OpenTurn {
        let keeps = Keeps::new(rules);
        let throws = Throws::new(rules, &keeps, usize::MAX, true);
        OpenTurn {
            rules: *rules,
            reach: Reach::new(&throws),
            keeps,
            throws,
        }
    }

    /// Calls `ask` with the worths of throwing and of banking. The turn is followed for so many `rows` past `held`.
    fn ask<T>(
        &self,
        ends: &Ends,
        held: usize,
        rows: usize,
        ask: impl FnOnce(Forecast, Forecast) -> T,
    ) -> T {
        let (least, bank) = (least_bank(&self.rules, ends.score), |fifties, _| {
            (ends.bank)(ends.score + fifties)
        });
        let stakes = |fifties| {
            self.throws.stakes(
                if fifties < least {
                    f64::NEG_INFINITY
                } else {
                    bank(fifties, 0)
                },
                ends.sudden,
            )
        };
        let from = |held: usize| {
            self.throws.turn(rows.max(least), ends.blitz, |fifties| {
                stakes(held + fifties)
            })
        };
        let turn = from(held);
        // Near the end of what was followed, the worths are those of a turn cut short.
        ask(
            &|fifties, dice| {
                (if fifties - held <= rows / 4 {
                    turn[fifties - held]
                } else {
                    from(fifties)[0]
                })[dice - 1]
            },
            &bank,
        )
    }
}

pub(super) struct Alone {
    turn: OpenTurn,
    /// The fifties still to be gained: by the turns left, the score, and the Blitzes in a row. Above the scores listed
    /// no penalty can reach 0, and the gain is the same.
    gains: Vec<Vec<[f64; 3]>>,
}

impl Alone {
    pub(super) fn new(rules: &Rules, budget: &Budget) -> Result<Alone, Unsolved> {
        let mut alone = Alone {
            turn: OpenTurn::new(rules),
            gains: vec![vec![[0.0; 3]]],
        };
        let scores = |left: usize| in_fifties(rules.three_blitzes) * left.div_ceil(3) + 2;
        let entries: usize = (1..=rules.turns as usize).map(scores).sum();
        let work = 6.0 * entries as f64 * alone.turn.throws.work(alone.rows());
        budget.afford(
            Cost {
                work,
                memory: 24.0 * entries as f64,
            },
            budget.tables,
        )?;
        for left in 1..rules.turns as usize {
            let fresh = |throwing: Forecast, _: Forecast| throwing(0, rules.dice as usize);
            let gain = |score: usize| {
                [0, 1, 2].map(|blitzes| alone.ask(left, score, blitzes, 0, fresh) - score as f64)
            };
            alone.gains.push((0..scores(left)).map(gain).collect());
        }
        Ok(alone)
    }

    fn rows(&self) -> usize {
        self.turn.reach.limit() * 4 / 3
    }

    /// Worths are mean final scores, in fifties.
    fn ask<T>(
        &self,
        left: usize,
        score: usize,
        blitzes: usize,
        held: usize,
        ask: impl FnOnce(Forecast, Forecast) -> T,
    ) -> T {
        let (later, penalty) = (
            &self.gains[left - 1],
            in_fifties(self.turn.rules.three_blitzes),
        );
        let end = |score: usize, blitzes: usize| {
            score as f64 + later[score.min(later.len() - 1)][blitzes]
        };
        let blitz = if blitzes == 2 {
            end(score.saturating_sub(penalty), 0)
        } else {
            end(score, blitzes + 1)
        };
        self.turn.ask(
            &Ends {
                score,
                blitz,
                sudden: score as f64,
                bank: &|total| end(total, 0),
            },
            held,
            self.rows(),
            ask,
        )
    }

    fn at<T>(
        &self,
        position: &Position,
        ask: impl FnOnce(&View, Forecast, Forecast) -> T,
    ) -> Option<T> {
        let view = View::of(position)?;
        Some(self.ask(
            view.turns_left()?,
            view.score(0),
            view.blitzes(0),
            view.held,
            |throwing, bank| ask(&view, throwing, bank),
        ))
    }
}

impl Coach for Alone {
    fn error(&self, _: &Position) -> Result<f64, Unsolved> {
        Ok(1e-7)
    }

    fn move_work(&self, _: usize) -> f64 {
        self.turn.throws.work(self.rows())
    }

    fn outcomes(&self, _: &Position) -> Vec<f64> {
        vec![1.0, 0.0]
    }

    fn rate(&self, position: &Position, _: Seat) -> Vec<(Move, f64)> {
        let rated = self.at(position, |view, throwing, bank| {
            view.rate(&self.turn.keeps, throwing, bank)
        });
        rated
            .into_iter()
            .flatten()
            .map(|(choice, fifties)| (choice, fifties * f64::from(in_points(1))))
            .collect()
    }

    fn mean_score(&self, position: &Position) -> Option<f64> {
        self.at(position, |view, throwing, bank| {
            view.worth(&self.turn.keeps, throwing, bank) * f64::from(in_points(1))
        })
    }
}

/// Takes each player's turns to come as a sum that is about normally distributed.
pub(super) struct Contest {
    turn: OpenTurn,
    /// The fifties of a turn, on average.
    mean: f64,
    rows: usize,
    /// For the bot and for rollouts; see [`plan`](Contest::plan).
    plans: Vec<OnceLock<Plan>>,
}

/// Close to the normal distribution function, and unlike `exp` the same on every platform.
fn normal(deviations: f64) -> f64 {
    let stretched = deviations * (0.8 + 0.2 * deviations * deviations);
    0.5 + 0.5 * stretched / (1.0 + stretched * stretched).sqrt()
}

impl Contest {
    /// A turn's standard deviation, in means.
    const SPREAD: f64 = 1.2;
    /// How much of the penalty a Blitz is taken to cost, by the Blitzes before it.
    const DREAD: [f64; 3] = [0.05, 0.25, 1.0];

    /// Plans are made for so many leads, a quarter of a standard deviation apart.
    const LEADS: usize = 21;

    pub(super) fn new(rules: &Rules) -> Contest {
        let (turn, mean) = (
            OpenTurn::new(rules),
            Crib::new(rules).mean_points / f64::from(in_points(1)),
        );
        let plans = vec![OnceLock::new(); 20 * Contest::LEADS * 4];
        Contest {
            plans,
            mean: mean.max(1.0),
            rows: turn.reach.as_rare_as(0.005).min(160),
            turn,
        }
    }

    /// The chance of `seat` beating each other player, if it has `score` once the mover's turn is `over` or not begun.
    fn prospect(&self, view: &View, seat: usize, score: f64, over: bool) -> f64 {
        let left = view.turns_left().unwrap_or(0);
        let turns = |seat| {
            (left - view.wait(seat)).div_ceil(view.seats()) as f64
                - f64::from(over && seat == view.mover)
        };
        let beats = |other| {
            let lead = score - view.score(other) as f64 + self.mean * (turns(seat) - turns(other));
            normal(lead / (Contest::SPREAD * self.mean * (turns(seat) + turns(other)).sqrt()))
        };
        view.others(seat).map(beats).product()
    }

    /// Each seat's chance before the turn in play. They add up to less than one.
    fn weights(&self, view: &View) -> Vec<f64> {
        (0..view.seats())
            .map(|seat| {
                self.prospect(view, seat, view.score(seat) as f64, false)
                    .max(1e-12)
            })
            .collect()
    }

    /// The turn of a player with about the mover's share of `weights` and about as many turns left, against one rival.
    fn plan(&self, view: &View, throws: &Throws, weights: &[f64]) -> &Plan {
        let chance = weights[view.mover] / weights.iter().sum::<f64>();
        let lead = |step: usize| (step as f64 - (Contest::LEADS / 2) as f64) / 4.0;
        let step = (0..Contest::LEADS - 1)
            .take_while(|&step| normal(lead(step) + 0.125) < chance)
            .count();
        let turns = view.turns_left().unwrap_or(0).div_ceil(view.seats());
        let (stage, turns) = if turns <= 10 {
            (turns, turns)
        } else {
            (9 + turns / 10, turns / 10 * 10)
        };
        // Off the board there is nothing to lose, and an opening to make.
        let (on_board, blitzes) = (view.score(view.mover).min(1), view.blitzes(view.mover));
        self.plans[(stage * Contest::LEADS + step) * 4 + on_board * (1 + blitzes)].get_or_init(
            || {
                let (rules, spread) = (
                    &self.turn.rules,
                    Contest::SPREAD * self.mean * (2.0 * turns as f64 - 1.5).sqrt(),
                );
                let (worth, least) = (
                    |gain: f64| normal(lead(step) + (gain - self.mean) / spread),
                    least_bank(rules, on_board),
                );
                let dread =
                    (on_board * in_fifties(rules.three_blitzes)) as f64 * Contest::DREAD[blitzes];
                Plan::new(throws, self.rows.max(least), worth(-dread), |fifties| {
                    throws.stakes(
                        if fifties < least {
                            f64::NEG_INFINITY
                        } else {
                            worth(fifties as f64)
                        },
                        1.0,
                    )
                })
            },
        )
    }

    fn ask<T>(&self, view: &View, ask: impl FnOnce(Forecast, Forecast) -> T) -> T {
        if let Some(chase) = Chase::of(view, &self.turn.reach) {
            return chase.ask(ask);
        }
        let (score, ending_on) = (view.score(view.mover), |score| {
            self.prospect(view, view.mover, score, true)
        });
        let dread = in_fifties(self.turn.rules.three_blitzes).min(score) as f64
            * Contest::DREAD[view.blitzes(view.mover)];
        let ends = Ends {
            score,
            blitz: ending_on(score as f64 - dread),
            sudden: 1.0,
            bank: &|total| ending_on(total as f64),
        };
        self.turn.ask(&ends, view.held, self.rows, ask)
    }
}

impl Coach for Contest {
    fn error(&self, position: &Position) -> Result<f64, Unsolved> {
        let is_last = View::of(position).is_some_and(|view| view.turns_left() == Some(1));
        if is_last {
            Ok(TOLERANCE)
        } else {
            Err(Unsolved::HouseRule { key: "turns" })
        }
    }

    fn play_on(&self, game: &mut Playout) -> Option<()> {
        let (
            view,
            OpenTurn {
                rules,
                keeps,
                reach,
                ..
            },
        ) = (View::of(&game.position)?, &self.turn);
        game.work += 300.0 + 15.0 * (view.seats() * view.seats()) as f64;
        let throws = &reach.plan(rules, keeps).0;
        if let Some(chase) = Chase::of(&view, reach) {
            // Much is still open in the last turns, so they are worth solving.
            let (plan, weights) = (
                chase.own_plan(throws, self.rows / 2),
                chase.others_chances(),
            );
            game.work += throws.work(self.rows);
            plan.play(
                &Use {
                    throws,
                    head_start: Some(0),
                    scale: 1.0,
                    weights,
                },
                self,
                game,
            );
        } else {
            let weights = self.weights(&view);
            let plan = self.plan(&view, throws, &weights);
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

    /// Solving the turn for every choice would take fifty times as long as a plan does.
    fn best(&self, position: &Position, seat: Seat) -> Option<Move> {
        let (
            view,
            OpenTurn {
                rules,
                keeps,
                reach,
                ..
            },
        ) = (View::of(position)?, &self.turn);
        let (throws, is_early) = (
            &reach.plan(rules, keeps).0,
            Chase::of(&view, reach).is_none(),
        );
        let planned = is_early.then(|| {
            self.plan(&view, throws, &self.weights(&view))
                .choose(throws, &view)
        });
        planned
            .flatten()
            .or_else(|| Some(top(self.rate(position, seat))?.0))
    }

    fn move_work(&self, seats: usize) -> f64 {
        500.0 + 15.0 * (seats * seats) as f64
    }

    fn outcomes(&self, position: &Position) -> Vec<f64> {
        let Some(view) = View::of(position) else {
            return Vec::new();
        };
        let chance = self.ask(&view, |throwing, bank| {
            view.worth(&self.turn.keeps, throwing, bank)
        });
        if let Some(chase) = Chase::of(&view, &self.turn.reach) {
            return share_out(chase.others_chances(), view.mover, chance);
        }
        let weights = self.weights(&view);
        // The players' chances are not independent, so they fall short of adding up to one.
        let others: f64 = view.others(view.mover).map(|seat| weights[seat]).sum();
        let chance =
            chance / (chance + (1.0 - chance) * others / (1.0 - weights[view.mover]).max(1e-12));
        share_out(weights, view.mover, chance)
    }

    fn rate(&self, position: &Position, _: Seat) -> Vec<(Move, f64)> {
        View::of(position).map_or(Vec::new(), |view| {
            self.ask(&view, |throwing, bank| {
                view.rate(&self.turn.keeps, throwing, bank)
            })
        })
    }
}
