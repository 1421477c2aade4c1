//! The bottom layer: plain data and arithmetic that every other layer uses.

pub(crate) mod budget;
pub(crate) mod cost;
pub(crate) mod first;
pub(crate) mod lengths;
pub(crate) mod math;
pub(crate) mod odds;
pub(crate) mod playoff;
pub(crate) mod positions;
pub(crate) mod random;
pub(crate) mod simulation;
mod threads;
