//! Random bits, and exactly fair dice from them.
//!
//! The generator is SFC64, which needs only additions and shifts and so runs as well in vectors. It is written out here
//! because a seed must give the same games in every release.

use std::ops::{Add, BitOr, BitXor, Shl, Shr};

use dicecup_rules::{Dice, Face};
use fearless_simd::{prelude::*, u8x64, u16x32, u64x8};

/// One generator, or a vector of them.
pub(super) struct Sfc64<T> {
    a: T,
    b: T,
    c: T,
    counter: T,
    one: T,
}

impl<T> Sfc64<T>
where
    T: Copy + Add<Output = T> + BitXor<Output = T> + BitOr<Output = T> + Shl<u32, Output = T> + Shr<u32, Output = T>,
{
    #[inline(always)]
    fn step(&mut self) -> T {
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
pub(super) struct Word(u64);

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

pub(super) type Random = Sfc64<Word>;

impl Random {
    /// The generator of one batch of games.
    pub(super) fn new(seed: u64, batch: u64) -> Random {
        let mut random = Sfc64 { a: Word(seed), b: Word(batch), c: Word(!seed), counter: Word(1), one: Word(1) };
        // Seeds that differ in one bit need this long to have nothing in common.
        (0..24).for_each(|_| _ = random.bits());
        random
    }

    pub(super) fn bits(&mut self) -> u64 {
        self.step().0
    }

    /// The digits in base 6 of a random fraction, drawn again in the rare case that would favour some throws.
    pub(super) fn dice(&mut self, count: usize) -> Dice {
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
pub(super) trait Cup<S: Simd> {
    fn throw(&mut self) -> [u8x64<S>; 3];
}

/// Eight generators side by side, whatever the width of the processor's vectors.
pub(super) struct FairCup<S: Simd>(Sfc64<u64x8<S>>);

impl<S: Simd> FairCup<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, random: &mut Random) -> FairCup<S> {
        let [a, b, c] = [(); 3].map(|()| u64x8::from_fn(simd, |_| random.bits()));
        FairCup(Sfc64 { a, b, c, counter: u64x8::splat(simd, 1), one: u64x8::splat(simd, 1) })
    }

    /// Dice for half of the lanes. One draw in 24 has an unfair fraction somewhere, and is made again.
    #[inline(always)]
    fn half(&mut self) -> [u16x32<S>; 3] {
        loop {
            if let (dice, true) = digits(self.0.step().bitcast()) {
                return dice;
            }
        }
    }
}

/// The first three digits in base 6 of each fraction, and whether every fraction is a fair one.
#[inline(always)]
fn digits<S: Simd>(first: u16x32<S>) -> ([u16x32<S>; 3], bool) {
    #[inline(always)]
    fn digit<S: Simd>(fractions: u16x32<S>) -> u16x32<S> {
        let mut digits = fractions;
        // The compiler knows this loop as one instruction.
        for digit in digits.as_mut_array() {
            *digit = ((u32::from(*digit) * 6) >> 16) as u16;
        }
        digits
    }
    const SPARE: u16 = 216u16.wrapping_neg() % 216;
    ([digit(first), digit(first * 6), digit(first * 36)], (first * 216).simd_ge(SPARE).all_true())
}

impl<S: Simd> Cup<S> for FairCup<S> {
    #[inline(always)]
    fn throw(&mut self) -> [u8x64<S>; 3] {
        let (even, odd) = (self.half(), self.half());
        [(even[0] | odd[0] << 8).bitcast(), (even[1] | odd[1] << 8).bitcast(), (even[2] | odd[2] << 8).bitcast()]
    }
}
