//! The translated text of the pages and of play in a terminal.
//!
//! A [`Language`] is a folder of [Fluent](https://projectfluent.org) messages in `languages`.
//! [`Words`] looks messages up in one of them, for adults or for children, and has methods that
//! put events, refusals, rules and numbers into words.
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

mod chances;
mod formats;
mod games;
mod import;
mod language;
mod narration;
mod notation;
mod opponents;
mod refusals;
mod spreadsheet;
mod stakes;
mod standings;
mod words;

pub use chances::Chance;
pub use fluent_bundle::FluentArgs as Args;
pub use formats::with_minus;
pub use language::Language;
pub use refusals::Medium;
pub use spreadsheet::CsvSigns;
pub use stakes::prize;
pub use words::Words;
