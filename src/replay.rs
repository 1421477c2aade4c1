//! `dicecup replay`.

use std::{
    io::{IsTerminal, Write},
    path::PathBuf,
};

use dicecup_host::report::{RoundReport, StandingReport, standings};
use dicecup_rules::{Dice, Next, Record, Round};
use dicecup_table::{PlayedMove, Recap};
use dicecup_words::{Words, say};
use serde::{Serialize, Serializer};

use crate::{draw::Painter, output, setup};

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

#[derive(Serialize)]
pub struct Replay<'a> {
    rounds: Vec<Viewed<'a>>,
    tally: Vec<StandingReport>,
}

impl Replay<'_> {
    pub fn of(record: &Record) -> Replay<'_> {
        Replay {
            rounds: record.rounds().iter().map(Viewed).collect(),
            tally: standings(&record.tally()),
        }
    }
}

/// Makes a round's view only while it is written, since a file may hold very many.
struct Viewed<'a>(&'a Round);

impl Serialize for Viewed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RoundReport::new(self.0, &Recap::of(self.0)).serialize(serializer)
    }
}

pub fn run(args: &Args, words: Words) -> anyhow::Result<()> {
    let record = setup::read_record(&args.file)?;
    if args.json {
        return output::json(&Replay::of(&record));
    }
    let mut out = output::stdout();
    if args.tidy {
        write!(out, "{record}")?
    } else {
        tell(&mut out, &record, words)?
    }
    Ok(out.flush()?)
}

fn tell(out: &mut impl Write, record: &Record, words: Words) -> std::io::Result<()> {
    let (plain, painter) = (
        Painter {
            words,
            pictures: false,
        },
        Painter {
            words,
            pictures: std::io::stdout().is_terminal(),
        },
    );
    for (number, round) in (1..).zip(record.rounds()) {
        writeln!(out, "{}", painter.heading(number, round))?;
        for beat in PlayedMove::all(round) {
            writeln!(out, "{}", plain.beat(&beat, Dice::NONE, round))?;
        }
        writeln!(out, "\n{}\n", painter.board(round, &Recap::of(round)))?;
    }
    let (round, tally) = (record.last(), record.tally());
    if !tally.standings().is_empty() {
        writeln!(out, "{}", painter.tally(&tally))?;
    }
    let name = |seat: dicecup_rules::Seat| round.players()[seat.index()].as_str();
    match round.position().next() {
        Next::Roll { seat, dice } => writeln!(
            out,
            "{}",
            say!(words, "next-roll", name = name(seat), count = dice)
        ),
        Next::Choice { seat } => {
            let choices: Vec<_> = round
                .position()
                .choices()
                .into_iter()
                .map(|choice| round.write_move(choice))
                .collect();
            writeln!(
                out,
                "{}",
                say!(
                    words,
                    "next-choice",
                    name = name(seat),
                    choices = choices.join("; ")
                )
            )
        }
        Next::Over(_) => Ok(()),
    }
}
