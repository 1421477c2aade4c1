//! Places at the table.

use std::fmt;

use serde::{Serialize, Serializer};

/// Who starts a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    /// This seat.
    Seat(Seat),
    /// Whoever rolls highest with one die.
    Roll,
}

/// A place at the table. People, text and JSON count seats from 1; slices count them from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat at this place in a slice. An index past 255 gives a seat that is at no table.
    pub fn from_index(index: usize) -> Seat {
        Seat(u8::try_from(index).unwrap_or(u8::MAX))
    }

    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Counted from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) fn left(self, seats: usize) -> Seat {
        Seat::from_index((self.index() + 1) % seats)
    }

    pub(crate) fn right(self, seats: usize) -> Seat {
        Seat::from_index((self.index() + seats - 1) % seats)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u64);

impl Seats {
    /// Whether `seat` is one of them.
    pub fn contains(self, seat: Seat) -> bool {
        self.0.unbounded_shr(seat.0.into()) & 1 == 1
    }

    /// How many there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The seats, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = Seat> {
        std::iter::from_fn(move || {
            self.first_from(Seat(0))
                .inspect(|&seat| self = self.without(seat))
        })
    }

    pub(crate) fn all(seats: usize) -> Seats {
        Seats((1 << seats) - 1)
    }

    pub(crate) fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | 1 << seat.0)
    }

    pub(crate) fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !(1 << seat.0))
    }

    pub(crate) fn filter(self, keep: impl Fn(Seat) -> bool) -> Seats {
        self.iter()
            .filter(|&seat| keep(seat))
            .fold(Seats(0), Seats::with)
    }

    /// Those who share the highest `score`.
    pub(crate) fn highest<T: Ord>(self, score: impl Fn(Seat) -> T) -> Seats {
        let top = self.iter().map(&score).max();
        self.filter(|seat| Some(score(seat)) == top)
    }

    /// The first of them clockwise, `start` included.
    pub(crate) fn first_from(self, start: Seat) -> Option<Seat> {
        let steps = self.0.rotate_right(start.0.into()).trailing_zeros() as u8;
        (!self.is_empty()).then_some(Seat((start.0 + steps) % 64))
    }

    pub(crate) fn only(self) -> Option<Seat> {
        self.first_from(Seat(0)).filter(|_| self.len() == 1)
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
