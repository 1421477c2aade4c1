//! A café's own list of figures.

use super::DICE;
use crate::{Dice, Values, house_rule::RuleValue, parse};

/// How many different figures three dice can make.
const FIGURES: usize = 56;

const TOKENS: Values = Values::range(1, 99);

/// A café's own figures, best first, with their tokens; none for the usual ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ladder {
    len: u8,
    /// The elements past `len` are all zero, so that equal ladders compare equal.
    rungs: [Rung; FIGURES],
}

/// One figure of a ladder. It takes two bytes, since the rules are copied with every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Rung {
    /// See [`encode`].
    figure_code: u8,
    tokens: u8,
}

/// A `figure` as a number in base 6, whose digits are its faces from high to low.
fn encode(figure: Dice) -> u8 {
    let mut code = 0;
    for face in figure.falling().into_iter().take(DICE) {
        code = 6 * code + face.index() as u8;
    }
    code
}

impl Rung {
    /// Reads `421:8`.
    fn read(text: &str) -> Option<Rung> {
        let (figure, tokens) = parse::unquote(text).split_once([':', '='])?;
        let figure: Dice = figure.parse().ok()?;
        if figure.len() != DICE {
            return None;
        }
        Some(Rung {
            figure_code: encode(figure),
            tokens: u32::read(tokens, TOKENS)? as u8,
        })
    }

    fn write(&self) -> String {
        let high = self.figure_code / 36 + 1;
        let middle = self.figure_code / 6 % 6 + 1;
        let low = self.figure_code % 6 + 1;
        format!("{high}{middle}{low}:{}", self.tokens)
    }
}

impl Ladder {
    pub(super) const USUAL: Ladder = Ladder {
        len: 0,
        rungs: [Rung {
            figure_code: 0,
            tokens: 0,
        }; FIGURES],
    };

    pub(super) fn is_usual(&self) -> bool {
        self.len == 0
    }

    /// Where `figure` is listed, from 0 for the best.
    pub(super) fn index_of(&self, figure: Dice) -> Option<usize> {
        self.index_of_code(encode(figure))
    }

    /// The tokens that `figure` is worth, if it is listed.
    pub(super) fn tokens(&self, figure: Dice) -> Option<u32> {
        let index = self.index_of(figure)?;
        Some(self.rungs[index].tokens.into())
    }

    fn rungs(&self) -> &[Rung] {
        &self.rungs[..self.len.into()]
    }

    fn index_of_code(&self, code: u8) -> Option<usize> {
        self.rungs()
            .iter()
            .position(|rung| rung.figure_code == code)
    }

    /// Reads each of `items` as a rung. No figure may come twice, so they cannot be too many.
    fn from_items<'a>(items: impl Iterator<Item = &'a str>) -> Option<Ladder> {
        let mut ladder = Ladder::USUAL;
        for item in items {
            let rung = Rung::read(item)?;
            if ladder.index_of_code(rung.figure_code).is_some() {
                return None;
            }
            ladder.rungs[usize::from(ladder.len)] = rung;
            ladder.len += 1;
        }
        Some(ladder)
    }
}

impl RuleValue for Ladder {
    fn read(text: &str, _values: Values) -> Option<Ladder> {
        if matches!(parse::word(text).as_str(), "auto" | "") {
            return Some(Ladder::USUAL);
        }
        // Either commas or spaces separate the rungs.
        Ladder::from_items(parse::items(text))
            .or_else(|| Ladder::from_items(parse::unquote(text).split_whitespace()))
    }

    fn write(&self) -> String {
        if self.is_usual() {
            return "auto".to_owned();
        }
        let rungs: Vec<String> = self.rungs().iter().map(Rung::write).collect();
        rungs.join(", ")
    }
}
