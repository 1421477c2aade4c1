//! How the host's role passes to another device: by a bid that the host lets run out, or by the key
//! in the private host link.

use super::{Change, Context, Draft, Refusal};
use crate::{Claim, Device, Room, Table};

impl Draft<'_> {
    /// Bids to take over as host. From the host, it turns such a bid down. The owner need not wait.
    pub fn claim_host(mut self) -> Result<Option<Change>, Refusal> {
        if self.is_from_host() {
            return self.withdraw_claim();
        }
        if self.is_from_owner() {
            self.room.give_to(self.sender);
            self.room.claim = None;
            return self.finish();
        }
        if let Some(claim) = &self.room.claim
            && claim.device != *self.sender
            && let Some(rival) = self.room.first_seat_of(Some(&claim.device))
        {
            return Err(Refusal::BidPending(rival.name.clone()));
        }
        // Bidding again does not start the wait afresh.
        if self.room.claim.is_none() {
            self.room.claim = Some(Claim {
                device: self.sender.clone(),
                due: self.context.now + self.context.takeover,
            });
        }
        self.finish()
    }

    /// Takes the sender's bid back. From the host, it turns anybody's down.
    pub fn withdraw_claim(mut self) -> Result<Option<Change>, Refusal> {
        if let Some(claim) = &self.room.claim
            && (claim.device == *self.sender || self.is_from_host())
        {
            self.room.claim = None;
        }
        self.finish()
    }

    /// Makes `key` the key of the private host link, or has no such link.
    pub fn set_host_key(mut self, key: Option<&str>) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        self.room.host_key = key.map(Device::of);
        self.finish()
    }

    /// Makes the sender the owner and the host, if `key` is that of the private host link.
    pub fn use_host_key(self, key: &str) -> Result<Option<Change>, Refusal> {
        if self.room.host_key != Some(Device::of(key)) {
            return Err(Refusal::WrongKey);
        }
        self.take_ownership()
    }

    /// Makes the sender the owner and the host.
    pub fn take_ownership(mut self) -> Result<Option<Change>, Refusal> {
        self.room.give_to(self.sender);
        self.finish()
    }
}

impl Table {
    /// Makes the bidder the host. The caller has found that the bid is due.
    pub fn hand_over(&self, context: &Context) -> Result<Change, Refusal> {
        let mut room = Room::clone(&self.room);
        if let Some(claim) = room.claim.take() {
            room.make_host(&claim.device);
        }
        self.change_to(&room, None, context)
    }
}
