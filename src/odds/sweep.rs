//! `dicecup odds` over ranges, as in `--players 2..6`: a game for each combination of values.

use std::io::{self, Write};

use anyhow::{Result, bail};
use dicecup_host::{
    csv::Sheet,
    report::OddsReport,
    sweep::{Sweep, SweepOdds},
};
use dicecup_odds::{Fractions, Method, Odds};
use dicecup_pages::chart;
use dicecup_rules::Round;
use dicecup_words::{Chance, Words};
use serde_json::json;

use super::{Answer, Args, Wanted};
use crate::{
    input, output,
    report::{self, Format, capitalized, sentence},
    setup::{SetupArgs, USUAL_SEATS},
};

/// One game of the sweep.
struct SweptGame {
    round: Round,
    answer: Answer,
}

pub(super) fn run(args: &Args, sweep: Sweep) -> Result<()> {
    let rounds = rounds(&args.setup, &sweep)?;
    let games = work_out(args, rounds)?;
    let results = games
        .iter()
        .map(|game| (game.round.setup().clone(), game.answer.odds.clone()))
        .collect();
    let swept = SweepOdds { sweep, results };

    if let Some(path) = &args.svg {
        report::save_chart(path, &chart(&swept))?;
    }
    match args.options.format() {
        Format::Json => {
            let reports: Vec<OddsReport> = games.iter().map(SweptGame::report).collect();
            output::json(&json!({ "results": reports }))
        }
        Format::Csv if args.fractions => output::csv(&sheet_with_fractions(&swept, &games)),
        Format::Csv => output::csv(&swept.sheet()),
        Format::Text => output::text(|out| {
            print_table(out, &swept)?;
            print_accuracy(out, &games)?;
            print_fractions(out, &games)
        }),
    }
}

impl SweptGame {
    /// Its JSON form, in which the house rules tell it from the other games.
    fn report(&self) -> OddsReport {
        let rules = self.round.setup().rules();
        self.answer.report(&self.round).with_rules(rules)
    }
}

/// The round of each point of `sweep`. All are set up before any is solved, so that a value that
/// the rules refuse is reported at once.
fn rounds(setup: &SetupArgs, sweep: &Sweep) -> Result<Vec<Round>> {
    if setup.from.as_deref().is_some_and(input::is_standard_stream) {
        bail!("a sweep reads its file once for each game, so it cannot be standard input");
    }
    let mut rounds = Vec::new();
    for point in sweep.points() {
        let mut setup = setup.clone();
        for (key, value) in point {
            setup.flags.set(key, value.to_string());
        }
        rounds.push(setup.round(USUAL_SEATS)?);
    }
    Ok(rounds)
}

fn work_out(args: &Args, rounds: Vec<Round>) -> Result<Vec<SweptGame>> {
    let count = rounds.len();
    let fractions = if args.fractions {
        fractions_of(&rounds)?
    } else {
        vec![None; count]
    };
    let wanted = if args.lengths {
        Wanted::OddsAndLengths
    } else {
        Wanted::Odds
    };
    let mut games = Vec::new();
    for (round, fractions) in rounds.into_iter().zip(fractions) {
        let label = format!("Game {} of {count}", games.len() + 1);
        let mut answer = args.work_out(&label, &round, wanted)?;
        answer.fractions = fractions;
        games.push(SweptGame { round, answer });
    }
    Ok(games)
}

/// The fractions of each of `rounds`. Those that are too large go without, unless all are.
fn fractions_of(rounds: &[Round]) -> Result<Vec<Option<Fractions>>> {
    let results: Vec<_> = rounds
        .iter()
        .map(|round| Fractions::of(round.position()))
        .collect();
    if results.iter().all(Result::is_err)
        && let Some(&Err(refusal)) = results.first()
    {
        return Err(refusal.into());
    }
    Ok(results.into_iter().map(Result::ok).collect())
}

fn sheet_with_fractions(swept: &SweepOdds, games: &[SweptGame]) -> Sheet {
    // The sheet has a row for each seat of each game.
    let mut column = Vec::new();
    for game in games {
        for seat in 0..game.round.players().len() {
            column.push(match &game.answer.fractions {
                Some(fractions) => fractions.chances[seat].as_str(),
                None => "",
            });
        }
    }
    swept.sheet().with_column("fraction", column)
}

fn title(swept: &SweepOdds) -> String {
    let Some((setup, odds)) = swept.results.first() else {
        return String::new();
    };
    let game = Words::default().title(setup);
    format!("{game}: the chance to {}", odds.fate.name())
}

fn seat_names(swept: &SweepOdds) -> Vec<String> {
    let numbers = 1..=swept.seats();
    numbers.map(|number| format!("Seat {number}")).collect()
}

fn print_table(out: &mut impl Write, swept: &SweepOdds) -> io::Result<()> {
    let mut header = Vec::new();
    for (key, _values) in &swept.sweep.ranges {
        header.push(capitalized(key));
    }
    header.extend(seat_names(swept));
    header.push("Length".to_owned());

    let mut rows = Vec::new();
    for (point, (_setup, odds)) in swept.sweep.points().iter().zip(&swept.results) {
        let mut row: Vec<String> = point.iter().map(|(_, value)| value.to_string()).collect();
        row.extend(result_cells(odds, swept.seats()));
        rows.push(row);
    }

    report::heading(out, &title(swept))?;
    writeln!(out)?;
    report::table(out, &header, rows)?;
    sentence(out, "The length is the mean number of turns.")
}

/// The chances and the length of one game, in a table with columns for `seats` seats.
fn result_cells(odds: &Odds, seats: usize) -> Vec<String> {
    let mark = report::estimate_sign(odds.method);
    let mut cells = Vec::new();
    for &chance in &odds.chances {
        let known = Chance::new(chance, odds.method == Method::Exact, odds.error);
        cells.push(Words::default().marked_chance(known, 2));
    }
    cells.resize(seats, String::new());
    cells.push(match odds.mean_turns {
        Some(turns) => format!("{mark}{}", report::decimal(turns, 2)),
        None => String::new(),
    });
    cells
}

/// Gives the largest error of the exact games, and that of the simulated ones.
fn print_accuracy(out: &mut impl Write, games: &[SweptGame]) -> io::Result<()> {
    for method in [Method::Exact, Method::Simulated] {
        let largest_error = games
            .iter()
            .filter(|game| game.answer.odds.method == method)
            .map(|game| game.answer.odds.error)
            .reduce(f64::max);
        if let Some(error) = largest_error {
            let text = report::accuracy(method, error, "Where marked ≈, simulated");
            sentence(out, &text)?;
        }
    }
    Ok(())
}

fn print_fractions(out: &mut impl Write, games: &[SweptGame]) -> io::Result<()> {
    for game in games {
        if let Some(fractions) = &game.answer.fractions {
            let title = report::title(&game.round);
            writeln!(out, "\n{title}: {}", fractions.chances.join(", "))?;
        }
    }
    Ok(())
}

/// Lines over the last range, as SVG. With one range there is a line for each seat. With more there
/// is one for seat 1 under each combination of the other ranges.
fn chart(swept: &SweepOdds) -> String {
    let series = swept.series();
    let axis = series.key;
    let mut title = title(swept);
    let line_names = if series.settings.is_empty() {
        title += ", by seat";
        seat_names(swept)
    } else {
        title += " from seat 1";
        series.settings.iter().map(|point| label(point)).collect()
    };
    chart::sweep(&title, &line_names, &series, axis, report::whole_percent)
}

/// A combination of values, as in `players 3, chips 2`.
fn label(point: &[(&str, u32)]) -> String {
    let settings: Vec<String> = point
        .iter()
        .map(|(key, value)| format!("{key} {value}"))
        .collect();
    settings.join(", ")
}
