//! Setups, seeded rounds and comparisons that the tests share.

use std::fmt::Debug;

use dicecup_odds::{Analyst, Budget, Odds, Trial, choose};
use dicecup_rules::{Bot, Dice, Face, Move, Next, Position, Round, Setup};

/// More moves than any round of these tests takes to end.
pub const TO_THE_END: usize = 5000;

/// A setup from words such as `lcr players=4 chips=2`.
pub fn setup(text: &str) -> Setup {
    let mut words = text.split(' ');
    let game = words.next().unwrap();
    let settings = words.map(|word| word.split_once('=').unwrap());
    Setup::new(game, settings).unwrap()
}

/// An analyst for `setup` with the quick budget.
pub fn quick_analyst(setup: &Setup) -> Analyst {
    Analyst::for_setup(setup, Budget::quick())
}

/// A trial of `games` games between `best` bots.
pub fn trial(games: u64, seed: u64) -> Trial {
    let mut trial = Trial::default();
    trial.games = Some(games);
    trial.seed = seed;
    trial
}

/// Seeded random numbers, from a linear congruential generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// A number whose high bits are the good ones.
    pub fn bits(&mut self) -> u64 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        self.0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.bits() >> 33) as usize % limit
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}

/// A seeded round with `bot` in every seat, of at most `most_moves` moves.
pub fn played(setup: &Setup, bot: Bot, seed: u64, most_moves: usize) -> Round {
    let mut random = Random::new(seed);
    let mut round = Round::new(setup.clone());
    for _ in 0..most_moves {
        let next_move = match round.position().next() {
            Next::Roll { dice, .. } => {
                let faces = (0..dice).map(|_| *random.pick(&Face::ALL));
                Move::Roll(faces.collect())
            }
            Next::Choice { .. } => choose(bot, round.position(), None, random.bits()).unwrap(),
            Next::Over(_) => break,
        };
        round.play(next_move).unwrap();
    }
    round
}

/// The positions of `rounds` seeded rounds of at most `most_moves` moves. Every other round is
/// played well, and the rest at random.
pub fn positions(setup: &Setup, rounds: u64, most_moves: usize) -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..rounds {
        let bot = if seed % 2 == 0 {
            Bot::Casual
        } else {
            Bot::Random
        };
        let round = played(setup, bot, seed, most_moves);
        positions.extend(round.history().map(|(before, ..)| before));
        positions.push(round.position().clone());
    }
    positions
}

/// At most `count` of `items`, evenly spread from the first on.
pub fn spread<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by(items.len() / count + 1)
}

pub fn is_choice(position: &Position) -> bool {
    matches!(position.next(), Next::Choice { .. })
}

/// The position that `next_move` leads to.
pub fn after(position: &Position, next_move: Move) -> Position {
    let mut next = position.clone();
    next.play(next_move).unwrap();
    next
}

/// The positions that a throw of `dice` dice can lead to, with their chances.
pub fn throws(position: &Position, dice: usize) -> Vec<(Position, f64)> {
    let all_ways = 6f64.powi(dice as i32);
    let mut results = Vec::new();
    for (throw, ways) in Dice::throws(dice) {
        let chance = f64::from(ways) / all_ways;
        results.push((after(position, Move::Roll(throw)), chance));
    }
    results
}

/// The chance of each seat, and then that of nobody.
pub fn outcomes(odds: &Odds) -> Vec<f64> {
    let mut outcomes = odds.chances.clone();
    outcomes.push(odds.no_winner);
    outcomes
}

/// Adds `weight` times each of `parts` to `sums`.
pub fn add_scaled(sums: &mut [f64], weight: f64, parts: &[f64]) {
    for (sum, part) in sums.iter_mut().zip(parts) {
        *sum += weight * part;
    }
}

#[track_caller]
pub fn assert_close(got: f64, want: f64, within: f64, at: &impl Debug) {
    assert_all_close(&[got], &[want], within, at);
}

#[track_caller]
pub fn assert_all_close(got: &[f64], want: &[f64], within: f64, at: &impl Debug) {
    assert_eq!(got.len(), want.len(), "{got:?} and {want:?} at {at:?}");
    let mut pairs = got.iter().zip(want);
    assert!(
        pairs.all(|(got, want)| (got - want).abs() <= within),
        "{got:?} is not within {within:e} of {want:?} at {at:?}"
    );
}
