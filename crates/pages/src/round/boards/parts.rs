//! The parts that several games' boards share.

use dicecup_rules::Move;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    round::{Scene, coach},
    widgets::pieces::{chips, icon},
};

/// The pot, in a game that has one and once the roll for first is over.
pub(super) fn pot(scene: &Scene) -> Markup {
    let position = scene.position();
    if position.is_rolling_for_first() || scene.round.setup().game().is_for_points() {
        return html! {};
    }
    html! {
        div #pot.pot {
            @if scene.words.children { (icon("basket")) }
            (chips(position.pot()))
            p {
                small { (say!(scene.words, "pot")) }
                " "
                b { (scene.words.bare_amount(position.pot().into())) }
            }
        }
    }
}

/// A prominent button that makes `choice`, with what the coach thinks of it.
pub(super) fn primary_button(scene: &Scene, choice: Move, label: &str) -> Markup {
    button(scene, choice, label, "primary")
}

/// A less prominent button that makes `choice`, with what the coach thinks of it.
pub(super) fn plain_button(scene: &Scene, choice: Move, label: &str) -> Markup {
    button(scene, choice, label, "")
}

fn button(scene: &Scene, choice: Move, label: &str, class: &str) -> Markup {
    // Where a throw follows the choice, virtual dice are rolled at once to save a tap.
    let throw_follows = matches!(choice, Move::Keep(_) | Move::PickUp | Move::Fresh);
    let then_roll = throw_follows && !scene.has_real_dice();
    html! {
        button class=(class) data-move=(choice) data-then-roll[then_roll] {
            span { (label) (coach::note(scene, choice)) }
        }
    }
}
