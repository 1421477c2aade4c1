//! A player's bid to take over as host, shown wherever the host may be looking.

use dicecup_table::Code;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, widgets::pieces::timer};

/// Where the notice goes on a page that does not follow the table with this `code`.
pub(crate) fn lookout(code: Code) -> Markup {
    html! {
        div #claim data-code=(code) {}
    }
}

/// Whether this screen's device is bidding.
pub(super) fn is_own(screen: &Screen) -> bool {
    let claim = screen.room().claim.as_ref();
    claim.is_some_and(|claim| screen.device == Some(&claim.device))
}

pub(super) fn notice(screen: &Screen) -> Markup {
    let words = screen.words;
    let room = screen.room();
    let Some(claim) = &room.claim else {
        return html! {};
    };
    let is_own = is_own(screen);
    let text = if is_own {
        say!(words, "own-claim-notice")
    } else {
        let bidder = room.first_seat_of(Some(&claim.device));
        let name = bidder.map_or("", |player| player.name.as_str());
        say!(words, "claim-notice", name = name)
    };
    let button_key = if is_own { "cancel" } else { "keep-hosting" };
    html! {
        div.claim {
            p role="alert" { (text) }
            (timer(claim.due, screen.now))
            @if is_own || screen.is_host() {
                button data-call="DELETE host" { (say!(words, button_key)) }
            }
        }
    }
}
