//! What every command that changes the room or the record book has in common.

use std::sync::Arc;

use dicecup_rules::Round;

use super::{Change, Context, Refusal};
use crate::{
    Device, Entry, Room, Table,
    fair::Seed,
    records::{Additions, Book, BookDraft, Editor},
    table::{Action, Growth, Lineage, RoundStart},
};

/// A command that is being decided. It changes its own copy of the room and of the book, so a
/// refusal halfway leaves no trace.
pub(crate) struct Draft<'a> {
    /// The table as it was before the command.
    pub table: &'a Table,
    /// The device that sent the command.
    pub sender: &'a Device,
    pub context: &'a Context<'a>,
    /// The room as the command leaves it.
    pub room: Room,
    /// The record book as the command leaves it.
    pub book: Arc<Book>,
    /// What the command does to the round.
    pub action: Option<Action>,
    /// Which limit on the size of the book holds for it.
    pub growth: Growth,
    additions: Additions,
}

impl<'a> Draft<'a> {
    pub fn new(table: &'a Table, sender: &'a Device, context: &'a Context) -> Draft<'a> {
        Draft {
            table,
            sender,
            context,
            room: Room::clone(&table.room),
            book: table.book.clone(),
            action: None,
            growth: Growth::Other,
            additions: Additions::default(),
        }
    }

    /// Whether the sender was the host when the command came.
    pub fn is_from_host(&self) -> bool {
        self.table.room.is_host(Some(self.sender))
    }

    /// Whether the sender was the owner when the command came.
    pub fn is_from_owner(&self) -> bool {
        self.table.room.is_owner(Some(self.sender))
    }

    pub fn check_from_host(&self) -> Result<(), Refusal> {
        if !self.is_from_host() {
            return Err(Refusal::HostOnly);
        }
        Ok(())
    }

    pub fn check_from_owner(&self) -> Result<(), Refusal> {
        self.table.room.check_owner(Some(self.sender))
    }

    /// What makes the edits of this command.
    pub fn editor(&self) -> Editor {
        self.table.editor(self.table.version + 1, self.context.now)
    }

    /// Adds to the book whatever `add` puts into its draft.
    pub fn add_to_book<T>(&mut self, add: impl FnOnce(&mut BookDraft) -> T) -> T {
        let mut draft = BookDraft::new(&self.book, self.room.book_id(), self.editor());
        let answer = add(&mut draft);
        let additions = draft.additions;
        if !additions.facts.is_empty() {
            self.book = Arc::new(self.book.with([&additions.facts]));
            self.additions.append(additions);
        }
        answer
    }

    /// The change that the command comes to; `None` if it has changed nothing.
    pub fn finish(mut self) -> Result<Option<Change>, Refusal> {
        self.room.admit_waiting_players();
        self.room
            .note_changes_since(&self.table.room, self.context.now);
        self.finish_undated()
    }

    /// The same change, where the command has itself said when the settings were last changed.
    pub fn finish_undated(mut self) -> Result<Option<Change>, Refusal> {
        // Many commands can free a place or make a bid pointless, so both are seen to here.
        self.room.admit_waiting_players();
        self.drop_pointless_claim();

        let table = self.table;
        let now = self.context.now;
        let changes_room = self.room != *table.room;
        if !changes_room && self.action.is_none() && self.additions.facts.is_empty() {
            return Ok(None);
        }
        let entry = match changes_room {
            true => Entry::with_patch(now, &table.room_json, &self.room, self.action.as_ref())?,
            false => Entry::without_room(now, self.action.as_ref()),
        };
        let limit = self.context.max_room_changes;
        if !changes_room || table.room_changes < limit {
            return self.change_by(entry).map(Some);
        }

        // A round in play can only be loaded from its start, and it can always be ended. Between
        // rounds there may be no way to start one, so the table is written out afresh.
        if table.in_play().is_some() {
            if self.leads_to_another_host() {
                return self.change_by(entry).map(Some);
            }
            return Err(Refusal::TooManyChanges(limit as usize));
        }
        let afresh = table.change_by(entry)?.table.entry_to_load_from(now);
        self.change_by(afresh).map(Some)
    }

    /// Whether the command is a bid, or the owner's taking the role back. Only the host can end a
    /// round, so no limit may keep the table from getting one. Neither can be repeated at will.
    fn leads_to_another_host(&self) -> bool {
        let is_bid = self.room.claim.is_some() && self.table.room.claim.is_none();
        let is_reclaimed = self.is_from_owner() && !self.is_from_host();
        is_bid || (is_reclaimed && self.room.is_host(Some(self.sender)))
    }

    /// The change that starts `round`, with its `number`, its `seed` and its `lineage`.
    pub fn start(
        mut self,
        number: u32,
        round: Round,
        seed: Seed,
        lineage: Lineage,
    ) -> Result<Change, Refusal> {
        self.room.admit_waiting_players();
        self.drop_pointless_claim();
        let start = RoundStart {
            number,
            round,
            seed,
        };
        let entry = Entry::starting(self.context.now, &self.room, start, &lineage);
        self.change_by(entry)
    }

    fn change_by(self, entry: Entry) -> Result<Change, Refusal> {
        let change = self.table.change_with(entry, self.book, self.additions)?;
        let has_grown = !change.additions.facts.is_empty()
            || change.entry.starts_round().is_some()
            || change.table.room.seats.len() > self.table.room.seats.len();
        if has_grown {
            change.table.check_growth(self.table, self.growth)?;
        }
        Ok(change)
    }

    /// Drops a bid to take over whose bidder is the host already, or has left.
    fn drop_pointless_claim(&mut self) {
        let Some(claim) = &self.room.claim else {
            return;
        };
        let bidder = Some(&claim.device);
        if self.room.is_host(bidder) || !self.room.knows(bidder) {
            self.room.claim = None;
        }
    }
}

impl Table {
    /// The change that makes `room` this table's room, and does the `action`.
    pub(super) fn change_to(
        &self,
        room: &Room,
        action: Option<&Action>,
        context: &Context,
    ) -> Result<Change, Refusal> {
        let entry = Entry::with_patch(context.now, &self.room_json, room, action)?;
        self.change_by(entry)
    }

    /// An entry, made at the time `now`, from which this table can be loaded as it is. No round may
    /// be in play.
    fn entry_to_load_from(&self, now: u64) -> Entry {
        let (Some(latest), Some(lineage)) = (&self.latest_round, &self.lineage) else {
            return Entry::opening(now, &self.room);
        };
        let start = RoundStart {
            number: latest.number,
            round: latest.with_bots_noted(),
            seed: latest.seed().clone(),
        };
        Entry::starting(now, &self.room, start, lineage)
    }
}
