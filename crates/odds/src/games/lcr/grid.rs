//! Every way in which chips can lie round a table, seen from the roller's seat.
//!
//! A roll changes only the chips of the roller and the two neighbours. So those three counts pick a
//! *block*, and the chips of the *other* seats pick a *place* in it.
//!
//! Places are ranked by the others' total first. A place therefore means the same in every block,
//! however many chips the block leaves to the others, so a roll adds whole blocks to whole blocks.
//! It also puts the large totals last, where they can be cut off once they have become unlikely.

use crate::common::math::{add_scaled, sharings};

/// The chance of each place. What lies past the end is zero.
type Block = Vec<f64>;

/// The blocks that share the right neighbour's and the roller's chips, by the left neighbour's.
pub(super) type Row = Vec<Block>;

/// Where one state lies in a [`Grid`].
#[derive(Clone, Copy)]
pub(super) struct Address {
    right: usize,
    roller: usize,
    left: usize,
    place: usize,
}

/// A chance for each state.
pub(super) struct Grid {
    /// By the right neighbour's chips, and then the roller's.
    pub(super) rows: Vec<Vec<Row>>,
}

impl Grid {
    /// A grid for at most `chips` among `seats`, in which every chance is zero.
    pub(super) fn new(chips: usize, seats: usize) -> Grid {
        let empty_row = |right: usize, roller: usize| {
            // Two players have one neighbour, who counts as the right one.
            let most_left = if seats == 2 {
                0
            } else {
                chips - right - roller
            };
            vec![Block::new(); most_left + 1]
        };
        let mut rows = Vec::with_capacity(chips + 1);
        for right in 0..=chips {
            let by_roller = (0..=chips - right).map(|roller| empty_row(right, roller));
            rows.push(by_roller.collect());
        }
        Grid { rows }
    }

    pub(super) fn chance(&self, state: Address) -> f64 {
        let block = &self.rows[state.right][state.roller][state.left];
        block.get(state.place).copied().unwrap_or(0.0)
    }

    pub(super) fn add(&mut self, state: Address, chance: f64) {
        let block = self.block_mut(state);
        block.resize(block.len().max(state.place + 1), 0.0);
        block[state.place] += chance;
    }

    /// Takes the chance of `state` out of the grid, but no more than `most`, and returns it.
    pub(super) fn take(&mut self, state: Address, most: f64) -> f64 {
        let Some(chance) = self.block_mut(state).get_mut(state.place) else {
            return 0.0;
        };
        let taken = chance.min(most);
        *chance -= taken;
        taken
    }

    /// Takes away the states in which the roller has no chips, and adds all the states of
    /// `rotated`, which is left empty.
    pub(super) fn replace_skipped(&mut self, rotated: &mut Grid) {
        for by_roller in &mut self.rows {
            for block in &mut by_roller[0] {
                block.clear();
            }
        }
        for (block, added) in self.blocks_mut().zip(rotated.blocks_mut()) {
            block.resize(block.len().max(added.len()), 0.0);
            add_scaled(block, 1.0, added);
            added.clear();
        }
    }

    /// Sets every chance to zero, and keeps the memory.
    pub(super) fn clear(&mut self) {
        for block in self.blocks_mut() {
            block.clear();
        }
    }

    fn block_mut(&mut self, state: Address) -> &mut Block {
        &mut self.rows[state.right][state.roller][state.left]
    }

    fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.rows.iter_mut().flatten().flatten()
    }
}

/// What a place stands for, in the form in which rotating the table needs it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The chips of the nearest other seat: the one after the left neighbour.
    pub(super) nearest: u16,
    /// The total of the other seats past the nearest.
    pub(super) beyond: u16,
    /// The rank of those seats' chips among themselves.
    pub(super) rank: u32,
}

/// The numbering of the places: the combinatorial number system over the others' running totals.
///
/// If the first `n` other seats hold `t(n)` chips between them, the place is the sum over all `n`
/// of `fewer[n][t(n)]`. The last term is where the others' total starts in a block, and the rest is
/// the rank of all seats but the last. So adding a seat at the end adds one term, which is what
/// makes the rotation cheap.
pub(super) struct Ranking {
    seats: usize,
    /// `fewer[n][total]` is the number of ways in which `n` seats can hold less than `total`.
    fewer: Vec<Vec<usize>>,
    /// What each place stands for.
    pub(super) places: Vec<Place>,
}

impl Ranking {
    pub(super) fn new(chips: usize, seats: usize) -> Ranking {
        let others = seats.saturating_sub(3);
        let mut fewer: Vec<Vec<usize>> = Vec::new();
        for holders in 0..=others {
            let by_total = (0..=chips + 1).map(|total| ways_to_hold_fewer(total, holders));
            fewer.push(by_total.collect());
        }

        let place_count = fewer[others][chips + 1];
        let mut places = Vec::with_capacity(place_count);
        let mut totals = vec![0; others];
        for _ in 0..place_count {
            let nearest = totals.first().copied().unwrap_or(0);
            let total = totals.last().copied().unwrap_or(0);
            let rank: usize = (1..others)
                .map(|seat| fewer[seat][totals[seat] - nearest])
                .sum();
            places.push(Place {
                nearest: nearest as u16,
                beyond: (total - nearest) as u16,
                rank: rank as u32,
            });
            step_to_next_place(&mut totals);
        }
        Ranking {
            seats,
            fewer,
            places,
        }
    }

    /// For each total of the others' chips, its first place.
    pub(super) fn starts(&self) -> &[usize] {
        &self.fewer[self.fewer.len() - 1]
    }

    /// The others' total at the last place of a block of this `length`.
    pub(super) fn last_total(&self, length: usize) -> usize {
        let last = self.places[length - 1];
        usize::from(last.nearest + last.beyond)
    }

    /// Where a state lies. `chips_of` gives each seat's chips, counted clockwise from the roller.
    pub(super) fn locate(&self, chips_of: impl Fn(usize) -> usize) -> Address {
        let right_neighbour = self.seats - 1;
        let mut total = 0;
        let mut place = 0;
        for seat in 2..right_neighbour {
            total += chips_of(seat);
            place += self.fewer[seat - 1][total];
        }
        Address {
            right: chips_of(right_neighbour),
            roller: chips_of(0),
            left: if self.seats == 2 { 0 } else { chips_of(1) },
            place,
        }
    }

    /// The state in which `holder`, counted from the roller, has `held` chips and nobody else any.
    pub(super) fn locate_lone_holder(&self, holder: usize, held: usize) -> Address {
        self.locate(|seat| if seat == holder { held } else { 0 })
    }
}

/// The number of ways in which `seats` can hold less than `total` between them.
fn ways_to_hold_fewer(total: usize, seats: usize) -> usize {
    if total == 0 {
        return 0;
    }
    sharings(total - 1, seats).round() as usize
}

/// Steps the running `totals` on to those of the next place. The first total that can rise without
/// passing the one after it rises, and those before it start again from zero.
fn step_to_next_place(totals: &mut [usize]) {
    for seat in 0..totals.len() {
        let is_last = seat + 1 == totals.len();
        if is_last || totals[seat] < totals[seat + 1] {
            totals[seat] += 1;
            totals[..seat].fill(0);
            return;
        }
    }
}
