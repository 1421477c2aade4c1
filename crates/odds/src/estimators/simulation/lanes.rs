//! The games without choices, 64 at a time, with a byte for each.
//!
//! A lane that ends its game starts another for as long as any are left to start, and every game that is started is
//! played out. So long games count exactly as often as they happen.

use dicecup_rules::{Face, Position};
use fearless_simd::{Level, dispatch, mask8x64, prelude::*, u8x64, u16x32};

use super::{
    Simulation,
    random::{Cup, FairCup, Random},
};

const LANES: usize = 64;

/// A game's rules in the packed form of the lanes.
pub(crate) trait Kernel: Sync {
    /// The keys of the house rules that it plays by. Under any other, games are played by the real rules.
    const MODELS: &[&str];

    /// The work of one seat's turn in one lane. A seat that is skipped costs as much as one that rolls.
    fn seat_work(seats: usize) -> f64;

    /// Whether every count that it keeps stays within a byte, in a round that begins with these holdings.
    fn fits_bytes(holdings: &[u32]) -> bool;

    /// Calls [`run`] with its own [`Games`]. `start` is counted clockwise from `first`, who rolls first.
    fn run<S: Simd>(
        &self,
        simd: S,
        start: &[u8],
        first: usize,
        games: u64,
        cup: &mut impl Cup<S>,
        ended: impl FnMut(usize, usize, usize),
    );
}

/// A [`Kernel`] as a trait object.
pub(crate) trait AnyKernel: Sync {
    fn models(&self) -> &'static [&'static str];

    fn seat_work(&self, seats: usize) -> f64;

    /// Whether it can play on from `position`, once any roll for first is over.
    fn can_play(&self, position: &Position) -> bool;

    /// Adds to `result` so many `games` from `position`, in which `first` rolls first.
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
        (position.starts_turn() || position.is_rolling_for_first())
            && K::fits_bytes(position.holdings())
    }

    fn play(
        &self,
        position: &Position,
        first: usize,
        games: u64,
        random: &mut Random,
        result: &mut Simulation,
    ) {
        let mut lengths = vec![0; 256];
        let ended = |_, outcome: usize, turns: usize| {
            result.outcomes[outcome] += 1;
            if turns >= lengths.len() {
                lengths.resize(2 * turns, 0);
            }
            lengths[turns] += 1;
        };
        dispatch!(Level::new(), simd => play(self, simd, position, first, games, &mut FairCup::new(simd, random), ended));
        for (turns, games) in (0..).zip(lengths).filter(|&(_, games)| games > 0) {
            *result.lengths.entry(turns).or_default() += games;
        }
    }
}

/// Plays so many `games` from `position`, where `first` rolls, and tells `ended` the lane, outcome and turns of each.
#[inline(always)]
fn play<S: Simd>(
    kernel: &impl Kernel,
    simd: S,
    position: &Position,
    first: usize,
    games: u64,
    cup: &mut impl Cup<S>,
    mut ended: impl FnMut(usize, usize, usize),
) {
    let seats = position.holdings().len();
    // Seats are counted from the first roller.
    let start: Vec<u8> = (0..seats)
        .map(|seat| position.holdings()[(first + seat) % seats] as u8)
        .collect();
    let outcomes: Vec<usize> = (0..seats)
        .map(|seat| (first + seat) % seats)
        .chain([seats])
        .collect();
    kernel.run(simd, &start, first, games, cup, |lane, outcome, turns| {
        ended(lane, outcomes[outcome], turns)
    });
}

/// How the lanes stand after [`Games::advance`].
pub(crate) struct Standing<S: Simd> {
    /// The turns just played.
    pub(crate) turns: u8x64<S>,
    pub(crate) over: mask8x64<S>,
    /// Where a game is over: the winner, or the number of seats for nobody.
    pub(crate) outcomes: u8x64<S>,
}

/// The 64 games in play: whatever they need beside each seat's chips.
pub(crate) trait Games<S: Simd> {
    /// Starts a new game in these lanes, with `total` chips in play.
    fn begin(&mut self, lanes: mask8x64<S>, total: u8);

    /// Plays one or more throws in every lane.
    fn advance(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Standing<S>;
}

/// Keeps the lanes busy until so many `games` have ended.
#[inline(always)]
pub(crate) fn run<S: Simd>(
    simd: S,
    mut in_play: impl Games<S>,
    start: &[u8],
    games: u64,
    cup: &mut impl Cup<S>,
    mut ended: impl FnMut(usize, usize, usize),
) {
    let total = start
        .iter()
        .fold(0, |total: u8, &chips| total.wrapping_add(chips));
    let mut chips = vec![u8x64::splat(simd, 0); start.len()];
    // Turns need two bytes, so the even lanes and the odd ones each have a vector. No game of so few chips comes
    // anywhere near 65,536 turns.
    let mut turns = [u16x32::splat(simd, 0); 2];
    // `counted` has a bit for each lane whose game is one of `games`, and `waiting` games are yet to start.
    let (mut counted, mut waiting) = (
        u64::MAX.unbounded_shr(LANES.saturating_sub(games.min(64) as usize) as u32),
        games,
    );
    waiting -= u64::from(counted.count_ones());
    let mut over = mask8x64::splat(simd, true);
    while counted != 0 {
        for (chips, &start) in chips.iter_mut().zip(start) {
            *chips = over.select(u8x64::splat(simd, start), *chips);
        }
        in_play.begin(over, total);
        // Lanes that begin a game count their turns from zero.
        let going: u16x32<S> = ones(!over, 0xff).bitcast();
        turns = [
            turns[0] & ((going & 0xff) * 0x101),
            turns[1] & ((going >> 8) * 0x101),
        ];

        let standing = in_play.advance(&mut chips, cup);
        let more: u16x32<S> = standing.turns.bitcast();
        (turns, over) = (
            [turns[0] + (more & 0xff), turns[1] + (more >> 8)],
            standing.over,
        );
        let (lengths, outcomes) = (
            [turns[0].to_array(), turns[1].to_array()],
            standing.outcomes.to_array(),
        );
        let mut lanes = over.to_bitmask() & counted;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % LANES;
            lanes &= lanes - 1;
            ended(
                lane,
                outcomes[lane].into(),
                lengths[lane % 2][lane / 2].into(),
            );
            if waiting == 0 {
                counted &= !(1 << lane)
            } else {
                waiting -= 1
            }
        }
    }
}

/// `bits` in the lanes of `mask`, and zero in the others.
#[inline(always)]
pub(crate) fn ones<S: Simd>(mask: mask8x64<S>, bits: u8) -> u8x64<S> {
    mask.to_vector().bitcast::<u8x64<S>>() & bits
}

/// `values` in the lanes of `mask`, and zero in the others.
#[inline(always)]
pub(crate) fn only<S: Simd>(mask: mask8x64<S>, values: u8x64<S>) -> u8x64<S> {
    mask.to_vector().bitcast::<u8x64<S>>() & values
}

/// A table for looking up a byte by the face of a die.
#[inline(always)]
pub(crate) fn by_face<S: Simd>(simd: S, byte: impl Fn(Face) -> u8) -> u8x64<S> {
    u8x64::from_fn(simd, |lane| {
        Face::ALL.get(lane % 16).map_or(0, |&face| byte(face))
    })
}

#[cfg(test)]
pub(crate) mod tests {
    use std::cell::RefCell;

    use dicecup_rules::{Move, Next, Setup};

    use super::*;
    use crate::api::odds::outcome;

    type Throw = [[u8; LANES]; 3];

    struct Recorded<'a, S: Simd>(FairCup<S>, &'a RefCell<Vec<Throw>>);

    impl<S: Simd> Cup<S> for Recorded<'_, S> {
        fn throw(&mut self) -> [u8x64<S>; 3] {
            let throw = self.0.throw();
            self.1.borrow_mut().push(throw.map(|dice| dice.to_array()));
            throw
        }
    }

    /// The outcome and the turns that the rules make of one lane's dice.
    fn by_rules(start: &Position, throws: &[Throw], lane: usize, in_laps: bool) -> (usize, usize) {
        let (mut position, mut turns, seats) = (start.clone(), 0, start.holdings().len());
        let laps = (0..seats)
            .cycle()
            .skip(start.next().seat().unwrap().index());
        for (throw, turn_of) in throws.iter().zip(laps) {
            if let Next::Roll { seat, dice } = position.next()
                && (seat.index() == turn_of || !in_laps)
            {
                turns += usize::from(position.starts_turn());
                position
                    .play(Move::Roll(
                        throw[..dice]
                            .iter()
                            .map(|die| Face::ALL[usize::from(die[lane])])
                            .collect(),
                    ))
                    .unwrap();
            }
        }
        (
            outcome(
                position.ending().expect("the rules end the game too"),
                seats,
            ),
            turns,
        )
    }

    fn checked_games(
        kernel: &impl Kernel,
        level: Level,
        start: &Position,
        in_laps: bool,
    ) -> Vec<(usize, usize)> {
        let (throws, mut began, mut games) = (RefCell::default(), [0; LANES], Vec::new());
        let ended = |lane: usize, outcome, turns| {
            let throws: &Vec<Throw> = &throws.borrow();
            assert_eq!(
                (outcome, turns),
                by_rules(start, &throws[began[lane]..], lane, in_laps),
                "{start:?}"
            );
            began[lane] = throws.len();
            games.push((outcome, turns));
        };
        let (first, mut random) = (start.next().seat().unwrap().index(), Random::new(7, 0));
        dispatch!(level, simd => play(kernel, simd, start, first, 500, &mut Recorded(FairCup::new(simd, &mut random), &throws), ended));
        games
    }

    /// Holds a kernel to the rules on the same dice, with this processor's widest vectors and with the narrowest.
    ///
    /// A kernel that plays `in_laps` throws dice for a skipped seat too.
    pub(crate) fn plays_as_the_rules(kernel: &impl Kernel, setup: &Setup, in_laps: bool) {
        assert!(kernel.can_play(setup.position()));
        let games = [Level::new(), Level::baseline()]
            .map(|level| checked_games(kernel, level, setup.position(), in_laps));
        assert!(games[0].len() == 500 && games[0] == games[1], "{setup:?}");
    }
}
