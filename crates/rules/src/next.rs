//! What a round needs next, and how it ends.

use crate::Seat;

/// What a round needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Next {
    /// A throw.
    Roll {
        /// Who throws.
        seat: Seat,
        /// How many dice.
        dice: usize,
    },
    /// One of [`Position::choices`](crate::Position::choices).
    Choice {
        /// Who chooses.
        seat: Seat,
    },
    /// Nothing: the round is over.
    Over(Ending),
}

impl Next {
    /// Who is to move, unless the round is over.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Next::Roll { seat, .. } | Next::Choice { seat } => Some(seat),
            Next::Over(_) => None,
        }
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This seat won.
    Winner(Seat),
    /// This seat lost, and nobody won.
    Loser(Seat),
    /// The last chip went to the pot.
    Nobody,
    /// It was given up, and has no result.
    Abandoned,
    /// Several seats share the place that would have singled one out: the first, or in 421 the
    /// last. [`Round::places`](crate::Round::places) tells who they are.
    Level,
}
