//! No bytes cause a panic as a score sheet or a date, and whatever reads is written in a form that
//! reads back the same.

#![no_main]

use dicecup_rules::{Cells, Date, Record, Round};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    try_sheet(bytes, "farkle", None);
    try_sheet(bytes, "zilch", Some(Cells::Running));
    try_sheet(bytes, "ten-turns", Some(Cells::Turn));

    if let Ok(date) = String::from_utf8_lossy(bytes).parse::<Date>() {
        assert_eq!(date.to_string().parse(), Ok(date));
    }
});

fn try_sheet(bytes: &[u8], game: &str, cells: Option<Cells>) {
    let Ok(round) = Round::from_sheet(bytes, game, [], cells) else {
        return;
    };
    let text = Record::new(round.clone()).to_string();
    let read_back: Record = text.parse().expect("the clean form reads");
    assert_eq!(*read_back.last(), round);
}
