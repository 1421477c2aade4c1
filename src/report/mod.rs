//! What the analysing commands share: their options, and their sentences, tables and charts.
//!
//! These commands print in English, whatever `--lang` says.

pub mod lengths;
mod progress;
mod seats;

use std::{
    fs,
    io::{self, Write},
    num::NonZero,
    path::Path,
};

use anyhow::{Context, Result};
use dicecup_odds::{Budget, Method};
use dicecup_rules::{Round, Rules, Setup};
use dicecup_words::{Chance, Words};
pub use progress::{PROGRESS, with_progress};
pub use seats::Seats;

use crate::output::{self, BOLD, DIM, TableStyle};

/// The width of the longest bar, in columns.
const BAR_WIDTH: usize = 28;

/// An amount below this would show as 0.00.
pub const LEAST_SHOWN: f64 = 0.005;

/// Output for programs and spreadsheets, and how much of the machine to use.
#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table that is safe to open in a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Use at most so many threads; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// The form in which a result is printed.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

impl Options {
    pub fn format(&self) -> Format {
        if self.json {
            Format::Json
        } else if self.csv {
            Format::Csv
        } else {
            Format::Text
        }
    }

    /// The budget for a person who waits, whose work shows in the progress bar.
    pub fn budget(&self) -> Budget {
        let budget = Budget::default().watched_by(&PROGRESS);
        match self.threads.and_then(NonZero::new) {
            Some(threads) => budget.with_threads(threads.into()),
            None => budget,
        }
    }
}

/// Writes the chart `svg` to the file at `path`.
pub fn save_chart(path: &Path, svg: &str) -> Result<()> {
    fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))
}

/// The game and its number of players, with whatever is unusual about its setup.
pub fn title(round: &Round) -> String {
    let game = Words::default().title(round.setup());
    let players = counted(round.players().len() as u64, "player");
    let unusual = unusual_settings(round.setup());
    if unusual.is_empty() {
        format!("{game}, {players}")
    } else {
        format!("{game}, {players} ({})", unusual.join("; "))
    }
}

/// An uneven start, and each house rule that the name in the title does not imply.
fn unusual_settings(setup: &Setup) -> Vec<String> {
    let mut settings = Vec::new();
    if let Some(start) = setup.start() {
        let holdings: Vec<String> = start.iter().map(i64::to_string).collect();
        settings.push(format!("start {}", holdings.join(", ")));
    }
    let rules = setup.rules();
    let known_as = rules.known_as(setup.name());
    let implied: Rules = known_as.parse().unwrap_or_else(|_| rules.game().rules());
    for (key, value) in rules.settings() {
        if implied.get(key).is_some_and(|implied| implied != value) {
            settings.push(format!("{key} {value}"));
        }
    }
    settings
}

pub fn heading(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", output::wrap(text, ""))
}

pub fn sentence(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}", output::wrap(text, ""))
}

pub fn table(
    out: &mut impl Write,
    header: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let style = TableStyle {
        header: DIM,
        least_width: 0,
    };
    writeln!(out, "{}", output::table(header, rows, style))
}

/// `count` with its `noun`, as in `1 game` or `1,000,000 games`.
pub fn counted(count: u64, noun: &str) -> String {
    let number = Words::default().count(count);
    if count == 1 {
        format!("{number} {noun}")
    } else {
        format!("{number} {noun}s")
    }
}

/// `text` with its first letter as a capital.
pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// A chance to two decimals of a percent.
pub fn chance(chance: Chance) -> String {
    Words::default().chance(chance, 2)
}

/// A share that was calculated or counted, to two decimals of a percent.
pub fn percent(share: f64) -> String {
    chance(Chance::exact(share))
}

/// A `number`, rounded to this number of `decimals`.
pub fn decimal(number: f64, decimals: usize) -> String {
    Words::default().decimal(number, decimals)
}

/// What stands before a figure that was found by `method`.
pub fn estimate_sign(method: Method) -> &'static str {
    if method == Method::Exact { "" } else { "≈" }
}

/// A share in whole percent, for the axis of a chart.
pub fn whole_percent(share: f64) -> String {
    Words::default().percent(share, 0)
}

/// A change with its sign, which a change too small to show does not get.
pub fn signed(change: f64) -> String {
    if change.abs() < LEAST_SHOWN {
        "0.00".into()
    } else {
        let sign = if change > 0.0 { "+" } else { "" };
        format!("{sign}{}", decimal(change, 2))
    }
}

/// A sentence about `method` and its `error`. It opens with `how`, unless the method is exact.
pub fn accuracy(method: Method, error: f64, how: &str) -> String {
    if method == Method::Exact {
        return exact_accuracy(error);
    }
    // The error is rounded up, so that it stays a bound.
    let points = (error * 1e4).ceil() / 100.0;
    format!("{how}: each chance is within {points:.2} points, 95 times in 100.")
}

/// A sentence about the `error` of an exact answer.
pub fn exact_accuracy(error: f64) -> String {
    if error == 0.0 {
        return "Exact.".into();
    }
    // The error is rounded up, so that it stays a bound.
    format!("Exact, to within 1e{}.", error.log10().ceil())
}

/// A bar whose length is `share`, from 0 to 1, of the longest.
fn bar(share: f64) -> String {
    const PART_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * 8.0 * BAR_WIDTH as f64).round() as usize;
    "█".repeat(eighths / 8) + PART_BLOCKS[eighths % 8]
}
