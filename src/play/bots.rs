//! The bots' choices, and hints.

use std::cell::OnceCell;

use dicecup_odds::{Analyst, Budget, Fate, Method, Unit};
use dicecup_rules::{Bot, Move, Round};
use dicecup_table::{
    Words,
    fair::{Seed, sha256},
    say,
};

use crate::output::{pad, widest};

/// Solves the game when it is first needed. The budget is the quick one, since people are waiting.
#[derive(Default)]
pub struct Brain(OnceCell<Analyst>);

impl Brain {
    fn analyst(&self, round: &Round) -> &Analyst {
        self.0.get_or_init(|| Analyst::for_setup(round.setup(), Budget::quick()))
    }

    /// A bot's choice. Its randomness follows from the seed, apart from the dice.
    pub fn choose(&self, bot: Bot, round: &Round, seed: &Seed) -> Option<Move> {
        let hash = sha256(&format!("bot:{}:{}", seed.reveal(), round.moves().len()));
        let analyst = (bot == Bot::Best).then(|| self.analyst(round));
        dicecup_odds::choose(bot, round.position(), analyst, u64::from_str_radix(&hash[..16], 16).unwrap_or_default())
    }

    /// Every choice, best first, a line each.
    pub fn hint(&self, round: &Round, words: Words) -> Vec<String> {
        if round.position().choices().is_empty() {
            return vec![say!(words, "play-no-hint").into()];
        }
        let advice = self.analyst(round).advise(round.position());
        let moves: Vec<String> = advice.choices.iter().map(|choice| round.write_move(choice.step)).collect();
        let (width, goal) = (widest(moves.iter().map(String::as_str)), Fate::of(round.setup().game()).name());
        let lines = advice.choices.iter().zip(&moves).map(|(choice, text)| {
            let worth = match (advice.unit, choice.mean_turns) {
                (Unit::Turns, Some(turns)) => say!(words, "hint-turns", turns = words.decimal(turns, 2)),
                _ => say!(words, "hint-line", chance = words.percent(choice.chance, 2), goal = goal),
            };
            format!("  {}  {worth}", pad(text, width))
        });
        lines.chain((advice.method != Method::Exact).then(|| say!(words, "hint-estimated").into())).collect()
    }
}
