//! Deleting a table, and bringing it back. Both are entries like any other, so nothing is lost
//! until the table is erased from its store.

use super::{Change, Command, Context, Refusal};
use crate::{Device, Room, Table};

const DAY_MILLIS: u64 = 24 * 3_600_000;

impl Table {
    /// The days for which a deleted table can be brought back.
    pub const DAYS_TO_RESTORE: u64 = 30;

    /// The same time in milliseconds.
    pub const MILLIS_TO_RESTORE: u64 = Table::DAYS_TO_RESTORE * DAY_MILLIS;

    /// Whether it has been deleted. It then takes no command but to be brought back.
    pub fn is_deleted(&self) -> bool {
        self.room.deleted_at.is_some()
    }

    /// Whether it was deleted too long before `now` to be brought back.
    pub fn is_past_restoring(&self, now: u64) -> bool {
        let is_too_old = |deleted_at: u64| now >= deleted_at + Table::MILLIS_TO_RESTORE;
        self.room.deleted_at.is_some_and(is_too_old)
    }

    /// The change that deletes it. The caller has found that this is wanted.
    pub fn deletion(&self, context: &Context) -> Result<Change, Refusal> {
        let mut room = Room::clone(&self.room);
        room.deleted_at = Some(context.now);
        room.claim = None;
        self.change_to(&room, None, context)
    }

    pub(super) fn decide_deletion(
        &self,
        device: &Device,
        context: &Context,
    ) -> Result<Option<Change>, Refusal> {
        self.room.check_owner(Some(device))?;
        if self.is_deleted() {
            return Ok(None);
        }
        self.deletion(context).map(Some)
    }

    pub(super) fn decide_restoration(
        &self,
        device: &Device,
        context: &Context,
    ) -> Result<Option<Change>, Refusal> {
        self.room.check_owner(Some(device))?;
        if !self.is_deleted() {
            return Ok(None);
        }
        let mut room = Room::clone(&self.room);
        room.deleted_at = None;
        self.change_to(&room, None, context).map(Some)
    }

    /// Whether it exists for `device` at the time `now`. A deleted one does only for its owner.
    pub fn exists_for(&self, device: Option<&Device>, now: u64) -> bool {
        !self.is_deleted() || (self.room.is_owner(device) && !self.is_past_restoring(now))
    }

    /// Refuses a `command` to a deleted table, unless it is its owner's and is about the deletion.
    pub(super) fn check_exists(
        &self,
        device: &Device,
        command: &Command,
        context: &Context,
    ) -> Result<(), Refusal> {
        let is_about_deletion = matches!(command, Command::Delete | Command::Restore);
        let is_allowed = is_about_deletion && self.exists_for(Some(device), context.now);
        if self.is_deleted() && !is_allowed {
            return Err(Refusal::Deleted);
        }
        Ok(())
    }
}
