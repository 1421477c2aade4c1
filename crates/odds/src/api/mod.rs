//! The top layer: what a user of the library calls.

pub(crate) mod advice;
pub(crate) mod analyst;
pub(crate) mod bots;
pub(crate) mod fractions;
pub(crate) mod key;
pub(crate) mod review;
mod saved;

// Other paths to the bottom layer, by which the games without choices know it.
#[allow(unused_imports)]
pub(crate) mod budget {
    pub(crate) use crate::common::{cost::Cost, math::sharings};
}
#[allow(unused_imports)]
pub(crate) use crate::common::lengths;
#[allow(unused_imports)]
pub(crate) mod odds {
    pub(crate) use crate::common::{
        math::{Z, add_scaled},
        positions::{after, outcome},
    };
}
