//! The felt before the first round: who has sat down, and how to join them.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, invitation::invitation, pieces::sitter_badge};

pub(super) fn felt(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    html! {
        section #felt.felt.lobby aria-label=(say!(words, "the-table")) {
            ol.seats {
                @for (index, sitter) in room.seats.iter().enumerate() {
                    li #{ "seat-" (index + 1) }.seat.empty[sitter.is_out()] {
                        (sitter_badge(sitter))
                        bdi.name { (sitter.name) }
                        @if sitter.is_out() {
                            span.holding {
                                small {
                                    ({
                                        say!(
                                            words, if sitter.is_waiting() { "waits" } else { "sits-out" }
                                        )
                                    })
                                }
                            }
                        } @else if room.first_seat_of(Some(&room.host)) == Some(sitter) {
                            span.holding {
                                small { (say!(words, "host")) }
                            }
                        }
                    }
                }
            }
            div.centre {
                @if screen.tv || room.knows(screen.device) || room.options.locked {
                    (invitation(screen))
                } @else {
                    div.welcome {
                        h2 { (say!(words, "welcome")) }
                        p { (say!(words, "welcome-help")) }
                        a href=(screen.url("?tv")) { (say!(words, "just-watch")) }
                    }
                }
            }
        }
    }
}
