//! Parting players by one throw each: the roll for first, and the tie-breaks of 421.

use std::cmp::Ordering;

use crate::{Event, Seat, Seats, TieFor};

/// A pass of one throw each, in which the highest stay in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Playoff {
    pub(crate) contest: TieFor,
    /// Throws go clockwise from here.
    start: Seat,
    waiting: Seats,
    ahead: Seats,
    top: i32,
}

impl Playoff {
    /// Who has yet to throw in this pass.
    pub fn waiting(&self) -> Seats {
        self.waiting
    }

    /// Who shares the highest throw of this pass so far, and that throw; `None` before the first.
    pub fn ahead(&self) -> Option<(Seats, i32)> {
        (!self.ahead.is_empty()).then_some((self.ahead, self.top))
    }

    pub(crate) fn new(contest: TieFor, seats: Seats, start: Seat) -> Playoff {
        Playoff {
            contest,
            start,
            waiting: seats,
            ahead: Seats::default(),
            top: i32::MIN,
        }
    }

    pub(crate) fn thrower(&self) -> Seat {
        self.waiting.first_from(self.start).unwrap_or(self.start)
    }

    /// Takes the thrower's score, and names whoever has come out highest once that is settled.
    pub(crate) fn throw(&mut self, score: i32, events: &mut Vec<Event>) -> Option<Seat> {
        let seat = self.thrower();
        self.waiting = self.waiting.without(seat);
        match score.cmp(&self.top) {
            Ordering::Greater => (self.top, self.ahead) = (score, Seats::default().with(seat)),
            Ordering::Equal => self.ahead = self.ahead.with(seat),
            Ordering::Less => {}
        }
        if !self.waiting.is_empty() {
            return None;
        }
        self.ahead.only().or_else(|| {
            events.push(Event::Tied {
                seats: self.ahead,
                contest: self.contest,
            });
            *self = Playoff::new(self.contest, self.ahead, self.start);
            None
        })
    }
}
