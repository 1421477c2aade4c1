//! Estimates that work for any game, by playing it many times.

pub(crate) mod bots;
pub(crate) mod first;
pub(crate) mod playout;
pub(crate) mod rollout;
pub(crate) mod simulation;
pub(crate) mod timeline;
