//! A café's own list of figures.

use super::DICE;
use crate::{Detail, Dice, Values, house_rule::RuleValue, parse};

/// How many different figures three dice can make.
const FIGURES: usize = 56;

const TOKENS: Values = Values::range(1, 99);

/// What may stand between a figure and its tokens, besides a space.
const TOKENS_SIGNS: [char; 2] = [':', '='];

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
    /// Reads `421:8`, `421=8` or `421 8`.
    fn read(text: &str) -> Option<Rung> {
        let text = parse::unquote(text).trim();
        let (figure, tokens) = text
            .split_once(TOKENS_SIGNS)
            .or_else(|| text.rsplit_once(char::is_whitespace))?;
        let figure: Dice = figure.parse().ok()?;
        if figure.len() != DICE {
            return None;
        }
        Some(Rung {
            figure_code: encode(figure),
            tokens: u32::read(tokens, TOKENS)? as u8,
        })
    }

    fn figure(&self) -> String {
        let high = self.figure_code / 36 + 1;
        let middle = self.figure_code / 6 % 6 + 1;
        let low = self.figure_code % 6 + 1;
        format!("{high}{middle}{low}")
    }

    fn write(&self) -> String {
        format!("{}:{}", self.figure(), self.tokens)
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

    /// Reads `text`, or says which of its figures is wrong.
    fn parse(text: &str) -> Result<Ladder, Detail> {
        let mut ladder = Ladder::USUAL;
        if matches!(parse::word(text).as_str(), "auto" | "") {
            return Ok(ladder);
        }
        for item in typed_rungs(text) {
            let Some(rung) = Rung::read(&item) else {
                return Err(Detail::Rung { text: item });
            };
            // No figure may come twice, so they cannot be too many.
            if ladder.index_of_code(rung.figure_code).is_some() {
                let figure = rung.figure();
                return Err(Detail::FigureOnce { figure });
            }
            ladder.rungs[usize::from(ladder.len)] = rung;
            ladder.len += 1;
        }
        Ok(ladder)
    }
}

/// The rungs of `text`, which either commas or spaces separate.
fn typed_rungs(text: &str) -> Vec<String> {
    let items: Vec<&str> = parse::items(text).collect();
    if items.len() > 1 || items.iter().all(|item| Rung::read(item).is_some()) {
        return items.into_iter().map(str::to_owned).collect();
    }
    let list = parse::unquote(text);
    let words: Vec<&str> = list.split_whitespace().collect();
    let words_per_rung = if list.contains(TOKENS_SIGNS) { 1 } else { 2 };
    let rungs = words.chunks(words_per_rung);
    rungs.map(|words| words.join(" ")).collect()
}

impl RuleValue for Ladder {
    fn read(text: &str, _values: Values) -> Option<Ladder> {
        Ladder::parse(text).ok()
    }

    fn fault(text: &str) -> Option<Detail> {
        Ladder::parse(text).err()
    }

    fn write(&self) -> String {
        if self.is_usual() {
            return "auto".to_owned();
        }
        let rungs: Vec<String> = self.rungs().iter().map(Rung::write).collect();
        rungs.join(", ")
    }
}
