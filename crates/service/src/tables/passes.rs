//! The tables that are opened by a contest's passes, and how their results get back to it.

use std::sync::Arc;

use dicecup_rules::Rolls;
use dicecup_table::{
    Code, Command, Device, Table,
    contest::{ContestLink, Report},
};

use super::TableVisit;
use crate::{Counted, Problem, Service, StoreError, token::Token};

/// How many of a pass's codes are tried. Even one is hardly ever another table's.
const CODES_TRIED: usize = 8;

/// The table to which a pass leads.
pub(crate) struct PassTable {
    pub code: Code,
    /// `None` until somebody has opened it.
    pub table: Option<Arc<Table>>,
}

impl Service {
    /// Finds the table to which `link` leads. That brings it into memory, where it reports any
    /// result that a crash has kept from its contest.
    pub(crate) async fn table_by_pass(
        self: &Arc<Self>,
        link: &ContestLink,
    ) -> Result<PassTable, Problem> {
        for code in link.codes().take(CODES_TRIED) {
            let table = match self.live_table(code).await {
                Ok(live) => live.snapshot().table().clone(),
                Err(Problem::NoTable) => return Ok(PassTable { code, table: None }),
                Err(problem) => return Err(problem),
            };
            let opened_by = table.room.contest_link.as_ref();
            if opened_by.is_some_and(|own| own.is_like(link)) && !table.is_deleted() {
                let table = Some(table);
                return Ok(PassTable { code, table });
            }
        }
        Err(Problem::CannotOpen)
    }

    /// Gives `report` to the contest that the table with this `code` keeps.
    pub(super) async fn deliver(
        self: &Arc<Self>,
        code: Code,
        report: Report,
    ) -> Result<(), Problem> {
        let contest = self.live_table(code).await?;
        // Its pass is all that a report is judged by.
        let nobody = Device::of("");
        contest
            .run(nobody, Command::Report(Box::new(report)), None)
            .await?;
        Ok(())
    }
}

impl TableVisit<'_> {
    /// Opens the table to which `link` leads under this `code`, with the sender as its host, and
    /// returns their token. It is `None` if another phone has been quicker.
    pub async fn open_by_pass(
        &self,
        link: ContestLink,
        code: Code,
        rolls: Rolls,
    ) -> Result<Option<Token>, Problem> {
        if !self.request.limits.allow(Counted::NewTable) {
            return Err(Problem::TooManyTables);
        }
        let service = self.service;
        let token = self.request.credentials.new_token(code, &*service.runtime);
        let changes =
            self.table()
                .open_by_pass(link, &token.device(), rolls, &service.context())?;
        match service.create_table(code, changes).await {
            Ok(()) => Ok(Some(token)),
            Err(Problem::Storage(StoreError::Conflict)) => Ok(None),
            Err(problem) => Err(problem),
        }
    }

    /// Gives the sender, who has the pass of the table with this `code`, the seat of the player
    /// with this `id` there. Returns their token.
    pub async fn take_seat_by_pass(&self, code: Code, id: u32) -> Result<Token, Problem> {
        let mut there = TableVisit::begin(self.service, self.request, code.as_str()).await?;
        let token = there.admit()?;
        there.run(Command::TakeSeat(id)).await?;
        Ok(token)
    }
}
