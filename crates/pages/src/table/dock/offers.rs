//! What the host is offered beside a score sheet's keypad, when the moment has come for it.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, round::Scene};

pub(super) fn offers(screen: &Screen, scene: &Scene) -> Markup {
    if !screen.is_host() {
        return html! {};
    }
    html! {
        @if screen.table.can_drop_referee() { (offer_to_drop_referee(screen)) }
        (offer_to_finish(scene))
    }
}

/// The styles show this only while the keypad holds a total that the referee has refused.
fn offer_to_drop_referee(screen: &Screen) -> Markup {
    let words = screen.words;
    html! {
        div #referee-offer.suggestion {
            span { (say!(words, "drop-referee-offer")) }
            button.minor data-confirm=(say!(words, "drop-referee-confirm")) {
                (say!(words, "drop-referee"))
            }
        }
    }
}

fn offer_to_finish(scene: &Scene) -> Markup {
    let words = scene.words;
    let Some(leader) = scene.round.leader_at_target() else {
        return html! {};
    };
    let target = scene.position().rules().target().unwrap_or_default();
    let text = say!(
        words,
        "has-target",
        name = scene.name(leader),
        target = target
    );
    html! {
        div #finish-offer.suggestion {
            span { (text) }
            button.minor data-move="result" data-confirm=(say!(words, "finish-confirm")) {
                (say!(words, "finish-now"))
            }
        }
    }
}
