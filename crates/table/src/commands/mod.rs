//! How a table decides a command.
//!
//! Deciding changes nothing. It gives a [`Change`]: an entry to store, and the table as it will be
//! once that entry is stored. This is the way of a move, when Ann taps "Roll" at version 7:
//!
//! 1. Her device sends `Command::Move` with the text `roll` and the version 7.
//! 2. [`Table::run`] checks that the table knows her device, and passes the command to `moves`.
//! 3. `moves` checks that the round has not changed since version 7, and that the seat in turn is
//!    hers. It then takes the next dice from the round's seed, say `5 1 3`.
//! 4. What happened becomes an entry: `{"at":…,"step":{"do":"move","text":"5 1 3","by":"player"}}`.
//! 5. [`Table::change_by`] applies that entry to a copy of the table, just as loading it would. The
//!    rules check the move here, so an entry that could not be loaded is never stored.
//! 6. The caller stores the entry as version 8, and only then shows the new table.
//!
//! A command that changes the room goes the same way, but works on a [`Draft`] in step 3. Its entry
//! holds the difference between the two rooms.

mod book;
mod context;
mod draft;
mod hosting;
mod moves;
mod opening;
mod refusal;
mod requests;
mod rounds;
mod seating;
mod settings;

pub use context::{Context, DayOf};
use draft::Draft;
pub use refusal::Refusal;
pub use requests::{
    Command, Correction, Entropy, NewMove, NewRound, NewSeat, SamePerson, SeatChange, Settings,
};

use crate::{Device, Entry, Table};

/// What a table has decided, and does not show until it is stored.
pub struct Change {
    /// The entry to store.
    pub entry: Entry,
    /// The table after it.
    pub table: Table,
}

impl Table {
    /// The change that `command` from `device` makes; `None` where it changes nothing.
    ///
    /// `seen` is the version that its sender saw, if that is known. The command is refused if what
    /// it is about has changed since.
    pub fn run(
        &self,
        device: &Device,
        command: &Command,
        seen: Option<u64>,
        context: &Context,
    ) -> Result<Option<Change>, Refusal> {
        self.check_known(device, command)?;
        if let Some(seen) = seen {
            self.check_unchanged_since(seen, command)?;
        }

        let draft = || Draft::new(self, device, context);
        match command {
            Command::Move(request) => self.decide_move(device, request, context).map(Some),
            Command::Correct(request) => self.decide_correction(device, request, context).map(Some),
            Command::Start(request) => draft().start_round(request).map(Some),
            Command::AddEntropy(request) => draft().add_entropy(request),
            Command::Join(request) => draft().join(request),
            Command::ChangeSeat { seat, change } => draft().change_seat(*seat, change),
            Command::RemoveSeat { seat } => draft().remove_seat(*seat),
            Command::Configure(settings) => draft().configure(settings),
            Command::ClaimHost => draft().claim_host(),
            Command::WithdrawClaim => draft().withdraw_claim(),
            Command::SetHostKey(key) => draft().set_host_key(key.as_deref()),
            Command::UseHostKey(key) => draft().use_host_key(key),
            Command::Settle => draft().settle(),
            Command::AddPast(rounds) => draft().add_past_games(rounds),
            Command::Strike(id) => draft().strike_past_game(*id),
            Command::Merge { from, to } => draft().merge_people(from, to),
        }
    }

    /// Refuses a `device` that is neither the host's nor holds a seat, unless its `command` is one
    /// by which a stranger comes in.
    fn check_known(&self, device: &Device, command: &Command) -> Result<(), Refusal> {
        let is_for_strangers = matches!(command, Command::Join(_) | Command::UseHostKey(_));
        if !is_for_strangers && !self.room.knows(Some(device)) {
            return Err(Refusal::Stranger);
        }
        Ok(())
    }

    /// Refuses `command` if what it is about has changed since the version `seen`.
    fn check_unchanged_since(&self, seen: u64, command: &Command) -> Result<(), Refusal> {
        // These two carry a version of their own, which is checked against the round.
        if matches!(command, Command::Move(_) | Command::Correct(_)) {
            return Ok(());
        }
        if seen < self.last_changed.of(command) || seen > self.version {
            return Err(Refusal::TableChanged);
        }
        Ok(())
    }

    /// The change that `entry` makes. If the turn then falls to somebody who is away, the entry
    /// skips them too.
    fn change_by(&self, mut entry: Entry) -> Result<Change, Refusal> {
        let mut table = self.clone();
        table.try_apply(&entry)?;
        if let Some(skips) = table.decide_skips() {
            table.skip(&skips, entry.at)?;
            entry.add_skips(&skips);
        }
        Ok(Change { entry, table })
    }
}
