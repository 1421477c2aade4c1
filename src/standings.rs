//! `dicecup standings`.

use std::{io::Write, path::PathBuf};

use anyhow::Context;
use dicecup_host::report::standings_sheet;
use dicecup_table::records::{Filter, Outcome, Standings};
use dicecup_words::{Words, say};

use crate::{
    failure::Failure,
    output::{self, BOLD},
    report, setup,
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

pub fn run(args: &Args, words: Words) -> anyhow::Result<()> {
    let filter = Filter::read([&args.game, &args.since, &args.until].map(Option::as_deref))?;
    let (mut outcomes, mut unfinished) = (Vec::new(), 0);
    for path in &args.files {
        let record = setup::read_record(path)
            .with_context(|| Failure::new("in-file").with("file", path.display()))?;
        outcomes.extend(Outcome::all_of(&record));
        unfinished += usize::from(record.last().position().ending().is_none());
    }
    let standings = Standings::of(&filter.apply(&outcomes));
    if args.json {
        return output::json(&standings);
    }
    if args.csv {
        return report::print_csv(&standings_sheet(&standings));
    }
    let (mut out, (header, rows)) = (output::stdout(), words.standings(&standings));
    writeln!(
        out,
        "{}",
        say!(words, "round-total", count = standings.rounds)
    )?;
    let named = |(own, cells): (&dicecup_table::records::Standing, Vec<String>)| {
        let bot = if own.bot {
            format!(" ({})", say!(words, "bot-plays"))
        } else {
            String::new()
        };
        [vec![format!("{:>2}  {}{bot}", own.place, own.name)], cells].concat()
    };
    if standings.rounds > 0 {
        let header: Vec<&str> = [""]
            .into_iter()
            .chain(header.iter().map(String::as_str))
            .collect();
        writeln!(
            out,
            "{}",
            output::table(
                &header,
                standings.players.iter().zip(rows).map(named),
                0,
                BOLD
            )
        )?;
    }
    if unfinished > 0 {
        writeln!(
            out,
            "{}",
            output::wrap(
                &say!(words, "rounds-without-result", count = unfinished),
                ""
            )
        )?;
    }
    Ok(out.flush()?)
}
