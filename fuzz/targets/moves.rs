//! No text causes a panic as a move, a refused move changes nothing, and a legal one reads back from its written form.
#![no_main]

use dicecup_rules::{Round, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in [
        "lcr-wild",
        "neighbor",
        "farkle",
        "zilch",
        "cinq-mille",
        "421",
    ] {
        let start = (game == "421").then_some(("start", "7, 7, 7"));
        let settings = [("players", "Ann, Zoé, from Bo"), ("first", "1")]
            .into_iter()
            .chain(start);
        let mut round = Round::new(Setup::new(game, settings).expect("the setup is legal"));
        for line in text.lines() {
            let before = round.clone();
            match round.read_move(line).and_then(|step| round.play(step)) {
                Ok(_) => {
                    let made = round.moves()[before.moves().len()];
                    assert_eq!(before.read_move(&before.write_move(made)), Ok(made));
                }
                Err(_) => assert_eq!(round, before),
            }
        }
    }
});
