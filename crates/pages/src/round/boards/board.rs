//! What a game can draw of its own while a round is played.

use dicecup_rules::Seat;
use maud::{Markup, html};

use super::parts::{plain_button, pot};
use crate::round::Scene;

/// A game's board. The defaults make a plain but playable one.
pub(crate) trait Board {
    /// What lies above the dice.
    fn centre(&self, scene: &Scene) -> Markup {
        pot(scene)
    }

    /// What a seat shows beside its holding.
    fn seat(&self, _scene: &Scene, _seat: Seat) -> Markup {
        html! {}
    }

    /// The controls of a screen that has a choice to make.
    fn choices(&self, scene: &Scene) -> Markup {
        html! {
            div.row {
                @for choice in scene.position().choices() {
                    (plain_button(scene, choice, &scene.describe(choice)))
                }
            }
        }
    }

    /// What stands beside the felt on a wide screen, and is a tap away on a phone.
    fn side(&self, _scene: &Scene) -> Markup {
        html! {}
    }

    /// What the centre shows beside a pot, for somebody who cannot see it.
    fn centre_in_words(&self, _scene: &Scene) -> Option<String> {
        None
    }

    /// The word that tells from across a room how a seat stands.
    fn tag(&self, _scene: &Scene, _seat: Seat) -> Option<Tag> {
        None
    }

    /// Whether a seat has nothing to do for the time being.
    fn is_idle(&self, _scene: &Scene, _seat: Seat) -> bool {
        false
    }

    /// Whether the dice point at a seat.
    fn is_lit(&self, _scene: &Scene, _seat: Seat) -> bool {
        false
    }

    /// Whether the dice that are showing have come to nothing.
    fn is_bust(&self, _scene: &Scene) -> bool {
        false
    }
}

/// A word on a seat, by the key of its message.
#[derive(Clone, Copy)]
pub(crate) enum Tag {
    Good(&'static str),
    Bad(&'static str),
    Plain(&'static str),
}

impl Tag {
    pub fn key(self) -> &'static str {
        match self {
            Tag::Good(key) | Tag::Bad(key) | Tag::Plain(key) => key,
        }
    }
}
