//! A crib for people with real dice.

use dicecup_rules::blitz::{HotDice, Rules, STEP, SuddenWin};

use super::{
    MODELS, in_fifties, in_points, least_bank,
    reach::Reach,
    settle::secant,
    throws::{Keeps, Throws},
};
use crate::traits::solver::unmodelled;

/// How to play a turn of Blitz for the most points on average, once on the board and whatever the scores.
///
/// It is about a fresh turn far from the end, so a sudden win counts only for its points.
///
/// ```
/// let crib = dicecup_odds::Crib::new(&Default::default());
/// assert_eq!(crib.bank_at[..3], [Some(200), Some(200), Some(350)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crib {
    /// The mean points of a turn; where a third Blitz costs points, in the long run.
    pub mean_points: f64,
    /// The chance of a Blitz, for 1, 2, ... dice.
    pub blitz: Vec<f64>,
    /// The fewest points in hand worth banking after a bank, with 1, 2, ... dice left. `None` where hot dice must be thrown, and
    /// where it would take more points than one turn in a million million makes.
    pub bank_at: Vec<Option<u32>>,
}

impl Crib {
    /// The crib for these rules, if they are of a game that has one and it allows for every house rule that is set.
    pub fn of(rules: &dicecup_rules::Rules) -> Option<Crib> {
        let dicecup_rules::Rules::Blitz(blitz) = rules else {
            return None;
        };
        unmodelled(rules, MODELS)
            .is_none()
            .then(|| Crib::new(blitz))
    }

    /// Works it out, in a few milliseconds. Unlike [`of`](Crib::of), it ignores house rules that it does not know.
    pub fn new(rules: &Rules) -> Crib {
        let mut rules = *rules;
        rules.sudden_win = SuddenWin::None;
        let throws = Throws::new(&rules, &Keeps::new(&rules), usize::MAX, true);
        let (limit, least, all) = (
            Reach::new(&throws).limit(),
            least_bank(&rules, 1),
            throws.dice() - 1,
        );
        let bank = |fifties| {
            if fifties < least {
                f64::NEG_INFINITY
            } else {
                fifties as f64
            }
        };
        let turn = |blitz| throws.turn(limit, blitz, |fifties| throws.stakes(bank(fifties), 0.0));
        // A Blitz is worth what the count that it starts will cost, against turns that each make the mean.
        let penalty = -(in_fifties(rules.three_blitzes) as f64);
        let first_blitz = |mean: f64| turn(turn(penalty)[0][all] - mean)[0][all] - mean;
        let step = |[mean]: [f64; 1]| [mean + (turn(first_blitz(mean))[0][all] - mean) / 3.0];
        let turn = turn(if penalty < 0.0 {
            first_blitz(secant([0.0], f64::MIN..=f64::MAX, step).0[0])
        } else {
            0.0
        });
        let bank_at = |dice: usize| {
            let allowed = dice < throws.dice() || rules.hot_dice != HotDice::Forced;
            let fifties = (least..turn.len())
                .find(|&fifties| allowed && fifties as f64 >= turn[fifties][dice - 1])?;
            Some(in_points(fifties))
        };
        Crib {
            mean_points: turn[0][all] * f64::from(STEP),
            blitz: throws.blitz_chances().collect(),
            bank_at: (1..=throws.dice()).map(bank_at).collect(),
        }
    }
}
