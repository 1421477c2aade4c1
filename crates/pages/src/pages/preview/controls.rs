//! The controls of a preview. Each changes the query by which the file is read.

use dicecup_sheets::{Answer, CellId, Holds};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::widgets::fields::{self, SelectOption};

/// A button that adds `key` with `value` to the query.
pub(super) fn choose(key: &str, value: impl ToString, label: &str) -> Markup {
    html! {
        button type="button" data-choose name=(key) value=(value.to_string()) { (label) }
    }
}

/// A button that takes `key` with `value` out of the query.
pub(super) fn withdraw(key: &str, value: impl ToString, label: &str) -> Markup {
    html! {
        button type="button" data-withdraw name=(key) value=(value.to_string()) { (label) }
    }
}

/// The field that gives the cell `id` another text. Emptied, it puts the cell's own back.
pub(super) fn cell_field(id: CellId, label: &str, text: Option<&str>) -> Markup {
    html! {
        label.field.correction {
            span { (label) }
            input name={ "cell." (id) } value=[text] autocomplete="off" enterkeyhint="done";
        }
    }
}

/// The button that stores what is shown.
pub(super) fn accept(label: &str, is_enabled: bool) -> Markup {
    html! {
        button #accept.primary type="button" disabled[!is_enabled] { (label) }
    }
}

/// The option that leaves a matter to the reader of sheets.
pub(super) fn as_found(words: Words) -> SelectOption {
    SelectOption::new("", say!(words, "preview-as-found"))
}

pub(super) fn holds_label(words: Words, holds: Holds) -> String {
    words.sheet_answer(Answer::Holds(holds))
}

/// The field that says what cells hold, under `key`.
pub(super) fn holds_field(words: Words, key: &str, selected: Option<Holds>) -> Markup {
    let mut options = vec![as_found(words)];
    for holds in [Holds::Turns, Holds::Running, Holds::Finals, Holds::Places] {
        options.push(SelectOption::new(holds.word(), holds_label(words, holds)));
    }
    let selected = selected.map_or("", Holds::word);
    fields::select(key, &say!(words, "sheet-cells"), selected, &options)
}
