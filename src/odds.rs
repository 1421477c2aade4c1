//! `dicecup odds`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, anyhow};
use dicecup_host::report::OddsReport;
use dicecup_odds::{Analyst, Budget, Crib, Odds, Trial, Unsolved, simulate};

use crate::{
    output,
    report::{self, Options, Seats, counted, percent, sentence},
    setup::SetupArgs,
};

/// Work out each seat's chances, exactly where that takes under about half a minute
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup odds lcr --players 6
  dicecup odds neighbor --players Ann,Bob,Cy --safe-turns --svg seats.svg
  dicecup odds blitz --start 3200,4700
  dicecup odds --from friday.dice
  dicecup odds lcr --players 10 --exact --memory 16G")]
pub struct Args {
    /// Never simulate: take as long as it takes, or refuse at once if it cannot be done within --memory
    #[arg(long)]
    exact: bool,
    /// The most memory to use, as in 500M or 16G [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
    /// Also write a chart of the seats
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    setup: SetupArgs,
}

fn size(text: &str) -> Result<u64, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_lowercase();
    let (unit, base) = unit.strip_suffix("ib").map_or((unit.trim_end_matches('b'), 1000f64), |unit| (unit, 1024.0));
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == unit);
    let bytes = number.trim().parse::<f64>().ok().zip(power).map(|(number, power)| number * base.powi(power as i32));
    bytes
        .filter(|&bytes| bytes >= 1e6)
        .map(|bytes| bytes as u64)
        .ok_or("expected a size of at least 1M, as in 500M or 16G")
}

pub fn run(args: &Args) -> Result<()> {
    let round = args.setup.round(2)?;
    let budget = args.memory.map_or(args.options.budget(), |bytes| args.options.budget().with_memory(bytes));
    let odds = report::with_progress("Working", || match args.exact {
        true => Analyst::for_setup(round.setup(), budget.unhurried()).exact_odds(round.position()),
        false => Ok(Analyst::for_setup(round.setup(), budget).odds(round.position())),
    });
    let odds = odds.map_err(|unsolved| match unsolved {
        _ if within_reach(unsolved) => anyhow!("{unsolved}; raise --memory, or leave out --exact to simulate"),
        _ => anyhow!("{unsolved}; leave out --exact to simulate"),
    })?;
    let (rules, labels) = (round.setup().rules(), round.players().iter().map(ToString::to_string).collect());
    let seats = Seats { round: &round, found: (&odds).into(), labels };
    report::save(args.svg.as_ref(), || seats.chart())?;
    if args.options.json {
        return output::json(&OddsReport::new(&round, &odds).with_turn(&rules));
    }
    if args.options.csv {
        return report::print_csv(&seats.found.sheet(round.players()));
    }
    let mut out = output::stdout();
    print(&mut out, &seats, &odds)?;
    if let Some(crib) = &Crib::of(&rules) {
        print_crib(&mut out, crib)?;
    }
    Ok(out.flush()?)
}

/// Whether a large computer could do it.
fn within_reach(unsolved: Unsolved) -> bool {
    matches!(unsolved, Unsolved::TooCostly { bytes: ..1e12, .. })
}

fn print(out: &mut impl Write, seats: &Seats, odds: &Odds) -> io::Result<()> {
    let (round, position) = (seats.round, seats.round.position());
    let (rules, going) = (position.rules(), position.ending().is_none());
    report::heading(out, &report::title(round))?;
    let best = if rules.has_choices() { " Everyone plays best." } else { "" };
    match position.next().seat() {
        _ if position.is_rolling_for_first() => sentence(out, &format!("The players roll to see who starts.{best}"))?,
        Some(seat) => sentence(out, &format!("{} is to move.{best}", seats.labels[seat.index()]))?,
        None => sentence(out, "The round is over.")?,
    }
    writeln!(out)?;
    if odds.chances.len() > 1 {
        seats.print(out)?;
    }
    if let Some(turns) = odds.mean_turns.filter(|_| going) {
        sentence(out, &format!("From here a round takes {turns:.2} turns on average."))?;
    }
    let how = format!("Simulated, from {}", counted(odds.games.unwrap_or(0), "game"));
    sentence(out, &report::accuracy(odds.method, odds.error, &how))?;
    if let Some(unsolved) = odds.unsolved {
        let (reason, remedy) = (unsolved.to_string(), if within_reach(unsolved) { "; see --exact" } else { "" });
        sentence(out, &format!("{}{}{remedy}.", reason[..1].to_uppercase(), &reason[1..]))?;
    }
    // Where a moment's simulation is enough to show their shape, the lengths come too.
    let sample = (going && !rules.has_choices()).then(|| simulate(position, &Trial::default(), None, Budget::quick()));
    if let Some(sample) = sample.filter(|sample| sample.games() >= 10_000) {
        writeln!(out)?;
        report::heading(out, "Length, by simulation")?;
        report::lengths(out, &sample)?;
    }
    Ok(())
}

fn print_crib(out: &mut impl Write, crib: &Crib) -> io::Result<()> {
    let row = |(dice, (&blitz, bank_at)): (u32, (&f64, &Option<u32>))| {
        vec![dice.to_string(), percent(blitz), bank_at.map_or("never".into(), |points| points.to_string())]
    };
    writeln!(out)?;
    report::heading(out, "A crib for real dice")?;
    report::table(out, &["Dice left", "Blitz", "Bank from"], (1..).zip(crib.blitz.iter().zip(&crib.bank_at)).map(row))?;
    sentence(out, &format!("Once on the board, this makes the most points: {:.1} a turn on average.", crib.mean_points))
}
