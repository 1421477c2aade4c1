//! The kinds of number in which a player's throws can be solved.

/// What a point of a bout is worth.
pub(super) trait Value: Copy {
    const ZERO: Self;

    /// Choices whose worths are no further apart than this are equal.
    const EQUAL_WITHIN: f64;

    fn add_scaled(&mut self, weight: f64, other: Self);

    /// The number that `player` wants high.
    fn worth_to(&self, player: usize) -> f64;
}

/// The worth to the player who throws, where that of the others is not needed.
impl Value for f64 {
    const ZERO: f64 = 0.0;
    const EQUAL_WITHIN: f64 = 0.0;

    fn add_scaled(&mut self, weight: f64, other: f64) {
        *self += weight * other;
    }

    fn worth_to(&self, _: usize) -> f64 {
        *self
    }
}

/// Each player's chance of losing. Any further numbers are carried along, and decide nothing.
impl<const N: usize> Value for [f64; N] {
    const ZERO: Self = [0.0; N];
    // Choices that are the same to one player can differ to the others, so rounding must not pick.
    const EQUAL_WITHIN: f64 = 1e-12;

    #[inline(always)]
    fn add_scaled(&mut self, weight: f64, other: Self) {
        for (sum, part) in self.iter_mut().zip(other) {
            *sum += weight * part;
        }
    }

    #[inline(always)]
    fn worth_to(&self, player: usize) -> f64 {
        1.0 - self[player]
    }
}
