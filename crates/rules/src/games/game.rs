//! What can be asked of a game without its house rules.

use std::{fmt, iter, ops::RangeInclusive, str::FromStr};

use super::{Game, Holdings, Preset};
use crate::{Error, First, HouseRule, Reason, Seat, Variant, hint, parse};

impl Game {
    /// Its name in game files and JSON.
    pub fn name(self) -> &'static str {
        self.info().names[0]
    }

    /// The name of every game, each followed by those of its presets.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Game::ALL
            .iter()
            .flat_map(|game| iter::once(game.name()).chain(game.presets()))
    }

    /// The names of its presets, such as `farkle`.
    pub fn presets(self) -> impl Iterator<Item = &'static str> {
        self.info().presets.iter().map(Preset::name)
    }

    /// How many can play.
    pub fn players(self) -> RangeInclusive<usize> {
        self.info().players
    }

    /// Who starts where the setup does not say.
    pub fn usual_first(self) -> First {
        if self.info().rolls_for_first {
            First::Roll
        } else {
            First::Seat(Seat::from_index(0))
        }
    }

    /// Whether players put chips at stake, so that each has a net gain when a round ends.
    pub fn is_for_chips(self) -> bool {
        self.info().holdings == Holdings::Chips
    }

    /// Whether holdings are scores, rather than chips or tokens that move between the players and a
    /// pot.
    pub fn is_for_points(self) -> bool {
        self.info().holdings == Holdings::Points
    }

    /// Whether a round ends by singling out a loser, rather than a winner.
    pub fn names_a_loser(self) -> bool {
        self.info().names_a_loser
    }

    /// Whether it can be played by pictures, without sums.
    pub fn suits_children(self) -> bool {
        self.info().suits_children
    }

    /// Its preset whose written name is `name`.
    pub(crate) fn preset(self, name: &str) -> Option<&'static Preset> {
        let presets = self.info().presets;
        presets.iter().find(|preset| preset.name() == name)
    }

    /// Its house rule whose written key is `key`.
    pub(crate) fn house_rule(self, key: &str) -> Option<&'static HouseRule> {
        self.house_rules().iter().find(|rule| rule.key == key)
    }

    /// The keys of its house rules.
    pub(crate) fn house_rule_keys(self) -> impl Iterator<Item = &'static str> + Clone {
        self.house_rules().iter().map(|rule| rule.key)
    }
}

/// The game or the preset that `text` names, in British or American spelling.
pub(crate) fn find_variant(text: &str) -> Result<Variant, Error> {
    let letters = parse::word(text)
        .replace("centre", "center")
        .replace("neighbour", "neighbor")
        .replace('-', "");
    let is_among = |names: &[&str]| names.iter().any(|name| name.replace('-', "") == letters);

    for &game in Game::ALL {
        let info = game.info();
        if is_among(info.names) {
            return Ok(Variant::from(game));
        }
        if let Some(preset) = info.presets.iter().find(|preset| is_among(preset.names)) {
            return Ok(Variant {
                name: preset.name(),
                rules: preset.laid_over(game.rules()),
            });
        }
    }
    let reason = Reason::NotAGame {
        text: hint::excerpt(text),
        hint: hint::suggest_or_list(text, names_and_aliases(), Game::names()),
    };
    Err(Error::setting("game", reason))
}

/// Every name under which a game or a preset is known.
fn names_and_aliases() -> Vec<&'static str> {
    let mut names = Vec::new();
    for game in Game::ALL {
        let info = game.info();
        names.extend(info.names);
        for preset in info.presets {
            names.extend(preset.names);
        }
    }
    names
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game, Error> {
        Ok(find_variant(text)?.rules.game())
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(f)
    }
}
