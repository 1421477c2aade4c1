//! A sweep over players and chips, on the odds page.

use dicecup_host::{
    study,
    sweep::{BadSweep, Sweep, Swept},
};
use dicecup_odds::Method;
use dicecup_rules::{Rules, Setup};
use dicecup_words::{Medium, Words, say};
use maud::{Markup, PreEscaped, html};

use super::side;
use crate::{Query, chart, pieces::icon};

/// What stands before the key of a count that is swept.
pub(super) const SWEPT: &str = "sweep-";

/// The counts that the form offers to sweep, each with an example.
fn counts(rules: &Rules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let own = [("chips", "1..5"), ("tokens", "9..13")]
        .into_iter()
        .filter(|(key, _)| rules.get(key).is_some());
    [("players", "2..6")].into_iter().chain(own)
}

/// The ranges that are given for the first set of rules. People also write `2-6` and `2…6`.
pub(super) fn ranges(query: &Query) -> Vec<(&'static str, String)> {
    let game = side(query, "")
        .into_iter()
        .find(|(key, _)| *key == "game")
        .and_then(|(_, game)| game.parse().ok());
    let range = |(key, _)| {
        let text = query
            .get(&format!("{SWEPT}{key}"))
            .filter(|text| !text.trim().is_empty())?;
        let ends: Vec<&str> = text
            .split(['.', '…', '-', '–'])
            .map(str::trim)
            .filter(|end| !end.is_empty())
            .collect();
        Some((
            key,
            if let [only] = ends[..] {
                format!("{only}..{only}")
            } else {
                ends.join("..")
            },
        ))
    };
    game.iter().flat_map(counts).filter_map(range).collect()
}

/// The sweep that the page asks for, with the setup of each of its games; or why there is none.
pub fn wanted(words: Words, query: &Query) -> Option<Result<(Sweep, Vec<Setup>), String>> {
    let (ranges, pairs) = (ranges(query), side(query, ""));
    let value = |wanted: &str| {
        ranges
            .iter()
            .find(|(key, _)| *key == wanted)
            .map(|(_, range)| range.as_str())
    };
    let sweep = match Sweep::of(value, Swept::MOST_ON_A_PAGE) {
        _ if ranges.is_empty() => return None,
        Ok(Some(sweep)) if sweep.ranges.len() == ranges.len() => sweep,
        Err(BadSweep::TooMany(most)) => {
            return Some(Err(say!(words, "sweep-too-many", most = most).into()));
        }
        _ => return Some(Err(say!(words, "sweep-bad-range").into())),
    };
    let setup = |point: Vec<(&str, u32)>| {
        let own: Vec<_> = point
            .into_iter()
            .map(|(key, value)| (key, value.to_string()))
            .collect();
        let others = pairs
            .iter()
            .copied()
            .filter(|(key, _)| value(key).is_none());
        study::setup(others.chain(own.iter().map(|(key, value)| (*key, value.as_str()))))
    };
    let setups: Result<Vec<Setup>, _> = sweep.points().into_iter().map(setup).collect();
    Some(
        setups
            .map(|setups| (sweep, setups))
            .map_err(|refusal| words.refusal(&refusal, Medium::Page)),
    )
}

pub(super) fn fields(words: Words, query: &Query, rules: &Rules) -> Markup {
    html! {
        details open[!ranges(query).is_empty()] {
            summary { (say!(words, "sweep")) }
            p.note { (say!(words, "sweep-help")) }
            @for (key, example) in counts(rules) {
                @let name = format!("{SWEPT}{key}");
                label.field {
                    span {
                        ({
                            say!(
                                words, "sweep-range", count = say!(words,
                                format!("rule-{key}"))
                            )
                        })
                    }
                    input name=(name) value=[query.get(&name)] placeholder=(example) autocomplete="off";
                }
            }
        }
    }
}

pub(super) fn results(words: Words, swept: &Swept) -> Markup {
    let Some((setup, first)) = swept.results.first() else {
        return html! {};
    };
    let (series, name) = (swept.series(), |key: &str| {
        say!(words, format!("rule-{key}")).into_owned()
    });
    let seats: Vec<String> = (1..=swept.seats())
        .map(|number| say!(words, "seat-number", number = number).into())
        .collect();
    let label = |point: &Vec<(&str, u32)>| {
        words.list(
            point
                .iter()
                .map(|(key, value)| format!("{} {value}", name(key))),
        )
    };
    let (title, names) = match &series.settings[..] {
        [] => ("chance-by-seat", seats.clone()),
        settings => ("chance-of-first", settings.iter().map(label).collect()),
    };
    let title = say!(words, title, goal = first.fate.name());
    let chart = chart::sweep(&title, &names, &series, &name(series.over.0), |share| {
        words.percent(share, 0)
    });
    let estimates = swept
        .results
        .iter()
        .filter(|(_, odds)| odds.method != Method::Exact)
        .map(|(_, odds)| odds.error);
    let stem = format!("sweep-{}", setup.name());
    html! {
        section.card.swept {
            h2 { (words.title(setup)) }
            p.note {
                ({
                    super::unusual(
                        words,
                        setup,
                        |key| swept.sweep.ranges.iter().any(|(own, _)| *own == key),
                    )
                })
            }
            div.chart { (PreEscaped(chart)) }
            div .figures
                tabindex="0"
                role="region"
                aria-label=(say!(words, "chance-by-seat", goal = first.fate.name()))
            {
                table {
                    thead {
                        tr {
                            @for (key, _) in &swept.sweep.ranges {
                                th scope="col" { (name(key)) }
                            }
                            @for seat in &seats {
                                th scope="col" { (seat) }
                            }
                            th scope="col" { (say!(words, "turns")) }
                        }
                    }
                    tbody {
                        @for (point, (_, odds)) in swept.sweep.points().iter().zip(&swept.results) {
                            @let mark = if odds.method == Method::Exact { "" } else { "≈" };
                            tr {
                                @for (_, value) in point {
                                    th scope="row" { (value) }
                                }
                                @for seat in 0..seats.len() {
                                    td {
                                        @if let Some(&chance) = odds.chances.get(seat) {
                                            (mark)
                                            (words.chance(chance, 2))
                                        }
                                    }
                                }
                                td {
                                    @if let Some(turns) = odds.mean_turns {
                                        (mark)
                                        (words.decimal(turns, 1))
                                    }
                                }
                            }
                        }
                    }
                }
            }
            p.method {
                @match estimates.reduce(f64::max) {
                    Some(error) => ({
                        say!(
                            words, "sweep-estimated", error = words.percent(error
                            .max(0.0001), 2)
                        )
                    }),
                    None => (say!(words, "method-exact")),
                }
            }
            div.actions {
                button
                    data-save-sheet={ (stem) ".csv" }
                    data-sheet=(swept.sheet().for_reader(&say!(words, "decimal-mark")))
                { (icon("file")) (say!(words, "download-csv")) }
                button data-save-chart={ (stem) ".svg" } {
                    (icon("chart"))
                    (say!(words, "download-chart"))
                }
            }
        }
    }
}
