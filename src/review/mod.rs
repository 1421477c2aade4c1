//! `dicecup review`.

mod text;

use std::{io::Write, num::NonZero, ops::Range, path::PathBuf};

use anyhow::{Result, bail};
use dicecup_host::report::ReviewReport;
use dicecup_odds::{Analyst, Budget, Review, SolutionKey};
use dicecup_pages::chart;
use dicecup_rules::{Name, Record, Round, Setup};
use serde_json::json;

use crate::{
    input, output,
    report::{self, Format, Options, counted},
};

/// Go through a game file: mistakes and their cost, luck and skill, and the turning points
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup review friday.dice
  dicecup review friday.dice --round 2 --svg chances.svg")]
pub struct Args {
    /// A game file (- is standard input)
    file: PathBuf,
    /// Only this round, counted from 1
    #[arg(long, value_name = "N")]
    round: Option<NonZero<usize>>,
    /// Also write a chart of the chances over time, in the last round that is reviewed
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<()> {
    let record = input::read_record(&args.file)?;
    let mut latest = LatestAnalyst::default();
    let mut rounds = Vec::new();
    for index in with_referee(&record, wanted_rounds(args, &record)?)? {
        let round = &record.rounds()[index];
        let review = report::with_progress(&format!("Round {}", index + 1), || {
            let analyst = latest.for_setup(round.setup(), args.options.budget());
            analyst.review(round)
        });
        rounds.push(ReviewedRound {
            record: &record,
            index,
            round,
            review,
        });
    }

    if let Some(path) = &args.svg
        && let Some(last) = rounds.last()
    {
        report::save_chart(path, &last.chart())?;
    }
    let reports = || -> Vec<ReviewReport> { rounds.iter().map(ReviewedRound::report).collect() };
    match args.options.format() {
        Format::Json => output::json(&json!({ "rounds": reports() })),
        Format::Csv => output::csv(&ReviewReport::sheet(&reports())),
        Format::Text => output::text(|out| {
            for (printed, round) in rounds.iter().enumerate() {
                if printed > 0 {
                    writeln!(out)?;
                }
                round.print(out)?;
            }
            Ok(())
        }),
    }
}

/// The indices of the rounds of `record` that are to be reviewed.
fn wanted_rounds(args: &Args, record: &Record) -> Result<Range<usize>> {
    let count = record.rounds().len();
    let Some(number) = args.round.map(NonZero::get) else {
        return Ok(0..count);
    };
    if number > count {
        let rounds = counted(count as u64, "round");
        bail!("there is no round {number}; the file has {rounds}");
    }
    Ok(number - 1..number)
}

/// Those of the `wanted` rounds of `record` that can be reviewed. It says why any other is left
/// out, and fails if none is left.
fn with_referee(record: &Record, wanted: Range<usize>) -> Result<Vec<usize>> {
    let rules_of = |index: usize| record.rounds()[index].setup().rules();
    let has_any = wanted.clone().any(|index| rules_of(index).has_referee());
    let mut indices = Vec::new();
    for index in wanted {
        match rules_of(index).check_analysable() {
            Ok(()) => indices.push(index),
            Err(error) if has_any => {
                writeln!(
                    anstream::stderr(),
                    "Round {} is left out: {error}",
                    index + 1
                )?;
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(indices)
}

/// Keeps the analyst of the latest round, since the next is usually played by the same rules. It
/// keeps no more, because one analyst may take all the memory of the budget.
#[derive(Default)]
struct LatestAnalyst {
    key: Option<SolutionKey>,
    analyst: Option<Analyst>,
}

impl LatestAnalyst {
    fn for_setup(&mut self, setup: &Setup, budget: Budget) -> &Analyst {
        let key = Some(Analyst::key(setup));
        if key != self.key {
            self.key = key;
            self.analyst = None;
        }
        self.analyst
            .get_or_insert_with(|| Analyst::for_setup(setup, budget))
    }
}

/// One round of a file, with its review.
struct ReviewedRound<'a> {
    record: &'a Record,
    /// The round's index in `record`.
    index: usize,
    round: &'a Round,
    review: Review,
}

impl ReviewedRound<'_> {
    fn number(&self) -> usize {
        self.index + 1
    }

    /// The line of the file that has the move with the index `move_index`.
    fn line_of(&self, move_index: usize) -> Option<usize> {
        self.record.line(self.index, move_index)
    }

    fn report(&self) -> ReviewReport {
        let line_of = |move_index| self.line_of(move_index);
        ReviewReport::new(self.number(), self.round, &self.review, line_of)
    }

    /// Each seat's chance after each move, as SVG, with the greatest turning point marked.
    fn chart(&self) -> String {
        let game = report::title(self.round);
        let fate = self.review.fate.name();
        let title = format!("{game}: the chance to {fate}, move by move");
        let names: Vec<&str> = self.round.players().iter().map(Name::as_str).collect();
        let greatest = self.review.turning_points.first();
        let marked = greatest.map(|point| (point.index + 1, point.seat.index()));
        chart::lines(
            &title,
            &names,
            &self.review.chances,
            marked,
            "Moves",
            report::whole_percent,
        )
    }
}
