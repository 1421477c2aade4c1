//! The panel in which the host ends a round of real dice on the places that the players give.

use dicecup_rules::Seat;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, round::Scene, widgets::pieces::icon};

/// The button that opens the panel, if the round in play can end on places.
pub(super) fn places_button(screen: &Screen) -> Markup {
    let round = screen.table.in_play();
    if !screen.is_host() || !round.is_some_and(|round| round.has_real_dice()) {
        return html! {};
    }
    html! {
        button data-panel="places" { (icon("crown")) (say!(screen.words, "enter-places")) }
    }
}

pub(super) fn places(screen: &Screen) -> Markup {
    let Some(table_round) = screen.table.in_play() else {
        return html! {};
    };
    let words = screen.words;
    let scene = screen.scene(table_round);
    html! {
        form #places.column {
            p.note { (say!(words, "places-help")) }
            @for seat in scene.seats() { (place_field(&scene, seat)) }
            button.primary { (say!(words, "places-done")) }
        }
    }
}

fn place_field(scene: &Scene, seat: Seat) -> Markup {
    let name = scene.name(seat);
    let label = say!(scene.words, "place-of", name = name);
    html! {
        label.field {
            bdi { (name) }
            select name={ "place-" (seat) } aria-label=(label) required {
                option value="" { "–" }
                @for place in 1..=scene.seat_count() {
                    option value=(place) { (place) }
                }
            }
        }
    }
}
