//! The organiser's list of who has come, and the contest's format.

use dicecup_table::contest::{Format, Measure};
use dicecup_words::say;
use maud::{Markup, html};

use super::Hall;
use crate::widgets::fields::{self, SelectOption};

pub(super) fn people(hall: Hall) -> Markup {
    let words = hall.words;
    let entrants = &hall.contest.entrants;
    let present = hall.contest.present_count();
    let names_label = say!(words, "contest-names");
    // It has another id once play has begun, so that it is folded away then.
    let (id, is_open) = match hall.round {
        Some(_) => ("people", false),
        None => ("entries", true),
    };
    html! {
        div #{ (id) "-and-format" } {
            details #(id) open[is_open] {
                summary {
                    ({
                        say!(
                            words, "contest-people", present = present, count = entrants
                            .len()
                        )
                    })
                }
                div.column {
                    form #enter.column {
                        textarea rows="3" required aria-label=(names_label) placeholder=(names_label) {}
                        p.warning role="alert" data-keep {}
                        button.primary[entrants.is_empty()] { (say!(words, "add")) }
                    }
                    @if !entrants.is_empty() {
                        p.note { (say!(words, "contest-tick")) }
                    }
                    div.attendance {
                        @for entrant in entrants {
                            label #{ "entrant-" (hex::encode(entrant.name.as_str())) } {
                                input type="checkbox" value=(entrant.name) checked[entrant.present];
                                bdi.name { (entrant.name) }
                            }
                        }
                    }
                }
            }
            details {
                summary { (say!(words, "contest-format")) }
                (format(hall))
            }
        }
    }
}

/// The script sends each of these fields as soon as it is changed.
fn format(hall: Hall) -> Markup {
    let words = hall.words;
    let Format {
        size,
        ranking,
        minutes,
        ..
    } = hall.contest.format;
    let most_seats = *hall.screen.rules().game().players().end();
    let sizes = Format::SIZES.filter(|&size| size <= most_seats);
    let sizes: Vec<_> = sizes
        .map(|size| SelectOption::verbatim(&size.to_string()))
        .collect();
    let measure = |name| SelectOption::new(name, say!(words, format!("measure-{name}")));
    let ranking = match ranking {
        Measure::Score => "score",
        Measure::Places => "places",
    };
    let measures = ["score", "places"].map(measure);
    let minutes_label = say!(words, "option-minutes");
    html! {
        div #format {
            ({
                fields::select(
                    "size",
                    &say!(words, "option-size"),
                    &size.to_string(),
                    &sizes,
                )
            })
            @if hall.has_scores() {
                ({
                    fields::select(
                        "ranking",
                        &say!(words, "option-ranking"),
                        ranking,
                        &measures,
                    )
                })
            }
            ({
                fields::number(
                    "minutes",
                    &minutes_label,
                    &minutes.to_string(),
                    0..=Format::MAX_MINUTES,
                    1,
                )
            })
        }
    }
}
