//! Every way in which chips can lie round a table, seen from the roller's seat.
//!
//! A roll changes only the chips of the roller and the two neighbours. So those three counts pick a *block*, and the
//! chips of the other seats pick a place in it. Places are ranked by the others' total first, which makes a place mean
//! the same in every block: a roll adds whole blocks to whole blocks, and unlikely totals can be cut off the end.

use crate::{api::budget::sharings, api::odds::add_scaled};

/// The blocks that share the right neighbour's and the roller's chips, by the left neighbour's.
pub(super) type Row = Vec<Vec<f64>>;

/// A chance for each state. What lies past the end of a block is zero.
pub(super) struct Grid {
    /// By the right neighbour's chips, and then the roller's.
    pub(super) rows: Vec<Vec<Row>>,
}

impl Grid {
    pub(super) fn new(chips: usize, seats: usize) -> Grid {
        // Two players have one neighbour, who counts as the right one.
        let row = |held: usize| vec![Vec::new(); if seats == 2 { 1 } else { chips - held + 1 }];
        Grid {
            rows: (0..=chips)
                .map(|right| (right..=chips).map(row).collect())
                .collect(),
        }
    }

    /// Takes away the states in which the roller has no chips, and adds all those of `other`, which is left empty.
    pub(super) fn replace_skipped(&mut self, other: &mut Grid) {
        self.rows
            .iter_mut()
            .for_each(|rows| rows[0].iter_mut().for_each(Vec::clear));
        for (own, other) in self
            .rows
            .iter_mut()
            .flatten()
            .flatten()
            .zip(other.rows.iter_mut().flatten().flatten())
        {
            own.resize(own.len().max(other.len()), 0.0);
            add_scaled(own, 1.0, other);
            other.clear();
        }
    }

    pub(super) fn clear(&mut self) {
        self.rows
            .iter_mut()
            .flatten()
            .flatten()
            .for_each(Vec::clear);
    }
}

/// What a place stands for, in the form in which turning the table needs it.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The chips of the seat after the left neighbour.
    pub(super) nearest: u16,
    /// The chips of the seats past that one, and their rank among themselves.
    pub(super) beyond: u16,
    pub(super) rank: u32,
}

/// The ranking of the other seats' chips: the combinatorial number system over their running totals.
pub(super) struct Ranking {
    /// `fewer[seats][total]`: the ways in which so many seats can hold less than `total`.
    fewer: Vec<Vec<usize>>,
    pub(super) places: Vec<Place>,
}

impl Ranking {
    pub(super) fn new(chips: usize, seats: usize) -> Ranking {
        let others = seats.saturating_sub(3);
        let ways = |seats, total: usize| {
            total
                .checked_sub(1)
                .map_or(0, |most| sharings(most, seats).round() as usize)
        };
        let fewer: Vec<Vec<_>> = (0..=others)
            .map(|seats| (0..=chips + 1).map(|total| ways(seats, total)).collect())
            .collect();
        let mut totals = vec![0; others];
        let place = |_| {
            let nearest = totals.first().copied().unwrap_or(0);
            let rank: usize = (1..others)
                .map(|seat| fewer[seat][totals[seat] - nearest])
                .sum();
            let beyond = totals.last().map_or(0, |total| total - nearest);
            if let Some(rising) =
                (0..others).find(|&seat| totals.get(seat + 1) != Some(&totals[seat]))
            {
                totals[rising] += 1;
                totals[..rising].fill(0);
            }
            Place {
                nearest: nearest as u16,
                beyond: beyond as u16,
                rank: rank as u32,
            }
        };
        let places = (0..fewer[others][chips + 1]).map(place).collect();
        Ranking { fewer, places }
    }

    /// For each total of the others' chips, its first place.
    pub(super) fn starts(&self) -> &[usize] {
        &self.fewer[self.fewer.len() - 1]
    }

    /// The others' total at the last place of a block of this length.
    pub(super) fn most(&self, length: usize) -> usize {
        let last = self.places[length - 1];
        usize::from(last.nearest + last.beyond)
    }

    /// The block and the place of a state, from each seat's chips clockwise from the roller.
    pub(super) fn locate<'a>(
        &self,
        grid: &'a mut Grid,
        seats: usize,
        chips: impl Fn(usize) -> usize,
    ) -> (&'a mut Vec<f64>, usize) {
        let mut total = 0;
        let place = (2..seats - 1).map(|seat| {
            total += chips(seat);
            self.fewer[seat - 1][total]
        });
        (
            &mut grid.rows[chips(seats - 1)][chips(0)][if seats == 2 { 0 } else { chips(1) }],
            place.sum(),
        )
    }
}
