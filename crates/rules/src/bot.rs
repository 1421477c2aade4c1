//! The names of the strategies.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Detail, Error, Game, Reason, hint, parse};

const MAX_BANK_AT: u32 = 3000;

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
}

impl Bot {
    /// Returns this bot if it can play `game`, and refuses it otherwise.
    pub fn check(self, game: Game) -> Result<Bot, Error> {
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
                let names = ["best", "casual", "random", "bank-at-N"];
                Err(not_a_bot(text, hint::suggest(text, names)))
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
