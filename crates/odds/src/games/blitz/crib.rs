//! A crib for people with real dice.

use dicecup_rules::blitz::{HotDice, Rules, STEP, SuddenWin};

use super::{
    MODELS, STREAKS,
    equations::secant,
    in_fifties, in_points,
    keeps::Keeps,
    least_bank,
    reach::Reach,
    turn::{FORBIDDEN, TurnSolver, TurnTable},
};
use crate::traits::solver::unmodelled;

/// How to play a turn of Blitz for the most points on average, once on the board and whatever the
/// scores.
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
    /// The chance of a Blitz, from one die up.
    pub blitz: Vec<f64>,
    /// The fewest points in hand that are worth banking, by the dice left from one die up. It is
    /// for a turn that follows a bank. It is `None` where hot dice must be thrown, and where it
    /// would take more points than one turn in a million million makes.
    pub bank_at: Vec<Option<u32>>,
}

impl Crib {
    /// The crib for `rules`, if they are of a game that has one and it allows for every house rule
    /// that is set.
    pub fn of(rules: &dicecup_rules::Rules) -> Option<Crib> {
        let dicecup_rules::Rules::Blitz(blitz_rules) = rules else {
            return None;
        };
        if unmodelled(rules, MODELS).is_some() {
            return None;
        }
        Some(Crib::new(blitz_rules))
    }

    /// Works out the crib for `rules`, in a few milliseconds. Unlike [`of`](Crib::of), it ignores
    /// house rules that it does not know.
    pub fn new(rules: &Rules) -> Crib {
        let turn = TurnForPoints::new(rules);
        let table = turn.table(turn.first_blitz_value(in_fifties(rules.three_blitzes)));

        let all_dice = turn.solver.dice();
        let bank_at = |dice: usize| {
            if dice == all_dice && rules.hot_dice == HotDice::Forced {
                return None;
            }
            let banking_is_best = |&fifties: &usize| fifties as f64 >= table[fifties][dice - 1];
            let fifties = (turn.least_bank..table.len()).find(banking_is_best)?;
            Some(in_points(fifties))
        };
        Crib {
            mean_points: turn.solver.start_value(&table) * f64::from(STEP),
            blitz: turn.solver.blitz_chances().collect(),
            bank_at: (1..=all_dice).map(bank_at).collect(),
        }
    }
}

/// A turn of a player who is on the board, in which a bank is worth just its fifties.
struct TurnForPoints {
    solver: TurnSolver,
    horizon: usize,
    least_bank: usize,
}

impl TurnForPoints {
    fn new(rules: &Rules) -> TurnForPoints {
        let mut rules = *rules;
        rules.sudden_win = SuddenWin::None;
        let solver = TurnSolver::open_ended(&rules, &Keeps::new(&rules));
        let on_the_board = 1;
        TurnForPoints {
            horizon: Reach::new(&solver).limit(),
            least_bank: least_bank(&rules, on_the_board),
            solver,
        }
    }

    /// The solved turn, where a Blitz is worth `blitz` fifties.
    fn table(&self, blitz: f64) -> TurnTable {
        self.solver.table(self.horizon, blitz, |fifties| {
            let bank = if fifties < self.least_bank {
                FORBIDDEN
            } else {
                fifties as f64
            };
            self.solver.payoffs(bank, 0.0)
        })
    }

    fn value(&self, blitz: f64) -> f64 {
        self.solver.start_value(&self.table(blitz))
    }

    /// What a Blitz after a bank is worth in the long run, where a third in a row costs `penalty`.
    ///
    /// It is what the turns of the streak that it starts will make, less what they would make at
    /// the long-run mean. That mean is itself the value of a turn with such a Blitz.
    fn first_blitz_value(&self, penalty: usize) -> f64 {
        if penalty == 0 {
            return 0.0;
        }
        let third_turn = self.value(-(penalty as f64));
        let first_blitz = |mean: f64| {
            let second_blitz = third_turn - mean;
            self.value(second_blitz) - mean
        };
        // A whole step would overshoot, because the mean is taken off up to two more turns. A third
        // of a step gives the rising function that the secant method needs.
        let improve = |[mean]: [f64; 1]| {
            let step = self.value(first_blitz(mean)) - mean;
            [mean + step / STREAKS as f64]
        };
        let [mean] = secant([0.0], f64::MIN..=f64::MAX, improve).values;
        first_blitz(mean)
    }
}
