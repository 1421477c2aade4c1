//! The felt before the first round: who has sat down, and how to join them.

use axum::{http::header, response::IntoResponse};
use dicecup_table::say;
use maud::{Markup, html};

use super::Screen;
use crate::{Qr, pages::pieces::badge, problem::Problem, tables::Visit};

pub(super) fn felt(screen: &Screen) -> Markup {
    let (words, room) = (screen.words, &screen.table.room);
    html! {
        section #felt.felt.lobby aria-label=(say!(words, "the-table")) {
            ol.seats {
                @for (index, sitter) in room.seats.iter().enumerate() {
                    li.seat.mine[sitter.is_held_by(screen.device)].empty[sitter.out] #{ "seat-" (index + 1) } {
                        (badge(&sitter.name, index, sitter.bot.is_some(), words.children))
                        bdi.name { (sitter.name) }
                        @if sitter.out { span.holding { small { (say!(words, "sits-out")) } } }
                        @else if room.first_seat_of(Some(&room.host)) == Some(sitter) { span.holding { small { (say!(words, "host")) } } }
                    }
                }
            }
            div.centre {
                @if screen.tv || room.knows(screen.device) || room.options.locked { (invitation(screen)) } @else {
                    div.welcome { h2 { (say!(words, "welcome")) } p { (say!(words, "welcome-help")) } a href=(screen.url("?tv")) { (say!(words, "just-watch")) } }
                }
            }
        }
    }
}

/// The QR code, the table's code and where to type it.
pub(in crate::pages) fn invitation(screen: &Screen) -> Markup {
    let words = screen.words;
    html! {
        div.invitation {
            @if screen.link.is_some() { img.qr src=(screen.url("/qr.svg")) alt=(say!(words, "scan-to-join")); }
            p {
                @if let Some((site, _)) = screen.link.and_then(|link| link.rsplit_once("/t/")) {
                    span { (say!(words, "scan-or-visit")) " " b { (site.split("://").last().unwrap_or(site)) } }
                } @else {
                    span { (say!(words, "table-code")) }
                }
                strong.table-code { (screen.snapshot.code) }
                @if screen.link.is_none() { small { (say!(words, "needs-lan")) } }
            }
        }
    }
}

/// The code is a file of its own, since it takes longer to draw than a whole table, and a TV shows it at every move.
pub(in crate::pages) async fn qr(visit: Visit) -> Result<impl IntoResponse, Problem> {
    let qr = super::link(&visit).as_deref().and_then(Qr::new).ok_or(Problem::NoPage)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr.svg().into_string()))
}
