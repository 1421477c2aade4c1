//! The home page, where one picks a game or joins a table, and the page for a notice.

mod games;
mod more;
pub mod now;

use dicecup_table::{Code, Table};
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};
pub use now::OwnTable;

use crate::{
    Frame, Query,
    site::{frame::script_messages, query::Link},
    widgets::{app_notices, buttons, copies, pieces::icon},
};

/// A game file, shown to somebody whose own could not be read.
const EXAMPLE_FILE: &str =
    "game = farkle\nplayers = Ann, Bob\nfirst = Ann\nAnn: score 550\nBob: 1 5 5 2 3 4";
/// How many players are named where a table is listed.
const LISTED_NAMES: usize = 6;

/// The keys of the messages in which the script tells of the copy of a whole device.
const SCRIPT_MESSAGES: &[&str] = &[
    "copy-making",
    "copy-made",
    "copy-made-in-part",
    "copy-tables",
    "copy-left-out",
    "refusal-newer-copy",
    "copy-again",
    "saved-rules",
    "copy-rules-added",
    "copy-rules-changed",
    "trainer",
    "copy-grades-added",
    "copy-mistakes-added",
    "copy-mistakes-changed",
    "copy-puzzles-added",
    "copy-unreadable",
];

/// The home page. `open_tables` are the tables that anybody may walk up to.
pub fn page(frame: Frame, query: &Query, open_tables: &[(Code, Table)]) -> String {
    let frame = frame.for_children(query.has("children"));
    let words = frame.words;
    let title = say!(words, "home-title");
    let tagline_key = if frame.site.is_app() && !words.children {
        "app-tagline"
    } else {
        "tagline"
    };
    let body = html! {
        (frame.masthead())
        main.home {
            div.hero {
                h1 { (title) }
                p { (say!(words, tagline_key)) }
            }
            (copies::report(words))
            (script_messages(words, SCRIPT_MESSAGES))
            (upload_warning(words))
            (app_notices::urgent(frame))
            (table_list(frame, open_tables))
            (games::game_cards(frame))
            @if words.children { (way_back_for_children(frame)) } @else {
                (for_those_who_return(frame))
                (app_notices::safety(frame))
            }
            div.folded {
                (more::own_tables(words))
                @if !words.children { (more::more(frame)) }
            }
        }
        (footer(frame))
    };
    frame.page(&title, "home", body)
}

/// A page that gives the `reason` why another cannot be shown. With `asks_for_code`, it offers to
/// try another table's code.
pub fn notice(frame: Frame, reason: &str, asks_for_code: bool) -> String {
    let title = say!(frame.words, "sorry");
    let body = html! {
        (frame.masthead())
        main.sheet.notice {
            h1 { (title) }
            p { (reason) }
            @if asks_for_code { (join_form(frame)) }
            a.button href=(frame.url("/")) { (say!(frame.words, "go-home")) }
        }
    };
    frame.page(&title, "notice", body)
}

/// The name of `table`, or else that of its game.
pub fn table_title(words: Words, table: &Table) -> String {
    let name = &table.room.options.name;
    if name.is_empty() {
        words.title(&table.room.plan)
    } else {
        name.clone()
    }
}

/// What `table` is called in a list of tables.
pub fn listed_title(words: Words, table: &Table) -> String {
    let options = &table.room.options;
    if options.alone && options.name.is_empty() {
        say!(words, "games-alone").into()
    } else {
        table_title(words, table)
    }
}

/// The first few players at `table`.
pub fn first_names(words: Words, table: &Table) -> String {
    let players = table.room.seats.iter().take(LISTED_NAMES);
    words.list(players.map(|player| &player.name))
}

/// Where the script says why a file could not be opened.
fn upload_warning(words: Words) -> Markup {
    html! {
        div #trouble.card hidden {
            p.warning role="alert" {}
            div #example hidden {
                p.note { (say!(words, "upload-example")) }
                pre { (EXAMPLE_FILE) }
            }
        }
    }
}

fn table_list(frame: Frame, tables: &[(Code, Table)]) -> Markup {
    if tables.is_empty() {
        return html! {};
    }
    html! {
        section.tables {
            h2 { (say!(frame.words, "open-tables")) }
            ul {
                @for (code, table) in tables { (table_item(frame, *code, table)) }
            }
        }
    }
}

fn table_item(frame: Frame, code: Code, table: &Table) -> Markup {
    let words = frame.words;
    let url = frame.url(&format!("/t/{code}"));
    let tv_url = Link::to(&url).flag("tv").finish();
    html! {
        li {
            a href=(url) {
                strong { (table_title(words, table)) }
                span { (first_names(words, table)) }
                code { (code) }
            }
            (buttons::link(&tv_url, "tv", &say!(words, "tv-view")))
        }
    }
}

/// The script draws this for the device, and moves it above the games if that has been here before.
fn for_those_who_return(frame: Frame) -> Markup {
    html! {
        div #returning.returning {
            (PreEscaped(now::cards(frame, &[], &Query::parse(""))))
            @if !frame.site.is_app() {
                section.join {
                    h2 { (say!(frame.words, "have-a-code")) }
                    (join_form(frame))
                }
            }
        }
    }
}

fn way_back_for_children(frame: Frame) -> Markup {
    html! {
        a.way href=(frame.url("/")) {
            (icon("cup"))
            strong { (say!(frame.words, "all-games")) }
        }
    }
}

fn join_form(frame: Frame) -> Markup {
    html! {
        form.row action=(frame.url("/join")) {
            input
                .code
                name="code"
                aria-label=(say!(frame.words, "table-code"))
                placeholder="K7M3QX"
                required
                maxlength="12"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck="false";
            button.primary { (say!(frame.words, "join")) }
        }
    }
}

fn footer(frame: Frame) -> Markup {
    html! {
        footer.colophon {
            (say!(frame.words, "colophon"))
            @if frame.site.is_app() {
                " "
                a href={ (frame.site.assets) "licences.txt" } { (say!(frame.words, "licences")) }
            }
        }
    }
}
