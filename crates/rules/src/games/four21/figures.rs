//! The figures: their kinds, their order and their tokens.

use super::{DICE, Order, Rules, TieStake};
use crate::{Dice, Face};

/// With this many tokens or fewer, 421 is worth less.
const SMALL_GAME_TOKENS: u32 = 11;

// Each kind of figure has its own band of strengths. A plain figure's strength is the number that
// it reads as, which is at most 665.
const RUN_STRENGTH: i32 = 1000;
const TRIPLE_OR_TWO_ACES_STRENGTH: i32 = 2000;
const ACES_STRENGTH: i32 = 3000;
const TOP_STRENGTH: i32 = 4000;

/// The strength of the best figure on a café's ladder. The others count down from it.
const LADDER_TOP_STRENGTH: i32 = 2000;

/// The kinds of figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// 421 itself.
    Top,
    /// 111.
    Aces,
    /// Three of this face, from 222 to 666.
    Triple(Face),
    /// This face and two aces, from 211 to 611.
    TwoAces(Face),
    /// 654, 543, 432 or 321.
    Run,
    /// 221, the worst of all.
    Nenette,
    /// Any other.
    Plain,
}

impl Kind {
    /// The kind of `figure`, which is three dice in any order.
    ///
    /// ```
    /// # use dicecup_rules::four21::Kind;
    /// assert_eq!(Kind::of("1 4 2".parse()?), Kind::Top);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn of(figure: Dice) -> Kind {
        let figure = figure.falling();
        let &[high, middle, low] = figure.faces() else {
            return Kind::Plain;
        };
        match [high.pips(), middle.pips(), low.pips()] {
            [4, 2, 1] => Kind::Top,
            [1, 1, 1] => Kind::Aces,
            [2, 2, 1] => Kind::Nenette,
            [_, 1, 1] => Kind::TwoAces(high),
            [6, 5, 4] | [5, 4, 3] | [4, 3, 2] | [3, 2, 1] => Kind::Run,
            _ if high == low => Kind::Triple(high),
            _ => Kind::Plain,
        }
    }
}

/// The number that `figure` reads as from high to low, such as 652.
fn as_number(figure: Dice) -> i32 {
    let mut number = 0;
    for face in figure.falling() {
        number = 10 * number + i32::from(face.pips());
    }
    number
}

impl Rules {
    /// All 56 figures, best first, each read from high to low.
    pub fn figures(&self) -> Vec<Dice> {
        let mut figures: Vec<Dice> = Dice::throws(DICE)
            .into_iter()
            .map(|(dice, _)| dice.falling())
            .collect();
        figures.sort_by_key(|&figure| -self.strength(figure));
        figures
    }

    /// The tokens that `figure` is worth.
    ///
    /// ```
    /// # use dicecup_rules::four21::Rules;
    /// assert_eq!(Rules::default().value("6 1 1".parse()?), 6);
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn value(&self, figure: Dice) -> u32 {
        if !self.ladder.is_usual() {
            return self.ladder.tokens(figure).unwrap_or(1);
        }
        match Kind::of(figure) {
            Kind::Top => self.value_of_421(),
            Kind::Aces => 7,
            Kind::Triple(face) | Kind::TwoAces(face) => face.pips().into(),
            Kind::Run => 2,
            Kind::Nenette | Kind::Plain => 1,
        }
    }

    fn value_of_421(&self) -> u32 {
        match self.top_value {
            Some(value) => value,
            None if self.tokens <= SMALL_GAME_TOKENS => 8,
            None => 10,
        }
    }

    /// The stake of a bout with these `best` and `worst` figures.
    pub fn stake(&self, best: Dice, worst: Dice) -> u32 {
        self.value(best) + self.nenette_penalty(worst)
    }

    /// The stake of a bout with these `best` and `worst` figures, where several shared the best.
    pub fn tied_stake(&self, best: Dice, worst: Dice) -> u32 {
        match self.tie_stake {
            TieStake::Figure => self.stake(best, worst),
            TieStake::One => 1 + self.nenette_penalty(worst),
        }
    }

    fn nenette_penalty(&self, worst: Dice) -> u32 {
        match Kind::of(worst) {
            Kind::Nenette => self.nenette,
            _ => 0,
        }
    }

    /// A number that is higher for a better `figure`. Only the order of these numbers means
    /// anything.
    pub fn strength(&self, figure: Dice) -> i32 {
        if !self.ladder.is_usual() {
            return match self.ladder.index_of(figure) {
                Some(index) => LADDER_TOP_STRENGTH - index as i32,
                None => as_number(figure),
            };
        }
        // A triple and two aces with the same face are neighbours, and `order` says which is ahead.
        let with_face = |face: Face, ahead_under: Order| {
            let lead = i32::from(self.order == ahead_under);
            TRIPLE_OR_TWO_ACES_STRENGTH + 2 * i32::from(face.pips()) + lead
        };
        match Kind::of(figure) {
            Kind::Top => TOP_STRENGTH,
            Kind::Aces => ACES_STRENGTH,
            Kind::Triple(face) => with_face(face, Order::TriplesFirst),
            Kind::TwoAces(face) => with_face(face, Order::AcesFirst),
            Kind::Run => RUN_STRENGTH + as_number(figure),
            Kind::Nenette | Kind::Plain => as_number(figure),
        }
    }
}
