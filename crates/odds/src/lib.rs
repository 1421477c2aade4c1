//! Exact odds, best play and fast simulation for the games of [`dicecup_rules`].

mod analyst;
mod bots;

pub use analyst::Analyst;
pub use bots::choose;
