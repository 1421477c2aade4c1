//! What every game has in common: the holdings, the pot, and what comes next.

use std::ops::{Index, IndexMut};

use crate::{Event, Seat, Seats};

/// What a round needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Next {
    /// A throw.
    Roll {
        /// Who throws.
        seat: Seat,
        /// How many dice.
        dice: usize,
    },
    /// One of [`Position::choices`](crate::Position::choices).
    Choice {
        /// Who chooses.
        seat: Seat,
    },
    /// Nothing: the round is over.
    Over(Ending),
}

impl Next {
    /// Who is to move, unless the round is over.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Next::Roll { seat, .. } | Next::Choice { seat } => Some(seat),
            Next::Over(_) => None,
        }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This seat won.
    Winner(Seat),
    /// This seat lost, and nobody won.
    Loser(Seat),
    /// The last chip went to the pot.
    Nobody,
    /// It was given up, and has no result.
    Abandoned,
}

/// What every game has: a holding for each seat, a pot, and the move that is due.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CommonState {
    pub(crate) holdings: Vec<u32>,
    pub(crate) pot: u32,
    pub(crate) next: Next,
}

impl CommonState {
    pub(crate) fn seats(&self) -> usize {
        self.holdings.len()
    }

    pub(crate) fn holders(&self) -> Seats {
        Seats::all(self.seats()).filter(|seat| self[seat] > 0)
    }

    /// Moves up to `most` from a seat to the pot, and tells how many moved.
    pub(crate) fn pay(&mut self, seat: Seat, most: u32) -> u32 {
        let count = most.min(self[seat]);
        self[seat] -= count;
        self.pot += count;
        count
    }

    /// Moves up to `most` from the pot to a seat, and tells how many moved.
    pub(crate) fn draw(&mut self, seat: Seat, most: u32) -> u32 {
        let count = most.min(self.pot);
        self.pot -= count;
        self[seat] += count;
        count
    }

    /// Moves up to `most` between seats, and tells how many moved.
    pub(crate) fn pass(&mut self, from: Seat, to: Seat, most: u32) -> u32 {
        let count = self.pay(from, most);
        self.draw(to, count)
    }

    pub(crate) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.next = Next::Over(ending);
        events.push(match ending {
            Ending::Winner(seat) => Event::Won {
                seat,
                pot: self.pot,
            },
            Ending::Loser(seat) => Event::Lost { seat },
            Ending::Nobody => Event::NobodyWon { pot: self.pot },
            Ending::Abandoned => Event::Abandoned,
        });
    }
}

impl Index<Seat> for CommonState {
    type Output = u32;

    fn index(&self, seat: Seat) -> &u32 {
        &self.holdings[seat.index()]
    }
}

impl IndexMut<Seat> for CommonState {
    fn index_mut(&mut self, seat: Seat) -> &mut u32 {
        &mut self.holdings[seat.index()]
    }
}
