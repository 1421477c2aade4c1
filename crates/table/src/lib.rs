//! People over time: seats, rounds, debts, dice that can be checked, and events put into words. There is no I/O here:
//! the time, fresh randomness and the bots' choices come from the caller.
//!
//! This crate is a part of the `dicecup` command, and may change in any release. The supported libraries are
//! `dicecup-rules` and `dicecup-odds`.

pub mod chart;
pub mod csv;
pub mod fair;
mod ledger;
mod narration;
mod story;
mod table;
pub mod view;
mod words;

pub use ledger::Payment;
pub use story::{Beat, Mover, Story, Throw};
pub use table::*;
pub use words::{Args, Language, Words};
