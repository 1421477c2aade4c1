//! What every command that changes the room has in common.

use super::{Change, Context, Refusal};
use crate::{Device, Entry, Room, Table, table::Action};

/// The most changes to the room between two starts. This bounds the loading of a table.
const MAX_ROOM_CHANGES: u32 = 2000;

/// A command that is being decided. It changes its own copy of the room, so a refusal halfway
/// leaves no trace.
pub(super) struct Draft<'a> {
    /// The table as it was before the command.
    pub table: &'a Table,
    /// The device that sent the command.
    pub sender: &'a Device,
    pub context: &'a Context<'a>,
    /// The room as the command leaves it.
    pub room: Room,
    /// What the command does beside changing the room.
    pub action: Option<Action>,
}

impl<'a> Draft<'a> {
    pub fn new(table: &'a Table, sender: &'a Device, context: &'a Context) -> Draft<'a> {
        Draft {
            table,
            sender,
            context,
            room: Room::clone(&table.room),
            action: None,
        }
    }

    /// Whether the sender was the host when the command came.
    pub fn is_from_host(&self) -> bool {
        self.table.room.is_host(Some(self.sender))
    }

    pub fn check_from_host(&self) -> Result<(), Refusal> {
        if !self.is_from_host() {
            return Err(Refusal::HostOnly);
        }
        Ok(())
    }

    /// The change that the command comes to; `None` if it has changed nothing.
    pub fn finish(mut self) -> Result<Option<Change>, Refusal> {
        if self.table.room_changes >= MAX_ROOM_CHANGES {
            return Err(Refusal::TooManyChanges(MAX_ROOM_CHANGES as usize));
        }
        // Many commands can free a place or make a bid pointless, so both are seen to here.
        self.room.admit_waiting_players();
        self.drop_pointless_claim();

        if self.room == *self.table.room && self.action.is_none() {
            return Ok(None);
        }
        let change = self
            .table
            .change_to(&self.room, self.action.as_ref(), self.context)?;
        Ok(Some(change))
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
}
