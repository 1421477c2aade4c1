//! The panel of scores: the tally, who owes whom, and the rounds to look back on.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{Screen, table::tally, widgets::pieces::icon};

/// How many earlier rounds are linked. The Records page has them all.
const LINKED_ROUNDS: usize = 6;

pub(super) fn scores(screen: &Screen) -> Markup {
    let words = screen.words;
    let scene = screen.latest_round().map(|latest| screen.scene(latest));
    let records_url = screen.url("/records");
    html! {
        @if let Some(scene) = &scene { (scene.board().side(scene)) }
        (tally::tally(words, screen.table))
        (settle_button(screen))
        (tally::settled(words, screen.table))
        a #records.button href=(records_url) { (icon("book")) (say!(words, "records")) }
        (review_links(screen))
    }
}

/// The host's button that marks every debt as paid.
fn settle_button(screen: &Screen) -> Markup {
    let words = screen.words;
    let debts = screen.table.book.debts();
    if !screen.is_host() || words.children || debts.is_empty() {
        return html! {};
    }
    let question = say!(words, "settle-confirm");
    html! {
        button #settle.primary data-call="POST settlements" data-confirm=(question) {
            (say!(words, "settle"))
        }
    }
}

fn review_links(screen: &Screen) -> Markup {
    let words = screen.words;
    let latest_first = screen.table.book.listed().iter().rev();
    let reviewed = latest_first.filter(|named| named.outcome.has_review() && named.is_kept());
    let numbers: Vec<u32> = reviewed
        .filter_map(|named| named.outcome.number)
        .take(LINKED_ROUNDS)
        .collect();
    if numbers.is_empty() || words.children {
        return html! {};
    }
    html! {
        h3 { (say!(words, "look-back")) }
        p.rounds {
            @for number in numbers {
                a.button href=(screen.review_url(number)) {
                    (say!(words, "round-number", number = number))
                }
            }
        }
    }
}
