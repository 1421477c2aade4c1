//! What a finished round means for each seat.

use super::Round;
use crate::{Ending, Move, Places, Seat, Seats, games::Merit};

/// How well a seat did. The greater rank has the better place, and the fields decide in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_winner: bool,
    is_not_loser: bool,
    merit: Merit,
}

impl Round {
    /// Each seat's gain in chips, with the pot collected, once a round for chips has a result.
    /// No chips change hands in a round that ends on agreed places, so that has none.
    pub fn net(&self) -> Option<Vec<i64>> {
        let ending = self.position.result()?;
        if !self.setup.game().is_for_chips() || self.agreed_places().is_some() {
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
        if let Some(places) = self.agreed_places() {
            return Some(places.iter().collect());
        }
        let game = self.position.board().gameplay();
        let mut ranks = Vec::new();
        for (index, moves_lasted) in self.moves_lasted().into_iter().enumerate() {
            let seat = Seat::from_index(index);
            ranks.push(Rank {
                is_winner: ending == Ending::Winner(seat),
                is_not_loser: ending != Ending::Loser(seat),
                merit: game.merit(self.position.score(seat), moves_lasted),
            });
        }
        let place = |rank| 1 + ranks.iter().filter(|&other| other > rank).count();
        Some(ranks.iter().map(place).collect())
    }

    /// Who has won: the winner by the rules, or all in first place where the players ended the
    /// round themselves. It is empty until the round has a result.
    pub fn winners(&self) -> Seats {
        if let Some(places) = self.agreed_places() {
            return places.first();
        }
        match self.position.ending() {
            Some(Ending::Winner(seat)) => Seats::one(seat),
            Some(Ending::Level) => self.leaders(),
            _ => Seats::default(),
        }
    }

    /// The leader of a round in play without a referee, once somebody has the target. Nothing ends
    /// such a round by itself, so this is the time to offer that.
    pub fn leader_at_target(&self) -> Option<Seat> {
        let rules = self.setup.rules();
        if rules.has_referee() || self.position.ending().is_some() {
            return None;
        }
        let target = i64::from(rules.target()?);
        let leader = self.leaders().iter().next()?;
        (self.position.score(leader) >= target).then_some(leader)
    }

    /// Who shares the highest score.
    fn leaders(&self) -> Seats {
        Seats::all(self.players().len()).highest(|seat| self.position.score(seat))
    }

    /// The places on which the players ended the round, if they did.
    fn agreed_places(&self) -> Option<Places> {
        match self.moves.last() {
            Some(&Move::Places(places)) => Some(places),
            _ => None,
        }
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
