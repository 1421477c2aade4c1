//! Estimates that work for any game, by playing it many times.

pub(crate) mod bots;
pub(crate) mod levels;
pub(crate) mod rollout;
pub(crate) mod sampler;
pub(crate) mod simulation;
