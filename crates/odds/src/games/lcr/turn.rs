//! One seat's turn, played in every state of a [`Grid`] at once.
//!
//! A turn does two things. The roll moves chips from the roller to the neighbours and the centre,
//! and then the table is rotated so that the next seat is the roller:
//!
//! | Before the turn | After it |
//! |---|---|
//! | The roller | The right neighbour |
//! | The left neighbour | The roller |
//! | The nearest of the other seats | The left neighbour |
//! | The right neighbour | The last of the other seats |
//!
//! The roll touches only the three seats that pick a block, so each block after it is a weighted
//! sum of at most twenty whole blocks before it. The rotation then scatters that sum over one row
//! of the new grid. Each new row *gathers* from the old grid and writes only to itself, so rows
//! can be filled on any number of threads with the same result.

use dicecup_rules::{
    Dice,
    lcr::{Finish, Rules, Symbol},
};
use fearless_simd::{Level, dispatch};

use super::grid::{Grid, Ranking, Row};
use crate::{Budget, common::math::add_scaled};

/// A stack of more chips than this still throws only this many dice.
const MOST_DICE: usize = 3;

/// The number of ways to send at most three chips to three places.
const MOST_SHIFTS: usize = 20;

/// States are summed in chunks of this size, so that the sums stay in the fastest cache.
const STATES_PER_CHUNK: usize = 1024;

/// One way in which a roll can move chips: how many go to each place.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shift {
    left: usize,
    center: usize,
    right: usize,
}

impl Shift {
    fn of(throw: Dice, rules: &Rules, seats: usize) -> Shift {
        let mut shift = Shift::default();
        for face in throw {
            match rules.symbol(face) {
                // Two players have one neighbour, who counts as the right one.
                Symbol::Left if seats == 2 => shift.right += 1,
                Symbol::Left => shift.left += 1,
                Symbol::Center => shift.center += 1,
                Symbol::Right => shift.right += 1,
                _ => {}
            }
        }
        shift
    }

    fn moved(self) -> usize {
        self.left + self.center + self.right
    }
}

/// Shifts, each with its chance.
type Shifts = Vec<(Shift, f64)>;

/// The distinct shifts of a throw of `dice` dice. The first is the one that moves nothing.
fn shifts_of(dice: usize, rules: &Rules, seats: usize) -> Shifts {
    let all_ways = 6u32.pow(dice as u32);
    let mut shifts = vec![(Shift::default(), 0.0)];
    for (throw, ways) in Dice::throws(dice) {
        let shift = Shift::of(throw, rules, seats);
        let chance = f64::from(ways) / f64::from(all_ways);
        match shifts.iter_mut().find(|(known, _)| *known == shift) {
            Some((_, sum)) => *sum += chance,
            None => shifts.push((shift, chance)),
        }
    }
    shifts
}

/// The shifts that can leave the roller with `kept` chips. A roller who moves some chips and keeps
/// `kept` held the sum of the two, and that decides how many dice were thrown.
fn shifts_leaving(kept: usize, by_dice: &[Shifts; MOST_DICE + 1]) -> Shifts {
    let mut shifts = Shifts::new();
    for moved in 0..=MOST_DICE {
        let dice = (kept + moved).min(MOST_DICE);
        let matching = by_dice[dice]
            .iter()
            .filter(|(shift, _)| shift.moved() == moved);
        shifts.extend(matching);
    }
    shifts
}

/// Which states take part in a pass.
#[derive(Clone, Copy)]
pub(super) enum Rollers {
    All,
    /// Only those in which the roller has no chips and is skipped.
    WithoutChips,
}

/// The settings of one pass over the grid.
#[derive(Clone, Copy)]
pub(super) struct Pass {
    pub(super) rollers: Rollers,
    /// The most chips in play in any state of the grid.
    pub(super) in_play: usize,
    /// States with less chance than this may be dropped.
    pub(super) negligible: f64,
    /// An estimate of its work, which decides how many threads it is worth.
    pub(super) work: f64,
}

/// What is in the grid, or in one row of it, after a turn.
#[derive(Clone, Copy, Default)]
pub(super) struct Remaining {
    /// The chance that the round is still going.
    pub(super) chance: f64,
    /// The part of `chance` in which the next seat has chips to roll.
    pub(super) rolling: f64,
    /// The chance of the states that this turn dropped.
    pub(super) dropped: f64,
    /// The most chips in play in any state that was kept.
    pub(super) most_chips: usize,
    /// The number of states that were kept.
    pub(super) states: usize,
}

impl Remaining {
    fn add(&mut self, row: Remaining) {
        self.chance += row.chance;
        self.rolling += row.rolling;
        self.dropped += row.dropped;
        self.most_chips = self.most_chips.max(row.most_chips);
        self.states += row.states;
    }
}

/// The two counts of chips that pick a row of the grid after a turn.
#[derive(Clone, Copy)]
struct RowKey {
    /// The chips of the seat that has just rolled.
    kept: usize,
    /// The chips of the seat that rolls next.
    next: usize,
}

/// A block of the old grid, with the chance of the roll that leads from it to the block being made.
struct Source<'a> {
    chance: f64,
    block: &'a [f64],
}

/// What one turn does to the grid, for one table under one set of house rules.
pub(super) struct Transitions {
    seats: usize,
    finish: Finish,
    ranking: Ranking,
    /// The shifts of a throw, by its number of dice.
    by_dice: [Shifts; MOST_DICE + 1],
    /// The shifts that can leave the roller with none, one, two, or three or more chips.
    by_kept: [Shifts; MOST_DICE + 1],
    /// The vector instructions that this processor has.
    level: Level,
}

impl Transitions {
    pub(super) fn new(rules: &Rules, chips: usize, seats: usize) -> Transitions {
        let by_dice = std::array::from_fn(|dice| shifts_of(dice, rules, seats));
        let by_kept = std::array::from_fn(|kept| shifts_leaving(kept, &by_dice));
        Transitions {
            seats,
            finish: rules.finish,
            ranking: Ranking::new(chips, seats),
            by_dice,
            by_kept,
            level: Level::new(),
        }
    }

    /// Adds `chance` to the state in which the seats hold `holdings`, and `roller` is to roll.
    pub(super) fn add_state(&self, grid: &mut Grid, holdings: &[u32], roller: usize, chance: f64) {
        let chips_of = |seat| holdings[(roller + seat) % self.seats] as usize;
        grid.add(self.ranking.locate(chips_of), chance);
    }

    /// For each count of chips up to `in_play`: the chance that the roller holds that many, nobody
    /// else holds any, and the roll shows only dots. That wins under `finish = dots`.
    ///
    /// It must be read before the turn, which mixes these rolls with those that lose only some of
    /// a larger stack to the centre.
    pub(super) fn all_dots(&self, grid: &Grid, in_play: usize) -> Vec<f64> {
        let chance_with = |held: usize| {
            let alone = grid.chance(self.ranking.locate_lone_holder(0, held));
            let (_, nothing_moves) = self.by_dice[held.min(MOST_DICE)][0];
            alone * nothing_moves
        };
        (0..=in_play).map(chance_with).collect()
    }

    /// After a turn, takes the rounds that are over out of `grid`, and tells `on_end` the winner
    /// and the chance of each. `all_dots` is what [`Self::all_dots`] gave before the turn.
    ///
    /// Seats are counted from the next roller, so the one who has just rolled is the last.
    pub(super) fn take_endings(
        &self,
        grid: &mut Grid,
        all_dots: &[f64],
        mut on_end: impl FnMut(Option<usize>, f64),
    ) {
        // Every chip has gone to the centre.
        let no_chips = self.ranking.locate_lone_holder(0, 0);
        on_end(None, grid.take(no_chips, 1.0));

        for (held, &all_dots) in all_dots.iter().enumerate().skip(1) {
            if self.finish == Finish::Dots {
                let roller = self.seats - 1;
                let state = self.ranking.locate_lone_holder(roller, held);
                on_end(Some(roller), grid.take(state, all_dots));
            } else {
                for seat in 0..self.seats {
                    let state = self.ranking.locate_lone_holder(seat, held);
                    on_end(Some(seat), grid.take(state, 1.0));
                }
            }
        }
    }

    /// Plays the roller's turn from the grid `before` into the grid `after`, which is seen from
    /// the next seat.
    pub(super) fn play_turn(
        &self,
        before: &Grid,
        after: &mut Grid,
        pass: Pass,
        budget: &Budget,
    ) -> Remaining {
        let rows = after.rows.iter_mut().zip(0..=pass.in_play);
        let rows = rows.flat_map(move |(rows, kept)| {
            rows.iter_mut()
                .zip(0..=pass.in_play - kept)
                .map(move |(row, next)| (RowKey { kept, next }, row))
        });
        let by_row = budget.map(pass.work, rows, |(key, row)| {
            // No vector is named here. `dispatch!` compiles what is inlined into it once for each
            // set of instructions, and the compiler vectorises the loops.
            dispatch!(self.level, _ => {
                self.fill(before, row, key, pass);
                self.trim(row, key, pass.negligible)
            })
        });

        // The rows are added in their order, so that threads do not change the rounding.
        let mut remaining = Remaining::default();
        for row in by_row {
            remaining.add(row);
        }
        remaining
    }

    /// The shifts that can leave one of `rollers` with `kept` chips.
    #[inline(always)]
    fn shifts(&self, rollers: Rollers, kept: usize) -> &[(Shift, f64)] {
        match rollers {
            Rollers::All => &self.by_kept[kept.min(MOST_DICE)],
            Rollers::WithoutChips if kept == 0 => &self.by_dice[0],
            Rollers::WithoutChips => &[],
        }
    }

    /// Gathers into `row` every state that the turn leads to from `before`.
    #[inline(always)]
    fn fill(&self, before: &Grid, row: &mut Row, key: RowKey, pass: Pass) {
        for block in row.iter_mut() {
            block.clear();
        }
        let shifts = self.shifts(pass.rollers, key.kept);
        // The most chips that all other seats can hold between them.
        let elsewhere = pass.in_play - key.kept - key.next;

        // `left` and `right` are the neighbours' chips after the roll. The next seat is the left
        // neighbour, except that the one neighbour of two players counts as the right one.
        let left = if self.seats == 2 { 0 } else { key.next };
        let rights = if self.seats == 2 {
            key.next..=key.next
        } else {
            0..=elsewhere
        };

        let mut sources = Vec::with_capacity(MOST_SHIFTS);
        let mut sums = Vec::new();
        for right in rights {
            // Undoing each shift gives the block that it came from.
            sources.clear();
            for &(shift, chance) in shifts {
                let chips_before = right + key.kept + left + shift.center;
                if shift.left <= left && shift.right <= right && chips_before <= pass.in_play {
                    let held = key.kept + shift.moved();
                    let block = &before.rows[right - shift.right][held][left - shift.left];
                    sources.push(Source { chance, block });
                }
            }
            let length = longest(&sources);
            if length == 0 {
                continue;
            }
            match self.seats {
                // Up to three seats leave no others, so a block is a single state.
                2 => row[0].push(sum_of_single_states(&sources)),
                // Among three, the right neighbour comes round to be the left one.
                3 => row[right].push(sum_of_single_states(&sources)),
                _ => {
                    self.make_room(row, length, right, elsewhere);
                    self.sum_and_rotate(&sources, length, right, row, &mut sums);
                }
            }
        }
    }

    /// Lengthens the blocks of `row` for what [`Self::sum_and_rotate`] writes with the same
    /// `length` and `right`. The seats that do not pick the row hold at most `elsewhere` chips.
    #[inline(always)]
    fn make_room(&self, row: &mut Row, length: usize, right: usize, elsewhere: usize) {
        let starts = self.ranking.starts();
        let most = self.ranking.last_total(length);
        for (nearest, block) in row[..=most].iter_mut().enumerate() {
            // Reserving the most that it can come to spares the doubling of a growing vector,
            // which could take twice the memory that was estimated.
            block.reserve_exact(starts[elsewhere - nearest + 1] - block.len());
            let needed = starts[most - nearest + right + 1];
            block.resize(block.len().max(needed), 0.0);
        }
    }

    /// Adds up the first `length` places of `sources`, and writes each sum to where its state
    /// lies in `row` after the rotation. The right neighbour has `right` chips, and `sums` is
    /// scratch space.
    #[inline(always)]
    fn sum_and_rotate(
        &self,
        sources: &[Source],
        length: usize,
        right: usize,
        row: &mut Row,
        sums: &mut Vec<f64>,
    ) {
        // The right neighbour becomes the last of the others, and so adds to their total.
        let starts = &self.ranking.starts()[right..];
        let chunks = self.ranking.places[..length].chunks(STATES_PER_CHUNK);
        for (chunk, places) in chunks.enumerate() {
            let offset = chunk * STATES_PER_CHUNK;
            sums.clear();
            sums.resize(places.len(), 0.0);
            for source in sources {
                let states = source.block.get(offset..).unwrap_or_default();
                add_scaled(sums, source.chance, states);
            }
            for (place, &sum) in places.iter().zip(sums.iter()) {
                // The nearest of the others becomes the left neighbour, and so picks the block.
                let block = &mut row[usize::from(place.nearest)];
                block[starts[usize::from(place.beyond)] + place.rank as usize] = sum;
            }
        }
    }

    /// Cuts the states below `negligible` off the end of each block, and tells what is left.
    #[inline(always)]
    fn trim(&self, row: &mut Row, key: RowKey, negligible: f64) -> Remaining {
        let mut remaining = Remaining::default();
        for (left, block) in row.iter_mut().enumerate() {
            if block.is_empty() {
                continue;
            }
            let length = match block.iter().rposition(|&chance| chance >= negligible) {
                Some(last) => last + 1,
                None => 0,
            };
            remaining.dropped += sum(&block[length..]);
            block.truncate(length);
            if length > 0 {
                let chips = key.kept + key.next + left + self.ranking.last_total(length);
                remaining.chance += sum(block);
                remaining.most_chips = remaining.most_chips.max(chips);
                remaining.states += length;
            }
        }
        if key.next > 0 {
            remaining.rolling = remaining.chance;
        }
        remaining
    }
}

/// The length of the longest block among `sources`.
#[inline(always)]
fn longest(sources: &[Source]) -> usize {
    let lengths = sources.iter().map(|source| source.block.len());
    lengths.max().unwrap_or(0)
}

/// The weighted sum of `sources` whose blocks have one state at most.
#[inline(always)]
fn sum_of_single_states(sources: &[Source]) -> f64 {
    let mut sum = 0.0;
    for source in sources {
        if let Some(state) = source.block.first() {
            sum += source.chance * state;
        }
    }
    sum
}

/// Adds up `chances` in eight columns. The compiler may not reorder a plain sum of floats, but it
/// can keep independent columns in vectors.
#[inline(always)]
fn sum(chances: &[f64]) -> f64 {
    let (rows, rest) = chances.as_chunks::<8>();
    let mut columns = [0.0; 8];
    for row in rows {
        add_scaled(&mut columns, 1.0, row);
    }
    columns.iter().chain(rest).sum()
}
