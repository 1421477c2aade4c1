//! Record books. They are read from the entries that start rounds, and never from the moves.

use std::sync::Arc;

use dicecup_host::joint_standings::JoinedTable;
use dicecup_table::{
    Code, Refusal, Stretch, Table,
    records::{Book, BookEvent},
};

use super::TableVisit;
use crate::{Counted, Problem, Request, Row, Service};

impl TableVisit<'_> {
    /// The table as it stands, with its record book.
    pub async fn with_book(&self) -> Result<JoinedTable, Problem> {
        let service = self.service;
        service
            .with_book(self.request, self.code(), self.table())
            .await
    }
}

impl Service {
    /// The tables in a `list` of codes as people type it, each with its record book.
    pub(crate) async fn books(
        &self,
        request: &Request<'_>,
        list: &str,
    ) -> Result<Vec<JoinedTable>, Problem> {
        let wrong_code = |code: String| request.count_wrong_code(Refusal::NoSuchTable(code).into());
        let codes = JoinedTable::parse_codes(list).map_err(wrong_code)?;
        if codes.len() > JoinedTable::MAX_TABLES {
            return Err(Refusal::OutOfRange("tables", 1, JoinedTable::MAX_TABLES as u32).into());
        }

        let mut tables = Vec::new();
        for code in codes {
            let found = self.peek_at_table(code).await;
            // Past the limit, a right guess must look like a wrong one.
            if request.limits.is_spent(Counted::WrongCode) {
                return Err(Problem::TooManyGuesses);
            }
            let table = match found {
                Err(Problem::NoTable) => return Err(wrong_code(code.to_string())),
                found => found?,
            };
            tables.push(self.with_book(request, code, table).await?);
        }
        Ok(tables)
    }

    async fn with_book(
        &self,
        request: &Request<'_>,
        code: Code,
        table: Arc<Table>,
    ) -> Result<JoinedTable, Problem> {
        let latest_round = table
            .latest_round
            .as_ref()
            .map_or(0, |latest| latest.number);
        let read = Box::pin(self.history(request, code, latest_round));
        let history = self
            .tables
            .histories
            .get((code, latest_round), read)
            .await?;
        let make_book = move || {
            let book = Book::new(history.iter().chain(&table.book_events()));
            JoinedTable { code, table, book }
        };
        self.analysis.run_briefly(make_book).await
    }

    /// What the book had gained by the start of `latest_round`. That can no longer change.
    async fn history(
        &self,
        request: &Request<'_>,
        code: Code,
        latest_round: u32,
    ) -> Result<Arc<Vec<BookEvent>>, Problem> {
        let worker = self.analysis.reserve_for_files(request.limits).await?;
        let mut events = Vec::new();
        let mut unread_rounds = 1..u64::from(latest_round) + 1;
        // The version at which the round before the unread ones started, or the table opened.
        let mut previous_start = 1;
        while !unread_rounds.is_empty() {
            let starts = self.store.round_starts(code, unread_rounds.clone()).await?;
            let Some(last_start) = starts.last().map(|row| row.version) else {
                break;
            };
            unread_rounds.start += starts.len() as u64;

            let stretches = worker
                .run(move || Stretch::read(starts.iter().map(Row::parts), previous_start))
                .await?
                .map_err(|damage| self.report_damage(code, &damage))?;
            previous_start = last_start;
            for stretch in stretches {
                match stretch {
                    Stretch::Known(known) => events.extend(known),
                    // The first release stored no results, so its rounds are played through.
                    Stretch::Unknown(versions) => {
                        events.extend(self.replay(code, versions).await?.book_events());
                    }
                }
            }
        }
        Ok(Arc::new(events))
    }
}
