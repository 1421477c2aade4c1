//! The strategies that need no tables.

use std::cmp::Reverse;

use dicecup_rules::{Board, Bot, Dice, Move, Next, Position, Seat, blitz, four21};

use crate::{
    Analyst,
    blitz::{Keeps, dice_left},
};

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
    Player { bot, analyst, keeps: None }.choose(position, || random)
}

/// A bot with what it needs to choose.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    pub(crate) bot: Bot,
    pub(crate) analyst: Option<&'a Analyst>,
    /// Saves time over many games of Blitz.
    pub(crate) keeps: Option<&'a Keeps>,
}

impl Player<'_> {
    pub(crate) fn choose(&self, position: &Position, random: impl FnOnce() -> u64) -> Option<Move> {
        let Next::Choice { seat } = position.next() else { return None };
        match (self.bot, self.analyst, position.board()) {
            (Bot::Best, Some(analyst), _) => analyst.best(position),
            (Bot::Random, ..) => {
                let choices = position.choices();
                choices.get(((u128::from(random()) * choices.len() as u128) >> 64) as usize).copied()
            }
            (.., Board::Blitz(board)) => self.greedy(board, position.holdings(), seat),
            (.., Board::Four21(board)) => casual_figure(board, &position.choices()),
            // A Wild robs the richest, and of equals the first clockwise.
            _ => position.choices().into_iter().min_by_key(|choice| match *choice {
                Move::Take(from) => (Reverse(position.holdings()[from.index()]), from < seat),
                _ => (Reverse(0), true),
            }),
        }
    }

    /// Sets aside the highest-scoring dice, and banks them to win or once content with the points.
    fn greedy(&self, board: &blitz::Board, scores: &[u32], seat: Seat) -> Option<Move> {
        let (dice, points) = match self.keeps {
            Some(keeps) => *keeps.of(board.throw()).first()?,
            None => *board.rules().keeps(board.throw()).first()?,
        };
        let (score, in_hand) = (scores[seat.index()], board.turn_points().saturating_add(points));
        let total = score.saturating_add(in_hand);
        let wins = total >= board.rules().target && scores.iter().all(|&other| total > other);
        let enough = match (self.bot, dice_left(board, dice)) {
            (Bot::BankAt(enough), _) => enough,
            _ if board.closer().is_some() => u32::MAX,
            (_, 1 | 2) => 300,
            (_, 3) => 500,
            _ => 1500,
        };
        let banks = (wins || in_hand >= enough) && board.may_bank(score, dice, points);
        Some(if banks { Move::Bank(dice) } else { Move::Keep(dice) })
    }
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
