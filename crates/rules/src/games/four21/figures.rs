//! The figures: their kinds, their order and their tokens.

use super::{DICE, Order, Rules, TieStake};
use crate::{Dice, Face, Values, house_rule::RuleValue, parse};

const FIGURES: usize = 56;

/// A café's own figures, best first, with their tokens; none for the usual ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ladder {
    len: u8,
    /// Each figure's [`number`], and its tokens.
    rungs: [(u8, u8); FIGURES],
}

/// A figure as a number in base 6, which follows its reading from high to low.
fn number(figure: Dice) -> u8 {
    figure
        .falling()
        .into_iter()
        .take(DICE)
        .fold(0, |number, face| 6 * number + face.index() as u8)
}

impl Ladder {
    pub(super) const USUAL: Ladder = Ladder {
        len: 0,
        rungs: [(0, 0); FIGURES],
    };

    fn rungs(&self) -> &[(u8, u8)] {
        &self.rungs[..self.len.into()]
    }

    fn place(&self, figure: Dice) -> Option<usize> {
        let wanted = number(figure);
        self.rungs()
            .iter()
            .position(|&(listed, _)| listed == wanted)
    }

    fn with(mut self, rung: &str) -> Option<Ladder> {
        let (figure, tokens) = parse::unquote(rung).split_once([':', '='])?;
        let figure = figure
            .parse::<Dice>()
            .ok()
            .filter(|&figure| figure.len() == DICE && self.place(figure).is_none())?;
        self.rungs[usize::from(self.len)] = (
            number(figure),
            u32::read(tokens, Values::range(1, 99))? as u8,
        );
        self.len += 1;
        Some(self)
    }
}

impl RuleValue for Ladder {
    fn read(text: &str, _: Values) -> Option<Ladder> {
        let by_spaces = || {
            parse::unquote(text)
                .split_whitespace()
                .try_fold(Ladder::USUAL, Ladder::with)
        };
        match parse::word(text).as_str() {
            "auto" | "" => Some(Ladder::USUAL),
            _ => parse::items(text)
                .try_fold(Ladder::USUAL, Ladder::with)
                .or_else(by_spaces),
        }
    }

    fn write(&self) -> String {
        let rung = |&(number, tokens): &(u8, u8)| {
            format!(
                "{}{}{}:{tokens}",
                number / 36 + 1,
                number / 6 % 6 + 1,
                number % 6 + 1
            )
        };
        if self.len == 0 {
            "auto".into()
        } else {
            self.rungs().iter().map(rung).collect::<Vec<_>>().join(", ")
        }
    }
}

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
    /// The kind of figure that three dice make, in any order.
    pub fn of(figure: Dice) -> Kind {
        let figure = figure.falling();
        let &[high, middle, low] = figure.faces() else {
            return Kind::Plain;
        };
        match [high, middle, low].map(Face::pips) {
            [4, 2, 1] => Kind::Top,
            [1, 1, 1] => Kind::Aces,
            [2, 2, 1] => Kind::Nenette,
            [_, 1, 1] => Kind::TwoAces(high),
            _ if high == low => Kind::Triple(high),
            [high, middle, low] if high == middle + 1 && middle == low + 1 => Kind::Run,
            _ => Kind::Plain,
        }
    }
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

    /// The tokens that a figure is worth.
    pub fn value(&self, figure: Dice) -> u32 {
        match Kind::of(figure) {
            _ if self.ladder.len > 0 => self
                .ladder
                .place(figure)
                .map_or(1, |place| self.ladder.rungs[place].1.into()),
            Kind::Top => self
                .top_value
                .unwrap_or(if self.tokens <= 11 { 8 } else { 10 }),
            Kind::Aces => 7,
            Kind::Triple(face) | Kind::TwoAces(face) => face.pips().into(),
            Kind::Run => 2,
            Kind::Nenette | Kind::Plain => 1,
        }
    }

    /// The stake of a bout with these best and worst figures.
    pub fn stake(&self, best: Dice, worst: Dice) -> u32 {
        self.value(best) + self.extra(worst)
    }

    /// The same where the best figure was shared.
    pub fn tied_stake(&self, best: Dice, worst: Dice) -> u32 {
        if self.tie_stake == TieStake::One {
            1 + self.extra(worst)
        } else {
            self.stake(best, worst)
        }
    }

    fn extra(&self, worst: Dice) -> u32 {
        if Kind::of(worst) == Kind::Nenette {
            self.nenette
        } else {
            0
        }
    }

    /// Higher for a better figure. Only the order of these numbers means anything.
    pub fn strength(&self, figure: Dice) -> i32 {
        let reading = figure
            .falling()
            .into_iter()
            .fold(0, |number, face| 10 * number + i32::from(face.pips()));
        let pair_of =
            |face: Face, first| 2000 + 2 * i32::from(face.pips()) + i32::from(self.order == first);
        match Kind::of(figure) {
            _ if self.ladder.len > 0 => self
                .ladder
                .place(figure)
                .map_or(reading, |place| 2000 - place as i32),
            Kind::Top => 4000,
            Kind::Aces => 3000,
            Kind::Triple(face) => pair_of(face, Order::TriplesFirst),
            Kind::TwoAces(face) => pair_of(face, Order::AcesFirst),
            Kind::Run => 1000 + reading,
            Kind::Nenette | Kind::Plain => reading,
        }
    }
}
