//! What the scripts need on a page that takes copies in.

use dicecup_rules::Game;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::fields::game_title;
use crate::site::frame::script_messages;

/// The keys of the messages in which the scripts say what came of a table's copy.
const SCRIPT_MESSAGES: &[&str] = &[
    "copy-reading",
    "copy-taken-in",
    "copy-taken-in-part",
    "copy-refused",
    "copy-not-saved",
    "copy-new-table",
    "copy-nothing-new",
    "copy-results-added",
    "copy-results-changed",
    "copy-results-taken-out",
    "copy-doubles-found",
    "copy-people-added",
    "copy-people-changed",
    "copy-settlements-added",
    "copy-rounds-set-aside",
    "copy-round-taken",
    "copy-settings-changed",
    "copy-partial",
    "copy-cancelled",
    "copy-not-listed",
    "moves-so-far",
];

/// Where the scripts say what came of a copy, and ask which round goes on.
pub(crate) fn report(words: Words) -> Markup {
    html! {
        div #copies data-keep {
            section #copy-report.card role="status" hidden {
                h2 {}
                ul {}
            }
            (round_dialog(words))
            (game_titles(words))
            (script_messages(words, SCRIPT_MESSAGES))
        }
    }
}

fn round_dialog(words: Words) -> Markup {
    html! {
        dialog #which-round.panel.question aria-labelledby="which-round-title" {
            form method="dialog" {
                h2 #which-round-title { (say!(words, "which-round")) }
                p.subject {}
                p.note { (say!(words, "refusal-two-rounds")) }
                button.choice value="table" {
                    strong { (say!(words, "round-at-table")) }
                    span {}
                }
                button.choice value="copy" {
                    strong { (say!(words, "round-in-copy")) }
                    span {}
                }
                button value="" { (say!(words, "cancel")) }
            }
        }
    }
}

/// The script needs these to name a copy's round.
fn game_titles(words: Words) -> Markup {
    html! {
        div hidden {
            @for game in Game::ALL {
                @for name in game.presets().chain([game.name()]) {
                    span data-word={ "game-" (name) } { (game_title(words, name)) }
                }
            }
        }
    }
}
