//! `dicecup advise`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use dicecup_host::report::{AdviceReport, ChoiceReport};
use dicecup_odds::{Analyst, Fate, Method, Unit};
use dicecup_rules::{Next, Round, Seat};

use crate::{
    output,
    report::{self, Options, percent, sentence},
    setup::SetupArgs,
};

/// List every legal move, best first, with its chance and its cost
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup advise blitz --moves '1 5 3 5 2'
  dicecup advise blitz --start 3200,4700 --moves '1 1 5 2 3; keep 1; 4 4 4 1'
  dicecup advise 421 --start 4,17 --moves '6 4 1'
  dicecup advise --from friday.dice")]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    setup: SetupArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let round = args.setup.round(2)?;
    let seat = match round.position().next() {
        Next::Choice { seat } => seat,
        Next::Over(_) => {
            bail!("the round is over, so there is no move to advise on; review tells how it went")
        }
        _ if !round.setup().rules().has_choices() => {
            bail!(
                "{} has no choices to make; odds tells each seat's chances",
                round.setup().game()
            )
        }
        Next::Roll { seat, dice } => {
            let (name, dice) = (
                &round.players()[seat.index()],
                if dice == 1 {
                    "1 die".into()
                } else {
                    format!("{dice} dice")
                },
            );
            bail!(
                "{name} must roll {dice}, and has no choice to make yet; give the throw with --moves"
            )
        }
    };
    let advise =
        || Analyst::for_setup(round.setup(), args.options.budget()).advise(round.position());
    let advice = AdviceReport::new(&round, &report::with_progress("Working", advise));
    if args.options.json {
        return output::json(&advice);
    }
    if args.options.csv {
        return report::print_csv(&advice.sheet());
    }
    let mut out = output::stdout();
    print(&mut out, &round, seat, &advice)?;
    Ok(out.flush()?)
}

fn print(out: &mut impl Write, round: &Round, seat: Seat, advice: &AdviceReport) -> io::Result<()> {
    let row = |choice: &ChoiceReport| {
        let (worth, scale, digits) = match choice.mean_turns.or(choice.mean_score) {
            Some(mean) => (format!("{mean:.3}"), 1.0, 3),
            None => (percent(choice.chance), 100.0, 2),
        };
        let error = if advice.method == Method::Exact {
            String::new()
        } else {
            format!(" ± {:.digits$}", scale * choice.cost_error)
        };
        let cost = format!("{:.digits$}{error}", scale * choice.cost);
        vec![
            choice.text.clone(),
            worth,
            if choice.cost < 1e-12 {
                "best".into()
            } else {
                cost
            },
        ]
    };
    let (worth, unit) = match (advice.unit, Fate::of(round.setup().game())) {
        (Unit::Turns, _) => ("Turns to come", "turns"),
        (Unit::Points, _) => ("Final score", "points"),
        (_, Fate::Win) => ("Wins", "percentage points"),
        (_, Fate::Lose) => ("Escapes", "percentage points"),
    };
    report::heading(out, &report::title(round))?;
    sentence(
        out,
        &format!(
            "{} is to choose. Costs are in {unit}.",
            round.players()[seat.index()]
        ),
    )?;
    writeln!(out)?;
    report::table(
        out,
        &["Move", worth, "Cost"],
        advice.choices.iter().map(row),
    )?;
    match (advice.unit, advice.method) {
        (Unit::Turns | Unit::Points, Method::Simulated) => {
            sentence(out, "Estimated, since the game is too long to solve.")
        }
        (_, method) => sentence(
            out,
            &report::accuracy(method, advice.error, "Estimated, and checked by simulation"),
        ),
    }
}
