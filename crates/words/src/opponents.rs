//! What bots are called.

use dicecup_rules::Bot;

use crate::{Words, say};

impl Words {
    /// The name of `bot`, if it is one of the [opponents](Bot::OPPONENTS).
    pub fn opponent(self, bot: Bot) -> Option<String> {
        Some(self.find(&format!("opponent-{bot}"), None)?.into())
    }

    /// How `bot` plays, as a choice of bots has it. One that only a program can add has no words.
    pub fn bot_level(self, bot: Bot) -> String {
        match (bot, self.opponent(bot)) {
            (Bot::Level(level), Some(name)) => {
                say!(self, "bot-opponent", name = name, level = level).into()
            }
            (Bot::Casual | Bot::Best | Bot::Random, _) => say!(self, format!("bot-{bot}")).into(),
            _ => bot.to_string(),
        }
    }
}
