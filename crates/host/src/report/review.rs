//! A round's review.

use dicecup_odds::{Fate, Method, Review, Unit};
use dicecup_rules::{Name, Round};
use serde::Serialize;
use utoipa::ToSchema;

use super::ByFate;
use crate::csv::{Cell, Sheet};

/// A round, looked back on.
#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
pub struct ReviewReport {
    /// Its number, from 1.
    round: usize,
    game: &'static str,
    #[schema(value_type = Vec<String>)]
    players: Vec<Name>,
    /// `exact` or `simulated`.
    #[schema(value_type = String)]
    method: Method,
    /// How far a chance may be off.
    error: f64,
    /// What luck, skill and costs are counted in: `chance`, or for Blitz alone `turns` or `points`.
    #[schema(value_type = String)]
    unit: Unit,
    /// A row before the first move, and one after each.
    #[serde(flatten)]
    #[schema(inline)]
    chances: ByFate<Vec<f64>>,
    accounts: Vec<Account>,
    decisions: Vec<Decision>,
    turning_points: Vec<TurningPoint>,
    #[serde(skip)]
    fate: Fate,
}

/// Where a player's result came from.
#[derive(Serialize, ToSchema)]
struct Account {
    seat: usize,
    luck: f64,
    skill: f64,
    /// What came of the others' choices.
    gifts: f64,
}

/// A choice among two or more.
#[derive(Serialize, ToSchema)]
struct Decision {
    /// The move's number, from 1.
    number: usize,
    /// Its line, where the round comes from a file.
    line: Option<usize>,
    seat: usize,
    r#move: String,
    best: String,
    cost: f64,
    /// How far the cost may be off. The move is a mistake only if it cost more than this.
    error: f64,
}

/// A move that changed the chances by much.
#[derive(Serialize, ToSchema)]
struct TurningPoint {
    number: usize,
    line: Option<usize>,
    /// Whose chance changed most.
    seat: usize,
    r#move: String,
    swing: f64,
}

impl ReviewReport {
    /// The report on the round of this `number`. `line` finds a move in its file, by the move's index.
    pub fn new(
        number: usize,
        round: &Round,
        review: &Review,
        line: impl Fn(usize) -> Option<usize>,
    ) -> ReviewReport {
        let accounts = (1..).zip(&review.accounts).map(|(seat, own)| Account {
            seat,
            luck: own.luck,
            skill: own.skill,
            gifts: own.gifts,
        });
        let decisions = review.decisions.iter().map(|made| Decision {
            number: made.index + 1,
            line: line(made.index),
            seat: made.seat.number(),
            r#move: round.write_move(made.played),
            best: round.write_move(made.best),
            cost: made.cost,
            error: made.error,
        });
        let points = review.turning_points.iter().map(|point| TurningPoint {
            number: point.index + 1,
            line: line(point.index),
            seat: point.seat.number(),
            r#move: round.write_move(round.moves()[point.index]),
            swing: point.swing,
        });
        ReviewReport {
            round: number,
            game: round.setup().game().name(),
            players: round.players().to_vec(),
            method: review.method,
            error: review.error,
            unit: review.unit,
            chances: ByFate::new(review.fate, review.chances.clone()),
            accounts: accounts.collect(),
            decisions: decisions.collect(),
            turning_points: points.collect(),
            fate: review.fate,
        }
    }

    /// A row for each seat of each round.
    pub fn sheet(rounds: &[ReviewReport]) -> Sheet {
        let header = [
            "round", "seat", "player", "start", "luck", "skill", "gifts", "end", "choices",
            "mistakes",
        ];
        Sheet::new(
            header,
            rounds
                .iter()
                .flat_map(|round| round.accounts.iter().map(|account| round.row(account))),
        )
    }

    fn row(
        &self,
        &Account {
            seat,
            luck,
            skill,
            gifts,
        }: &Account,
    ) -> [Cell; 10] {
        let rows = self.chances.get();
        let [start, end] =
            [0, rows.len() - 1].map(|moves| self.fate.good_outcome_chance(rows[moves][seat - 1]));
        let own = || self.decisions.iter().filter(|made| made.seat == seat);
        let [round, number, choices, mistakes] = [
            self.round,
            seat,
            own().count(),
            own().filter(|made| made.cost > made.error).count(),
        ]
        .map(|count| Cell::Number(count as f64));
        let [start, luck, skill, gifts, end] = [start, luck, skill, gifts, end].map(Cell::Number);
        [
            round,
            number,
            self.players[seat - 1].as_str().into(),
            start,
            luck,
            skill,
            gifts,
            end,
            choices,
            mistakes,
        ]
    }
}
