//! Charts as SVG, from plain numbers and the caller's own words.
//!
//! Text and axes take the surrounding `currentColor`, and nothing is styled but by attributes, so
//! a chart suits a light page, a dark one and a strict content security policy. It has no size of
//! its own, and fills the width that it gets.

mod bars;
mod histogram;
mod lines;
mod plot;
mod svg;
#[cfg(test)]
mod tests;

pub use bars::{Bar, bars};
pub use histogram::histogram;
pub use lines::{lines, sweep};
