//! Playing a turn of a rollout by a solved turn that is much like it, and counting its luck.
//!
//! Solving every turn of every game would take far too long. But luck need not be measured by the
//! true values. In any solved turn, the value of a throw is the mean of the values after it, so the
//! luck that it counts is zero on average. The closer that turn is to the real one, the more of the
//! spread it removes.

use dicecup_rules::{Dice, Move};

use super::{
    extra_move_work, in_fifties,
    situation::Situation,
    turn::{Keep, Payoffs, SLOTS, TurnSolver},
};
use crate::traits::{
    evaluator::{Adviser, Rated},
    playout::Playout,
};

/// The work of a throw or a choice.
const MOVE_WORK: f64 = 130.0;

/// The values with some number of fifties in hand. Arrays are by the dice left, from one die up.
/// Single precision halves the memory of many plans.
#[derive(Clone)]
struct Row {
    throwing: [f32; SLOTS],
    banking: [f32; SLOTS],
    sudden_win: f32,
}

/// A solved turn, kept for playing others by.
#[derive(Clone)]
pub(super) struct TurnPlan {
    /// By the fifties in hand.
    rows: Vec<Row>,
    /// Past this many fifties the values are not means, and count no luck.
    horizon: usize,
    /// The value of a Blitz.
    blitz: f64,
}

/// What a plan does in a turn.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    ChoosesAndCountsLuck,
    /// The adviser chooses. The plan is read as if `head_start` more fifties were in hand.
    CountsLuck {
        head_start: usize,
    },
}

/// A plan, fitted to the turn that it is to play.
pub(super) struct FittedPlan<'a> {
    plan: &'a TurnPlan,
    /// The solver that made the plan.
    solver: &'a TurnSolver,
    role: Role,
    /// What a whole unit of the plan's value is to the mover's chance.
    scale: f64,
    /// By seat: in what proportion the others lose what the mover gains.
    weights: Vec<f64>,
}

impl TurnPlan {
    /// Solves a turn as [`TurnSolver::solve`] does.
    pub(super) fn new(
        solver: &TurnSolver,
        horizon: usize,
        blitz: f64,
        payoffs: impl Fn(usize) -> Payoffs<f64>,
    ) -> TurnPlan {
        let unsolved_row = |fifties| {
            let Payoffs { bank, sudden_win } = payoffs(fifties);
            Row {
                throwing: [0.0; SLOTS],
                banking: bank.map(|value| value as f32),
                sudden_win: sudden_win as f32,
            }
        };
        let mut rows: Vec<Row> = (0..solver.rows(horizon)).map(unsolved_row).collect();
        solver.solve(horizon, blitz, payoffs, |fifties, dice, value| {
            rows[fifties].throwing[dice - 1] = value as f32;
        });
        TurnPlan {
            rows,
            horizon,
            blitz,
        }
    }

    /// The memory of a plan that `solver` solves up to `horizon`.
    pub(super) fn bytes(solver: &TurnSolver, horizon: usize) -> usize {
        solver.rows(horizon) * size_of::<Row>()
    }

    /// Fits a plan whose values are chances, so that it makes the choices of `mover` and counts
    /// their luck. `weights` are each seat's real chance, or any multiple of that.
    pub(super) fn choosing<'a>(
        &'a self,
        solver: &'a TurnSolver,
        mover: usize,
        weights: Vec<f64>,
    ) -> FittedPlan<'a> {
        const GREATEST_SCALE: f64 = 2.0;
        // A turn moves a chance `p` by an amount that goes roughly as `p * (1 - p)`.
        let sensitivity = |chance: f64| chance * (1.0 - chance) + 1e-4;

        // The sum starts from the mover, so that turning the table changes no rounding.
        let total: f64 = weights[mover..].iter().chain(&weights[..mover]).sum();
        let real_chance = weights[mover] / total;
        let planned_chance = f64::from(self.start_value(solver));
        let scale = sensitivity(real_chance) / sensitivity(planned_chance);
        FittedPlan {
            plan: self,
            solver,
            role: Role::ChoosesAndCountsLuck,
            scale: scale.min(GREATEST_SCALE),
            weights,
        }
    }

    /// Fits the plan to count luck only, as if `head_start` more fifties were in hand. The luck is
    /// multiplied by `scale`, and taken from the other seats by their `weights`.
    pub(super) fn counting_luck<'a>(
        &'a self,
        solver: &'a TurnSolver,
        head_start: usize,
        scale: f64,
        weights: Vec<f64>,
    ) -> FittedPlan<'a> {
        FittedPlan {
            plan: self,
            solver,
            role: Role::CountsLuck { head_start },
            scale,
            weights,
        }
    }

    fn start_value(&self, solver: &TurnSolver) -> f32 {
        self.rows[0].throwing[solver.dice() - 1]
    }

    /// The plan's best of the legal choices; `None` where it does not reach as far as `situation`.
    pub(super) fn choose(&self, solver: &TurnSolver, situation: &Situation) -> Option<Move> {
        let board = situation.board;
        if let Some(offer) = board.offer() {
            let row = self.rows.get(in_fifties(offer.points))?;
            let picks_up = row.throwing[offer.dice - 1] > self.start_value(solver);
            return Some(if picks_up { Move::PickUp } else { Move::Fresh });
        }
        if situation.held > self.horizon {
            return None;
        }

        let mut best: Option<Rated<f32>> = None;
        let mut consider = |choice, value| {
            if best.is_none_or(|best| value > best.value) {
                best = Some(Rated { choice, value });
            }
        };
        let score = situation.mover_points();
        for keep in solver.keeps(board.throw()) {
            let row = &self.rows[situation.held + keep.fifties];
            let may_keep = board.may_keep(score, keep.points);
            if may_keep {
                consider(Move::Keep(keep.dice), row.throwing[keep.dice_left - 1]);
            }
            if board.may_bank(score, keep.dice, keep.points) {
                // Dice that can only be banked land on an exact finish, and win.
                let value = if may_keep {
                    row.banking[keep.dice_left - 1]
                } else {
                    1.0
                };
                consider(Move::Bank(keep.dice), value);
            }
        }
        best.map(|best| best.choice)
    }

    /// The value of having made `throw` with `held` fifties in hand, unless it won at once.
    fn value_after(&self, solver: &TurnSolver, held: usize, throw: Dice) -> f64 {
        let value = |keep: &Keep| {
            let row = &self.rows[held + keep.fifties];
            let slot = keep.dice_left - 1;
            f64::from(row.throwing[slot].max(row.banking[slot]))
        };
        let keeps = solver.keeps(throw.rising());
        let best = keeps.iter().map(value).reduce(f64::max);
        best.unwrap_or(self.blitz)
    }
}

impl FittedPlan<'_> {
    /// Plays the rest of the mover's turn. `adviser` makes the choices that the plan does not.
    pub(super) fn play(&self, adviser: &dyn Adviser, game: &mut Playout) {
        let Some(mover) = game.position.next().seat() else {
            return;
        };
        let mut luck = 0.0;
        while let Some(situation) = Situation::of(&game.position)
            && situation.mover == mover.index()
        {
            game.work += MOVE_WORK + extra_move_work(situation.board.rules());
            if situation.dice_due().is_some() {
                luck += self.throw(situation.held, game);
            } else if self.role == Role::ChoosesAndCountsLuck
                && let Some(choice) = self.plan.choose(self.solver, &situation)
            {
                game.play(choice);
            } else {
                game.choose(adviser);
            }
        }
        game.credit(mover.index(), self.scale * luck, &self.weights);
    }

    /// Makes the throw that is due with `held` fifties in hand, and returns its luck by the plan.
    fn throw(&self, held: usize, game: &mut Playout) -> f64 {
        let held = match self.role {
            Role::ChoosesAndCountsLuck => held,
            Role::CountsLuck { head_start } => held.saturating_add(head_start),
        };
        let throw = game.roll();
        if held > self.plan.horizon {
            return 0.0;
        }

        let row = &self.plan.rows[held];
        let before = f64::from(row.throwing[throw.len() - 1]);
        // Looking at the ending first spares most throws the slower test.
        let after = if game.position.ending().is_some() && self.solver.wins_at_once(throw) {
            f64::from(row.sudden_win)
        } else {
            self.plan.value_after(self.solver, held, throw)
        };
        after - before
    }
}
