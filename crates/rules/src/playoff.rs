//! Breaking a tie by one throw each: the roll for first, and the tie-breaks of 421.

use std::cmp::Ordering;

use crate::{Event, Seat, Seats, TieFor};

/// A tie-break in progress. In each pass everybody throws once, and those with the highest score
/// stay in for the next, until one is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playoff {
    pub(crate) tie_for: TieFor,
    /// The throws of each pass go clockwise from this seat.
    start: Seat,
    waiting: Seats,
    /// The seats that share `top_score`.
    ahead: Seats,
    top_score: i32,
}

impl Playoff {
    /// Starts a pass among `seats`, who throw clockwise from `start`.
    pub(crate) fn new(tie_for: TieFor, seats: Seats, start: Seat) -> Playoff {
        Playoff {
            tie_for,
            start,
            waiting: seats,
            ahead: Seats::default(),
            top_score: i32::MIN,
        }
    }

    /// Who has yet to throw in this pass.
    pub fn waiting(&self) -> Seats {
        self.waiting
    }

    /// Who shares the highest score of this pass so far, and that score; `None` before the first
    /// throw.
    pub fn ahead(&self) -> Option<(Seats, i32)> {
        if self.ahead.is_empty() {
            return None;
        }
        Some((self.ahead, self.top_score))
    }

    /// Who throws next.
    pub(crate) fn thrower(&self) -> Seat {
        self.waiting.first_from(self.start).unwrap_or(self.start)
    }

    /// Records the thrower's `score`, and returns the winner if that settles the tie.
    pub(crate) fn record_throw(&mut self, score: i32, events: &mut Vec<Event>) -> Option<Seat> {
        let seat = self.thrower();
        self.waiting = self.waiting.without(seat);
        match score.cmp(&self.top_score) {
            Ordering::Greater => {
                self.top_score = score;
                self.ahead = Seats::one(seat);
            }
            Ordering::Equal => self.ahead = self.ahead.with(seat),
            Ordering::Less => {}
        }
        if !self.waiting.is_empty() {
            return None;
        }
        if let Some(winner) = self.ahead.only() {
            return Some(winner);
        }
        events.push(Event::Tied {
            seats: self.ahead,
            contest: self.tie_for,
        });
        *self = Playoff::new(self.tie_for, self.ahead, self.start);
        None
    }
}
