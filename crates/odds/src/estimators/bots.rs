//! Making a bot's move.

use dicecup_rules::{Bot, Move, Next, Position, Seat};

use crate::{
    common::positions::choices_clockwise,
    estimators::levels::Candidates,
    games,
    traits::{
        solution::Solution,
        solver::{Solver, unmodelled},
    },
};

/// What the bots need to choose, in one game under one set of house rules.
pub(crate) struct Strategies<'a> {
    /// What `best` and the levels play by. Without it, they play as `casual` does.
    solution: Option<&'a Solution>,
    solver: Box<dyn Solver>,
    /// Whether a casual choice is compared with the legal ones. It must be under house rules that
    /// the solver does not model.
    checks_legality: bool,
}

impl<'a> Strategies<'a> {
    /// The strategies for a single move in `position`.
    pub(crate) fn new(position: &Position, solution: Option<&'a Solution>) -> Strategies<'a> {
        Strategies {
            solution,
            solver: games::of(&position.rules()),
            checks_legality: true,
        }
    }

    /// The strategies for many games between `bots` from `position`.
    pub(crate) fn prepared(
        bots: &[Bot],
        position: &Position,
        solution: Option<&'a Solution>,
    ) -> Strategies<'a> {
        let mut strategies = Strategies::new(position, solution);

        let plays_casually = |bot: &Bot| match bot {
            Bot::Random => false,
            Bot::Best | Bot::Level(_) => solution.is_none(),
            _ => true,
        };
        if bots.iter().any(plays_casually) {
            strategies.solver.prepare_casual();
        }

        let models = strategies.solver.models();
        strategies.checks_legality = unmodelled(&position.rules(), models).is_some();
        strategies
    }

    /// The mean work of one move of a simulated game, where `best` plays by a solution.
    pub(crate) fn move_work(&self) -> Option<f64> {
        self.solution.map(|solution| solution.move_work)
    }

    /// The move of `bot`; `None` unless a choice is due. Only `random` and the levels call
    /// `random_bits`.
    pub(crate) fn choose(
        &self,
        bot: Bot,
        position: &Position,
        random_bits: impl FnOnce() -> u64,
    ) -> Option<Move> {
        let Next::Choice { seat } = position.next() else {
            return None;
        };
        match (bot, self.solution) {
            (Bot::Best, Some(solution)) => solution.adviser.best(position, seat),
            (Bot::Level(level), Some(solution)) => {
                Candidates::new(&*solution.adviser, position, seat).pick(level, random_bits())
            }
            (Bot::Random, _) => random_choice(position, random_bits()),
            _ => self.casual_choice(bot, position, seat),
        }
    }

    /// The solver's casual choice, or the first legal one if it has none that is legal.
    fn casual_choice(&self, bot: Bot, position: &Position, seat: Seat) -> Option<Move> {
        if let Some(choice) = self.solver.casual(bot, position, seat)
            && (!self.checks_legality || position.choices().contains(&choice))
        {
            return Some(choice);
        }
        choices_clockwise(position).first().copied()
    }
}

fn random_choice(position: &Position, random_bits: u64) -> Option<Move> {
    let choices = choices_clockwise(position);
    // The bits are read as a fraction of one, and scaled to the number of choices.
    let index = (u128::from(random_bits) * choices.len() as u128) >> u64::BITS;
    choices.get(index as usize).copied()
}
