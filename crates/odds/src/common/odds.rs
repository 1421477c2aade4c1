//! Each seat's chances, and how they were found.

use dicecup_rules::{Game, Position, Seat};
use serde::{Deserialize, Serialize};

use super::{
    cost::Unsolved,
    math::{greatest, widened},
};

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

    /// The chance that the round ends well for a seat, given its `chance` of this fate.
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

    /// The unit of the round that `position` is in.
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
    /// The mean number of turns yet to start: in games without choices, in Blitz alone, and
    /// wherever it is simulated.
    pub mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    pub mean_score: Option<f64>,
    /// Where Blitz for three is solved: the most that a player could gain, at any position, by
    /// playing one turn otherwise.
    pub gain_by_deviating: Option<f64>,
    /// Where it is simulated: the number of games.
    pub games: Option<u64>,
    /// Where it is simulated: why.
    pub unsolved: Option<Unsolved>,
}

impl Odds {
    /// The seats that cannot be told from the best: the likeliest to win, or in 421 the least
    /// likely to lose.
    ///
    /// It allows for the error of both seats, and for the best having been picked from many. So
    /// where it names every seat, none should be called better than another.
    pub fn best_seats(&self) -> Vec<Seat> {
        let seats = self.chances.len();
        let error = match self.method {
            Method::Exact => self.error,
            Method::Simulated => widened(self.error, seats * seats - seats),
        };
        let all_seats = (0..seats).map(Seat::from_index);
        let best = greatest(all_seats.clone().map(|seat| self.good_outcome_chance(seat)));
        all_seats
            .filter(|&seat| self.good_outcome_chance(seat) >= best - 2.0 * error)
            .collect()
    }

    /// The chance that `seat` wins, or in 421 that it does not lose.
    pub(crate) fn good_outcome_chance(&self, seat: Seat) -> f64 {
        self.fate.good_outcome_chance(self.chances[seat.index()])
    }

    /// The exact odds with a solver's `outcomes`: one for each seat, and then one for nobody.
    pub(crate) fn exact(
        game: Game,
        mut outcomes: Vec<f64>,
        error: f64,
        mean_turns: Option<f64>,
    ) -> Odds {
        // Rounding can carry a chance just out of range.
        for chance in &mut outcomes {
            *chance = chance.clamp(0.0, 1.0);
        }
        let no_winner = outcomes.pop().unwrap_or(0.0);
        Odds {
            method: Method::Exact,
            error,
            fate: Fate::of(game),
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
