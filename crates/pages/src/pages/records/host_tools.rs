//! What the host does to a record book: naming it, adding past games, joining names, and making
//! the private link.

use dicecup_rules::Name;
use dicecup_table::{
    Player,
    records::{Book, Filter, Standings},
};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Screen,
    site::frame::script_messages,
    widgets::{
        fields::{self, SelectOption},
        import_form, table_options,
    },
};

/// The keys of the messages in which the script says what became of the past games that it sent.
const SCRIPT_MESSAGES: &[&str] = &["past-added", "past-known", "past-unfinished"];

/// The form for a past game's totals has a row for each seat within these bounds, and some spare.
const LEAST_ROWS: usize = 4;
const MOST_ROWS: usize = 10;
const SPARE_ROWS: usize = 2;

pub(super) fn tools(screen: &Screen, words: Words, book: &Book) -> Markup {
    let api_path = format!("tables/{}/past-games", screen.code);
    // A past game is most likely of this table's own, if that is scored on a sheet.
    let game = if screen.rules().game().is_for_points() {
        screen.variant().name
    } else {
        import_form::usual_game()
    };
    html! {
        section #tools.card.tools {
            h2 { (say!(words, "keep-the-book")) }
            (naming(screen, words))
            details {
                summary { (say!(words, "add-sheet")) }
                (import_form::form(words, &api_path, game, "add"))
            }
            details {
                summary { (say!(words, "add-totals")) }
                (totals_form(screen, words, &api_path, game))
            }
            (joining_names(screen, words, book))
            @if !screen.frame.site.is_app() { (host_link(screen, words)) }
        }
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

/// The form that sends to `api_path` a past game of which only the totals are known.
fn totals_form(screen: &Screen, words: Words, api_path: &str, game: &str) -> Markup {
    let players = &screen.room().seats;
    let rows = players.len().clamp(LEAST_ROWS, MOST_ROWS) + SPARE_ROWS;
    html! {
        form #totals.column data-paper=(api_path) {
            div { (import_form::game_field(words, game)) (import_form::date_field(words)) }
            @for index in 0..rows { (totals_row(words, index + 1, players.get(index))) }
            p.warning role="alert" {}
            button.primary { (say!(words, "add")) }
        }
    }
}

/// The row with this `number`, which starts with the name of `player` if there is one.
fn totals_row(words: Words, number: usize, player: Option<&Player>) -> Markup {
    let name = player.map(|player| &player.name);
    let name_label = say!(words, "player-number", number = number);
    let total_label = say!(words, "total");
    html! {
        div.row {
            input
                value=[name]
                aria-label=(name_label)
                placeholder=(name_label)
                pattern="[^,:;=#]*"
                maxlength="48";
            input
                type="number"
                inputmode="numeric"
                min="0"
                step="50"
                aria-label=(total_label)
                placeholder=(total_label);
        }
    }
}

/// Everybody in `book` from the best down, and then those who have a seat and no results yet.
fn known_names(screen: &Screen, book: &Book) -> Vec<Name> {
    let rounds = Filter::default().apply(book.outcomes());
    let ranked = Standings::of(&rounds).players.into_iter();
    let mut names: Vec<Name> = ranked.map(|standing| standing.name).collect();
    for player in &screen.room().seats {
        if !names.contains(&player.name) {
            names.push(player.name.clone());
        }
    }
    names
}

/// The form that counts two names as one person's.
fn joining_names(screen: &Screen, words: Words, book: &Book) -> Markup {
    let names = known_names(screen, book);
    // One field starts on the first name and the other on the second, so that they differ.
    let Some(second) = names.get(1) else {
        return html! {};
    };
    let option = |name: &Name| SelectOption::verbatim(name.as_str());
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
        details #same-person {
            summary { (say!(words, "same-person")) }
            form #merge.column data-call="POST merges" data-confirm=(question) {
                div { (from) (to) }
                button { (say!(words, "join-names")) }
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
