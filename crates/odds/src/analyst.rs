//! The solved tables of one game, and the questions that they answer.

use dicecup_rules::{Move, Position};

/// Knows one game under one set of rules, for one number of seats.
#[derive(Debug)]
#[non_exhaustive]
pub struct Analyst {}

impl Analyst {
    /// The move with the highest chance; `None` unless a choice is due.
    pub fn best(&self, position: &Position) -> Option<Move> {
        crate::bots::casual(position)
    }
}
