//! The record book: dated results, and the standings that follow from them.

mod book;
mod outcome;
mod people;
mod sheet;
mod standings;

pub use book::{Added, Book, BookEvent};
pub use outcome::{Line, Outcome, RoundId};
pub(crate) use people::{People, PersonId};
pub use sheet::SheetOptions;
pub use standings::{Filter, Standing, Standings};

/// Reads the `text` of a form's field or a query's key. One that is blank counts as not given.
fn parse_if_given<T: std::str::FromStr>(text: Option<&str>) -> Result<Option<T>, T::Err> {
    match text {
        Some(text) if !text.trim().is_empty() => text.parse().map(Some),
        _ => Ok(None),
    }
}
