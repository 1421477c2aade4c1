//! Left Center Right, 64 games at a time.
//!
//! Each seat has a vector with a byte for its chips in each game. All games are at the same seat,
//! so a turn needs no indexing by lane, and one step is a whole lap of the table. Nothing branches
//! on a game: three dice are always thrown, and masks blank those that a short stack, an empty seat
//! or a finished game does not use.

use dicecup_rules::lcr::{Finish, Rules, Symbol};
use fearless_simd::{mask8x64, prelude::*, u8x64, u16x32};

use super::Lcr;
use crate::{
    common::random::Cup,
    traits::kernel::{
        Batch, Finished, Games, Kernel, Step, bits_where, face_table, keep_where, play_batch,
    },
};

// A shift packs the chips that a throw moves into three fields of a byte. Two bits can count to
// three, so the shifts of three dice add up without a carry. These are the fields' lowest bits.
const LEFT_FIELD: u32 = 0;
const RIGHT_FIELD: u32 = 2;
const CENTER_FIELD: u32 = 4;
const FIELD_MASK: u8 = 0b11;

impl Kernel for Lcr {
    const MODELS: &[&str] = &["chips", "faces", "finish", "pot", "three-wilds"];

    fn seat_work(_seats: usize) -> f64 {
        0.45
    }

    fn fits_bytes(holdings: &[u32]) -> bool {
        // One seat can come to hold every chip.
        holdings.iter().sum::<u32>() <= u8::MAX.into()
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        batch: Batch,
        cup: &mut impl Cup<S>,
        on_end: impl FnMut(Finished),
    ) {
        if self.0.finish == Finish::Dots {
            let games = LcrGames::<S, true>::new(simd, &self.0);
            play_batch(simd, games, batch, cup, on_end);
        } else {
            let games = LcrGames::<S, false>::new(simd, &self.0);
            play_batch(simd, games, batch, cup, on_end);
        }
    }
}

/// The games in the lanes. `DOTS` is whether `finish = dots`; as a constant, it costs the usual
/// game nothing.
struct LcrGames<S: Simd, const DOTS: bool> {
    /// The packed shift of one die, by its face.
    shifts: u8x64<S>,
    /// The chips that are not in the centre.
    in_play: u8x64<S>,
    /// With `DOTS`, the games in which the last holder has rolled only dots.
    won: mask8x64<S>,
}

impl<S: Simd, const DOTS: bool> LcrGames<S, DOTS> {
    #[inline(always)]
    fn new(simd: S, rules: &Rules) -> Self {
        let shifts = face_table(simd, |face| match rules.symbol(face) {
            Symbol::Left => 1 << LEFT_FIELD,
            Symbol::Right => 1 << RIGHT_FIELD,
            Symbol::Center => 1 << CENTER_FIELD,
            _ => 0,
        });
        LcrGames {
            shifts,
            in_play: u8x64::splat(simd, 0),
            won: mask8x64::splat(simd, false),
        }
    }

    /// The packed shift of one die's `faces` in the lanes where it is `thrown`, and zero elsewhere.
    #[inline(always)]
    fn shift_of(&self, faces: u8x64<S>, thrown: mask8x64<S>) -> u8x64<S> {
        keep_where(thrown, self.shifts.swizzle_dyn_within_blocks(faces))
    }

    /// Which games are over after a lap in which `turns` were played, and who has won them.
    #[inline(always)]
    fn after_lap(&self, chips: &[u8x64<S>], turns: u8x64<S>) -> Step<S> {
        let simd = self.shifts.simd;
        let mut outcomes = u8x64::splat(simd, 0);
        let mut over = mask8x64::splat(simd, false);
        for (seat, held) in (0..).zip(chips) {
            let alone = held.simd_eq(self.in_play);
            outcomes |= bits_where(alone, seat);
            over |= alone;
        }
        if DOTS {
            // The last holder rolls on, and can lose every chip to the centre.
            let nobody_wins = self.in_play.simd_eq(0);
            outcomes = nobody_wins.select(u8x64::splat(simd, chips.len() as u8), outcomes);
            over = self.won | nobody_wins;
        }
        Step {
            turns,
            over,
            outcomes,
        }
    }
}

impl<S: Simd, const DOTS: bool> Games<S> for LcrGames<S, DOTS> {
    #[inline(always)]
    fn begin(&mut self, lanes: mask8x64<S>, total: u8) {
        self.in_play = lanes.select(u8x64::splat(self.shifts.simd, total), self.in_play);
        self.won &= !lanes;
    }

    #[inline(always)]
    fn step(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Step<S> {
        let simd = self.shifts.simd;
        let seats = chips.len();
        let mut turns = u8x64::splat(simd, 0);
        let mut right_neighbour = seats - 1;
        // Each turn must wait for the chips that the last one passed to the left. Handing them on
        // in a register, and not through `chips`, keeps that wait short.
        let mut to_left = u8x64::splat(simd, 0);
        for seat in 0..seats {
            let held = chips[seat] + to_left;
            let alone = held.simd_eq(self.in_play);
            // A winner throws no more dice, so a finished game waits unchanged for the lap to end.
            let playing = if DOTS { !self.won } else { !alone };
            // Before AVX-512, x86 has "greater than" only for signed bytes.
            let dice = held.min(3).cast_signed();

            let faces = cup.throw();
            let mut shift = self.shift_of(faces[0], dice.simd_gt(0));
            shift += self.shift_of(faces[1], dice.simd_gt(1));
            shift += self.shift_of(faces[2], dice.simd_gt(2));
            let shift = keep_where(playing, shift);

            // x86 cannot shift single bytes, so they are shifted in pairs. The mask removes the
            // bits that cross from one byte into the other.
            let pairs: u16x32<S> = shift.bitcast();
            to_left = shift & FIELD_MASK;
            let to_right = (pairs >> RIGHT_FIELD).bitcast::<u8x64<S>>() & FIELD_MASK;
            let to_center = (pairs >> CENTER_FIELD).bitcast::<u8x64<S>>() & FIELD_MASK;

            chips[seat] = held - to_left - to_right - to_center;
            chips[right_neighbour] += to_right;
            self.in_play -= to_center;
            if DOTS {
                self.won |= alone & shift.simd_eq(0);
            }
            // A byte of ones is -1, so subtracting it counts a turn.
            turns -= bits_where(playing & dice.simd_gt(0), 0xff);
            right_neighbour = seat;
        }
        chips[0] += to_left;
        self.after_lap(chips, turns)
    }
}

#[cfg(test)]
mod tests {
    use dicecup_rules::{Rules, Setup};

    use super::Lcr;
    use crate::traits::kernel::tests::{Throws, assert_plays_as_the_rules};

    #[test]
    fn every_processor_plays_the_games_that_the_rules_play_on_the_same_dice() {
        let settings: [&[(&str, &str)]; 6] = [
            &[("players", "2")],
            &[("players", "6")],
            &[("players", "40"), ("chips", "6"), ("first", "17")],
            &[
                ("players", "4"),
                ("start", "250,0,1,4"),
                ("first", "2"),
                ("faces", "RRL.CL"),
            ],
            &[("players", "5"), ("finish", "dots"), ("first", "5")],
            &[("players", "2"), ("finish", "dots"), ("start", "0,4")],
        ];
        for keys in settings {
            let setup = Setup::new("lcr", keys.iter().copied()).unwrap();
            let Rules::Lcr(rules) = setup.rules() else {
                unreachable!()
            };
            assert_plays_as_the_rules(&Lcr(rules), &setup, Throws::ForEverySeat);
        }
    }
}
