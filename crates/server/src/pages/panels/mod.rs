//! What opens over the table: the menu, how to play, the scores, and the host's powers.

mod host;
mod menu;
mod scores;

use axum::response::Html;
use dicecup_rules::{Game, Rules};
use dicecup_table::{Refusal, Words, say};
use maud::{Markup, html};
pub(super) use scores::results;

use super::{
    Query, boards,
    pieces::icon,
    table::{Screen, link},
};
use crate::{problem::Problem, tables::Visit};

pub(super) async fn panel(visit: Visit, query: Query) -> Result<Html<String>, Problem> {
    let (snapshot, link) = (visit.live.now(), link(&visit));
    let screen = Screen::new(&visit, &snapshot, query.get("tv").is_some(), link.as_deref());
    let words = screen.words;
    let (title, content) = match visit.detail.as_str() {
        "menu" => ("menu", menu::menu(&screen)),
        "invite" => ("invite", menu::invite(&screen, &visit.app.site.lan_urls())),
        "rules" => ("how-to-play", rules(&screen)),
        "tally" => ("scores", scores::scores(&screen)),
        "players" => ("players", host::players(&screen)),
        "game" | "settings" if !screen.is_host() => return Err(Refusal::HostOnly.into()),
        "game" => ("change-game", host::game(&screen)),
        "settings" => ("table-settings", host::settings(&screen)),
        _ => return Err(Problem::NoPage),
    };
    let panel = html! {
        div #{ "panel-" (visit.detail) } {
            header {
                h2 #panel-title { (say!(words, title)) }
                button.quiet data-close aria-label=(say!(words, "close")) { (icon("close")) }
            }
            (content)
        }
    };
    Ok(Html(panel.into_string()))
}

/// The figures of 421 are best learnt from their pictures.
fn rules(screen: &Screen) -> Markup {
    let play = screen.table.play.as_ref().filter(|_| screen.rules().game() == Game::Four21);
    html! {
        (how_to_play(screen.words, &screen.rules()))
        @if let Some(play) = play { (boards::of(play.round.position()).side(&screen.scene(play, None))) }
    }
}

pub(super) fn how_to_play(words: Words, rules: &Rules) -> Markup {
    html! {
        div.prose {
            @for text in words.how_to_play(rules) { p { (text) } }
            @if !words.children {
                p { strong { (say!(words, "rulings")) } }
                ul { @for text in words.rulings(rules.game()) { li { (text) } } }
            }
        }
    }
}

pub(super) fn bot_levels(words: Words, name: &str) -> Markup {
    html! {
        select name=(name) aria-label=(say!(words, "bot-level")) {
            @for bot in ["casual", "best", "random"] { option value=(bot) { (say!(words, format!("bot-{bot}"))) } }
        }
    }
}
