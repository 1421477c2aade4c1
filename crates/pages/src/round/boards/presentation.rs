//! What a game can show of its own from its rules alone, before anybody has sat down.

use dicecup_rules::Face;
use dicecup_words::Words;
use maud::{Markup, html};

use crate::widgets::pieces::pips;

/// How a game's rules are presented. The defaults are ordinary dice and a plain list of fields.
pub(crate) trait Presentation {
    /// The name of the drawing on a face, which may be another in the children's edition.
    fn drawing(&self, _words: Words, face: Face) -> &'static str {
        pips(face)
    }

    /// The pips of a throw that is typical of the game, for its card on the home page.
    fn typical_throw(&self) -> &'static [u8] {
        &[3, 6, 3]
    }

    /// Whether a player is offered the switch that always rolls for them.
    fn offers_auto_roll(&self) -> bool {
        false
    }

    /// What scores, in pictures.
    fn scoring(&self, _words: Words) -> Markup {
        html! {}
    }

    /// How a form arranges the game's house rules.
    fn rule_layout(&self) -> RuleLayout {
        RuleLayout::default()
    }
}

/// How a form arranges house rules. Any that it does not mention come first, in their own order.
#[derive(Default)]
pub(crate) struct RuleLayout {
    pub endings: Option<Endings>,
    pub groups: &'static [RuleGroup],
}

impl RuleLayout {
    /// Whether the house rule with this `key` is among the endings or in a group.
    pub fn contains(&self, key: &str) -> bool {
        let is_ending = self
            .endings
            .iter()
            .any(|endings| endings.keys.contains(&key));
        is_ending || self.groups.iter().any(|group| group.keys.contains(&key))
    }
}

/// House rules that a form shows as one field for how the round ends.
pub(crate) struct Endings {
    /// The name of the ending that holds when none of the house rules is on.
    pub usual: &'static str,
    pub keys: &'static [&'static str],
}

/// House rules that a form folds away under one heading.
pub(crate) struct RuleGroup {
    pub heading_key: &'static str,
    pub keys: &'static [&'static str],
}
