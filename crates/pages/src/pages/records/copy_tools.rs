//! The owner's way to join another book with this one, and where a merge is reported.

use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{site::frame::script_messages, widgets::copies};

/// The keys of the messages in which the script says what came of a join.
const SCRIPT_MESSAGES: &[&str] = &[
    "copy-file",
    "books-joined",
    "books-not-joined",
    "other-deleted",
    "other-changed",
    "refusal-other-book",
];

/// What the script puts the other table's name in place of.
const OTHER_TABLE: &str = "{table}";

pub(super) fn tools(words: Words) -> Markup {
    let delete_question = say!(words, "delete-other-confirm", table = OTHER_TABLE);
    html! {
        details #join-books {
            summary { (say!(words, "join-books")) }
            (join_form(words))
        }
        (copies::report(words))
        div #after-join data-keep {
            button #delete-other.danger data-confirm=(delete_question) hidden {
                (say!(words, "delete-other"))
            }
        }
        (script_messages(words, SCRIPT_MESSAGES))
    }
}

/// The script lists the other books, since only the device knows its tables.
fn join_form(words: Words) -> Markup {
    let question = say!(words, "join-books-confirm", table = OTHER_TABLE);
    html! {
        form.column data-confirm=(question) {
            p.note { (say!(words, "join-books-help")) }
            div {
                label.field.wide {
                    span { (say!(words, "other-book")) }
                    select required data-keep {
                        option value="" { (say!(words, "pick-book")) }
                    }
                }
                label.field.wide {
                    span { (say!(words, "other-book-file")) }
                    input type="file";
                }
            }
            button { (say!(words, "join-books-button")) }
        }
    }
}
