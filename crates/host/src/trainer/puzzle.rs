//! The puzzle of a day: close decisions that follow from the date alone.

use std::ops::Range;

use dicecup_odds::{Analyst, Method, choose};
use dicecup_rules::{Bot, Date, Position, Round, Setup};
use dicecup_table::fair::Seed;

use super::{Drill, drill::has_several_choices, play_out};

/// How many decisions a puzzle has.
pub const QUESTIONS: usize = 5;

/// What the second-best choice costs: enough to be wrong beyond doubt, and too little to be plain.
const CLOSE_COST: Range<f64> = 0.003..0.02;

/// The best chance in a game that is still open.
const OPEN_CHANCE: Range<f64> = 0.15..0.85;

/// The most games that are played for one decision.
const MAX_GAMES: u32 = 100;

/// The rules of every puzzle. A short race is solved in a moment, even on a phone.
pub fn setup() -> Setup {
    let settings = [("players", "2"), ("first", "1"), ("target", "3000")];
    Setup::new("farkle", settings).expect("these are rules of Farkle")
}

/// The decision at `index` of the puzzle of `date`, as an `analyst` of the puzzles'
/// [`setup`] answers it.
pub fn question(date: Date, index: usize, analyst: &Analyst) -> Option<Drill> {
    let series = format!("puzzle {} {index}", String::from(date));
    (1..=MAX_GAMES).find_map(|game| close_decision(&Seed::numbered(&series, game), analyst))
}

/// A close decision in the game that the dice of `seed` give, if it has one.
fn close_decision(seed: &Seed, analyst: &Analyst) -> Option<Drill> {
    let mut round = Round::new(setup());
    // `casual` uses no fractions, so its games are the same on every device.
    let casually = |position: &Position| choose(Bot::Casual, position, None, 0);
    let moves = play_out(round.position(), seed, casually).moves;
    // A `usize` has another size in a browser, so the remainder is taken first.
    let earliest = (seed.bot_randomness(0) % moves.len() as u64) as usize;
    for next_move in moves {
        if round.moves().len() >= earliest
            && has_several_choices(round.position())
            && let Some(drill) = Drill::at(round.clone(), analyst)
            && is_close(&drill)
        {
            return Some(drill);
        }
        round.play(next_move).ok()?;
    }
    None
}

fn is_close(drill: &Drill) -> bool {
    let choices = &drill.advice.choices;
    drill.advice.method == Method::Exact
        && OPEN_CHANCE.contains(&choices[0].chance)
        && CLOSE_COST.contains(&choices[1].cost)
}
