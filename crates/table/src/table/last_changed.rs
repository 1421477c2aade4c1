//! When each part of a table last changed, so that no command lands on something that its sender did not see.

use crate::{Command, Room};

/// The version at which each part last changed. The start of a round counts for all, since a table is loaded from there.
#[derive(Clone, Copy, Default)]
pub(crate) struct LastChanged {
    /// Who has which seat.
    seats: u64,
    debts: u64,
    /// The game to come, and whether a round is in play.
    plan: u64,
    /// Who is the host, and who bids to be.
    host: u64,
    /// What the record book holds, but for the latest round.
    pub book: u64,
}

impl LastChanged {
    pub fn all(version: u64) -> LastChanged {
        LastChanged {
            seats: version,
            debts: version,
            plan: version,
            host: version,
            book: version,
        }
    }

    pub fn room_changed(&mut self, old: &Room, new: &Room, version: u64) {
        let mark = |part: &mut u64, changed: bool| {
            if changed {
                *part = version
            }
        };
        let [old_seats, new_seats] = [old, new].map(|room| {
            room.seats
                .iter()
                .map(|sitter| (sitter.id, &sitter.name, sitter.leaving))
        });
        mark(&mut self.seats, old_seats.ne(new_seats));
        mark(
            &mut self.debts,
            (&old.ledger, old.round_chip_value, &old.round_currency)
                != (&new.ledger, new.round_chip_value, &new.round_currency),
        );
        mark(&mut self.plan, old.plan != new.plan);
        mark(
            &mut self.host,
            (&old.host, &old.claim) != (&new.host, &new.claim),
        );
    }

    /// A round has ended, or its end was taken back.
    pub fn result_changed(&mut self, version: u64) {
        (self.debts, self.plan) = (version, version);
    }

    /// The version at which what `command` is about last changed. A move has a version of its own.
    pub fn of(&self, command: &Command) -> u64 {
        match command {
            Command::Join(_) | Command::ChangeSeat { .. } | Command::RemoveSeat { .. } => {
                self.seats
            }
            Command::Settle => self.debts,
            Command::Configure(settings) if settings.revalue => self.debts,
            Command::Configure(settings) if settings.game.is_some() || settings.rules.is_some() => {
                self.plan
            }
            Command::AddPast(_) | Command::Strike(_) | Command::Merge { .. } => self.book,
            Command::Start(_) => self.plan,
            Command::ClaimHost | Command::WithdrawClaim => self.host,
            Command::Configure(_)
            | Command::Move(_)
            | Command::Correct(_)
            | Command::AddEntropy(_)
            | Command::SetHostKey(_)
            | Command::UseHostKey(_) => 0,
        }
    }
}
