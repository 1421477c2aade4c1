//! What somebody who has been here can do at once: continue, play again, or do today's puzzle.

use std::sync::Arc;

use dicecup_host::trainer::puzzle::QUESTIONS;
use dicecup_rules::{Round, Seat};
use dicecup_table::{Code, Device, Table};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use super::table_title;
use crate::{
    Frame, Query,
    puzzle::PuzzleState,
    widgets::pieces::{cloth, icon},
};

/// How many games in play are in sight. More would push "Play again" off a phone's first screen.
const GAMES_IN_SIGHT: usize = 3;

/// How many scores are given of a game in play.
const LISTED_SCORES: usize = 6;

/// A table at which a device has a part.
pub struct OwnTable {
    /// Its code.
    pub code: Code,
    /// The table. Its record book may be left empty.
    pub table: Arc<Table>,
    /// The device.
    pub device: Device,
}

/// The element with a card for each thing to do. `tables` are the latest first, and `query` says
/// how the device stands with today's puzzle.
pub fn cards(frame: Frame, tables: &[OwnTable], query: &Query) -> String {
    let mut in_play = Vec::new();
    for own in tables {
        if let Some(current) = own.table.in_play() {
            in_play.push(continue_card(frame, own, &current.round));
        }
    }
    let (in_sight, folded) = in_play.split_at(GAMES_IN_SIGHT.min(in_play.len()));
    let finished = || tables.iter().filter(|own| can_play_again(own));
    let with_people = finished().find(|own| !own.table.room.options.alone);
    let alone = finished().find(|own| own.table.room.options.alone);

    let markup = html! {
        div #now.now {
            @for card in in_sight { (card) }
            @for own in with_people.into_iter().chain(alone) { (again_card(frame, own)) }
            (puzzle_card(frame, &PuzzleState::read(query)))
            @if !folded.is_empty() {
                details {
                    summary { (say!(frame.words, "more-in-play", count = folded.len())) }
                    div.now {
                        @for card in folded { (card) }
                    }
                }
            }
        }
    };
    markup.into_string()
}

fn can_play_again(own: &OwnTable) -> bool {
    let table = &own.table;
    table.latest_round.is_some()
        && table.in_play().is_none()
        && table.room.is_host(Some(&own.device))
}

/// What every card has: a `drawing`, what a tap does, and a line of `details`.
fn content(drawing: &str, action: &str, subject: &str, details: Markup) -> Markup {
    html! {
        (icon(drawing))
        strong {
            (action)
            @if !subject.is_empty() {
                " "
                bdi { (subject) }
            }
        }
        span { (details) }
    }
}

fn continue_card(frame: Frame, own: &OwnTable, round: &Round) -> Markup {
    let words = frame.words;
    let details = html! {
        @if let Some(seat) = round.position().next().seat() {
            b { (whose_turn(words, own, round, seat)) }
        }
        @for (index, name) in round.players().iter().enumerate().take(LISTED_SCORES) {
            " · "
            bdi { (name) }
            "\u{a0}"
            (words.score(round.position().score(Seat::from_index(index))))
        }
    };
    let title = table_title(words, &own.table);
    html! {
        a   class={ "resume " (cloth(&own.table.room.plan)) }
            href=(frame.url(&format!("/t/{}", own.code)))
        { (content("play", &say!(words, "continue"), &title, details)) }
    }
}

fn whose_turn(words: Words, own: &OwnTable, round: &Round, seat: Seat) -> String {
    let device = Some(&own.device);
    let seats = own.table.room.seats.iter();
    let own_seats = seats.filter(|player| player.is_held_by(device)).count();
    let is_own = own
        .table
        .player_at(seat)
        .is_some_and(|player| player.is_held_by(device));
    if is_own && own_seats == 1 {
        return say!(words, "your-turn").into();
    }
    say!(
        words,
        "turn-of",
        name = round.players()[seat.index()].as_str()
    )
    .into()
}

fn again_card(frame: Frame, own: &OwnTable) -> Markup {
    let words = frame.words;
    let table = &own.table;
    let names = words.list(table.room.lineup().map(|player| &player.name));
    let content = content(
        "undo",
        &say!(words, "play-again"),
        &table_title(words, table),
        html! {
            (names)
        },
    );
    // Guests with phones of their own must be there first, so their table is only opened.
    let has_everybody = table
        .room
        .lineup()
        .all(|player| player.is_bot() || player.is_held_by(Some(&own.device)));
    html! {
        @if has_everybody && table.next_round().is_ok() {
            button class={ "resume " (cloth(&table.room.plan)) } data-play-again=(own.code) {
                (content)
            }
        } @else {
            a   class={ "resume " (cloth(&table.room.plan)) }
                href=(frame.url(&format!("/t/{}", own.code)))
            { (content) }
        }
    }
}

fn puzzle_card(frame: Frame, state: &PuzzleState) -> Markup {
    let words = frame.words;
    let made = state.marks.len();
    let progress = match made {
        0 => say!(words, "puzzle-pitch"),
        QUESTIONS => say!(
            words,
            "puzzle-score",
            right = state.right(),
            count = QUESTIONS
        ),
        _ => say!(words, "puzzle-left", count = QUESTIONS - made),
    };
    let details = html! {
        (progress)
        @if state.streak > 0 { " " (say!(words, "puzzle-streak", days = state.streak)) }
    };
    html! {
        a #today.resume.today href=(frame.url("/puzzle")) {
            (content("bulb", &say!(words, "puzzle"), "", details))
        }
    }
}
