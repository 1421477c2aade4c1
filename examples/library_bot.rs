//! A Blitz strategy of your own against the built-in `casual` bot.
//!
//! Run it with `cargo run --example library_bot`.

use std::error::Error;

use dicecup_odds::choose;
use dicecup_rules::{
    Board, Bot, Dice, Ending, Face, Move, Next, Position, Round, Seat, Setup, blitz,
};

const ROUNDS: usize = 500;

/// Roughly what it is worth to have dice left to throw, by their number. With none left, all five
/// are thrown again.
const WORTH_OF_DICE_LEFT: [f64; 5] = [320.0, 70.0, 70.0, 110.0, 190.0];

/// The chance that a throw of those dice scores.
const CHANCE_TO_SCORE: [f64; 5] = [0.923, 0.333, 0.556, 0.722, 0.843];

fn main() -> Result<(), Box<dyn Error>> {
    let setup = Setup::new("blitz", [("players", "Example, Casual")])?;
    let our_seat = Seat::from_index(0);
    let mut won = 0;
    for _ in 0..ROUNDS {
        if play_round(&setup, our_seat)? == Ending::Winner(our_seat) {
            won += 1;
        }
    }
    println!("Won {won} of {ROUNDS} rounds against casual.");
    Ok(())
}

/// Plays one round of `setup`, with our strategy at `our_seat` and `casual` at the other.
fn play_round(setup: &Setup, our_seat: Seat) -> Result<Ending, Box<dyn Error>> {
    let mut round = Round::new(setup.clone());
    loop {
        let position = round.position();
        let next_move = match position.next() {
            Next::Roll { dice, .. } => Move::Roll(roll(dice)?),
            Next::Choice { seat } if seat == our_seat => {
                decide(position, seat).expect("a choice is due")
            }
            Next::Choice { .. } => choose(Bot::Casual, position, None, 0).expect("a choice is due"),
            Next::Over(ending) => return Ok(ending),
        };
        round.play(next_move)?;
    }
}

/// Our strategy: the choice of `seat` that is worth the most.
fn decide(position: &Position, seat: Seat) -> Option<Move> {
    let Board::Blitz(board) = position.board() else {
        return None;
    };
    let score = position.holdings()[seat.index()];
    let choices = position.choices().into_iter();
    choices.max_by(|&a, &b| worth(a, board, score).total_cmp(&worth(b, board, score)))
}

/// The points that `choice` promises for this turn to a player with `score`. A win beats any.
fn worth(choice: Move, board: &blitz::Board, score: u32) -> f64 {
    let (Move::Keep(dice) | Move::Bank(dice)) = choice else {
        return 0.0;
    };
    let points = board.turn_points() + board.rules().score(dice).unwrap_or(0);
    match choice {
        Move::Bank(_) if score + points >= board.rules().target => f64::INFINITY,
        Move::Bank(_) => f64::from(points),
        _ => {
            let dice_left = board.throw().len() - dice.len();
            CHANCE_TO_SCORE[dice_left] * f64::from(points) + WORTH_OF_DICE_LEFT[dice_left]
        }
    }
}

/// Throws `count` dice with the operating system's randomness.
fn roll(count: usize) -> Result<Dice, getrandom::Error> {
    let mut faces = Vec::new();
    for _ in 0..count {
        // Taking the remainder favours some faces, but by less than one in 10^18.
        let index = getrandom::u64()? % 6;
        faces.push(Face::ALL[index as usize]);
    }
    Ok(faces.into_iter().collect())
}
