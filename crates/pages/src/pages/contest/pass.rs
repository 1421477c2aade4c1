//! A table's QR code, and the page to which it leads.

use dicecup_table::{
    Code, Handle, ReadingKey, Refusal, Table,
    contest::{ContestLink, ContestTable},
    records::Id,
};
use dicecup_words::say;
use maud::{Markup, html};

use super::{Hall, round_name};
use crate::{
    Screen,
    widgets::{buttons, pieces::icon},
};

/// The path that has the pass of the table with this `id`, in the contest that `table` keeps and
/// that this `key` reads.
pub fn pass_path(table: &Table, key: ReadingKey, id: Id) -> Option<String> {
    let pass = table.pass_for(id)?;
    Some(Handle::Key(key).path(&format!("/tables/{id}?pass={pass}")))
}

/// The QR code of `table`, which is a link too. Only the organiser may be shown it. `loading` says
/// when a browser fetches it.
pub(super) fn pass_qr_code(hall: Hall, table: &ContestTable, loading: &str) -> Markup {
    let words = hall.words;
    let key = hall.access.reading_key;
    let Some(path) = key.and_then(|key| pass_path(hall.screen.table, key, table.id)) else {
        return html! {};
    };
    let image_url = hall.screen.url(&format!("/tables/{}/qr.svg", table.id));
    html! {
        figure.pass {
            a href=(hall.frame.url(&path)) {
                img.qr src=(image_url) loading=(loading) alt=(say!(words, "table-qr"));
            }
            figcaption.note { (say!(words, "table-qr-help")) }
        }
    }
}

/// The page for somebody who has followed `link` to the contest on `screen`. `opened` is the table
/// to which that leads, with its code, once somebody has opened it.
pub fn pass_page(
    screen: &Screen,
    link: &ContestLink,
    opened: Option<(Code, &Table)>,
) -> Result<String, Refusal> {
    let frame = screen.frame.for_children(false);
    let words = frame.words;
    let (round, table) = screen.table.table_with_pass(link.table, &link.pass)?;
    let table_name = say!(words, "contest-table", number = table.number);
    let title = format!("{table_name} · {}", round_name(words, round));
    let contest_url = frame.url(&Handle::Key(link.key).path("/contest"));
    let body = html! {
        (frame.masthead())
        main.sheet {
            h1 { (title) }
            p { (words.list(table.players.iter().map(|seat| &seat.name))) }
            form.column method="post" {
                @if table.has_result() {
                    p.card { (say!(words, "pass-done")) }
                } @else if let Some((_, opened)) = opened {
                    p { (say!(words, "pass-open")) }
                    @for player in opened.room.seats.iter().filter(|player| !player.is_bot()) {
                        button.primary name="seat" value=(player.id) {
                            (say!(words, "i-am", name = player.name.as_str()))
                        }
                    }
                } @else {
                    button.primary.big name="rolls" value="real" {
                        (icon("book"))
                        (say!(words, "pass-real"))
                    }
                    @if screen.rules().has_referee() {
                        button.big name="rolls" value="virtual" {
                            (icon("dice"))
                            (say!(words, "pass-virtual"))
                        }
                    }
                }
                @if let Some((code, _)) = opened {
                    ({
                        buttons::link(
                            &frame.url(&format!("/t/{code}")),
                            "play",
                            &say!(words, "pass-go"),
                        )
                    })
                }
                (buttons::link(&contest_url, "trophy", &say!(words, "to-contest")))
            }
        }
    };
    Ok(frame.page(&title, "notice", body))
}
