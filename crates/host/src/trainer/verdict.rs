//! What a choice cost, and the risk behind that.

use dicecup_odds::{Advice, Choice, Method, Unit};
use dicecup_rules::{Dice, Event, Move, Next, Position};
use serde::{Deserialize, Serialize};

/// The coach's view of a choice that has been made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    /// The choice that was made.
    pub played: Rated,
    /// The best choice, if the one that was made is worse beyond doubt.
    pub better: Option<Rated>,
    /// What the choice gave up against the best.
    pub cost: f64,
    /// What the cost is counted in.
    pub unit: Unit,
    /// Whether the cost is exact.
    pub exact: bool,
}

/// One choice, and what it leads to.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rated {
    /// The move as a game file has it, with a seat's number in place of a name.
    pub choice: String,
    /// The chance of winning after it; in 421, of not losing.
    pub chance: f64,
    /// How far that chance may be off.
    pub error: f64,
    /// What it risks, if it throws on with points in hand.
    pub risk: Option<Risk>,
}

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

impl Verdict {
    /// A smaller cost than this is not worth a word.
    pub const MIN_MISTAKE_COST: f64 = 0.0005;

    /// The verdict on the choice that was `played` at `position`, from the `advice` on that
    /// position. It is `None` if there was nothing else to choose.
    pub fn of(position: &Position, advice: &Advice, played: Move) -> Option<Verdict> {
        if advice.choices.len() < 2 {
            return None;
        }
        let best = &advice.choices[0];
        let chosen = advice.choices.iter().find(|choice| choice.step == played)?;
        let is_mistake =
            chosen.cost >= Verdict::MIN_MISTAKE_COST && chosen.cost > chosen.cost_error;
        Some(Verdict {
            played: Rated::new(position, chosen),
            better: is_mistake.then(|| Rated::new(position, best)),
            cost: chosen.cost,
            unit: advice.unit,
            exact: advice.method == Method::Exact,
        })
    }
}

impl Rated {
    fn new(position: &Position, choice: &Choice) -> Rated {
        Rated {
            choice: choice.step.to_string(),
            chance: choice.chance,
            error: choice.error,
            risk: Risk::of(position, choice.step),
        }
    }
}

impl Risk {
    /// The risk of `choice` at `position`; `None` unless the same player throws on and can lose
    /// points by it.
    fn of(position: &Position, choice: Move) -> Option<Risk> {
        let mut after_choice = position.clone();
        after_choice.play(choice).ok()?;
        let Next::Roll { seat, dice } = after_choice.next() else {
            return None;
        };
        if position.next().seat() != Some(seat) {
            return None;
        }

        // Every throw is played out, so that the rules alone say which ones lose the points.
        let all_ways = 6f64.powi(dice as i32);
        let mut risk = Risk {
            dice,
            points: 0,
            chance: 0.0,
        };
        for (throw, ways) in Dice::throws(dice) {
            let events = after_choice.clone().play(Move::Roll(throw)).ok()?;
            // The first event is the roll itself.
            if let Some(&Event::Blitzed { points, .. }) = events.get(1) {
                risk.points = points;
                risk.chance += f64::from(ways) / all_ways;
            }
        }
        (risk.points > 0).then_some(risk)
    }
}
