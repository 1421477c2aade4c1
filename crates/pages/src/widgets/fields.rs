//! Form fields.

use std::ops::RangeInclusive;

use dicecup_rules::Bot;
use dicecup_words::{Words, say};
use maud::{Markup, html};

/// One option of a `<select>`.
#[derive(Clone)]
pub(crate) struct SelectOption {
    /// What the form sends.
    pub value: String,
    /// What the visitor reads.
    text: String,
}

impl SelectOption {
    pub fn new(value: impl ToString, text: impl Into<String>) -> SelectOption {
        SelectOption {
            value: value.to_string(),
            text: text.into(),
        }
    }

    /// An option that reads as its own `value`, such as a player's name.
    pub fn verbatim(value: &str) -> SelectOption {
        SelectOption::new(value, value)
    }

    /// The option for the game or the preset of this `name`.
    pub fn game(words: Words, name: &str) -> SelectOption {
        SelectOption::new(name, game_title(words, name))
    }
}

/// What people call the game or the preset of this `name`.
pub(crate) fn game_title(words: Words, name: &str) -> String {
    say!(words, format!("game-{name}")).into()
}

/// A field to pick one of `options`, of which the one with the value `selected` is shown at first.
/// With an empty `name`, the form does not send it.
pub(crate) fn select(name: &str, label: &str, selected: &str, options: &[SelectOption]) -> Markup {
    let name = if name.is_empty() { None } else { Some(name) };
    html! {
        label.field.wide {
            span { (label) }
            select name=[name] {
                @for SelectOption { value, text } in options {
                    option value=(value) selected[value == selected] { (text) }
                }
            }
        }
    }
}

/// A switch, with a line of `help` unless that is empty.
pub(crate) fn switch(name: &str, label: &str, help: &str, is_on: bool) -> Markup {
    html! {
        label.field {
            span {
                (label)
                @if !help.is_empty() {
                    small { (help) }
                }
            }
            input type="checkbox" role="switch" name=(name) value="true" checked[is_on];
        }
    }
}

/// A field for a value in the notation of a game file, which a phone must not correct.
pub(crate) fn notation(name: &str, label: &str, help: &str, value: &str) -> Markup {
    notation_with_class("field", name, label, help, value)
}

/// A [`notation`] field for a list, which has a whole line to itself.
pub(crate) fn list(name: &str, label: &str, help: &str, value: &str) -> Markup {
    notation_with_class("field list", name, label, help, value)
}

fn notation_with_class(class: &str, name: &str, label: &str, help: &str, value: &str) -> Markup {
    let input = html! {
        input name=(name) value=(value) autocomplete="off" autocapitalize="off" spellcheck="false";
    };
    html! {
        label class=(class) {
            span {
                (label)
                small { (help) }
            }
            (input)
        }
    }
}

/// A field for a multiple of `step` within `range`.
pub(crate) fn number(
    name: &str,
    label: &str,
    value: &str,
    range: RangeInclusive<u32>,
    step: u32,
) -> Markup {
    let (min, max) = range.into_inner();
    let input = html! {
        input type="number" name=(name) value=(value) min=(min) max=(max) step=(step) required;
    };
    html! {
        label.field {
            span { (label) }
            (input)
        }
    }
}

/// A field for a day, which `value` gives as `YYYY-MM-DD`.
pub(crate) fn date(name: &str, label: &str, value: Option<&str>) -> Markup {
    html! {
        label.field.wide {
            span { (label) }
            input type="date" name=(name) value=[value];
        }
    }
}

/// An `address`, with a button that copies it. `label_key` is the key of its label.
pub(crate) fn copyable_address(words: Words, label_key: &str, address: &str) -> Markup {
    html! {
        div.row {
            input #link readonly value=(address) aria-label=(say!(words, label_key));
            button data-copy="link" { (say!(words, "copy")) }
        }
    }
}

/// An `address` that only reads, with its label in sight and a button that copies it.
pub(crate) fn shared_link(words: Words, label_key: &str, address: &str) -> Markup {
    html! {
        label.note for="shared-link" { (say!(words, label_key)) ". " (say!(words, "only-reads")) }
        div.row {
            input #shared-link readonly value=(address);
            button data-copy="shared-link" { (say!(words, "copy")) }
        }
    }
}

/// A field to pick how well a bot plays. An opponent's option has its name, if that `is_free`.
pub(crate) fn bot_level(words: Words, name: &str, is_free: impl Fn(&String) -> bool) -> Markup {
    let bots = [[Bot::Casual].as_slice(), &Bot::OPPONENTS, &[Bot::Random]].concat();
    html! {
        select name=(name) aria-label=(say!(words, "bot-level")) {
            @for bot in bots {
                option value=(bot) data-opponent=[words.opponent(bot).filter(&is_free)] {
                    (words.bot_level(bot))
                }
            }
        }
    }
}

/// An endless supply of names for bots, of which a table takes the first that is free.
pub(crate) fn bot_names(words: Words) -> impl Iterator<Item = String> {
    let list = say!(words, "bot-names");
    let named: Vec<String> = list.split(", ").map(str::to_owned).collect();
    let numbered = (1..).map(move |number: u32| say!(words, "bot-number", number = number).into());
    named.into_iter().chain(numbered)
}
