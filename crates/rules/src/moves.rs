//! Moves, and how they are written.

use std::fmt;

use crate::{Dice, Places, Seat, blitz::Totals};

/// What takes a round forward: a roll, a player's choice, or a line of a paper score sheet.
///
/// It displays as in a game file, with a seat number where
/// [`Round::write_move`](crate::Round::write_move) puts a name.
///
/// ```
/// # use dicecup_rules::Move;
/// assert_eq!(Move::Keep("155".parse()?).to_string(), "keep 1 5 5");
/// # Ok::<(), dicecup_rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The dice just thrown.
    Roll(Dice),
    /// Blitz and 421: keep these dice, and throw the rest.
    Keep(Dice),
    /// Blitz: set these dice aside, and bank the turn's points.
    Bank(Dice),
    /// 421: stand on the figure.
    Stop,
    /// LCR Wild: take a chip from this seat.
    Take(Seat),
    /// Blitz with real dice: a whole turn that banked these points.
    Score(u32),
    /// Blitz with real dice: a whole turn that ended in a Blitz.
    Blitz,
    /// End the round without a result.
    Abandon,
    /// Blitz with piggybacking: go on with the points and the dice that the last bank left.
    PickUp,
    /// Blitz with piggybacking: start the turn as usual.
    Fresh,
    /// Blitz with real dice: the turn passes.
    Skip,
    /// Blitz with real dice: a penalty or a bonus for this seat, which is no turn.
    Adjust(Seat, i32),
    /// Blitz with real dice: the round ends now, on these scores.
    Result(Totals),
    /// Blitz without a referee: a whole turn that cost these points.
    Loss(u32),
    /// Any game with real dice: the round ends now, on these places.
    Places(Places),
}

impl Move {
    /// The whole turn that changes a score by `points`. Only a round without a referee takes one
    /// that lowers it.
    pub fn whole_turn(points: i64) -> Move {
        // The rules refuse so many points in any case.
        let size = u32::try_from(points.unsigned_abs()).unwrap_or(u32::MAX);
        match points {
            ..0 => Move::Loss(size),
            0 => Move::Blitz,
            1.. => Move::Score(size),
        }
    }

    /// Whether it is one of the moves by which the score of real dice is kept on paper.
    pub fn is_on_paper(self) -> bool {
        matches!(
            self,
            Move::Score(_)
                | Move::Loss(_)
                | Move::Blitz
                | Move::Skip
                | Move::Adjust(..)
                | Move::Result(_)
        )
    }

    /// Whether it is made for the whole table, rather than by the seat in turn.
    pub fn is_for_table(self) -> bool {
        matches!(
            self,
            Move::Abandon | Move::Adjust(..) | Move::Result(_) | Move::Places(_)
        )
    }

    /// Whether it can end a round at any point, even in the middle of a turn.
    pub fn breaks_off(self) -> bool {
        matches!(self, Move::Abandon | Move::Places(_))
    }

    /// This move in a form that can be compared, since the order of the dice in a choice does not
    /// matter.
    pub(crate) fn with_sorted_dice(self) -> Move {
        match self {
            Move::Keep(dice) => Move::Keep(dice.rising()),
            Move::Bank(dice) => Move::Bank(dice.rising()),
            other => other,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Roll(dice) => dice.fmt(f),
            Move::Keep(dice) if dice.is_empty() => f.write_str("keep none"),
            Move::Keep(dice) => write!(f, "keep {dice}"),
            Move::Bank(dice) => write!(f, "bank {dice}"),
            Move::Stop => f.write_str("stop"),
            Move::Take(seat) => write!(f, "take {seat}"),
            Move::Score(points) => write!(f, "score {points}"),
            Move::Blitz => f.write_str("blitz"),
            Move::Abandon => f.write_str("abandon"),
            Move::PickUp => f.write_str("pick-up"),
            Move::Fresh => f.write_str("fresh"),
            Move::Skip => f.write_str("skip"),
            Move::Adjust(seat, points) => write!(f, "adjust {seat} {points:+}"),
            Move::Result(totals) => totals.fmt(f),
            Move::Loss(points) => write!(f, "score -{points}"),
            Move::Places(places) => places.fmt(f),
        }
    }
}
