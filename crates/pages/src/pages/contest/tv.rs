//! A contest on a hall's screen. The script shows its slides in turn.

use std::slice::Chunks;

use dicecup_words::say;
use maud::{Markup, html};

use super::{Hall, round::seating, round_name, standings};

/// A slide has two rows of tables of up to this many, and one row of larger tables.
const SMALL_TABLE: usize = 5;
const TABLES_IN_ROW: usize = 3;
const RANKS_IN_COLUMN: usize = 10;
const COLUMNS: usize = 2;

pub(super) fn screen(hall: Hall) -> Markup {
    let words = hall.words;
    html! {
        header {
            h1 { (hall.title()) }
            (hall.clock())
            @if hall.has_phones() {
                img.qr src=(hall.url("/qr.svg")) alt=(say!(words, "share-contest"));
            }
        }
        // Whatever is new has another id, and so is shown from its first slide.
        div #{ "slides-" (hall.contest.rounds.len()) "-" (hall.contest.champions().len()) }.slides {
            @for slide in slides(hall) {
                section.slide { (slide) }
            }
        }
    }
}

fn slides(hall: Hall) -> Vec<Markup> {
    let words = hall.words;
    let Some(round) = hall.round else {
        return vec![html! { h2 { (say!(words, "contest-waiting")) } }];
    };
    let mut slides = Vec::new();
    if hall.contest.champions().is_empty() {
        let are_small = round
            .tables
            .iter()
            .all(|table| table.players.len() <= SMALL_TABLE);
        let rows = if are_small { 2 } else { 1 };
        for tables in even_parts(&round.tables, rows * TABLES_IN_ROW) {
            slides.push(html! {
                h2 { (round_name(words, round)) }
                ol.contest-tables {
                    @for table in tables {
                        li { (seating(hall, table)) }
                    }
                }
            });
        }
    } else {
        slides.push(hall.champions());
    }
    if hall.has_results() {
        for ranks in even_parts(&hall.contest.standings, COLUMNS * RANKS_IN_COLUMN) {
            slides.push(html! {
                h2 { (say!(words, "contest-standings")) }
                div.columns {
                    @for column in even_parts(ranks, RANKS_IN_COLUMN) {
                        (standings::table(hall, column))
                    }
                }
            });
        }
    }
    slides
}

/// `items` in as few parts of at most `most` as can be, with no part nearly empty.
fn even_parts<T>(items: &[T], most: usize) -> Chunks<'_, T> {
    let parts = items.len().div_ceil(most).max(1);
    items.chunks(items.len().div_ceil(parts).max(1))
}
