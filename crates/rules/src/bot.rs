//! The names of the strategies.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Detail, Error, Game, Reason, hint, parse};

const MAX_BANK_AT: u32 = 3000;

/// What a refusal offers.
const NAMES: [&str; 9] = [
    "best",
    "casual",
    "random",
    "bank-at-N",
    "level-1",
    "level-2",
    "level-3",
    "level-4",
    "level-5",
];

/// How a bot plays, as game files name it. The `dicecup-odds` crate makes its moves.
///
/// ```
/// # use dicecup_rules::{Bot, Game};
/// let bot: Bot = "bank-at-350".parse()?;
/// assert_eq!(bot, Bot::BankAt(350));
/// assert!(bot.check(Game::Lcr).is_err());
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Bot {
    /// `best`: the move with the highest chance.
    Best,
    /// `casual`: like a sensible beginner.
    Casual,
    /// `random`: any legal move.
    Random,
    /// `bank-at-N`, in Blitz: sets aside the highest-scoring dice, and banks as soon as it may with
    /// N or more, or enough to win. N is at most 3000.
    BankAt(u32),
    /// `level-1` to `level-5`: knows what each move costs, and makes cheap mistakes often and
    /// costly ones seldom. A higher level makes fewer.
    Level(u8),
}

impl Bot {
    /// The six opponents, from the weakest to the strongest.
    pub const OPPONENTS: [Bot; 6] = [
        Bot::Level(1),
        Bot::Level(2),
        Bot::Level(3),
        Bot::Level(4),
        Bot::Level(5),
        Bot::Best,
    ];

    /// Whether it is one of the [opponents](Bot::OPPONENTS). Those play by the odds, so they need
    /// the rules to be solved.
    pub fn is_opponent(self) -> bool {
        Bot::OPPONENTS.contains(&self)
    }

    /// The next stronger of the [opponents](Bot::OPPONENTS), if it is one and not the last.
    pub fn next_opponent(self) -> Option<Bot> {
        let index = Bot::OPPONENTS.iter().position(|&bot| bot == self)?;
        Bot::OPPONENTS.get(index + 1).copied()
    }

    /// Returns this bot if it can play `game`, and refuses it otherwise.
    pub fn check(self, game: Game) -> Result<Bot, Error> {
        if matches!(self, Bot::Level(_)) && !self.is_opponent() {
            return Err(unknown(&self.to_string()));
        }
        let Bot::BankAt(points) = self else {
            return Ok(self);
        };
        if !game.is_for_points() {
            return Err(Error::setting("bots", Reason::BotNeedsPoints { bot: self }));
        }
        if points > MAX_BANK_AT {
            return Err(bad_threshold(&self.to_string()));
        }
        Ok(self)
    }
}

fn bad_threshold(text: &str) -> Error {
    not_a_bot(text, Detail::BankAtRange { most: MAX_BANK_AT })
}

fn unknown(text: &str) -> Error {
    not_a_bot(text, hint::suggest(text, NAMES))
}

fn not_a_bot(text: &str, hint: Detail) -> Error {
    let text = hint::excerpt(text);
    Error::setting("bots", Reason::NotABot { text, hint })
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bot, Error> {
        let word = parse::word(text);
        if let Some(threshold) = word.strip_prefix("bank-at-") {
            let points = parse::number(threshold).ok_or_else(|| bad_threshold(text))?;
            return Bot::BankAt(points).check(Game::Blitz);
        }
        match word.as_str() {
            "best" => Ok(Bot::Best),
            "casual" => Ok(Bot::Casual),
            "random" => Ok(Bot::Random),
            _ => {
                let mut opponents = Bot::OPPONENTS.into_iter();
                let named = opponents.find(|bot| bot.to_string() == word);
                named.ok_or_else(|| unknown(text))
            }
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Bot::Best => f.write_str("best"),
            Bot::Casual => f.write_str("casual"),
            Bot::Random => f.write_str("random"),
            Bot::BankAt(points) => write!(f, "bank-at-{points}"),
            Bot::Level(level) => write!(f, "level-{level}"),
        }
    }
}

impl TryFrom<String> for Bot {
    type Error = Error;

    fn try_from(text: String) -> Result<Bot, Error> {
        text.parse()
    }
}

impl From<Bot> for String {
    fn from(bot: Bot) -> String {
        bot.to_string()
    }
}
