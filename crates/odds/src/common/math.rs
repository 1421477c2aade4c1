//! Small pieces of arithmetic and statistics.

/// The normal quantile for a 95% interval.
pub(crate) const Z: f64 = 1.959_964;

/// Widens a 95% `error` so that it holds for a number of `comparisons` at once. Among many
/// comparisons, some are bound to fall outside their own intervals.
pub(crate) fn widened(error: f64, comparisons: usize) -> f64 {
    // Moving out from Z to z thins the normal tail by a factor of at least exp((z² - Z²) / 2).
    let thinning = comparisons.max(1) as f64;
    error * (1.0 + 2.0 * thinning.ln() / (Z * Z)).sqrt()
}

/// The chance that a normal variable is below its mean plus this many standard `deviations`, to
/// within 0.001. Unlike a formula with `exp`, it gives the same result on every platform.
pub(crate) fn normal(deviations: f64) -> f64 {
    let square = deviations * deviations;
    let stretched = deviations * (0.798 + square * (0.1213 + square * (0.0133 + square * 0.0016)));
    0.5 + 0.5 * stretched / (1.0 + stretched * stretched).sqrt()
}

/// The standard deviations, up to six either way, at which `rising` comes to `chance`.
pub(crate) fn deviations_for(chance: f64, rising: impl Fn(f64) -> f64) -> f64 {
    const HALVINGS: usize = 16;
    let mut deviations = 0.0;
    let mut step = 3.0;
    for _ in 0..HALVINGS {
        deviations += if rising(deviations) < chance {
            step
        } else {
            -step
        };
        step /= 2.0;
    }
    deviations
}

/// Adds `weight` times each number of `part` to the same place of `sum`.
#[inline(always)]
pub(crate) fn add_scaled(sum: &mut [f64], weight: f64, part: &[f64]) {
    for (sum, part) in sum.iter_mut().zip(part) {
        *sum += weight * part;
    }
}

/// The greatest of `numbers`, or zero if none is positive.
pub(crate) fn greatest(numbers: impl IntoIterator<Item = f64>) -> f64 {
    numbers.into_iter().fold(0.0, f64::max)
}

/// The greatest difference between the numbers at the same place of `one` and `other`.
pub(crate) fn widest_gap(one: &[f64], other: &[f64]) -> f64 {
    let pairs = one.iter().zip(other);
    greatest(pairs.map(|(one, other)| (one - other).abs()))
}

/// The item with the highest `value`. Unlike `Iterator::max_by`, this picks the first of equals.
pub(crate) fn first_highest<T>(
    items: impl IntoIterator<Item = T>,
    value: impl Fn(&T) -> f64,
) -> Option<T> {
    let higher = |best: T, next: T| {
        if value(&next) > value(&best) {
            next
        } else {
            best
        }
    };
    items.into_iter().reduce(higher)
}

/// The number of ways to share at most `chips` chips among `seats` seats.
pub(crate) fn sharings(chips: usize, seats: usize) -> f64 {
    let mut ways = 1.0;
    for seat in 1..=seats {
        ways = ways * (chips + seat) as f64 / seat as f64;
    }
    ways
}
