//! A position in the solvers' terms: seats as indexes, and points as fifties.

use dicecup_rules::{Board, Move, Next, Position, Seat, blitz};

use super::{in_fifties, throws::Keeps};
use crate::traits::coach::top;

/// The worth of throwing, or of banking, with so many fifties in hand and so many dice left.
pub(super) type Forecast<'a, W = f64> = &'a dyn Fn(usize, usize) -> W;

pub(super) struct View<'a> {
    position: &'a Position,
    pub(super) board: &'a blitz::Board,
    pub(super) mover: usize,
    /// What the mover has set aside so far in this turn.
    pub(super) held: usize,
}

impl<'a> View<'a> {
    pub(super) fn of(position: &'a Position) -> Option<View<'a>> {
        let Board::Blitz(board) = position.board() else {
            return None;
        };
        Some(View {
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

    /// The mover's score, in points.
    pub(super) fn points(&self) -> u32 {
        self.position.holdings()[self.mover]
    }

    pub(super) fn blitzes(&self, seat: usize) -> usize {
        self.board.blitzes(Seat::from_index(seat))
    }

    /// The mover's score if the turn ends in a Blitz.
    pub(super) fn score_after_blitz(&self) -> usize {
        let penalty = if self.blitzes(self.mover) == 2 {
            self.board.rules().three_blitzes
        } else {
            0
        };
        self.score(self.mover).saturating_sub(in_fifties(penalty))
    }

    /// Clockwise from `seat`, without it.
    pub(super) fn others(&self, seat: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        (seat + 1..self.seats()).chain(0..seat)
    }

    /// How many turns come before that of `seat`.
    pub(super) fn wait(&self, seat: usize) -> usize {
        (seat + self.seats() - self.mover) % self.seats()
    }

    /// The turns left to all players together, the one in play included, once that is known.
    pub(super) fn turns_left(&self) -> Option<usize> {
        self.board
            .turns_left(Seat::from_index(self.mover), self.seats())
    }

    /// The choices that are due, each with its worth.
    pub(super) fn rate<W>(
        &self,
        keeps: &Keeps,
        throwing: Forecast<W>,
        bank: Forecast<W>,
    ) -> Vec<(Move, W)> {
        if let Some(offer) = self.board.offer() {
            let (picked_up, all) = (
                throwing(in_fifties(offer.points), offer.dice),
                self.board.rules().dice as usize,
            );
            return vec![(Move::PickUp, picked_up), (Move::Fresh, throwing(0, all))];
        }
        let (keeps, score) = (keeps.of(self.board.throw()), self.points());
        let mut rated = Vec::with_capacity(2 * keeps.len());
        for &(dice, points) in keeps {
            let (fifties, left) = (self.held + in_fifties(points), self.board.dice_left(dice));
            if self.board.may_keep(score, points) {
                rated.push((Move::Keep(dice), throwing(fifties, left)));
            }
            if self.board.may_bank(score, dice, points) {
                rated.push((Move::Bank(dice), bank(fifties, left)));
            }
        }
        rated
    }

    /// The worth of the position to the mover, whether a throw or a choice is due.
    pub(super) fn worth(&self, keeps: &Keeps, throwing: Forecast, bank: Forecast) -> f64 {
        match self.position.next() {
            Next::Roll { dice, .. } => throwing(self.held, dice),
            _ => top(self.rate(keeps, throwing, bank)).map_or(0.0, |(_, worth)| worth),
        }
    }
}
