//! A sweep, as a table and as a chart.

use std::io::{self, Write};

use dicecup_host::sweep::Swept;
use dicecup_odds::{Method, Odds};
use dicecup_pages::chart;
use dicecup_words::Words;

use super::{accuracy, heading, percent, sentence, table, whole_percent};

fn title(swept: &Swept) -> String {
    let Some((setup, odds)) = swept.results.first() else {
        return String::new();
    };
    format!(
        "{}: the chance to {}",
        Words::default().title(setup),
        odds.fate.name()
    )
}

pub fn print(out: &mut impl Write, swept: &Swept) -> io::Result<()> {
    let keys = swept
        .sweep
        .ranges
        .iter()
        .map(|(key, _)| key[..1].to_uppercase() + &key[1..]);
    let header: Vec<String> = keys
        .chain((1..=swept.seats()).map(|seat| format!("Seat {seat}")))
        .chain(["Length".into()])
        .collect();
    let row = |(point, (_, odds)): (Vec<(&str, u32)>, &(_, Odds))| {
        let mark = if odds.method == Method::Exact {
            ""
        } else {
            "≈"
        };
        let chance = |seat| {
            odds.chances.get(seat).map_or(String::new(), |&chance| {
                format!("{mark}{}", percent(chance))
            })
        };
        let turns = odds
            .mean_turns
            .map_or(String::new(), |turns| format!("{mark}{turns:.2}"));
        point
            .iter()
            .map(|(_, value)| value.to_string())
            .chain((0..swept.seats()).map(chance))
            .chain([turns])
            .collect()
    };
    heading(out, &title(swept))?;
    writeln!(out)?;
    let rows = swept
        .sweep
        .points()
        .into_iter()
        .zip(&swept.results)
        .map(row);
    table(
        out,
        &header.iter().map(String::as_str).collect::<Vec<_>>(),
        rows,
    )?;
    sentence(out, "The length is the mean number of turns.")?;
    for method in [Method::Exact, Method::Simulated] {
        let errors = swept
            .results
            .iter()
            .filter(|(_, odds)| odds.method == method)
            .map(|(_, odds)| odds.error);
        if let Some(error) = errors.reduce(f64::max) {
            sentence(out, &accuracy(method, error, "Where marked ≈, simulated"))?;
        }
    }
    Ok(())
}

pub fn chart(swept: &Swept) -> String {
    let series = swept.series();
    let label = |point: &Vec<(&str, u32)>| {
        point
            .iter()
            .map(|(key, value)| format!("{key} {value}"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let (names, of): (Vec<String>, _) = match &series.settings[..] {
        [] => (
            (1..=swept.seats())
                .map(|seat| format!("Seat {seat}"))
                .collect(),
            ", by seat",
        ),
        settings => (settings.iter().map(label).collect(), " from seat 1"),
    };
    chart::sweep(
        &(title(swept) + of),
        &names,
        &series,
        series.over.0,
        whole_percent,
    )
}
