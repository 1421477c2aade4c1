//! What opens over the table: the menu, how to play, the scores, and the host's powers.

mod host;
mod menu;
mod paper;
mod scores;

use dicecup_table::Refusal;
use dicecup_words::say;
use maud::html;

use crate::{Screen, claim, pieces::icon, rules::how_to_play};

/// The panel of this `name`, if there is one. `addresses` gives all those at which the server may be reached.
pub fn panel(
    screen: &Screen,
    name: &str,
    addresses: impl FnOnce() -> Vec<String>,
) -> Result<Option<String>, Refusal> {
    let marked = |id: String, content| {
        html! {
            div id=(id) data-code=(screen.code) data-version=(screen.table.version) { (content) }
        }
        .into_string()
    };
    let (title, content) = match name {
        "claim" => return Ok(Some(marked("claim".into(), claim::notice(screen)))),
        "menu" => ("menu", menu::menu(screen)),
        "invite" => ("invite", menu::invite(screen, &addresses())),
        "rules" => ("how-to-play", how_to_play(screen.words, screen.variant())),
        "tally" => ("scores", scores::scores(screen)),
        "players" => ("players", host::players(screen)),
        "game" | "settings" | "paper" if !screen.is_host() => return Err(Refusal::HostOnly),
        "paper" => ("score-sheet", paper::paper(screen)),
        "game" => ("change-game", host::game(screen)),
        "settings" => ("table-settings", host::settings(screen)),
        _ => return Ok(None),
    };
    let panel = html! {
        header {
            h2 #panel-title { (say!(screen.words, title)) }
            button.quiet data-close aria-label=(say!(screen.words, "close")) { (icon("close")) }
            (claim::notice(screen))
        }
        (content)
    };
    Ok(Some(marked(format!("panel-{name}"), panel)))
}
