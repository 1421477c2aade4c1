//! What a finished round means for each seat.

use super::Round;
use crate::{Ending, Seat, Seats, games::Merit};

/// How well a seat did. The greater rank has the better place, and the fields decide in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_winner: bool,
    is_not_loser: bool,
    merit: Merit,
}

impl Round {
    /// Each seat's gain in chips, with the pot collected, once a round for chips has a result.
    pub fn net(&self) -> Option<Vec<i64>> {
        let ending = self.position.result()?;
        if !self.setup.game().is_for_chips() {
            return None;
        }
        let at_start = self.setup.position().holdings();
        let at_end = self.position.holdings();
        let mut gains = Vec::with_capacity(at_end.len());
        for (&start, &end) in at_start.iter().zip(at_end) {
            gains.push(i64::from(end) - i64::from(start));
        }
        if let Ending::Winner(seat) = ending {
            gains[seat.index()] += i64::from(self.position.pot());
        }
        Some(gains)
    }

    /// Each seat's place, from 1, once the round has a result. Level seats share one: 1, 2, 2, 4.
    pub fn places(&self) -> Option<Vec<usize>> {
        let ending = self.position.result()?;
        let game = self.position.board().gameplay();
        let mut ranks = Vec::new();
        for (index, moves_lasted) in self.moves_lasted().into_iter().enumerate() {
            let seat = Seat::from_index(index);
            ranks.push(Rank {
                is_winner: ending == Ending::Winner(seat),
                is_not_loser: ending != Ending::Loser(seat),
                merit: game.merit(self.position.holdings()[index], moves_lasted),
            });
        }
        let place = |rank| 1 + ranks.iter().filter(|&other| other > rank).count();
        Some(ranks.iter().map(place).collect())
    }

    /// For each seat, the number of the last move before which it still had a part in the round.
    fn moves_lasted(&self) -> Vec<usize> {
        let seat_count = self.players().len();
        let mut lasted = vec![0; seat_count];
        let mut position = self.setup.position().clone();
        let mut events = Vec::new();
        for (number, &played) in (1..).zip(&self.moves) {
            for seat in Seats::all(seat_count).iter() {
                if position.is_in(seat) {
                    lasted[seat.index()] = number;
                }
            }
            events.clear();
            position.play_unchecked(played, &mut events);
        }
        lasted
    }
}
