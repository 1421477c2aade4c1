//! The value of a turn among three, which must carry more than its mover's chance.

use std::ops::{Add, Mul};

use fearless_simd::{f64x8, prelude::*};

use crate::games::blitz::turn::Value;

/// How the rest of a turn comes out. Choices go by `own` alone, and the rest is carried along.
///
/// What a Blitz leads to is not known while a turn is being solved. So a Blitz counts in `own` for
/// what the mover expects of it, and in `next` for nothing. Its chance is kept in `blitz`, by which
/// the true values can be put in afterwards.
#[derive(Clone, Copy)]
pub(super) struct Prospects<V = f64> {
    /// The mover's chance of winning.
    pub(super) own: V,
    /// The next player's chance of winning.
    pub(super) next: V,
    /// The chance that the turn ends in a Blitz.
    pub(super) blitz: V,
}

impl<V: Value> Add for Prospects<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Prospects {
            own: self.own + other.own,
            next: self.next + other.next,
            blitz: self.blitz + other.blitz,
        }
    }
}

/// A plain number changes only how the mover ranks these prospects.
impl<V: Value> Add<f64> for Prospects<V> {
    type Output = Self;

    #[inline(always)]
    fn add(self, more: f64) -> Self {
        Prospects {
            own: self.own + more,
            ..self
        }
    }
}

impl<V: Value> Mul<f64> for Prospects<V> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, chance: f64) -> Self {
        Prospects {
            own: self.own * chance,
            next: self.next * chance,
            blitz: self.blitz * chance,
        }
    }
}

impl Value for Prospects<f64> {
    fn higher(self, other: Self) -> Self {
        if self.own > other.own { self } else { other }
    }
}

impl<S: Simd> Value for Prospects<f64x8<S>> {
    #[inline(always)]
    fn higher(self, other: Self) -> Self {
        let is_higher = self.own.simd_gt(other.own);
        Prospects {
            own: self.own.higher(other.own),
            next: is_higher.select(self.next, other.next),
            blitz: is_higher.select(self.blitz, other.blitz),
        }
    }
}
