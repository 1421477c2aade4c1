//! A complete copy of a table: making one, checking one that comes in, and merging it.
//!
//! A copy holds no token and no unrevealed seed, so anybody who can see a table may have one. It
//! gives nobody a role or a seat.

mod check;
mod facts;
mod merge;
mod report;
mod round;
mod salvage;

use std::{collections::BTreeSet, sync::Arc};

use dicecup_rules::{Bot, Name, Round};
pub use merge::TakeIn;
pub use report::Merged;
pub use round::GoesOn;

use crate::{
    Code, Options, Plan, Table,
    records::{Book, ChipValue, Id, TurnsByKey},
    table::Lineage,
};

/// Everything about one table that can go to another device.
pub struct TableCopy {
    /// The code that the table had where the copy was made.
    pub code: Option<Code>,
    /// Whether the table was damaged, so that the copy has only what could still be read.
    pub is_partial: bool,
    /// The id of its book, and of any that were joined with that.
    pub(crate) book_ids: BTreeSet<Id>,
    pub(crate) book: Arc<Book>,
    /// The turns of the book's rounds, by their keys.
    pub(crate) turns: TurnsByKey,
    pub(crate) options: Options,
    pub(crate) options_changed_at: u64,
    pub(crate) plan: Plan,
    pub(crate) seats: Vec<CopiedSeat>,
    /// When the plan or the seats last changed.
    pub(crate) lineup_changed_at: u64,
    pub(crate) latest_round: Option<CopiedRound>,
}

/// A seat, without whoever holds it.
#[derive(Clone, PartialEq)]
pub(crate) struct CopiedSeat {
    pub name: Name,
    /// The bot whose seat it is. One that stands in for a person is left out.
    pub bot: Option<Bot>,
    pub picture: String,
    pub plays_next_round: bool,
}

/// The round in play, or the last one played.
pub(crate) struct CopiedRound {
    pub number: u32,
    pub round: Round,
    pub lineage: Lineage,
    pub chip_value: ChipValue,
}

impl Table {
    /// The copy of this table, given the `turns` of its book by their keys. A result whose turns
    /// are not among them, or are damaged, is copied without.
    pub fn copy(&self, code: Option<Code>, mut turns: TurnsByKey) -> TableCopy {
        turns.retain(|_, turns| turns.is_whole());
        let mended = self.book.without_lost_turns(|key| turns.contains_key(&key));
        TableCopy {
            code,
            is_partial: mended.is_some(),
            book_ids: self.room.book_ids.clone(),
            book: mended.map_or_else(|| self.book.clone(), Arc::new),
            turns,
            options: self.room.options.clone(),
            options_changed_at: self.room.options_changed_at,
            plan: self.room.plan.clone(),
            seats: self.room.copied_seats(),
            lineup_changed_at: self.room.lineup_changed_at,
            latest_round: self.copied_round(),
        }
    }

    fn copied_round(&self) -> Option<CopiedRound> {
        let latest = self.latest_round.as_ref()?;
        Some(CopiedRound {
            number: latest.number,
            round: latest.with_bots_noted(),
            lineage: self.lineage.clone()?,
            chip_value: self.room.round_chip_value.clone(),
        })
    }
}

impl crate::Room {
    /// Whether a copy would have the same plan and seats of it as of `other`.
    pub(crate) fn has_lineup_of(&self, other: &crate::Room) -> bool {
        self.plan == other.plan && self.copied_seats() == other.copied_seats()
    }

    /// Its seats as a copy has them.
    pub(crate) fn copied_seats(&self) -> Vec<CopiedSeat> {
        let mut seats = Vec::new();
        for player in &self.seats {
            seats.push(CopiedSeat {
                name: player.name.clone(),
                bot: player.bot.filter(|_| player.is_bot()),
                picture: player.picture().to_owned(),
                plays_next_round: player.plays_next_round(),
            });
        }
        seats
    }
}

impl TableCopy {
    /// Whether it is a copy of the book that `table` keeps, or of one that was joined with that.
    pub fn is_of(&self, table: &Table) -> bool {
        !self.book_ids.is_disjoint(&table.room.book_ids)
    }

    /// The name that whoever is `name` in this copy has in `book`, into which it has been merged.
    fn name_in(&self, book: &Book, name: &Name) -> Name {
        match self.book.person_named(name) {
            Some(person) => book.name_of(person).clone(),
            None => name.clone(),
        }
    }
}
