//! What a user of the library calls, and the answers that it gives.

pub(crate) mod advice;
pub(crate) mod analyst;
pub(crate) mod fractions;
pub(crate) mod key;
pub(crate) mod review;
pub(crate) mod saved;

pub(crate) use crate::common::{budget, lengths, odds};
