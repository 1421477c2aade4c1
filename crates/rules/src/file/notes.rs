//! What a header says beside the rules: whose dice, which seats are bots, and how the dice can be checked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Bot, Date, Detail, Error, ErrorKind, Name, Reason, Seat, Setup, name, parse, settings::Settings,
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

pub(super) const KEYS: [&str; 7] = [
    "date",
    "rolls",
    "bots",
    "commit",
    "entropy",
    "seed",
    "unchecked",
];

impl Notes {
    pub(super) fn read(&mut self, settings: &Settings, setup: Option<&Setup>) -> Result<(), Error> {
        let refuse = Error::bad_value;
        let hex = |key, text, least, expected| {
            let digits = parse::word(text);
            let fits = (least..=64).contains(&digits.len())
                && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
            if fits {
                Ok(digits)
            } else {
                Err(refuse(key, text, expected))
            }
        };
        for (key, text) in KEYS
            .into_iter()
            .filter_map(|key| Some((key, settings.get(key)?)))
        {
            match (key, parse::word(text).as_str()) {
                ("date", "" | "none") => self.date = None,
                ("date", _) => self.date = Some(text.parse()?),
                ("rolls", "real") => self.rolls = Rolls::Real,
                ("rolls", "virtual") => self.rolls = Rolls::Virtual,
                ("rolls", _) => {
                    return Err(refuse(
                        key,
                        text,
                        Detail::OneOf {
                            words: parse::owned(["real", "virtual"]),
                        },
                    ));
                }
                ("bots", "" | "none") => self.bots.clear(),
                ("bots", _) => {
                    if let Some(setup) = setup {
                        self.bots = read_bots(text, setup).map_err(|error| error.about(key))?;
                    }
                }
                ("commit", _) => self.commit = Some(hex(key, text, 64, Detail::Hash)?),
                ("seed", _) => self.seed = Some(hex(key, text, 64, Detail::Hash)?),
                ("entropy", "" | "none") => {}
                ("entropy", _) => {
                    self.entropy = parse::items(text)
                        .map(|item| hex(key, item, 2, Detail::Entropy))
                        .collect::<Result<_, _>>()?;
                }
                _ => {
                    self.unchecked = parse::number(text)
                        .ok_or_else(|| refuse(key, text, Detail::MoveCount))?
                        as usize
                }
            }
        }
        Ok(())
    }

    pub(super) fn settings(
        &self,
        players: &[Name],
        previous: Option<&Notes>,
    ) -> impl Iterator<Item = (&'static str, String)> {
        let bots = self
            .bots
            .iter()
            .filter_map(|(seat, bot)| Some(format!("{}: {bot}", players.get(seat.index())?)));
        let undated = if previous.is_some_and(|notes| notes.date.is_some()) {
            "none"
        } else {
            ""
        };
        let values = [
            self.date.map_or(undated.into(), String::from),
            if self.rolls == Rolls::Real {
                "real"
            } else {
                "virtual"
            }
            .to_owned(),
            bots.collect::<Vec<_>>().join(", "),
            self.commit.clone().unwrap_or_default(),
            self.entropy.join(", "),
            self.seed.clone().unwrap_or_default(),
            if self.unchecked > 0 {
                self.unchecked.to_string()
            } else {
                String::new()
            },
        ];
        KEYS.into_iter()
            .zip(values)
            .filter(|(_, value)| !value.is_empty())
    }
}

/// Reads `Bob: best, Cy: casual`. Strategies without names go to the last seats.
fn read_bots(text: &str, setup: &Setup) -> Result<BTreeMap<Seat, Bot>, Error> {
    let players = setup.players();
    let first_unnamed = players.len().checked_sub(parse::items(text).count());
    let first_unnamed = first_unnamed.ok_or(Error::setting(
        "bots",
        Reason::TooManyBots {
            players: players.len(),
        },
    ))?;
    let mut bots = BTreeMap::new();
    for (index, item) in (first_unnamed..).zip(parse::items(text)) {
        let (seat, strategy) = match item.split_once(':') {
            Some((player, strategy)) => {
                (name::find(players, player, ErrorKind::Setting)?, strategy)
            }
            None => (Seat::from_index(index), item),
        };
        if bots
            .insert(seat, strategy.parse::<Bot>()?.check(setup.game())?)
            .is_some()
        {
            return Err(Error::setting(
                "bots",
                Reason::BotNamedTwice {
                    name: players[seat.index()].clone(),
                },
            ));
        }
    }
    Ok(bots)
}
