//! Letting bots play: one move, or many games.

use dicecup_rules::{Bot, Move, Position};

use super::analyst::Analyst;
use crate::{
    common::{budget::Budget, simulation::Simulation},
    estimators::{bots::Strategies, sampler, simulation::Trial},
    traits::solution::Solution,
};

/// The move that `bot` makes in `position`; `None` unless a choice is due.
///
/// Only [`Bot::Random`] uses `random`, which should be uniform. Without an `analyst`, [`Bot::Best`]
/// plays as [`Bot::Casual`] does, and so does [`Bot::BankAt`] outside Blitz.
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
pub fn choose(
    bot: Bot,
    position: &Position,
    analyst: Option<&Analyst>,
    random: u64,
) -> Option<Move> {
    let solution = analyst.and_then(|analyst| analyst.solution(position).ok());
    let strategies = Strategies::new(position, solution.map(Solution::for_bots));
    strategies.choose(bot, position, || random)
}

/// Plays the games of `trial` on from `position`. Without an `analyst`, `best` plays as `casual`
/// does.
///
/// A game that runs past ten million moves, or past half of the `budget` that decides the number of
/// games, is given up and counted as [`unfinished`](Simulation::unfinished).
///
/// ```
/// use dicecup_odds::{Budget, Trial, simulate};
///
/// let setup = dicecup_rules::Setup::new("lcr", [("players", "6")])?;
/// let mut trial = Trial::default();
/// trial.games = Some(100_000);
/// let games = simulate(setup.position(), &trial, None, Budget::quick());
/// assert!(games.error() < 0.003);
/// assert_eq!(games.percentile(0.5), Some(49));
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
pub fn simulate(
    position: &Position,
    trial: &Trial,
    analyst: Option<&Analyst>,
    budget: Budget,
) -> Simulation {
    let solution = analyst.and_then(|analyst| analyst.solution(position).ok());
    sampler::simulate(position, trial, solution, budget)
}
