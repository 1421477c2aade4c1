//! The places on which the players agree to end a round.

use std::fmt;

use crate::{Ending, Game, Seat, Seats};

/// The most seats that any game has.
const MAX_SEATS: usize = 40;

/// A place for each seat, from 1. Level seats share one: 1, 2, 2, 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Places(
    /// The places by seat, and then zeros.
    [u8; MAX_SEATS],
);

impl Places {
    /// Ranks the `numbers` of the seats afresh, with the lowest first.
    pub(crate) fn ranked(numbers: &[u32]) -> Places {
        let mut places = [0; MAX_SEATS];
        for (place, number) in places.iter_mut().zip(numbers) {
            let seats_ahead = numbers.iter().filter(|&other| other < number).count();
            *place = 1 + seats_ahead as u8;
        }
        Places(places)
    }

    /// The places, by seat.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let places = self.0.into_iter().take_while(|&place| place > 0);
        places.map(usize::from)
    }

    pub(crate) fn seat_count(self) -> usize {
        self.iter().count()
    }

    /// The seats in first place.
    pub(crate) fn first(self) -> Seats {
        Seats::all(self.seat_count()).filter(|seat| self.of(seat) == 1)
    }

    /// How a round of `game` ends on these places.
    pub(crate) fn ending(self, game: Game) -> Ending {
        if game.names_a_loser() {
            let last = Seats::all(self.seat_count()).highest(|seat| self.of(seat));
            last.only().map_or(Ending::Level, Ending::Loser)
        } else {
            self.first().only().map_or(Ending::Level, Ending::Winner)
        }
    }

    fn of(self, seat: Seat) -> u8 {
        self.0[seat.index()]
    }
}

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("places")?;
        for place in self.iter() {
            write!(f, " {place}")?;
        }
        Ok(())
    }
}
