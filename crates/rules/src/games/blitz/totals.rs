//! The scores on which the players agree to end a round.

use std::fmt;

use super::{MAX_PAPER_POINTS, MAX_PLAYERS, Rules, STEP, unrefereed};
use crate::{Detail, Seat, Seats, common_state::CommonState};

/// The scores on which a round ends, by seat; or none, for the scores as they stand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Totals {
    len: u8,
    scores: [PackedScore; MAX_PLAYERS],
}

/// A score in three bytes. Every move is as large as the largest, and simulators copy many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct PackedScore([u8; 3]);

impl PackedScore {
    /// `score` is at most [`MAX_PAPER_POINTS`] from zero, so its highest byte holds only its sign.
    fn new(score: i64) -> PackedScore {
        let [_sign, high, middle, low] = (score as i32).to_be_bytes();
        PackedScore([high, middle, low])
    }

    fn get(self) -> i64 {
        let [high, middle, low] = self.0;
        // Shifting a signed number brings its sign back.
        (i32::from_be_bytes([high, middle, low, 0]) >> 8).into()
    }
}

impl Totals {
    /// The totals of `scores`, or else what was expected of them. With a referee, they must be
    /// scores that dice can make.
    pub(crate) fn new(scores: &[i64], rules: &crate::Rules) -> Result<Totals, Detail> {
        let mut totals = Totals::default();
        for (packed, &score) in totals.scores.iter_mut().zip(scores) {
            if rules.has_referee() && !is_refereed_total(score) {
                return Err(expected_refereed_totals());
            }
            unrefereed::check_range(score)?;
            *packed = PackedScore::new(score);
            totals.len += 1;
        }
        Ok(totals)
    }

    /// The scores, by seat.
    pub fn scores(self) -> impl Iterator<Item = i64> {
        let scores = self.scores.into_iter().take(self.len.into());
        scores.map(PackedScore::get)
    }

    /// Whether these totals can end a round of `seat_count` players under `rules`. They may have
    /// been read for another round.
    pub(super) fn fit(self, rules: &Rules, seat_count: usize) -> bool {
        let has_one_a_seat = self.len == 0 || usize::from(self.len) == seat_count;
        has_one_a_seat && (!rules.referee || self.scores().all(is_refereed_total))
    }

    /// Gives each seat in `common` its final score.
    pub(super) fn apply(self, common: &mut CommonState) {
        for (index, score) in self.scores().enumerate() {
            common.set_score(Seat::from_index(index), score);
        }
    }

    /// Who would share the highest score at the end.
    pub(super) fn leaders(self, common: &CommonState) -> Seats {
        let final_score = |seat: Seat| {
            let total = self.scores().nth(seat.index());
            total.unwrap_or(common.score(seat))
        };
        common.everybody().highest(final_score)
    }
}

fn is_refereed_total(score: i64) -> bool {
    (0..=MAX_PAPER_POINTS.into()).contains(&score) && score % i64::from(STEP) == 0
}

fn expected_refereed_totals() -> Detail {
    Detail::ExpectedTotals {
        step: STEP,
        most: MAX_PAPER_POINTS,
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("result")?;
        for score in self.scores() {
            write!(f, " {score}")?;
        }
        Ok(())
    }
}
