//! What a sweep found, as a chart and as a table.

use dicecup_host::sweep::SweepOdds;
use dicecup_odds::{Fate, Method, Odds};
use dicecup_rules::Setup;
use dicecup_words::{Words, say};
use maud::{Markup, PreEscaped, html};

use crate::{
    chart,
    odds::results::{save_chart_button, seat_chance, who_starts, write_error},
    widgets::{
        house_rules,
        pieces::{estimate_sign, icon},
        settings::unusual_settings,
    },
};

/// The card of `swept`, whose `title` tells it from another, if there is one.
pub(in crate::pages::odds) fn card(words: Words, swept: &SweepOdds, title: Option<&str>) -> Markup {
    // The games differ only in what is swept, so the first speaks for all.
    let Some((setup, odds)) = swept.results.first() else {
        return html! {};
    };
    let swept_keys: Vec<_> = swept.sweep.ranges.iter().map(|&(key, _)| key).collect();
    let table_label = say!(words, "chance-by-seat", goal = odds.fate.name());
    let file_stem = format!("sweep-{}", setup.name());
    let signs = words.csv_signs();
    let csv = swept
        .sheet()
        .for_spreadsheet(signs.separator, signs.decimal_mark);
    html! {
        section.card.swept {
            h2 {
                @if let Some(title) = title { (title) (say!(words, "colon")) }
                (words.title(setup))
            }
            p.note { (unusual_settings(words, setup, &swept_keys)) }
            div.chart { (PreEscaped(line_chart(words, swept, odds.fate))) }
            div.figures tabindex="0" role="region" aria-label=(table_label) {
                (table(words, swept, &swept_keys))
            }
            p.starter { (who_starts(words, setup)) }
            p.method { (method(words, swept)) }
            div.actions {
                button data-save-sheet={ (file_stem) ".csv" } data-sheet=(csv) {
                    (icon("file"))
                    (say!(words, "download-csv"))
                }
                (save_chart_button(words, &file_stem))
            }
        }
    }
}

fn seat_names(words: Words, swept: &SweepOdds) -> Vec<String> {
    let name = |number| say!(words, "seat-number", number = number).into();
    (1..=swept.seats()).map(name).collect()
}

/// With one range there is a line for each seat. With more, each line is the first seat's under
/// some settings.
fn line_chart(words: Words, swept: &SweepOdds, fate: Fate) -> String {
    let series = swept.series();
    let axis_key = series.key;
    let axis_name = house_rules::label(words, axis_key);
    let draw = |title_key: &str, names: Vec<String>| {
        let title = say!(words, title_key, goal = fate.name());
        let percent = |share| words.percent(share, 0);
        chart::sweep(&title, &names, &series, &axis_name, percent)
    };
    if series.settings.is_empty() {
        return draw("chance-by-seat", seat_names(words, swept));
    }
    let names = series
        .settings
        .iter()
        .map(|settings| describe_settings(words, settings));
    draw("chance-of-first", names.collect())
}

fn describe_settings(words: Words, settings: &[(&str, u32)]) -> String {
    let describe =
        |&(key, value): &(&str, u32)| format!("{} {value}", house_rules::label(words, key));
    words.list(settings.iter().map(describe))
}

fn table(words: Words, swept: &SweepOdds, swept_keys: &[&str]) -> Markup {
    let points = swept.sweep.points();
    html! {
        table {
            thead {
                tr {
                    @for key in swept_keys {
                        th scope="col" { (house_rules::label(words, key)) }
                    }
                    @for name in seat_names(words, swept) {
                        th scope="col" { (name) }
                    }
                    th scope="col" { (say!(words, "turns")) }
                }
            }
            tbody {
                @for (point, (setup, odds)) in points.iter().zip(&swept.results) {
                    (row(words, point, setup, odds, swept.seats()))
                }
            }
        }
    }
}

/// The `odds` of the game at `point`. If it has fewer seats than there are `seat_columns`, the
/// rest stay empty.
fn row(
    words: Words,
    point: &[(&str, u32)],
    setup: &Setup,
    odds: &Odds,
    seat_columns: usize,
) -> Markup {
    let sign = estimate_sign(odds.method == Method::Exact);
    let chance_of = |index| words.marked_chance(seat_chance(setup, odds, index), 2);
    let mean_turns = match odds.mean_turns {
        Some(turns) => format!("{sign}{}", words.decimal(turns, 1)),
        None => String::new(),
    };
    html! {
        tr {
            @for (_, value) in point {
                th scope="row" { (value) }
            }
            @for index in 0..seat_columns {
                td {
                    @if index < odds.chances.len() { (chance_of(index)) }
                }
            }
            td { (mean_turns) }
        }
    }
}

/// That every figure is exact, or else how far off the worst estimate may be.
fn method(words: Words, swept: &SweepOdds) -> String {
    let worst_error = swept
        .results
        .iter()
        .filter(|(_, odds)| odds.method != Method::Exact)
        .map(|(_, odds)| odds.error)
        .reduce(f64::max);
    match worst_error {
        Some(error) => say!(words, "sweep-estimated", error = write_error(words, error)).into(),
        None => say!(words, "method-exact").into(),
    }
}
