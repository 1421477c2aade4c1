//! The top layer: what a user of the library calls.

pub(crate) mod advice;
pub(crate) mod analyst;
pub(crate) mod bots;
pub(crate) mod fractions;
pub(crate) mod key;
pub(crate) mod review;
mod saved;
