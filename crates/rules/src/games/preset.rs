//! Sets of house rules that have names of their own.

use super::Rules;

/// A game with some house rules set, under a name of its own.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    /// The written name, then its aliases.
    pub(super) names: &'static [&'static str],
    /// Whether stored games use the name as mere shorthand for its house rules. Such a preset is
    /// laid over the rules of the round before, and is recognised by its rules alone. This is true
    /// of no new preset.
    pub(crate) is_shorthand: bool,
    /// The key and the written value of each house rule that it sets.
    pub(super) settings: &'static [(&'static str, &'static str)],
}

impl Preset {
    pub(crate) fn name(&self) -> &'static str {
        self.names[0]
    }

    /// `rules`, which are of this preset's game, with its house rules laid over them.
    pub(crate) fn laid_over(&self, mut rules: Rules) -> Rules {
        for (key, text) in self.settings {
            rules
                .set(key, text)
                .expect("a preset gives its own game's house rules values that they take");
        }
        rules
    }

    /// How many of the house rules that it sets have its value in `rules`.
    pub(super) fn settings_kept_in(&self, rules: &Rules) -> usize {
        self.settings
            .iter()
            .filter(|(key, value)| rules.get(key).as_deref() == Some(value))
            .count()
    }
}
