//! A player's bid to take over as host, shown wherever the host may be looking.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, pieces::timer};

pub(crate) fn notice(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    let Some(claim) = &room.claim else {
        return html! {};
    };
    let (own, name) = (
        screen.device == Some(&claim.device),
        room.first_seat_of(Some(&claim.device))
            .map_or("", |sitter| sitter.name.as_str()),
    );
    html! {
        div.claim {
            p role="alert" {
                @if own { (say!(words, "own-claim-notice")) } @else {
                    (say!(words, "claim-notice", name = name))
                }
            }
            (timer(claim.due, screen.now))
            @if own || screen.is_host() {
                button data-call="DELETE host" {
                    (say!(words, if own { "cancel" } else { "keep-hosting" }))
                }
            }
        }
    }
}
