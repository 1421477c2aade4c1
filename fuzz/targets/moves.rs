//! No text causes a panic as a move, a refused move changes nothing, and a legal one reads back
//! from its written form.

#![no_main]

use dicecup_rules::{Round, Setup};

const GAMES: [&str; 6] = [
    "lcr-wild",
    "neighbor",
    "farkle",
    "zilch",
    "cinq-mille",
    "421",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in GAMES {
        let mut round = new_round(game);
        for line in text.lines() {
            try_move(&mut round, line);
        }
    }
});

fn new_round(game: &str) -> Round {
    // The last name can be mistaken for a part of `take from Bo`.
    let mut settings = vec![("players", "Ann, Zoé, from Bo"), ("first", "1")];
    if game == "421" {
        // With the pot empty, there are choices from the first bout on.
        settings.push(("start", "7, 7, 7"));
    }
    Round::new(Setup::new(game, settings).expect("the setup is legal"))
}

fn try_move(round: &mut Round, text: &str) {
    let before = round.clone();
    let outcome = round.read_move(text).and_then(|read| round.play(read));
    if outcome.is_err() {
        assert_eq!(*round, before);
        return;
    }
    let played = round.moves()[before.moves().len()];
    assert_eq!(before.read_move(&before.write_move(played)), Ok(played));
}
