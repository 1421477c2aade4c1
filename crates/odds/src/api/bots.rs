//! Letting bots play: one move, or many games.

use dicecup_rules::{Bot, Move, Position};

use super::analyst::Analyst;
use crate::{
    common::{budget::Budget, math::first_highest, simulation::Simulation},
    estimators::{bots::Strategies, levels::Candidates, sampler, simulation::Trial},
    traits::solution::Solution,
};

/// The move that `bot` makes in `position`; `None` unless a choice is due.
///
/// Only [`Bot::Random`] and [`Bot::Level`] use `random`, which should be uniform. Without an
/// `analyst`, [`Bot::Best`] and the levels play as [`Bot::Casual`] does, and so does
/// [`Bot::BankAt`] outside Blitz.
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

/// Plays the games of `trial` on from `position`. Without an `analyst`, `best` and the levels play
/// as `casual` does.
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

impl Analyst {
    /// The one of the [opponents](Bot::OPPONENTS) whose choices would have cost about as much as
    /// these, each of which is a position and the move that was made there. It is `None` if none
    /// of them could have cost anything, or the rules have no solution.
    pub fn opponent_like(&self, choices: &[(Position, Move)]) -> Option<Bot> {
        let mut own_cost = 0.0;
        let mut their_costs = Bot::OPPONENTS.map(|bot| (bot, 0.0));
        for (position, made) in choices {
            let adviser = &*self.solution(position).ok()?.adviser;
            let candidates = Candidates::new(adviser, position, position.next().seat()?);
            own_cost += candidates.cost_of(*made)?;
            for (bot, cost) in &mut their_costs {
                if let Bot::Level(level) = *bot {
                    *cost += candidates.mean_cost(level);
                }
            }
        }
        if their_costs.iter().all(|&(_, cost)| cost == 0.0) {
            return None;
        }
        let closeness = |&(_, cost): &(Bot, f64)| -(cost - own_cost).abs();
        let (closest, _) = first_highest(their_costs, closeness)?;
        Some(closest)
    }
}
