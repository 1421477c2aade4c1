//! Left Center Right, 64 games at a time.

use dicecup_rules::lcr::{Finish, Rules, Symbol};
use fearless_simd::{mask8x64, prelude::*, u8x64, u16x32};

use super::Lcr;
use crate::estimators::simulation::{
    lanes::{Games, Kernel, Standing, by_face, ones, only, run},
    random::Cup,
};

impl Kernel for Lcr {
    const MODELS: &[&str] = &["chips", "faces", "finish", "pot", "three-wilds"];

    fn seat_work(_: usize) -> f64 {
        0.45
    }

    fn fits_bytes(holdings: &[u32]) -> bool {
        holdings.iter().sum::<u32>() <= u8::MAX.into()
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        start: &[u8],
        _: usize,
        games: u64,
        cup: &mut impl Cup<S>,
        ended: impl FnMut(usize, usize, usize),
    ) {
        match self.0.finish {
            Finish::Dots => run(
                simd,
                Passing::<S, true>::new(simd, &self.0),
                start,
                games,
                cup,
                ended,
            ),
            _ => run(
                simd,
                Passing::<S, false>::new(simd, &self.0),
                start,
                games,
                cup,
                ended,
            ),
        }
    }
}

/// Every lane is at the same seat, and an advance is a lap of the table. `DOTS` is `finish = dots`.
struct Passing<S: Simd, const DOTS: bool> {
    /// Two bits each for chips to the left, to the right and to the centre, so that three dice add up.
    shifts: u8x64<S>,
    in_play: u8x64<S>,
    /// The last holder has rolled only dots.
    won: mask8x64<S>,
}

impl<S: Simd, const DOTS: bool> Passing<S, DOTS> {
    #[inline(always)]
    fn new(simd: S, rules: &Rules) -> Self {
        let shifts = by_face(simd, |face| match rules.symbol(face) {
            Symbol::Left => 1,
            Symbol::Right => 1 << 2,
            Symbol::Center => 1 << 4,
            _ => 0,
        });
        Passing {
            shifts,
            in_play: u8x64::splat(simd, 0),
            won: mask8x64::splat(simd, false),
        }
    }
}

impl<S: Simd, const DOTS: bool> Games<S> for Passing<S, DOTS> {
    #[inline(always)]
    fn begin(&mut self, lanes: mask8x64<S>, total: u8) {
        self.in_play = lanes.select(u8x64::splat(self.shifts.simd, total), self.in_play);
        self.won &= !lanes;
    }

    #[inline(always)]
    fn advance(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Standing<S> {
        let (simd, seats) = (self.shifts.simd, chips.len());
        let (mut turns, mut before) = (u8x64::splat(simd, 0), seats - 1);
        // Each turn waits for the chips that the last one passed on, so that way is kept short and in a register.
        let mut left = u8x64::splat(simd, 0);
        for seat in 0..seats {
            let held = chips[seat] + left;
            let alone = held.simd_eq(self.in_play);
            // A winner throws no more dice, so a finished game waits unchanged for the end of the lap.
            let (plays, dice) = (
                if DOTS { !self.won } else { !alone },
                held.min(3).cast_signed(),
            );
            let faces = cup.throw();
            let mut shift = only(
                dice.simd_gt(0),
                self.shifts.swizzle_dyn_within_blocks(faces[0]),
            );
            shift += only(
                dice.simd_gt(1),
                self.shifts.swizzle_dyn_within_blocks(faces[1]),
            );
            shift += only(
                dice.simd_gt(2),
                self.shifts.swizzle_dyn_within_blocks(faces[2]),
            );
            let shift = only(plays, shift);
            let pairs: u16x32<S> = shift.bitcast();
            left = shift & 3;
            let right = (pairs >> 2).bitcast::<u8x64<S>>() & 3;
            let center = (pairs >> 4).bitcast::<u8x64<S>>() & 3;
            chips[seat] = held - left - right - center;
            chips[before] += right;
            self.in_play -= center;
            if DOTS {
                self.won |= alone & shift.simd_eq(0);
            }
            (turns, before) = (turns - ones(plays & dice.simd_gt(0), 0xff), seat);
        }
        chips[0] += left;
        let (mut outcomes, mut over) = (u8x64::splat(simd, 0), mask8x64::splat(simd, false));
        for (seat, chips) in (0..).zip(chips) {
            let alone = chips.simd_eq(self.in_play);
            (outcomes, over) = (outcomes | ones(alone, seat), over | alone);
        }
        if DOTS {
            let nobody = self.in_play.simd_eq(0);
            (outcomes, over) = (
                nobody.select(u8x64::splat(simd, seats as u8), outcomes),
                self.won | nobody,
            );
        }
        Standing {
            turns,
            over,
            outcomes,
        }
    }
}

#[cfg(test)]
mod tests {
    use dicecup_rules::{Rules, Setup};

    use crate::estimators::simulation::lanes::tests::plays_as_the_rules;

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
            plays_as_the_rules(&super::Lcr(rules), &setup, true);
        }
    }
}
