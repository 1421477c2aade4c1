//! `dicecup replay`.

use std::{
    borrow::Cow,
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use anyhow::Result;
use dicecup_host::report::{RoundReport, StandingReport, standings};
use dicecup_rules::{Dice, Next, Record, Round};
use dicecup_table::{PlayedMove, Recap};
use dicecup_words::{Words, say};
use serde::{Serialize, Serializer};

use crate::{input, output, paint::Painter};

/// Tell the game in a file, and show where it stands
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup replay friday.dice
  dicecup replay friday.dice --json
  dicecup replay typed-by-hand.dice --tidy > clean.dice")]
pub struct Args {
    /// A game file (- is standard input)
    file: PathBuf,
    /// Print one JSON object: the rounds and the tally
    #[arg(long)]
    json: bool,
    /// Print the file in its one clean form
    #[arg(long, conflicts_with = "json")]
    tidy: bool,
}

pub fn run(args: &Args, words: Words) -> Result<()> {
    let record = input::read_record(&args.file)?;
    if args.json {
        output::json(&ReplayReport::new(&record))
    } else if args.tidy {
        output::text(|out| write!(out, "{record}"))
    } else {
        output::text(|out| tell(out, &record, words))
    }
}

/// The JSON form of a whole game file.
#[derive(Serialize)]
pub struct ReplayReport<'a> {
    rounds: Vec<LazyRoundReport<'a>>,
    tally: Vec<StandingReport>,
}

impl ReplayReport<'_> {
    pub fn new(record: &Record) -> ReplayReport<'_> {
        ReplayReport {
            rounds: record.rounds().iter().map(LazyRoundReport).collect(),
            tally: standings(&record.tally()),
        }
    }
}

/// Makes a round's report only while it is written, since a file may hold very many rounds.
struct LazyRoundReport<'a>(&'a Round);

impl Serialize for LazyRoundReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let round = self.0;
        RoundReport::new(round, &Recap::of(round)).serialize(serializer)
    }
}

fn tell(out: &mut impl Write, record: &Record, words: Words) -> io::Result<()> {
    let painter = Painter {
        words,
        pictures: io::stdout().is_terminal(),
    };
    // Drawn dice would make a whole game too long to read.
    let narrator = Painter {
        pictures: false,
        ..painter
    };
    for (number, round) in (1..).zip(record.rounds()) {
        writeln!(out, "{}", painter.heading(number, round))?;
        for played in PlayedMove::all(round) {
            writeln!(out, "{}", narrator.played_move(&played, Dice::NONE, round))?;
        }
        writeln!(out, "\n{}\n", painter.board(round, &Recap::of(round)))?;
    }

    let tally = record.tally();
    if !tally.standings().is_empty() {
        writeln!(out, "{}", painter.tally(&tally))?;
    }
    if let Some(next) = what_is_next(record.last(), words) {
        writeln!(out, "{next}")?;
    }
    Ok(())
}

/// Says what `round` is waiting for, unless it is over.
fn what_is_next(round: &Round, words: Words) -> Option<Cow<'static, str>> {
    match round.position().next() {
        Next::Roll { seat, dice } => {
            let name = round.players()[seat.index()].as_str();
            Some(say!(words, "next-roll", name = name, count = dice))
        }
        Next::Choice { seat } => {
            let name = round.players()[seat.index()].as_str();
            let choices = round.position().choices().into_iter();
            let texts: Vec<String> = choices.map(|choice| round.write_move(choice)).collect();
            let choices = texts.join("; ");
            Some(say!(words, "next-choice", name = name, choices = choices))
        }
        Next::Over(_) => None,
    }
}
