//! People over time: seats, rounds, debts, and dice that can be checked. There is no I/O here: the time, fresh
//! randomness and the bots' choices come from the caller.
//!
//! This crate is a part of the `dicecup` command, and may change in any release. The supported libraries are
//! `dicecup-rules` and `dicecup-odds`.

mod code;
pub mod fair;
mod ledger;
mod recap;
pub mod records;
mod table;

pub use code::Code;
pub use ledger::Payment;
pub use recap::{Cell, Mover, PlayedMove, Recap, Throw};
pub use table::*;
