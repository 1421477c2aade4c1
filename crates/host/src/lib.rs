//! A table being run, and the one JSON and CSV form of each result.
//!
//! [`Host`] is a state machine with no I/O, clock or threads. The server, the app and the terminal are shells over it.
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

pub mod contest;
pub mod csv;
pub mod feedback;
mod host;
mod job;
pub mod report;
mod schedule;
pub mod study;
pub mod sweep;
pub mod trainer;
mod view;

pub use host::Host;
pub use job::{Answer, Job};
pub use view::View;
