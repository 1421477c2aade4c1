//! What opens over the table: the menu, how to play, the scores, and the host's powers.

mod game;
mod invite;
mod menu;
mod order;
mod places;
mod players;
mod score_sheet;
mod scores;
mod settings;

use dicecup_table::Refusal;
use dicecup_words::say;
use maud::{Markup, html};

use super::{claim, picks, position::position};
use crate::{
    Screen,
    widgets::{how_to_play::how_to_play, pieces::icon},
};

/// The panel with this `name`, or `None` if there is no such panel. `addresses` gives all those at
/// which the server may be reached, and is called only if they are shown.
///
/// # Errors
///
/// Refuses a panel that is only for the host to any other screen, and one whose time has passed.
pub fn panel(
    screen: &Screen,
    name: &str,
    addresses: impl FnOnce() -> Vec<String>,
) -> Result<Option<String>, Refusal> {
    let titled = |title_key, content| with_header(screen, name, title_key, content);
    let panel = match name {
        // This is no panel of its own, but what the table's other pages fetch to warn the host.
        "claim" => with_version(screen, "claim", claim::notice(screen)),
        // Nor is this, which the script reads out.
        "position" => position(screen),
        "pick" => {
            let choices = picks::panel(screen).ok_or(Refusal::NoRound)?;
            titled(picks::title_key(screen.rules().game()), choices)
        }
        "menu" => titled("menu", menu::menu(screen)),
        "invite" => titled("invite", invite::invite(screen, &addresses())),
        "rules" => titled("how-to-play", how_to_play(screen.words, screen.variant())),
        "tally" => titled("scores", scores::scores(screen)),
        "players" => titled("players", players::players(screen)),
        "game" | "settings" | "paper" | "places" | "order" if !screen.is_host() => {
            return Err(Refusal::HostOnly);
        }
        "game" => titled("change-game", game::game(screen)),
        "settings" => titled("table-settings", settings::settings(screen)),
        "paper" => titled("score-sheet", score_sheet::score_sheet(screen)),
        "places" => titled("enter-places", places::places(screen)),
        "order" => titled("seat-order", order::order(screen)),
        _ => return Ok(None),
    };
    Ok(Some(panel.into_string()))
}

/// The panel with this `name`. Its header shows any bid to take over, since it covers the dock.
fn with_header(screen: &Screen, name: &str, title_key: &str, content: Markup) -> Markup {
    let words = screen.words;
    let panel = html! {
        header {
            h2 #panel-title { (say!(words, title_key)) }
            button.quiet data-close aria-label=(say!(words, "close")) { (icon("close")) }
            (claim::notice(screen))
        }
        (content)
    };
    with_version(screen, &format!("panel-{name}"), panel)
}

/// Marks `content` with the version of the table that it shows. The script sends that along with a
/// change, which is refused if what it is about has changed since.
fn with_version(screen: &Screen, id: &str, content: Markup) -> Markup {
    html! {
        div id=(id) data-code=(screen.code) data-version=(screen.table.version) { (content) }
    }
}
