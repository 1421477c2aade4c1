//! House rules under a name, before it is known who plays.

use std::str::FromStr;

use crate::{
    Error, First, Game, Name, Position, Rules, Setup,
    games::{Preset, find_variant},
    settings::Settings,
};

/// House rules, under the name of their game or preset. With players, they make a [`Setup`].
///
/// ```
/// # use dicecup_rules::{Game, Variant};
/// let variant = Variant::new("Farkle", [("target", "5,000")])?;
/// assert_eq!(variant.name, "farkle");
/// assert_eq!(variant.rules.game(), Game::Blitz);
/// assert_eq!(variant.rules.target(), Some(5000));
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    /// The name of the game or the preset, as a game file has it after `game =`.
    pub name: &'static str,
    /// The game with its house rules.
    pub rules: Rules,
}

impl Variant {
    /// Reads the `name` of a game or a preset, and lays the typed `house_rules` over it.
    ///
    /// The [keys that depend on the players](Setup::KEYS) may be among them, and are not read.
    pub fn new<K: AsRef<str>, V: AsRef<str>>(
        name: &str,
        house_rules: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Variant, Error> {
        name.parse::<Variant>()?.with_rules(house_rules)
    }

    /// This variant with the typed `house_rules` laid over it, as in [`Variant::new`].
    pub fn with_rules<K: AsRef<str>, V: AsRef<str>>(
        self,
        house_rules: impl IntoIterator<Item = (K, V)>,
    ) -> Result<Variant, Error> {
        let settings = Settings::from_pairs(self.rules.game(), house_rules)?;
        self.with_settings(&settings)
    }

    /// This variant with the house rules among `settings` laid over it.
    pub(crate) fn with_settings(mut self, settings: &Settings) -> Result<Variant, Error> {
        for (key, text) in settings.iter() {
            if let Some(rule) = self.rules.game().house_rule(key) {
                self.rules.set_rule(rule, text)?;
            }
        }
        self.rules.check()?;
        Ok(self)
    }

    /// The names to offer first, which are each game and its best-known preset; and then the names
    /// of the other presets.
    pub fn menu() -> (Vec<&'static str>, Vec<&'static str>) {
        let mut featured = Vec::new();
        let mut others = Vec::new();
        for game in Game::ALL {
            let mut presets = game.presets();
            featured.push(game.name());
            featured.extend(presets.next());
            others.extend(presets);
        }
        (featured, others)
    }

    /// The keys that set it up: `game`, and each house rule that its name does not imply.
    pub fn settings(&self) -> Vec<(String, String)> {
        let mut settings = vec![("game".to_owned(), self.name.to_owned())];
        for (key, value) in self.rules.differences_from(self.implied_rules()) {
            settings.push((key.to_owned(), value));
        }
        settings
    }

    /// The game or preset by which people know it.
    pub fn known_as(&self) -> &'static str {
        self.rules.known_as(self.name)
    }

    /// Checks a typed value of `first` before the players are known. Any name will do, since it
    /// may be that of somebody who has yet to sit down.
    pub fn check_first(&self, text: &str) -> Result<(), Error> {
        if text.parse::<Name>().is_err() {
            let most = *self.rules.game().players().end();
            let fullest = Setup::numbered(*self, most)?;
            Setup::read_first(text, fullest.players())?;
        }
        Ok(())
    }

    /// Reads a typed value of `start` before the players are known: the holdings of the fewest
    /// seats for which `text` is a possible start.
    pub fn read_start(&self, text: &str) -> Result<Vec<i64>, Error> {
        let read_for = |seats: usize| {
            let start = Setup::read_start(text, seats)?;
            Position::new(&self.rules, &start, First::Roll)?;
            Ok(start)
        };
        let (least, most) = self.rules.game().players().into_inner();
        for seats in least..=most {
            if let Ok(start) = read_for(seats) {
                return Ok(start);
            }
        }
        // No number of seats fits. The most helpful refusal is that for the likeliest number.
        read_for(text.split(',').count().clamp(least, most))
    }

    /// The preset that it is named after, unless it is named after its game.
    pub(crate) fn preset(&self) -> Option<&'static Preset> {
        self.rules.game().preset(self.name)
    }

    /// The house rules that its name alone stands for.
    fn implied_rules(&self) -> Rules {
        let defaults = self.rules.game().rules();
        match self.preset() {
            Some(preset) => preset.laid_over(defaults),
            None => defaults,
        }
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Variant {
        Variant::from(game.rules())
    }
}

/// Puts the rules under the name of their game.
impl From<Rules> for Variant {
    fn from(rules: Rules) -> Variant {
        Variant {
            name: rules.game().name(),
            rules,
        }
    }
}

impl From<&Setup> for Variant {
    fn from(setup: &Setup) -> Variant {
        Variant {
            name: setup.name(),
            rules: setup.rules(),
        }
    }
}

/// Reads the name of a game or a preset, or an alias of one.
impl FromStr for Variant {
    type Err = Error;

    fn from_str(name: &str) -> Result<Variant, Error> {
        find_variant(name)
    }
}
