//! What a choice cost, and the risk behind that.

use dicecup_odds::{Advice, Choice, Method, Unit};
use dicecup_rules::{Dice, Event, Move, Next, Position};
use serde::{Deserialize, Serialize};

/// What the throw after a choice can lose.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Risk {
    /// How many dice are thrown.
    pub dice: usize,
    /// The points in hand.
    pub points: u32,
    /// The chance of losing them.
    pub chance: f64,
}

impl Risk {
    fn of(position: &Position, choice: Move) -> Option<Risk> {
        let mut after = position.clone();
        after.play(choice).ok()?;
        let Next::Roll { seat, dice } = after.next() else {
            return None;
        };
        let mut risk = Risk {
            dice,
            points: 0,
            chance: 0.0,
        };
        for (throw, ways) in Dice::throws(dice) {
            if let Some(&Event::Blitzed { points, .. }) =
                after.clone().play(Move::Roll(throw)).ok()?.get(1)
            {
                (risk.points, risk.chance) = (
                    points,
                    risk.chance + f64::from(ways) / 6f64.powi(dice as i32),
                );
            }
        }
        (risk.points > 0 && position.next().seat() == Some(seat)).then_some(risk)
    }
}

/// One choice, and what it leads to.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rated {
    /// As in a game file, with a seat's number for its name.
    pub choice: String,
    /// The chance of a good end.
    pub chance: f64,
    /// Where it throws on with points in hand.
    pub risk: Option<Risk>,
}

/// The coach's view of a choice that has been made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    /// The choice.
    pub played: Rated,
    /// The best one, where the choice was worse beyond doubt.
    pub better: Option<Rated>,
    /// By how much.
    pub cost: f64,
    /// What that is counted in.
    pub unit: Unit,
    /// Whether it is exact.
    pub exact: bool,
}

impl Verdict {
    /// Smaller costs are not worth a word.
    pub const LEAST_MISTAKE: f64 = 0.0005;

    /// `None` where there was nothing else to choose.
    pub fn of(position: &Position, advice: &Advice, played: Move) -> Option<Verdict> {
        let [best, _, ..] = &advice.choices[..] else {
            return None;
        };
        let own = advice.choices.iter().find(|choice| choice.step == played)?;
        let rated = |&Choice { step, chance, .. }: &Choice| Rated {
            choice: step.to_string(),
            chance,
            risk: Risk::of(position, step),
        };
        Some(Verdict {
            played: rated(own),
            better: (own.cost >= Verdict::LEAST_MISTAKE && own.cost > own.cost_error)
                .then(|| rated(best)),
            cost: own.cost,
            unit: advice.unit,
            exact: advice.method == Method::Exact,
        })
    }
}
