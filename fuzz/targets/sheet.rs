//! No bytes cause a panic as a score sheet or a date, and whatever reads is written in a form that reads back the same.

#![no_main]

use dicecup_rules::{Cells, Date, Record, Round};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (game, cells) in [
        ("farkle", None),
        ("zilch", Some(Cells::Running)),
        ("ten-turns", Some(Cells::Turn)),
    ] {
        if let Ok(round) = Round::from_sheet(bytes, game, [], cells) {
            let again: Record = Record::new(round.clone())
                .to_string()
                .parse()
                .expect("the clean form reads");
            assert_eq!(*again.last(), round);
        }
    }
    if let Ok(date) = String::from_utf8_lossy(bytes).parse::<Date>() {
        assert_eq!(date.to_string().parse(), Ok(date));
    }
});
