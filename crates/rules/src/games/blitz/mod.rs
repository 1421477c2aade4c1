//! Blitz, and the whole Farkle family: set scoring dice aside, then bank the points or risk them on the rest.

mod board;
mod finish;
mod paper;
mod presets;
mod scoring;

pub use board::{Board, Offer};
pub use paper::Totals;
pub use scoring::SetScore;

use super::{GameInfo, GameRules, Holdings};
use crate::{
    Detail, Error, Reason, Values,
    house_rule::{house_rules, one_of},
    phrase::Facts,
};

/// Every score is a multiple of this.
pub const STEP: u32 = 50;

const MAX_PLAYERS: usize = 12;
const MAX_POINTS: u32 = 100_000;

const fn points(min: u32, max: u32) -> Values {
    Values::Number {
        min,
        max,
        step: STEP,
        auto: false,
    }
}

house_rules! {
    /// The house rules of Blitz.
    Rules {
        /// The score that wins.
        target: u32 = 5000, "target", points(STEP, MAX_POINTS);
        /// The least first bank; 0 for none.
        opening: u32 = 500, "opening", points(0, 2000);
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
        four_and_pair: Option<u32> = None, "four-and-pair", Values::Number { min: 0, max: MAX_POINTS, step: STEP, auto: true };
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
        minimum: u32 = 0, "minimum", points(0, 2000);
        /// What a player's third Blitz in a row costs.
        three_blitzes: u32 = 0, "three-blitzes", points(0, MAX_POINTS);
        /// Whether the next player may go on with the points and the dice that a bank leaves.
        piggyback: bool = false, "piggyback", Values::Switch;
        /// Whether everybody has had as many turns when the round ends.
        equal_turns: bool = false, "equal-turns", Values::Switch;
        /// Whether only the target itself wins.
        exact_finish: bool = false, "exact-finish", Values::Switch;
        /// Above 0: each player has so many turns, and the target is ignored.
        turns: u32 = 0, "turns", Values::range(0, 100);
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
    /// The fewest points that a player with this score may bank, unless they land on an exact finish.
    pub fn least_bank(&self, score: u32) -> u32 {
        if score == 0 { self.opening } else { 0 }
            .max(self.minimum)
            .max(STEP)
    }
}

/// How a round ends: the first of these house rules that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// Each player has so many turns.
    Turns(u32),
    /// Only the target itself wins.
    Exact,
    /// Once someone reaches the target, play goes on to the seat before the first player.
    EqualTurns,
    /// Once someone reaches the target, each other player has one more turn.
    FinalRound,
    /// With none of them on, the first to reach the target wins.
    Target,
}

impl Finish {
    /// The key of its house rule, or `target`.
    pub const fn key(self) -> &'static str {
        match self {
            Finish::Turns(_) => "turns",
            Finish::Exact => "exact-finish",
            Finish::EqualTurns => "equal-turns",
            Finish::FinalRound => "final-round",
            Finish::Target => "target",
        }
    }
}

impl Rules {
    /// How a round ends.
    pub fn finish(&self) -> Finish {
        match self {
            Rules { turns: 1.., .. } => Finish::Turns(self.turns),
            Rules {
                exact_finish: true, ..
            } => Finish::Exact,
            Rules {
                equal_turns: true, ..
            } => Finish::EqualTurns,
            Rules {
                final_round: true, ..
            } => Finish::FinalRound,
            _ => Finish::Target,
        }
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

    fn check(&self) -> Result<(), Error> {
        match self.target() {
            Some(target) if self.opening > target => Err(Error::setting(
                "opening",
                Reason::OpeningOverTarget {
                    key: "opening",
                    opening: self.opening,
                    target,
                },
            )),
            _ => Ok(()),
        }
    }

    fn even_start(&self) -> u32 {
        0
    }

    fn open(&self, start: &[u32]) -> Result<(Board, u32), Detail> {
        if let Some(&score) = start.iter().find(|&score| score % STEP != 0) {
            return Err(Detail::NotAMultiple { score, step: STEP });
        }
        match (self.target(), start.iter().copied().max().unwrap_or(0)) {
            (Some(target), top) if top >= target => Err(Detail::TargetReached { target }),
            (_, top) if top > MAX_POINTS => Err(Detail::TooManyPoints { most: MAX_POINTS }),
            _ => Ok((Board::new(*self), 0)),
        }
    }

    fn target(&self) -> Option<u32> {
        (self.turns == 0).then_some(self.target)
    }

    fn facts(&self) -> Facts {
        self.scoring_facts()
            .into_iter()
            .chain([("ending", self.finish().key().to_owned().into())])
            .collect()
    }
}
