//! Random bits, and exactly fair dice from them.
//!
//! The generator is SFC64, which needs only additions and shifts and so runs as well in vectors. It is written out here
//! because a seed must give the same games in every release.

use std::ops::{Add, BitOr, BitXor, Shl, Shr};

use dicecup_rules::{Dice, Face};
use fearless_simd::{prelude::*, u8x64, u16x32, u64x8};

/// One generator, or a vector of them.
#[derive(Clone, Copy)]
pub(crate) struct Sfc64<T> {
    a: T,
    b: T,
    c: T,
    counter: T,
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
        self.c = ((self.c << 24) | (self.c >> 40)) + bits;
        bits
    }
}

/// A word that wraps round, and shifts as vectors do.
#[derive(Clone, Copy)]
pub(crate) struct Word(u64);

macro_rules! word_ops {
    ($($op:ident $method:ident($other:pat_param, $type:ty) $this:ident => $result:expr;)*) => {$(
        impl $op<$type> for Word {
            type Output = Word;

            fn $method(self, $other: $type) -> Word {
                let $this = self.0;
                Word($result)
            }
        }
    )*};
}

word_ops! {
    Add add(Word(other), Word) word => word.wrapping_add(other);
    BitXor bitxor(Word(other), Word) word => word ^ other;
    BitOr bitor(Word(other), Word) word => word | other;
    Shl shl(bits, u32) word => word << bits;
    Shr shr(bits, u32) word => word >> bits;
}

pub(crate) type Random = Sfc64<Word>;

impl Random {
    /// The generator of one batch of games.
    pub(crate) fn new(seed: u64, batch: u64) -> Random {
        let mut random = Sfc64 {
            a: Word(seed),
            b: Word(batch),
            c: Word(!seed),
            counter: Word(1),
            one: Word(1),
        };
        // Seeds that differ in one bit need this long to have nothing in common.
        (0..24).for_each(|_| _ = random.bits());
        random
    }

    pub(super) fn bits(&mut self) -> u64 {
        self.draw().0
    }

    /// The digits in base 6 of a random fraction, drawn again in the rare case that would good_outcome_chance some throws.
    pub(crate) fn dice(&mut self, count: usize) -> Dice {
        const THROWS: u32 = 6u32.pow(6);
        let mut fraction = loop {
            let fraction = (self.bits() >> 32) as u32;
            if fraction.wrapping_mul(THROWS) >= THROWS.wrapping_neg() % THROWS {
                break fraction;
            }
        };
        let digit = |_| {
            let product = u64::from(fraction) * 6;
            fraction = product as u32;
            Face::ALL[(product >> 32) as usize]
        };
        (0..count).map(digit).collect()
    }
}

/// Three dice for each lane, as faces from 0 to 5.
pub(crate) trait Cup<S: Simd> {
    fn throw(&mut self) -> [u8x64<S>; 3];
}

/// Eight generators side by side, whatever the width of the processor's vectors.
pub(super) struct FairCup<S: Simd> {
    random: Sfc64<u64x8<S>>,
    /// Throws are made ahead, so that making them and playing them each have the registers to themselves.
    throws: [[u8x64<S>; 3]; AHEAD],
    left: usize,
}

const AHEAD: usize = 64;

impl<S: Simd> FairCup<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, random: &mut Random) -> FairCup<S> {
        let [a, b, c] = [(); 3].map(|()| u64x8::from_fn(simd, |_| random.bits()));
        let random = Sfc64 {
            a,
            b,
            c,
            counter: u64x8::splat(simd, 1),
            one: u64x8::splat(simd, 1),
        };
        FairCup {
            random,
            throws: [[u8x64::splat(simd, 0); 3]; AHEAD],
            left: 0,
        }
    }
}

impl<S: Simd> Cup<S> for FairCup<S> {
    #[inline(always)]
    fn throw(&mut self) -> [u8x64<S>; 3] {
        while self.left == 0 {
            let (mut random, mut made) = (self.random, 0);
            for _ in 0..AHEAD {
                let (dice, fair) = digits(random.draw().bitcast(), random.draw().bitcast());
                // One throw in twelve has an unfair fraction in some lane, and the next is written over it.
                self.throws[made % AHEAD] = dice;
                made += usize::from(fair);
            }
            (self.random, self.left) = (random, made);
        }
        self.left -= 1;
        self.throws[self.left % AHEAD]
    }
}

/// The first three digits in base 6 of a fraction for each even and each odd lane, and whether all are fair ones.
#[inline(always)]
fn digits<S: Simd>(even: u16x32<S>, odd: u16x32<S>) -> ([u8x64<S>; 3], bool) {
    /// The compiler turns this loop into one instruction: the high half of a multiplication.
    #[inline(always)]
    fn whole_part<S: Simd>(mut fractions: u16x32<S>, times: u32) -> u16x32<S> {
        for fraction in fractions.as_mut_array() {
            *fraction = ((u32::from(*fraction) * times) >> 16) as u16;
        }
        fractions
    }
    #[inline(always)]
    fn digit<S: Simd>(even: u16x32<S>, odd: u16x32<S>) -> u8x64<S> {
        (whole_part(even, 6) | whole_part(odd, 6 << 8) & 0xff00).bitcast()
    }
    // 65,536 fractions do not divide among 216 throws. With so many refused, each throw has exactly 303.
    const SPARE: u16 = 216u16.wrapping_neg() % 216;
    let fair = (even * 216).min(odd * 216).simd_ge(SPARE).all_true();
    (
        [
            digit(even, odd),
            digit(even * 6, odd * 6),
            digit(even * 36, odd * 36),
        ],
        fair,
    )
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn every_throw_has_as_many_fractions_as_every_other() {
        let mut counts = [[0; 216]; 2];
        dispatch!(Level::new(), simd => for fraction in 0..=u16::MAX {
            let (dice, fair) = digits(u16x32::splat(simd, fraction), u16x32::splat(simd, fraction));
            for (lane, counts) in counts.iter_mut().enumerate() {
                counts[dice.iter().fold(0, |throw, die| 6 * throw + usize::from(die[lane]))] += u32::from(fair);
            }
        });
        assert_eq!(counts, [[303; 216]; 2]);
    }

    #[test]
    fn six_dice_fall_evenly() {
        const EACH: f64 = 100.0;
        let (mut random, mut counts) = (Random::new(1, 2), vec![0.0; 46_656]);
        for _ in 0..counts.len() * EACH as usize {
            counts[random
                .dice(6)
                .into_iter()
                .fold(0, |throw, face| 6 * throw + face.index())] += 1.0;
        }
        let chi_square: f64 = counts
            .iter()
            .map(|count| (count - EACH) * (count - EACH) / EACH)
            .sum();
        assert!(
            (chi_square - 46_655.0).abs() < 4.0 * (2.0 * 46_655f64).sqrt(),
            "{chi_square}"
        );
    }
}
