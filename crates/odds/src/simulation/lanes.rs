//! The games without choices, 64 at a time, with a byte for each.
//!
//! A lane that ends its game starts another for as long as any are left to start, and every game that is started is
//! played out. So long games count exactly as often as they happen.

use dicecup_rules::{
    Board, Face, Position,
    lcr::{self, Finish, Symbol},
    neighbor::{self, Ties, owner},
};
use fearless_simd::{mask8x64, prelude::*, u8x64, u16x32};

use super::random::Cup;

pub(super) const LANES: usize = 64;

/// Whether the lanes can play on from `position`, once any roll for first is over.
pub(super) fn can_play(position: &Position) -> bool {
    let opens = position.starts_turn() || position.is_rolling_for_first();
    match position.board() {
        Board::Lcr(board) => opens && !board.rules().wild && position.holdings().iter().sum::<u32>() <= u8::MAX.into(),
        Board::Neighbor(_) => opens,
        _ => false,
    }
}

/// Plays so many `games` from `position`, where `first` rolls, and tells `ended` the lane, outcome and turns of each.
#[inline(always)]
pub(super) fn play<S: Simd>(
    simd: S,
    position: &Position,
    first: usize,
    games: u64,
    cup: &mut impl Cup<S>,
    mut ended: impl FnMut(usize, usize, usize),
) {
    let seats = position.holdings().len();
    // Seats are counted from the first roller.
    let start: Vec<u8> = (0..seats).map(|seat| position.holdings()[(first + seat) % seats] as u8).collect();
    let outcomes: Vec<usize> = (0..seats).map(|seat| (first + seat) % seats).chain([seats]).collect();
    let ended = |lane, outcome: usize, turns| ended(lane, outcomes[outcome], turns);
    match position.board() {
        Board::Lcr(board) if board.rules().finish == Finish::Dots => {
            run(simd, Passing::<S, true>::new(simd, board.rules()), &start, games, cup, ended);
        }
        Board::Lcr(board) => run(simd, Passing::<S, false>::new(simd, board.rules()), &start, games, cup, ended),
        Board::Neighbor(board) => run(simd, Paying::new(simd, board.rules(), seats, first), &start, games, cup, ended),
        _ => {}
    }
}

/// How the lanes stand after some throws.
struct Spell<S: Simd> {
    turns: u8x64<S>,
    over: mask8x64<S>,
    /// Where a game is over: the winner, or the number of seats for nobody.
    outcomes: u8x64<S>,
}

trait Kernel<S: Simd> {
    /// Sets up what the kernel keeps beside the chips, in the lanes that begin a game.
    fn begin(&mut self, lanes: mask8x64<S>, total: u8);

    fn spell(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Spell<S>;
}

#[inline(always)]
fn run<S: Simd>(
    simd: S,
    mut kernel: impl Kernel<S>,
    start: &[u8],
    games: u64,
    cup: &mut impl Cup<S>,
    mut ended: impl FnMut(usize, usize, usize),
) {
    let total = start.iter().fold(0, |total: u8, &chips| total.wrapping_add(chips));
    let mut chips = vec![u8x64::splat(simd, 0); start.len()];
    // The even lanes, and the odd ones. No game of so few chips comes anywhere near 65,536 turns.
    let mut turns = [u16x32::splat(simd, 0); 2];
    let (mut counted, mut waiting) =
        (u64::MAX.unbounded_shr(LANES.saturating_sub(games.min(64) as usize) as u32), games);
    waiting -= u64::from(counted.count_ones());
    let mut over = mask8x64::splat(simd, true);
    while counted != 0 {
        for (chips, &start) in chips.iter_mut().zip(start) {
            *chips = over.select(u8x64::splat(simd, start), *chips);
        }
        kernel.begin(over, total);
        let going: u16x32<S> = ones(!over, 0xff).bitcast();
        turns = [turns[0] & ((going & 0xff) * 0x101), turns[1] & ((going >> 8) * 0x101)];

        let spell = kernel.spell(&mut chips, cup);
        let more: u16x32<S> = spell.turns.bitcast();
        (turns, over) = ([turns[0] + (more & 0xff), turns[1] + (more >> 8)], spell.over);
        let (lengths, outcomes) = ([turns[0].to_array(), turns[1].to_array()], spell.outcomes.to_array());
        let mut lanes = over.to_bitmask() & counted;
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize % LANES;
            lanes &= lanes - 1;
            ended(lane, outcomes[lane].into(), lengths[lane % 2][lane / 2].into());
            if waiting == 0 { counted &= !(1 << lane) } else { waiting -= 1 }
        }
    }
}

/// `bits` in the lanes of `mask`, and zero in the others.
#[inline(always)]
fn ones<S: Simd>(mask: mask8x64<S>, bits: u8) -> u8x64<S> {
    mask.to_vector().bitcast::<u8x64<S>>() & bits
}

#[inline(always)]
fn only<S: Simd>(mask: mask8x64<S>, values: u8x64<S>) -> u8x64<S> {
    mask.to_vector().bitcast::<u8x64<S>>() & values
}

/// A table for looking up a byte by the face of a die.
#[inline(always)]
fn by_face<S: Simd>(simd: S, byte: impl Fn(Face) -> u8) -> u8x64<S> {
    u8x64::from_fn(simd, |lane| Face::ALL.get(lane % 16).map_or(0, |&face| byte(face)))
}

/// Left Center Right. Every lane is at the same seat, and a spell is a lap of the table.
struct Passing<S: Simd, const DOTS: bool> {
    /// Two bits each for chips to the left, to the right and to the centre, so that three dice add up.
    shifts: u8x64<S>,
    in_play: u8x64<S>,
    /// The last holder has rolled only dots.
    won: mask8x64<S>,
}

impl<S: Simd, const DOTS: bool> Passing<S, DOTS> {
    #[inline(always)]
    fn new(simd: S, rules: &lcr::Rules) -> Self {
        let shifts = by_face(simd, |face| match rules.symbol(face) {
            Symbol::Left => 1,
            Symbol::Right => 1 << 2,
            Symbol::Center => 1 << 4,
            _ => 0,
        });
        Passing { shifts, in_play: u8x64::splat(simd, 0), won: mask8x64::splat(simd, false) }
    }
}

impl<S: Simd, const DOTS: bool> Kernel<S> for Passing<S, DOTS> {
    #[inline(always)]
    fn begin(&mut self, lanes: mask8x64<S>, total: u8) {
        self.in_play = lanes.select(u8x64::splat(self.shifts.simd, total), self.in_play);
        self.won &= !lanes;
    }

    #[inline(always)]
    fn spell(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Spell<S> {
        let (simd, seats) = (self.shifts.simd, chips.len());
        let (mut turns, mut before) = (u8x64::splat(simd, 0), seats - 1);
        for seat in 0..seats {
            let held = chips[seat];
            let alone = held.simd_eq(self.in_play);
            // A winner throws no more dice, so a finished game waits unchanged for the end of the lap.
            let dice = only(if DOTS { !self.won } else { !alone }, held.min(3)).cast_signed();
            let faces = cup.throw();
            let mut shift = only(dice.simd_gt(0), self.shifts.swizzle_dyn_within_blocks(faces[0]));
            shift += only(dice.simd_gt(1), self.shifts.swizzle_dyn_within_blocks(faces[1]));
            shift += only(dice.simd_gt(2), self.shifts.swizzle_dyn_within_blocks(faces[2]));
            let pairs: u16x32<S> = shift.bitcast();
            let left = shift & 3;
            let right = (pairs >> 2).bitcast::<u8x64<S>>() & 3;
            let center = (pairs >> 4).bitcast::<u8x64<S>>() & 3;
            chips[seat] = held - left - right - center;
            chips[if seat + 1 == seats { 0 } else { seat + 1 }] += left;
            chips[before] += right;
            self.in_play -= center;
            if DOTS {
                self.won |= alone & shift.simd_eq(0);
            }
            (turns, before) = (turns - ones(dice.simd_gt(0), 0xff), seat);
        }
        let (mut outcomes, mut over) = (u8x64::splat(simd, 0), mask8x64::splat(simd, false));
        for (seat, chips) in (0..).zip(chips) {
            let alone = chips.simd_eq(self.in_play);
            (outcomes, over) = (outcomes | ones(alone, seat), over | alone);
        }
        if DOTS {
            let nobody = self.in_play.simd_eq(0);
            (outcomes, over) = (nobody.select(u8x64::splat(simd, seats as u8), outcomes), self.won | nobody);
        }
        Spell { turns, over, outcomes }
    }
}

/// Help Your Neighbor. A void throw holds a lane back, so each has its own roller, and a spell is one throw.
struct Paying<S: Simd> {
    rules: neighbor::Rules,
    owners: u8x64<S>,
    roller: u8x64<S>,
    /// Several have no chips, and are in a roll-off.
    tied: mask8x64<S>,
}

impl<S: Simd> Paying<S> {
    #[inline(always)]
    fn new(simd: S, rules: &neighbor::Rules, seats: usize, first: usize) -> Self {
        let owner = |face| owner(face, seats).map_or(u8::MAX, |seat| ((seat.index() + seats - first) % seats) as u8);
        Paying {
            rules: *rules,
            owners: by_face(simd, owner),
            roller: u8x64::splat(simd, 0),
            tied: mask8x64::splat(simd, false),
        }
    }
}

impl<S: Simd> Kernel<S> for Paying<S> {
    #[inline(always)]
    fn begin(&mut self, lanes: mask8x64<S>, _: u8) {
        self.roller = only(!lanes, self.roller);
    }

    #[inline(always)]
    fn spell(&mut self, chips: &mut [u8x64<S>], cup: &mut impl Cup<S>) -> Spell<S> {
        let simd = self.owners.simd;
        let zero = u8x64::splat(simd, 0);
        let (mut owners, mut shown, mut most) = (cup.throw(), [zero; 6], zero);
        for die in &mut owners {
            *die = self.owners.swizzle_dyn_within_blocks(*die);
            if self.rules.safe_turns {
                *die |= ones(die.simd_eq(self.roller) & !self.tied, u8::MAX);
            }
        }
        for ((seat, shown), chips) in (0..).zip(&mut shown).zip(&*chips) {
            for die in owners {
                *shown -= ones(die.simd_eq(seat), 0xff);
            }
            most = most.max(only(chips.simd_eq(0), *shown));
        }
        let (mut after, mut emptied, mut outcomes) = (shown, zero, zero);
        for ((seat, after), &chips) in (0..).zip(&mut after).zip(&*chips) {
            // Whoever falls out of a roll-off gets a chip, which only marks them as out of it.
            *after = self.tied.select(chips | ones(after.simd_ne(most), 1), chips.saturating_sub(*after));
            (emptied, outcomes) = (emptied - ones(after.simd_eq(0), 0xff), outcomes | ones(after.simd_eq(0), seat));
        }
        let several = emptied.cast_signed().simd_gt(1);
        let void = several & mask8x64::splat(simd, self.rules.ties == Ties::Rethrow);
        for (chips, after) in chips.iter_mut().zip(after) {
            *chips = void.select(*chips, after);
        }
        let turns = ones(!(void | self.tied), 1);
        self.roller += turns;
        self.roller = only(self.roller.simd_ne(chips.len() as u8), self.roller);
        self.tied = several & !void;
        Spell { turns, over: emptied.simd_eq(1), outcomes }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use dicecup_rules::{Move, Next, Setup};
    use fearless_simd::{Level, dispatch};

    use super::{
        super::random::{FairCup, Random},
        *,
    };
    use crate::odds::outcome;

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
    fn by_rules(start: &Position, throws: &[Throw], lane: usize) -> (usize, usize) {
        let (mut position, mut turns, seats) = (start.clone(), 0, start.holdings().len());
        let laps = (0..seats).cycle().skip(start.next().seat().unwrap().index());
        for (throw, turn_of) in throws.iter().zip(laps) {
            // In a lap of Left Center Right, dice are thrown for a skipped seat too.
            if let Next::Roll { seat, dice } = position.next()
                && (seat.index() == turn_of || matches!(position.board(), Board::Neighbor(_)))
            {
                turns += usize::from(position.starts_turn());
                position
                    .play(Move::Roll(throw[..dice].iter().map(|die| Face::ALL[usize::from(die[lane])]).collect()))
                    .unwrap();
            }
        }
        (outcome(position.ending().expect("the rules end the game too"), seats), turns)
    }

    fn checked_games(level: Level, start: &Position) -> Vec<(usize, usize)> {
        let (throws, mut began, mut games) = (RefCell::default(), [0; LANES], Vec::new());
        let ended = |lane: usize, outcome, turns| {
            let throws: &Vec<Throw> = &throws.borrow();
            assert_eq!((outcome, turns), by_rules(start, &throws[began[lane]..], lane), "{start:?}");
            began[lane] = throws.len();
            games.push((outcome, turns));
        };
        let (first, mut random) = (start.next().seat().unwrap().index(), Random::new(7, 0));
        dispatch!(level, simd => play(simd, start, first, 500, &mut Recorded(FairCup::new(simd, &mut random), &throws), ended));
        games
    }

    #[test]
    fn every_processor_plays_the_games_that_the_rules_play_on_the_same_dice() {
        let setups: [(&str, &[(&str, &str)]); 10] = [
            ("lcr", &[("players", "2")]),
            ("lcr", &[("players", "6")]),
            ("lcr", &[("players", "40"), ("chips", "6"), ("first", "17")]),
            ("lcr", &[("players", "4"), ("start", "250,0,1,4"), ("first", "2"), ("faces", "RRL.CL")]),
            ("lcr", &[("players", "5"), ("finish", "dots"), ("first", "5")]),
            ("lcr", &[("players", "2"), ("finish", "dots"), ("start", "0,4")]),
            ("neighbor", &[("players", "6"), ("chips", "2"), ("safe-turns", "true"), ("first", "4")]),
            ("neighbor", &[("players", "3"), ("chips", "1"), ("safe-turns", "true"), ("ties", "rethrow")]),
            ("neighbor", &[("players", "5"), ("chips", "1")]),
            ("neighbor", &[("players", "4"), ("start", "250,200,250,230"), ("ties", "rethrow"), ("first", "3")]),
        ];
        for (game, keys) in setups {
            let setup = Setup::new(game, keys.iter().copied()).unwrap();
            assert!(can_play(setup.position()));
            let games = [Level::new(), Level::baseline(), Level::fallback()]
                .map(|level| checked_games(level, setup.position()));
            assert!(games[0].len() == 500 && games[0] == games[1] && games[0] == games[2], "{game} {keys:?}");
        }
    }
}
