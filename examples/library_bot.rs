//! A Blitz strategy of your own against the built-in `casual` bot: `cargo run --example library_bot`.

use std::error::Error;

use dicecup_odds::choose;
use dicecup_rules::{Board, Bot, Ending, Face, Move, Next, Position, Round, Seat, Setup};

const ROUNDS: usize = 500;

/// Roughly what it is worth to have no dice (so five again), or one to four, left to throw.
const DICE_WORTH: [f64; 5] = [320.0, 70.0, 70.0, 110.0, 190.0];
/// The chance that the throw of those dice scores.
const SURVIVAL: [f64; 5] = [0.923, 0.333, 0.556, 0.722, 0.843];

/// Takes a win if there is one, and otherwise the choice that promises the most points for this turn.
fn decide(position: &Position, seat: Seat) -> Option<Move> {
    let Board::Blitz(board) = position.board() else {
        return None;
    };
    let needed = board
        .rules()
        .target
        .saturating_sub(position.holdings()[seat.index()]);
    let points = |dice| board.turn_points() + board.rules().score(dice).unwrap_or(0);
    let worth = |choice: &Move| match *choice {
        Move::Bank(dice) if points(dice) >= needed => f64::INFINITY,
        Move::Bank(dice) => f64::from(points(dice)),
        Move::Keep(dice) => {
            let left = board.throw().len() - dice.len();
            SURVIVAL[left] * f64::from(points(dice)) + DICE_WORTH[left]
        }
        _ => 0.0,
    };
    position
        .choices()
        .into_iter()
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

/// One die from the operating system. The remainder's bias is below one in 10^18.
fn die() -> Result<Face, getrandom::Error> {
    Ok(Face::ALL[(getrandom::u64()? % 6) as usize])
}

fn main() -> Result<(), Box<dyn Error>> {
    let me = Seat::from_index(0);
    let mut won = 0;
    for _ in 0..ROUNDS {
        let mut round = Round::new(Setup::new("blitz", [("players", "Example, Casual")])?);
        let ending = loop {
            let position = round.position();
            let step = match position.next() {
                Next::Roll { dice, .. } => {
                    Move::Roll((0..dice).map(|_| die()).collect::<Result<_, _>>()?)
                }
                Next::Choice { seat } if seat == me => {
                    decide(position, seat).expect("a choice is due")
                }
                Next::Choice { .. } => {
                    choose(Bot::Casual, position, None, 0).expect("a choice is due")
                }
                Next::Over(ending) => break ending,
            };
            round.play(step)?;
        };
        won += usize::from(ending == Ending::Winner(me));
    }
    println!("Won {won} of {ROUNDS} rounds against casual.");
    Ok(())
}
