//! The form by which a score sheet or a game file comes in, chosen or pasted.

use dicecup_rules::Game;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::fields;

/// The games that keep a score sheet, to choose from.
pub(crate) fn games(words: Words, chosen: &str) -> Markup {
    let names = Game::names().filter(|name| name.parse().is_ok_and(Game::is_for_points));
    let options = names.map(|name| (name.to_owned(), say!(words, format!("game-{name}")).into()));
    fields::choice("game", &say!(words, "game"), chosen, options)
}

pub(crate) fn date(words: Words) -> Markup {
    html! {
        label.field.wide {
            span { (say!(words, "rule-date")) }
            input type="date" name="date";
        }
    }
}

/// It sends the paper to this `path` of the API.
pub(crate) fn form(words: Words, path: &str, game: &str, label: &str) -> Markup {
    let cells = ["", "turn", "running"].map(|cells| {
        (
            cells.to_owned(),
            say!(words, "sheet-cells-are", cells = cells).into(),
        )
    });
    html! {
        form.column data-paper=(path) {
            p.note { (say!(words, "sheet-help")) }
            textarea
                rows="5"
                aria-label=(say!(words, "sheet-paste"))
                placeholder="Ann\tBob\n550\t0\n300\t1050"
                spellcheck="false" {}
            label.field.wide {
                span { (say!(words, "sheet-file")) }
                input type="file";
            }
            div {
                (games(words, game))
                (fields::choice("totals", &say!(words, "sheet-cells"), "", cells))
                (date(words))
            }
            p.warning role="alert" {}
            button.primary { (say!(words, label)) }
        }
    }
}
