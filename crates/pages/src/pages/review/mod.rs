//! A finished round: its chances over time, its luck and mistakes, a replay, and the check of its
//! dice.

mod chances;
mod mistakes;
mod proof;
mod replay;

pub use chances::chance_in_review;
use dicecup_odds::Review;
use dicecup_rules::{Round, Seat};
use dicecup_table::records::Outcome;
use dicecup_words::{Words, say};
use maud::{Markup, html};
pub use replay::replay;

use crate::{
    Frame, Query, records::Access, site::query::Link, table::claim, widgets::pieces,
    widgets::pieces::seat_badge,
};

/// The `review` of `round`, which has this `outcome` at its table.
///
/// The replay stands at the `move` that `query` names. A page that is `for_host` looks out for bids
/// to take over.
pub fn page(
    frame: Frame,
    query: &Query,
    access: Access,
    outcome: &Outcome,
    round: &Round,
    review: &Review,
    for_host: bool,
) -> String {
    let words = frame.words;
    let title = match outcome.number {
        Some(number) => say!(words, "review-title", number = number),
        None => say!(words, "review-of-past"),
    };
    let shown_move = replay::shown_move(query, round);
    let mut path = format!("/rounds/{}", outcome.id);
    if query.has("move") {
        path = Link::to(&path)
            .pair("move", &shown_move.to_string())
            .finish();
    }
    // Somebody who plays alone has no chances to chart, and no luck to compare.
    let has_rivals = round.players().len() > 1;

    let body = html! {
        (frame.masthead())
        @if let Some(code) = access.handle.code().filter(|_| for_host) { (claim::lookout(code)) }
        main class={ "sheet broad " (pieces::cloth(round.setup())) } {
            div.heading {
                div {
                    h1 { (title) }
                    (subtitle(words, round))
                }
                (access.back_to_table(frame))
            }
            (chances::estimate_note(words, round, review))
            div.pair {
                @if has_rivals && !review.is_too_rough() {
                    (chances::chart_card(words, round, review))
                }
                (replay::card(words, round, shown_move))
            }
            @if has_rivals { (chances::highlights(words, round, review)) }
            div.pair {
                @if !review.decisions.is_empty() { (mistakes::card(frame, round, review)) }
                (proof::card(frame, round, access.handle, outcome.number))
            }
            (access.reading_link(frame, &path, "share"))
        }
    };
    frame.page(&title, "review", body)
}

fn subtitle(words: Words, round: &Round) -> Markup {
    html! {
        p.note {
            (words.title(round.setup()))
            " · "
            (words.list(round.players()))
            @if let Some(date) = round.notes().date { " · " (words.date(date)) }
        }
    }
}

/// The badge and the name of whoever had `seat`.
fn player(round: &Round, seat: Seat) -> Markup {
    let name = &round.players()[seat.index()];
    html! {
        p.who {
            (seat_badge(round, seat))
            bdi { (name) }
        }
    }
}

/// A link that takes the replay to just after the move with this `number`, counted from 1.
fn replay_link(words: Words, number: usize) -> Markup {
    let url = Link::to("").pair("move", &number.to_string()).finish();
    html! {
        a href=(url) data-go=(number) { (say!(words, "see-move", number = number)) }
    }
}
