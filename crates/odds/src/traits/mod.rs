//! The traits that each game fills in.

pub(crate) mod coach;
pub(crate) mod playout;
pub(crate) mod solver;
