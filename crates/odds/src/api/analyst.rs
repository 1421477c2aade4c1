//! The solved tables of one game, and the questions that they answer.

use std::fmt;

use dicecup_rules::{Bot, Move, Next, Position, Rules, Setup};

use super::{bots::choose, key::SolutionKey, saved};
use crate::{
    common::{
        budget::Budget,
        cost::Unsolved,
        first::beginnings,
        lengths::Lengths,
        odds::{Method, Odds, Unit},
        positions::final_outcomes,
        simulation::Simulation,
    },
    estimators::{rollout::Rollout, sampler::Sampler},
    games,
    traits::{
        evaluator::{Accuracy, Evaluator, WholeRound},
        solution::Solution,
    },
};

/// Knows one game, under one set of house rules and for one number of seats.
///
/// Making it does the heavy solving, so keep it for as long as the [`key`](Analyst::key) of the
/// setup stays the same. For a position of other rules or seats it has no tables: choices there are
/// those of the `casual` bot, and their odds are simulated. The same goes under a
/// [house rule that its solver does not model](Unsolved::HouseRule).
///
/// A round without a referee has no odds, and what an analyst says of one means nothing. Ask
/// [`Rules::check_analysable`] first.
pub struct Analyst {
    key: SolutionKey,
    pub(super) budget: Budget,
    /// A game without choices has none, because each of its positions is worked out afresh.
    solution: Result<Solution, Unsolved>,
}

impl Analyst {
    /// Solves `rules` for a number of `seats` and an even start, as far as `budget` allows. Games
    /// without choices need no tables, and are ready at once.
    pub fn new(rules: Rules, seats: usize, budget: Budget) -> Analyst {
        match Setup::numbered(rules.into(), seats) {
            Ok(setup) => Analyst::for_setup(&setup, budget),
            Err(_) => Analyst {
                key: SolutionKey::unplayable(rules, seats),
                budget,
                solution: Err(Unsolved::NoMethod),
            },
        }
    }

    /// Solves the rounds of `setup`, as far as `budget` allows. This differs from
    /// [`new`](Analyst::new) only in LCR Wild, whose table depends on the `start`.
    pub fn for_setup(setup: &Setup, budget: Budget) -> Analyst {
        let solver = games::modelling(&setup.rules());
        Analyst {
            key: Analyst::key(setup),
            budget,
            solution: solver.and_then(|solver| solver.solve(setup.position(), &budget)),
        }
    }

    /// Like [`for_setup`](Analyst::for_setup), where only the [exact odds](Analyst::exact_odds) of
    /// `position` will do. It refuses at once where `for_setup` would spend long on tables that
    /// only guide an estimate.
    pub fn for_exact_odds(
        setup: &Setup,
        position: &Position,
        budget: Budget,
    ) -> Result<Analyst, Unsolved> {
        if position.ending().is_none() {
            let solver = games::modelling(&setup.rules())?;
            for (beginning, _) in beginnings(position) {
                solver.check_exact(&beginning, &budget)?;
            }
        }
        Ok(Analyst::for_setup(setup, budget))
    }

    /// The key of the solution for `setup`. One analyst serves all setups with the same key.
    ///
    /// ```
    /// use dicecup_odds::Analyst;
    /// use dicecup_rules::Setup;
    ///
    /// let even = Setup::new("blitz", [("players", "2")])?;
    /// let ahead = Setup::new("blitz", [("players", "Ann, Bob"), ("start", "2000, 0")])?;
    /// assert_eq!(Analyst::key(&even), Analyst::key(&ahead));
    /// assert_eq!(Analyst::key(&even).to_string(), "blitz players=2");
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn key(setup: &Setup) -> SolutionKey {
        SolutionKey::of(setup)
    }

    /// The solved tables as bytes, for [`restore`](Analyst::restore). For dicecup's own crates
    /// only.
    ///
    /// It is `None` where solving took only a moment, and where the budget did not allow the whole
    /// solution.
    #[doc(hidden)]
    pub fn save(&self) -> Option<Vec<u8>> {
        let solution = self.solution.as_ref().ok()?;
        let numbers = solution.tables.as_ref()?.save()?;
        Some(saved::write(&self.key, &numbers))
    }

    /// The analyst for `setup` that [saved](Analyst::save) `bytes`, without the solving. For
    /// dicecup's own crates only.
    ///
    /// It is `None` for bytes that are cut short, damaged, or of another key or layout. `budget`
    /// bounds the answers, and need not allow for the tables.
    #[doc(hidden)]
    pub fn restore(setup: &Setup, budget: Budget, bytes: &[u8]) -> Option<Analyst> {
        let key = Analyst::key(setup);
        let numbers = saved::read(&key, bytes)?;
        let solver = games::modelling(&setup.rules()).ok()?;
        let solution = solver.restore(setup.position(), &budget, &numbers)?;
        Some(Analyst {
            key,
            budget,
            solution: Ok(solution),
        })
    }

    /// Whether more time for its tables might make it exact, or its estimates better. For dicecup's
    /// own crates only.
    #[doc(hidden)]
    pub fn is_provisional(&self) -> bool {
        let unsolved = match &self.solution {
            Ok(solution) => solution.unsolved,
            Err(unsolved) => Some(*unsolved),
        };
        matches!(unsolved, Some(Unsolved::TooCostly { .. }))
    }

    /// Each seat's chances from `position` where everyone plays best. They are exact if the budget
    /// allows, and otherwise simulated.
    ///
    /// In Blitz and 421 the luck of each throw is taken off each game's result, so that few games
    /// give a small error. Elsewhere a small sample is steadied by a first guess, and the error
    /// spans the whole 95% interval of the games alone.
    pub fn odds(&self, position: &Position) -> Odds {
        self.odds_within(position, self.budget)
    }

    /// Like [`odds`](Analyst::odds), with another `budget` for this one answer. The tables stay as
    /// they are.
    pub fn odds_within(&self, position: &Position, budget: Budget) -> Odds {
        let unsolved = match self.exact_odds_within(position, &budget) {
            Ok(odds) => return odds,
            Err(unsolved) => unsolved,
        };
        let evaluation = self.sampler(position, budget).evaluate(position);
        let sample = evaluation.sample.unwrap_or_default();
        Odds {
            method: Method::Simulated,
            mean_score: evaluation.mean_score,
            games: Some(sample.games),
            unsolved: Some(unsolved),
            ..Odds::exact(
                position.rules().game(),
                evaluation.outcomes,
                sample.chance_error,
                evaluation.mean_turns,
            )
        }
    }

    /// Each seat's exact chances from `position`. If the budget does not allow them, it says why at
    /// once.
    pub fn exact_odds(&self, position: &Position) -> Result<Odds, Unsolved> {
        self.exact_odds_within(position, &self.budget)
    }

    /// The move with the highest chance in `position`, found in microseconds; `None` unless a
    /// choice is due.
    ///
    /// Among three or more, a few solved positions have no move that is best once the others expect
    /// it. There this is the move that the odds count on, and [`advise`](Analyst::advise) may rate
    /// another slightly higher.
    pub fn best(&self, position: &Position) -> Option<Move> {
        let Next::Choice { seat } = position.next() else {
            return None;
        };
        match self.solution(position) {
            Ok(solution) => solution.adviser.best(position, seat),
            Err(_) => choose(Bot::Casual, position, None, 0),
        }
    }

    /// As many games of best play from `position` as `budget` allows, played in the quickest way
    /// there is. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn sample(&self, position: &Position, budget: Budget) -> Simulation {
        if let Ok(solution) = self.solution(position) {
            // A rollout plays by turns that are already solved, which is quicker than asking anew.
            let rollout = Rollout::new(solution.for_bots(), budget).with_work(budget.sample);
            if let Some(games) = rollout.whole_games(position) {
                return games;
            }
        }
        self.sampler(position, budget).play(position)
    }

    /// The exact lengths of a game without choices from `position`, to within 1e-8, if `budget`
    /// allows.
    pub fn exact_lengths(&self, position: &Position, budget: Budget) -> Option<Lengths> {
        if position.ending().is_some() {
            return Some(Lengths::exact(vec![1.0]));
        }
        let solver = games::modelling(&position.rules()).ok()?;
        let chances = solver.lengths(position, &budget)?;
        Some(Lengths::exact(chances))
    }

    /// The solution, if there is one and `position` is of its rules and seats.
    pub(super) fn solution(&self, position: &Position) -> Result<&Solution, Unsolved> {
        if !self.key.fits(position) {
            return Err(Unsolved::NoMethod);
        }
        self.solution.as_ref().map_err(|&unsolved| unsolved)
    }

    /// The evaluator that simulates `position`, and others of its round, within `budget`.
    pub(super) fn sampler(&self, position: &Position, budget: Budget) -> Sampler<'_> {
        Sampler {
            solution: self.solution(position).ok(),
            budget,
        }
    }

    pub(super) fn exact_odds_within(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Odds, Unsolved> {
        let rules = position.rules();
        if let Some(outcomes) = final_outcomes(position) {
            let mut odds = Odds::exact(rules.game(), outcomes, 0.0, Some(0.0));
            if Unit::of(position) == Unit::Points {
                odds.mean_score = Some(position.holdings()[0].into());
            }
            return Ok(odds);
        }
        if !rules.has_choices() {
            return games::modelling(&rules)?.odds(position, budget);
        }

        let solution = self.solution(position)?;
        let evaluator = WholeRound(&*solution.adviser);
        let error = evaluator.error_bound(position)?;
        let evaluation = evaluator.evaluate(position);
        Ok(Odds {
            mean_score: evaluation.mean_score,
            gain_by_deviating: solution.gain_by_deviating,
            ..Odds::exact(
                rules.game(),
                evaluation.outcomes,
                error,
                evaluation.mean_turns,
            )
        })
    }
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Analyst")
            .field("key", &self.key)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
