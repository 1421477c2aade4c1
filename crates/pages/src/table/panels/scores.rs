//! The tally, who owes whom, and the rounds to look back on.

use dicecup_words::say;
use maud::{Markup, html};

use crate::{
    Screen, boards,
    pieces::icon,
    scores::{payments, results},
};

/// How many earlier rounds are linked. The Records page has them all.
const LINKED: u32 = 6;

pub(super) fn scores(screen: &Screen) -> Markup {
    let (words, table) = (screen.words, screen.table);
    let finished = table
        .play
        .as_ref()
        .map_or(0, |play| play.number - u32::from(!play.is_over()));
    html! {
        @if let Some(play) = &table.play {
            (boards::of(play.round.position()).side(&screen.scene(play)))
        }
        (results(words, table))
        @if screen.is_host() && !words.children && !table.results().1.is_empty() {
            button
                #settle
                .primary
                data-call="POST settlements"
                data-confirm=(say!(words, "settle-confirm"))
            { (say!(words, "settle")) }
        }
        @if !words.children { (payments(words, "settled", "paid", table.room.settled())) }
        a #records.button href=(screen.url("/records")) { (icon("book")) (say!(words, "records")) }
        @if finished > 0 && !words.children {
            h3 { (say!(words, "look-back")) }
            p.rounds {
                @for number in (finished.saturating_sub(LINKED) + 1..=finished).rev() {
                    a.button href=(screen.url(&format!("/rounds/{number}"))) {
                        (say!(words, "round-number", number = number))
                    }
                }
            }
        }
    }
}
