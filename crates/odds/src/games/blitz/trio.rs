//! Blitz for three, where the first to the target wins and each plays for their own chance.
//!
//! The table is filled in backwards by the sum of the scores. A Blitz rotates the three scores, so three turns are
//! solved together: each is played for the chances as they stand, and the equations of that play give new ones. A few
//! such cycles never settle, because each play is best only while the others expect another. They keep their last.

use std::{
    array::from_fn,
    collections::BTreeMap,
    ops::{Add, Mul},
};

use dicecup_rules::{
    Move, Next, Position, Seat,
    blitz::{Finish, Rules},
};
use fearless_simd::{Level, dispatch, f64x8, prelude::*};

use super::{
    in_fifties, least_bank,
    settle::TOLERANCE,
    throws::{Keeps, SLOTS, Throws, Worth},
    view::View,
};
use crate::{
    Budget, Unsolved,
    api::budget::{Cost, MOMENT},
    traits::coach::{Coach, top},
};

const LANES: usize = 8;

/// In fifties, clockwise from the mover.
type Scores = [usize; 3];

/// A turn's scores and chances, and what its mover expects of a Blitz if it never settled.
type Solved = (Scores, [f64; 2], Option<f64>);

/// A choice, or the throw that is due, with each seat's chance after it.
type Way = (Option<Move>, [f64; 3]);

/// The rest of a turn: the chances of the mover and of the next player, and the chance of a Blitz. A Blitz counts for the
/// mover as what they expect of it, and for the next player as nothing.
#[derive(Clone, Copy, Default)]
struct Parts<W> {
    own: W,
    next: W,
    blitz: W,
}

pub(super) struct Trio {
    rules: Rules,
    target: usize,
    keeps: Keeps,
    throws: Throws,
    /// At the start of a turn: the chances of the mover and of the next player.
    chances: Vec<[f64; 2]>,
    /// For turns that never settle: what the mover, in choosing, takes a Blitz to be worth.
    expected: BTreeMap<usize, f64>,
    /// The most that a mover gains by playing one of those turns otherwise.
    gain: f64,
    /// Plays nearly as well, and far faster.
    pub(super) bot: Option<Box<dyn Coach>>,
}

fn passed([mine, next, last]: Scores, fifties: usize) -> Scores {
    [next, last, mine + fifties]
}

impl Trio {
    pub(super) fn models(rules: &Rules) -> bool {
        rules.finish() == Finish::Target && rules.three_blitzes == 0 && !rules.piggyback
    }

    fn unsolved(rules: &Rules) -> Trio {
        let (keeps, target) = (Keeps::new(rules), in_fifties(rules.target));
        let throws = Throws::new(rules, &keeps, target.max(least_bank(rules, 0)) + 1, false);
        let (chances, expected) = Default::default();
        Trio {
            rules: *rules,
            target,
            keeps,
            throws,
            chances,
            expected,
            gain: 0.0,
            bot: None,
        }
    }

    fn cost(&self) -> Cost {
        let turns = (self.target as f64).powi(3);
        Cost {
            work: 1.2 * turns * self.throws.work(self.horizon(self.target / 2)),
            memory: 16.0 * turns + 1e6,
        }
    }

    pub(super) fn solve(rules: &Rules, budget: &Budget) -> Result<Trio, Unsolved> {
        let mut trio = Trio::unsolved(rules);
        let (cost, target) = (trio.cost(), trio.target);
        budget.afford(cost, budget.tables)?;
        trio.chances = vec![[1.0 / 3.0; 2]; target.pow(3)];
        let mut done = 0.0;
        for sum in (0..3 * target - 2).rev() {
            // Of its three rotations, one stands for a cycle.
            let pairs =
                (0..target).flat_map(|first| (0..=first).map(move |second| (first, second)));
            let mut cycles: Vec<Scores> = pairs
                .filter_map(|(first, second)| {
                    Some([first, second, sum.checked_sub(first + second)?])
                })
                .collect();
            cycles.retain(|&[first, second, third]| third < first || [second, third] == [first; 2]);
            let share = 3.0 * cycles.len() as f64 / trio.chances.len() as f64;
            let groups = cycles
                .chunks(LANES)
                .map(|group| from_fn(|lane| group[lane.min(group.len() - 1)]));
            let solved = budget.map(cost.work * share, groups, |cycles| trio.settle(cycles));
            for (scores, chances, expected) in solved.into_iter().flatten().flatten() {
                let index = trio.index(scores);
                trio.chances[index] = chances;
                trio.expected
                    .extend(expected.map(|expected| (index, expected)));
            }
            done += share;
            budget.report(done * done.sqrt());
        }
        let gain = |&index: &usize| {
            let scores = [
                index / target / target,
                index / target % target,
                index % target,
            ];
            trio.turn(scores, trio.after(scores, 0)[0], 0)[0][trio.throws.dice() - 1].own
                - trio.chances[index][0]
        };
        trio.gain = trio.expected.keys().map(gain).fold(0.0, f64::max);
        Ok(trio)
    }

    pub(super) fn restore(rules: &Rules, saved: &[f64]) -> Option<Trio> {
        let (trio, (&gain, pairs)) = (Trio::unsolved(rules), saved.split_first()?);
        let (chances, expected) = pairs
            .as_chunks()
            .0
            .split_at_checked(trio.target.checked_pow(3)?)?;
        let expected = expected
            .iter()
            .map(|&[index, worth]| (index as usize, worth))
            .collect();
        Some(Trio {
            chances: chances.to_vec(),
            expected,
            gain,
            ..trio
        })
    }

    fn index(&self, [mine, next, last]: Scores) -> usize {
        (mine * self.target + next) * self.target + last
    }

    fn horizon(&self, score: usize) -> usize {
        (self.target - score).max(least_bank(&self.rules, score))
    }

    /// The chances of the mover and of the next player, after a turn that adds so many fifties.
    #[inline(always)]
    fn after(&self, scores: Scores, fifties: usize) -> [f64; 2] {
        if scores[0] + fifties >= self.target {
            return [1.0, 0.0];
        }
        let [next, last] = self.chances[self.index(passed(scores, fifties))];
        [1.0 - next - last, next]
    }

    /// The same for a bank, which is worth minus infinity where it is too small.
    #[inline(always)]
    fn bank(&self, scores: Scores, fifties: usize) -> [f64; 2] {
        if fifties < least_bank(&self.rules, scores[0]) {
            [f64::NEG_INFINITY, 0.0]
        } else {
            self.after(scores, fifties)
        }
    }

    /// What a Blitz is worth, going by the seven turns in which some of the scores are one higher. That is close enough
    /// for the first play of most turns to be the last.
    fn guess(&self, scores: Scores) -> f64 {
        let term = |raised: usize| {
            let near: Scores = from_fn(|seat| scores[seat] + (raised >> seat & 1));
            let sign = if raised.count_ones() % 2 == 1 {
                1.0
            } else {
                -1.0
            };
            if near.contains(&self.target) {
                0.0
            } else {
                sign * self.after(near, 0)[0]
            }
        };
        (1..8).map(term).sum::<f64>().clamp(0.0, 1.0)
    }

    /// Solves a cycle in each lane.
    fn settle(&self, cycles: [Scores; LANES]) -> [[Solved; 3]; LANES] {
        const TRIES: usize = 12;
        const ROUNDING: f64 = 2e-14;
        let turns = cycles.map(|scores| [scores, passed(scores, 0), passed(passed(scores, 0), 0)]);
        let banks: [Vec<[[f64; LANES]; 2]>; 3] = from_fn(|turn| {
            let horizon = turns
                .iter()
                .map(|turns| self.horizon(turns[turn][0]))
                .max()
                .unwrap_or(0);
            let row = |fifties| {
                let banks = turns.map(|turns| self.bank(turns[turn], fifties));
                [0, 1].map(|seat| banks.map(|bank| bank[seat]))
            };
            (0..=horizon).map(row).collect()
        });
        let mut expected = turns.map(|turns| turns.map(|scores| self.guess(scores)));
        let mut tries = 1;
        loop {
            let played: [_; 3] =
                from_fn(|turn| self.play(&banks[turn], expected.map(|expected| expected[turn])));
            let chances: [_; LANES] =
                from_fn(|lane| solve_cycle(played.map(|lanes| lanes[lane]), expected[lane]));
            let found = chances.map(|chances| from_fn(|turn| chances[(turn + 1) % 3][2]));
            let most: [_; 3] =
                from_fn(|turn| self.most(&banks[turn], found.map(|found| found[turn])));
            let is_off =
                |lane: usize, turn: usize| most[turn][lane] - chances[lane][turn][0] > ROUNDING;
            if tries == TRIES || !(0..3 * LANES).any(|place| is_off(place / 3, place % 3)) {
                let solved = |lane: usize, turn: usize| {
                    let [own, next, _] = chances[lane][turn];
                    (
                        turns[lane][turn],
                        [own, next],
                        is_off(lane, turn).then_some(expected[lane][turn]),
                    )
                };
                return from_fn(|lane| from_fn(|turn| solved(lane, turn)));
            }
            (expected, tries) = (found, tries + 1);
        }
    }

    /// A turn in each lane. Past its `banks`, every bank wins.
    fn play(&self, banks: &[[[f64; LANES]; 2]], expected: [f64; LANES]) -> [Parts<f64>; LANES] {
        let [own, next, blitz] = dispatch!(Level::new(), simd => {
            let [none, all] = [0.0, 1.0].map(|chance| f64x8::splat(simd, chance));
            let (won, blitz) = (Parts { own: all, next: none, blitz: none }, f64x8::load_array(simd, expected));
            let turn = self.throws.solve(banks.len() - 1, Parts { own: blitz, next: none, blitz: all }, #[inline(always)] |fifties| {
                let bank = match banks.get(fifties) {
                    Some(&[own, next]) => Parts { own: f64x8::load_array(simd, own), next: f64x8::load_array(simd, next), blitz: none },
                    None => won,
                };
                self.throws.stakes_of(bank, bank, won)
            }, |_, _, _| ());
            [turn.own.to_array(), turn.next.to_array(), turn.blitz.to_array()]
        });
        from_fn(|lane| Parts {
            own: own[lane],
            next: next[lane],
            blitz: blitz[lane],
        })
    }

    /// The most that the mover can make of the same turns.
    fn most(&self, banks: &[[[f64; LANES]; 2]], blitz: [f64; LANES]) -> [f64; LANES] {
        dispatch!(Level::new(), simd => {
            let (won, blitz) = (f64x8::splat(simd, 1.0), f64x8::load_array(simd, blitz));
            self.throws.solve(banks.len() - 1, blitz, #[inline(always)] |fifties| {
                let bank = banks.get(fifties).map_or(won, |&[own, _]| f64x8::load_array(simd, own));
                self.throws.stakes_of(bank, bank, won)
            }, |_, _, _| ()).to_array()
        })
    }

    fn banked(&self, scores: Scores, fifties: usize) -> Parts<f64> {
        let [own, next] = self.bank(scores, fifties);
        Parts {
            own,
            next,
            blitz: 0.0,
        }
    }

    /// One turn from `held` fifties on.
    fn turn(&self, scores: Scores, expected: f64, held: usize) -> Vec<[Parts<f64>; SLOTS]> {
        let (blitz, won) = (
            Parts {
                own: expected,
                next: 0.0,
                blitz: 1.0,
            },
            Parts {
                own: 1.0,
                ..Parts::default()
            },
        );
        self.throws.turn(
            self.horizon(scores[0]).saturating_sub(held),
            blitz,
            |fifties| {
                let bank = self.banked(scores, held + fifties);
                self.throws.stakes_of(bank, bank, won)
            },
        )
    }

    /// The ways on from here, each with the worth that the mover expects of it.
    fn ways(&self, position: &Position) -> Vec<(Way, f64)> {
        let Some(view) = View::of(position) else {
            return Vec::new();
        };
        let scores = from_fn(|wait| view.score((view.mover + wait) % 3));
        let blitz = self.after(scores, 0);
        let expected = self
            .expected
            .get(&self.index(scores))
            .copied()
            .unwrap_or(blitz[0]);
        let turn = self.turn(scores, expected, view.held);
        let throwing =
            |fifties: usize, dice: usize| turn[(fifties - view.held).min(turn.len() - 1)][dice - 1];
        let ways = match position.next() {
            Next::Roll { dice, .. } => vec![(None, throwing(view.held, dice))],
            _ => {
                let rated = view.rate(&self.keeps, &throwing, &|fifties, _| {
                    self.banked(scores, fifties)
                });
                rated
                    .into_iter()
                    .map(|(choice, parts)| (Some(choice), parts))
                    .collect()
            }
        };
        let in_truth = |(choice, parts): (Option<Move>, Parts<f64>)| {
            let (own, next) = (
                parts.own + parts.blitz * (blitz[0] - expected),
                parts.next + parts.blitz * blitz[1],
            );
            let mut chances = [own, next, 1.0 - own - next];
            chances.rotate_right(view.mover);
            ((choice, chances), parts.own)
        };
        ways.into_iter().map(in_truth).collect()
    }
}

/// The chances at the start of three turns that each lead to the next by a Blitz, clockwise from each one's mover.
fn solve_cycle(turns: [Parts<f64>; 3], expected: [f64; 3]) -> [[f64; 3]; 3] {
    let by_banks: [[f64; 3]; 3] = from_fn(|turn| {
        let Parts { own, next, blitz } = turns[turn];
        let own = own - blitz * expected[turn];
        [own, next, 1.0 - blitz - own - next]
    });
    let not_all_blitz = 1.0 - turns.iter().map(|turn| turn.blitz).product::<f64>();
    let chance = |turn: usize, seat: usize| {
        let later = |later: f64, wait: usize| {
            by_banks[(turn + wait) % 3][(seat + 3 - wait) % 3]
                + turns[(turn + wait) % 3].blitz * later
        };
        (0..3).rev().fold(0.0, later) / not_all_blitz
    };
    from_fn(|turn| from_fn(|seat| chance(turn, seat)))
}

impl Coach for Trio {
    fn error(&self, _: &Position) -> Result<f64, Unsolved> {
        Ok(3.0 * self.target as f64 * TOLERANCE)
    }

    fn outcomes(&self, position: &Position) -> Vec<f64> {
        top(self.ways(position))
            .into_iter()
            .flat_map(|((_, chances), _)| chances)
            .chain([0.0])
            .collect()
    }

    fn rate(&self, position: &Position, seat: Seat) -> Vec<(Move, f64)> {
        let own = |((choice, chances), _): (Way, f64)| Some((choice?, chances[seat.index()]));
        self.ways(position).into_iter().filter_map(own).collect()
    }

    fn best(&self, position: &Position, _: Seat) -> Option<Move> {
        top(self.ways(position))?.0.0
    }

    fn bot(&self) -> Option<&dyn Coach> {
        self.bot.as_deref()
    }

    fn move_work(&self, _: usize) -> f64 {
        2.0 * self.throws.work(self.target / 2)
    }

    fn gain_by_deviating(&self) -> Option<f64> {
        Some(self.gain)
    }

    fn save(&self) -> Option<Vec<f64>> {
        let expected = self
            .expected
            .iter()
            .flat_map(|(&index, &worth)| [index as f64, worth]);
        let numbers = [self.gain]
            .into_iter()
            .chain(self.chances.as_flattened().iter().copied())
            .chain(expected);
        (self.cost().work > MOMENT).then(|| numbers.collect())
    }
}

impl<W: Worth> Add for Parts<W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Parts {
            own: self.own + other.own,
            next: self.next + other.next,
            blitz: self.blitz + other.blitz,
        }
    }
}

impl<W: Worth> Add<f64> for Parts<W> {
    type Output = Self;

    #[inline(always)]
    fn add(self, more: f64) -> Self {
        Parts {
            own: self.own + more,
            ..self
        }
    }
}

impl<W: Worth> Mul<f64> for Parts<W> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, chance: f64) -> Self {
        Parts {
            own: self.own * chance,
            next: self.next * chance,
            blitz: self.blitz * chance,
        }
    }
}

impl Worth for Parts<f64> {
    fn higher(self, other: Self) -> Self {
        if self.own > other.own { self } else { other }
    }
}

impl<S: Simd> Worth for Parts<f64x8<S>> {
    #[inline(always)]
    fn higher(self, other: Self) -> Self {
        let wins = self.own.simd_gt(other.own);
        Parts {
            own: self.own.higher(other.own),
            next: wins.select(self.next, other.next),
            blitz: wins.select(self.blitz, other.blitz),
        }
    }
}
