//! A crib for people with real dice.

use dicecup_rules::blitz::{HotDice, Rules, STEP};

use super::{
    in_points,
    throws::{Keeps, Reach, Throws},
};
use crate::solvers::unmodelled;

/// The house rules that a crib allows for. It is about one turn on the board, so the target, the opening and the final
/// round make no difference to it.
const MODELS: &[&str] = &[
    "target",
    "opening",
    "dice",
    "keep",
    "hot-dice",
    "final-round",
    "three-ones",
    "big-sets",
    "straight",
    "three-pairs",
    "two-triples",
];

/// How to play a turn of Blitz for the most points on average, once on the board and whatever the scores.
///
/// ```
/// let crib = dicecup_odds::Crib::new(&Default::default());
/// assert_eq!(crib.bank_at[..3], [Some(200), Some(200), Some(350)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crib {
    /// The mean points of a turn.
    pub mean_points: f64,
    /// The chance of a Blitz, for 1, 2, ... dice.
    pub blitz: Vec<f64>,
    /// The fewest points in hand worth banking, with 1, 2, ... dice left. `None` where hot dice must be thrown, and
    /// where it would take more points than one turn in a million million makes.
    pub bank_at: Vec<Option<u32>>,
}

impl Crib {
    /// The crib for these rules, if they are of a game that has one and it allows for every house rule that is set.
    pub fn of(rules: &dicecup_rules::Rules) -> Option<Crib> {
        let dicecup_rules::Rules::Blitz(blitz) = rules else { return None };
        unmodelled(rules, MODELS).is_none().then(|| Crib::new(blitz))
    }

    /// Works it out, in a few milliseconds. Unlike [`of`](Crib::of), it ignores house rules that it does not know.
    pub fn new(rules: &Rules) -> Crib {
        let throws = Throws::new(rules, &Keeps::new(rules), usize::MAX, true);
        let turn = throws.turn(Reach::new(&throws).limit(), 0.0, |fifties| fifties as f64);
        let bank_at = |dice: usize| {
            let allowed = dice < throws.dice() || rules.hot_dice != HotDice::Forced;
            let fifties = (1..turn.len()).find(|&fifties| allowed && fifties as f64 >= turn[fifties][dice - 1])?;
            Some(in_points(fifties))
        };
        Crib {
            mean_points: turn[0][throws.dice() - 1] * f64::from(STEP),
            blitz: throws.blitz_chances().collect(),
            bank_at: (1..=throws.dice()).map(bank_at).collect(),
        }
    }
}
