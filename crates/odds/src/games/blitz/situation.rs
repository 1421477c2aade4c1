//! A position in the solvers' terms: seats as indexes, and points as fifties.

use dicecup_rules::{Move, Next, Position, Seat, blitz::Board};

use super::{LAST_STREAK, in_fifties, keeps::Keeps, least_bank};
use crate::{
    common::positions,
    traits::evaluator::{Rated, best_rated},
};

/// What the rest of the turn in play is worth to its mover. Each solver has its own.
pub(super) trait TurnValues<V = f64> {
    /// The value of throwing `dice` dice with `fifties` in hand.
    fn throwing(&self, fifties: usize, dice: usize) -> V;

    /// The value of banking `fifties` with `dice` dice left.
    fn banking(&self, fifties: usize, dice: usize) -> V;
}

/// A position of Blitz in play.
pub(super) struct Situation<'a> {
    position: &'a Position,
    pub(super) board: &'a Board,
    pub(super) mover: usize,
    /// The fifties that the mover has set aside so far in this turn.
    pub(super) held: usize,
}

impl<'a> Situation<'a> {
    /// `None` if `position` is of another game, or its round is over.
    pub(super) fn of(position: &'a Position) -> Option<Situation<'a>> {
        let dicecup_rules::Board::Blitz(board) = position.board() else {
            return None;
        };
        Some(Situation {
            position,
            board,
            mover: position.next().seat()?.index(),
            held: in_fifties(board.turn_points()),
        })
    }

    pub(super) fn seats(&self) -> usize {
        self.position.holdings().len()
    }

    pub(super) fn score(&self, seat: usize) -> usize {
        in_fifties(self.position.holdings()[seat])
    }

    pub(super) fn mover_score(&self) -> usize {
        self.score(self.mover)
    }

    /// The mover's score in points, as the rules take it.
    pub(super) fn mover_points(&self) -> u32 {
        self.position.holdings()[self.mover]
    }

    /// The fewest fifties that `seat` may bank.
    pub(super) fn least_bank(&self, seat: usize) -> usize {
        least_bank(self.board.rules(), self.score(seat))
    }

    /// The Blitzes that `seat` has had in a row.
    pub(super) fn streak(&self, seat: usize) -> usize {
        self.board.blitzes(Seat::from_index(seat))
    }

    /// The mover's score if the turn ends in a Blitz.
    pub(super) fn score_after_blitz(&self) -> usize {
        if self.streak(self.mover) < LAST_STREAK {
            return self.mover_score();
        }
        let penalty = in_fifties(self.board.rules().three_blitzes);
        self.mover_score().saturating_sub(penalty)
    }

    /// The other seats, clockwise from `seat`.
    pub(super) fn others(&self, seat: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        positions::others_clockwise(seat, self.seats())
    }

    /// How many turns come before that of `seat`.
    pub(super) fn turns_before(&self, seat: usize) -> usize {
        (seat + self.seats() - self.mover) % self.seats()
    }

    /// The turns left to all players together, the one in play included, once that is known.
    pub(super) fn turns_left(&self) -> Option<usize> {
        let mover = Seat::from_index(self.mover);
        self.board.turns_left(mover, self.seats())
    }

    /// Whether the round ends with the turn in play.
    pub(super) fn is_last_turn(&self) -> bool {
        self.turns_left() == Some(1)
    }

    /// The number of dice to throw, unless a choice is due.
    pub(super) fn dice_due(&self) -> Option<usize> {
        match self.position.next() {
            Next::Roll { dice, .. } => Some(dice),
            _ => None,
        }
    }

    /// The choices that are due, each with its value.
    pub(super) fn rate<V>(&self, keeps: &Keeps, values: &dyn TurnValues<V>) -> Vec<Rated<V>> {
        if let Some(offer) = self.board.offer() {
            let pick_up = Rated {
                choice: Move::PickUp,
                value: values.throwing(in_fifties(offer.points), offer.dice),
            };
            let start_fresh = Rated {
                choice: Move::Fresh,
                value: values.throwing(0, self.board.rules().dice as usize),
            };
            return vec![pick_up, start_fresh];
        }

        let score = self.mover_points();
        let keeps = keeps.of(self.board.throw());
        let mut rated = Vec::with_capacity(2 * keeps.len());
        for &(dice, points) in keeps {
            let fifties = self.held + in_fifties(points);
            let dice_left = self.board.dice_left(dice);
            if self.board.may_keep(score, points) {
                rated.push(Rated {
                    choice: Move::Keep(dice),
                    value: values.throwing(fifties, dice_left),
                });
            }
            if self.board.may_bank(score, dice, points) {
                rated.push(Rated {
                    choice: Move::Bank(dice),
                    value: values.banking(fifties, dice_left),
                });
            }
        }
        rated
    }

    /// The value of the position to the mover, whether a throw or a choice is due.
    pub(super) fn value(&self, keeps: &Keeps, values: &dyn TurnValues) -> f64 {
        match self.dice_due() {
            Some(dice) => values.throwing(self.held, dice),
            None => best_rated(self.rate(keeps, values)).map_or(0.0, |best| best.value),
        }
    }
}
