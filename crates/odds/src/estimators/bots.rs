//! Making a bot's move.

use dicecup_rules::{Bot, Move, Next, Position};

use crate::{
    games,
    traits::coach::{Coach, choices_clockwise},
    traits::solver::{Solver, unmodelled},
};

/// What the bots need to choose, in one game under one set of house rules.
pub(crate) struct Strategies<'a> {
    pub(crate) coach: Option<&'a dyn Coach>,
    solver: Box<dyn Solver>,
    /// Whether casual choices are compared with the legal ones, as they must be under rules that the solver doesn't know.
    checked: bool,
}

impl<'a> Strategies<'a> {
    /// For a single move.
    pub(crate) fn new(position: &Position, coach: Option<&'a dyn Coach>) -> Strategies<'a> {
        Strategies {
            coach,
            solver: games::of(&position.rules()),
            checked: true,
        }
    }

    /// Made ready for many games of `bots` from `position`.
    pub(crate) fn prepared(
        bots: &[Bot],
        position: &Position,
        coach: Option<&'a dyn Coach>,
    ) -> Strategies<'a> {
        let rules = position.rules();
        let mut solver = games::of(&rules);
        if bots
            .iter()
            .any(|&bot| bot != Bot::Random && (bot != Bot::Best || coach.is_none()))
        {
            solver.prepare_casual();
        }
        Strategies {
            coach,
            checked: unmodelled(&rules, solver.models()).is_some(),
            solver,
        }
    }

    pub(crate) fn choose(
        &self,
        bot: Bot,
        position: &Position,
        random: impl FnOnce() -> u64,
    ) -> Option<Move> {
        let Next::Choice { seat } = position.next() else {
            return None;
        };
        match (bot, self.coach) {
            (Bot::Best, Some(coach)) => coach.best(position, seat),
            (Bot::Random, _) => {
                let choices = choices_clockwise(position);
                choices
                    .get(((u128::from(random()) * choices.len() as u128) >> 64) as usize)
                    .copied()
            }
            _ => {
                let casual = self.solver.casual(bot, position, seat);
                let legal =
                    casual.filter(|choice| !self.checked || position.choices().contains(choice));
                legal.or_else(|| choices_clockwise(position).first().copied())
            }
        }
    }
}
