//! `dicecup simulate`.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
use dicecup_odds::{Analyst, Budget, Lengths, Method, Simulation, Trial, simulate};
use dicecup_rules::{Bot, Round};
use serde_json::{Map, Value, json};

use crate::{
    output,
    report::{self, Format, Options, PROGRESS, Seats, counted, sentence},
    setup::{SetupArgs, USUAL_SEATS},
};

const USUAL_GAMES: u64 = 1_000_000;

/// Games with choices are played move by move, which is far slower.
const USUAL_GAMES_WITH_CHOICES: u64 = 100_000;

/// The most games that may be asked for. A float holds every whole number up to here.
const MOST_GAMES: f64 = 1e15;

/// The percentiles of length that `--json` gives.
const PERCENTILES: [u8; 11] = [0, 1, 5, 10, 25, 50, 75, 90, 95, 99, 100];

/// Play many games between bots: who wins, and how long it takes
#[derive(clap::Args)]
#[command(after_help = "Ctrl-C prints what there is so far.

Examples:
  dicecup simulate lcr --players 20 --games 100000000
  dicecup simulate blitz --bots best,bank-at-300,casual --seed 7
  dicecup simulate 421 --players 4 --svg-turns length.svg")]
pub struct Args {
    /// How many games [default: 1000000; in games with choices, 100000]
    #[arg(long, value_name = "N", value_parser = parse_games)]
    games: Option<u64>,
    /// A bot for each seat, or one for all: level-1 to level-5, best, casual, random or bank-at-N
    /// [default: best]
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

/// Reads `1000000`, `1,000,000`, `1_000_000` or `1e6`.
fn parse_games(text: &str) -> Result<u64, &'static str> {
    match text.replace([',', '_'], "").parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && (1.0..=MOST_GAMES).contains(&number) => {
            Ok(number as u64)
        }
        _ => Err("expected a whole number from 1 to 1e15"),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let seats_if_unsaid = if args.bots.is_empty() {
        USUAL_SEATS
    } else {
        args.bots.len()
    };
    let round = args.setup.round(seats_if_unsaid)?;
    let run = Run::play(&round, args.trial(&round)?, args.options.budget())?;

    let seats = Seats {
        round: &round,
        result: (&run.result).into(),
        labels: labels(&round, &run.trial.bots),
    };
    if let Some(path) = &args.svg {
        report::save_chart(path, &seats.chart())?;
    }
    if let Some(path) = &args.svg_turns {
        let chart = report::lengths::chart(&report::title(&round), &run.lengths());
        report::save_chart(path, &chart)?;
    }
    match args.options.format() {
        Format::Json => output::json(&run.to_json(&round)),
        Format::Csv => output::csv(&seats.sheet()),
        Format::Text => output::text(|out| run.print(out, &seats)),
    }
}

impl Args {
    fn trial(&self, round: &Round) -> Result<Trial> {
        let usual_games = if round.setup().rules().has_choices() {
            USUAL_GAMES_WITH_CHOICES
        } else {
            USUAL_GAMES
        };
        let mut trial = Trial::default();
        trial.bots = self.bots_by_seat(round)?;
        trial.games = Some(self.games.unwrap_or(usual_games));
        trial.seed = match self.seed {
            Some(seed) => seed,
            // A seed of 32 bits is short enough to type, and exact in any reader of JSON.
            None => getrandom::u32().map_err(io::Error::other)?.into(),
        };
        Ok(trial)
    }

    fn bots_by_seat(&self, round: &Round) -> Result<Vec<Bot>> {
        let mut bots = Vec::new();
        for name in &self.bots {
            let bot: Bot = name.parse()?;
            bots.push(bot.check(round.setup().game())?);
        }
        let seats = round.players().len();
        match bots[..] {
            [] => Ok(vec![Bot::Best; seats]),
            [bot] => Ok(vec![bot; seats]),
            _ if bots.len() == seats => Ok(bots),
            _ => bail!(
                "--bots names {} for {}; expected one for each, or one for all",
                bots.len(),
                counted(seats as u64, "player")
            ),
        }
    }
}

/// The players' names, each with its bot where the bot makes a difference.
fn labels(round: &Round, bots: &[Bot]) -> Vec<String> {
    let names = round.players().iter();
    if !round.setup().rules().has_choices() {
        return names.map(ToString::to_string).collect();
    }
    names
        .zip(bots)
        .map(|(name, bot)| format!("{name} ({bot})"))
        .collect()
}

/// A trial that has been played.
struct Run {
    trial: Trial,
    result: Simulation,
    /// How long the games took, without the solving before them.
    took: Duration,
}

impl Run {
    fn play(round: &Round, trial: Trial, budget: Budget) -> Result<Run> {
        let analyst = if trial.bots.iter().any(|bot| bot.is_opponent()) {
            let solve = || Analyst::for_setup(round.setup(), budget.for_bots());
            Some(report::with_progress("Solving", solve))
        } else {
            None
        };

        // Solving cannot be stopped with a result, so until here Ctrl-C just ends the program.
        ctrlc::set_handler(|| PROGRESS.stop())?;
        let began = Instant::now();
        let result = report::with_progress("Playing", || {
            simulate(round.position(), &trial, analyst.as_ref(), budget)
        });
        Ok(Run {
            trial,
            result,
            took: began.elapsed(),
        })
    }

    fn was_interrupted(&self) -> bool {
        self.trial.games != Some(self.result.games())
    }

    fn lengths(&self) -> Lengths {
        Lengths::from(&self.result)
    }

    fn to_json(&self, round: &Round) -> Value {
        let result = &self.result;
        let mut percentiles = Map::new();
        for percent in PERCENTILES {
            let turns = result.percentile(f64::from(percent) / 100.0);
            percentiles.insert(percent.to_string(), json!(turns));
        }
        let counts: Vec<(u64, u64)> = result.lengths().collect();
        json!({
            "game": round.setup().game().name(),
            "players": round.players(),
            "bots": self.trial.bots,
            "games": result.games(),
            "unfinished": result.unfinished(),
            "interrupted": self.was_interrupted(),
            "seed": self.trial.seed,
            result.fate().name(): result.chances(),
            "intervals": result.intervals(),
            "error": result.error(),
            "no_winner": result.no_winner(),
            "mean_turns": result.mean_turns(),
            "turns": {"percentiles": percentiles, "counts": counts},
        })
    }

    fn print(&self, out: &mut impl Write, seats: &Seats) -> io::Result<()> {
        report::heading(out, &report::title(seats.round))?;
        sentence(out, &self.summary())?;
        if self.result.unfinished() > 0 {
            let games = counted(self.result.unfinished(), "game");
            sentence(out, &format!("Given up as too long: {games}."))?;
        }
        let Some(turns) = self.result.mean_turns() else {
            // No game was finished, so there is nothing more to tell.
            return Ok(());
        };
        if seats.labels.len() > 1 {
            writeln!(out)?;
            seats.print(out)?;
            let accuracy = report::accuracy(Method::Simulated, self.result.error(), "Simulated");
            sentence(out, &accuracy)?;
        }
        writeln!(out)?;
        report::lengths::print(out, &self.lengths())?;
        let turns = report::decimal(turns, 2);
        sentence(out, &format!("A game takes {turns} turns on average."))
    }

    fn summary(&self) -> String {
        let opening = if self.was_interrupted() {
            "Stopped after"
        } else {
            "Played"
        };
        let games = counted(self.result.games(), "game");
        let seconds = self.took.as_secs_f64();
        let seed = self.trial.seed;
        format!("{opening} {games} in {seconds:.2} s, with seed {seed}.")
    }
}
