//! Game files in the encodings that editors save.

use dicecup_rules::{Name, Record, Round};
use encoding_rs::{Encoding, WINDOWS_1251, WINDOWS_1252};

const WESTERN_NAMES: [&str; 16] = [
    "Zoé",
    "François",
    "Hélène",
    "Noël",
    "Jürgen",
    "Björn",
    "Søren",
    "Åsa",
    "José",
    "Begoña",
    "João",
    "Niccolò",
    "Siân",
    "Loïc",
    "Jérôme",
    "Strauß",
];

fn game_file(players: [&str; 2]) -> String {
    let [first, second] = players;
    format!("game = blitz\r\nplayers = {first}, {second}\r\n\r\n{first}: 550\r\n{second}: 0\r\n")
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, had_unmappable_letters) = encoding.encode(text);
    assert!(!had_unmappable_letters, "{text}");
    bytes.into_owned()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn names(round: &Round) -> Vec<&str> {
    round.players().iter().map(Name::as_str).collect()
}

/// Checks that a game file of `players` keeps their names when `save` stores it.
fn assert_names_survive(players: [&str; 2], save: impl Fn(&str) -> Vec<u8>) {
    let record = Record::from_bytes(&save(&game_file(players))).unwrap();
    assert_eq!(names(record.last()), players);
    let as_text: Record = game_file(players).parse().unwrap();
    assert_eq!(record.rounds(), as_text.rounds());
}

#[test]
fn cyrillic_names_read_from_windows_1251() {
    for players in [["Наташа", "Дмитрий"], ["Иван", "Ольга"], ["Маша", "Петя"]]
    {
        assert_names_survive(players, |text| encode(text, WINDOWS_1251));
    }
}

#[test]
fn one_western_name_is_enough_to_read_windows_1252() {
    for name in WESTERN_NAMES {
        assert_names_survive([name, "Bob"], |text| encode(text, WINDOWS_1252));
    }
}

#[test]
fn any_two_western_names_read_from_windows_1252() {
    for (index, first) in WESTERN_NAMES.iter().enumerate() {
        for second in &WESTERN_NAMES[..index] {
            assert_names_survive([first, second], |text| encode(text, WINDOWS_1252));
        }
    }
}

#[test]
fn utf8_reads_with_or_without_a_byte_order_mark() {
    for players in [["Zoé", "Bob"], ["李", "Наташа"]] {
        assert_names_survive(players, |text| text.into());
        assert_names_survive(players, |text| format!("\u{feff}{text}").into());
    }
}

#[test]
fn utf16_reads_only_with_a_byte_order_mark() {
    let players = ["Zoé", "李"];
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_names_survive(players, |text| utf16(&format!("\u{feff}{text}"), to_bytes));
        assert!(Record::from_bytes(&utf16(&game_file(players), to_bytes)).is_err());
    }
}

#[test]
fn a_long_file_keeps_its_names_wherever_its_letters_fall() {
    let players = ["Наташа", "Дмитрий"];
    // The guess goes by a sample. With one padding or the other, that ends inside a letter.
    for padding in ["", " "] {
        let ascii_title = "A long title\n".repeat(2000);
        let comment = format!("#{padding}{}", "наташа".repeat(2000));
        let text = format!("{ascii_title}{}{comment}", game_file(players));
        for bytes in [text.clone().into_bytes(), encode(&text, WINDOWS_1251)] {
            assert_eq!(names(Record::from_bytes(&bytes).unwrap().last()), players);
        }
    }
}
