//! The record book: dated results, and the standings that follow from them.

mod book;
mod outcome;
mod sheet;
mod standings;

pub(crate) use book::People;
pub use book::{Added, Book, BookEvent};
pub use outcome::{Line, Outcome, RoundId};
pub use sheet::SheetOptions;
pub use standings::{Filter, Standing, Standings};
