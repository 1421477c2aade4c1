//! How closely budgets hold: the CPU time of each answer, as a multiple of what its budget allows.
//!
//! `cargo bench -p dicecup-odds --bench budgets` runs it, on Linux. Arguments such as
//! `"farkle players=3 piggyback=on"` take the place of its own setups.

use dicecup_odds::{Analyst, Budget, choose};
use dicecup_rules::{Bot, Face, Move, Next, Position, Round, Setup};

/// The costliest kinds of setup of each game.
const SETUPS: &[&str] = &[
    "lcr players=7",
    "lcr players=40 chips=20",
    "lcr players=3 chips=20 finish=dots",
    "wild players=5",
    "wild players=12",
    "neighbor players=6 chips=20",
    "neighbor players=5 safe-turns=on",
    "421 players=3",
    "421 players=10 tokens=99",
    "blitz players=2 three-blitzes=500",
    "blitz players=3 target=2500",
    "blitz players=2 target=9000 piggyback=on",
    "farkle players=1 target=100000",
    "farkle players=2 three-blitzes=1000 piggyback=on",
    "farkle players=2 target=1500 three-blitzes=1000 piggyback=on",
    "farkle players=2 target=100000 hot-dice=forced",
    "farkle players=2 target=5000 final-round=off equal-turns=on",
    "zilch players=4 piggyback=on",
    "cinq-mille players=1",
    "cinq-mille players=3 piggyback=on",
    "tavern players=12 piggyback=on",
    "ten-turns players=1 turns=100",
    "ten-turns players=6 turns=100 piggyback=on",
];

/// The seconds for which this thread has run.
fn cpu_seconds() -> f64 {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap();
    let nanoseconds: f64 = statistics.split(' ').next().unwrap().parse().unwrap();
    nanoseconds / 1e9
}

/// Does `work`, and prints its time as a multiple of the seconds that it is `allowed`.
fn measure<T>(allowed: f64, work: impl FnOnce() -> T) -> T {
    let began = cpu_seconds();
    let result = work();
    print!("{:8.2}", (cpu_seconds() - began) / allowed);
    result
}

/// The position after some moves of casual bots, at a choice if the game has any.
fn position_in_play(setup: &Setup) -> Position {
    const MOVES: usize = 12;
    let mut faces = [0, 4, 2, 0, 3, 1, 4]
        .into_iter()
        .cycle()
        .map(|index| Face::ALL[index]);
    let mut round = Round::new(setup.clone());
    loop {
        let position = round.position();
        let is_far_enough = round.moves().len() >= MOVES;
        let next_move = match position.next() {
            Next::Roll { dice, .. } if !is_far_enough || setup.rules().has_choices() => {
                Move::Roll(faces.by_ref().take(dice).collect())
            }
            Next::Choice { .. } if !is_far_enough => {
                choose(Bot::Casual, position, None, 0).unwrap()
            }
            _ => return position.clone(),
        };
        round.play(next_move).unwrap();
    }
}

fn main() {
    let mut texts: Vec<String> = std::env::args().skip(1).collect();
    texts.retain(|argument| !argument.starts_with('-'));
    if texts.is_empty() {
        texts = SETUPS.iter().map(ToString::to_string).collect();
    }

    println!("  tables    page  sample lengths    live  advice");
    for text in texts {
        let mut words = text.split(' ');
        let game = words.next().unwrap();
        let setup = Setup::new(game, words.map(|word| word.split_once('=').unwrap())).unwrap();
        let start = setup.position();
        let later = position_in_play(&setup);

        let analyst = measure(1.0, || Analyst::for_setup(&setup, Budget::at_table()));
        measure(1.0, || analyst.odds_within(start, Budget::brief()));
        measure(0.3, || analyst.sample(start, Budget::brief()));
        measure(1.0, || analyst.exact_lengths(start, Budget::brief()));
        measure(0.8, || analyst.odds(&later));
        measure(1.6, || analyst.advise(&later));
        println!("  {text}");
    }
}
