//! The part of a position that every game has.

use crate::{Ending, Event, Next, Seat, Seats};

/// A holding for each seat, a pot, and the move that is due.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CommonState {
    /// Each seat's chips, banked points or tokens.
    pub(crate) holdings: Vec<u32>,
    /// How far each seat's score is below zero, where its holding is 0. It is empty unless some
    /// score is, so that a game with a referee allocates nothing for it.
    pub(crate) below_zero: Vec<u32>,
    pub(crate) pot: u32,
    pub(crate) next: Next,
}

impl CommonState {
    pub(crate) fn seat_count(&self) -> usize {
        self.holdings.len()
    }

    pub(crate) fn everybody(&self) -> Seats {
        Seats::all(self.seat_count())
    }

    /// The seats that hold anything.
    pub(crate) fn holders(&self) -> Seats {
        self.everybody().filter(|seat| self.holding(seat) > 0)
    }

    pub(crate) fn holding(&self, seat: Seat) -> u32 {
        self.holdings[seat.index()]
    }

    pub(crate) fn set_holding(&mut self, seat: Seat, holding: u32) {
        self.holdings[seat.index()] = holding;
    }

    /// The holding of `seat`, or its score if that is below zero.
    pub(crate) fn score(&self, seat: Seat) -> i64 {
        let below_zero = self.below_zero.get(seat.index()).copied().unwrap_or(0);
        i64::from(self.holding(seat)) - i64::from(below_zero)
    }

    pub(crate) fn set_score(&mut self, seat: Seat, score: i64) {
        self.set_holding(seat, nearest_holding(score));
        self.below_zero.resize(self.seat_count(), 0);
        self.below_zero[seat.index()] = nearest_holding(-score);
        if self.below_zero.iter().all(|&points| points == 0) {
            self.below_zero.clear();
        }
    }

    /// The seat on the left of `seat`, which is the next in playing order.
    pub(crate) fn left_of(&self, seat: Seat) -> Seat {
        Seat::from_index((seat.index() + 1) % self.seat_count())
    }

    /// The seat on the right of `seat`, which is the one before in playing order.
    pub(crate) fn right_of(&self, seat: Seat) -> Seat {
        let count = self.seat_count();
        Seat::from_index((seat.index() + count - 1) % count)
    }

    /// Moves up to `most` from `seat` to the pot, and returns how many moved.
    pub(crate) fn pay(&mut self, seat: Seat, most: u32) -> u32 {
        let count = most.min(self.holding(seat));
        self.holdings[seat.index()] -= count;
        self.pot += count;
        count
    }

    /// Moves up to `most` from the pot to `seat`, and returns how many moved.
    pub(crate) fn draw(&mut self, seat: Seat, most: u32) -> u32 {
        let count = most.min(self.pot);
        self.pot -= count;
        self.holdings[seat.index()] += count;
        count
    }

    /// Moves up to `most` from the seat `from` to the seat `to`, and returns how many moved.
    pub(crate) fn pass(&mut self, from: Seat, to: Seat, most: u32) -> u32 {
        let count = self.pay(from, most);
        self.draw(to, count)
    }

    /// Ends the round with `ending`, and adds the event that tells of it to `events`.
    pub(crate) fn end(&mut self, ending: Ending, events: &mut Vec<Event>) {
        self.next = Next::Over(ending);
        let pot = self.pot;
        let event = match ending {
            Ending::Winner(seat) => Event::Won { seat, pot },
            Ending::Loser(seat) => Event::Lost { seat },
            Ending::Nobody => Event::NobodyWon { pot },
            Ending::Abandoned => Event::Abandoned,
            // Only the caller knows who is level.
            Ending::Level => return,
        };
        events.push(event);
    }
}

/// The holding that is nearest to `score`.
pub(crate) fn nearest_holding(score: i64) -> u32 {
    score.clamp(0, u32::MAX.into()) as u32
}
