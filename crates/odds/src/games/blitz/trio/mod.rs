//! Blitz for three, where the first to the target wins and each plays for their own chance.
//!
//! As in a duel, a table holds the chances at the start of every turn, and a turn is solved again
//! when it is asked about. [`solve`] fills in the table.
//!
//! A few turns are *unsettled*: no way of playing them is best once the others expect it. For each
//! of those the table also keeps what its mover took a Blitz to be worth. That fixes their play,
//! and the chances are exact for it.

mod prospects;
mod solve;

use std::{array::from_fn, collections::BTreeMap, sync::Arc};

use dicecup_rules::{
    Move, Position, Seat,
    blitz::{Finish, Rules},
};

use self::prospects::Prospects;
use super::{
    equations::TOLERANCE,
    in_fifties,
    keeps::Keeps,
    least_bank,
    situation::{Situation, TurnValues},
    turn::{FORBIDDEN, TurnSolver, TurnTable, Weighing},
};
use crate::{
    common::{
        cost::{Cost, Unsolved, WORK_WORTH_SAVING},
        math::first_highest,
    },
    traits::{
        evaluator::{Accuracy, Adviser, Evaluation, Evaluator, Rated},
        solution::{Save, Solution},
    },
};

const PLAYERS: usize = 3;

/// The players' scores in fifties, clockwise from the mover.
type Scores = [usize; PLAYERS];

/// The chances of the mover and of the next player. The last player has the rest.
#[derive(Clone, Copy)]
struct Chances {
    own: f64,
    next: f64,
}

impl Chances {
    fn last(self) -> f64 {
        1.0 - self.own - self.next
    }
}

pub(super) struct Trio {
    rules: Rules,
    /// In fifties.
    target: usize,
    keeps: Keeps,
    solver: TurnSolver,
    /// At the start of each turn, by [`index`](Trio::index).
    chances: Vec<Chances>,
    /// For the unsettled turns, by their index: what the mover takes a Blitz to be worth.
    unsettled: BTreeMap<usize, f64>,
    /// The most that a mover gains by playing one of those turns otherwise.
    gain_by_deviating: f64,
}

/// The scores at the start of the next turn, after the mover has added `fifties` to theirs.
fn next_scores([own, next, last]: Scores, fifties: usize) -> Scores {
    [next, last, own + fifties]
}

impl Trio {
    /// Whether three players can be solved under `rules`.
    pub(super) fn models(rules: &Rules) -> bool {
        rules.finish() == Finish::Target && rules.three_blitzes == 0 && !rules.piggyback
    }

    pub(super) fn restore(rules: &Rules, saved: &[f64]) -> Option<Trio> {
        let mut trio = Trio::unsolved(rules);
        let (&gain_by_deviating, rest) = saved.split_first()?;
        let (pairs, _) = rest.as_chunks();
        let turns = trio.target.checked_pow(PLAYERS as u32)?;
        let (chances, unsettled) = pairs.split_at_checked(turns)?;

        trio.gain_by_deviating = gain_by_deviating;
        trio.chances = chances
            .iter()
            .map(|&[own, next]| Chances { own, next })
            .collect();
        for &[index, expected] in unsettled {
            trio.unsettled.insert(index as usize, expected);
        }
        Some(trio)
    }

    pub(super) fn into_solution(self) -> Solution {
        let move_work = 2.0 * self.solver.work(self.target / 2);
        let trio = Arc::new(self);
        Solution {
            tables: Some(trio.clone()),
            gain_by_deviating: Some(trio.gain_by_deviating),
            ..Solution::new(trio, move_work)
        }
    }

    fn unsolved(rules: &Rules) -> Trio {
        let keeps = Keeps::new(rules);
        let target = in_fifties(rules.target);
        let cap = target.max(least_bank(rules, 0)) + 1;
        Trio {
            rules: *rules,
            target,
            // A higher score changes how the other two play, so it is not sure to be better.
            solver: TurnSolver::new(rules, &keeps, cap, Weighing::AllPoints),
            keeps,
            chances: Vec::new(),
            unsettled: BTreeMap::new(),
            gain_by_deviating: 0.0,
        }
    }

    /// What solving takes. The factor of the work is fitted to measurements.
    fn cost(&self) -> Cost {
        let turns = (self.target as f64).powi(PLAYERS as i32);
        Cost {
            work: 1.2 * turns * self.solver.work(self.horizon(self.target / 2)),
            memory: size_of::<Chances>() as f64 * turns + 1e6,
        }
    }

    fn index(&self, [own, next, last]: Scores) -> usize {
        (own * self.target + next) * self.target + last
    }

    /// The fifties in hand with which a player with `score` can bank and win.
    fn horizon(&self, score: usize) -> usize {
        (self.target - score).max(least_bank(&self.rules, score))
    }

    /// The chances after a turn from `scores` that adds `fifties`, as that turn's mover sees them.
    #[inline(always)]
    fn after_turn(&self, scores: Scores, fifties: usize) -> Chances {
        if scores[0] + fifties >= self.target {
            return Chances {
                own: 1.0,
                next: 0.0,
            };
        }
        let following = self.chances[self.index(next_scores(scores, fifties))];
        Chances {
            own: following.last(),
            next: following.own,
        }
    }

    fn after_blitz(&self, scores: Scores) -> Chances {
        self.after_turn(scores, 0)
    }

    /// The prospects on banking `fifties` in a turn from `scores`.
    #[inline(always)]
    fn bank(&self, scores: Scores, fifties: usize) -> Prospects {
        if fifties < least_bank(&self.rules, scores[0]) {
            return Prospects {
                own: FORBIDDEN,
                next: 0.0,
                blitz: 0.0,
            };
        }
        let Chances { own, next } = self.after_turn(scores, fifties);
        Prospects {
            own,
            next,
            blitz: 0.0,
        }
    }

    /// Solves a turn from `scores`, whose mover takes a Blitz to be worth `expected`. The first row
    /// is for `held` fifties in hand.
    fn turn_table(&self, scores: Scores, expected: f64, held: usize) -> TurnTable<Prospects> {
        let blitz = Prospects {
            own: expected,
            next: 0.0,
            blitz: 1.0,
        };
        let sudden_win = Prospects {
            own: 1.0,
            next: 0.0,
            blitz: 0.0,
        };
        let payoffs = |more| {
            self.solver
                .payoffs(self.bank(scores, held + more), sudden_win)
        };
        let horizon = self.horizon(scores[0]).saturating_sub(held);
        self.solver.table(horizon, blitz, payoffs)
    }

    fn turn(&self, situation: &Situation) -> TrioTurn<'_> {
        let scores = from_fn(|place| situation.score((situation.mover + place) % PLAYERS));
        let after_blitz = self.after_blitz(scores);
        let expected = match self.unsettled.get(&self.index(scores)) {
            Some(&expected) => expected,
            None => after_blitz.own,
        };
        TrioTurn {
            trio: self,
            scores,
            held: situation.held,
            after_blitz,
            expected,
            table: self.turn_table(scores, expected, situation.held),
        }
    }

    /// The choice that the mover makes in `turn`, which is the best by what they expect.
    fn chosen(&self, situation: &Situation, turn: &TrioTurn) -> Option<Rated<Prospects>> {
        first_highest(situation.rate(&self.keeps, turn), |rated| rated.value.own)
    }
}

/// The turn in play, solved from `held` fifties on.
struct TrioTurn<'a> {
    trio: &'a Trio,
    scores: Scores,
    held: usize,
    /// The true chances after a Blitz.
    after_blitz: Chances,
    /// What the mover takes their own chance after a Blitz to be.
    expected: f64,
    table: TurnTable<Prospects>,
}

impl TrioTurn<'_> {
    /// The chances of `prospects`, with the true ones after a Blitz put in.
    fn true_chances(&self, prospects: Prospects) -> Chances {
        Chances {
            own: prospects.own + prospects.blitz * (self.after_blitz.own - self.expected),
            next: prospects.next + prospects.blitz * self.after_blitz.next,
        }
    }
}

impl TurnValues<Prospects> for TrioTurn<'_> {
    fn throwing(&self, fifties: usize, dice: usize) -> Prospects {
        // Past the last row every bank wins, so more fifties change nothing.
        let row = (fifties - self.held).min(self.table.len() - 1);
        self.table[row][dice - 1]
    }

    fn banking(&self, fifties: usize, _dice: usize) -> Prospects {
        self.trio.bank(self.scores, fifties)
    }
}

impl Evaluator for Trio {
    fn evaluate(&self, position: &Position) -> Evaluation {
        let Some(situation) = Situation::of(position) else {
            return Evaluation::default();
        };
        let turn = self.turn(&situation);
        let prospects = match situation.dice_due() {
            Some(dice) => turn.throwing(situation.held, dice),
            None => match self.chosen(&situation, &turn) {
                Some(chosen) => chosen.value,
                None => return Evaluation::default(),
            },
        };

        let chances = turn.true_chances(prospects);
        let mut outcomes = vec![chances.own, chances.next, chances.last(), 0.0];
        outcomes[..PLAYERS].rotate_right(situation.mover);
        Evaluation::of_outcomes(outcomes)
    }
}

impl Accuracy for Trio {
    /// A game passes through each sum of the scores at most once.
    fn error_bound(&self, _: &Position) -> Result<f64, Unsolved> {
        Ok((PLAYERS * self.target) as f64 * TOLERANCE)
    }
}

impl Adviser for Trio {
    fn rate(&self, position: &Position, _: Seat) -> Vec<Rated> {
        let Some(situation) = Situation::of(position) else {
            return Vec::new();
        };
        let turn = self.turn(&situation);
        let truly_rated = |rated: Rated<Prospects>| Rated {
            choice: rated.choice,
            value: turn.true_chances(rated.value).own,
        };
        let rated = situation.rate(&self.keeps, &turn);
        rated.into_iter().map(truly_rated).collect()
    }

    /// In an unsettled turn, this need not be the choice that is rated highest.
    fn best(&self, position: &Position, _: Seat) -> Option<Move> {
        let situation = Situation::of(position)?;
        let chosen = self.chosen(&situation, &self.turn(&situation))?;
        Some(chosen.choice)
    }
}

impl Save for Trio {
    /// The gain by deviating, the two chances of each turn, and then the index and the expectation
    /// of each unsettled turn.
    fn save(&self) -> Option<Vec<f64>> {
        if self.cost().work <= WORK_WORTH_SAVING {
            return None;
        }
        let pairs = self.chances.len() + self.unsettled.len();
        let mut numbers = Vec::with_capacity(1 + 2 * pairs);
        numbers.push(self.gain_by_deviating);
        for chances in &self.chances {
            numbers.extend([chances.own, chances.next]);
        }
        for (&index, &expected) in &self.unsettled {
            numbers.extend([index as f64, expected]);
        }
        Some(numbers)
    }
}
