//! No bytes cause a panic as a score sheet or a date. Every round that is read is written in a form
//! that reads back the same, and every answer that is offered can be given.

#![no_main]

use dicecup_rules::{Date, Record};
use dicecup_sheets::{Choices, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the choices, so that any sheet is a sample as it is.
    let pairs: &[(&str, &str)] = match bytes.len() % 6 {
        0 => &[("game", "zilch"), ("totals", "running")],
        1 => &[("game", "ten-turns"), ("totals", "turn")],
        2 => &[("totals", "final"), ("players", "Ann,Bob")],
        3 => &[("referee", "false"), ("names", "side"), ("take", "2,B")],
        _ => &[("game", "zilch")],
    };
    let choices = Choices::from_pairs(pairs.iter().copied()).expect("the choices are good");
    if let Some(answered) = try_sheet(bytes, &choices) {
        try_sheet(bytes, &answered);
    }

    if let Ok(date) = String::from_utf8_lossy(bytes).parse::<Date>() {
        assert_eq!(date.to_string().parse(), Ok(date));
    }
});

/// Checks the reading of `bytes`, and gives the `choices` with an answer to its last problem.
fn try_sheet(bytes: &[u8], choices: &Choices) -> Option<Choices> {
    let reading = read(bytes, choices).ok()?;
    let mut answer = None;
    for game in &reading.games {
        assert!(reading.tab(game.id.tab).is_some());
        match &game.round {
            Ok(round) => {
                let text = Record::new(round.clone()).to_string();
                let read_back: Record = text.parse().expect("the clean form reads");
                assert_eq!(read_back.last(), round);
            }
            Err(problem) => answer = problem.answers().pop().map(|last| last.pair(game.id)),
        }
    }
    let (key, value) = answer?;
    let mut pairs = choices.pairs();
    pairs.push((key.to_owned(), value));
    Some(Choices::from_pairs(pairs).expect("an answer is a good choice"))
}
