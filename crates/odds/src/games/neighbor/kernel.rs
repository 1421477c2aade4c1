//! Help Your Neighbor, 64 games at a time.
//!
//! Each seat has a vector with a byte for its chips in each game, and one step is one throw. A void
//! throw or a roll-off holds a game back while the others go on, so each lane has its own roller.
//! Nothing branches on a game: every lane works out both an ordinary throw and a throw of a
//! roll-off, and a mask picks between them.

use dicecup_rules::neighbor::{Rules, Ties, owner};
use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::{DICE, MOST_SEATS, Neighbor};
use crate::{
    common::random::Cup,
    traits::kernel::{
        Batch, Finished, Games, Kernel, Step, bits_where, face_table, keep_where, play_batch,
    },
};

/// In place of a seat: the die costs nobody. All its bits are set, so `|` turns any seat into it.
const NOBODY: u8 = u8::MAX;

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
        batch: Batch,
        cup: &mut impl Cup<S>,
        on_end: impl FnMut(Finished),
    ) {
        let games = NeighborGames::new(simd, &self.0, batch.start.len(), batch.first);
        play_batch(simd, games, batch, cup, on_end);
    }
}

/// The games in the lanes. Seats are counted from the first roller.
struct NeighborGames<S: Simd> {
    rules: Rules,
    /// The seat that owns each face, or [`NOBODY`].
    owners: u8x64<S>,
    roller: u8x64<S>,
    /// The games in a roll-off, which is among the seats that have no chips.
    in_roll_off: mask8x64<S>,
}

impl<S: Simd> NeighborGames<S> {
    #[inline(always)]
    fn new(simd: S, rules: &Rules, seats: usize, first: usize) -> Self {
        let owners = face_table(simd, |face| match owner(face, seats) {
            Some(seat) => ((seat.index() + seats - first) % seats) as u8,
            None => NOBODY,
        });
        NeighborGames {
            rules: *rules,
            owners,
            roller: u8x64::splat(simd, 0),
            in_roll_off: mask8x64::splat(simd, false),
        }
    }

    /// Turns the faces of a throw into the seat that each die counts for, or [`NOBODY`].
    #[inline(always)]
    fn owners_of(&self, mut dice: [u8x64<S>; DICE]) -> [u8x64<S>; DICE] {
        for die in &mut dice {
            *die = self.owners.swizzle_dyn_within_blocks(*die);
            if self.rules.safe_turns {
                // In a roll-off the roller's own numbers count like anyone's.
                let is_safe = die.simd_eq(self.roller) & !self.in_roll_off;
                *die |= bits_where(is_safe, NOBODY);
            }
        }
        dice
    }
}

impl<S: Simd> Games<S> for NeighborGames<S> {
    #[inline(always)]
    fn begin(&mut self, lanes: mask8x64<S>, _total: u8) {
        self.roller = keep_where(!lanes, self.roller);
    }

    #[inline(always)]
    fn step(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Step<S> {
        let simd = self.owners.simd;
        let zero = u8x64::splat(simd, 0);
        let owners = self.owners_of(cup.throw());

        // Count the dice that show each seat's numbers, and the most for a seat in the roll-off.
        let mut shown = [zero; MOST_SEATS];
        let mut most_shown = zero;
        for ((seat, shown), held) in (0..).zip(&mut shown).zip(&*chips) {
            for owner in owners {
                // A byte of ones is -1, so subtracting it counts a die.
                *shown -= bits_where(owner.simd_eq(seat), 0xff);
            }
            most_shown = most_shown.max(keep_where(held.simd_eq(0), *shown));
        }

        // Turn each count into the seat's chips after the throw, and count the seats with none.
        let mut after = shown;
        let mut emptied = zero;
        let mut outcomes = zero;
        for ((seat, after), &held) in (0..).zip(&mut after).zip(&*chips) {
            let shown = *after;
            // Whoever falls out of a roll-off gets a chip, which only marks them as out of it.
            let after_roll_off = held | bits_where(shown.simd_ne(most_shown), 1);
            let after_paying = held.saturating_sub(shown);
            *after = self.in_roll_off.select(after_roll_off, after_paying);

            let is_empty = after.simd_eq(0);
            emptied -= bits_where(is_empty, 0xff);
            // This is the winner where just one seat is empty, and is not read elsewhere.
            outcomes |= bits_where(is_empty, seat);
        }

        // Before AVX-512, x86 has "greater than" only for signed bytes.
        let tied = emptied.cast_signed().simd_gt(1);
        let void = tied & mask8x64::splat(simd, self.rules.ties == Ties::Rethrow);
        for (held, after) in chips.iter_mut().zip(after) {
            *held = void.select(*held, after);
        }

        // Neither a void throw nor a throw of a roll-off is a turn, or passes the dice on.
        let turns = bits_where(!(void | self.in_roll_off), 1);
        self.roller += turns;
        // After the last seat, the roller is seat 0 again.
        self.roller = keep_where(self.roller.simd_ne(chips.len() as u8), self.roller);
        self.in_roll_off = tied & !void;
        Step {
            turns,
            over: emptied.simd_eq(1),
            outcomes,
        }
    }
}

#[cfg(test)]
mod tests {
    use dicecup_rules::{Rules, Setup};

    use super::Neighbor;
    use crate::traits::kernel::tests::{Throws, assert_plays_as_the_rules};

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
            assert_plays_as_the_rules(&Neighbor(rules), &setup, Throws::ForEachRoll);
        }
    }
}
