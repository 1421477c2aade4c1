//! What the host can do to the record book and the debts.

use dicecup_rules::{Name, Round};

use super::{Change, Draft, Refusal};
use crate::{records::RoundId, stored, table::Action};

impl Draft<'_> {
    /// Marks every debt as paid.
    pub fn settle(mut self) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        let table = self.table;
        self.room
            .ledger
            .settle(|ledger| table.totals_from(ledger).ledger);
        self.finish()
    }

    /// Adds `rounds`, which were played elsewhere, to the record book.
    pub fn add_past_games(mut self, rounds: &[Round]) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        let fitting = stored::rounds_that_fit_one_entry(rounds);
        if fitting < rounds.len() {
            return Err(Refusal::FileTooLong("rounds", fitting));
        }
        if !rounds.is_empty() {
            self.action = Some(Action::AddPast(rounds.to_vec()));
        }
        self.finish()
    }

    /// Takes the past game of this `id` out of the record book.
    pub fn strike_past_game(mut self, id: RoundId) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        self.action = Some(Action::Strike(id));
        self.finish()
    }

    /// Gives `to` the seat, the results and the debts of `from`.
    pub fn merge_people(mut self, from: &Name, to: &Name) -> Result<Option<Change>, Refusal> {
        self.check_from_host()?;
        let from_has_seat = self.room.named(from).is_some();
        if from_has_seat && self.room.named(to).is_some() {
            return Err(Refusal::TwoPeople(from.clone(), to.clone()));
        }
        self.room.departed.retain(|person| person.name != *from);
        if from_has_seat {
            // That seat is about to have the name `to`, who is then no longer away.
            self.room.departed.retain(|person| person.name != *to);
        }
        self.rename(from, to);
        self.finish()
    }
}
