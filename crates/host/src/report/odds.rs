//! Each seat's chances: [`OddsReport`] is their JSON, and [`SeatChances`] gives their CSV.

use dicecup_odds::{Crib, Equation, Fate, Fractions, Lengths, Method, Odds, Simulation};
use dicecup_rules::{Name, Round, Rules, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::round::RulesReport;
use crate::csv::Sheet;

/// Chances, under the key that says what they are chances of.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ByFate<T> {
    /// Each seat's chance of winning. 421 has `lose` instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Vec<T>>,
    /// In 421: each seat's chance of losing.
    #[serde(skip_serializing_if = "Option::is_none")]
    lose: Option<Vec<T>>,
}

impl<T> ByFate<T> {
    pub(super) fn new(fate: Fate, chances: Vec<T>) -> ByFate<T> {
        match fate {
            Fate::Win => ByFate {
                win: Some(chances),
                lose: None,
            },
            Fate::Lose => ByFate {
                win: None,
                lose: Some(chances),
            },
        }
    }

    /// The chances, whether they are of winning or of losing.
    pub fn get(&self) -> &[T] {
        let chances = self.win.as_deref().or(self.lose.as_deref());
        chances.unwrap_or_default()
    }
}

/// Each seat's chances.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Odds)]
pub struct OddsReport {
    game: String,
    #[schema(value_type = Vec<String>)]
    players: Vec<Name>,
    /// `exact` or `simulated`.
    #[schema(value_type = String)]
    pub method: Method,
    /// How far a chance may be off: a bound if it is exact, and otherwise the 95% half-width.
    pub error: f64,
    /// The chances.
    #[serde(flatten)]
    #[schema(inline)]
    pub chances: ByFate<f64>,
    /// The chance that nobody wins.
    no_winner: f64,
    /// The mean number of turns from this position on.
    pub(crate) mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_score: Option<f64>,
    /// Where Blitz for three is solved: the most that a player could gain by playing one turn
    /// otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    gain_by_deviating: Option<f64>,
    /// How many games were simulated, where any were.
    games: Option<u64>,
    /// Blitz: how to play a turn for points.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Turn>,
    /// Where the lengths of the game are exact: pairs of a number of turns and its chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<f64>>>)]
    exact_lengths: Option<Vec<(u64, f64)>>,
    /// For a small game without choices: the chances in lowest terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    fractions: Option<Vec<String>>,
    /// For a tiny game without choices: the chance of seat 1 at each position.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    equations: Vec<EquationReport>,
    /// In a sweep: the house rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    rules: Option<serde_json::Value>,
}

/// One position of a tiny game.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = Equation)]
struct EquationReport {
    holdings: Vec<u32>,
    /// Who is to roll.
    seat: Option<usize>,
    /// The chance in terms of other positions, as in `A = 1/2 B + 1/6`.
    equation: String,
    /// The chance in lowest terms.
    solution: String,
}

/// A turn of Blitz, for a player on the board who plays for points.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
struct Turn {
    mean_points: f64,
    /// The fewest points worth banking, with 1, 2, ... dice left.
    bank_at: Vec<Option<u32>>,
    /// The chance of a Blitz, for 1, 2, ... dice.
    blitz: Vec<f64>,
}

impl OddsReport {
    /// The report of `odds` from where `round` stands.
    pub fn new(round: &Round, odds: &Odds) -> OddsReport {
        OddsReport {
            game: round.setup().game().to_string(),
            players: round.players().to_vec(),
            method: odds.method,
            error: odds.error,
            chances: ByFate::new(odds.fate, odds.chances.clone()),
            no_winner: odds.no_winner,
            mean_turns: odds.mean_turns,
            games: odds.games,
            turn: None,
            mean_score: odds.mean_score,
            gain_by_deviating: odds.gain_by_deviating,
            exact_lengths: None,
            fractions: None,
            equations: Vec::new(),
            rules: None,
        }
    }

    /// Adds the keys `fractions` and `equations`, if there are `fractions`.
    pub fn with_fractions(mut self, fractions: Option<&Fractions>) -> OddsReport {
        if let Some(fractions) = fractions {
            self.fractions = Some(fractions.chances.clone());
            self.equations = fractions
                .equations
                .iter()
                .map(EquationReport::new)
                .collect();
        }
        self
    }

    /// Adds the key `exact_lengths`, if there are `lengths` and they are exact.
    pub fn with_lengths(mut self, lengths: Option<&Lengths>) -> OddsReport {
        if let Some(lengths) = lengths
            && lengths.games().is_none()
        {
            self.exact_lengths = Some(lengths.shares().collect());
        }
        self
    }

    /// Adds the key `rules`.
    pub fn with_rules(mut self, rules: Rules) -> OddsReport {
        self.rules = Some(serde_json::json!(RulesReport(rules)));
        self
    }

    /// Adds the key `turn`, if the game of `rules` has a crib. That takes a few milliseconds.
    pub fn with_turn(mut self, rules: &Rules) -> OddsReport {
        self.turn = Crib::of(rules).map(|crib| Turn {
            mean_points: crib.mean_points,
            bank_at: crib.bank_at,
            blitz: crib.blitz,
        });
        self
    }
}

impl EquationReport {
    fn new(equation: &Equation) -> EquationReport {
        EquationReport {
            holdings: equation.position.holdings().to_vec(),
            seat: equation.position.next().seat().map(Seat::number),
            equation: equation.to_string(),
            solution: equation.chance.clone(),
        }
    }
}

/// Chances by seat, whether calculated or simulated.
pub struct SeatChances {
    /// How they were found.
    pub method: Method,
    /// Whether they are of winning or of losing.
    pub fate: Fate,
    /// Each seat's chance.
    pub chances: Vec<f64>,
    /// The chance that a round singles out nobody.
    pub no_winner: f64,
    /// How far a chance may be off.
    pub error: f64,
    /// The low and the high end for each chance: bounds, or else a 95% interval.
    intervals: Vec<(f64, f64)>,
}

impl From<&Odds> for SeatChances {
    fn from(odds: &Odds) -> SeatChances {
        let interval = |chance: &f64| {
            let low = (chance - odds.error).max(0.0);
            let high = (chance + odds.error).min(1.0);
            (low, high)
        };
        SeatChances {
            method: odds.method,
            fate: odds.fate,
            chances: odds.chances.clone(),
            no_winner: odds.no_winner,
            error: odds.error,
            intervals: odds.chances.iter().map(interval).collect(),
        }
    }
}

impl From<&Simulation> for SeatChances {
    fn from(simulation: &Simulation) -> SeatChances {
        SeatChances {
            method: Method::Simulated,
            fate: simulation.fate(),
            chances: simulation.chances(),
            no_winner: simulation.no_winner(),
            error: simulation.error(),
            intervals: simulation.intervals(),
        }
    }
}

impl SeatChances {
    /// The chance that each seat would have in a fair game.
    pub fn fair_share(&self) -> f64 {
        (1.0 - self.no_winner) / self.chances.len() as f64
    }

    /// A row for each seat, with its name from `players`.
    pub fn sheet(&self, players: &[Name]) -> Sheet {
        let header = [
            "seat",
            "player",
            self.fate.name(),
            "low",
            "high",
            "from_fair",
            "error",
            "method",
        ];
        let rows = players.iter().enumerate().map(|(index, name)| {
            let chance = self.chances[index];
            let (low, high) = self.intervals[index];
            [
                (index + 1).into(),
                name.as_str().into(),
                chance.into(),
                low.into(),
                high.into(),
                (chance - self.fair_share()).into(),
                self.error.into(),
                self.method.name().into(),
            ]
        });
        Sheet::new(header, rows)
    }
}
