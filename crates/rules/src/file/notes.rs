//! What a header says beside the rules: whose dice, which seats are bots, and how the dice can be
//! checked.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    Bot, Date, Detail, Error, ErrorKind, Name, Reason, Seat, Setup, hint, name, parse,
    settings::Settings,
};

/// Whose dice a round is played with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rolls {
    /// People throw dice, and enter the faces.
    #[default]
    Real,
    /// A program rolls.
    Virtual,
}

/// What a round's header says beside the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Whose dice it is played with.
    pub rolls: Rolls,
    /// The seats that bots play.
    pub bots: BTreeMap<Seat, Bot>,
    /// The hash of the seed, published before the round: 64 hex digits.
    pub commit: Option<String>,
    /// What the players' devices added to the seed: each 2 to 64 hex digits.
    pub entropy: Vec<String>,
    /// The seed, revealed after the round: 64 hex digits.
    pub seed: Option<String>,
    /// How many moves at the start were imported, so that the seed does not vouch for them.
    pub unchecked: usize,
    /// When it was played.
    pub date: Option<Date>,
}

/// The keys of the notes in a header.
pub(super) const KEYS: [&str; 7] = [
    "date",
    "rolls",
    "bots",
    "commit",
    "entropy",
    "seed",
    "unchecked",
];

/// How many hex digits a seed or its hash has.
const HASH_DIGITS: RangeInclusive<usize> = 64..=64;

/// How many hex digits one device can add to a seed.
const ENTROPY_DIGITS: RangeInclusive<usize> = 2..=64;

impl Notes {
    /// Sets the notes that `settings` give, and leaves the others. Bots are read only with a
    /// `setup`, since they are given by their players' names.
    pub(super) fn read(&mut self, settings: &Settings, setup: Option<&Setup>) -> Result<(), Error> {
        if let Some(text) = settings.get("date") {
            self.date = if means_none(text) {
                None
            } else {
                Some(text.parse()?)
            };
        }
        if let Some(text) = settings.get("rolls") {
            self.rolls = read_rolls(text)?;
        }
        if let Some(text) = settings.get("bots")
            && let Some(setup) = setup
        {
            self.bots = read_bots(text, setup).map_err(|error| error.with_key("bots"))?;
        }
        if let Some(text) = settings.get("commit") {
            self.commit = Some(read_hash("commit", text)?);
        }
        if let Some(text) = settings.get("entropy") {
            self.entropy = read_entropy(text)?;
        }
        if let Some(text) = settings.get("seed") {
            self.seed = Some(read_hash("seed", text)?);
        }
        if let Some(text) = settings.get("unchecked") {
            let Some(count) = parse::number(text) else {
                return Err(Error::bad_value("unchecked", text, Detail::MoveCount));
            };
            self.unchecked = count as usize;
        }
        Ok(())
    }

    /// The keys and values to write for a round of `players`, after one with the `previous` notes.
    pub(super) fn settings(
        &self,
        players: &[Name],
        previous: Option<&Notes>,
    ) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        if let Some(date) = self.date {
            settings.push(("date", date.to_string()));
        } else if previous.is_some_and(|previous| previous.date.is_some()) {
            // Without this the reader would carry the earlier date over.
            settings.push(("date", "none".to_owned()));
        }
        let rolls = match self.rolls {
            Rolls::Real => "real",
            Rolls::Virtual => "virtual",
        };
        settings.push(("rolls", rolls.to_owned()));
        settings.push(("bots", self.written_bots(players)));
        settings.push(("commit", self.commit.clone().unwrap_or_default()));
        settings.push(("entropy", self.entropy.join(", ")));
        settings.push(("seed", self.seed.clone().unwrap_or_default()));
        if self.unchecked > 0 {
            settings.push(("unchecked", self.unchecked.to_string()));
        }
        settings.retain(|(_, value)| !value.is_empty());
        settings
    }

    fn written_bots(&self, players: &[Name]) -> String {
        let mut items = Vec::new();
        for (seat, bot) in &self.bots {
            if let Some(name) = players.get(seat.index()) {
                items.push(format!("{name}: {bot}"));
            }
        }
        items.join(", ")
    }
}

fn means_none(text: &str) -> bool {
    matches!(parse::word(text).as_str(), "" | "none")
}

fn read_rolls(text: &str) -> Result<Rolls, Error> {
    match parse::word(text).as_str() {
        "real" => Ok(Rolls::Real),
        "virtual" => Ok(Rolls::Virtual),
        _ => Err(Error::bad_value(
            "rolls",
            text,
            hint::one_of(&["real", "virtual"]),
        )),
    }
}

/// Reads hex digits, as many as one of `lengths`, and returns them in lower case.
fn read_hex(text: &str, lengths: RangeInclusive<usize>) -> Option<String> {
    let digits = parse::word(text);
    let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    (is_hex && lengths.contains(&digits.len())).then_some(digits)
}

fn read_hash(key: &'static str, text: &str) -> Result<String, Error> {
    read_hex(text, HASH_DIGITS).ok_or_else(|| Error::bad_value(key, text, Detail::Hash))
}

fn read_entropy(text: &str) -> Result<Vec<String>, Error> {
    if means_none(text) {
        return Ok(Vec::new());
    }
    let mut entropy = Vec::new();
    for item in parse::items(text) {
        match read_hex(item, ENTROPY_DIGITS) {
            Some(digits) => entropy.push(digits),
            None => return Err(Error::bad_value("entropy", item, Detail::Entropy)),
        }
    }
    Ok(entropy)
}

/// Reads `Bob: best, Cy: casual`. Strategies without names go to the last seats of `setup`.
fn read_bots(text: &str, setup: &Setup) -> Result<BTreeMap<Seat, Bot>, Error> {
    let mut bots = BTreeMap::new();
    if means_none(text) {
        return Ok(bots);
    }
    let players = setup.players();
    let bot_count = parse::items(text).count();
    let Some(people_count) = players.len().checked_sub(bot_count) else {
        let players = players.len();
        return Err(Error::setting("bots", Reason::TooManyBots { players }));
    };

    for (index, item) in parse::items(text).enumerate() {
        let (seat, strategy) = match item.split_once(':') {
            Some((player, strategy)) => (
                name::require_seat(players, player, ErrorKind::Setting)?,
                strategy,
            ),
            None => (Seat::from_index(people_count + index), item),
        };
        let bot = strategy.parse::<Bot>()?.check(setup.game())?;
        if bots.contains_key(&seat) {
            let name = players[seat.index()].clone();
            return Err(Error::setting("bots", Reason::BotNamedTwice { name }));
        }
        bots.insert(seat, bot);
    }
    Ok(bots)
}
