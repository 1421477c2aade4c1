//! `dicecup draw`.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
};

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use dicecup_host::csv::{Cell, Sheet};
use dicecup_rules::Name;
use dicecup_table::contest::{Contest, Format, draw::schedule};
use dicecup_words::{Words, say};
use serde::Serialize;

use crate::{
    failure::Failure,
    output::{self, BOLD},
};

/// Seat a contest at its tables, so that people meet as many others as they can
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup draw --players 24 --rounds 3
  dicecup draw --players Ann,Bob,Cy,Di,Ed,Flo --size 3 --rounds 2 --csv")]
pub struct Args {
    /// How many play, or their names with commas or line breaks between them
    #[arg(long)]
    players: String,
    /// How many sit at a full table
    #[arg(long, default_value_t = 4, value_parser = between(*Format::SIZES.start(), *Format::SIZES.end()))]
    size: usize,
    /// How many rounds to draw
    #[arg(long, default_value_t = 1, value_parser = between(1, Contest::MAX_ROUNDS))]
    rounds: usize,
    /// The same seed gives the same draw [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table that is safe to open in a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Serialize)]
struct Draw<'a> {
    /// The names at each table of each round.
    rounds: Vec<Vec<Vec<&'a str>>>,
    /// The meetings of pairs who had met before.
    repeats: usize,
}

fn between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}

pub fn run(args: &Args, words: Words) -> Result<()> {
    let names = read_players(&args.players, words)?;
    // A seed that is shown should be short enough to type.
    let random = || RandomState::new().hash_one(()) % 1_000_000_000;
    let seed = args.seed.unwrap_or_else(random);
    let (rounds, repeats) = schedule(names.len(), args.size, args.rounds, seed);

    let named = |table: &Vec<usize>| table.iter().map(|&person| names[person].as_str()).collect();
    let rounds = rounds
        .iter()
        .map(|tables| tables.iter().map(named).collect());
    let draw = Draw {
        rounds: rounds.collect(),
        repeats,
    };
    if args.json {
        output::json(&draw)
    } else if args.csv {
        output::csv(&sheet(&draw))
    } else {
        output::text(|out| print(out, &draw, seed, words))
    }
}

fn read_players(text: &str, words: Words) -> Result<Vec<Name>> {
    let listed = text.split([',', ';', '\n']).map(str::trim);
    let listed: Vec<&str> = listed.filter(|name| !name.is_empty()).collect();
    let number = text.trim().parse::<usize>().ok();
    let count = number.unwrap_or(listed.len());
    if !(2..=Contest::MAX_ENTRANTS).contains(&count) {
        return Err(Failure::new("draw-players")
            .with("most", Contest::MAX_ENTRANTS)
            .into());
    }

    let numbered = |number| say!(words, "player-number", number = number).parse();
    let names: Vec<Name> = match number {
        Some(count) => (1..=count).map(numbered).collect::<Result<_, _>>()?,
        None => listed
            .into_iter()
            .map(str::parse)
            .collect::<Result<_, _>>()?,
    };
    let mut seen = HashSet::new();
    if let Some(name) = names.iter().find(|&name| !seen.insert(name)) {
        return Err(Failure::new("draw-twice").with("name", name.clone()).into());
    }
    Ok(names)
}

fn sheet(draw: &Draw) -> Sheet {
    let mut rows: Vec<[Cell; 4]> = Vec::new();
    for (round, tables) in (1usize..).zip(&draw.rounds) {
        for (table, names) in (1usize..).zip(tables) {
            for (seat, &name) in (1usize..).zip(names) {
                rows.push([round.into(), table.into(), seat.into(), name.into()]);
            }
        }
    }
    Sheet::new(["round", "table", "seat", "name"], rows)
}

fn print(out: &mut impl Write, draw: &Draw, seed: u64, words: Words) -> io::Result<()> {
    let colon = say!(words, "colon");
    for (number, tables) in (1usize..).zip(&draw.rounds) {
        let heading = say!(words, "contest-round", number = number);
        writeln!(out, "{BOLD}{heading}{BOLD:#}")?;
        for (number, names) in (1usize..).zip(tables) {
            let table = say!(words, "contest-table", number = number);
            writeln!(out, "  {table}{colon}{}", names.join(", "))?;
        }
        writeln!(out)?;
    }
    if draw.rounds.len() > 1 {
        writeln!(out, "{}", say!(words, "draw-repeats", count = draw.repeats))?;
    }
    writeln!(out, "{}", say!(words, "draw-seed", seed = seed.to_string()))
}
