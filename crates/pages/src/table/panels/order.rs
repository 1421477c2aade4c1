//! The panel in which the host taps people in the order in which they sit.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, widgets::pieces::player_badge};

/// The script numbers the buttons as they are tapped, and makes the call with the last.
pub(super) fn order(screen: &Screen) -> Markup {
    let room = screen.room();
    html! {
        p.note { (say!(screen.words, "seat-order-help")) }
        div #order.people data-call="POST order" data-close {
            @for player in &room.seats {
                button data-name=(player.name) data-again aria-pressed="false" {
                    (player_badge(room, player))
                    bdi { (player.name) }
                }
            }
        }
        div.launch {
            button #order-done.primary.big { (say!(screen.words, "done")) }
        }
    }
}
