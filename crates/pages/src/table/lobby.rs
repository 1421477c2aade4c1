//! A table before its first round: who has sat down, and how to join them.

use dicecup_words::say;
use maud::{Markup, html};

use super::{
    dock::dock,
    invitation::invitation,
    seating::{self, NumberedPlayer},
    stream::CUT,
};
use crate::{
    Screen, home,
    widgets::{how_to_play::pitch, pieces::player_badge},
};

/// All that lies under the bar.
pub(super) fn lobby(screen: &Screen) -> Markup {
    let words = screen.words;
    let variant = screen.variant();
    html! {
        (felt(screen))
        p #sentence.sentence {
            span { (pitch(words, variant)) }
        }
        (dock(screen, None))
        (CUT)
        aside #side.side {
            h2 { (say!(words, "how-to-play")) }
            div.prose tabindex="0" {
                @for paragraph in words.how_to_play(variant) {
                    p { (paragraph) }
                }
            }
        }
    }
}

fn felt(screen: &Screen) -> Markup {
    let can_sit_down = !screen.is_tv && !screen.is_member() && !screen.options().locked;
    let centre = if can_sit_down {
        welcome(screen)
    } else {
        invitation(screen)
    };
    html! {
        section #felt.felt.lobby aria-label=(say!(screen.words, "the-table")) {
            ol.seats {
                @for numbered in seating::numbered(screen.room()) { (seat(screen, numbered)) }
            }
            div.centre {
                p.marquee aria-hidden="true" { (home::table_title(screen.words, screen.table)) }
                (centre)
            }
        }
    }
}

fn seat(screen: &Screen, NumberedPlayer { number, player }: NumberedPlayer) -> Markup {
    let room = screen.room();
    let is_host = room.first_seat_of(Some(&room.host)) == Some(player);
    let is_gone = screen.view.crowd.is_gone(player);
    let note_key = match seating::why_out(player) {
        None if is_gone => Some("phone-gone"),
        None if is_host => Some("host"),
        why_out => why_out,
    };
    html! {
        li #{ "seat-" (number) }.seat.empty[player.is_out()].gone[is_gone] {
            (player_badge(room, player))
            bdi.name { (player.name) }
            @if let Some(key) = note_key {
                span.holding {
                    small { (say!(screen.words, key)) }
                }
            }
        }
    }
}

fn welcome(screen: &Screen) -> Markup {
    let words = screen.words;
    html! {
        div.welcome {
            h2 { (say!(words, "welcome")) }
            p { (say!(words, "welcome-help")) }
            a href=(screen.url("?tv")) { (say!(words, "just-watch")) }
        }
    }
}
