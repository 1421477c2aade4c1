//! What opens over the table: the menu, how to play, the scores, and the host's powers.

mod host;
mod menu;
mod scores;

use dicecup_table::Refusal;
use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, boards, claim, pieces::icon, rules::how_to_play};

/// The panel of this `name`, if there is one. `addresses` gives all those at which the server may be reached.
pub fn panel(screen: &Screen, name: &str, addresses: impl FnOnce() -> Vec<String>) -> Result<Option<String>, Refusal> {
    let marked = |id: String, content| {
        html! { div id=(id) data-code=(screen.code) data-version=(screen.table.version) { (content) } }.into_string()
    };
    let (title, content) = match name {
        "claim" => return Ok(Some(marked("claim".into(), claim::notice(screen)))),
        "menu" => ("menu", menu::menu(screen)),
        "invite" => ("invite", menu::invite(screen, &addresses())),
        "rules" => ("how-to-play", rules(screen)),
        "tally" => ("scores", scores::scores(screen)),
        "players" => ("players", host::players(screen)),
        "game" | "settings" if !screen.is_host() => return Err(Refusal::HostOnly),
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

fn rules(screen: &Screen) -> Markup {
    html! {
        (how_to_play(screen.words, screen.variant()))
        @if let Some(play) = screen.table.play.as_ref().filter(|play| play.round.setup().rules() == screen.rules()) { (boards::of(play.round.position()).pictures(&screen.scene(play))) }
    }
}
