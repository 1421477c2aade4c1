//! The figures of 421, the dice that can be held of them, and where a throw leads.

use std::{array::from_fn, ops::Range};

use dicecup_rules::{
    Dice, Face,
    four21::{Board, Rules},
};

use super::value::Value;

/// The number of figures. They are numbered from the best, so a lower number wins.
pub(super) const FIGURES: usize = 56;

/// The most throws that a player has in a bout.
pub(super) const THROWS: usize = 3;

const DICE: usize = 3;

/// The number of distinct sets of none, one or two dice. They are numbered from the fewest dice,
/// and then from the lowest.
pub(super) const HOLDS: usize = 28;

/// The number of the hold that has no dice.
pub(super) const NO_DICE: usize = 0;

/// The numbers of the holds that have two dice.
const PAIRS: Range<usize> = 7..HOLDS;

/// The ways to pick dice from a figure, short of all three.
const PICKS: usize = 7;

/// The number of values that [`code`] can have.
const CODES: usize = 7 * 7 * 7;

/// A number for each figure.
pub(super) type ByFigure<V = f64> = [V; FIGURES];

/// A number for each figure, by the number of throws that made it. Index 0 is for one throw.
pub(super) type ByThrows<V = f64> = [ByFigure<V>; THROWS];

/// What is known of the figures and holds under one set of rules.
pub(super) struct Figures {
    /// The number of each figure and of each hold, by the [`code`] of its dice.
    numbers: [u8; CODES],
    /// By hold: what one more die can make of it, which is a figure for the [`PAIRS`] and otherwise
    /// a hold.
    with_one_more: [[u8; 6]; HOLDS],
    /// By figure: the holds within it in order, some more than once.
    pub(super) holds: [[u8; PICKS]; FIGURES],
    /// The tokens at stake, by the best figure and then the worst.
    pub(super) stakes: [[usize; FIGURES]; FIGURES],
    /// The same, where several players share the best figure.
    pub(super) tied_stakes: [[usize; FIGURES]; FIGURES],
}

impl Figures {
    pub(super) fn new(rules: &Rules) -> Figures {
        let figures = rules.figures();
        let mut holds: Vec<Dice> = (0..DICE)
            .flat_map(Dice::throws)
            .map(|(dice, _)| dice.falling())
            .collect();
        holds.sort_by_key(|&hold| code(hold));

        // A figure has three dice and a hold has fewer, so their codes never clash.
        let mut numbers = [0; CODES];
        for list in [&figures, &holds] {
            for (number, &dice) in (0..).zip(list) {
                numbers[code(dice)] = number;
            }
        }

        let with_one_more =
            |hold: usize| Face::ALL.map(|face| numbers[code(holds[hold].and([face]).falling())]);
        let holds_within = |figure: usize| {
            let mut within: [u8; PICKS] =
                from_fn(|mask| numbers[code(pick(figures[figure], mask))]);
            within.sort_unstable();
            within
        };
        let stakes_by = |stake: fn(&Rules, Dice, Dice) -> u32| {
            from_fn(|best| from_fn(|worst| stake(rules, figures[best], figures[worst]) as usize))
        };
        Figures {
            numbers,
            with_one_more: from_fn(with_one_more),
            holds: from_fn(holds_within),
            stakes: stakes_by(Rules::stake),
            tied_stakes: stakes_by(Rules::tied_stake),
        }
    }

    /// The number of a figure or of a hold, whose dice are `falling`.
    pub(super) fn number(&self, falling: Dice) -> usize {
        self.numbers[code(falling)].into()
    }

    /// The number of the figure that `seat` has stood on in this bout, if it has.
    pub(super) fn made_by(&self, seat: usize, board: &Board) -> Option<usize> {
        board.figures()[seat].map(|figure| self.number(figure))
    }

    /// The value of throwing on from each hold, where the figures are worth `values`.
    ///
    /// The dice are taken to fall one by one, so that the holds share most of their sums.
    pub(super) fn hold_values<V: Value>(&self, values: &ByFigure<V>) -> [V; HOLDS] {
        let mut holds = [V::ZERO; HOLDS];
        for pair in PAIRS {
            holds[pair] = mean(values, self.with_one_more[pair]);
        }
        for hold in (0..PAIRS.start).rev() {
            holds[hold] = mean(&holds, self.with_one_more[hold]);
        }
        holds
    }

    /// The chance of each figure after a throw, which is made from each hold with these `chances`.
    pub(super) fn landing_chances(&self, mut chances: [f64; HOLDS]) -> ByFigure {
        for hold in 0..PAIRS.start {
            for larger in self.with_one_more[hold] {
                chances[usize::from(larger)] += chances[hold] / 6.0;
            }
        }
        let mut figures = [0.0; FIGURES];
        for pair in PAIRS {
            for figure in self.with_one_more[pair] {
                figures[usize::from(figure)] += chances[pair] / 6.0;
            }
        }
        figures
    }

    /// The chance of each figure in one throw of all three dice.
    pub(super) fn one_throw(&self) -> ByFigure {
        let mut chances = [0.0; HOLDS];
        chances[NO_DICE] = 1.0;
        self.landing_chances(chances)
    }
}

/// The mean of the `values` at these `places`.
#[inline(always)]
fn mean<V: Value>(values: &[V], places: [u8; 6]) -> V {
    let mut mean = V::ZERO;
    for place in places {
        mean.add_scaled(1.0 / 6.0, values[usize::from(place)]);
    }
    mean
}

/// Dice that are `falling`, as a number in base 7.
fn code(falling: Dice) -> usize {
    let mut code = 0;
    for face in falling {
        code = 7 * code + usize::from(face.pips());
    }
    code
}

/// The dice of `figure` whose bits are set in `mask`.
fn pick(figure: Dice, mask: usize) -> Dice {
    let numbered = figure.into_iter().enumerate();
    numbered
        .filter(|(die, _)| mask & (1 << die) != 0)
        .map(|(_, face)| face)
        .collect()
}
