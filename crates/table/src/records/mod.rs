//! The record book: people, results and settlements, and all that follows from them.
//!
//! The book holds [`Facts`], each with an [`Id`] that is the same on every device. A fact is never
//! removed. It is replaced by a later version of itself, so two books merge by keeping the later
//! version of each. Names, doubles, standings, the tally and the debts are worked out from the
//! facts, and are never stored.

mod book;
mod correction;
mod debts;
mod doubles;
mod draft;
mod file;
mod id;
mod listing;
mod looks;
mod matching;
mod outcome;
mod past;
mod people;
mod standings;
mod totals;
mod turns;

pub use book::{Additions, Book, Facts};
pub(crate) use correction::round_of;
pub use correction::{NewLine, NewResult, ResultChange};
pub use debts::Payment;
pub(crate) use debts::{Balances, ChipValue, Covered, Paid, Settlement, Transfer};
use doubles::Doubles;
pub(crate) use draft::BookDraft;
pub use id::Id;
pub(crate) use id::{Edit, Editor, MAX_REPLACED};
pub(crate) use listing::list;
pub use listing::{NamedLine, NamedOutcome};
pub(crate) use looks::Others;
pub(crate) use matching::LookAlikes;
pub(crate) use outcome::{Correction, Origin, TurnsNote};
pub use outcome::{Line, Outcome, Source, State};
pub use past::{Added, PastGame, Verdict};
pub use people::Join;
pub(crate) use people::{Person, numbered};
pub use standings::{Filter, Standing, Standings};
pub use turns::{Turns, TurnsByKey};
pub(crate) use turns::{abandoned, mark_unchecked};

/// Reads the `text` of a form's field or a query's key. One that is blank counts as not given.
fn parse_if_given<T: std::str::FromStr>(text: Option<&str>) -> Result<Option<T>, T::Err> {
    match text {
        Some(text) if !text.trim().is_empty() => text.parse().map(Some),
        _ => Ok(None),
    }
}
