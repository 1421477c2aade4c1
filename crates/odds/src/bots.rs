//! The strategies that need no tables.

use std::cmp::Reverse;

use dicecup_rules::{Board, Bot, Dice, Move, Next, Position, Seat, blitz, four21};

use crate::Analyst;

/// The move that `bot` makes; `None` unless a choice is due.
///
/// Only [`Bot::Random`] uses `random`, which should be uniform. Without an `analyst`, [`Bot::Best`] plays as
/// [`Bot::Casual`] does, and so does [`Bot::BankAt`] outside Blitz.
///
/// ```
/// use dicecup_rules::{Bot, Round, Setup};
///
/// let mut round = Round::new(Setup::new("blitz", [("players", "1")])?);
/// round.play(round.read_move("1 1 1 2 3")?)?;
/// let choice = dicecup_odds::choose(Bot::BankAt(300), round.position(), None, 0);
/// assert_eq!(choice, Some(round.read_move("bank 1 1 1")?));
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
pub fn choose(bot: Bot, position: &Position, analyst: Option<&Analyst>, random: u64) -> Option<Move> {
    let Next::Choice { seat } = position.next() else { return None };
    match (bot, analyst, position.board()) {
        (Bot::Best, Some(analyst), _) => analyst.best(position),
        (Bot::Random, ..) => {
            let choices = position.choices();
            choices.get(((u128::from(random) * choices.len() as u128) >> 64) as usize).copied()
        }
        (Bot::BankAt(enough), _, Board::Blitz(board)) => greedy(board, position, seat, |points, _| points >= enough),
        _ => casual(position),
    }
}

/// What a sensible beginner does.
pub(crate) fn casual(position: &Position) -> Option<Move> {
    let Next::Choice { seat } = position.next() else { return None };
    let holdings = position.holdings();
    match position.board() {
        Board::Blitz(board) => greedy(board, position, seat, |points, dice_left| {
            let enough = match dice_left {
                1 | 2 => 300,
                3 => 500,
                _ => 1500,
            };
            board.closer().is_none() && points >= enough
        }),
        Board::Four21(board) => casual_figure(board, &position.choices()),
        // A Wild robs the richest.
        _ => position.choices().into_iter().min_by_key(|choice| match choice {
            Move::Take(from) => Reverse(holdings[from.index()]),
            _ => Reverse(0),
        }),
    }
}

/// Sets aside the highest-scoring dice, and banks them to win or once `content` with the points and the dice left.
fn greedy(board: &blitz::Board, position: &Position, seat: Seat, content: impl Fn(u32, usize) -> bool) -> Option<Move> {
    let (rules, scores) = (board.rules(), position.holdings());
    let &(dice, points) = rules.keeps(board.throw()).first()?;
    let points = board.turn_points().saturating_add(points);
    let total = scores[seat.index()].saturating_add(points);
    let wins = total >= rules.target && scores.iter().all(|&score| total > score);
    let left = board.throw().len() - dice.len();
    let banks = wins || content(points, if left == 0 { rules.dice as usize } else { left });
    Some(if banks && position.choices().contains(&Move::Bank(dice)) { Move::Bank(dice) } else { Move::Keep(dice) })
}

/// Stands on a figure with a name, or on one that cannot be the worst; otherwise keeps aces, or a 4 and a 2.
fn casual_figure(board: &four21::Board, choices: &[Move]) -> Option<Move> {
    let (rules, hand) = (board.rules(), board.hand());
    let content = match board.extremes() {
        Some((_, worst)) => rules.strength(hand) > rules.strength(worst),
        None => !matches!(four21::Kind::of(hand), four21::Kind::Plain | four21::Kind::Nenette),
    };
    let promise = |kept: Dice| match kept.into_iter().fold(0, |number, face| 10 * number + u32::from(face.pips())) {
        11 => 5,
        21 | 41 => 4,
        42 => 3,
        1 => 2,
        0 => 1,
        _ => 0,
    };
    choices.iter().copied().max_by_key(|choice| match *choice {
        Move::Keep(kept) => promise(kept),
        _ if content => 9,
        _ => 0,
    })
}
