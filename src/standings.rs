//! `dicecup standings`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use dicecup_host::report::standings_sheet;
use dicecup_table::records::{Filter, NamedOutcome, Standings};
use dicecup_words::{Words, say};

use crate::{
    failure::Failure,
    input,
    output::{self, BOLD, TableStyle},
};

/// Rank the players of some game files: wins, places, streaks and best scores
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup standings sundays/*.dice
  dicecup standings book.dice --game farkle --since 2026-01-01 --csv")]
pub struct Args {
    /// Game files (- is standard input)
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Only this game with its presets, or this preset
    #[arg(long)]
    game: Option<String>,
    /// Only rounds from this day on
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Only rounds up to this day
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table that is safe to open in a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(args: &Args, words: Words) -> Result<()> {
    let filter = Filter::read(
        args.game.as_deref(),
        args.since.as_deref(),
        args.until.as_deref(),
    )?;
    let mut outcomes = Vec::new();
    let mut unfinished_rounds = 0;
    for path in &args.files {
        let record = input::read_record(path)
            .with_context(|| Failure::new("in-file").with("file", path.display()))?;
        outcomes.extend(NamedOutcome::all_of(&record));
        // Only the last round of a file can be unfinished.
        let last = record.last();
        if last.position().ending().is_none() && filter.would_count(last) {
            unfinished_rounds += 1;
        }
    }

    let standings = Standings::of(&filter.apply(&outcomes));
    if args.json {
        output::json(&standings)
    } else if args.csv {
        output::csv(&standings_sheet(&standings))
    } else {
        output::text(|out| print(out, &standings, unfinished_rounds, words))
    }
}

fn print(
    out: &mut impl Write,
    standings: &Standings,
    unfinished_rounds: usize,
    words: Words,
) -> io::Result<()> {
    let total = say!(words, "round-total", count = standings.rounds);
    writeln!(out, "{total}")?;
    if standings.rounds > 0 {
        writeln!(out, "{}", table(standings, words))?;
    }
    if unfinished_rounds > 0 {
        let note = say!(words, "rounds-without-result", count = unfinished_rounds);
        writeln!(out, "{}", output::wrap(&note, ""))?;
    }
    Ok(())
}

/// The figures of each player, after a first column with their place and name.
fn table(standings: &Standings, words: Words) -> String {
    let (mut header, mut rows) = words.standings(standings);
    header.insert(0, String::new());
    for (player, row) in standings.players.iter().zip(&mut rows) {
        let mut label = format!("{:>2}  {}", player.place, player.name);
        if player.bot {
            label += &format!(" ({})", say!(words, "bot-plays"));
        }
        row.insert(0, label);
    }
    let style = TableStyle {
        header: BOLD,
        least_width: 0,
    };
    output::table(&header, rows, style)
}
