//! One round: who sits where, and each table's result.

use dicecup_table::contest::{ContestRound, ContestSeat, ContestTable, Measure};
use dicecup_words::say;
use maud::{Markup, html};
use serde_json::json;

use super::{Hall, pass::pass_qr_code, round_name};
use crate::widgets::buttons;

pub(super) fn round(hall: Hall, round: &ContestRound) -> Markup {
    html! {
        section #round.column {
            div.heading {
                h2 { (round_name(hall.words, round)) }
                (other_rounds(hall, round))
            }
            ol.contest-tables {
                @for table in &round.tables {
                    li #{ "table-" (table.id) }.card.done[table.has_result()] {
                        @if hall.is_organiser() { (result_form(hall, table)) } @else {
                            (seating(hall, table))
                        }
                    }
                }
            }
            @if hall.is_organiser() { (tools(hall, round)) }
        }
    }
}

fn other_rounds(hall: Hall, shown: &ContestRound) -> Markup {
    html! {
        nav.rounds {
            @for round in hall.contest.rounds.iter().filter(|round| round.number != shown.number) {
                @let url = hall.url(&format!("?round={}", round.number));
                a.button href=(url) { (round_name(hall.words, round)) }
            }
        }
    }
}

/// The people at `table`, with their scores or places once it has a result.
pub(super) fn seating(hall: Hall, table: &ContestTable) -> Markup {
    let words = hall.words;
    html! {
        h3 { (say!(words, "contest-table", number = table.number)) }
        ul.seating {
            @for seat in &table.players {
                li {
                    bdi.name { (seat.name) }
                    @if let Some(score) = seat.score {
                        b { (words.score(score)) }
                    } @else if let Some(place) = seat.place {
                        b { (place) "." }
                    }
                }
            }
        }
    }
}

fn result_form(hall: Hall, table: &ContestTable) -> Markup {
    let words = hall.words;
    html! {
        form.column data-table=(table.id) data-edit=[table.edit] {
            h3 {
                (say!(words, "contest-table", number = table.number))
                @if table.has_result() {
                    small { (say!(words, "result-is-in")) }
                }
                small.unsaved { (say!(words, "result-not-saved")) }
            }
            @for seat in &table.players { (result_row(hall, table, seat)) }
            p.warning role="alert" data-keep {}
            button.primary[!table.has_result()] { (say!(words, "save-result")) }
        }
        @if hall.has_phones() && !table.has_result() {
            details {
                summary { (say!(words, "table-qr")) }
                (pass_qr_code(hall, table, "lazy"))
            }
        }
    }
}

fn result_row(hall: Hall, table: &ContestTable, seat: &ContestSeat) -> Markup {
    let words = hall.words;
    // Places that follow from the scores stay empty, so that they follow a corrected score too.
    let follows_scores = |seat: &ContestSeat| {
        let ahead = table
            .players
            .iter()
            .filter(|other| other.score > seat.score);
        seat.score.is_some() && seat.place == Some(1 + ahead.count())
    };
    let has_own_places = table.has_result() && !table.players.iter().all(follows_scores);
    let takes_places = !hall.has_scores() || hall.contest.format.ranking == Measure::Places;
    let field = |key: &str, label_key: &str, value: Option<i64>| {
        let label = say!(words, label_key);
        html! {
            input
                type="number"
                data-key=(key)
                value=[value]
                placeholder=(label)
                aria-label={ (seat.name) ": " (label) };
        }
    };
    let place = seat
        .place
        .filter(|_| has_own_places)
        .map(|place| place as i64);
    html! {
        div.row.entrant data-name=(seat.name) {
            bdi.name { (seat.name) }
            @if hall.has_scores() { (field("score", "total", seat.score)) }
            @if takes_places || has_own_places { (field("place", "place", place)) }
        }
    }
}

/// What the organiser can do with `round` beside typing its results.
fn tools(hall: Hall, round: &ContestRound) -> Markup {
    let words = hall.words;
    let path = format!("contest/rounds/{}", round.number);
    let is_latest = round.number == hall.contest.rounds.len();
    let is_in_play = is_latest && round.missing_results() > 0;
    let is_running = round.clock_ends.is_some();
    let switch_clock = json!({ "clock": !is_running });
    let slips_url = hall.url(&format!("?slips&round={}", round.number));
    html! {
        div.actions {
            (buttons::link(&slips_url, "file", &say!(words, "contest-slips")))
            @if is_in_play && (is_running || hall.contest.format.minutes > 0) {
                button #clock data-call={ "PATCH " (path) } data-body=(switch_clock) {
                    ({
                        say!(
                            words, if is_running { "stop-clock" } else { "start-clock" }
                        )
                    })
                }
            }
            @if is_latest && !round.has_results() {
                button
                    .danger
                    data-call={ "DELETE " (path) }
                    data-confirm=(say!(words, "take-back-draw-confirm"))
                { (say!(words, "take-back-draw")) }
            }
        }
        @if is_in_play {
            details {
                summary { (say!(words, "swap-people")) }
                form #swap.row data-round=(round.number) {
                    (person_to_swap(hall, 1))
                    (person_to_swap(hall, 2))
                    button { (say!(words, "swap")) }
                }
            }
        }
    }
}

fn person_to_swap(hall: Hall, number: usize) -> Markup {
    html! {
        select required aria-label=(say!(hall.words, "player-number", number = number)) {
            option value="" {}
            @for entrant in &hall.contest.entrants {
                option { (entrant.name) }
            }
        }
    }
}
