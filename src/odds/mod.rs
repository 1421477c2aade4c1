//! `dicecup odds`.

mod sweep;
mod text;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use dicecup_host::{
    report::OddsReport,
    sweep::{Sweep, SweepError},
};
use dicecup_odds::{Analyst, Budget, Fractions, Lengths, Method, Odds, Unsolved};
use dicecup_rules::Round;

use crate::{
    output,
    report::{self, Format, Options, Seats},
    setup::{SetupArgs, USUAL_SEATS},
};

/// The most games of one sweep.
const MOST_SWEPT: usize = 200;

/// The least that `--memory` may be, in bytes.
const LEAST_MEMORY: f64 = 1e6;

/// The memory of a large computer, in bytes. What needs more is not worth suggesting.
const LARGE_MEMORY: f64 = 1e12;

/// Work out each seat's chances, exactly where that takes under about half a minute
#[derive(clap::Args)]
#[command(after_help = "\
Any count can be a range, as in 2..6, both ends included.

Examples:
  dicecup odds lcr --players 6
  dicecup odds neighbor --players Ann,Bob,Cy --safe-turns --svg seats.svg
  dicecup odds blitz --start 3200,4700
  dicecup odds --from friday.dice
  dicecup odds lcr --players 3 --chips 1 --fractions
  dicecup odds lcr --players 2..6 --chips 1..5 --csv
  dicecup odds lcr --players 10 --exact --memory 16G")]
pub struct Args {
    /// Never simulate: take as long as it takes, or refuse at once if it cannot be done within
    /// --memory
    #[arg(long)]
    exact: bool,
    /// The most memory to use, as in 500M or 16G [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    /// Add exact fractions, for a small game without choices; a tiny one also shows its equations
    #[arg(long)]
    fractions: bool,
    /// With --json, add the exact chance of each length of a game without choices
    #[arg(long, requires = "json")]
    lengths: bool,
    /// Also write a chart of the seats, or of a sweep
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    setup: SetupArgs,
}

/// All that was worked out about one round.
struct Answer {
    odds: Odds,
    /// The exact lengths, if they were wanted and are within the budget.
    lengths: Option<Lengths>,
    fractions: Option<Fractions>,
}

impl Answer {
    /// The JSON form of this answer about `round`.
    fn report(&self, round: &Round) -> OddsReport {
        OddsReport::new(round, &self.odds)
            .with_turn(&round.setup().rules())
            .with_fractions(self.fractions.as_ref())
            .with_lengths(self.lengths.as_ref())
    }
}

/// Whether the lengths are worked out beside the odds.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Odds,
    OddsAndLengths,
}

pub fn run(args: &Args) -> Result<()> {
    match Sweep::parse(|key| args.setup.flags.get(key), MOST_SWEPT) {
        Ok(Some(sweep)) => sweep::run(args, sweep),
        Ok(None) => run_one(args),
        Err(SweepError::Backwards(key)) => {
            bail!("the range of --{key} ends before it begins; expected one such as 2..6")
        }
        Err(SweepError::TooMany(most)) => bail!("these ranges make more than {most} games"),
    }
}

fn run_one(args: &Args) -> Result<()> {
    let round = args.setup.round(USUAL_SEATS)?;
    let format = args.options.format();
    // The fractions come first, so that a game too large for them is refused before any long work.
    let fractions = if args.fractions {
        Some(Fractions::of(round.position())?)
    } else {
        None
    };
    let wanted = if args.lengths || format == Format::Text {
        Wanted::OddsAndLengths
    } else {
        Wanted::Odds
    };
    let mut answer = args.work_out("Working", &round, wanted)?;
    answer.fractions = fractions;

    let seats = Seats {
        round: &round,
        result: (&answer.odds).into(),
        labels: round.players().iter().map(ToString::to_string).collect(),
    };
    if let Some(path) = &args.svg {
        report::save_chart(path, &seats.chart())?;
    }
    match format {
        Format::Json => output::json(&answer.report(&round)),
        Format::Csv => {
            let mut sheet = seats.sheet();
            if let Some(fractions) = &answer.fractions {
                sheet = sheet.with_column("fraction", fractions.chances.iter().map(String::as_str));
            }
            output::csv(&sheet)
        }
        Format::Text => output::text(|out| text::print(out, &seats, &answer)),
    }
}

impl Args {
    fn budget(&self) -> Budget {
        let mut budget = self.options.budget();
        if let Some(bytes) = self.memory {
            budget = budget.with_memory(bytes);
        }
        if self.exact {
            budget = budget.unhurried();
        }
        budget
    }

    /// Works out what is `wanted` about `round`, under a progress bar with this `label`. The answer
    /// has no fractions.
    fn work_out(&self, label: &str, round: &Round, wanted: Wanted) -> Result<Answer> {
        let position = round.position();
        let budget = self.budget();
        report::with_progress(label, || {
            let analyst = if self.exact {
                Analyst::for_exact_odds(round.setup(), position, budget).map_err(refusal)?
            } else {
                Analyst::for_setup(round.setup(), budget)
            };
            let odds = if self.exact {
                analyst.exact_odds(position).map_err(refusal)?
            } else {
                analyst.odds(position)
            };
            let lengths = if wanted == Wanted::OddsAndLengths && odds.method == Method::Exact {
                analyst.exact_lengths(position, budget)
            } else {
                None
            };
            Ok(Answer {
                odds,
                lengths,
                fractions: None,
            })
        })
    }
}

/// The error for `--exact` where there is no exact answer.
fn refusal(unsolved: Unsolved) -> anyhow::Error {
    if is_within_reach(unsolved) {
        anyhow!("{unsolved}; raise --memory, or leave out --exact to simulate")
    } else {
        anyhow!("{unsolved}; leave out --exact to simulate")
    }
}

/// Whether a large computer could find the exact answer.
fn is_within_reach(unsolved: Unsolved) -> bool {
    matches!(unsolved, Unsolved::TooCostly { bytes, .. } if bytes < LARGE_MEMORY)
}

fn parse_memory(text: &str) -> Result<u64, &'static str> {
    match bytes_in(text) {
        Some(bytes) if bytes >= LEAST_MEMORY => Ok(bytes as u64),
        _ => Err("expected a size of at least 1M, as in 500M or 16G"),
    }
}

/// Reads a size such as `500M`, `1.5 GB` or `16GiB`.
fn bytes_in(text: &str) -> Option<f64> {
    let unit_start = text.find(char::is_alphabetic).unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_start);
    let number: f64 = number.trim().parse().ok()?;

    let unit = unit.to_ascii_lowercase();
    let (prefix, base) = match unit.strip_suffix("ib") {
        Some(prefix) => (prefix, 1024.0),
        None => (unit.trim_end_matches('b'), 1000.0),
    };
    let power = match prefix {
        "" => 0,
        "k" => 1,
        "m" => 2,
        "g" => 3,
        "t" => 4,
        _ => return None,
    };
    Some(number * f64::powi(base, power))
}
