//! One key must mean one solution, and one text.

use dicecup_rules::{Bot, Dice, Face, Move, Next, Position, Setup};

use crate::{Analyst, Budget, choose};

/// Reads a setup such as `blitz players=2 target=1000`.
fn setup(text: &str) -> Setup {
    let mut words = text.split(' ');
    let game = words.next().unwrap();
    let settings = words.map(|word| word.split_once('=').unwrap());
    Setup::new(game, settings).unwrap()
}

/// The first positions of one round between `random` bots.
fn positions(setup: &Setup, seed: u64) -> Vec<Position> {
    const MOST: usize = 60;
    let mut state = seed;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005);
        state = state.wrapping_add(1_442_695_040_888_963_407);
        state
    };

    let mut position = setup.position().clone();
    let mut positions = Vec::new();
    while position.ending().is_none() && positions.len() < MOST {
        positions.push(position.clone());
        let next_move = if let Next::Roll { dice, .. } = position.next() {
            let faces = (0..dice).map(|_| Face::ALL[(random() >> 33) as usize % 6]);
            Move::Roll(Dice::NONE.and(faces))
        } else {
            choose(Bot::Random, &position, None, random()).unwrap()
        };
        position.play(next_move).unwrap();
    }
    positions
}

#[test]
fn an_analyst_is_exact_for_every_setup_with_its_key() {
    // Each row has the shared settings, the start that is solved, and the start that is played.
    let cases = [
        ("blitz players=1 target=1000", "start=900", "first=1"),
        (
            "blitz players=2 target=1000",
            "start=900,950 first=2",
            "first=roll",
        ),
        (
            "blitz players=2 target=1000 equal-turns=true",
            "start=900,950 first=1",
            "first=2",
        ),
        (
            "blitz players=3 target=600",
            "start=500,550,400 first=3",
            "first=roll",
        ),
        ("421 players=2", "start=1,2 first=1", "first=2"),
        ("wild players=3 chips=2", "first=2", "first=roll"),
        (
            "wild players=3",
            "start=3,2,1 first=1",
            "start=1,3,2 first=2",
        ),
        (
            "wild players=3",
            "start=3,2,1 first=roll",
            "start=2,1,3 first=roll",
        ),
    ];
    for (shared, solved, played) in cases {
        let solved = setup(&format!("{shared} {solved}"));
        let played = setup(&format!("{shared} {played}"));
        assert_eq!(Analyst::key(&solved), Analyst::key(&played), "{shared}");

        let borrowed = Analyst::for_setup(&solved, Budget::quick());
        let own = Analyst::for_setup(&played, Budget::quick());
        for position in (0..3).flat_map(|seed| positions(&played, seed)) {
            let expected = own.exact_odds(&position).expect(shared);
            assert_eq!(borrowed.exact_odds(&position), Ok(expected), "{shared}");
            assert_eq!(borrowed.best(&position), own.best(&position), "{shared}");
        }
    }
}

#[test]
fn setups_with_other_tables_have_other_keys() {
    let texts = [
        "blitz players=2",
        "blitz players=3",
        "blitz players=2 target=3000",
        "farkle players=2",
        "lcr players=3",
        "wild players=3",
        "wild players=3 start=3,2,1 first=1",
        "wild players=3 start=3,2,1 first=2",
        "wild players=3 start=3,2,1 first=roll",
        "wild players=3 start=3,1,2 first=roll",
    ];
    let keys = texts.map(|text| Analyst::key(&setup(text)));
    for (index, key) in keys.iter().enumerate() {
        for earlier in &keys[..index] {
            assert_ne!(key, earlier);
            assert_ne!(key.to_string(), earlier.to_string());
        }
    }
}

#[test]
fn the_text_of_a_key_is_fixed() {
    let text = |written| Analyst::key(&setup(written)).to_string();
    assert_eq!(
        text("blitz players=Ann,Bob target=3000 start=0,500"),
        "blitz players=2 target=3000"
    );
    assert_eq!(
        text("wild players=3 start=3,2,1 first=roll"),
        "lcr players=3 wild=true start=1,3,2 first=roll"
    );
}
