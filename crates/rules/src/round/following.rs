//! Setting up the round that follows another.

use super::Round;
use crate::{Bot, Error, First, Name, Rules, Setup, Variant, settings::Settings};

impl Round {
    /// The round after this one, from the parts that [`Setup::from_scores`] takes.
    ///
    /// The kind of dice and the date carry over, and the bots do not. Without `first`, the turn to
    /// start moves on a seat if the game is the same. The house rules are exactly those of
    /// `variant`; see [`Round::rules_left`] for a pot that nobody won.
    pub fn following_with(
        &self,
        variant: Variant,
        players: Vec<Name>,
        first: Option<First>,
        start: Option<Vec<i64>>,
    ) -> Result<Round, Error> {
        let first = first.or_else(|| self.setup.next_first(variant.rules.game(), &players));
        let setup = Setup::from_scores(variant, players, first, start)?;
        Ok(self.followed_by(setup))
    }

    /// The house rules as this round leaves them to the next: a pot that nobody won stays in them.
    pub fn rules_left(&self) -> Rules {
        let mut rules = self.setup.rules();
        if let Some(ending) = self.position.ending() {
            rules.carry_over(ending, self.position.pot());
        }
        rules
    }

    /// What the next header sets up if it says no more than the name of `named`.
    pub(crate) fn carry_rules_into(&self, named: Variant) -> Variant {
        if named.rules.game() != self.setup.game() {
            return named;
        }
        let rules = match (named.preset(), self.setup.preset()) {
            (None, _) => self.rules_left(),
            // A preset named again must not undo the house rules that were laid over it.
            (Some(preset), Some(previous)) if preset.name() == previous => self.rules_left(),
            (Some(preset), None) if preset.is_shorthand => preset.laid_over(self.rules_left()),
            (Some(_), _) => named.rules,
        };
        Variant { rules, ..named }
    }

    /// The round after this one, with `settings` read over `variant`. The players and their bots
    /// carry over, unless `settings` give `players`.
    pub(crate) fn following_from_settings(
        &self,
        variant: Variant,
        settings: &Settings,
    ) -> Result<Round, Error> {
        let setup = Setup::from_settings(variant, settings, Some(&self.setup))?;
        let mut round = self.followed_by(setup);
        if settings.get("players").is_none() {
            for (&seat, bot) in &self.notes.bots {
                // A bot that cannot play the new game gives way to one that plays them all.
                let bot = bot.check(variant.rules.game()).unwrap_or(Bot::Casual);
                round.notes.bots.insert(seat, bot);
            }
        }
        Ok(round)
    }

    /// A round of `setup` with the same kind of dice and the same date as this one.
    fn followed_by(&self, setup: Setup) -> Round {
        let mut round = Round::new(setup);
        round.notes.rolls = self.notes.rolls;
        round.notes.date = self.notes.date;
        round
    }
}
