//! The home page, where one picks a game or joins a table, and the page for a notice.

use dicecup_rules::Face;
use dicecup_table::{Code, Table, Variant};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame, Query,
    round::boards,
    site::{frame::script_messages, query::Link},
    widgets::{
        app_notices::app_notices,
        buttons, copies,
        how_to_play::pitch,
        import_form,
        pieces::{die, icon},
    },
};

/// A game file, shown to somebody whose own could not be read.
const EXAMPLE_FILE: &str =
    "game = farkle\nplayers = Ann, Bob\nfirst = Ann\nAnn: score 550\nBob: 1 5 5 2 3 4";
/// The least that a game file needs.
const SHORTEST_FILE: &str = "game = lcr; players = Ann, Bob";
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
    "copy-unreadable",
];

/// The home page. `open_tables` are the tables that anybody may walk up to.
pub fn page(frame: Frame, query: &Query, open_tables: &[(Code, Table)]) -> String {
    let frame = frame.for_children(query.has("children"));
    let words = frame.words;
    let title = say!(words, "home-title");
    let ways = if words.children {
        way_back_for_children(frame)
    } else {
        other_ways(frame)
    };
    let body = html! {
        (frame.masthead())
        main.home {
            div.hero {
                h1 { (title) }
                p { (say!(words, "tagline")) }
            }
            (copies::report(words))
            (script_messages(words, SCRIPT_MESSAGES))
            (upload_warning(words))
            (app_notices(frame))
            (table_list(frame, open_tables))
            (game_cards(frame))
            div.ways { (ways) }
            @if !words.children { (sheet_import(words)) }
            (recent_tables(words))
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

fn game_cards(frame: Frame) -> Markup {
    let (featured, _) = Variant::menu();
    let variants = featured
        .into_iter()
        .filter_map(|name| name.parse::<Variant>().ok())
        .filter(|variant| !frame.words.children || variant.rules.game().suits_children());
    html! {
        ul.games {
            @for variant in variants {
                li { (game_card(frame, variant)) }
            }
        }
    }
}

fn game_card(frame: Frame, variant: Variant) -> Markup {
    let words = frame.words;
    let mut link = Link::to("/new").pair("game", variant.name);
    if words.children {
        link = link.flag("children");
    }
    let url = frame.url(&link.finish());
    let presentation = boards::presentation(&variant.rules);
    let throw = presentation
        .typical_throw()
        .iter()
        .copied()
        .filter_map(Face::new);
    let (least, most) = variant.rules.game().players().into_inner();
    html! {
        a class={ "game cloth-" (variant.name) } href=(url) {
            span.sample {
                @for face in throw { (die(presentation.drawing(words, face))) }
            }
            strong { (words.title(variant)) }
            span { (pitch(words, variant)) }
            @if !words.children {
                small { (say!(words, "player-range", least = least, most = most)) }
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

/// What there is to do besides starting a game. The app has no server, and so no other people's
/// tables to join or to rank.
fn other_ways(frame: Frame) -> Markup {
    let words = frame.words;
    let is_app = frame.site.is_app();
    let copy_pitch_key = if is_app {
        "keep-copy-pitch"
    } else {
        "keep-copy-pitch-server"
    };
    let link = |path: &str, drawing: &str, title_key: &str, pitch_key: &str| {
        html! {
            a.way href=(frame.url(path)) {
                (icon(drawing))
                strong { (say!(words, title_key)) }
                span { (say!(words, pitch_key)) }
            }
        }
    };
    html! {
        @if !is_app {
            section.way {
                h2 { (say!(words, "have-a-code")) }
                (join_form(frame))
            }
        }
        (link("/?children", "cat", "children-edition", "children-pitch"))
        (link("/odds", "chart", "odds-page", "odds-pitch"))
        (link("/train", "bulb", "trainer", "trainer-pitch"))
        @if !is_app { (link("/standings", "trophy", "joint-standings", "joint-standings-pitch")) }
        label.way {
            input #upload.unseen type="file";
            (icon("file"))
            strong { (say!(words, "upload")) }
            span {
                (say!(words, "upload-pitch"))
                " "
                code { (SHORTEST_FILE) }
            }
        }
        button #keep-copy.way {
            (icon("download"))
            strong { (say!(words, "keep-copy")) }
            span { (say!(words, copy_pitch_key)) }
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

fn sheet_import(words: Words) -> Markup {
    html! {
        details.bring {
            summary { (say!(words, "bring-sheet")) }
            p.note { (say!(words, "sheet-help")) }
            (import_form::paste_form(words))
        }
        (import_form::preview_dialog(words, import_form::usual_game()))
    }
}

/// Where the script lists the tables that this device has been at.
fn recent_tables(words: Words) -> Markup {
    html! {
        section #recent.tables hidden {
            h2 { (say!(words, "recent-tables")) }
            ul {}
            details hidden {
                summary { (say!(words, "earlier-tables")) }
                ul {}
            }
        }
        details #deleted.tables hidden {
            summary { (say!(words, "deleted-tables")) }
            ul {}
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
