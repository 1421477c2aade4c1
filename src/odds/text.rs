//! The odds of one game, as text for people.

use std::io::{self, Write};

use dicecup_odds::{Budget, Crib, Equation, Fractions, Lengths, Odds, Trial, simulate};
use dicecup_rules::Position;

use super::{Answer, is_within_reach};
use crate::report::{self, Seats, capitalized, counted, heading, percent, sentence};

/// Fewer simulated games than this do not show the shape of the lengths.
const LEAST_GAMES_FOR_LENGTHS: u64 = 10_000;

pub(super) fn print(out: &mut impl Write, seats: &Seats, answer: &Answer) -> io::Result<()> {
    let position = seats.round.position();
    heading(out, &report::title(seats.round))?;
    sentence(out, &situation(position, &seats.labels))?;
    writeln!(out)?;

    if seats.labels.len() > 1 {
        seats.print(out)?;
    }
    let is_going = position.ending().is_none();
    if is_going {
        print_means(out, &answer.odds)?;
    }
    print_method(out, &answer.odds)?;

    if let Some(fractions) = &answer.fractions {
        print_fractions(out, &seats.labels, fractions)?;
    }
    if is_going && !position.rules().has_choices() {
        match &answer.lengths {
            Some(lengths) => print_lengths(out, lengths)?,
            None => print_lengths(out, &simulated_lengths(position))?,
        }
    }
    if let Some(crib) = Crib::of(&position.rules()) {
        print_crib(out, &crib)?;
    }
    Ok(())
}

/// Says whose move it is at `position`, among players with these `names`.
fn situation(position: &Position, names: &[String]) -> String {
    let Some(seat) = position.next().seat() else {
        return "The round is over.".into();
    };
    let mut text = if position.is_rolling_for_first() {
        "The players roll to see who starts.".to_owned()
    } else {
        format!("{} is to move.", names[seat.index()])
    };
    if position.rules().has_choices() {
        text += " Everyone plays best.";
    }
    text
}

fn print_means(out: &mut impl Write, odds: &Odds) -> io::Result<()> {
    if let Some(turns) = odds.mean_turns {
        let turns = report::decimal(turns, 2);
        let text = format!("From here a round takes {turns} turns on average.");
        sentence(out, &text)?;
    }
    if let Some(score) = odds.mean_score {
        sentence(out, &format!("The final score is {score:.1} on average."))?;
    }
    Ok(())
}

/// Says how `odds` were found, and how far they can be trusted.
fn print_method(out: &mut impl Write, odds: &Odds) -> io::Result<()> {
    let games = counted(odds.games.unwrap_or(0), "game");
    let how = format!("Simulated, from {games}");
    sentence(out, &report::accuracy(odds.method, odds.error, &how))?;

    if let Some(unsolved) = odds.unsolved {
        let reason = capitalized(&unsolved.to_string());
        if is_within_reach(unsolved) {
            sentence(out, &format!("{reason}; see --exact."))?;
        } else {
            sentence(out, &format!("{reason}."))?;
        }
    }
    if let Some(gain) = odds.gain_by_deviating
        && gain > 0.0
    {
        let text = format!(
            "Each plays for their own chance. At no position could a player add more than \
             {gain:.1e} to it by playing one turn otherwise."
        );
        sentence(out, &text)?;
    }
    Ok(())
}

/// The lengths of as many games as can be played in a moment.
fn simulated_lengths(position: &Position) -> Lengths {
    let sample = simulate(position, &Trial::default(), None, Budget::quick());
    Lengths::from(&sample)
}

fn print_lengths(out: &mut impl Write, lengths: &Lengths) -> io::Result<()> {
    let title = match lengths.games() {
        None => "Length, exactly",
        Some(games) if games >= LEAST_GAMES_FOR_LENGTHS => "Length, by simulation",
        Some(_) => return Ok(()),
    };
    writeln!(out)?;
    heading(out, title)?;
    report::lengths::print(out, lengths)
}

fn print_fractions(
    out: &mut impl Write,
    names: &[String],
    fractions: &Fractions,
) -> io::Result<()> {
    writeln!(out)?;
    heading(out, "As fractions")?;
    for (name, chance) in names.iter().zip(&fractions.chances) {
        writeln!(out, "{name}: {chance}")?;
    }
    if fractions.no_winner != "0" {
        writeln!(out, "Nobody: {}", fractions.no_winner)?;
    }
    if !fractions.equations.is_empty() {
        print_equations(out, names, &fractions.equations)?;
    }
    Ok(())
}

fn print_equations(
    out: &mut impl Write,
    names: &[String],
    equations: &[Equation],
) -> io::Result<()> {
    writeln!(out)?;
    heading(out, "Positions and equations")?;
    let first = &names[0];
    let legend = format!("Each letter is the chance that {first} wins from one position.");
    sentence(out, &legend)?;

    let rows = equations
        .iter()
        .map(|equation| position_row(equation, names));
    report::table(out, &["Position", "Chips", "To roll", "Solution"], rows)?;
    writeln!(out)?;
    for equation in equations {
        writeln!(out, "{equation}")?;
    }
    Ok(())
}

fn position_row(equation: &Equation, names: &[String]) -> Vec<String> {
    let position = &equation.position;
    let chips: Vec<String> = position.holdings().iter().map(u32::to_string).collect();
    let roller = match position.next().seat() {
        Some(seat) => names[seat.index()].clone(),
        None => String::new(),
    };
    vec![
        equation.letter.to_string(),
        chips.join(" "),
        roller,
        equation.chance.clone(),
    ]
}

fn print_crib(out: &mut impl Write, crib: &Crib) -> io::Result<()> {
    let mut rows = Vec::new();
    for (index, &blitz_chance) in crib.blitz.iter().enumerate() {
        let dice_left = index + 1;
        let bank_from = match crib.bank_at[index] {
            Some(points) => points.to_string(),
            None => "never".to_owned(),
        };
        rows.push(vec![
            dice_left.to_string(),
            percent(blitz_chance),
            bank_from,
        ]);
    }
    writeln!(out)?;
    heading(out, "A crib for real dice")?;
    report::table(out, &["Dice left", "Blitz", "Bank from"], rows)?;

    let points = crib.mean_points;
    let text =
        format!("Once on the board, this makes the most points: {points:.1} a turn on average.");
    sentence(out, &text)
}
