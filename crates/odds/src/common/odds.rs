//! Each seat's chances, and how they were found.

use dicecup_rules::{Ending, Game, Move, Position, Seat};
use serde::{Deserialize, Serialize};

use crate::Unsolved;

/// The normal quantile for a 95% interval.
pub(crate) const Z: f64 = 1.959_964;

/// Widens a 95% `error` so that it holds for all of so many `comparisons` at once. Among many, some are bound to fall
/// outside their own intervals.
pub(crate) fn widened(error: f64, comparisons: usize) -> f64 {
    // Moving out from Z to z thins the normal tail by a factor of at least exp((z² - Z²) / 2).
    error * (1.0 + 2.0 * (comparisons.max(1) as f64).ln() / (Z * Z)).sqrt()
}

/// How chances were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// By calculation: the error is a bound.
    Exact,
    /// With the help of simulated games: the error is the half-width of a 95% interval.
    Simulated,
}

impl Method {
    /// `exact` or `simulated`.
    pub const fn name(self) -> &'static str {
        match self {
            Method::Exact => "exact",
            Method::Simulated => "simulated",
        }
    }
}

/// What the seat that a round singles out has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It wins.
    Win,
    /// It loses, as in 421.
    Lose,
}

impl Fate {
    /// What chances in `game` are chances of.
    pub fn of(game: Game) -> Fate {
        if game.names_a_loser() {
            Fate::Lose
        } else {
            Fate::Win
        }
    }

    /// `win` or `lose`.
    pub const fn name(self) -> &'static str {
        match self {
            Fate::Win => "win",
            Fate::Lose => "lose",
        }
    }

    /// The chance of a good end, from the chance of this fate; and the other way round.
    pub fn good_outcome_chance(self, chance: f64) -> f64 {
        match self {
            Fate::Win => chance,
            Fate::Lose => 1.0 - chance,
        }
    }
}

/// What the cost of a choice, luck and skill are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unit {
    /// The chance of winning; in 421, of not losing.
    Chance,
    /// Turns, for Blitz alone, where the one player always wins.
    Turns,
    /// Points, for Blitz alone with a fixed number of turns.
    Points,
}

impl Unit {
    /// `chance`, `turns` or `points`.
    pub const fn name(self) -> &'static str {
        match self {
            Unit::Chance => "chance",
            Unit::Turns => "turns",
            Unit::Points => "points",
        }
    }

    pub(crate) fn of(position: &Position) -> Unit {
        match position.holdings() {
            [_] if position.rules().target().is_none() => Unit::Points,
            [_] => Unit::Turns,
            _ => Unit::Chance,
        }
    }
}

/// Each seat's chances from a position on, where everyone plays best.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// How they were found.
    pub method: Method,
    /// How far each chance may be off; see [`Method`].
    pub error: f64,
    /// Whether the chances are of winning or of losing.
    pub fate: Fate,
    /// The chances, by seat.
    pub chances: Vec<f64>,
    /// The chance that the round singles out nobody.
    pub no_winner: f64,
    /// The mean number of turns yet to start: in games without choices, in Blitz alone, and wherever it is simulated.
    pub mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    pub mean_score: Option<f64>,
    /// Where Blitz for three is solved: the most that a player could gain, at any position, by playing one turn otherwise.
    pub gain_by_deviating: Option<f64>,
    /// Where it is simulated: the number of games.
    pub games: Option<u64>,
    /// Where it is simulated: why.
    pub unsolved: Option<Unsolved>,
}

impl Odds {
    /// The seats that cannot be told from the best: the likeliest to win, or in 421 the least likely to lose.
    ///
    /// It allows for the error of both seats, and for the best having been picked from many. So where it names every
    /// seat, none should be called better than another.
    pub fn best_seats(&self) -> Vec<Seat> {
        let seats = self.chances.len();
        let error = if self.method == Method::Exact {
            self.error
        } else {
            widened(self.error, seats * seats - seats)
        };
        let prospects = || {
            self.chances
                .iter()
                .map(|&chance| self.fate.good_outcome_chance(chance))
        };
        let least = prospects().fold(0.0, f64::max) - 2.0 * error;
        prospects()
            .enumerate()
            .filter(|&(_, chance)| chance >= least)
            .map(|(seat, _)| Seat::from_index(seat))
            .collect()
    }

    /// Exact chances, from a solver's outcomes: one for each seat, and then one for nobody.
    pub(crate) fn exact(
        game: Game,
        mut outcomes: Vec<f64>,
        error: f64,
        mean_turns: Option<f64>,
    ) -> Odds {
        outcomes
            .iter_mut()
            .for_each(|chance| *chance = chance.clamp(0.0, 1.0));
        let no_winner = outcomes.pop().unwrap_or(0.0);
        let (method, fate) = (Method::Exact, Fate::of(game));
        Odds {
            method,
            error,
            fate,
            chances: outcomes,
            no_winner,
            mean_turns,
            mean_score: None,
            gain_by_deviating: None,
            games: None,
            unsolved: None,
        }
    }
}

/// The place of an ending among the outcomes of a round: its seat, or after the seats for nobody.
pub(crate) fn outcome(ending: Ending, seats: usize) -> usize {
    match ending {
        Ending::Winner(seat) | Ending::Loser(seat) => seat.index(),
        _ => seats,
    }
}

/// The outcomes of a round that is over.
pub(crate) fn settled(position: &Position) -> Option<Vec<f64>> {
    let seats = position.holdings().len();
    let mut outcomes = vec![0.0; seats + 1];
    outcomes[outcome(position.ending()?, seats)] = 1.0;
    Some(outcomes)
}

/// The position that a legal move leads to.
pub(crate) fn after(position: &Position, input: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(input, &mut Vec::new());
    next
}

/// Adds `weight` times `part` to `sum`.
#[inline(always)]
pub(crate) fn add_scaled(sum: &mut [f64], weight: f64, part: &[f64]) {
    sum.iter_mut()
        .zip(part)
        .for_each(|(sum, part)| *sum += weight * part);
}
