//! Reading what a record book keeps apart: the turns of its rounds, for a sheet, a review, the game
//! file or a copy.

use std::sync::Arc;

use dicecup_host::joint_standings::JoinedTable;
use dicecup_rules::Round;
use dicecup_table::{
    Code, Handle, Refusal, Table,
    records::{Facts, Id, NamedOutcome, TurnsByKey},
};

use super::{TableVisit, log::WHOLE_LOG};
use crate::{Counted, PAGE_ROWS, Problem, Request, Service, analysis::Reservation};

impl TableVisit<'_> {
    /// The round of the record book that `written_id` names in a path.
    pub fn result(&self, written_id: &str) -> Result<NamedOutcome, Problem> {
        let table = self.table();
        let named = table.book.find(written_id).ok_or(Refusal::NoSuchResult)?;
        Ok(named.clone())
    }

    /// The turns of the round `named`, played through. It is `None` where they are lost.
    pub async fn round_of(&self, named: &NamedOutcome) -> Result<Option<Arc<Round>>, Problem> {
        let Some(key) = named.outcome.turns_key() else {
            return Ok(None);
        };
        let service = self.service;
        let turns = service.turns(self.code(), vec![key]).await?;
        let named = named.clone();
        let round = service
            .analysis
            .run_briefly(move || named.round(&turns))
            .await?;
        let round = round.map_err(|damage| service.report_damage(self.code(), &damage))?;
        Ok(Some(Arc::new(round)))
    }

    /// The round that `written_id` names in a path, with its turns.
    pub async fn round_to_review(
        &self,
        written_id: &str,
    ) -> Result<(NamedOutcome, Arc<Round>), Problem> {
        let named = self.result(written_id)?;
        let round = self.round_of(&named).await?.ok_or(Refusal::NoSuchResult)?;
        Ok((named, round))
    }

    /// The table's game file: every round so far, or before the first round its header.
    pub async fn game_file(&self) -> Result<String, Problem> {
        let table = self.table();
        let worker = self.reserve_for_files().await?;
        let turns = self
            .service
            .turns(self.code(), table.book.turns_keys())
            .await?;
        let file = worker.run(move || table.game_file(&turns)).await?;
        file.map_err(|damage| self.service.report_damage(self.code(), &damage))
    }

    /// The JSON of the table's copy.
    pub async fn copy(&self) -> Result<String, Problem> {
        let code = self.code();
        let table = self.table();
        let worker = self.reserve_for_files().await?;
        let turns = self.service.turns(code, table.book.turns_keys()).await?;
        worker
            .run(move || table.copy(Some(code), turns).to_json())
            .await
    }

    /// Waits for a worker that reads or writes whole books and game files.
    pub async fn reserve_for_files(&self) -> Result<Reservation, Problem> {
        let analysis = &self.service.analysis;
        analysis.reserve_for_files(self.request.limits).await
    }
}

impl Service {
    /// The turns that a table has under these `keys`.
    pub(crate) async fn turns(&self, code: Code, keys: Vec<Id>) -> Result<TurnsByKey, Problem> {
        let mut all = TurnsByKey::new();
        for page in keys.chunks(PAGE_ROWS) {
            for turns in self.store.turns(code, page).await? {
                all.insert(turns.key, Arc::new(turns));
            }
        }
        Ok(all)
    }

    /// The JSON of a copy of a table that does not load. It has as much as can be read, and nothing
    /// is written to make it.
    pub(crate) async fn salvage(
        &self,
        request: &Request<'_>,
        code: Code,
    ) -> Result<String, Problem> {
        let worker = self.analysis.reserve_for_files(request.limits).await?;
        let log = self.read_whole_log(code).await?;
        let rows = self.facts_rows(code, WHOLE_LOG).await?;
        let row_count = rows.len();
        let read = move || rows.iter().filter_map(|row| row.read().ok()).collect();
        let facts: Vec<Facts> = worker.run(read).await?;
        let keys = facts.iter().flat_map(Facts::turns_keys).collect();
        let turns = self.turns(code, keys).await?;

        let write = move || {
            let mut copy = log.copy(Some(code), &facts, turns)?;
            copy.is_partial |= facts.len() < row_count;
            Ok(copy.to_json())
        };
        let json = worker.run(write).await?;
        json.map_err(|damage| self.report_damage(code, &damage))
    }

    /// The tables in a `list` of codes and keys as people type it.
    pub(crate) async fn books(&self, request: &Request<'_>, list: &str) -> Result<Books, Problem> {
        let handles = JoinedTable::parse_list(list)
            .map_err(|word| request.count_wrong_code(Refusal::NoSuchTable(word).into()))?;
        if handles.len() > JoinedTable::MAX_TABLES {
            return Err(Refusal::OutOfRange("tables", 1, JoinedTable::MAX_TABLES as u32).into());
        }

        let mut books = Books::default();
        let mut codes = Vec::new();
        for handle in handles {
            let found = self.book_of(handle).await;
            // Past the limit, a right guess must look like a wrong one.
            if request.limits.is_spent(Counted::WrongCode) {
                return Err(Problem::TooManyGuesses);
            }
            match found? {
                // A table may be named both by its code and by its key.
                Some((code, _)) if codes.contains(&code) => {}
                Some((code, table)) => {
                    codes.push(code);
                    books.found.push(JoinedTable { handle, table });
                }
                None if request.limits.allow(Counted::WrongCode) => books.missing.push(handle),
                None => return Err(Problem::TooManyGuesses),
            }
        }
        Ok(books)
    }

    /// The table with this `handle`, and its code. `None` if there is none, or it is deleted.
    async fn book_of(&self, handle: Handle) -> Result<Option<(Code, Arc<Table>)>, Problem> {
        let code = match handle {
            Handle::Code(code) => Some(code),
            Handle::Key(key) => self.table_of(key).await?,
        };
        let Some(code) = code else {
            return Ok(None);
        };
        match self.peek_at_table(code).await {
            Ok(table) if !table.is_deleted() => Ok(Some((code, table))),
            Ok(_) | Err(Problem::NoTable) => Ok(None),
            Err(problem) => Err(problem),
        }
    }
}

/// The tables that a list names.
#[derive(Default)]
pub(crate) struct Books {
    pub found: Vec<JoinedTable>,
    /// What names no table.
    pub missing: Vec<Handle>,
}

impl Books {
    /// Refuses a list that has anything which names no table.
    pub fn check_all_found(&self) -> Result<(), Refusal> {
        match self.missing.first() {
            Some(handle) => Err(Refusal::NoSuchTable(handle.to_string())),
            None => Ok(()),
        }
    }
}
