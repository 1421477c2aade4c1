//! When a table may be deleted, brought back and erased.

use dicecup_service::Expiry;

use super::{Table, seats::Seat};
use crate::{
    command::{Command, Order},
    scheduler::DAY,
};

const TIME_TO_RESTORE: u64 = 30 * DAY;

#[derive(Clone, Default)]
pub struct Deletion {
    /// When it was deleted, unless it has been brought back.
    at: Option<u64>,
    has_happened: bool,
    /// Whether expiry has found that its time is up.
    has_expired: bool,
}

impl Table {
    pub fn is_deleted(&self) -> bool {
        self.deletion.at.is_some()
    }

    pub fn was_ever_deleted(&self) -> bool {
        self.deletion.has_happened
    }

    pub fn can_be_restored(&self, now: u64) -> bool {
        self.deletion.at.is_none_or(|at| now < at + TIME_TO_RESTORE)
    }

    fn note_deletion(&mut self, now: u64) {
        self.deletion.at = Some(now);
        self.deletion.has_happened = true;
        self.roles.forget_bid();
        self.history.push(self.shown.clone());
        self.changed_at = now;
    }

    pub fn delete(&mut self, order: &Order, now: u64) {
        let is_asked = matches!(order.command, Command::Delete | Command::Erase);
        assert!(is_asked, "another order deleted the table");
        assert!(
            self.roles.is_owner(order.token.as_deref()),
            "it was deleted without the right"
        );
        self.note_deletion(now);
    }

    pub fn restore(&mut self, now: u64) {
        assert!(self.can_be_restored(now), "it was brought back too late");
        self.deletion.at = None;
    }

    pub fn check_erasure(&self, order: &Order) {
        assert!(
            matches!(order.command, Command::Erase),
            "another order erased the table"
        );
        assert!(
            self.roles.is_owner(order.token.as_deref()),
            "it was erased without the right"
        );
    }

    pub fn expire(&mut self, expiry: Expiry, now: u64) {
        let age = now - self.changed_at;
        if expiry.any_millis.is_none_or(|millis| age < millis) {
            assert!(
                age >= expiry.unused_millis,
                "a table expired before its time"
            );
            let is_empty = self.seats.iter().all(Seat::is_bot)
                && self.options["name"] == ""
                && self.shown.table.round.is_none()
                && self.book.results.is_empty();
            assert!(is_empty, "a table expired with something in it");
        }
        self.deletion.has_expired = true;
        self.note_deletion(now);
    }

    /// Expiry has erased it.
    pub fn check_time_is_up(&self, now: u64) {
        let is_up = self.deletion.has_expired || !self.can_be_restored(now);
        assert!(is_up, "a table was erased before its time");
    }
}
