//! Random bits, and exactly fair dice from them.
//!
//! The generator is SFC64, which needs only additions and shifts and so runs as well in vectors. It
//! is written out here because a seed must give the same games in every release.
//!
//! Dice come from reading random bits as a fraction between 0 and 1. Multiplying it by six gives a
//! face as the whole part, and a new fraction for the next die: the faces are its digits in base 6.
//! A power of two does not divide evenly among the throws, so the few fractions that are left over
//! are drawn again. They are those that leave a very small fraction after the last die, as in
//! Lemire's method for a random integer in a range.

use std::ops::{Add, BitOr, BitXor, Shl, Shr};

use dicecup_rules::{Dice, Face};
use fearless_simd::{prelude::*, u8x64, u16x32, u64x8};

/// Seeds that differ in one bit need this many draws to have nothing in common.
const WARM_UP_DRAWS: usize = 24;

/// How many throws a [`FairCup`] makes at a time.
const THROWS_AHEAD: usize = 64;

/// The SFC64 generator. `T` is a [`Word`] for one generator, or a vector for several.
#[derive(Clone, Copy)]
pub(crate) struct Sfc64<T> {
    a: T,
    b: T,
    c: T,
    counter: T,
    /// The number 1, which a generic `T` has no other way to write.
    one: T,
}

impl<T> Sfc64<T>
where
    T: Copy
        + Add<Output = T>
        + BitXor<Output = T>
        + BitOr<Output = T>
        + Shl<u32, Output = T>
        + Shr<u32, Output = T>,
{
    #[inline(always)]
    fn draw(&mut self) -> T {
        let bits = self.a + self.b + self.counter;
        self.counter = self.counter + self.one;
        self.a = self.b ^ (self.b >> 11);
        self.b = self.c + (self.c << 3);
        let rotated = (self.c << 24) | (self.c >> 40);
        self.c = rotated + bits;
        bits
    }
}

/// A `u64` with the operators of a vector: addition wraps round, and shifts take a `u32`.
#[derive(Clone, Copy)]
pub(crate) struct Word(u64);

impl Add for Word {
    type Output = Word;

    fn add(self, other: Word) -> Word {
        Word(self.0.wrapping_add(other.0))
    }
}

impl BitXor for Word {
    type Output = Word;

    fn bitxor(self, other: Word) -> Word {
        Word(self.0 ^ other.0)
    }
}

impl BitOr for Word {
    type Output = Word;

    fn bitor(self, other: Word) -> Word {
        Word(self.0 | other.0)
    }
}

impl Shl<u32> for Word {
    type Output = Word;

    fn shl(self, bits: u32) -> Word {
        Word(self.0 << bits)
    }
}

impl Shr<u32> for Word {
    type Output = Word;

    fn shr(self, bits: u32) -> Word {
        Word(self.0 >> bits)
    }
}

/// A single generator.
pub(crate) type Random = Sfc64<Word>;

impl Random {
    /// The generator of the batch with the number `batch`, in a simulation with this `seed`.
    pub(crate) fn new(seed: u64, batch: u64) -> Random {
        let mut random = Sfc64 {
            a: Word(seed),
            b: Word(batch),
            c: Word(!seed),
            counter: Word(1),
            one: Word(1),
        };
        for _ in 0..WARM_UP_DRAWS {
            random.bits();
        }
        random
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.draw().0
    }

    /// A fair throw of `count` dice, which is at most six.
    pub(crate) fn dice(&mut self, count: usize) -> Dice {
        let mut fraction = self.fair_fraction();
        let next_face = |_| {
            let product = u64::from(fraction) * 6;
            fraction = product as u32;
            Face::ALL[(product >> 32) as usize]
        };
        (0..count).map(next_face).collect()
    }

    /// A fraction of 32 bits whose first six digits in base 6 favour no throw.
    fn fair_fraction(&mut self) -> u32 {
        const THROWS: u32 = 6u32.pow(6);
        /// The remainder of 2³² by the number of throws.
        const LEFT_OVER: u32 = THROWS.wrapping_neg() % THROWS;
        loop {
            let fraction = (self.bits() >> 32) as u32;
            if fraction.wrapping_mul(THROWS) >= LEFT_OVER {
                return fraction;
            }
        }
    }
}

/// A source of dice for the lanes.
pub(crate) trait Cup<S: Simd> {
    /// Three dice for each lane, as faces from 0 to 5.
    fn throw(&mut self) -> [u8x64<S>; 3];
}

/// Fair dice from eight generators side by side, whatever the width of the processor's vectors.
pub(crate) struct FairCup<S: Simd> {
    random: Sfc64<u64x8<S>>,
    /// Throws are made ahead, so that making them and playing them each have the registers to
    /// themselves.
    throws: [[u8x64<S>; 3]; THROWS_AHEAD],
    /// How many of `throws`, from the first, are yet to be used.
    unused: usize,
}

impl<S: Simd> FairCup<S> {
    /// Seeds the eight generators from `random`.
    #[inline(always)]
    pub(crate) fn new(simd: S, random: &mut Random) -> FairCup<S> {
        let random = Sfc64 {
            a: u64x8::from_fn(simd, |_| random.bits()),
            b: u64x8::from_fn(simd, |_| random.bits()),
            c: u64x8::from_fn(simd, |_| random.bits()),
            counter: u64x8::splat(simd, 1),
            one: u64x8::splat(simd, 1),
        };
        FairCup {
            random,
            throws: [[u8x64::splat(simd, 0); 3]; THROWS_AHEAD],
            unused: 0,
        }
    }

    #[inline(always)]
    fn refill(&mut self) {
        // A local copy of the generators can stay in registers.
        let mut random = self.random;
        let mut made = 0;
        for _ in 0..THROWS_AHEAD {
            let even = random.draw().bitcast();
            let odd = random.draw().bitcast();
            let throw = Throw::from_fractions(even, odd);
            // One throw in twelve is unfair in some lane. Writing the next one over it avoids a
            // branch that could not be predicted. The remainder only spares a bounds check.
            self.throws[made % THROWS_AHEAD] = throw.dice;
            made += usize::from(throw.is_fair);
        }
        self.random = random;
        self.unused = made;
    }
}

impl<S: Simd> Cup<S> for FairCup<S> {
    #[inline(always)]
    fn throw(&mut self) -> [u8x64<S>; 3] {
        while self.unused == 0 {
            self.refill();
        }
        self.unused -= 1;
        self.throws[self.unused % THROWS_AHEAD]
    }
}

/// Three dice for each lane, which may be used only if they are fair.
struct Throw<S: Simd> {
    dice: [u8x64<S>; 3],
    /// Whether no lane's fraction is one of those left over.
    is_fair: bool,
}

impl<S: Simd> Throw<S> {
    /// The first three digits in base 6 of a 16-bit fraction for each `even` and each `odd` lane.
    #[inline(always)]
    fn from_fractions(even: u16x32<S>, odd: u16x32<S>) -> Self {
        const THROWS: u16 = 216;
        /// The remainder of 65,536 by the number of throws. With that many fractions refused, each
        /// throw has exactly 303.
        const LEFT_OVER: u16 = THROWS.wrapping_neg() % THROWS;

        // Multiplication wraps round, which drops the digits that are already used.
        let smallest_rest = (even * THROWS).min(odd * THROWS);
        let is_fair = smallest_rest.simd_ge(LEFT_OVER).all_true();
        let dice = [
            first_digit(even, odd),
            first_digit(even * 6, odd * 6),
            first_digit(even * 36, odd * 36),
        ];
        Throw { dice, is_fair }
    }
}

/// The first digit in base 6 of each fraction, with the `even` and `odd` lanes interleaved.
#[inline(always)]
fn first_digit<S: Simd>(even: u16x32<S>, odd: u16x32<S>) -> u8x64<S> {
    let low_bytes = whole_part(even, 6);
    // A factor 256 times as large puts the digit straight into the high byte.
    let high_bytes = whole_part(odd, 6 << 8) & 0xff00;
    (low_bytes | high_bytes).bitcast()
}

/// The whole part of each of the `fractions` times `factor`.
#[inline(always)]
fn whole_part<S: Simd>(mut fractions: u16x32<S>, factor: u32) -> u16x32<S> {
    // The compiler turns this loop into one instruction: the high half of a multiplication.
    for fraction in fractions.as_mut_array() {
        *fraction = ((u32::from(*fraction) * factor) >> 16) as u16;
    }
    fractions
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// The number that has `faces` as its digits in base 6.
    fn throw_number(faces: impl Iterator<Item = usize>) -> usize {
        faces.fold(0, |number, face| 6 * number + face)
    }

    #[test]
    fn every_throw_has_as_many_fractions_as_every_other() {
        // Lane 0 stands for the even lanes, and lane 1 for the odd ones.
        let mut counts_by_lane = [[0; 216]; 2];
        dispatch!(Level::new(), simd => {
            for fraction in 0..=u16::MAX {
                let fractions = u16x32::splat(simd, fraction);
                let throw = Throw::from_fractions(fractions, fractions);
                if !throw.is_fair {
                    continue;
                }
                for (lane, counts) in counts_by_lane.iter_mut().enumerate() {
                    let faces = throw.dice.iter().map(|die| usize::from(die[lane]));
                    counts[throw_number(faces)] += 1;
                }
            }
        });
        assert_eq!(counts_by_lane, [[303; 216]; 2]);
    }

    #[test]
    fn six_dice_fall_evenly() {
        const THROWS: usize = 46_656;
        const EXPECTED: f64 = 100.0;
        let mut random = Random::new(1, 2);
        let mut counts = vec![0.0; THROWS];
        for _ in 0..THROWS * EXPECTED as usize {
            let faces = random.dice(6).into_iter().map(Face::index);
            counts[throw_number(faces)] += 1.0;
        }
        let chi_square: f64 = counts
            .iter()
            .map(|count| (count - EXPECTED) * (count - EXPECTED) / EXPECTED)
            .sum();
        let mean = (THROWS - 1) as f64;
        let deviation = (2.0 * mean).sqrt();
        assert!((chi_square - mean).abs() < 4.0 * deviation, "{chi_square}");
    }
}
