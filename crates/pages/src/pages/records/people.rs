//! The owner's ways to say who is who: joining two people, and parting them again.

use dicecup_rules::Name;
use dicecup_table::records::Join;
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Screen,
    widgets::fields::{self, SelectOption},
};

/// How many of the latest joins are listed. Undoing one brings the next into the list.
const MOST_JOINS: usize = 100;

/// The form that counts two names as one person's, and the list of those who have been.
pub(super) fn joining(screen: &Screen, words: Words) -> Markup {
    let names = screen.table.known_names();
    let joins = screen.table.book.joins();
    if names.len() < 2 && joins.is_empty() {
        return html! {};
    }
    html! {
        details #same-person {
            summary { (say!(words, "same-person")) }
            @if let [_, second, ..] = names[..] { (form(words, &names, second)) }
            ul #joins.joins {
                @for join in joins.iter().take(MOST_JOINS) { (join_item(words, join)) }
            }
        }
    }
}

/// One field starts on the first of the `names` and the other on the `second`, so that they differ.
fn form(words: Words, names: &[&Name], second: &Name) -> Markup {
    let option = |name: &&Name| SelectOption::verbatim(name.as_str());
    let options: Vec<_> = names.iter().map(option).collect();
    let from = fields::select(
        "from",
        &say!(words, "name-that-goes"),
        second.as_str(),
        &options,
    );
    let to = fields::select("to", &say!(words, "name-that-stays"), "", &options);
    // The script puts the names that were picked in place of these.
    let question = say!(words, "same-person-confirm", from = "{from}", to = "{to}");
    html! {
        form #merge.column data-call="POST merges" data-confirm=(question) {
            div { (from) (to) }
            button { (say!(words, "join-names")) }
        }
    }
}

fn join_item(words: Words, join: &Join) -> Markup {
    let from = join.from.as_str();
    let to = join.to.as_str();
    let sentence = if join.from == join.to {
        say!(words, "sat-down-as", name = to)
    } else {
        say!(words, "counts-as", from = from, to = to)
    };
    html! {
        li #{ "join-" (join.id) } {
            span { (sentence) }
            button data-call={ "DELETE merges/" (join.id) } { (say!(words, "part-people")) }
        }
    }
}
