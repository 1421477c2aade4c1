//! The names of the strategies.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Detail, Error, Game, Reason, parse};

/// How a bot plays, as game files name it. The `dicecup-odds` crate makes its moves.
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
    /// `bank-at-N`, in Blitz: sets aside the highest-scoring dice, and banks as soon as it may with N or more, or
    /// enough to win. N is at most 3000.
    BankAt(u32),
}

const MAX_BANK_AT: u32 = 3000;

impl Bot {
    /// Refuses a bot that cannot play `game`.
    pub fn check(self, game: Game) -> Result<Bot, Error> {
        match self {
            Bot::BankAt(_) if !game.is_for_points() => {
                Err(Error::setting("bots", Reason::BotNeedsPoints { bot: self }))
            }
            Bot::BankAt(points) if points > MAX_BANK_AT => Err(bad_threshold(&self.to_string())),
            _ => Ok(self),
        }
    }
}

fn bad_threshold(text: &str) -> Error {
    not_a_bot(text, Detail::BankAtRange { most: MAX_BANK_AT })
}

fn not_a_bot(text: &str, hint: Detail) -> Error {
    Error::setting(
        "bots",
        Reason::NotABot {
            text: parse::excerpt(text),
            hint,
        },
    )
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bot, Error> {
        let word = parse::word(text);
        if let Some(points) = word.strip_prefix("bank-at-") {
            return Bot::BankAt(parse::number(points).ok_or_else(|| bad_threshold(text))?)
                .check(Game::Blitz);
        }
        [Bot::Best, Bot::Casual, Bot::Random]
            .into_iter()
            .find(|bot| bot.to_string() == word)
            .ok_or_else(|| {
                not_a_bot(
                    text,
                    parse::suggest(text, ["best", "casual", "random", "bank-at-N"]),
                )
            })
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
