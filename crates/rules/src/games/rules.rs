//! Reading and changing the house rules of any game.

use std::str::FromStr;

use super::{Board, Rules, find_variant};
use crate::{Error, Reason, Rolls, settings};

impl Rules {
    /// Each house rule's key and written value.
    pub fn settings(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        let rules = *self;
        self.game().house_rule_keys().filter_map(move |key| {
            let value = rules.get(key)?;
            Some((key, value))
        })
    }

    /// Those of the [`settings`](Rules::settings) that differ from the game's defaults.
    pub fn changes(&self) -> impl Iterator<Item = (&'static str, String)> + use<> {
        self.differences_from(self.game().rules())
    }

    /// Those of the [`settings`](Rules::settings) that differ from `other`'s.
    pub(crate) fn differences_from(
        &self,
        other: Rules,
    ) -> impl Iterator<Item = (&'static str, String)> + use<> {
        self.settings()
            .filter(move |(key, value)| other.get(key).as_ref() != Some(value))
    }

    /// Sets one house rule from its typed `key` and `text`. Whether it goes with the other house
    /// rules is checked when a [`Setup`](crate::Setup) is made.
    ///
    /// ```
    /// # use dicecup_rules::Game;
    /// let mut rules = Game::Lcr.rules();
    /// rules.set("wild", "yes")?;
    /// assert!(rules.has_choices());
    /// assert!(rules.set("chips", "0").is_err());
    /// # Ok::<(), dicecup_rules::Error>(())
    /// ```
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Error> {
        let game = self.game();
        let written_key = settings::known_key(key, game.house_rule_keys());
        match written_key.and_then(|key| game.house_rule(key)) {
            Some(rule) => self.set_rule(rule, text),
            None => Err(settings::unknown_key(game, &[], key)),
        }
    }

    /// Whether the rules are applied. Without a referee, only the score is kept.
    pub fn has_referee(&self) -> bool {
        match self {
            Rules::Blitz(rules) => rules.referee,
            _ => true,
        }
    }

    /// Refuses rules without a referee, of which there can be no odds, advice, simulation or
    /// review: nobody knows by what rules the players go.
    pub fn check_analysable(&self) -> Result<(), Error> {
        if self.has_referee() {
            return Ok(());
        }
        Err(Error::setting("referee", Reason::NoAnalysis))
    }

    /// Refuses virtual `rolls` where there is no referee.
    pub fn check_rolls(&self, rolls: Rolls) -> Result<(), Error> {
        if rolls == Rolls::Virtual && !self.has_referee() {
            return Err(Error::setting("rolls", Reason::VirtualDiceNeedReferee));
        }
        Ok(())
    }

    /// Refuses rules under which no bot can play, which are those without a referee.
    pub fn check_bots_can_play(&self) -> Result<(), Error> {
        if !self.has_referee() {
            return Err(Error::setting("bots", Reason::BotsNeedReferee));
        }
        Ok(())
    }

    /// The chips that the house rules put in the pot before the first roll.
    pub fn pot(&self) -> u32 {
        match self {
            Rules::Lcr(rules) => rules.pot,
            _ => 0,
        }
    }

    /// These rules with `pot` chips in the pot before the first roll. A game without that house
    /// rule stays as it is.
    pub fn with_pot(mut self, pot: u32) -> Rules {
        if let Rules::Lcr(rules) = &mut self {
            rules.pot = pot;
        }
        self
    }

    /// The game or preset by which people know these rules, when they are played under `name`.
    ///
    /// A preset of which no rule is left gives way to the game. The game gives way to `farkle` or
    /// `lcr-wild` if the rules have all of theirs, since some stored rounds have only the rules.
    #[doc(hidden)]
    pub fn known_as(&self, name: &str) -> &'static str {
        let game = self.game();
        if let Some(preset) = game.preset(name)
            && preset.settings_kept_in(self) > 0
        {
            return preset.name();
        }
        for preset in game.info().presets {
            if preset.is_shorthand && preset.settings_kept_in(self) == preset.settings.len() {
                return preset.name();
            }
        }
        game.name()
    }
}

impl Board {
    /// See [`Rules::has_referee`]. This spares a copy of the rules.
    pub(crate) fn has_referee(&self) -> bool {
        match self {
            Board::Blitz(board) => board.rules().referee,
            _ => true,
        }
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rules, Error> {
        Ok(find_variant(text)?.rules)
    }
}
