//! What the host does to a record book: naming it, adding past games, joining names, and the private link.

use dicecup_table::records::{Book, Filter, Standings};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{Screen, fields, paper};

pub(super) fn tools(screen: &Screen, words: Words, book: &Book) -> Markup {
    let (room, path) = (
        &screen.table.room,
        format!("tables/{}/past-games", screen.code),
    );
    let game = if room.plan.rules.game().is_for_points() {
        room.plan.name
    } else {
        "farkle"
    };
    let known = Standings::of(&Filter::default().apply(book.outcomes())).players;
    let seated = room
        .seats
        .iter()
        .map(|sitter| &sitter.name)
        .filter(|&name| known.iter().all(|own| own.name != *name));
    let names: Vec<_> = known
        .iter()
        .map(|own| &own.name)
        .chain(seated)
        .map(|name| (name.to_string(), name.to_string()))
        .collect();
    html! {
        section #tools.card.tools {
            h2 { (say!(words, "keep-the-book")) }
            details open[room.options.name.is_empty()] {
                summary { (say!(words, "option-name")) }
                form.column data-call="PATCH" {
                    (fields::table_name(words, &room.options))
                    button { (say!(words, "save-rules")) }
                }
            }
            details {
                summary { (say!(words, "add-sheet")) }
                (paper::form(words, &path, game, "add"))
            }
            details {
                summary { (say!(words, "add-totals")) }
                form #totals.column data-paper=(path) {
                    div { (paper::games(words, game)) (paper::date(words)) }
                    @for place in 0..room.seats.len().clamp(4, 10) + 2 {
                        div.row {
                            input
                                value=[room.seats.get(place).map(|sitter| &sitter.name)]
                                aria-label=(say!(words, "player-number", number = place + 1))
                                placeholder=(say!(words, "player-number", number = place + 1))
                                pattern="[^,:;=#]*"
                                maxlength="48";
                            input
                                type="number"
                                inputmode="numeric"
                                min="0"
                                step="50"
                                aria-label=(say!(words, "total"))
                                placeholder=(say!(words, "total"));
                        }
                    }
                    p.warning role="alert" {}
                    button.primary { (say!(words, "add")) }
                }
            }
            @if names.len() > 1 {
                details #same-person {
                    summary { (say!(words, "same-person")) }
                    form
                        #merge
                        .column
                        data-call="POST merges"
                        data-confirm=({
                            say!(
                                words, "same-person-confirm", from = "{from}", to = "{to}"
                            )
                        })
                    {
                        div {
                            ({
                                fields::choice(
                                    "from",
                                    &say!(words, "name-that-goes"),
                                    &names[1].0,
                                    names.iter().cloned(),
                                )
                            })
                            ({
                                fields::choice(
                                    "to",
                                    &say!(words, "name-that-stays"),
                                    "",
                                    names.iter().cloned(),
                                )
                            })
                        }
                        button { (say!(words, "join-names")) }
                    }
                }
            }
            @if !screen.frame.site.is_app() {
                details {
                    summary { (say!(words, "host-link")) }
                    div.column {
                        p.note { (say!(words, "host-link-help")) }
                        div #host-link hidden {
                            ({
                                fields::link(
                                    words,
                                    "host-link",
                                    &screen
                                        .frame
                                        .site
                                        .address(&format!("/t/{}#host=", screen.code)),
                                )
                            })
                        }
                        div.actions {
                            button data-call="POST host-key" {
                                ({
                                    say!(
                                        words, if room.has_host_key() { "host-link-replace" } else {
                                        "host-link-make" }
                                    )
                                })
                            }
                            @if room.has_host_key() {
                                button.danger data-call="DELETE host-key" { (say!(words, "remove")) }
                            }
                        }
                    }
                }
            }
        }
        div hidden {
            @for key in ["past-added", "past-known", "past-unfinished"] {
                span data-word=(key) { (say!(words, key)) }
            }
        }
    }
}
