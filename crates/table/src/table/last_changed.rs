//! When each part of a table last changed, so that no command lands on something that its sender
//! did not see.

use crate::{Command, Player, Room};

/// The version at which each part of a table last changed. The start of a round counts as a change
/// to all of them, since a table is loaded from there and knows nothing earlier.
#[derive(Clone)]
pub(crate) struct LastChanged {
    /// Who has which seat.
    seats: u64,
    /// Who has each seat, by its index.
    each_seat: Vec<u64>,
    /// Where `each_seat` ends, the seats have not changed since this.
    start: u64,
    /// Which round is the latest, and whether it is over.
    round: u64,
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
            each_seat: Vec::new(),
            start: version,
            round: version,
            debts: version,
            plan: version,
            host: version,
            book: version,
        }
    }

    /// The room went from `old` to `new` at `version`.
    pub fn note_room(&mut self, old: &Room, new: &Room, version: u64) {
        let seat_count = old.seats.len().max(new.seats.len());
        for index in 0..seat_count {
            if !is_same_person(old.seats.get(index), new.seats.get(index)) {
                self.note_seat(index, version);
            }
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

    fn note_seat(&mut self, index: usize, version: u64) {
        if self.each_seat.len() <= index {
            self.each_seat.resize(index + 1, self.start);
        }
        self.each_seat[index] = version;
        self.seats = version;
    }

    /// A round ended at `version`, or its end was changed or taken back.
    pub fn note_result(&mut self, version: u64) {
        self.round = version;
        self.debts = version;
        self.plan = version;
    }

    /// The record book changed at `version`.
    pub fn note_book(&mut self, version: u64) {
        self.book = version;
        self.debts = version;
    }

    /// The version at which a round last began or ended, or its end was changed.
    pub fn of_round(&self) -> u64 {
        self.round
    }

    /// The version since which the seat of this `number` has been the same person's.
    fn of_seat(&self, number: usize) -> u64 {
        let noted = self.each_seat.get(number.wrapping_sub(1));
        noted.copied().unwrap_or(self.start)
    }

    /// The version at which what `command` is about last changed; 0 if nothing can outdate it.
    pub fn of(&self, command: &Command) -> u64 {
        match command {
            Command::Join(_) => self.seats,
            // A position is a place among all the others.
            Command::ChangeSeat { change, .. } if change.position.is_some() => self.seats,
            Command::ChangeSeat { seat, .. } | Command::RemoveSeat { seat } => self.of_seat(*seat),
            Command::Settle => self.debts,
            Command::Configure(settings) if settings.revalue => self.debts,
            Command::Configure(settings) if settings.changes_plan() => self.plan,
            Command::Start(_) => self.plan,
            Command::AddPast(_) => self.book,
            Command::ClaimHost | Command::WithdrawClaim => self.host,
            Command::Configure(_)
            | Command::OrderSeats(_)
            | Command::Move(_)
            | Command::Correct(_)
            | Command::ChangeResult { .. }
            | Command::JoinPeople(_)
            | Command::PartPeople(_)
            | Command::Contest(_)
            | Command::Report(_)
            | Command::TakeSeat(_)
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

/// Whether a seat's number means the same person, `old` and `new`. `None` stands for no such seat.
fn is_same_person(old: Option<&Player>, new: Option<&Player>) -> bool {
    let (Some(old), Some(new)) = (old, new) else {
        return false;
    };
    old.id == new.id && old.name == new.name && old.has_left() == new.has_left()
}
