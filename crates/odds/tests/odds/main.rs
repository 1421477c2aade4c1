//! The solvers against a plain twin, against the rules' own equations, and against simulation.

mod budgets;
mod equations;
mod estimates;
mod house_rules;
mod lessons;
mod review;
mod rollouts;
mod rotation;
mod saved;
mod simulation;
mod twin;

use dicecup_odds::choose;
use dicecup_rules::{Bot, Dice, Face, Move, Next, Position, Round, Setup};

/// A setup from words such as `lcr players=4 chips=2`.
fn setup(text: &str) -> Setup {
    let mut words = text.split(' ');
    Setup::new(
        words.next().unwrap(),
        words.map(|word| word.split_once('=').unwrap()),
    )
    .unwrap()
}

/// Seeded random numbers, whose high bits are the good ones.
fn generator(mut state: u64) -> impl FnMut() -> u64 {
    move || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        state
    }
}

/// A seeded round between `bot`s, of at most so many moves.
fn played(setup: &Setup, bot: Bot, seed: u64, moves: usize) -> Round {
    let mut random = generator(seed);
    let mut round = Round::new(setup.clone());
    for _ in 0..moves {
        let input = match round.position().next() {
            Next::Roll { dice, .. } => Move::Roll(
                (0..dice)
                    .map(|_| Face::ALL[(random() >> 33) as usize % 6])
                    .collect(),
            ),
            Next::Choice { .. } => choose(bot, round.position(), None, random()).unwrap(),
            Next::Over(_) => break,
        };
        round.play(input).unwrap();
    }
    round
}

/// The positions of a few seeded rounds, some played well and some at random.
fn positions(setup: &Setup, rounds: u64, moves: usize) -> Vec<Position> {
    let rounds = (0..rounds).map(|seed| {
        played(
            setup,
            [Bot::Casual, Bot::Random][seed as usize % 2],
            seed,
            moves,
        )
    });
    let positions = |round: Round| {
        round
            .history()
            .map(|(before, ..)| before)
            .chain([round.position().clone()])
            .collect::<Vec<_>>()
    };
    rounds.flat_map(positions).collect()
}

fn after(position: &Position, input: Move) -> Position {
    let mut next = position.clone();
    next.play(input).unwrap();
    next
}

/// The positions that a throw of so many dice can lead to, with their chances.
fn throws(position: &Position, dice: usize) -> Vec<(Position, f64)> {
    let throw = |(throw, ways)| {
        (
            after(position, Move::Roll(throw)),
            f64::from(ways) / 6f64.powi(dice as i32),
        )
    };
    Dice::throws(dice).into_iter().map(throw).collect()
}

#[track_caller]
fn assert_close(got: &[f64], want: &[f64], within: f64, at: &impl std::fmt::Debug) {
    let close = got.len() == want.len()
        && got
            .iter()
            .zip(want)
            .all(|(got, want)| (got - want).abs() <= within);
    assert!(
        close,
        "{got:?} is not within {within:e} of {want:?} at {at:?}"
    );
}
