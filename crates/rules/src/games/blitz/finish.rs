//! How a round ends.

use super::{Board, Rules};
use crate::{Event, Seat, common_state::CommonState};

/// How a round ends: the first of these house rules that is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// Each player has this many turns.
    Turns(u32),
    /// Only the target itself wins.
    Exact,
    /// Once someone reaches the target, play goes on to the seat before the first player.
    EqualTurns,
    /// Once someone reaches the target, each other player has one more turn.
    FinalRound,
    /// With none of them on, the first to reach the target wins.
    Target,
}

impl Finish {
    /// The key of its house rule, or `target`.
    pub(super) const fn key(self) -> &'static str {
        match self {
            Finish::Turns(_) => "turns",
            Finish::Exact => "exact-finish",
            Finish::EqualTurns => "equal-turns",
            Finish::FinalRound => "final-round",
            Finish::Target => "target",
        }
    }
}

impl Rules {
    /// How a round ends.
    pub fn finish(&self) -> Finish {
        if self.turns > 0 {
            Finish::Turns(self.turns)
        } else if self.exact_finish {
            Finish::Exact
        } else if self.equal_turns {
            Finish::EqualTurns
        } else if self.final_round {
            Finish::FinalRound
        } else {
            Finish::Target
        }
    }
}

impl Board {
    /// Who had the round's first turn, under equal turns or a fixed number of them.
    pub fn first(&self) -> Option<Seat> {
        self.first
    }

    /// The turns that are left to all `seat_count` players together, once that is known. It counts
    /// the turn of `mover`, which is in play.
    pub fn turns_left(&self, mover: Seat, seat_count: usize) -> Option<usize> {
        if !self.rules.referee {
            return None;
        }
        if let Finish::Turns(each) = self.rules.finish() {
            return Some(each as usize * seat_count - self.turns_taken as usize);
        }
        let stop = self.stopping_seat()?;
        let seats_between = (stop.index() + seat_count - mover.index() - 1) % seat_count;
        Some(1 + seats_between)
    }

    /// Once someone has reached the target, the seat that does not get another turn.
    fn stopping_seat(&self) -> Option<Seat> {
        let closer = self.closer?;
        Some(self.first.unwrap_or(closer))
    }

    /// The points that a player with `score` has to go, if only the target itself wins.
    pub(super) fn room_to_exact_finish(&self, score: u32) -> Option<u32> {
        match self.rules.finish() {
            Finish::Exact => Some(self.rules.target.saturating_sub(score)),
            _ => None,
        }
    }

    /// Counts the turn that `seat` has just ended, and returns the winner if it was the last.
    pub(super) fn count_turn(
        &mut self,
        seat: Seat,
        common: &CommonState,
        events: &mut Vec<Event>,
    ) -> Option<Seat> {
        let has_target = common.holding(seat) >= self.rules.target;
        let announcement = match self.rules.finish() {
            Finish::Turns(each) => {
                self.turns_taken += 1;
                if self.turns_taken < each * common.seat_count() as u32 {
                    return None;
                }
                return Some(leader(common, self.first?));
            }
            Finish::Exact | Finish::Target if has_target => return Some(leader(common, seat)),
            Finish::Exact | Finish::Target => return None,
            Finish::EqualTurns => Event::EqualTurns { seat },
            Finish::FinalRound => Event::FinalRound { seat },
        };

        let is_first_to_target = has_target && self.closer.is_none();
        if is_first_to_target {
            self.closer = Some(seat);
        }
        if self.stopping_seat() == Some(common.left_of(seat)) {
            let closer = self.closer.take()?;
            return Some(leader(common, closer));
        }
        if is_first_to_target {
            events.push(announcement);
        }
        None
    }
}

/// Who has the highest score. Of equal scores the earlier wins, and the last scores were made
/// clockwise from `earliest`.
fn leader(common: &CommonState, earliest: Seat) -> Seat {
    let leaders = common.everybody().highest(|seat| common.holding(seat));
    leaders.first_from(earliest).unwrap_or(earliest)
}
