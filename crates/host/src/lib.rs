//! A table being run, and the one JSON and CSV form of each result.
//!
//! [`Host`] is a state machine with no I/O, clock or threads. It decides commands, moves for bots
//! and timers, and asks for analysis as [`Job`]s, which its caller runs wherever it can.
//!
//! | Module | What it has |
//! |---|---|
//! | [`report`], [`csv`] | The JSON and CSV of tables, rounds, odds, advice, reviews and records |
//! | [`study`], [`sweep`] | The odds of a whole game, under one set of rules or a range of them |
//! | [`feedback`], [`grades`], [`trainer`] | Verdicts, awards and grades; lessons, drills, puzzles and a card |
//! | [`joint_standings`], [`profile`] | The joint standings of several tables; one player's record against the bots |
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

mod crowd;
pub mod csv;
pub mod feedback;
pub mod grades;
mod host;
mod job;
pub mod joint_standings;
pub mod profile;
pub mod report;
mod schedule;
pub mod study;
pub mod sweep;
pub mod trainer;
mod view;

pub use crowd::Crowd;
pub use host::Host;
pub use job::{Answer, Job};
pub use view::View;

/// A 95% interval reaches this many standard deviations to either side of the mean.
const Z_95: f64 = 1.96;
