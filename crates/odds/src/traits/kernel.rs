//! Playing the games without choices 64 at a time, in the lanes of a vector of bytes.
//!
//! A game provides a [`Kernel`], whose [`Games`] play one *step* in all lanes without branching.
//! [`play_batch`] is the loop around it. After each step it reports the games that are over, and
//! starts new ones in their lanes.
//!
//! Stopping when enough games had *ended* would favour short games. So it is the games that are
//! *started* that are counted, and each of those is played out. Long games then count exactly as
//! often as they happen.
//!
//! There are 64 lanes whatever the processor's vectors hold, so a seed gives the same games on
//! all. Whatever touches a vector is `#[inline(always)]`: `dispatch!` compiles its body once for
//! each set of instructions, and a function that was not inlined would get only the narrowest.

use std::hint::black_box;

use dicecup_rules::{Face, Position};
use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64, u16x32};

use crate::common::{
    random::{Cup, FairCup, Random},
    simulation::Simulation,
};

const LANES: usize = 64;

/// A vector's bytes are looked up within blocks of this many.
const LOOKUP_BLOCK: usize = 16;

/// The games for a kernel to play, all from the same start.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a> {
    /// Each seat's chips, counted clockwise from `first`.
    pub(crate) start: &'a [u8],
    /// The seat that rolls first.
    pub(crate) first: usize,
    pub(crate) games: u64,
}

/// A game that has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finished {
    lane: usize,
    /// The winner, or the number of seats for nobody.
    outcome: usize,
    turns: usize,
}

/// A game's rules in the packed form of the lanes.
pub(crate) trait Kernel: Sync {
    /// The keys of the house rules that it plays by. Under any other, the real rules play.
    const MODELS: &[&str];

    /// The work of one seat's turn in one lane, at a table of `seats`. A seat that is skipped costs
    /// as much as one that rolls.
    fn seat_work(seats: usize) -> f64;

    /// Whether every count that it keeps stays within a byte, in a round from these `holdings`.
    fn fits_bytes(holdings: &[u32]) -> bool;

    /// Calls [`play_batch`] with its own [`Games`].
    fn run<S: Simd>(
        &self,
        simd: S,
        batch: Batch,
        cup: &mut impl Cup<S>,
        on_end: impl FnMut(Finished),
    );
}

/// A [`Kernel`] without its generic parameters, so that it can be a trait object.
pub(crate) trait AnyKernel: Sync {
    /// See [`Kernel::MODELS`].
    fn models(&self) -> &'static [&'static str];

    /// See [`Kernel::seat_work`].
    fn seat_work(&self, seats: usize) -> f64;

    /// Whether it can play on from `position`, once any roll for first is over.
    fn can_play(&self, position: &Position) -> bool;

    /// Adds to `result` a further `games` games from `position`, in which `first` rolls first.
    fn play(
        &self,
        position: &Position,
        first: usize,
        games: u64,
        random: &mut Random,
        result: &mut Simulation,
    );
}

impl<K: Kernel> AnyKernel for K {
    fn models(&self) -> &'static [&'static str] {
        K::MODELS
    }

    fn seat_work(&self, seats: usize) -> f64 {
        K::seat_work(seats)
    }

    fn can_play(&self, position: &Position) -> bool {
        let is_between_turns = position.starts_turn() || position.is_rolling_for_first();
        is_between_turns && K::fits_bytes(position.holdings())
    }

    fn play(
        &self,
        position: &Position,
        first: usize,
        games: u64,
        random: &mut Random,
        result: &mut Simulation,
    ) {
        // The map in `result` would take longer to update than a game takes to play.
        let mut games_by_length = vec![0; 256];
        let on_end = |game: Finished| {
            result.outcomes[game.outcome] += 1;
            if game.turns >= games_by_length.len() {
                games_by_length.resize(2 * game.turns, 0);
            }
            games_by_length[game.turns] += 1;
        };
        dispatch!(Level::new(), simd => {
            let mut cup = FairCup::new(simd, random);
            play_from(self, simd, position, first, games, &mut cup, on_end)
        });
        for (turns, games) in (0..).zip(games_by_length) {
            if games > 0 {
                *result.lengths.entry(turns).or_default() += games;
            }
        }
    }
}

/// Plays `games` games from `position`, in which `first` rolls first, and tells `on_end` of each.
///
/// A kernel counts seats from the first roller, and this translates to and from the table's seats.
#[inline(always)]
fn play_from<S: Simd>(
    kernel: &impl Kernel,
    simd: S,
    position: &Position,
    first: usize,
    games: u64,
    cup: &mut impl Cup<S>,
    mut on_end: impl FnMut(Finished),
) {
    let holdings = position.holdings();
    let seats = holdings.len();
    let clockwise = (0..seats).map(|seat| (first + seat) % seats);
    let start: Vec<u8> = clockwise.clone().map(|seat| holdings[seat] as u8).collect();
    let nobody = seats;
    let table_outcomes: Vec<usize> = clockwise.chain([nobody]).collect();

    let batch = Batch {
        start: &start,
        first,
        games,
    };
    kernel.run(simd, batch, cup, |game| {
        let outcome = table_outcomes[game.outcome];
        on_end(Finished { outcome, ..game });
    });
}

/// What one [`Games::step`] came to in each lane.
pub(crate) struct Step<S: Simd> {
    /// The turns that it played.
    pub(crate) turns: u8x64<S>,
    pub(crate) over: mask8x64<S>,
    /// Where a game is over: the winner, or the number of seats for nobody.
    pub(crate) outcomes: u8x64<S>,
}

/// The 64 games in play: whatever they need beside each seat's chips.
pub(crate) trait Games<S: Simd> {
    /// Starts a new game in each of `lanes`, with `total` chips in play.
    fn begin(&mut self, lanes: mask8x64<S>, total: u8);

    /// Plays one or more throws in every lane. `chips` has a vector for each seat.
    fn step(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Step<S>;
}

/// The turns of each lane's game so far.
///
/// A count needs two bytes, so the even lanes and the odd ones each have a vector. A vector of
/// bytes, read as 16-bit words, has the even lanes in its low bytes and the odd ones in its high
/// bytes. No game whose chips fit a byte comes anywhere near 65,536 turns.
struct TurnCounts<S: Simd> {
    even: u16x32<S>,
    odd: u16x32<S>,
}

impl<S: Simd> TurnCounts<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        TurnCounts {
            even: u16x32::splat(simd, 0),
            odd: u16x32::splat(simd, 0),
        }
    }

    /// Sets the counts of `lanes` to zero.
    #[inline(always)]
    fn reset(&mut self, lanes: mask8x64<S>) {
        let kept: u16x32<S> = bits_where(!lanes, 0xff).bitcast();
        // Multiplying by 0x101 copies a byte of the mask into both halves of its word.
        self.even &= (kept & 0xff) * 0x101;
        self.odd &= (kept >> 8) * 0x101;
    }

    #[inline(always)]
    fn add(&mut self, turns: u8x64<S>) {
        let pairs: u16x32<S> = turns.bitcast();
        self.even += pairs & 0xff;
        self.odd += pairs >> 8;
    }

    /// The counts, by `lane % 2` and then `lane / 2`.
    #[inline(always)]
    fn to_arrays(&self) -> [[u16; LANES / 2]; 2] {
        [self.even.to_array(), self.odd.to_array()]
    }
}

/// Keeps the lanes of `games` busy until every game of `batch` has ended, and tells `on_end` of
/// each.
#[inline(always)]
pub(crate) fn play_batch<S: Simd>(
    simd: S,
    mut games: impl Games<S>,
    batch: Batch,
    cup: &mut impl Cup<S>,
    mut on_end: impl FnMut(Finished),
) {
    // The total wraps only for a kernel that does not read it; see `Kernel::fits_bytes`.
    let total = batch.start.iter().copied().fold(0, u8::wrapping_add);
    let mut chips = vec![u8x64::splat(simd, 0); batch.start.len()];
    let mut turns = TurnCounts::new(simd);

    // Every lane always plays, but only those with a bit in `counted` play a game of the batch.
    let started = batch.games.min(LANES as u64);
    let mut counted = u64::MAX.unbounded_shr(LANES as u32 - started as u32);
    let mut yet_to_start = batch.games - started;

    let mut over = mask8x64::splat(simd, true);
    while counted != 0 {
        for (held, &start) in chips.iter_mut().zip(batch.start) {
            *held = over.select(u8x64::splat(simd, start), *held);
        }
        games.begin(over, total);
        turns.reset(over);

        let step = games.step(&mut chips, cup);
        turns.add(step.turns);
        over = step.over;

        let lengths = turns.to_arrays();
        let outcomes = step.outcomes.to_array();
        let mut to_report = over.to_bitmask() & counted;
        while to_report != 0 {
            // The remainder changes nothing, but spares the bounds checks below.
            let lane = to_report.trailing_zeros() as usize % LANES;
            // This clears the lowest bit that is set.
            to_report &= to_report - 1;
            on_end(Finished {
                lane,
                outcome: outcomes[lane].into(),
                turns: lengths[lane % 2][lane / 2].into(),
            });
            if yet_to_start == 0 {
                counted &= !(1 << lane);
            } else {
                yet_to_start -= 1;
            }
        }
    }
}

/// `bits` in the lanes of `mask`, and zero in the others.
#[inline(always)]
pub(crate) fn bits_where<S: Simd>(mask: mask8x64<S>, bits: u8) -> u8x64<S> {
    mask.to_vector().bitcast::<u8x64<S>>() & bits
}

/// `values` in the lanes of `mask`, and zero in the others.
#[inline(always)]
pub(crate) fn keep_where<S: Simd>(mask: mask8x64<S>, values: u8x64<S>) -> u8x64<S> {
    mask.to_vector().bitcast::<u8x64<S>>() & values
}

/// A table in which `swizzle_dyn_within_blocks` looks up `byte_of` each lane's face. Every block
/// of the vector has its own copy.
#[inline(always)]
pub(crate) fn face_table<S: Simd>(simd: S, byte_of: impl Fn(Face) -> u8) -> u8x64<S> {
    let table = u8x64::from_fn(simd, |lane| match Face::ALL.get(lane % LOOKUP_BLOCK) {
        Some(&face) => byte_of(face),
        None => 0,
    });
    // A compiler that sees only six bytes in the table may keep those, and put the vector together
    // again for every turn. That more than doubles the time of a game.
    black_box(table)
}

#[cfg(test)]
pub(crate) mod tests;
