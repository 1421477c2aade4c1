//! The home page: pick a game, or join a table.

use dicecup_rules::{Face, Game, Setup};
use dicecup_table::{Code, Table, Variant};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Frame, Query, boards, paper,
    pieces::{die, icon},
};

const EXAMPLE: &str =
    "game = farkle\nplayers = Ann, Bob\nfirst = Ann\nAnn: score 550\nBob: 1 5 5 2 3 4";

/// The home page. `open` are the tables that anybody may walk up to.
pub fn page(frame: Frame, query: &Query, open: &[(Code, Table)]) -> String {
    let frame = frame.for_children(query.get("children").is_some());
    let words = frame.words;
    let games = Variant::menu()
        .0
        .into_iter()
        .filter_map(|name| Some((name, Setup::new(name, [("players", "2")]).ok()?)));
    let body = html! {
        (frame.masthead())
        main.home {
            div.hero {
                h1 { (say!(words, "home-title")) }
                p { (say!(words, "tagline")) }
            }
            div hidden {
                @for game in Game::ALL {
                    span data-word={ "game-" (game) } { (words.title(*game)) }
                }
            }
            div #trouble.card hidden {
                p.warning role="alert" {}
                div #example hidden {
                    p.note { (say!(words, "upload-example")) }
                    pre { (EXAMPLE) }
                }
            }
            @if !open.is_empty() {
                section.tables {
                    h2 { (say!(words, "open-tables")) }
                    ul {
                        @for (code, table) in open {
                            li { (open_table(frame, *code, table)) }
                        }
                    }
                }
            }
            ul.games {
                @for (name, setup) in {
                    games
                        .filter(|(_, setup)| {
                            !words.children || setup.game().suits_children()
                        })
                } {
                    li { (game_card(frame, name, &setup)) }
                }
            }
            div.ways {
                @if words.children {
                    a.way href=(frame.url("/")) {
                        (icon("cup"))
                        strong { (say!(words, "all-games")) }
                    }
                } @else {
                    @if !frame.site.is_app() {
                        section.way {
                            h2 { (say!(words, "have-a-code")) }
                            (join_form(frame))
                        }
                    }
                    a.way href=(frame.url("/?children")) {
                        (icon("cat"))
                        strong { (say!(words, "children-edition")) }
                        span { (say!(words, "children-pitch")) }
                    }
                    a.way href=(frame.url("/odds")) {
                        (icon("chart"))
                        strong { (say!(words, "odds-page")) }
                        span { (say!(words, "odds-pitch")) }
                    }
                    a.way href=(frame.url("/train")) {
                        (icon("bulb"))
                        strong { (say!(words, "trainer")) }
                        span { (say!(words, "trainer-pitch")) }
                    }
                    @if !frame.site.is_app() {
                        a.way href=(frame.url("/standings")) {
                            (icon("trophy"))
                            strong { (say!(words, "contest")) }
                            span { (say!(words, "contest-pitch")) }
                        }
                    }
                    label.way {
                        input #upload.unseen type="file";
                        (icon("file"))
                        strong { (say!(words, "upload")) }
                        span {
                            (say!(words, "upload-pitch"))
                            " "
                            code { "game = lcr; players = Ann, Bob" }
                        }
                    }
                    @if frame.site.is_app() {
                        button #keep-copy.way {
                            (icon("download"))
                            strong { (say!(words, "keep-copy")) }
                            span { (say!(words, "keep-copy-pitch")) }
                        }
                    }
                }
            }
            @if !words.children {
                details.bring {
                    summary { (say!(words, "bring-sheet")) }
                    (paper::form(words, "imports", "farkle", "sheet-open"))
                }
            }
            section #recent.tables hidden {
                h2 { (say!(words, "recent-tables")) }
                ul {}
                details hidden {
                    summary { (say!(words, "earlier-tables")) }
                    ul {}
                }
            }
        }
        footer.colophon {
            (say!(words, "colophon"))
            @if frame.site.is_app() {
                " "
                a href={ (frame.site.assets) "licences.txt" } { (say!(words, "licences")) }
            }
        }
    };
    frame.page(&say!(words, "home-title"), "home", body)
}

/// Its name or its game, and the first few people, by which a table is known in a list.
pub fn describe(words: Words, table: &Table) -> (String, String) {
    let name = Some(table.room.options.name.clone()).filter(|name| !name.is_empty());
    (
        name.unwrap_or_else(|| words.title(&table.room.plan)),
        words.list(table.room.seats.iter().take(6).map(|sitter| &sitter.name)),
    )
}

fn open_table(frame: Frame, code: Code, table: &Table) -> Markup {
    let (words, url, (title, names)) = (
        frame.words,
        frame.url(&format!("/t/{code}")),
        describe(frame.words, table),
    );
    html! {
        a href=(url) {
            strong { (title) }
            span { (names) }
            code { (code) }
        }
        a.button href={ (url) "?tv" } { (icon("tv")) (say!(words, "tv-view")) }
    }
}

fn game_card(frame: Frame, name: &str, setup: &Setup) -> Markup {
    let (words, board, (least, most)) = (
        frame.words,
        boards::of_game(setup.position()),
        setup.game().players().into_inner(),
    );
    html! {
        a   class={ "game cloth-" (name) }
            href={
                (frame.url("/new?game="))
                (name)
                @if words.children { "&children" }
            }
        {
            span.sample {
                @for pips in board.sample() {
                    (die(board.drawing(Face::ALL[pips - 1], words.children)))
                }
            }
            strong { (words.title(setup)) }
            span { (say!(words, format!("pitch-{name}"))) }
            @if !words.children {
                small { (say!(words, "player-range", least = least, most = most)) }
            }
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

/// A page that says why another cannot be shown. With `ask_code`, it offers to try another table's code.
pub fn notice(frame: Frame, reason: &str, ask_code: bool) -> String {
    let title = say!(frame.words, "sorry");
    let body = html! {
        (frame.masthead())
        main.sheet.notice {
            h1 { (title) }
            p { (reason) }
            @if ask_code { (join_form(frame)) }
            a.button href=(frame.url("/")) { (say!(frame.words, "go-home")) }
        }
    };
    frame.page(&title, "notice", body)
}
