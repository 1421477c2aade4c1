//! Each seat's chances.

use dicecup_odds::{Crib, Equation, Fate, Fractions, Lengths, Method, Odds, Simulation};
use dicecup_rules::{Name, Round, Rules, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::round::RulesReport;
use crate::csv::{Cell, Sheet};

/// Chances, under the key that says what they are chances of.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct ByFate<T> {
    /// Of winning, by seat; not in 421.
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Vec<T>>,
    /// In 421: of losing, by seat.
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

    /// The chances, whichever they are of.
    pub fn get(&self) -> &[T] {
        self.win
            .as_ref()
            .or(self.lose.as_ref())
            .map_or(&[], Vec::as_slice)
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
    /// A bound where exact, and else the 95% half-width.
    pub error: f64,
    /// The chances.
    #[serde(flatten)]
    #[schema(inline)]
    pub chances: ByFate<f64>,
    no_winner: f64,
    pub(crate) mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_score: Option<f64>,
    /// Where Blitz for three is solved: the most that a player could gain by playing one turn otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    gain_by_deviating: Option<f64>,
    /// How many games were simulated, where any were.
    games: Option<u64>,
    /// Blitz: how to play a turn for points.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Turn>,
    /// Where they are exact: pairs of a number of turns, and its chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Vec<f64>>>)]
    exact_lengths: Option<Vec<(u64, f64)>>,
    /// For a small game without choices: the chances in lowest terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    fractions: Option<Vec<String>>,
    /// For a tiny one: the chance of seat 1 at each position.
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
    /// As in `A = 1/2 B + 1/6`.
    equation: String,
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

    /// The same with `fractions` and `equations`, if there are any.
    pub fn with_fractions(self, found: Option<&Fractions>) -> OddsReport {
        let report = |own: &Equation| EquationReport {
            holdings: own.position.holdings().to_vec(),
            seat: own.position.next().seat().map(Seat::number),
            equation: own.to_string(),
            solution: own.chance.clone(),
        };
        let equations = found
            .iter()
            .flat_map(|found| &found.equations)
            .map(report)
            .collect();
        OddsReport {
            fractions: found.map(|found| found.chances.clone()),
            equations,
            ..self
        }
    }

    /// The same with `exact_lengths`, if these are exact.
    pub fn with_lengths(self, lengths: Option<&Lengths>) -> OddsReport {
        let exact = lengths.filter(|lengths| lengths.games().is_none());
        OddsReport {
            exact_lengths: exact.map(|lengths| lengths.shares().collect()),
            ..self
        }
    }

    /// The same with `rules`.
    pub fn with_rules(self, rules: Rules) -> OddsReport {
        OddsReport {
            rules: serde_json::to_value(RulesReport(rules)).ok(),
            ..self
        }
    }

    /// The same with `turn`, where the game has one. That takes a few milliseconds.
    pub fn with_turn(self, rules: &Rules) -> OddsReport {
        let turn = Crib::of(rules).map(
            |Crib {
                 mean_points,
                 bank_at,
                 blitz,
                 ..
             }| Turn {
                mean_points,
                bank_at,
                blitz,
            },
        );
        OddsReport { turn, ..self }
    }
}

/// Chances by seat, whether calculated or played out.
pub struct SeatChances {
    /// How they were found.
    pub method: Method,
    /// Whether they are of winning or of losing.
    pub fate: Fate,
    /// By seat.
    pub chances: Vec<f64>,
    /// The chance that a round singles out nobody.
    pub no_winner: f64,
    error: f64,
    /// Where each chance lies, for sure or 95 times in 100.
    intervals: Vec<(f64, f64)>,
}

impl From<&Odds> for SeatChances {
    fn from(
        &Odds {
            method,
            fate,
            ref chances,
            no_winner,
            error,
            ..
        }: &Odds,
    ) -> SeatChances {
        let intervals = chances
            .iter()
            .map(|chance| ((chance - error).max(0.0), (chance + error).min(1.0)))
            .collect();
        SeatChances {
            method,
            fate,
            chances: chances.clone(),
            no_winner,
            error,
            intervals,
        }
    }
}

impl From<&Simulation> for SeatChances {
    fn from(games: &Simulation) -> SeatChances {
        SeatChances {
            method: Method::Simulated,
            fate: games.fate(),
            chances: games.chances(),
            no_winner: games.no_winner(),
            error: games.error(),
            intervals: games.intervals(),
        }
    }
}

impl SeatChances {
    /// What each seat would have in a fair game.
    pub fn fair_share(&self) -> f64 {
        (1.0 - self.no_winner) / self.chances.len() as f64
    }

    /// A row for each seat.
    pub fn sheet(&self, players: &[Name]) -> Sheet {
        let row = |(index, name): (usize, &Name)| -> [Cell; 8] {
            let (chance, (low, high)) = (self.chances[index], self.intervals[index]);
            let [seat, chance, low, high, from_fair, error] = [
                (index + 1) as f64,
                chance,
                low,
                high,
                chance - self.fair_share(),
                self.error,
            ]
            .map(Cell::Number);
            [
                seat,
                name.as_str().into(),
                chance,
                low,
                high,
                from_fair,
                error,
                self.method.name().into(),
            ]
        };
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
        Sheet::new(header, players.iter().enumerate().map(row))
    }
}
