//! Rounds of every game, played at random under random house rules.

use dicecup_rules::{Event, Face, Game, Move, Next, Position, Round, Setup, Values};
use proptest::{
    prelude::*,
    test_runner::{RngAlgorithm, TestRng},
};

/// No round of these setups comes near this.
const MAX_MOVES: usize = 100_000;

/// Penalties can outrun random play for ever. From this many moves on, wherever that has led, luck
/// and thrift must end the round.
const MOVES_BEFORE_HURRY: usize = 2000;

/// In a hurry, each move is the best of this many random ones.
const TRIES_IN_A_HURRY: usize = 8;

/// Some of these names look like a key, a value or a part of a move.
const NAMES: [&str; 7] = ["Ann", "Roll", "Zoé", "李", "from Bo", "O'Neil", "Pot"];

const SET_SCORES: [&str; 6] = [
    "auto",
    "0",
    "1500",
    "x2",
    "+100",
    "x2, 0, +50, auto, 4000, x3",
];
const LADDERS: [&str; 3] = ["auto", "421:8, 111:7, 611:6, 211:2, 666:3", "221:9"];

/// Plays `rounds` rounds of each game, calling `check` before each move and at the end.
pub fn play_rounds(rounds: usize, mut check: impl FnMut(&Round, &mut TestRng)) {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[7; 32]);
    for &game in Game::ALL {
        for _ in 0..rounds {
            let mut round = Round::new(random_setup(&mut rng, game));
            check(&round, &mut rng);
            while round.position().ending().is_none() {
                play_one_move(&mut rng, &mut round);
                check(&round, &mut rng);
            }
        }
    }
}

pub fn random_roll(rng: &mut TestRng, dice: usize) -> Move {
    Move::Roll((0..dice).map(|_| pick(rng, &Face::ALL)).collect())
}

fn pick<T: Copy>(rng: &mut TestRng, options: &[T]) -> T {
    options[rng.random_range(0..options.len())]
}

fn random_value(rng: &mut TestRng, values: Values) -> String {
    match values {
        Values::Number { min, max, step, .. } => {
            // Low values keep the rounds short.
            let most_steps = ((max - min) / step).min(30);
            (min + step * rng.random_range(0..=most_steps)).to_string()
        }
        Values::Switch => rng.random::<bool>().to_string(),
        Values::OneOf(words) => pick(rng, words).into(),
        Values::SetScore => pick(rng, &SET_SCORES).into(),
        Values::PointsOrPlus => pick(rng, &["0", "1500", "+250"]).into(),
        Values::Ladder => pick(rng, &LADDERS).into(),
        Values::Faces => (0..6)
            .map(|_| pick(rng, &['.', '.', 'L', 'C', 'R']))
            .collect(),
        _ => panic!("there is no way to make up {values}"),
    }
}

fn random_start(rng: &mut TestRng, seats: usize) -> String {
    // Chips come in ones and points in fifties, and without a referee they may be below zero.
    let unit = pick(rng, &[1, 1, 50, 50, -5]);
    let holdings: Vec<String> = (0..seats)
        .map(|_| (unit * rng.random_range(0..5)).to_string())
        .collect();
    holdings.join(", ")
}

/// Draws settings for `game` until some go together.
fn random_setup(rng: &mut TestRng, game: Game) -> Setup {
    let (least, most) = game.players().into_inner();
    loop {
        let seats = rng.random_range(least..=most.min(NAMES.len()));
        let mut settings = vec![
            ("players", NAMES[..seats].join(", ")),
            ("first", pick(rng, &["roll", "1", "2"]).into()),
            ("start", random_start(rng, seats)),
        ];
        for rule in game.house_rules() {
            settings.push((rule.key, random_value(rng, rule.values)));
        }
        // The others keep their defaults.
        settings.retain(|(key, _)| *key == "players" || rng.random_ratio(3, 5));
        if let Ok(setup) = Setup::new(game.name(), settings) {
            return setup;
        }
    }
}

fn random_move(rng: &mut TestRng, position: &Position) -> Move {
    match position.next() {
        Next::Roll { dice, .. } => random_roll(rng, dice),
        _ => pick(rng, &position.choices()),
    }
}

/// How far a move brings the end of the round nearer, from least to most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Blitzes,
    PlaysOn,
    Banks,
}

fn progress(position: &Position, candidate: Move) -> Progress {
    match position.clone().play(candidate).unwrap()[..] {
        [Event::Banked { .. }, ..] => Progress::Banks,
        [_, Event::Blitzed { .. }, ..] => Progress::Blitzes,
        _ => Progress::PlaysOn,
    }
}

/// `places`, with a number for each seat of `round`.
pub fn random_places(rng: &mut TestRng, round: &Round) -> Move {
    let mut text = "places".to_owned();
    for _ in round.players() {
        text += &format!(" {}", rng.random_range(1..5));
    }
    round.read_move(&text).unwrap()
}

/// A line of the sheet of a `round` that has no referee.
fn random_line(rng: &mut TestRng, round: &Round) -> Move {
    let points = pick(rng, &[-1_000_000, -35, 0, 5, 155, 1_000_000]);
    let text = match rng.random_range(0..30) {
        0 => return random_places(rng, round),
        1 => "result".to_owned(),
        2 => format!("result {}", random_start(rng, round.players().len())),
        3 => "skip".to_owned(),
        4..8 => format!("adjust 1 {points:+}"),
        _ => points.to_string(),
    };
    round.read_move(&text).unwrap()
}

fn play_one_move(rng: &mut TestRng, round: &mut Round) {
    if !round.setup().rules().has_referee() {
        let line = random_line(rng, round);
        assert!(!round.play(line).unwrap().is_empty(), "{line} told nothing");
        return;
    }
    let is_hurried = round.moves().len() > MOVES_BEFORE_HURRY;
    let tries = if is_hurried { TRIES_IN_A_HURRY } else { 1 };
    let position = round.position();
    let next_move = (0..tries)
        .map(|_| random_move(rng, position))
        .max_by_key(|&candidate| progress(position, candidate))
        .unwrap();

    let events = round.play(next_move).unwrap();
    assert!(!events.is_empty(), "{next_move} told nothing");
    assert!(
        round.moves().len() < MAX_MOVES,
        "{:?} does not end",
        round.setup()
    );
}
