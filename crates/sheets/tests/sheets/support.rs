//! Reading a sheet, and telling what came of it in a line.

use dicecup_rules::Record;
use dicecup_sheets::{Choices, Game, Reading, read};

/// The choices in `query`, which has pairs such as `game=zilch` parted by `&`. The game is
/// `farkle` unless it says otherwise.
pub fn choices(query: &str) -> Choices {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    Choices::from_pairs([("game", "farkle")].into_iter().chain(pairs)).unwrap()
}

/// The reading of `sheet`, each of whose rounds must come back whole from a game file.
#[track_caller]
pub fn reading(sheet: impl AsRef<[u8]>, query: &str) -> Reading {
    let reading = read(sheet.as_ref(), &choices(query)).unwrap();
    for round in reading.games.iter().flat_map(|game| &game.round) {
        let file: Record = Record::new(round.clone()).to_string().parse().unwrap();
        assert_eq!(file.last(), round);
    }
    reading
}

/// The games of `sheet`, parted by ` | `.
#[track_caller]
pub fn told(sheet: impl AsRef<[u8]>, query: &str) -> String {
    let reading = reading(sheet, query);
    let games: Vec<String> = reading.wanted_games().map(tell).collect();
    games.join(" | ")
}

/// Checks that each sheet gives what stands beside it, under the choices in `query`.
#[track_caller]
pub fn check(query: &str, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (sheet, want) in cases {
        let got = told(sheet, query);
        if got != *want {
            faults.push(format!("{sheet:?} gave {got:?}, not {want:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The date of `game`, and each player's total with a `*` for a winner, and `free` if it has no
/// referee. Or else the name of its problem.
fn tell(game: &Game) -> String {
    let round = match &game.round {
        Ok(round) => round,
        Err(problem) => return variant_name(problem),
    };
    let mut parts = Vec::from_iter(game.date.map(String::from));
    for player in &game.players {
        let name = player.name.as_ref().unwrap();
        let total = player
            .total
            .map_or(String::new(), |total| format!(" {total}"));
        let star = if player.place == Some(1) { "*" } else { "" };
        parts.push(format!("{name}{total}{star}"));
    }
    if !round.setup().rules().has_referee() {
        parts.push("free".to_owned());
    }
    parts.join(", ")
}

pub fn variant_name(value: &impl std::fmt::Debug) -> String {
    let text = format!("{value:?}").replace("Question(", "");
    text.chars().take_while(char::is_ascii_alphabetic).collect()
}
