//! What a game can draw of its own, and the pieces that games share.

use dicecup_rules::{Face, Move, Rolls, Seat};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    coach,
    pieces::{chips, icon, pips},
    scene::Scene,
};

/// A game's board. The defaults make a plain but playable one.
pub(crate) trait Board {
    /// The drawing on a face.
    fn drawing(&self, face: Face, _children: bool) -> &'static str {
        pips(face)
    }

    /// A throw that is typical of the game, for its card.
    fn sample(&self) -> &'static [usize] {
        &[3, 6, 3]
    }

    /// What lies above the dice.
    fn centre(&self, scene: &Scene) -> Markup {
        pot(scene)
    }

    /// What a seat shows beside its holding.
    fn seat(&self, _scene: &Scene, _seat: Seat) -> Markup {
        html! {}
    }

    /// The dock, when this screen has a choice to make.
    fn choices(&self, scene: &Scene) -> Markup {
        let choices = scene.round.position().choices().into_iter();
        html! {
            div.row {
                @for choice in choices {
                    ({
                        button(
                            scene,
                            choice,
                            false,
                            &scene.words.choice(choice, scene.round.players()),
                        )
                    })
                }
            }
        }
    }

    /// What stands beside the felt on a wide screen, and is a tap away on a phone.
    fn side(&self, _scene: &Scene) -> Markup {
        html! {}
    }

    /// What scores, in pictures.
    fn pictures(&self, _words: Words) -> Markup {
        html! {}
    }

    /// The house rules that a form folds away, under the key of each group's heading.
    fn rule_groups(&self) -> &'static [(&'static str, &'static [&'static str])] {
        &[]
    }

    /// The house rules that a form shows as one choice of how the round ends, after the one that says none is on.
    fn endings(&self) -> &'static [&'static str] {
        &[]
    }

    /// The word that tells from across a room how a seat stands: its key, and whether it is good news.
    fn tag(&self, _scene: &Scene, _seat: Seat) -> Option<(&'static str, bool)> {
        None
    }

    /// Whether a seat has nothing to do for now.
    fn is_idle(&self, _scene: &Scene, _seat: Seat) -> bool {
        false
    }

    /// Whether the dice point at a seat.
    fn is_lit(&self, _scene: &Scene, _seat: Seat) -> bool {
        false
    }

    /// Whether the dice showing have come to nothing.
    fn is_bust(&self, _scene: &Scene) -> bool {
        false
    }

    /// Whether a player is offered the "roll for me" switch.
    fn can_roll_itself(&self) -> bool {
        false
    }
}

pub(super) fn pot(scene: &Scene) -> Markup {
    let count = scene.round.position().pot();
    html! {
        @if {
            !scene.round.position().is_rolling_for_first()
                && !scene.round.setup().game().is_for_points()
        } {
            div #pot.pot {
                @if scene.words.children { (icon("basket")) }
                (chips(count))
                p {
                    small { (say!(scene.words, "pot")) }
                    " "
                    b { (count) }
                }
            }
        }
    }
}

/// A button that makes a choice, with what the coach thinks of it. Where a throw follows, virtual dice are rolled at once.
pub(super) fn button(scene: &Scene, choice: Move, primary: bool, label: &str) -> Markup {
    let then_roll = matches!(choice, Move::Keep(_) | Move::PickUp | Move::Fresh)
        && scene.round.notes().rolls == Rolls::Virtual;
    html! {
        button.primary[primary] data-move=(choice) data-then-roll[then_roll] {
            span { (label) (coach::note(scene, choice)) }
        }
    }
}
