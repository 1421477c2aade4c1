//! The best way through one player's throws.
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

use super::{
    figures::{ByThrows, FIGURES, Figures, HOLDS, NO_DICE, THROWS},
    value::Value,
};
use crate::traits::evaluator::Rated;

/// In place of the number of a hold, this means that the player stands.
const STAND: u8 = HOLDS as u8;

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

/// The throws that are to be solved.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Whose [worth](Value::worth_to) the choices go by.
    pub(super) player: usize,
    /// How many are already made.
    pub(super) thrown: usize,
    pub(super) allowed: usize,
    pub(super) stopping: Stopping,
}

/// What a player does with each figure: the number of a hold, or [`STAND`].
#[derive(Clone, Copy)]
pub(super) struct Play(ByThrows<u8>);

/// One player's throws in a bout, solved.
#[derive(Clone)]
pub(super) struct SolvedThrows<V = f64> {
    turn: Turn,
    /// The value of standing on each figure.
    standing: ByThrows<V>,
    /// The value of each hold, by the throws already made.
    hold_values: [[V; HOLDS]; THROWS],
    /// It is known only for the throws that are still to be made.
    pub(super) play: Play,
}

impl<V: Value> SolvedThrows<V> {
    /// The value before the first throw.
    pub(super) fn value(&self) -> V {
        self.value_with(self.turn.allowed)
    }

    /// The value of throwing all the dice, with this number of throws `left`.
    pub(super) fn value_with(&self, left: usize) -> V {
        self.hold_values[self.turn.allowed - left][NO_DICE]
    }

    /// The value of doing `option` with `figure`, after `thrown` throws.
    #[inline(always)]
    fn value_of(&self, thrown: usize, figure: usize, option: u8) -> V {
        match option {
            STAND => self.standing[thrown - 1][figure],
            hold => self.hold_values[thrown][usize::from(hold)],
        }
    }
}

impl Figures {
    /// Solves the throws of a player who has made `thrown` of the `allowed` number, given the worth
    /// to them of `standing` on each figure.
    pub(super) fn solve(
        &self,
        standing: ByThrows,
        thrown: usize,
        allowed: usize,
        stopping: Stopping,
    ) -> SolvedThrows {
        let turn = Turn {
            player: 0,
            thrown,
            allowed,
            stopping,
        };
        self.solve_turn(standing, turn)
    }

    /// Solves `turn`, given the value of `standing` on each figure.
    pub(super) fn solve_turn<V: Value>(
        &self,
        standing: ByThrows<V>,
        turn: Turn,
    ) -> SolvedThrows<V> {
        let mut throws = SolvedThrows {
            turn,
            standing,
            hold_values: [[V::ZERO; HOLDS]; THROWS],
            play: Play([[STAND; FIGURES]; THROWS]),
        };
        for made in (turn.thrown..turn.allowed).rev() {
            let mut values = throws.standing[made];
            if made + 1 < turn.allowed {
                for (figure, value) in values.iter_mut().enumerate() {
                    let option = self.best_option(&throws, made + 1, figure);
                    throws.play.0[made][figure] = option;
                    *value = throws.value_of(made + 1, figure, option);
                }
            }
            throws.hold_values[made] = self.hold_values(&values);
        }
        throws
    }

    /// The best thing to do with `figure` after `thrown` throws. Of equals, standing comes first,
    /// then the fewest dice, and then the lowest.
    #[inline(always)]
    fn best_option<V: Value>(&self, throws: &SolvedThrows<V>, thrown: usize, figure: usize) -> u8 {
        let turn = throws.turn;
        if thrown == turn.allowed {
            return STAND;
        }
        let mut best = STAND;
        let mut to_beat = match turn.stopping {
            Stopping::AnyTime => throws.standing[thrown - 1][figure].worth_to(turn.player),
            Stopping::AfterLastThrow => f64::NEG_INFINITY,
        };
        for hold in self.holds[figure] {
            let worth = throws.hold_values[thrown][usize::from(hold)].worth_to(turn.player);
            if worth > to_beat + V::EQUAL_WITHIN {
                best = hold;
                to_beat = worth;
            }
        }
        best
    }

    /// The value of having `figure` after `thrown` throws.
    fn figure_value<V: Value>(&self, throws: &SolvedThrows<V>, thrown: usize, figure: usize) -> V {
        throws.value_of(thrown, figure, self.best_option(throws, thrown, figure))
    }

    /// The chance that a player who follows `play` from the start stands on each figure, after
    /// each number of throws.
    pub(super) fn distribution(&self, play: &Play) -> ByThrows {
        self.distribution_from(play, from_fn(|thrown| f64::from(thrown == 0)))
    }

    /// Like [`distribution`](Figures::distribution), for a player who may have fewer throws.
    /// `starts` has the chance that they start as if they had made each number of them.
    pub(super) fn distribution_from(&self, play: &Play, starts: [f64; THROWS]) -> ByThrows {
        let mut distribution = [[0.0; FIGURES]; THROWS];
        let mut hold_chances = [0.0; HOLDS];
        for (made, figure_chances) in distribution.iter_mut().enumerate() {
            hold_chances[NO_DICE] += starts[made];
            *figure_chances = self.landing_chances(hold_chances);

            // The chance of a figure that is not stood on moves to its hold, for the next throw.
            hold_chances = [0.0; HOLDS];
            for (chance, option) in figure_chances.iter_mut().zip(play.0[made]) {
                if option != STAND {
                    hold_chances[usize::from(option)] += mem::take(chance);
                }
            }
        }
        distribution
    }

    /// The choices that are due in `position`, with their values by the mover's `throws`.
    pub(super) fn rate<V: Value>(
        &self,
        throws: &SolvedThrows<V>,
        board: &Board,
        position: &Position,
    ) -> Vec<Rated<V>> {
        let figure = self.number(board.hand());
        let rate = |choice| Rated {
            choice,
            value: throws.value_of(board.thrown(), figure, self.option(choice)),
        };
        position.choices().into_iter().map(rate).collect()
    }

    /// The one of the choices that are due in `position` on which the mover's `throws` count.
    pub(super) fn best_choice<V: Value>(
        &self,
        throws: &SolvedThrows<V>,
        board: &Board,
        position: &Position,
    ) -> Option<Move> {
        let best = self.best_option(throws, board.thrown(), self.number(board.hand()));
        let mut choices = position.choices().into_iter();
        choices.find(|&choice| self.option(choice) == best)
    }

    fn option(&self, choice: Move) -> u8 {
        match choice {
            Move::Keep(dice) => self.number(dice) as u8,
            _ => STAND,
        }
    }

    /// The value of `position`, by its mover's `throws`.
    pub(super) fn value<V: Value>(
        &self,
        throws: &SolvedThrows<V>,
        board: &Board,
        position: &Position,
    ) -> V {
        let hand = self.number(board.hand());
        match position.next() {
            Next::Choice { .. } => self.figure_value(throws, board.thrown(), hand),
            _ => throws.hold_values[board.thrown()][hand],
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
        let before = throws.hold_values[thrown][self.number(held)];
        let after = self.figure_value(throws, thrown + 1, self.number(figure));
        after - before
    }
}
