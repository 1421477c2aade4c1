//! Running what an organiser asks of a contest.

use dicecup_rules::Name;

use super::{Contest, ContestCommand, ContestFault, Part};
use crate::{Change, Refusal, commands::Draft, records::Id};

impl Draft<'_> {
    /// Runs a `command` to the table's contest.
    pub(crate) fn run_contest(
        mut self,
        command: &ContestCommand,
    ) -> Result<Option<Change>, Refusal> {
        self.check_from_owner()?;
        let table = self.table;
        let contest = table.book.contest().ok_or(ContestFault::NoContest);
        match command {
            ContestCommand::Change(change) => self.change_contest(contest.ok(), change)?,
            ContestCommand::Draw(request) => self.draw(contest?, request)?,
            ContestCommand::ChangeRound(number, change) => {
                self.change_round(contest?, *number, change)?
            }
            ContestCommand::TakeBack(number) => self.take_back(contest?, *number)?,
            ContestCommand::Enter(id, result) => self.enter_result(contest?, *id, result)?,
        }
        self.make_pass_secret();
        self.finish()
    }

    pub(super) fn put_parts(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.add_to_book(|draft| parts.into_iter().for_each(|part| draft.put_part(part)));
    }

    /// The entrant of `contest` who has this `name`.
    pub(super) fn entrant(&self, contest: Option<&Contest>, name: &Name) -> Result<Id, Refusal> {
        let person = self.book.person_in_sheet(name).map(|id| self.book.root(id));
        let mut entrants = contest.iter().flat_map(|contest| &contest.entrants);
        let entrant = entrants.find(|entrant| Some(entrant.person) == person);
        Ok(entrant
            .ok_or_else(|| Refusal::NotInBook(name.clone()))?
            .person)
    }
}
