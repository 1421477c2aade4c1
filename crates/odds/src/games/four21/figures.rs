//! The figures of 421, and the best way through one player's throws.
//!
//! After each throw a player may stand on their figure, or *hold* none, one or two dice and throw
//! the rest. Given the value of standing on each figure, the throws are solved backwards from the
//! last: a hold is worth the mean of the figures that it leads to, and a figure is worth the best
//! of standing and of its holds.

use std::{array::from_fn, mem};

use dicecup_rules::{
    Dice, Move, Next, Position,
    four21::{self, Board, Rules},
};

use crate::traits::evaluator::Rated;

/// The number of figures. They are numbered from the best, so a lower number wins.
pub(super) const FIGURES: usize = 56;

/// The most throws that a player has in a bout.
pub(super) const THROWS: usize = 3;

const DICE: usize = 3;

/// The number of distinct sets of none, one or two dice.
const HOLDS: usize = 28;

/// The number of the hold that has no dice.
const NO_DICE: usize = 0;

/// The ways to pick dice from a figure, short of all three.
const PICKS: usize = 7;

/// The number of values that [`code`] can have.
const CODES: usize = 7 * 7 * 7;

/// A number for each figure.
pub(super) type ByFigure = [f64; FIGURES];

/// A number for each figure, by the number of throws that made it. Index 0 is for one throw.
pub(super) type ByThrows = [ByFigure; THROWS];

/// A figure that a throw can make, with its chance.
#[derive(Clone, Copy)]
pub(super) struct Landing {
    pub(super) figure: usize,
    pub(super) chance: f64,
}

/// Whether a player may stand before the last throw that they are allowed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stopping {
    AnyTime,
    AfterLastThrow,
}

impl Stopping {
    /// What `rules` allow those who throw after the leader.
    pub(super) fn of_followers(rules: &Rules) -> Stopping {
        if rules.throws == four21::Throws::AtMost {
            Stopping::AnyTime
        } else {
            Stopping::AfterLastThrow
        }
    }
}

/// What is known of the figures and holds under one set of rules.
pub(super) struct Figures {
    /// The number of each figure and of each hold, by the [`code`] of its dice.
    numbers: [u8; CODES],
    /// By hold: the figures that a throw of the other dice can make.
    landings: Vec<Vec<Landing>>,
    /// By figure: the holds within it, some more than once.
    holds: [[u8; PICKS]; FIGURES],
    /// The tokens at stake, by the best figure and then the worst.
    pub(super) stakes: [[usize; FIGURES]; FIGURES],
    /// The tokens at stake where two players have the same figure.
    pub(super) tied_stakes: [usize; FIGURES],
}

/// One player's throws in a bout, solved.
pub(super) struct SolvedThrows {
    /// The value of standing on each figure.
    standing: ByThrows,
    /// The value of each hold, by the throws already made.
    holding: [[f64; HOLDS]; THROWS],
    allowed: usize,
    stopping: Stopping,
}

impl SolvedThrows {
    /// The value before the first throw.
    pub(super) fn value(&self) -> f64 {
        self.holding[0][NO_DICE]
    }
}

/// The best thing to do with a figure.
struct BestOption {
    /// The hold to throw on from, or `None` to stand.
    hold: Option<usize>,
    value: f64,
}

impl Figures {
    pub(super) fn new(rules: &Rules) -> Figures {
        let figures = rules.figures();
        let holds: Vec<Dice> = (0..DICE)
            .flat_map(Dice::throws)
            .map(|(dice, _)| dice.falling())
            .collect();

        // A figure has three dice and a hold has fewer, so their codes never clash.
        let mut numbers = [0; CODES];
        for list in [&figures, &holds] {
            for (number, &dice) in (0..).zip(list) {
                numbers[code(dice)] = number;
            }
        }

        let stake = |best: usize, worst: usize| rules.stake(figures[best], figures[worst]);
        let tied_stake = |figure: usize| rules.tied_stake(figures[figure], figures[figure]);
        Figures {
            numbers,
            landings: holds.iter().map(|&held| landings(held, &numbers)).collect(),
            holds: from_fn(|figure| from_fn(|mask| numbers[code(pick(figures[figure], mask))])),
            stakes: from_fn(|best| from_fn(|worst| stake(best, worst) as usize)),
            tied_stakes: from_fn(|figure| tied_stake(figure) as usize),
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

    /// Each figure with its chance in one throw of all three dice.
    pub(super) fn one_throw(&self) -> &[Landing] {
        &self.landings[NO_DICE]
    }

    /// Solves the throws of a player who has made `thrown` of the `allowed` number, given the value
    /// of `standing` on each figure.
    pub(super) fn solve(
        &self,
        standing: ByThrows,
        thrown: usize,
        allowed: usize,
        stopping: Stopping,
    ) -> SolvedThrows {
        let mut throws = SolvedThrows {
            standing,
            holding: [[0.0; HOLDS]; THROWS],
            allowed,
            stopping,
        };
        for made in (thrown..allowed).rev() {
            let values: ByFigure =
                from_fn(|figure| self.best_option(&throws, made + 1, figure).value);
            // Before the first throw there is nothing to hold.
            let holds = if made == 0 { 1 } else { HOLDS };
            for (hold, landings) in self.landings[..holds].iter().enumerate() {
                throws.holding[made][hold] = landings
                    .iter()
                    .map(|landing| landing.chance * values[landing.figure])
                    .sum();
            }
        }
        throws
    }

    /// The best thing to do with `figure` after `thrown` throws. Of equals, standing comes first.
    fn best_option(&self, throws: &SolvedThrows, thrown: usize, figure: usize) -> BestOption {
        let mut best = BestOption {
            hold: None,
            value: throws.standing[thrown - 1][figure],
        };
        if thrown == throws.allowed {
            return best;
        }
        if throws.stopping == Stopping::AfterLastThrow {
            best.value = f64::NEG_INFINITY;
        }
        for hold in self.holds[figure].map(usize::from) {
            let value = throws.holding[thrown][hold];
            if value > best.value {
                best = BestOption {
                    hold: Some(hold),
                    value,
                };
            }
        }
        best
    }

    /// The chance that a player who follows `throws` from the start stands on each figure, after
    /// each number of throws.
    pub(super) fn distribution(&self, throws: &SolvedThrows) -> ByThrows {
        let mut distribution = [[0.0; FIGURES]; THROWS];
        let mut hold_chances = [0.0; HOLDS];
        hold_chances[NO_DICE] = 1.0;

        for thrown in 1..=throws.allowed {
            let figure_chances = &mut distribution[thrown - 1];
            for (landings, hold_chance) in self.landings.iter().zip(hold_chances) {
                for landing in landings {
                    figure_chances[landing.figure] += hold_chance * landing.chance;
                }
            }

            // The chance of a figure that is not stood on moves to its hold, for the next throw.
            hold_chances = [0.0; HOLDS];
            for (figure, chance) in figure_chances.iter_mut().enumerate() {
                if let Some(hold) = self.best_option(throws, thrown, figure).hold {
                    hold_chances[hold] += mem::take(chance);
                }
            }
        }
        distribution
    }

    /// The choices that are due in `position`, with their values by the mover's `throws`.
    pub(super) fn rate(
        &self,
        throws: &SolvedThrows,
        board: &Board,
        position: &Position,
    ) -> Vec<Rated> {
        let rate = |choice| {
            let value = match choice {
                Move::Keep(dice) => throws.holding[board.thrown()][self.number(dice)],
                _ => throws.standing[board.thrown() - 1][self.number(board.hand())],
            };
            Rated { choice, value }
        };
        position.choices().into_iter().map(rate).collect()
    }

    /// The value of `position` to its mover, by their `throws`.
    pub(super) fn value(&self, throws: &SolvedThrows, board: &Board, position: &Position) -> f64 {
        let hand = self.number(board.hand());
        match position.next() {
            Next::Choice { .. } => self.best_option(throws, board.thrown(), hand).value,
            _ => throws.holding[board.thrown()][hand],
        }
    }

    /// What a throw added to the value. It followed `thrown` others, and made `figure` of the dice
    /// `held`.
    pub(super) fn luck(
        &self,
        throws: &SolvedThrows,
        thrown: usize,
        held: Dice,
        figure: Dice,
    ) -> f64 {
        let before = throws.holding[thrown][self.number(held)];
        let after = self.best_option(throws, thrown + 1, self.number(figure));
        after.value - before
    }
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

/// The figures that a throw can make of the dice `held`. `numbers` is by [`code`].
fn landings(held: Dice, numbers: &[u8; CODES]) -> Vec<Landing> {
    let dice = DICE - held.len();
    let all_ways = f64::from(6u32.pow(dice as u32));
    let landing = |(throw, ways): (Dice, u32)| Landing {
        figure: numbers[code(held.and(throw).falling())].into(),
        chance: f64::from(ways) / all_ways,
    };
    Dice::throws(dice).into_iter().map(landing).collect()
}
