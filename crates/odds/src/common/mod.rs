//! The bottom layer: plain data and arithmetic that every other layer uses.

pub(crate) mod budget;
pub(crate) mod first;
pub(crate) mod lengths;
pub(crate) mod odds;
mod threads;
