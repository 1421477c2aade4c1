//! `dicecup advise`.

use std::io::{self, Write};

use anyhow::{Result, bail};
use dicecup_host::report::{AdviceReport, ChoiceReport};
use dicecup_odds::{Analyst, Fate, Method, Unit};
use dicecup_rules::{Game, Next, Round, Seat};
use dicecup_words::Chance;

use crate::{
    output,
    report::{self, Format, Options, sentence},
    setup::{SetupArgs, USUAL_SEATS},
};

/// A choice whose cost is below this differs from the best only by rounding.
const NO_COST: f64 = 1e-12;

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
    let round = args.setup.round(USUAL_SEATS)?;
    let seat = seat_to_choose(&round)?;
    let advice = report::with_progress("Working", || {
        let analyst = Analyst::for_setup(round.setup(), args.options.budget());
        analyst.advise(round.position())
    });
    let advice = AdviceReport::new(&round, &advice);
    match args.options.format() {
        Format::Json => output::json(&advice),
        Format::Csv => output::csv(&advice.sheet()),
        Format::Text => output::text(|out| print(out, &round, seat, &advice)),
    }
}

/// The seat that has a choice to make, or an error that says why there is none.
fn seat_to_choose(round: &Round) -> Result<Seat> {
    match round.position().next() {
        Next::Choice { seat } => Ok(seat),
        Next::Over(_) => {
            bail!("the round is over, so there is no move to advise on; review tells how it went")
        }
        Next::Roll { .. } if !round.setup().rules().has_choices() => {
            let game = round.setup().game();
            bail!("{game} has no choices to make; odds tells each seat's chances")
        }
        Next::Roll { .. } if is_loading_tokens(round) => bail!(
            "421 has no choices while there are tokens in the pot; \
             share them all out with --start, and give the throw with --moves"
        ),
        Next::Roll { seat, dice } => {
            let name = &round.players()[seat.index()];
            let noun = if dice == 1 { "die" } else { "dice" };
            bail!(
                "{name} must roll {dice} {noun}, and has no choice to make yet; \
                 give the throw with --moves"
            )
        }
    }
}

fn is_loading_tokens(round: &Round) -> bool {
    round.setup().game() == Game::Four21 && round.position().pot() > 0
}

fn print(out: &mut impl Write, round: &Round, seat: Seat, advice: &AdviceReport) -> io::Result<()> {
    let name = &round.players()[seat.index()];
    let cost_unit = match advice.unit {
        Unit::Turns => "turns",
        Unit::Points => "points",
        _ => "percentage points",
    };
    report::heading(out, &report::title(round))?;
    sentence(
        out,
        &format!("{name} is to choose. Costs are in {cost_unit}."),
    )?;
    writeln!(out)?;

    let worth_title = match (advice.unit, Fate::of(round.setup().game())) {
        (Unit::Turns, _) => "Turns to come",
        (Unit::Points, _) => "Final score",
        (_, Fate::Win) => "Wins",
        (_, Fate::Lose) => "Escapes",
    };
    let rows = advice.choices.iter().map(|choice| {
        let cost = cost(choice, advice.method);
        vec![
            choice.text.clone(),
            worth(round, choice, advice.method),
            cost,
        ]
    });
    report::table(out, &["Move", worth_title, "Cost"], rows)?;

    let is_alone = matches!(advice.unit, Unit::Turns | Unit::Points);
    if is_alone && advice.method == Method::Simulated {
        return sentence(out, "Estimated, since the game is too long to solve.");
    }
    let how = "Estimated, and checked by simulation";
    sentence(out, &report::accuracy(advice.method, advice.error, how))
}

/// For a lone player, who always wins, the mean turns or score by which `choice` is measured.
fn lone_result(choice: &ChoiceReport) -> Option<f64> {
    choice.mean_turns.or(choice.mean_score)
}

fn worth(round: &Round, choice: &ChoiceReport, method: Method) -> String {
    match lone_result(choice) {
        Some(mean) => report::decimal(mean, 3),
        None => report::chance(chance_after(round, choice, method)),
    }
}

/// The chance after `choice` where `round` stands, which was found by `method`.
pub fn chance_after(round: &Round, choice: &ChoiceReport, method: Method) -> Chance {
    let chance = Chance::new(choice.chance, method == Method::Exact, choice.error);
    match round.read_move(&choice.text) {
        Ok(step) => chance.of_choice(round.position(), step),
        // Advice names only moves that read back.
        Err(_) => chance,
    }
}

/// How much worse `choice` is than the best, with its error unless `method` is exact.
fn cost(choice: &ChoiceReport, method: Method) -> String {
    if choice.cost < NO_COST {
        return "best".into();
    }
    let amount = |amount: f64| match lone_result(choice) {
        Some(_) => format!("{amount:.3}"),
        None => format!("{:.2}", 100.0 * amount),
    };
    if method == Method::Exact {
        amount(choice.cost)
    } else if choice.cost_error == 0.0 {
        // A lone player's guesses are not checked, so their error is not known.
        format!("≈{}", amount(choice.cost))
    } else {
        format!("≈{} ± {}", amount(choice.cost), amount(choice.cost_error))
    }
}
