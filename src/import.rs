//! `dicecup import`.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Result, anyhow};
use dicecup_rules::Record;
use dicecup_sheets::{Choices, Game, Player, Problem, Reading};
use dicecup_words::{Medium, Words, say};

use crate::{failure::Failure, input, output, replay::ReplayReport, rule_flags::RuleFlags};

/// The columns that the flag of an answer is filled to.
const FLAG_WIDTH: usize = 20;

/// Turn score sheets from a spreadsheet into a game file
#[derive(clap::Args)]
#[command(after_help = "\
Every game that is found goes to standard output, and a summary to standard error. Where a sheet
can be read in two ways, the summary asks, and names the flag for each answer. --players picks the
columns.

Examples:
  dicecup import sunday.csv farkle --date 2026-03-08 > sunday.dice
  dicecup import sunday.csv zilch --opening 500 --totals running
  dicecup import year.xlsx farkle --name Annie=Ann --leave-out 3: > year.dice")]
pub struct Args {
    /// A workbook (.xlsx, .xls, .ods), CSV or pasted cells (- is standard input)
    sheet: PathBuf,
    /// Blitz or one of its presets
    #[arg(default_value = "blitz")]
    game: String,
    /// What a cell holds: a turn's points, the score so far, or a game's final score or place.
    /// For one game, put its place first: 2:A1=running
    #[arg(long, value_name = "turn|running|final|places")]
    totals: Vec<String>,
    /// When it was played, where the sheet does not say. For one game: 2:A1=2026-03-08
    #[arg(long)]
    date: Vec<String>,
    /// How to read a date such as 3/4/2026
    #[arg(long, value_name = "day-first|month-first")]
    dates: Option<String>,
    /// Where the players' names stand
    #[arg(long, value_name = "top|side")]
    names: Option<String>,
    /// Who a name in the sheet is
    #[arg(long, value_name = "WRITTEN=NAME", value_parser = parse_renaming)]
    name: Vec<Renaming>,
    /// Leave out a row (5), a column (C), one on the second tab (2:5), a game (2:A1) or a tab (2:)
    #[arg(long, value_name = "PLACES")]
    leave_out: Vec<String>,
    /// Count a row or a column as a turn or a player, whatever it looks like
    #[arg(long, value_name = "PLACES")]
    take: Vec<String>,
    /// Start another game with this row
    #[arg(long, value_name = "PLACES")]
    new_game: Vec<String>,
    /// Read a cell as if it had this text: B3=300, or on the second tab 2:B3=300
    #[arg(long, value_name = "CELL=TEXT", value_parser = parse_correction)]
    cell: Vec<String>,
    /// End the last game on its scores too
    #[arg(long)]
    end_last: bool,
    /// Print one JSON object, as replay does
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: RuleFlags,
}

#[derive(Clone)]
struct Renaming {
    written: String,
    name: String,
}

fn parse_renaming(text: &str) -> Result<Renaming, &'static str> {
    let (written, name) = text
        .rsplit_once('=')
        .ok_or("expected two names, as in Annie=Ann")?;
    Ok(Renaming {
        written: written.trim().to_owned(),
        name: name.to_owned(),
    })
}

fn parse_correction(text: &str) -> Result<String, &'static str> {
    match text.split_once('=') {
        Some((_cell, new)) if !new.trim().is_empty() => Ok(text.to_owned()),
        _ => Err("expected a cell and its text, as in B3=300"),
    }
}

impl Args {
    fn choices(&self) -> Result<Choices, Problem> {
        let game = self.flags.swallowed_game().unwrap_or(&self.game);
        let mut pairs = vec![("game".to_owned(), game)];
        for (key, value) in self.flags.settings() {
            pairs.push((key.to_owned(), value));
        }
        for (key, values) in [
            ("totals", self.totals.as_slice()),
            ("date", &self.date),
            ("dates", self.dates.as_slice()),
            ("names", self.names.as_slice()),
            ("leave-out", &self.leave_out),
            ("take", &self.take),
            ("new-game", &self.new_game),
            ("cell", &self.cell),
        ] {
            for value in values {
                pairs.push(match value.split_once('=') {
                    Some((game, value)) => (format!("{key}.{game}"), value),
                    None => (key.to_owned(), value),
                });
            }
        }
        for Renaming { written, name } in &self.name {
            pairs.push((format!("name.{written}"), name));
        }
        let mut choices = Choices::from_pairs(pairs)?;
        choices.ends_last = self.end_last;
        Ok(choices)
    }
}

pub fn run(args: &Args, words: Words) -> Result<()> {
    let refuse = |problem: Problem| anyhow!(words.sheet_problem(&problem, Medium::Program));
    let choices = args.choices().map_err(refuse)?;
    let sheet = input::read_bytes(&args.sheet)?;
    let reading = dicecup_sheets::read(&sheet, &choices).map_err(refuse)?;
    if let Some(problem) = reading.problem(&choices) {
        return Err(refuse(problem));
    }

    let mut summary = BufWriter::new(io::stderr());
    write_summary(&mut summary, &reading, words)?;
    summary.flush()?;

    let all = reading.wanted_games().count();
    if all == 0 {
        return Err(Failure::new("all-left-out").into());
    }
    let wanted = reading.games.into_iter().filter(|game| !game.is_left_out);
    let mut rounds = wanted.filter_map(|game| game.round.ok());
    let mut written = 0;
    if let Some(first) = rounds.next() {
        let mut record = Record::new(first);
        rounds.for_each(|round| record.push(round));
        write_record(&record, args.json)?;
        written = record.rounds().len();
    }
    if written < all {
        let failure = Failure::new("games-not-read").with("count", all - written);
        return Err(failure.with("all", all).into());
    }
    Ok(())
}

fn write_record(record: &Record, as_json: bool) -> Result<()> {
    if as_json {
        return output::json(&ReplayReport::new(record));
    }
    output::text(|out| write!(out, "{record}"))
}

fn write_summary(out: &mut impl Write, reading: &Reading, words: Words) -> io::Result<()> {
    for (number, game) in (1..).zip(reading.wanted_games()) {
        writeln!(out, "{}", headline(number, game, reading, words))?;
        for note in &game.notes {
            writeln!(out, "  {}", words.sheet_note(note, Medium::Program))?;
        }
        if let Err(problem) = &game.round {
            writeln!(out, "  {}", words.sheet_problem(problem, Medium::Program))?;
            if let Some(cell) = problem.cell() {
                let flag = output::pad(&format!("--cell {cell}=…"), FLAG_WIDTH);
                writeln!(out, "    {flag} {}", words.sheet_correction(cell))?;
            }
            for answer in problem.answers() {
                let (key, value) = answer.pair(game.id);
                let flag = output::pad(&format!("--{key} {value}"), FLAG_WIDTH);
                writeln!(out, "    {flag} {}", words.sheet_answer(answer))?;
            }
        }
    }
    for tab in reading.tabs_without_games() {
        let tab = words.sheet_tab(tab);
        writeln!(
            out,
            "{}",
            say!(words, "import-tab-without-games", tab = tab)
        )?;
    }
    Ok(())
}

/// Where the `game` of this `number` is, with its date, people, totals and winner.
fn headline(number: usize, game: &Game, reading: &Reading, words: Words) -> String {
    let mut facts = vec![game.id.to_string()];
    let tab = reading.tab(game.id.tab).filter(|tab| !tab.name.is_empty());
    facts.extend(tab.map(|tab| words.sheet_tab(tab)));
    facts.extend(game.date.map(|date| words.date(date)));

    let title = say!(words, "import-game", number = number);
    let colon = say!(words, "colon");
    let players: Vec<String> = game
        .players
        .iter()
        .map(|player| with_result(player, words))
        .collect();
    let line = format!(
        "{title} ({}){colon}{}.",
        facts.join(", "),
        players.join(", ")
    );
    match words.sheet_winners(game) {
        Some(winners) => format!("{line} {winners}"),
        None => line,
    }
}

fn with_result(player: &Player, words: Words) -> String {
    let name = player
        .name
        .as_ref()
        .map_or(&*player.written, |name| name.as_str());
    match (player.total, player.place) {
        (Some(total), _) => format!("{name} {total}"),
        (None, Some(place)) => format!("{name} ({})", say!(words, "preview-place", place = place)),
        (None, None) => name.to_owned(),
    }
}
