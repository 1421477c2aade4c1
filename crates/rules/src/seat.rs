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
///
/// ```
/// # use dicecup_rules::Seat;
/// let seat = Seat::from_index(0);
/// assert_eq!(seat.number(), 1);
/// assert_eq!(seat.to_string(), "1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat at this `index` in a slice. An index past 255 gives a seat that is at no table.
    pub fn from_index(index: usize) -> Seat {
        Seat(u8::try_from(index).unwrap_or(u8::MAX))
    }

    /// Its index in a slice, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its number as people say it, from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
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
pub struct Seats(
    /// A bit for each seat, at its index.
    u64,
);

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
    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let mut remaining = self;
        std::iter::from_fn(move || {
            let seat = remaining.lowest()?;
            remaining = remaining.without(seat);
            Some(seat)
        })
    }

    /// Every seat at a table of `count` seats.
    pub(crate) fn all(count: usize) -> Seats {
        Seats((1 << count) - 1)
    }

    /// The set of `seat` alone.
    pub(crate) fn one(seat: Seat) -> Seats {
        Seats(1 << seat.0)
    }

    pub(crate) fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Seats::one(seat).0)
    }

    pub(crate) fn without(self, seat: Seat) -> Seats {
        Seats(self.0 & !Seats::one(seat).0)
    }

    /// Those for which `keep` is true.
    pub(crate) fn filter(self, keep: impl Fn(Seat) -> bool) -> Seats {
        let mut kept = Seats::default();
        for seat in self.iter() {
            if keep(seat) {
                kept = kept.with(seat);
            }
        }
        kept
    }

    /// Those who share the highest `score`.
    pub(crate) fn highest<T: Ord>(self, score: impl Fn(Seat) -> T) -> Seats {
        let top = self.iter().map(&score).max();
        self.filter(|seat| Some(score(seat)) == top)
    }

    /// The first of them clockwise from `start`, which may be `start` itself.
    pub(crate) fn first_from(self, start: Seat) -> Option<Seat> {
        if self.is_empty() {
            return None;
        }
        // Rotating puts the seats before `start` after all the others.
        let start = u32::from(start.0);
        let steps = self.0.rotate_right(start).trailing_zeros();
        Some(Seat(((start + steps) % u64::BITS) as u8))
    }

    /// The one seat, if there is exactly one.
    pub(crate) fn only(self) -> Option<Seat> {
        if self.len() == 1 { self.lowest() } else { None }
    }

    fn lowest(self) -> Option<Seat> {
        self.first_from(Seat(0))
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
