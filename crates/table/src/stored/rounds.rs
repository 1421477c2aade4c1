//! Rounds, to and from their stored text.
//!
//! The text is a game file in one strict form. It has a writer and a reader of its own, so that it
//! does not follow what a game file may leave unsaid, or how much one may hold.
//!
//! ```text
//! format = 1
//!
//! game = neighbor
//! players = Ann, Bob
//! first = 1
//! chips = 10
//! safe-turns = false
//! ties = roll-off
//! date = none
//! rolls = real
//!
//! 1 2 3
//! 4 4 6
//! ```
//!
//! Released versions wrote each move with its player's name, and `first` as a name. Both are read.

use std::collections::BTreeMap;

use dicecup_rules::{Bot, First, Name, Notes, Rolls, Round, Seat, Setup, Variant};

use super::values::{read_name, read_variant};
use crate::table::Fault;

const FORMAT_LINE: &str = "format = 1\n";
/// What each round begins with. No name has an equals sign, so this occurs nowhere else.
const ROUND_START: &str = "\ngame = ";
const KEY_SEPARATOR: &str = " = ";
const LIST_SEPARATOR: &str = ", ";

pub(crate) fn write(rounds: &[Round]) -> String {
    let mut text = FORMAT_LINE.to_owned();
    for round in rounds {
        text += &write_round(round);
    }
    text
}

fn write_round(round: &Round) -> String {
    let setup = round.setup();
    let mut text = format!("{ROUND_START}{}\n", setup.name());
    let header = seat_settings(setup)
        .into_iter()
        .chain(setup.rules().settings())
        .chain(note_settings(round));
    for (key, value) in header {
        text += &format!("{key}{KEY_SEPARATOR}{value}\n");
    }
    if !round.moves().is_empty() {
        text += "\n";
    }
    for mv in round.moves() {
        text += &format!("{mv}\n");
    }
    text
}

fn seat_settings(setup: &Setup) -> Vec<(&'static str, String)> {
    let first = match setup.first() {
        First::Seat(seat) => seat.number().to_string(),
        First::Roll => "roll".to_owned(),
    };
    let mut settings = vec![("players", write_list(setup.players())), ("first", first)];
    if let Some(start) = setup.start() {
        settings.push(("start", write_list(&start)));
    }
    settings
}

fn note_settings(round: &Round) -> Vec<(&'static str, String)> {
    let notes = round.notes();
    let date = match notes.date {
        Some(date) => date.to_string(),
        None => "none".to_owned(),
    };
    let rolls = match notes.rolls {
        Rolls::Real => "real",
        Rolls::Virtual => "virtual",
    };
    let mut settings = vec![("date", date), ("rolls", rolls.to_owned())];

    let mut bots = Vec::new();
    for (index, name) in round.players().iter().enumerate() {
        if let Some(bot) = notes.bots.get(&Seat::from_index(index)) {
            bots.push(format!("{name}: {bot}"));
        }
    }
    if !bots.is_empty() {
        settings.push(("bots", write_list(&bots)));
    }
    if let Some(commit) = &notes.commit {
        settings.push(("commit", commit.clone()));
    }
    if !notes.entropy.is_empty() {
        settings.push(("entropy", write_list(&notes.entropy)));
    }
    if let Some(seed) = &notes.seed {
        settings.push(("seed", seed.clone()));
    }
    if notes.unchecked > 0 {
        settings.push(("unchecked", notes.unchecked.to_string()));
    }
    settings
}

fn write_list(items: &[impl ToString]) -> String {
    let texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    texts.join(LIST_SEPARATOR)
}

/// Reads the rounds of `text`, and plays every move in them. There is at least one.
pub(super) fn read(text: &str) -> Result<Vec<Round>, Fault> {
    let mut sections = text.split(ROUND_START);
    if sections.next() != Some(FORMAT_LINE) {
        return Err(Fault::GameFile);
    }
    let mut rounds: Vec<Round> = Vec::new();
    for section in sections {
        let previous = rounds.last().map(|round| Variant::from(round.setup()));
        rounds.push(read_round(section, previous)?);
    }
    if rounds.is_empty() {
        return Err(Fault::GameFile);
    }
    Ok(rounds)
}

/// Reads the `text` of exactly one round, and plays every move in it.
pub(crate) fn read_one(text: &str) -> Result<Round, Fault> {
    match <[Round; 1]>::try_from(read(text)?) {
        Ok([round]) => Ok(round),
        Err(_) => Err(Fault::GameFile),
    }
}

/// Reads the `section` that follows a [`ROUND_START`], after a round of the `previous` variant.
fn read_round(section: &str, previous: Option<Variant>) -> Result<Round, Fault> {
    let mut lines = section.lines();
    let game = lines.next().ok_or(Fault::GameFile)?;
    let mut header = BTreeMap::new();
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let (key, value) = line.split_once(KEY_SEPARATOR).ok_or(Fault::GameFile)?;
        header.insert(key, value);
    }

    // Each key is taken out as it is read, and those that are left are the house rules.
    let players = header.remove("players").ok_or(Fault::GameFile)?;
    let players = players.split(LIST_SEPARATOR).map(read_name);
    let players = players.collect::<Result<Vec<Name>, Fault>>()?;
    let first = header.remove("first").ok_or(Fault::GameFile)?;
    let first = Setup::read_first(first, &players)?;
    let start = match header.remove("start") {
        Some(text) => Some(Setup::read_start(text, players.len())?),
        None => None,
    };
    let notes = take_notes(&mut header, &players)?;
    let variant = read_variant(game, header, previous)?;

    let setup = Setup::from_scores(variant, players, Some(first), start)?;
    let mut round = Round::new(setup);
    *round.notes_mut() = notes;
    for line in lines {
        let mv = round.read_move(line)?;
        round.play(mv)?;
    }
    Ok(round)
}

/// Takes the notes out of the `header` of a round of these `players`.
fn take_notes(header: &mut BTreeMap<&str, &str>, players: &[Name]) -> Result<Notes, Fault> {
    let mut notes = Notes::default();
    notes.date = match header.remove("date") {
        None | Some("none") => None,
        Some(text) => Some(text.parse()?),
    };
    notes.rolls = match header.remove("rolls") {
        Some("real") => Rolls::Real,
        Some("virtual") => Rolls::Virtual,
        _ => return Err(Fault::GameFile),
    };
    if let Some(text) = header.remove("bots") {
        notes.bots = read_bots(text, players)?;
    }
    notes.commit = header.remove("commit").map(str::to_owned);
    if let Some(text) = header.remove("entropy") {
        notes.entropy = text.split(LIST_SEPARATOR).map(str::to_owned).collect();
    }
    notes.seed = header.remove("seed").map(str::to_owned);
    if let Some(text) = header.remove("unchecked") {
        notes.unchecked = text.parse().or(Err(Fault::GameFile))?;
    }
    Ok(notes)
}

/// Reads a `text` such as `Bob: best, Cy: casual`, whose names are among the `players`.
fn read_bots(text: &str, players: &[Name]) -> Result<BTreeMap<Seat, Bot>, Fault> {
    let mut bots = BTreeMap::new();
    for item in text.split(LIST_SEPARATOR) {
        let (name, bot) = item.split_once(": ").ok_or(Fault::GameFile)?;
        let index = players.iter().position(|player| player.as_str() == name);
        let seat = Seat::from_index(index.ok_or(Fault::NoSuchSeat)?);
        bots.insert(seat, bot.parse()?);
    }
    Ok(bots)
}
