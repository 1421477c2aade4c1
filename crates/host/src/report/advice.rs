//! The coach's advice on the choice that is due.

use dicecup_odds::{Advice, Choice, Method, Unit};
use dicecup_rules::{Round, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::csv::Sheet;

/// Every legal choice, best first.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Advice)]
pub struct AdviceReport {
    /// Who is to move.
    pub seat: Option<usize>,
    /// `exact` or `simulated`.
    #[schema(value_type = String)]
    pub method: Method,
    /// The greatest of the choices' errors.
    pub error: f64,
    /// What `cost` is counted in: `chance`, or for Blitz alone `turns` or `points`.
    #[schema(value_type = String)]
    pub unit: Unit,
    /// The choices, best first. It is empty unless a choice is due.
    pub choices: Vec<ChoiceReport>,
}

/// One legal choice.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Choice)]
pub struct ChoiceReport {
    /// The move as a game file has it.
    #[serde(rename = "move")]
    pub text: String,
    /// The chance of winning after it; in 421, of not losing.
    pub chance: f64,
    /// What it gives up against the best.
    pub cost: f64,
    /// How far that cost may be off.
    pub cost_error: f64,
    /// How far the chance may be off: a bound if it is exact, and otherwise the 95% half-width.
    pub error: f64,
    /// For Blitz alone: the mean number of turns after this one.
    pub mean_turns: Option<f64>,
    /// For Blitz alone with a fixed number of turns: the mean final score.
    pub mean_score: Option<f64>,
}

impl AdviceReport {
    /// The report of `advice` on where `round` stands.
    pub fn new(round: &Round, advice: &Advice) -> AdviceReport {
        let choices: Vec<ChoiceReport> = advice
            .choices
            .iter()
            .map(|choice| ChoiceReport::new(round, choice))
            .collect();
        let errors = choices.iter().map(|choice| choice.error);
        AdviceReport {
            seat: advice.seat.map(Seat::number),
            method: advice.method,
            error: errors.fold(0.0, f64::max),
            unit: advice.unit,
            choices,
        }
    }

    /// A row for each choice.
    pub fn sheet(&self) -> Sheet {
        let rows = self.choices.iter().map(|choice| {
            [
                choice.text.as_str().into(),
                choice.chance.into(),
                choice.cost.into(),
                choice.error.into(),
                choice.cost_error.into(),
            ]
        });
        Sheet::new(["move", "chance", "cost", "error", "cost_error"], rows)
    }
}

impl ChoiceReport {
    fn new(round: &Round, choice: &Choice) -> ChoiceReport {
        ChoiceReport {
            text: round.write_move(choice.step),
            chance: choice.chance,
            cost: choice.cost,
            cost_error: choice.cost_error,
            error: choice.error,
            mean_turns: choice.mean_turns,
            mean_score: choice.mean_score,
        }
    }
}
