//! A round's review.

use dicecup_odds::{Fate, Method, Review, Unit};
use dicecup_rules::{Name, Round};
use serde::Serialize;
use utoipa::ToSchema;

use super::ByFate;
use crate::csv::{Cell, Sheet};

/// A finished round's chances, luck and decisions.
#[derive(Serialize, ToSchema)]
#[schema(as = Review)]
pub struct ReviewReport {
    /// The round's number, from 1.
    round: usize,
    game: &'static str,
    #[schema(value_type = Vec<String>)]
    players: Vec<Name>,
    /// `exact` or `simulated`.
    #[schema(value_type = String)]
    method: Method,
    /// How far a chance may be off.
    error: f64,
    /// What luck, skill and costs are counted in: `chance`, or for Blitz alone `turns` or
    /// `points`.
    #[schema(value_type = String)]
    unit: Unit,
    /// The chances by seat before the first move, and after each.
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
    /// What came of the dice.
    luck: f64,
    /// What came of the player's own choices.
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
    /// What the move gave up against the best.
    cost: f64,
    /// How far the cost may be off. The move is a mistake only if it cost more than this.
    error: f64,
}

/// A move that changed the chances by much.
#[derive(Serialize, ToSchema)]
struct TurningPoint {
    /// The move's number, from 1.
    number: usize,
    /// Its line, where the round comes from a file.
    line: Option<usize>,
    /// Whose chance changed most.
    seat: usize,
    r#move: String,
    /// By how much that chance changed.
    swing: f64,
}

impl ReviewReport {
    /// The report of the `review` of `round`, which has this `number`. `line_of` gives the line of
    /// a move in its file, from the move's index.
    pub fn new(
        number: usize,
        round: &Round,
        review: &Review,
        line_of: impl Fn(usize) -> Option<usize>,
    ) -> ReviewReport {
        let accounts = (1..).zip(&review.accounts).map(|(seat, account)| Account {
            seat,
            luck: account.luck,
            skill: account.skill,
            gifts: account.gifts,
        });
        let decisions = review.decisions.iter().map(|decision| Decision {
            number: decision.index + 1,
            line: line_of(decision.index),
            seat: decision.seat.number(),
            r#move: round.write_move(decision.played),
            best: round.write_move(decision.best),
            cost: decision.cost,
            error: decision.error,
        });
        let turning_points = review.turning_points.iter().map(|point| TurningPoint {
            number: point.index + 1,
            line: line_of(point.index),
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
            turning_points: turning_points.collect(),
            fate: review.fate,
        }
    }

    /// A row for each seat in each of `reports`.
    pub fn sheet(reports: &[ReviewReport]) -> Sheet {
        let header = [
            "round", "seat", "player", "start", "luck", "skill", "gifts", "end", "choices",
            "mistakes",
        ];
        let mut rows = Vec::new();
        for report in reports {
            for account in &report.accounts {
                rows.push(report.row(account));
            }
        }
        Sheet::new(header, rows)
    }

    fn row(&self, account: &Account) -> [Cell; 10] {
        let index = account.seat - 1;
        let chance_in = |chances: &Vec<f64>| self.fate.good_outcome_chance(chances[index]);
        let at_start = self.chances.get().first().map(chance_in);
        let at_end = self.chances.get().last().map(chance_in);
        let decisions = self
            .decisions
            .iter()
            .filter(|decision| decision.seat == account.seat);
        let mistakes = decisions
            .clone()
            .filter(|decision| decision.cost > decision.error);
        [
            self.round.into(),
            account.seat.into(),
            self.players[index].as_str().into(),
            at_start.into(),
            account.luck.into(),
            account.skill.into(),
            account.gifts.into(),
            at_end.into(),
            decisions.count().into(),
            mistakes.count().into(),
        ]
    }
}
