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
//! holds the difference between the two rooms. Whatever an entry adds to the record book, such as
//! the result of a round that it ends, is stored with it.

mod book;
mod context;
mod deleting;
mod draft;
mod hosting;
mod moves;
mod names;
mod opening;
mod refusal;
mod requests;
mod rounds;
mod seating;
mod settings;

use std::sync::Arc;

pub use context::{Context, DayOf};
pub(crate) use draft::Draft;
pub use refusal::Refusal;
pub(crate) use requests::present;
pub use requests::{
    Command, Correction, Entropy, NewMove, NewRound, NewSeat, SamePerson, SeatChange, SeatOrder,
    Settings,
};

pub(crate) use rounds::begin_round;
pub(crate) use settings::{MAX_CURRENCY_CHARS, check_chip_value, check_options};

use crate::{
    Device, Entry, Table,
    records::{Additions, Book},
    table::NO_DAY,
};

/// What a table has decided, and does not show until it is stored.
pub struct Change {
    /// The entry to store.
    pub entry: Entry,
    /// What it adds to the record book, which is stored with it.
    pub additions: Additions,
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
        self.check_exists(device, command, context)?;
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
            Command::OrderSeats(order) => draft().order_seats(order),
            Command::Configure(settings) => draft().configure(settings),
            Command::ClaimHost => draft().claim_host(),
            Command::WithdrawClaim => draft().withdraw_claim(),
            Command::SetHostKey(key) => draft().set_host_key(key.as_deref()),
            Command::UseHostKey(key) => draft().use_host_key(key),
            Command::TakeOwnership => draft().take_ownership(),
            Command::Settle => draft().settle(),
            Command::AddPast(additions) => draft().add_past_games(additions),
            Command::ChangeResult { id, change } => draft().change_result(id, change),
            Command::JoinPeople(names) => draft().join_people(names),
            Command::PartPeople(id) => draft().part_people(*id),
            Command::Contest(command) => draft().run_contest(command),
            Command::Report(report) => draft().take_report(report),
            Command::TakeSeat(id) => draft().take_seat(*id),
            Command::TakeIn(request) => draft().take_in(request),
            Command::Delete => self.decide_deletion(device, context),
            Command::Restore => self.decide_restoration(device, context),
        }
    }

    /// Refuses a `device` that is neither the host's nor holds a seat, unless its `command` is one
    /// by which a stranger comes in.
    fn check_known(&self, device: &Device, command: &Command) -> Result<(), Refusal> {
        let is_for_strangers = matches!(
            command,
            Command::Join(_)
                | Command::UseHostKey(_)
                | Command::TakeOwnership
                | Command::Report(_)
                | Command::TakeSeat(_)
        );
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

    /// The change that `entry` makes.
    fn change_by(&self, entry: Entry) -> Result<Change, Refusal> {
        self.change_with(entry, self.book.clone(), Additions::default())
    }

    /// The change that `entry` makes together with these `additions`, which give this `book`.
    ///
    /// If the turn then falls to somebody who is away, the entry skips them too. If it ends the
    /// round, or changes its end, it brings the result into the book.
    fn change_with(
        &self,
        mut entry: Entry,
        book: Arc<Book>,
        mut additions: Additions,
    ) -> Result<Change, Refusal> {
        let mut table = self.clone();
        table.book = book;
        table.apply_dated(&entry, NO_DAY)?;
        let after_entry = table
            .lineage
            .clone()
            .filter(|_| entry.starts_round().is_some());
        if let Some(skips) = table.decide_skips() {
            table.skip(&skips, entry.at)?;
            entry.add_skips(&skips);
        }

        // A round that starts may be over already, and is in the book then.
        let (before, was_over) = match &after_entry {
            Some(lineage) => (Some(lineage), false),
            None => (self.lineage.as_ref(), self.in_play().is_none()),
        };
        if (was_over || table.in_play().is_none()) && table.lineage.as_ref() != before {
            let for_end = table.additions_for_end(entry.at);
            table.book = Arc::new(table.book.with([&for_end.facts]));
            additions.append(for_end);
        }
        if !additions.facts.is_empty() {
            entry.note_facts();
            table.last_changed.note_book(table.version);
        }
        Ok(Change {
            entry,
            additions,
            table,
        })
    }
}
