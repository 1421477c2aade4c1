//! The bots' choices.

use dicecup_rules::{Bot, Move, Round};
use dicecup_table::fair::{Seed, sha256};

/// A bot's choice. Its randomness follows from the seed, apart from the dice.
pub fn choose(bot: Bot, round: &Round, seed: &Seed) -> Option<Move> {
    let hash = sha256(&format!("bot:{}:{}", seed.reveal(), round.moves().len()));
    dicecup_odds::choose(bot, round.position(), None, u64::from_str_radix(&hash[..16], 16).unwrap_or_default())
}
