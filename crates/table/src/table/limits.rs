//! How large a table's record book can get.
//!
//! Every limit leaves out what the latest round may still add. So the end of a round is never
//! refused, and a book that is within the limits on one device is within them on any other.

use super::Table;
use crate::{Refusal, records::Book};

/// The size, in bytes, up to which a book takes corrections, settlements and copies. With its
/// latest round it then still fits the largest file that is read.
const MAX_BYTES_WITH_EDITS: usize = 128_000_000;

/// What a change brings to a book.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Growth {
    /// Another round, or past games.
    Rounds,
    /// Anything else, such as what another table has let its book grow to.
    Other,
}

impl Table {
    /// Refuses this table if it has grown past a limit since it was as `before`.
    pub(crate) fn check_growth(&self, before: &Table, growth: Growth) -> Result<(), Refusal> {
        let max_bytes = match growth {
            Growth::Rounds => Book::MAX_BYTES,
            Growth::Other => MAX_BYTES_WITH_EDITS,
        };
        let has_outgrown = |measure: fn(&Table) -> usize, most: usize| {
            measure(self) > most && measure(self) > measure(before)
        };
        if has_outgrown(Table::people_count, Book::MAX_PEOPLE) {
            return Err(Refusal::TooManyNames(Book::MAX_PEOPLE));
        }
        if has_outgrown(Table::round_count, Book::MAX_ROUNDS)
            || has_outgrown(Table::book_bytes, max_bytes)
        {
            return Err(Refusal::BookFull);
        }
        Ok(())
    }

    /// The people of the book, and those who have a seat and are not in it yet.
    fn people_count(&self) -> usize {
        let seated = self.room.seats.iter();
        let newcomers = seated.filter(|player| !self.book.has_name(&player.name));
        self.book.names().count() + newcomers.count()
    }

    /// The rounds of the book, and the latest if it is not in it yet.
    fn round_count(&self) -> usize {
        let is_pending = self.latest_round.is_some() && self.latest_outcome().is_none();
        self.book.outcomes.len() + usize::from(is_pending)
    }

    /// The size of the book without the latest round.
    fn book_bytes(&self) -> usize {
        self.book.bytes() - self.latest_outcome().map_or(0, |outcome| outcome.bytes())
    }
}
