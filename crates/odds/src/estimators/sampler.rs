//! The evaluator for positions that are not solved.

use dicecup_rules::Position;

use super::{
    rollout::Rollout,
    simulation::{self, Trial},
};
use crate::{
    common::{budget::Budget, math::add_scaled, odds::Unit, simulation::Simulation},
    traits::{
        evaluator::{Evaluation, Evaluator, Sample, WholeRound},
        solution::Solution,
    },
};

/// Without a solution, a sample of fewer games than this is made up to it with equal shares.
const FEW_GAMES: f64 = 100.0;

/// Evaluates any position by playing games of best play from it: in a rollout where the game and
/// the budget allow one, and otherwise plainly.
pub(crate) struct Sampler<'a> {
    /// Without one, the games are between `casual` bots.
    pub(crate) solution: Option<&'a Solution>,
    pub(crate) budget: Budget,
}

impl Evaluator for Sampler<'_> {
    fn evaluate(&self, position: &Position) -> Evaluation {
        if let Some(solution) = self.solution
            && let Some(evaluation) = Rollout::new(solution, self.budget).evaluate(position)
        {
            return evaluation;
        }
        self.evaluate_plainly(position)
    }
}

impl Sampler<'_> {
    /// Plays as many plain games from `position` as the budget allows.
    pub(crate) fn play(&self, position: &Position) -> Simulation {
        simulate(position, &Trial::default(), self.solution, self.budget)
    }

    fn evaluate_plainly(&self, position: &Position) -> Evaluation {
        let games = self.play(position);
        let chances = self.steadied_chances(position, &games);
        let chance_error = games.error_of(&chances);

        let unit = Unit::of(position);
        let mut result_error = chance_error;
        let mut mean_score = None;
        if unit != Unit::Chance {
            let (mean, error) = games.lone_result(unit);
            result_error = error;
            if unit == Unit::Points {
                mean_score = Some(mean);
            }
        }

        let mut outcomes = chances;
        outcomes.push(games.no_winner());
        Evaluation {
            outcomes,
            mean_turns: games.mean_turns(),
            mean_score,
            sample: Some(Sample {
                games: games.games(),
                chance_error,
                result_error,
            }),
        }
    }

    /// Each seat's chance by `games`. A few games are mostly noise, so a first guess is mixed in as
    /// if it were more games. That guess is the solution's, or else equal shares.
    fn steadied_chances(&self, position: &Position, games: &Simulation) -> Vec<f64> {
        let seats = position.holdings().len();
        let finished = (games.games() - games.unfinished()) as f64;

        let guess = match self.solution {
            Some(solution) => WholeRound(&*solution.adviser).evaluate(position).outcomes,
            None => vec![1.0 / seats as f64; seats],
        };
        let guess_games = match self.solution {
            Some(solution) => solution.guesses.games,
            None => (FEW_GAMES - finished).max(0.0),
        };
        let guess_weight = guess_games / (guess_games + finished);

        let mut chances = games.chances();
        for chance in &mut chances {
            *chance *= 1.0 - guess_weight;
        }
        // The share of nobody is left as it was found, so the guess fills only the rest.
        let somebody = 1.0 - games.no_winner();
        add_scaled(&mut chances, guess_weight * somebody, &guess);
        chances
    }
}

/// Plays the games of `trial` from `position`. Without a `solution`, `best` plays as `casual` does.
pub(crate) fn simulate(
    position: &Position,
    trial: &Trial,
    solution: Option<&Solution>,
    budget: Budget,
) -> Simulation {
    let solution = solution.map(Solution::for_bots);
    simulation::run(position, trial, solution, budget)
}
