//! The ways by which a score sheet, a game file or a copy comes in, picked or pasted.

use std::iter::once;

use dicecup_rules::Game;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{
    fields::{self, SelectOption},
    pieces::icon,
};
use crate::site::frame::script_messages;

const EXAMPLE_SHEET: &str = "Ann\tBob\n550\t0\n300\t1050";

/// The keys of the messages that the script of the preview shows.
const SCRIPT_MESSAGES: &[&str] = &[
    "preview-reading",
    "preview-file-unreadable",
    "preview-copy-rules",
    "preview-copy-trainer",
];

/// The games that are scored on a sheet.
fn sheet_games() -> impl Iterator<Item = Game> {
    Game::ALL
        .iter()
        .copied()
        .filter(|game| game.is_for_points())
}

/// What a sheet is taken to be of until somebody says otherwise: the best-known preset of a game
/// that is scored on one.
pub(crate) fn usual_game() -> &'static str {
    let mut presets = sheet_games().flat_map(Game::presets);
    presets.next().unwrap_or_default()
}

/// The field for which game or preset a sheet is of, showing `selected` at first.
pub(crate) fn game_field(words: Words, selected: &str) -> Markup {
    let names = sheet_games().flat_map(|game| once(game.name()).chain(game.presets()));
    let options: Vec<_> = names.map(|name| SelectOption::game(words, name)).collect();
    fields::select("game", &say!(words, "game"), selected, &options)
}

pub(crate) fn date_field(words: Words) -> Markup {
    fields::date("date", &say!(words, "rule-date"), None)
}

/// The form for cells that are pasted.
pub(crate) fn paste_form(words: Words) -> Markup {
    html! {
        form #paste.column {
            textarea
                rows="5"
                aria-label=(say!(words, "sheet-paste"))
                placeholder=(EXAMPLE_SHEET)
                spellcheck="false"
                required {}
            button { (say!(words, "preview-show")) }
        }
    }
}

/// The dialog in which the script shows a file before it is added. A sheet is taken to be of `game`
/// at first.
pub(crate) fn preview_dialog(words: Words, game: &str) -> Markup {
    html! {
        dialog #preview.panel.preview aria-labelledby="preview-title" data-game=(game) {
            header {
                h2 #preview-title { (say!(words, "preview-title")) }
                button #undo-choice.quiet type="button" aria-label=(say!(words, "undo")) {
                    (icon("undo"))
                }
                button #close-preview.quiet type="button" aria-label=(say!(words, "close")) {
                    (icon("close"))
                }
                p.warning role="alert" {}
            }
            div #preview-content {}
        }
        template #copy-preview {
            div #preview-content {
                p.lead { (say!(words, "preview-copy")) }
                ul.copied {}
                footer {
                    p.note { (say!(words, "preview-not-stored")) }
                    button #accept.primary type="button" { (say!(words, "add")) }
                }
            }
        }
        (script_messages(words, SCRIPT_MESSAGES))
    }
}
