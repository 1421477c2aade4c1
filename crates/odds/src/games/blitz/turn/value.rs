//! The kinds of number in which a turn can be solved.

use std::ops::{Add, Mul};

use fearless_simd::{f64x8, prelude::*};

/// How many turns are solved at once, one in each lane of a vector.
pub(crate) const LANES: usize = 8;

/// One item for each lane.
pub(crate) type Lanes<T> = [T; LANES];

/// What a point of a turn is worth: a number, or a vector of them for several turns at once.
pub(crate) trait Value:
    Copy + Add<Output = Self> + Add<f64, Output = Self> + Mul<f64, Output = Self>
{
    /// The better of this value and `other`, lane by lane.
    fn higher(self, other: Self) -> Self;

    /// A value of the same kind that loses to any other. It marks what is not allowed.
    #[inline(always)]
    fn forbidden(self) -> Self {
        self + f64::NEG_INFINITY
    }
}

impl Value for f64 {
    fn higher(self, other: f64) -> f64 {
        // Unlike `max`, this is one instruction.
        if self > other { self } else { other }
    }
}

impl<S: Simd> Value for f64x8<S> {
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    fn higher(self, other: Self) -> Self {
        self.max(other)
    }

    /// WebAssembly's `max` must order NaNs and signed zeros, which takes x86 eight instructions.
    /// Its `pmax` takes one, but works on two lanes at a time.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    fn higher(self, other: Self) -> Self {
        use std::arch::wasm32::f64x2_pmax;

        use fearless_simd::{f64x2, f64x4};

        let of_two = |own: f64x2<S>, other: f64x2<S>| {
            f64x2::simd_from(self.simd, f64x2_pmax(own.into(), other.into()))
        };
        let of_four = |own: f64x4<S>, other: f64x4<S>| {
            let (own_low, own_high) = own.split();
            let (other_low, other_high) = other.split();
            of_two(own_low, other_low).combine(of_two(own_high, other_high))
        };
        let (own_low, own_high) = self.split();
        let (other_low, other_high) = other.split();
        of_four(own_low, other_low).combine(of_four(own_high, other_high))
    }
}
