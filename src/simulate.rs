//! `dicecup simulate`.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use dicecup_odds::{Analyst, Method, Simulation, Trial, simulate};
use dicecup_rules::{Bot, Round};
use serde_json::{Map, Value, json};

use crate::{
    output,
    report::{self, Options, PROGRESS, Seats, counted, sentence},
    setup::SetupArgs,
};

/// Play many games between bots: who wins, and how long it takes
#[derive(clap::Args)]
#[command(after_help = "Ctrl-C prints what there is so far.

Examples:
  dicecup simulate lcr --players 20 --games 100000000
  dicecup simulate blitz --bots best,bank-at-300,casual --seed 7
  dicecup simulate 421 --players 4 --svg-turns length.svg")]
pub struct Args {
    /// How many games [default: 1000000; in games with choices, 100000]
    #[arg(long, value_name = "N", value_parser = games)]
    games: Option<u64>,
    /// A bot for each seat, or one for all: best, casual, random or bank-at-N [default: best]
    #[arg(long, value_delimiter = ',')]
    bots: Vec<String>,
    /// The same seed gives the same games, on any computer [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write a chart of the seats
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write a chart of the length of a game
    #[arg(long, value_name = "FILE")]
    svg_turns: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    setup: SetupArgs,
}

/// Takes `1000000`, `1,000,000`, `1_000_000` and `1e6`.
fn games(text: &str) -> Result<u64, &'static str> {
    let number = text.replace([',', '_'], "").parse::<f64>().ok();
    let whole = number.filter(|number| number.fract() == 0.0 && (1.0..=1e15).contains(number));
    whole
        .map(|number| number as u64)
        .ok_or("expected a whole number from 1 to 1e15")
}

fn seat_bots(names: &[String], round: &Round) -> Result<Vec<Bot>> {
    let (game, seats) = (round.setup().game(), round.players().len());
    let bots = names
        .iter()
        .map(|name| name.parse::<Bot>()?.check(game))
        .collect::<Result<Vec<_>, _>>()?;
    Ok(match bots[..] {
        [] => vec![Bot::Best; seats],
        [bot] => vec![bot; seats],
        _ if bots.len() == seats => bots,
        _ => bail!(
            "--bots names {} for {}; expected one for each, or one for all",
            bots.len(),
            counted(seats as u64, "player")
        ),
    })
}

pub fn run(args: &Args) -> Result<()> {
    let round = args.setup.round(if args.bots.is_empty() {
        2
    } else {
        args.bots.len()
    })?;
    let (budget, has_choices) = (args.options.budget(), round.setup().rules().has_choices());
    let mut trial = Trial::default();
    trial.bots = seat_bots(&args.bots, &round)?;
    trial.games = Some(
        args.games
            .unwrap_or(if has_choices { 100_000 } else { 1_000_000 }),
    );
    trial.seed = args
        .seed
        .map_or_else(|| getrandom::u32().map(u64::from), Ok)
        .map_err(io::Error::other)?;

    let solve = || {
        report::with_progress("Solving", || {
            Analyst::for_setup(round.setup(), budget.for_bots())
        })
    };
    let analyst = trial.bots.contains(&Bot::Best).then(solve);
    ctrlc::set_handler(|| PROGRESS.stop())?;
    let began = Instant::now();
    let games = report::with_progress("Playing", || {
        simulate(round.position(), &trial, analyst.as_ref(), budget)
    });
    let took = began.elapsed();

    let label = |(name, bot)| {
        if has_choices {
            format!("{name} ({bot})")
        } else {
            format!("{name}")
        }
    };
    let seats = Seats {
        round: &round,
        found: (&games).into(),
        labels: round.players().iter().zip(&trial.bots).map(label).collect(),
    };
    report::save(args.svg.as_ref(), || seats.chart())?;
    report::save(args.svg_turns.as_ref(), || {
        report::lengths_chart(&report::title(&round), &(&games).into())
    })?;
    if args.options.json {
        return output::json(&to_json(&round, &trial, &games));
    }
    if args.options.csv {
        return report::print_csv(&seats.found.sheet(round.players()));
    }
    let mut out = output::stdout();
    print(&mut out, &seats, &trial, &games, took)?;
    Ok(out.flush()?)
}

fn to_json(round: &Round, trial: &Trial, games: &Simulation) -> Value {
    let percentile = |percent: u8| {
        (
            percent.to_string(),
            json!(games.percentile(f64::from(percent) / 100.0)),
        )
    };
    json!({
        "game": round.setup().game().name(),
        "players": round.players(),
        "bots": trial.bots,
        "games": games.games(),
        "unfinished": games.unfinished(),
        "interrupted": Some(games.games()) != trial.games,
        "seed": trial.seed,
        games.fate().name(): games.chances(),
        "intervals": games.intervals(),
        "error": games.error(),
        "no_winner": games.no_winner(),
        "mean_turns": games.mean_turns(),
        "turns": {
            "percentiles": Map::from_iter([0, 1, 5, 10, 25, 50, 75, 90, 95, 99, 100].map(percentile)),
            "counts": games.lengths().collect::<Vec<_>>(),
        },
    })
}

fn print(
    out: &mut impl Write,
    seats: &Seats,
    trial: &Trial,
    games: &Simulation,
    took: Duration,
) -> io::Result<()> {
    report::heading(out, &report::title(seats.round))?;
    let (count, stopped) = (
        counted(games.games(), "game"),
        Some(games.games()) != trial.games,
    );
    let opening = if stopped { "Stopped after" } else { "Played" };
    sentence(
        out,
        &format!(
            "{opening} {count} in {:.2} s, with seed {}.",
            took.as_secs_f64(),
            trial.seed
        ),
    )?;
    if games.unfinished() > 0 {
        sentence(
            out,
            &format!(
                "Given up as too long: {}.",
                counted(games.unfinished(), "game")
            ),
        )?;
    }
    let Some(turns) = games.mean_turns() else {
        return Ok(());
    };
    if seats.labels.len() > 1 {
        writeln!(out)?;
        seats.print(out)?;
        sentence(
            out,
            &report::accuracy(Method::Simulated, games.error(), "Simulated"),
        )?;
    }
    writeln!(out)?;
    report::lengths(out, &games.into())?;
    sentence(out, &format!("A game takes {turns:.2} turns on average."))
}
