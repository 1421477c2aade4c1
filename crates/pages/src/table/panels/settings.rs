//! The panel of the host's options.

use dicecup_rules::Rolls;
use dicecup_table::Table;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Screen,
    widgets::{
        fields::{self, SelectOption},
        table_options,
    },
};

pub(super) fn settings(screen: &Screen) -> Markup {
    let words = screen.words;
    let options = screen.options();
    let delete_question = say!(words, "delete-confirm", days = Table::DAYS_TO_RESTORE);
    html! {
        form #settings data-call="PATCH" data-close {
            (table_options::table_name(words, options))
            (table_options::for_rules(words, &screen.rules(), options))
            (revalue_switch(screen))
            (rolls_field(words, options.rolls))
            @if !screen.frame.site.is_app() {
                (table_options::switch(words, "reactions", options.reactions))
                (table_options::switch(words, "locked", options.locked))
            }
            (children_switch(screen))
            div.launch {
                button.primary.big { (say!(words, "done")) }
            }
        }
        @if screen.is_owner() {
            button.danger data-call="DELETE" data-confirm=(delete_question) {
                (say!(words, "delete-table"))
            }
        }
    }
}

/// The switch that gives a new chip value to the rounds that are not settled yet.
fn revalue_switch(screen: &Screen) -> Markup {
    let shows_money = !screen.words.children && screen.rules().game().is_for_chips();
    if !shows_money || !screen.is_owner() || !screen.table.book.can_revalue() {
        return html! {};
    }
    // It always starts off, so that no round is charged by oversight.
    table_options::switch(screen.words, "revalue", false)
}

fn rolls_field(words: Words, rolls: Rolls) -> Markup {
    let options = [
        SelectOption::new("virtual", say!(words, "rolls-virtual")),
        SelectOption::new("real", say!(words, "rolls-real")),
    ];
    let selected = match rolls {
        Rolls::Virtual => "virtual",
        Rolls::Real => "real",
    };
    fields::select("rolls", &say!(words, "option-rolls"), selected, &options)
}

fn children_switch(screen: &Screen) -> Markup {
    let label = say!(screen.words, "children-edition");
    let help = say!(screen.words, "children-pitch");
    fields::switch("children", &label, &help, screen.options().children)
}
