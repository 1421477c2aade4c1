//! The forms that enter a result by its totals or its places, and correct one. They have a row for
//! each player, which the script reads.

use dicecup_rules::{Game, Name, Variant};
use dicecup_table::records::{NamedOutcome, Outcome};
use dicecup_words::{Words, say};
use maud::{Markup, html};

use crate::{
    Screen,
    widgets::{
        fields::{self, SelectOption},
        import_form,
    },
};

/// A form has at least this many rows, and the script adds one whenever the last is filled.
const LEAST_ROWS: usize = 4;

/// What one row starts with.
#[derive(Default)]
struct Row<'a> {
    name: Option<&'a Name>,
    score: Option<i64>,
    place: Option<usize>,
    /// Whether the round is booked as a bot's.
    is_bot: bool,
}

/// The form for a past game.
pub(super) fn new_result(screen: &Screen, words: Words) -> Markup {
    let mut rows = Vec::new();
    for name in screen.room().people() {
        rows.push(Row {
            name: Some(name),
            ..Row::default()
        });
    }
    rows.resize_with(LEAST_ROWS.max(rows.len() + 1), Row::default);
    let games: Vec<_> = Game::names()
        .map(|name| SelectOption::game(words, name))
        .collect();
    let for_points: Vec<_> = Game::names().filter(|name| is_for_points(name)).collect();
    let game = screen.variant().name;
    html! {
        form
            #totals
            .column
            .result-form
            .places-only[!is_for_points(game)]
            data-result="POST results"
            data-for-points=(for_points.join(" "))
            data-grows
        {
            div {
                (fields::select("game", &say!(words, "game"), game, &games))
                (import_form::date_field(words))
            }
            p.note { (say!(words, "totals-help")) }
            (player_rows(screen, words, &rows))
            p.warning role="alert" {}
            button.primary { (say!(words, "add")) }
        }
    }
}

/// The form that corrects the result `named`.
pub(super) fn correction(screen: &Screen, words: Words, named: &NamedOutcome) -> Markup {
    let outcome = &named.outcome;
    // Places that follow from the scores stay empty, so that they follow a corrected score too.
    let shows_places = !follows_scores(outcome);
    let mut rows = Vec::new();
    for part in named.lines() {
        rows.push(Row {
            name: Some(part.name),
            score: part.line.score,
            place: shows_places.then_some(part.line.place),
            is_bot: part.line.is_bot(),
        });
    }
    let can_grow = outcome.takes_other_seats();
    if can_grow {
        rows.push(Row::default());
    }
    let date = outcome.date.map(String::from);
    html! {
        form
            .column
            .result-form
            .places-only[!is_for_points(&outcome.game)]
            data-result={ "PATCH results/" (outcome.id) }
            data-edit=(outcome.edit_id())
            data-grows[can_grow]
        {
            (fields::date("date", &say!(words, "rule-date"), date.as_deref()))
            (player_rows(screen, words, &rows))
            p.note { (say!(words, "correct-help")) }
            p.warning role="alert" {}
            button.primary { (say!(words, "save-correction")) }
        }
    }
}

fn is_for_points(game: &str) -> bool {
    let variant = game.parse::<Variant>();
    variant.is_ok_and(|variant| variant.rules.game().is_for_points())
}

/// Whether the places of `outcome` are those that its scores give.
fn follows_scores(outcome: &Outcome) -> bool {
    outcome.lines.iter().all(|line| {
        let ahead = outcome
            .lines
            .iter()
            .filter(|other| other.score > line.score);
        line.score.is_some() && line.place == 1 + ahead.count()
    })
}

fn player_rows(screen: &Screen, words: Words, rows: &[Row]) -> Markup {
    html! {
        div.players {
            // Each field has a label of its own for those who cannot see these.
            div.row.note aria-hidden="true" {
                span data-key="name" { (say!(words, "tally-name")) }
                span data-key="score" { (say!(words, "total")) }
                span data-key="place" { (say!(words, "place")) }
            }
            @for row in rows { (player_row(words, row)) }
        }
        datalist #known-names {
            @for name in screen.table.known_names() {
                option value=(name) {}
            }
        }
    }
}

fn player_row(words: Words, row: &Row) -> Markup {
    let name_label = say!(words, "tally-name");
    let total_label = say!(words, "total");
    let place_label = say!(words, "place");
    html! {
        div.row.player {
            input
                data-key="name"
                value=[row.name]
                list="known-names"
                aria-label=(name_label)
                autocomplete="off"
                maxlength="48";
            // A phone's numeric keys have no minus, so this field does not ask for them.
            input data-key="score" type="number" value=[row.score] aria-label=(total_label);
            input
                data-key="place"
                type="number"
                inputmode="numeric"
                min="1"
                value=[row.place]
                aria-label=(place_label);
            @if row.is_bot {
                label.field {
                    span { (say!(words, "played-in-person")) }
                    input data-key="in_person" type="checkbox" role="switch";
                }
            }
        }
    }
}
