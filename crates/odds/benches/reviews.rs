//! How good the table's reviews and advice are where a game is not solved, all in percentage points.
//!
//! For each setup it reviews seeded rounds of casual bots. It prints the mean and the greatest of
//! the errors that the reviews state, the widest gap to a far closer estimate, the greatest error of
//! advice, and the seconds of the solving and of the slowest review.
//!
//! `cargo bench -p dicecup-odds --bench reviews` runs it. Arguments such as `"421 players=4"` take
//! the place of its own setups.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/odds/support.rs"]
mod support;

use std::time::Instant;

use dicecup_odds::{Analyst, Budget, Review};
use dicecup_rules::{Bot, Round};
use support::{TO_THE_END, is_choice, played, setup};

const SETUPS: &[&str] = &[
    "421 players=4",
    "421 players=5",
    "421 players=6",
    "blitz players=4",
    "blitz players=6",
    "farkle players=4",
    "farkle players=6",
    "zilch players=6",
    "cinq-mille players=6",
    "ten-turns players=6",
];

const ROUNDS: u64 = 4;

/// The positions of each round at which the closer estimate is made.
const PROBES: usize = 10;

/// The seconds of solving that a table gets in the background.
const SOLVING_SECONDS: f64 = 30.0;

fn widest_gap(analyst: &Analyst, round: &Round, review: &Review) -> f64 {
    let step = round.moves().len().div_ceil(PROBES);
    let mut widest: f64 = 0.0;
    for ((position, ..), shown) in round.history().zip(&review.chances).step_by(step) {
        let closer = analyst.odds_within(&position, Budget::brief());
        for (closer, shown) in closer.chances.iter().zip(shown) {
            widest = widest.max((closer - shown).abs());
        }
    }
    widest
}

/// The greatest error of the advice at the first choice of `round`, which is among its hardest.
fn advice_error(analyst: &Analyst, round: &Round) -> f64 {
    let mut positions = round.history().map(|(position, ..)| position);
    let advice = analyst.advise(&positions.find(is_choice).unwrap());
    let errors = advice.choices.iter().map(|choice| choice.error);
    errors.fold(0.0, f64::max)
}

fn main() {
    let mut texts: Vec<String> = std::env::args().skip(1).collect();
    texts.retain(|argument| !argument.starts_with('-'));
    if texts.is_empty() {
        texts = SETUPS.iter().map(ToString::to_string).collect();
    }

    println!("    mean    most     gap  advice solving  review");
    for text in texts {
        let setup = setup(&text);
        let began = Instant::now();
        let analyst = Analyst::for_setup(&setup, Budget::at_table().solving_for(SOLVING_SECONDS));
        let solving = began.elapsed().as_secs_f64();

        let [mut mean, mut most, mut gap, mut advice, mut slowest] = [0.0_f64; 5];
        for seed in 0..ROUNDS {
            let round = played(&setup, Bot::Casual, seed, TO_THE_END);
            let began = Instant::now();
            let review = analyst.review(&round);
            slowest = slowest.max(began.elapsed().as_secs_f64());
            mean += review.error / ROUNDS as f64;
            most = most.max(review.error);
            gap = gap.max(widest_gap(&analyst, &round, &review));
            advice = advice.max(advice_error(&analyst, &round));
        }
        for error in [mean, most, gap, advice] {
            print!("{:8.1}", 100.0 * error);
        }
        println!("{solving:8.1}{slowest:8.1}  {text}");
    }
}
