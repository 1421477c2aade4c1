//! The home page: pick a game, or join a table.

use axum::{
    extract::State,
    response::{Html, Redirect},
};
use dicecup_rules::{Face, Game, Rules};
use dicecup_table::{Table, say};
use maud::{Markup, html};

use super::{
    Query, boards,
    frame::Frame,
    pieces::{die, icon},
};
use crate::{App, code::Code, now, problem::Problem, tables, visitor::Visitor};

/// A table counts as open for this long after its last change, in milliseconds.
const OPEN_FOR: u64 = 6 * 3_600_000;

pub(super) async fn page(State(app): State<App>, visitor: Visitor, query: Query) -> Html<String> {
    let frame = Frame::new(&app, visitor.words).for_children(query.get("children").is_some());
    let (words, open) = (frame.words, open_tables(&app).await);
    let games = Game::names().filter_map(|name| Some((name, name.parse::<Rules>().ok()?)));
    let body = html! {
        (frame.masthead())
        main.home {
            div.hero { h1 { (say!(words, "home-title")) } p { (say!(words, "tagline")) } }
            @if !open.is_empty() {
                section.tables {
                    h2 { (say!(words, "open-tables")) }
                    ul { @for (code, table) in &open { li { (open_table(frame, *code, table)) } } }
                }
            }
            ul.games {
                @for (name, rules) in games.filter(|(_, rules)| !words.children || boards::suits_children(rules)) {
                    li { (game_card(frame, name, &rules)) }
                }
            }
            div.ways {
                @if words.children {
                    a.way href=(frame.url("/")) { (icon("cup")) strong { (say!(words, "all-games")) } }
                } @else {
                    section.way { h2 { (say!(words, "have-a-code")) } (join_form(frame)) }
                    a.way href=(frame.url("/?children")) { (icon("cat")) strong { (say!(words, "children-edition")) } span { (say!(words, "children-pitch")) } }
                    a.way href=(frame.url("/odds")) { (icon("chart")) strong { (say!(words, "odds-page")) } span { (say!(words, "odds-pitch")) } }
                    label.way {
                        (icon("file")) strong { (say!(words, "upload")) } span { (say!(words, "upload-pitch")) }
                        input.unseen #upload type="file";
                    }
                }
            }
            section.tables #recent hidden { h2 { (say!(words, "recent-tables")) } ul {} }
        }
        footer.colophon { (say!(words, "colophon")) }
    };
    frame.page(&say!(words, "home-title"), "home", body)
}

/// With `--lan`, the tables that anybody on the network may walk up to.
async fn open_tables(app: &App) -> Vec<(Code, Table)> {
    let mut open = Vec::new();
    if app.config.lan && !app.site.is_public() {
        for code in app.store.changed_since(now().saturating_sub(OPEN_FOR), 8).await.unwrap_or_default() {
            let table = tables::peek(app, code).await.ok().filter(|table| !table.room.options.locked);
            open.extend(table.map(|table| (code, table)));
        }
    }
    open
}

fn open_table(frame: Frame, code: Code, table: &Table) -> Markup {
    let (words, url) = (frame.words, frame.url(&format!("/t/{code}")));
    html! {
        a href=(url) {
            strong { (words.title(&table.room.plan.rules)) }
            span { (words.list(table.room.seats.iter().map(|sitter| &sitter.name))) }
            code { (code) }
        }
        a.button href={ (url) "?tv" } { (icon("tv")) (say!(words, "tv-view")) }
    }
}

pub(super) fn game_card(frame: Frame, name: &str, rules: &Rules) -> Markup {
    let (words, (least, most)) = (frame.words, rules.game().players().into_inner());
    html! {
        a class={ "game cloth-" (name) } href={ (frame.url("/new?game=")) (name) @if words.children { "&children" } } {
            span.sample {
                @for pips in boards::sample(rules) { (die(boards::drawing(rules, Face::ALL[pips - 1], words.children))) }
            }
            strong { (words.title(rules)) }
            span { (say!(words, format!("pitch-{name}"))) }
            @if !words.children { small { (say!(words, "player-range", least = least, most = most)) } }
        }
    }
}

pub(super) fn join_form(frame: Frame) -> Markup {
    html! {
        form.row action=(frame.url("/join")) {
            input.code name="code" aria-label=(say!(frame.words, "table-code")) placeholder="K7M3QX" required maxlength="12"
                autocomplete="off" autocapitalize="characters" spellcheck="false";
            button.primary { (say!(frame.words, "join")) }
        }
    }
}

pub(super) async fn join(State(app): State<App>, visitor: Visitor, query: Query) -> Result<Redirect, Problem> {
    match query.get("code").and_then(Code::parse) {
        Some(code) => Ok(Redirect::to(&format!("{}/t/{code}", app.site.base()))),
        None if app.guards.guesses.allow(visitor.address) => Err(Problem::NoTable),
        None => Err(Problem::TooManyGuesses),
    }
}
