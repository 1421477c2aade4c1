//! Making a bot's move.

use dicecup_rules::{Bot, Move, Next, Position};

use crate::{
    Analyst,
    coach::{Coach, choices_clockwise},
    solvers::{self, Solver},
};

/// The move that `bot` makes; `None` unless a choice is due.
///
/// Only [`Bot::Random`] uses `random`, which should be uniform. Without an `analyst`, [`Bot::Best`] plays as
/// [`Bot::Casual`] does, and so does [`Bot::BankAt`] outside Blitz.
///
/// ```
/// use dicecup_rules::{Bot, Round, Setup};
///
/// let mut round = Round::new(Setup::new("blitz", [("players", "1")])?);
/// round.play(round.read_move("1 1 1 2 3")?)?;
/// let choice = dicecup_odds::choose(Bot::BankAt(300), round.position(), None, 0);
/// assert_eq!(choice, Some(round.read_move("bank 1 1 1")?));
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
pub fn choose(bot: Bot, position: &Position, analyst: Option<&Analyst>, random: u64) -> Option<Move> {
    let coach = playing(analyst, position);
    Strategies { coach, solver: solvers::of(&position.rules()), checked: true }.choose(bot, position, || random)
}

fn playing<'a>(analyst: Option<&'a Analyst>, position: &Position) -> Option<&'a dyn Coach> {
    let coach = analyst?.coach(position).ok()?;
    coach.bot().or(Some(coach))
}

/// What the bots need to choose, in one game under one set of house rules.
pub(crate) struct Strategies<'a> {
    pub(crate) coach: Option<&'a dyn Coach>,
    solver: Box<dyn Solver>,
    /// Whether casual choices are compared with the legal ones, as they must be under rules that the solver doesn't know.
    checked: bool,
}

impl<'a> Strategies<'a> {
    /// Made ready for many games of `bots` from `position`.
    pub(crate) fn prepared(bots: &[Bot], position: &Position, analyst: Option<&'a Analyst>) -> Strategies<'a> {
        let (rules, coach) = (position.rules(), playing(analyst, position));
        let mut solver = solvers::of(&rules);
        if bots.iter().any(|&bot| bot != Bot::Random && (bot != Bot::Best || coach.is_none())) {
            solver.prepare_casual();
        }
        Strategies { coach, checked: solvers::unmodelled(&rules, solver.models()).is_some(), solver }
    }

    pub(crate) fn choose(&self, bot: Bot, position: &Position, random: impl FnOnce() -> u64) -> Option<Move> {
        let Next::Choice { seat } = position.next() else { return None };
        match (bot, self.coach) {
            (Bot::Best, Some(coach)) => coach.best(position, seat),
            (Bot::Random, _) => {
                let choices = choices_clockwise(position);
                choices.get(((u128::from(random()) * choices.len() as u128) >> 64) as usize).copied()
            }
            _ => {
                let casual = self.solver.casual(bot, position, seat);
                let legal = casual.filter(|choice| !self.checked || position.choices().contains(choice));
                legal.or_else(|| choices_clockwise(position).first().copied())
            }
        }
    }
}
