//! Every sentence, in every language. A language is a folder of [Fluent](https://projectfluent.org) messages in
//! `languages`, and no code.
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

mod language;
mod narration;
mod notation;
mod refusals;
mod standings;
mod things;
mod voice;

pub use fluent_bundle::FluentArgs as Args;
pub use language::Language;
pub use refusals::Medium;
pub use voice::Words;
