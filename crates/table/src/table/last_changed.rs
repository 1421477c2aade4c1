//! When each part of a table last changed, so that no command lands on something that its sender
//! did not see.

use crate::{Command, Player, Room};

/// The version at which each part of a table last changed. The start of a round counts as a change
/// to all of them, since a table is loaded from there and knows nothing earlier.
#[derive(Clone, Copy)]
pub(crate) struct LastChanged {
    /// Who has which seat.
    seats: u64,
    /// Who owes what.
    debts: u64,
    /// The game to come, and whether a round is in play.
    plan: u64,
    /// Who is the host, and who bids to be.
    host: u64,
    /// What the record book holds.
    book: u64,
}

impl LastChanged {
    /// Every part changed at `version`.
    pub fn all(version: u64) -> LastChanged {
        LastChanged {
            seats: version,
            debts: version,
            plan: version,
            host: version,
            book: version,
        }
    }

    /// The room went from `old` to `new` at `version`.
    pub fn note_room(&mut self, old: &Room, new: &Room, version: u64) {
        if !is_same_seating(&old.seats, &new.seats) {
            self.seats = version;
        }
        if old.round_chip_value != new.round_chip_value {
            self.debts = version;
        }
        if old.plan != new.plan {
            self.plan = version;
        }
        if old.host != new.host || old.claim != new.claim {
            self.host = version;
        }
    }

    /// A round ended at `version`, or its end was changed or taken back.
    pub fn note_result(&mut self, version: u64) {
        self.debts = version;
        self.plan = version;
    }

    /// The record book changed at `version`.
    pub fn note_book(&mut self, version: u64) {
        self.book = version;
        self.debts = version;
    }

    /// The version at which what `command` is about last changed; 0 if nothing can outdate it.
    pub fn of(&self, command: &Command) -> u64 {
        match command {
            Command::Join(_) | Command::ChangeSeat { .. } | Command::RemoveSeat { .. } => {
                self.seats
            }
            Command::Settle => self.debts,
            Command::Configure(settings) if settings.revalue => self.debts,
            Command::Configure(settings) if settings.changes_plan() => self.plan,
            Command::Start(_) => self.plan,
            Command::AddPast(_) => self.book,
            Command::ClaimHost | Command::WithdrawClaim => self.host,
            Command::Configure(_)
            | Command::Move(_)
            | Command::Correct(_)
            | Command::ChangeResult { .. }
            | Command::JoinPeople(_)
            | Command::PartPeople(_)
            | Command::TakeIn(_)
            | Command::Delete
            | Command::Restore
            | Command::TakeOwnership
            | Command::AddEntropy(_)
            | Command::SetHostKey(_)
            | Command::UseHostKey(_) => 0,
        }
    }
}

/// Whether each seat's number means the same person in `new` as it did in `old`.
fn is_same_seating(old: &[Player], new: &[Player]) -> bool {
    let is_same = |(old, new): (&Player, &Player)| {
        old.id == new.id && old.name == new.name && old.has_left() == new.has_left()
    };
    old.len() == new.len() && old.iter().zip(new).all(is_same)
}
