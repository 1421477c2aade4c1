//! What each game fills in, so that the layers above need not ask which game it is.
//!
//! Every game has a [`Solver`](solver::Solver). For a game with choices, solving gives a
//! [`Solution`](solution::Solution), whose heart is an [`Evaluator`](evaluator::Evaluator).

pub(crate) mod evaluator;
pub(crate) mod kernel;
pub(crate) mod playout;
pub(crate) mod solution;
pub(crate) mod solver;
