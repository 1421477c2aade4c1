//! What the owner does to a record book: naming it, adding past games, joining people, and making
//! the private link.

use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::{copy_tools, people, result_form};
use crate::{
    Screen,
    site::frame::script_messages,
    widgets::{fields, import_form, table_options},
};

/// The keys of the messages in which the script says what became of the past games that it sent.
const SCRIPT_MESSAGES: &[&str] = &["past-added", "past-known", "past-unfinished", "add-again"];

pub(super) fn tools(screen: &Screen, words: Words) -> Markup {
    // A past game is most likely of this table's own, if that is scored on a sheet.
    let game = if screen.rules().game().is_for_points() {
        screen.variant().name
    } else {
        import_form::usual_game()
    };
    html! {
        section #tools.card.tools {
            h2 { (say!(words, "keep-the-book")) }
            @if screen.is_host() { (naming(screen, words)) }
            details {
                summary { (say!(words, "add-sheet")) }
                div.column {
                    p.note { (say!(words, "add-sheet-help")) }
                    label.field.wide {
                        span { (say!(words, "sheet-file")) }
                        input #upload type="file";
                    }
                    p #upload-warning.warning role="alert" {}
                    (import_form::paste_form(words))
                }
            }
            details {
                summary { (say!(words, "add-totals")) }
                (result_form::new_result(screen, words))
            }
            (people::joining(screen, words))
            (copy_tools::tools(words))
            @if !screen.frame.site.is_app() { (host_link(screen, words)) }
        }
        div #preview-place data-keep { (import_form::preview_dialog(words, game)) }
        (script_messages(words, SCRIPT_MESSAGES))
    }
}

fn naming(screen: &Screen, words: Words) -> Markup {
    html! {
        details open[screen.options().name.is_empty()] {
            summary { (say!(words, "option-name")) }
            form.column data-call="PATCH" {
                (table_options::table_name(words, screen.options()))
                button { (say!(words, "save-rules")) }
            }
        }
    }
}

/// The private link that makes a device the host.
fn host_link(screen: &Screen, words: Words) -> Markup {
    let has_link = screen.room().has_host_key();
    let make_label = if has_link {
        say!(words, "host-link-replace")
    } else {
        say!(words, "host-link-make")
    };
    // The table keeps only a hash of the key, so the script adds the key itself when it is made.
    let address = screen
        .frame
        .site
        .address(&format!("/t/{}#host=", screen.code));
    html! {
        details {
            summary { (say!(words, "host-link")) }
            div.column {
                p.note { (say!(words, "host-link-help")) }
                div #host-link hidden { (fields::copyable_address(words, "host-link", &address)) }
                div.actions {
                    button data-call="POST host-key" { (make_label) }
                    @if has_link {
                        button.danger data-call="DELETE host-key" { (say!(words, "remove")) }
                    }
                }
            }
        }
    }
}
