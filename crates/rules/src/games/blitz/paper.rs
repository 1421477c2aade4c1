//! Keeping the score as on paper: the entries that stand between turns.

use std::fmt;

use super::{Board, MAX_PLAYERS, STEP};
use crate::{
    Detail, Ending, Event, Move, Seat, Seats, common_state::CommonState, games::GameRules,
};

/// The most points in one entry.
const MAX_ENTRY: u32 = 1_000_000;

/// The scores on which a round ends, by seat; or none, for the scores as they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals {
    len: u8,
    /// In steps of [`STEP`], which keeps every move small.
    steps: [u16; MAX_PLAYERS],
}

impl Totals {
    pub(crate) fn new(scores: &[u32]) -> Result<Totals, Detail> {
        let mut totals = Totals::default();
        for (steps, &score) in totals.steps.iter_mut().zip(scores) {
            if score % STEP != 0 || score > MAX_ENTRY {
                return Err(Detail::ExpectedTotals {
                    step: STEP,
                    most: MAX_ENTRY,
                });
            }
            (*steps, totals.len) = ((score / STEP) as u16, totals.len + 1);
        }
        Ok(totals)
    }

    /// The scores, by seat.
    pub fn scores(self) -> impl Iterator<Item = u32> {
        self.steps
            .into_iter()
            .take(self.len.into())
            .map(|steps| u32::from(steps) * STEP)
    }

    fn apply(self, common: &mut CommonState) -> Seats {
        let seats = Seats::all(common.seats());
        seats
            .iter()
            .zip(self.scores())
            .for_each(|(seat, score)| common[seat] = score);
        seats.highest(|seat| common[seat])
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("result")?;
        self.scores().try_for_each(|score| write!(f, " {score}"))
    }
}

impl Board {
    /// Refuses an entry with whom it is about, and why.
    pub(super) fn check_entry(
        &self,
        mover: Seat,
        entry: Move,
        common: &CommonState,
    ) -> Result<(), (Seat, Detail)> {
        let bad_total = |points: u32| {
            (!points.is_multiple_of(STEP) || points > MAX_ENTRY).then_some(Detail::BadTotal {
                points,
                step: STEP,
                most: MAX_ENTRY,
            })
        };
        let (seat, objection) = match entry {
            _ if self.turn_points > 0 => (mover, Some(Detail::MidTurn)),
            Move::Score(0) => (mover, Some(Detail::ScoreOfZero)),
            Move::Score(points) => (
                mover,
                bad_total(points).or_else(|| self.objection_to_bank(common[mover], points, false)),
            ),
            Move::Adjust(seat, _) if seat.index() >= common.seats() => {
                (seat, Some(Detail::NotSeated))
            }
            Move::Adjust(seat, points) => {
                let reached = self.rules.target().filter(|&target| {
                    points > 0 && common[seat].saturating_add_signed(points) >= target
                });
                (
                    seat,
                    bad_total(points.unsigned_abs())
                        .or(reached.map(|target| Detail::BonusReachesTarget { target })),
                )
            }
            Move::Result(totals) if ![0, common.seats()].contains(&totals.len.into()) => {
                (mover, Some(Detail::NotSeated))
            }
            Move::Result(totals) => {
                let leaders = totals.apply(&mut common.clone());
                (
                    leaders.first_from(mover).unwrap_or(mover),
                    (leaders.len() > 1).then_some(Detail::LevelLeaders),
                )
            }
            _ => (mover, None),
        };
        objection.map_or(Ok(()), |objection| Err((seat, objection)))
    }

    pub(super) fn enter(
        &mut self,
        mover: Seat,
        entry: Move,
        common: &mut CommonState,
        events: &mut Vec<Event>,
    ) {
        match entry {
            Move::Score(points) => self.bank(mover, points, None, common, events),
            Move::Skip => {
                events.push(Event::Skipped { seat: mover });
                self.end_turn(mover, None, common, events);
            }
            Move::Adjust(seat, points) => {
                let before = common[seat];
                common[seat] = before.saturating_add_signed(points);
                events.push(Event::Adjusted {
                    seat,
                    points: common[seat].wrapping_sub(before).cast_signed(),
                    total: common[seat],
                });
                // The player in turn may no longer be able to take an offer.
                self.start_turn(mover, self.offer, common);
            }
            Move::Result(totals) => {
                let winner = totals.apply(common).only().unwrap_or(mover);
                (self.offer, self.closer) = (None, None);
                events.push(Event::Called);
                common.end(Ending::Winner(winner), events);
            }
            _ => self.blitz(mover, common, events),
        }
    }
}
