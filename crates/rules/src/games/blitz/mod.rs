//! Blitz, and the whole Farkle family: set scoring dice aside, then bank the points or risk them on
//! the rest.

mod board;
mod commentary;
mod finish;
mod paper;
mod presets;
mod scoring;
mod set_score;
mod totals;
mod unrefereed;

pub use board::{Board, Offer};
pub use finish::Finish;
pub use set_score::SetScore;
pub use totals::Totals;
pub(crate) use unrefereed::check_free_start;

use super::{GameInfo, GameRules, Holdings};
use crate::{
    Detail, Error, Reason, Values,
    house_rule::{house_rules, one_of},
    phrase::{Fact, Facts},
};

/// Every score is a multiple of this.
pub const STEP: u32 = 50;

const MAX_PLAYERS: usize = 12;

/// The most points that a house rule or a head start can be.
const MAX_POINTS: u32 = 100_000;

/// The most points that one move on paper can state, above zero or below it.
const MAX_PAPER_POINTS: u32 = 1_000_000;

/// The most points that a house rule can ask of a bank.
const MAX_LEAST_BANK: u32 = 2000;

/// The scores from `min` to `max`.
const fn points(min: u32, max: u32) -> Values {
    Values::multiples(STEP, min, max)
}

house_rules! {
    /// The house rules of Blitz.
    Rules {
        /// The score that wins.
        target: u32 = 5000, "target", points(STEP, MAX_POINTS);
        /// The least first bank; 0 for none.
        opening: u32 = 500, "opening", points(0, MAX_LEAST_BANK);
        /// How many dice there are.
        dice: u32 = 5, "dice", Values::range(5, 6);
        /// Which scoring dice are set aside.
        keep: Keep = Keep::Any, "keep", Keep::VALUES;
        /// What happens when every die has scored.
        hot_dice: HotDice = HotDice::Optional, "hot-dice", HotDice::VALUES;
        /// Whether the others have one more turn once someone reaches the target.
        final_round: bool = false, "final-round", Values::Switch;
        /// Points for three 1s.
        three_ones: u32 = 1000, "three-ones", points(0, MAX_POINTS);
        /// How four, five and six of a kind score.
        big_sets: BigSets = BigSets::None, "big-sets", BigSets::VALUES;
        /// Points for a run of all the dice; 0 is off.
        straight: u32 = 0, "straight", points(0, MAX_POINTS);
        /// Points for three pairs; 0 is off.
        three_pairs: u32 = 0, "three-pairs", points(0, MAX_POINTS);
        /// Points for two different threes of a kind; 0 is off.
        two_triples: u32 = 0, "two-triples", points(0, MAX_POINTS);
        /// Points for four of a kind with a pair; `None` is as three pairs, and 0 is off.
        four_and_pair: Option<u32> = None, "four-and-pair", points(0, MAX_POINTS).or_auto();
        /// What four of a kind score.
        four_alike: SetScore = SetScore::AUTO, "four-alike", Values::SetScore;
        /// What five of a kind score.
        five_alike: SetScore = SetScore::AUTO, "five-alike", Values::SetScore;
        /// What six of a kind score.
        six_alike: SetScore = SetScore::AUTO, "six-alike", Values::SetScore;
        /// Points for 12345; 0 is off.
        low_straight: u32 = 0, "low-straight", points(0, MAX_POINTS);
        /// Points for 23456; 0 is off.
        high_straight: u32 = 0, "high-straight", points(0, MAX_POINTS);
        /// What three of a kind with a pair of another face score.
        full_house: SetScore = SetScore::OFF, "full-house", Values::PointsOrPlus;
        /// Points for a throw of all the dice in which nothing else scores; 0 is off.
        nothing: u32 = 0, "nothing", points(0, MAX_POINTS);
        /// Which throws of all the dice, all alike, win at once.
        sudden_win: SuddenWin = SuddenWin::None, "sudden-win", SuddenWin::VALUES;
        /// The least for every bank.
        minimum: u32 = 0, "minimum", points(0, MAX_LEAST_BANK);
        /// What a player's third Blitz in a row costs.
        three_blitzes: u32 = 0, "three-blitzes", points(0, MAX_POINTS);
        /// Whether the next player may go on with the points and the dice that a bank leaves.
        piggyback: bool = false, "piggyback", Values::Switch;
        /// Whether everybody has had as many turns when the round ends.
        equal_turns: bool = false, "equal-turns", Values::Switch;
        /// Whether only the target itself wins.
        exact_finish: bool = false, "exact-finish", Values::Switch;
        /// Above 0: each player has this many turns, and the target is ignored.
        turns: u32 = 0, "turns", Values::range(0, 100);
        /// Whether the rules are applied. If not, only the score is kept, as the players give it.
        referee: bool = true, "referee", Values::Switch;
    }
}

one_of! {
    /// Which scoring dice are set aside.
    Keep {
        /// Any of them, and at least one.
        Any = "any",
        /// Every one.
        All = "all",
    }
}

one_of! {
    /// What happens when every die has scored.
    HotDice {
        /// The player may throw them all again, or bank.
        Optional = "optional",
        /// The player may not bank a choice that sets aside every remaining die.
        Forced = "forced",
    }
}

one_of! {
    /// How four, five and six of a kind score.
    BigSets {
        /// Only as threes of a kind and single dice.
        None = "none",
        /// 2, 4 and 8 times the three of a kind.
        Double = "double",
        /// 1000, 2000 and 3000.
        Flat = "flat",
    }
}

one_of! {
    /// Which throws of all the dice, all alike, win at once.
    SuddenWin {
        /// None does.
        None = "none",
        /// Those of any face.
        Any = "any",
        /// All 1s.
        Ones = "ones",
        /// All 6s.
        Sixes = "sixes",
    }
}

impl Rules {
    /// The fewest points that a player with this `score` may bank, unless they land on an exact
    /// finish.
    pub fn least_bank(&self, score: u32) -> u32 {
        let least = self.minimum.max(STEP);
        if score == 0 {
            least.max(self.opening)
        } else {
            least
        }
    }

    fn dice_count(&self) -> usize {
        self.dice as usize
    }
}

impl GameRules for Rules {
    const INFO: GameInfo = GameInfo {
        names: &["blitz", "5000"],
        presets: presets::ALL,
        players: 1..=MAX_PLAYERS,
        rolls_for_first: true,
        holdings: Holdings::Points,
        names_a_loser: false,
        suits_children: false,
    };
    type Board = Board;

    fn check_combination(&self) -> Result<(), Error> {
        if let Some(target) = self.target()
            && self.opening > target
        {
            let reason = Reason::OpeningOverTarget {
                key: "opening",
                opening: self.opening,
                target,
            };
            return Err(Error::setting("opening", reason));
        }
        Ok(())
    }

    fn even_start(&self) -> u32 {
        0
    }

    fn check_start(&self, start: &[u32]) -> Result<(), Detail> {
        if let Some(&score) = start.iter().find(|score| !score.is_multiple_of(STEP)) {
            return Err(Detail::NotAMultiple { score, step: STEP });
        }
        let top_score = start.iter().copied().max().unwrap_or(0);
        if let Some(target) = self.target()
            && top_score >= target
        {
            return Err(Detail::TargetReached { target });
        }
        if top_score > MAX_POINTS {
            return Err(Detail::TooManyPoints { most: MAX_POINTS });
        }
        Ok(())
    }

    fn new_board(&self, _seat_count: usize) -> Board {
        Board::new(*self)
    }

    fn target(&self) -> Option<u32> {
        match self.finish() {
            Finish::Turns(_) => None,
            _ => Some(self.target),
        }
    }

    fn facts(&self) -> Facts {
        let mut facts = self.scoring_facts();
        facts.push(("ending", Fact::Text(self.finish().key().to_owned())));
        facts
    }
}
