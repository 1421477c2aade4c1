//! `dicecup odds`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Result, anyhow, bail};
use dicecup_host::{
    report::OddsReport,
    sweep::{BadSweep, Sweep, Swept},
};
use dicecup_odds::{
    Analyst, Budget, Crib, Equation, Fractions, Lengths, Method, Odds, Trial, Unsolved, simulate,
};
use dicecup_rules::Round;

use crate::{
    output,
    report::{self, Options, Seats, counted, percent, sentence},
    setup::SetupArgs,
};

/// The most games of one sweep.
const MOST_SWEPT: usize = 200;

/// Work out each seat's chances, exactly where that takes under about half a minute
#[derive(clap::Args)]
#[command(
    after_help = "Any count can be a range, as in 2..6, both ends included.

Examples:
  dicecup odds lcr --players 6
  dicecup odds neighbor --players Ann,Bob,Cy --safe-turns --svg seats.svg
  dicecup odds blitz --start 3200,4700
  dicecup odds --from friday.dice
  dicecup odds lcr --players 3 --chips 1 --fractions
  dicecup odds lcr --players 2..6 --chips 1..5 --csv
  dicecup odds lcr --players 10 --exact --memory 16G"
)]
pub struct Args {
    /// Never simulate: take as long as it takes, or refuse at once if it cannot be done within --memory
    #[arg(long)]
    exact: bool,
    /// The most memory to use, as in 500M or 16G [default: 2G]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
    /// Add exact fractions, for a small game without choices; a tiny one also shows its equations
    #[arg(long)]
    fractions: bool,
    /// With --json, add the exact chance of each length of a game without choices
    #[arg(long, requires = "json")]
    lengths: bool,
    /// Also write a chart of the seats, or of a sweep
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
    let (unit, base) = unit
        .strip_suffix("ib")
        .map_or((unit.trim_end_matches('b'), 1000f64), |unit| (unit, 1024.0));
    let power = ["", "k", "m", "g", "t"]
        .iter()
        .position(|&known| known == unit);
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(power)
        .map(|(number, power)| number * base.powi(power as i32));
    bytes
        .filter(|&bytes| bytes >= 1e6)
        .map(|bytes| bytes as u64)
        .ok_or("expected a size of at least 1M, as in 500M or 16G")
}

impl Args {
    fn budget(&self) -> Budget {
        let budget = self.memory.map_or(self.options.budget(), |bytes| {
            self.options.budget().with_memory(bytes)
        });
        if self.exact {
            budget.unhurried()
        } else {
            budget
        }
    }

    /// The odds, and the exact lengths if they are `wanted` and there are any.
    fn work_out(
        &self,
        label: &str,
        round: &Round,
        wanted: bool,
    ) -> Result<(Odds, Option<Lengths>)> {
        let (position, budget) = (round.position(), self.budget());
        let found = report::with_progress(label, || {
            let analyst = Analyst::for_setup(round.setup(), budget);
            let odds = if self.exact {
                analyst.exact_odds(position)?
            } else {
                analyst.odds(position)
            };
            let wanted = wanted && odds.method == Method::Exact;
            Ok((
                odds,
                wanted
                    .then(|| analyst.exact_lengths(position, budget))
                    .flatten(),
            ))
        });
        found.map_err(|unsolved| match unsolved {
            _ if within_reach(unsolved) => {
                anyhow!("{unsolved}; raise --memory, or leave out --exact to simulate")
            }
            _ => anyhow!("{unsolved}; leave out --exact to simulate"),
        })
    }
}

pub fn run(args: &Args) -> Result<()> {
    match Sweep::of(|key| args.setup.keys.get(key), MOST_SWEPT) {
        Ok(Some(sweep)) => run_sweep(args, sweep),
        Ok(None) => run_one(args),
        Err(BadSweep::Backwards(key)) => {
            bail!("the range of --{key} ends before it begins; expected one such as 2..6")
        }
        Err(BadSweep::TooMany(most)) => bail!("these ranges make more than {most} games"),
    }
}

fn run_one(args: &Args) -> Result<()> {
    let (round, options) = (args.setup.round(2)?, &args.options);
    let fractions = args
        .fractions
        .then(|| Fractions::of(round.position()))
        .transpose()?;
    let (odds, lengths) = args.work_out(
        "Working",
        &round,
        args.lengths || !options.json && !options.csv,
    )?;
    let (rules, labels) = (
        round.setup().rules(),
        round.players().iter().map(ToString::to_string).collect(),
    );
    let seats = Seats {
        round: &round,
        found: (&odds).into(),
        labels,
    };
    report::save(args.svg.as_ref(), || seats.chart())?;
    if options.json {
        let report = OddsReport::new(&round, &odds).with_turn(&rules);
        return output::json(
            &report
                .with_fractions(fractions.as_ref())
                .with_lengths(lengths.as_ref()),
        );
    }
    if options.csv {
        let sheet = seats.found.sheet(round.players());
        return report::print_csv(&match &fractions {
            Some(fractions) => {
                sheet.with_column("fraction", fractions.chances.iter().map(String::as_str))
            }
            None => sheet,
        });
    }
    let mut out = output::stdout();
    print(&mut out, &seats, &odds)?;
    fractions
        .iter()
        .try_for_each(|fractions| print_fractions(&mut out, &seats.labels, fractions))?;
    print_lengths(&mut out, &round, lengths)?;
    if let Some(crib) = &Crib::of(&rules) {
        print_crib(&mut out, crib)?;
    }
    Ok(out.flush()?)
}

fn run_sweep(args: &Args, sweep: Sweep) -> Result<()> {
    if args.setup.from.as_ref().is_some_and(|file| file == "-") {
        bail!("a sweep reads its file once for each game, so it cannot be standard input");
    }
    let round = |point: Vec<(&'static str, u32)>| {
        let mut setup = args.setup.clone();
        point
            .into_iter()
            .for_each(|(key, value)| setup.keys.set(key, value.to_string()));
        setup.round(2)
    };
    let rounds = sweep
        .points()
        .into_iter()
        .map(round)
        .collect::<Result<Vec<Round>>>()?;
    // The games that are too large go without, unless all are.
    let fractions: Vec<_> = rounds
        .iter()
        .filter(|_| args.fractions)
        .map(|round| Fractions::of(round.position()))
        .collect();
    if let [Err(refusal), ..] = fractions[..]
        && fractions.iter().all(Result::is_err)
    {
        return Err(refusal.into());
    }
    let fractions = |game: usize| fractions.get(game)?.as_ref().ok();
    let (mut swept, mut reports) = (
        Swept {
            sweep,
            results: Vec::new(),
        },
        Vec::new(),
    );
    for (game, round) in rounds.iter().enumerate() {
        let (odds, lengths) = args.work_out(
            &format!("Game {} of {}", game + 1, rounds.len()),
            round,
            args.lengths,
        )?;
        let report = OddsReport::new(round, &odds)
            .with_rules(round.setup().rules())
            .with_turn(&round.setup().rules());
        reports.push(
            report
                .with_fractions(fractions(game))
                .with_lengths(lengths.as_ref()),
        );
        swept.results.push((round.setup().clone(), odds));
    }
    report::save(args.svg.as_ref(), || report::sweep::chart(&swept))?;
    if args.options.json {
        return output::json(&serde_json::json!({ "results": reports }));
    }
    if args.options.csv {
        let seats = rounds
            .iter()
            .enumerate()
            .flat_map(|(game, round)| (0..round.players().len()).map(move |seat| (game, seat)));
        let column =
            seats.map(|(game, seat)| fractions(game).map_or("", |found| &found.chances[seat]));
        return report::print_csv(&if args.fractions {
            swept.sheet().with_column("fraction", column)
        } else {
            swept.sheet()
        });
    }
    let mut out = output::stdout();
    report::sweep::print(&mut out, &swept)?;
    for (round, found) in rounds
        .iter()
        .enumerate()
        .filter_map(|(game, round)| Some((round, fractions(game)?)))
    {
        writeln!(
            out,
            "\n{}: {}",
            report::title(round),
            found.chances.join(", ")
        )?;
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
    let best = if rules.has_choices() {
        " Everyone plays best."
    } else {
        ""
    };
    match position.next().seat() {
        _ if position.is_rolling_for_first() => {
            sentence(out, &format!("The players roll to see who starts.{best}"))?
        }
        Some(seat) => sentence(
            out,
            &format!("{} is to move.{best}", seats.labels[seat.index()]),
        )?,
        None => sentence(out, "The round is over.")?,
    }
    writeln!(out)?;
    if odds.chances.len() > 1 {
        seats.print(out)?;
    }
    if let Some(turns) = odds.mean_turns.filter(|_| going) {
        sentence(
            out,
            &format!("From here a round takes {turns:.2} turns on average."),
        )?;
    }
    if let Some(score) = odds.mean_score.filter(|_| going) {
        sentence(out, &format!("The final score is {score:.1} on average."))?;
    }
    let how = format!(
        "Simulated, from {}",
        counted(odds.games.unwrap_or(0), "game")
    );
    sentence(out, &report::accuracy(odds.method, odds.error, &how))?;
    if let Some(unsolved) = odds.unsolved {
        let (reason, remedy) = (
            unsolved.to_string(),
            if within_reach(unsolved) {
                "; see --exact"
            } else {
                ""
            },
        );
        sentence(
            out,
            &format!("{}{}{remedy}.", reason[..1].to_uppercase(), &reason[1..]),
        )?;
    }
    match odds.gain_by_deviating {
        Some(gain) if gain > 0.0 => sentence(
            out,
            &format!(
                "Each plays for their own chance. At no position could a player add more than {gain:.1e} to it by playing one turn otherwise."
            ),
        ),
        _ => Ok(()),
    }
}

/// The `exact` lengths; or else simulated ones, where a moment is enough to show their shape.
fn print_lengths(out: &mut impl Write, round: &Round, exact: Option<Lengths>) -> io::Result<()> {
    let position = round.position();
    if position.ending().is_some() || position.rules().has_choices() {
        return Ok(());
    }
    let lengths = exact
        .unwrap_or_else(|| (&simulate(position, &Trial::default(), None, Budget::quick())).into());
    let title = match lengths.games() {
        None => "Length, exactly",
        Some(10_000..) => "Length, by simulation",
        Some(_) => return Ok(()),
    };
    writeln!(out)?;
    report::heading(out, title)?;
    report::lengths(out, &lengths)
}

fn print_fractions(
    out: &mut impl Write,
    names: &[String],
    fractions: &Fractions,
) -> io::Result<()> {
    writeln!(out)?;
    report::heading(out, "As fractions")?;
    let nobody = (fractions.no_winner != "0").then_some(("Nobody", &fractions.no_winner));
    for (name, chance) in names
        .iter()
        .map(String::as_str)
        .zip(&fractions.chances)
        .chain(nobody)
    {
        writeln!(out, "{name}: {chance}")?;
    }
    if fractions.equations.is_empty() {
        return Ok(());
    }
    writeln!(out)?;
    report::heading(out, "Positions and equations")?;
    sentence(
        out,
        &format!(
            "Each letter is the chance that {} wins from one position.",
            names[0]
        ),
    )?;
    let row = |Equation {
                   letter,
                   position,
                   chance,
                   ..
               }: &Equation| {
        let chips: Vec<String> = position.holdings().iter().map(u32::to_string).collect();
        let mover = position
            .next()
            .seat()
            .map_or("", |seat| &names[seat.index()]);
        vec![
            letter.to_string(),
            chips.join(" "),
            mover.to_owned(),
            chance.clone(),
        ]
    };
    report::table(
        out,
        &["Position", "Chips", "To roll", "Solution"],
        fractions.equations.iter().map(row),
    )?;
    writeln!(out)?;
    fractions
        .equations
        .iter()
        .try_for_each(|equation| writeln!(out, "{equation}"))
}

fn print_crib(out: &mut impl Write, crib: &Crib) -> io::Result<()> {
    let row = |(dice, (&blitz, bank_at)): (u32, (&f64, &Option<u32>))| {
        vec![
            dice.to_string(),
            percent(blitz),
            bank_at.map_or("never".into(), |points| points.to_string()),
        ]
    };
    writeln!(out)?;
    report::heading(out, "A crib for real dice")?;
    report::table(
        out,
        &["Dice left", "Blitz", "Bank from"],
        (1..).zip(crib.blitz.iter().zip(&crib.bank_at)).map(row),
    )?;
    sentence(
        out,
        &format!(
            "Once on the board, this makes the most points: {:.1} a turn on average.",
            crib.mean_points
        ),
    )
}
