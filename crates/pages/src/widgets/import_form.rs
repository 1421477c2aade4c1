//! The form by which a score sheet or a game file comes in, picked or pasted.

use std::iter::once;

use dicecup_rules::Game;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::fields::{self, SelectOption};

const EXAMPLE_SHEET: &str = "Ann\tBob\n550\t0\n300\t1050";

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

/// The field for whether a sheet's cells are turns or running totals. Left empty, it is guessed.
fn cells_field(words: Words) -> Markup {
    let option = |cells| SelectOption::new(cells, say!(words, "sheet-cells-are", cells = cells));
    let options = ["", "turn", "running"].map(option);
    fields::select("totals", &say!(words, "sheet-cells"), "", &options)
}

/// The whole form, which sends the sheet to `api_path`. It shows `game` at first, and `submit_key`
/// is the key of its button's label.
pub(crate) fn form(words: Words, api_path: &str, game: &str, submit_key: &str) -> Markup {
    html! {
        form.column data-paper=(api_path) {
            p.note { (say!(words, "sheet-help")) }
            textarea
                rows="5"
                aria-label=(say!(words, "sheet-paste"))
                placeholder=(EXAMPLE_SHEET)
                spellcheck="false" {}
            label.field.wide {
                span { (say!(words, "sheet-file")) }
                input type="file";
            }
            div { (game_field(words, game)) (cells_field(words)) (date_field(words)) }
            p.warning role="alert" {}
            button.primary { (say!(words, submit_key)) }
        }
    }
}
