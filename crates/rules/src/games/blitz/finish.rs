//! How a round ends.

use super::{Board, Finish};
use crate::{Ending, Event, Seat, Seats, common_state::CommonState};

impl Board {
    /// Who reached the target first, while others have their last turns.
    pub fn closer(&self) -> Option<Seat> {
        self.closer
    }

    /// Who had the round's first turn, under equal turns or a fixed number of them.
    pub fn first(&self) -> Option<Seat> {
        self.first
    }

    /// The turns that are left to all of so many `seats` together, the one in play included, once that is known.
    pub fn turns_left(&self, mover: Seat, seats: usize) -> Option<usize> {
        let up_to = |end: Seat| (end.index() + seats - mover.index() - 1) % seats + 1;
        match self.rules.finish() {
            Finish::Turns(each) => Some(each as usize * seats - self.turns_taken as usize),
            _ => self
                .closer
                .map(|closer| up_to(self.first.unwrap_or(closer))),
        }
    }

    /// Under an exact finish: the points that a player with this score has to go.
    pub(super) fn room(&self, score: u32) -> Option<u32> {
        (self.rules.finish() == Finish::Exact).then(|| self.rules.target.saturating_sub(score))
    }

    /// What `seat` must bank to take the lead, if they are behind with only their last turn left.
    pub(super) fn needs(&self, seat: Seat, common: &CommonState) -> Option<u32> {
        let (mover, seats) = (common.next.seat()?, common.seats());
        let (wait, left) = (
            (seat.index() + seats - mover.index()) % seats,
            self.turns_left(mover, seats)?,
        );
        let top = Seats::all(seats)
            .without(seat)
            .iter()
            .map(|other| common[other])
            .max()?;
        let gap = top
            .checked_sub(common[seat])
            .filter(|_| (wait + 1..=seats).contains(&left))?;
        Some((gap + super::STEP).max(self.rules.least_bank(common[seat])))
    }

    /// Ends the turn of `seat`, and tells whether that has ended the round.
    pub(super) fn ends_round(
        &mut self,
        seat: Seat,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) -> bool {
        let (finish, next) = (self.rules.finish(), seat.left(common.seats()));
        let reached = self.closer.is_none() && common[seat] >= self.rules.target;
        let earliest = match finish {
            Finish::Turns(each) => {
                self.turns_taken += 1;
                self.first
                    .filter(|_| self.turns_taken == each * common.seats() as u32)
            }
            Finish::Exact | Finish::Target => reached.then_some(seat),
            Finish::EqualTurns | Finish::FinalRound => {
                self.closer = self.closer.or(reached.then_some(seat));
                self.closer
                    .take_if(|closer| next == self.first.unwrap_or(*closer))
            }
        };
        match earliest {
            // Clockwise from there is the order in which the last scores were made.
            Some(earliest) => {
                let winner = Seats::all(common.seats())
                    .highest(|seat| common[seat])
                    .first_from(earliest);
                common.end(Ending::Winner(winner.unwrap_or(earliest)), events);
            }
            None if reached && finish == Finish::FinalRound => {
                events.push(Event::FinalRound { seat })
            }
            None if reached && finish == Finish::EqualTurns => {
                events.push(Event::EqualTurns { seat })
            }
            None => {}
        }
        earliest.is_some()
    }
}
