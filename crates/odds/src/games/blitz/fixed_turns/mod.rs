//! Blitz with a fixed number of turns, and no target.
//!
//! [`solo`] makes the most points on average, exactly. [`group`] guesses the chances of two or more
//! players until their last turn. This file has what they share: a turn with no natural end.

mod group;
mod solo;

use std::borrow::Cow;

use dicecup_rules::blitz::Rules;

pub(super) use self::{group::FixedTurnsGroup, solo::FixedTurnsSolo};
use super::{
    keeps::Keeps,
    least_bank,
    reach::Reach,
    situation::TurnValues,
    turn::{FORBIDDEN, TurnSolver, TurnTable},
};

/// What it takes to solve turns that have no target.
struct OpenTurns {
    rules: Rules,
    keeps: Keeps,
    solver: TurnSolver,
    reach: Reach,
}

/// What each way of ending a turn is worth.
struct Endings<F> {
    /// The mover's score before the turn.
    score: usize,
    blitz: f64,
    sudden_win: f64,
    /// The value of a bank, from the score after it.
    bank: F,
}

/// One turn with no target, solved from `held` fifties on for `horizon` more.
struct OpenTurn<'a, F> {
    turns: &'a OpenTurns,
    endings: Endings<F>,
    held: usize,
    horizon: usize,
    /// It may have only its first rows.
    table: Cow<'a, TurnTable>,
}

impl OpenTurns {
    fn new(rules: &Rules) -> OpenTurns {
        let keeps = Keeps::new(rules);
        let solver = TurnSolver::open_ended(rules, &keeps);
        OpenTurns {
            rules: *rules,
            reach: Reach::new(&solver),
            keeps,
            solver,
        }
    }

    /// Solves the turn with these `endings`, from `held` fifties on for `horizon` more.
    fn solve<F>(&self, endings: Endings<F>, held: usize, horizon: usize) -> OpenTurn<'_, F>
    where
        F: Fn(usize) -> f64,
    {
        OpenTurn {
            turns: self,
            table: Cow::Owned(self.table(&endings, held, horizon)),
            endings,
            held,
            horizon,
        }
    }

    fn table<F>(&self, endings: &Endings<F>, held: usize, horizon: usize) -> TurnTable
    where
        F: Fn(usize) -> f64,
    {
        let least_bank = least_bank(&self.rules, endings.score);
        let payoffs = |more: usize| {
            let fifties = held + more;
            let bank = if fifties < least_bank {
                FORBIDDEN
            } else {
                (endings.bank)(endings.score + fifties)
            };
            self.solver.payoffs(bank, endings.sudden_win)
        };
        self.solver
            .table(horizon.max(least_bank), endings.blitz, payoffs)
    }
}

impl<F: Fn(usize) -> f64> TurnValues for OpenTurn<'_, F> {
    fn throwing(&self, fifties: usize, dice: usize) -> f64 {
        // Only the first quarter of the table is used. Nearer the horizon, its values are those of
        // a turn that is cut short.
        let row = fifties - self.held;
        if row <= self.horizon / 4
            && let Some(values) = self.table.get(row)
        {
            return values[dice - 1];
        }
        let further = self.turns.table(&self.endings, fifties, self.horizon);
        further[0][dice - 1]
    }

    fn banking(&self, fifties: usize, _dice: usize) -> f64 {
        (self.endings.bank)(self.endings.score + fifties)
    }
}
