//! The solved tables of one game, and the questions that they answer.

use std::fmt;

use dicecup_rules::{Bot, Move, Next, Position, Rules, Setup};

use crate::{
    Budget, Lengths, Method, Odds, Simulation, SolutionKey, Trial, Unit, Unsolved,
    api::odds::{add_scaled, settled},
    api::saved,
    estimators::bots::Strategies,
    estimators::first,
    estimators::rollout::Rollout,
    estimators::simulation,
    games,
    traits::coach::{Coach, outcomes},
};

/// Where there is no coach, a sample smaller than this is made up to it with equal shares.
const FEW_GAMES: f64 = 100.0;

/// Knows one game, under one set of house rules and for one number of seats.
///
/// Making it does the heavy solving, so keep it for as long as the rules stay the same. For a position of other rules
/// or seats it has no tables: choices there are those of the `casual` bot, and their odds are simulated. The same goes
/// under a [house rule that its solver does not model](Unsolved::HouseRule).
pub struct Analyst {
    key: SolutionKey,
    pub(crate) budget: Budget,
    coach: Result<Box<dyn Coach>, Unsolved>,
}

impl Analyst {
    /// Solves what `budget` allows. Games without choices need no tables, and are ready at once.
    pub fn new(rules: Rules, seats: usize, budget: Budget) -> Analyst {
        match Setup::numbered(rules.into(), seats) {
            Ok(setup) => Analyst::for_setup(&setup, budget),
            Err(_) => Analyst {
                key: SolutionKey::unplayable(rules, seats),
                budget,
                coach: Err(Unsolved::NoMethod),
            },
        }
    }

    /// The same for the rounds of one setup. It differs only in LCR Wild, whose table depends on the `start`.
    pub fn for_setup(setup: &Setup, budget: Budget) -> Analyst {
        let rules = setup.rules();
        let coach =
            games::modelling(&rules).and_then(|solver| solver.coach(setup.position(), &budget));
        Analyst {
            key: Analyst::key(setup),
            budget,
            coach,
        }
    }

    /// The solved tables as bytes, for [`restore`](Analyst::restore). For dicecup's own crates only.
    ///
    /// `None` where nothing took more than a moment, and where the budget did not allow the whole solution.
    #[doc(hidden)]
    pub fn save(&self) -> Option<Vec<u8>> {
        Some(saved::write(&self.key, &self.coach.as_ref().ok()?.save()?))
    }

    /// The analyst that [saved](Analyst::save) `bytes`, without the solving. For dicecup's own crates only.
    ///
    /// `None` for bytes that are cut short, damaged, or of other rules, seats or layout. `budget` bounds the answers,
    /// and need not allow for the tables.
    #[doc(hidden)]
    pub fn restore(setup: &Setup, budget: Budget, bytes: &[u8]) -> Option<Analyst> {
        let key = Analyst::key(setup);
        let numbers = saved::read(&key, bytes)?;
        let coach =
            games::modelling(&setup.rules())
                .ok()?
                .restore(setup.position(), &budget, &numbers)?;
        Some(Analyst {
            key,
            budget,
            coach: Ok(coach),
        })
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

    /// Whether the analyst for one setup serves the other just as well, so that it need not be solved again.
    pub fn serves_both(one: &Setup, other: &Setup) -> bool {
        Analyst::key(one) == Analyst::key(other)
    }

    /// Each seat's chances where everyone plays best: exact if the budget allows, and else simulated.
    ///
    /// In Blitz and 421 the luck of each throw is taken off each game's result, so that few games give a small error.
    /// Elsewhere a small sample is steadied by a first guess, and the error spans the whole 95% interval of the games alone.
    pub fn odds(&self, position: &Position) -> Odds {
        self.odds_within(position, self.budget)
    }

    /// Each seat's exact chances, or else at once why the budget does not allow them.
    pub fn exact_odds(&self, position: &Position) -> Result<Odds, Unsolved> {
        self.exact_within(position, &self.budget)
    }

    /// The move with the highest chance, in microseconds; `None` unless a choice is due.
    ///
    /// Among three or more, a few solved positions have no move that is best once the others expect it. There this
    /// is the move that the odds count on, and [`advise`](Analyst::advise) may rate another slightly higher.
    pub fn best(&self, position: &Position) -> Option<Move> {
        let Next::Choice { seat } = position.next() else {
            return None;
        };
        match self.coach(position) {
            Ok(coach) => coach.best(position, seat),
            Err(_) => choose(Bot::Casual, position, None, 0),
        }
    }

    /// As many games of best play as `budget` allows, played in the quickest way there is. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn sample(&self, position: &Position, budget: Budget) -> Simulation {
        let rollout = |coach| {
            Rollout {
                coach,
                budget,
                work: budget.sample,
                aim: 0.0,
            }
            .sample(position)
        };
        let quick = self.bot(position).and_then(rollout);
        quick.unwrap_or_else(|| simulate(position, &Trial::default(), Some(self), budget))
    }

    /// The exact lengths of a game without choices, to within 1e-8, if `budget` allows.
    pub fn exact_lengths(&self, position: &Position, budget: Budget) -> Option<Lengths> {
        let chances = match position.ending() {
            Some(_) => vec![1.0],
            None => games::modelling(&position.rules())
                .ok()?
                .lengths(position, &budget)?,
        };
        // A length that cannot happen may come out as a trace of rounding.
        Some(Lengths {
            weights: (0..)
                .zip(chances)
                .filter(|&(_, chance)| chance > 1e-13)
                .collect(),
            games: None,
        })
    }

    /// The coach that the `best` bot plays by.
    fn bot(&self, position: &Position) -> Option<&dyn Coach> {
        let coach = self.coach(position).ok()?;
        coach.bot().or(Some(coach))
    }

    pub(crate) fn coach(&self, position: &Position) -> Result<&dyn Coach, Unsolved> {
        match &self.coach {
            _ if !self.key.fits(position) => Err(Unsolved::NoMethod),
            coach => coach.as_deref().map_err(|&unsolved| unsolved),
        }
    }

    /// [`odds`](Analyst::odds) with another budget for this one answer. The tables stay as they are.
    pub fn odds_within(&self, position: &Position, budget: Budget) -> Odds {
        self.exact_within(position, &budget)
            .unwrap_or_else(|unsolved| {
                let game = position.rules().game();
                let estimated = |outcomes, error, mean_turns, games| Odds {
                    method: Method::Simulated,
                    games: Some(games),
                    unsolved: Some(unsolved),
                    ..Odds::exact(game, outcomes, error, mean_turns)
                };
                if let Some(found) = self
                    .rollout(position, budget)
                    .and_then(|rollout| rollout.chances(position))
                {
                    return estimated(
                        [&found.means[..], &[0.0]].concat(),
                        found.error(),
                        found.mean_turns,
                        found.games,
                    );
                }
                let sample = simulate(position, &Trial::default(), Some(self), budget);
                let (chances, error) = self.steadied(position, &sample);
                Odds {
                    mean_score: (Unit::of(position) == Unit::Points)
                        .then(|| sample.lone_result(Unit::Points).0),
                    ..estimated(
                        [chances, vec![sample.no_winner()]].concat(),
                        error,
                        sample.mean_turns(),
                        sample.games(),
                    )
                }
            })
    }

    pub(crate) fn rollout(&self, position: &Position, budget: Budget) -> Option<Rollout<'_>> {
        Some(Rollout {
            coach: self.coach(position).ok()?,
            budget,
            work: budget.rollout,
            aim: budget.aim,
        })
    }

    /// Whether more time for its tables might make it exact, or its estimates better. For dicecup's own crates only.
    #[doc(hidden)]
    pub fn is_provisional(&self) -> bool {
        let lacks = self
            .coach
            .as_ref()
            .map_or_else(|&unsolved| Some(unsolved), |coach| coach.lacks());
        matches!(lacks, Some(Unsolved::TooCostly { .. }))
    }

    /// The chances of `sample`, and their error. A few games are mostly noise, so a first guess is mixed in, as if it
    /// were so many more games: the coach's estimate, or else equal shares.
    pub(crate) fn steadied(&self, position: &Position, sample: &Simulation) -> (Vec<f64>, f64) {
        let (mut chances, games) = (
            sample.chances(),
            (sample.games() - sample.unfinished()) as f64,
        );
        let (guess, trust) = match self.coach(position) {
            Ok(coach) => (outcomes(coach, position), coach.trust()),
            Err(_) => (
                vec![1.0 / chances.len() as f64; chances.len()],
                (FEW_GAMES - games).max(0.0),
            ),
        };
        let weight = trust / (trust + games);
        chances
            .iter_mut()
            .for_each(|chance| *chance *= 1.0 - weight);
        add_scaled(&mut chances, weight * (1.0 - sample.no_winner()), &guess);
        let error = sample.error_of(&chances);
        (chances, error)
    }

    pub(crate) fn exact_within(
        &self,
        position: &Position,
        budget: &Budget,
    ) -> Result<Odds, Unsolved> {
        let (rules, game) = (position.rules(), position.rules().game());
        if let Some(outcomes) = settled(position) {
            let mean_score =
                (Unit::of(position) == Unit::Points).then(|| position.holdings()[0].into());
            return Ok(Odds {
                mean_score,
                ..Odds::exact(game, outcomes, 0.0, Some(0.0))
            });
        }
        if !rules.has_choices() {
            return games::modelling(&rules)?.odds(position, budget);
        }
        let coach = self.coach(position)?;
        let error = first::beginnings(position)
            .iter()
            .try_fold(0.0, |most, (at, _)| {
                coach.error(at).map(|error| error.max(most))
            })?;
        let odds = Odds::exact(
            game,
            outcomes(coach, position),
            error,
            coach.mean_turns(position),
        );
        Ok(Odds {
            mean_score: coach.mean_score(position),
            gain_by_deviating: coach.gain_by_deviating(),
            ..odds
        })
    }
}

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
pub fn choose(
    bot: Bot,
    position: &Position,
    analyst: Option<&Analyst>,
    random: u64,
) -> Option<Move> {
    Strategies::new(position, analyst.and_then(|analyst| analyst.bot(position))).choose(
        bot,
        position,
        || random,
    )
}

/// Plays games on from `position`. Without an `analyst`, `best` plays as `casual` does.
///
/// A game that runs past ten million moves, or past half of the budget that decides the number of games, is given up
/// and counted as [`unfinished`](Simulation::unfinished).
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
    simulation::run(
        position,
        trial,
        analyst.and_then(|analyst| analyst.bot(position)),
        budget,
    )
}

impl fmt::Debug for Analyst {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Analyst")
            .field("key", &self.key)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
