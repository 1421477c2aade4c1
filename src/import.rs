//! `dicecup import`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use dicecup_rules::{Cells, Date, Record, Round};

use crate::{input, output, replay::ReplayReport, rule_flags::RuleFlags};

/// Turn a spreadsheet's score sheet into a game file
#[derive(clap::Args)]
#[command(after_help = "\
A sheet is a row of names, then a row for each turn, parted by commas, semicolons or tabs.

Examples:
  dicecup import sunday.csv farkle --date 2026-03-08 > sunday.dice
  dicecup import sunday.csv zilch --opening 500 --totals running")]
pub struct Args {
    /// The sheet, saved as text (- is standard input)
    sheet: PathBuf,
    /// Blitz or one of its presets
    #[arg(default_value = "blitz")]
    game: String,
    /// What a cell holds: a turn's points, or the score so far
    #[arg(long, value_name = "turn|running")]
    totals: Option<Cells>,
    /// When it was played
    #[arg(long)]
    date: Option<String>,
    /// Print one JSON object, as replay does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: RuleFlags,
}

pub fn run(args: &Args) -> Result<()> {
    let game = args.flags.swallowed_game().unwrap_or(&args.game);
    let sheet = input::read_bytes(&args.sheet)?;
    let mut round = Round::from_sheet(&sheet, game, args.flags.settings(), args.totals)?;
    round.notes_mut().date = args.date.as_deref().map(str::parse::<Date>).transpose()?;

    let record = Record::new(round);
    if args.json {
        return output::json(&ReplayReport::new(&record));
    }
    write!(io::stdout(), "{record}")?;
    Ok(())
}
