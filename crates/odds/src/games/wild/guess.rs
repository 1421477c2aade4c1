//! The rule of thumb for games of LCR Wild that are too large to solve.
//!
//! A seat's chance is taken to be its share of all the seats' *strength*. Its own chips count
//! towards that, and so do those of its neighbours, who may pass them on.

/// How much a neighbour's chips count, against a seat's own.
const NEIGHBOUR_WEIGHT: f64 = 0.4;

/// The strength of a seat with nothing near it, which may yet be passed a chip.
const BASE_STRENGTH: f64 = 6.0;

/// The guessed chance that `seat` wins, given each seat's `chips`.
pub(super) fn guessed_chance(chips: &[u32], seat: usize) -> f64 {
    let seats = chips.len();
    let own = stack_strength(chips[seat]);
    let left = stack_strength(chips[(seat + 1) % seats]);
    let right = stack_strength(chips[(seat + seats - 1) % seats]);
    let strength = f64::from(own) + NEIGHBOUR_WEIGHT * f64::from(left + right) + BASE_STRENGTH;

    // Every stack counts once for its owner, and twice as a neighbour's.
    let stacks: u32 = chips.iter().copied().map(stack_strength).sum();
    let total = f64::from(stacks) * (1.0 + 2.0 * NEIGHBOUR_WEIGHT) + BASE_STRENGTH * seats as f64;
    strength / total
}

/// The strength of a stack of `chips`, in twentieths of a chip. It is a whole number, so that a sum
/// is the same in any order.
///
/// Chips past the third are not thrown, so a tall stack counts for more than its size.
fn stack_strength(chips: u32) -> u32 {
    chips * (20 + chips.min(10))
}
