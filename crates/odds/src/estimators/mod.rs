//! Estimates that work for any game, by playing it many times.

pub(crate) mod bots;
pub(crate) mod rollout;
pub(crate) mod simulation;
pub(crate) mod timeline;

pub(crate) use crate::{common::first, traits::playout};
