//! Help Your Neighbor, 64 games at a time.

use dicecup_rules::neighbor::{Rules, Ties, owner};
use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::Neighbor;
use crate::estimators::simulation::{
    lanes::{Games, Kernel, Standing, by_face, ones, only, run},
    random::Cup,
};

impl Kernel for Neighbor {
    const MODELS: &[&str] = &["chips", "safe-turns", "ties"];

    fn seat_work(seats: usize) -> f64 {
        0.8 + 0.2 * seats as f64
    }

    fn fits_bytes(holdings: &[u32]) -> bool {
        holdings.iter().all(|&chips| chips <= u8::MAX.into())
    }

    #[inline(always)]
    fn run<S: Simd>(
        &self,
        simd: S,
        start: &[u8],
        first: usize,
        games: u64,
        cup: &mut impl Cup<S>,
        ended: impl FnMut(usize, usize, usize),
    ) {
        run(
            simd,
            Paying::new(simd, &self.0, start.len(), first),
            start,
            games,
            cup,
            ended,
        );
    }
}

/// A void throw holds a lane back, so each has its own roller, and an advance is one throw.
struct Paying<S: Simd> {
    rules: Rules,
    owners: u8x64<S>,
    roller: u8x64<S>,
    /// Several have no chips, and are in a roll-off.
    tied: mask8x64<S>,
}

impl<S: Simd> Paying<S> {
    #[inline(always)]
    fn new(simd: S, rules: &Rules, seats: usize, first: usize) -> Self {
        let owner = |face| {
            owner(face, seats).map_or(u8::MAX, |seat| {
                ((seat.index() + seats - first) % seats) as u8
            })
        };
        Paying {
            rules: *rules,
            owners: by_face(simd, owner),
            roller: u8x64::splat(simd, 0),
            tied: mask8x64::splat(simd, false),
        }
    }
}

impl<S: Simd> Games<S> for Paying<S> {
    #[inline(always)]
    fn begin(&mut self, lanes: mask8x64<S>, _: u8) {
        self.roller = only(!lanes, self.roller);
    }

    #[inline(always)]
    fn advance(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Standing<S> {
        let simd = self.owners.simd;
        let zero = u8x64::splat(simd, 0);
        let (mut owners, mut shown, mut most) = (cup.throw(), [zero; 6], zero);
        for die in &mut owners {
            *die = self.owners.swizzle_dyn_within_blocks(*die);
            if self.rules.safe_turns {
                *die |= ones(die.simd_eq(self.roller) & !self.tied, u8::MAX);
            }
        }
        for ((seat, shown), chips) in (0..).zip(&mut shown).zip(&*chips) {
            for die in owners {
                *shown -= ones(die.simd_eq(seat), 0xff);
            }
            most = most.max(only(chips.simd_eq(0), *shown));
        }
        let (mut after, mut emptied, mut outcomes) = (shown, zero, zero);
        for ((seat, after), &chips) in (0..).zip(&mut after).zip(&*chips) {
            // Whoever falls out of a roll-off gets a chip, which only marks them as out of it.
            *after = self.tied.select(
                chips | ones(after.simd_ne(most), 1),
                chips.saturating_sub(*after),
            );
            (emptied, outcomes) = (
                emptied - ones(after.simd_eq(0), 0xff),
                outcomes | ones(after.simd_eq(0), seat),
            );
        }
        let several = emptied.cast_signed().simd_gt(1);
        let void = several & mask8x64::splat(simd, self.rules.ties == Ties::Rethrow);
        for (chips, after) in chips.iter_mut().zip(after) {
            *chips = void.select(*chips, after);
        }
        let turns = ones(!(void | self.tied), 1);
        self.roller += turns;
        self.roller = only(self.roller.simd_ne(chips.len() as u8), self.roller);
        self.tied = several & !void;
        Standing {
            turns,
            over: emptied.simd_eq(1),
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
        let settings: [&[(&str, &str)]; 4] = [
            &[
                ("players", "6"),
                ("chips", "2"),
                ("safe-turns", "true"),
                ("first", "4"),
            ],
            &[
                ("players", "3"),
                ("chips", "1"),
                ("safe-turns", "true"),
                ("ties", "rethrow"),
            ],
            &[("players", "5"), ("chips", "1")],
            &[
                ("players", "4"),
                ("start", "250,200,250,230"),
                ("ties", "rethrow"),
                ("first", "3"),
            ],
        ];
        for keys in settings {
            let setup = Setup::new("neighbor", keys.iter().copied()).unwrap();
            let Rules::Neighbor(rules) = setup.rules() else {
                unreachable!()
            };
            plays_as_the_rules(&super::Neighbor(rules), &setup, false);
        }
    }
}
