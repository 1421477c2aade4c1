//! Between a store's rows and tables: loading a table, and storing a change.

use std::{
    mem,
    ops::Range,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use dicecup_table::{
    Change, Code, Damage, Replay, Table, WholeLog,
    records::{Facts, Turns},
};

use crate::{FactsRow, NewRow, PAGE_ROWS, Problem, Row, Service, StoreError};

/// Every version of a log.
pub(super) const WHOLE_LOG: Range<u64> = 1..u64::MAX;

/// The most bytes of turns in one write. Other tables' moves may have to wait for it.
const TURNS_PER_WRITE: usize = 1 << 20;

/// How often a table is read again because another writer was upgrading it at the same time.
const UPGRADE_TRIES: usize = 3;

impl Service {
    /// Logs that a table is damaged, and returns the problem to answer with.
    pub(crate) fn report_damage(&self, code: Code, damage: &Damage) -> Problem {
        self.damaged_reads.fetch_add(1, Relaxed);
        tracing::error!(%code, %damage, "a stored table is damaged; it is kept as it is");
        Problem::Damaged
    }

    /// The problem to answer with, where what was read of a table has this `damage`. A table that
    /// is erased between two reads seems to lack the rest, and is only gone.
    pub(super) async fn damaged_unless_gone(&self, code: Code, damage: &Damage) -> Problem {
        match self.store.rows(code, WHOLE_LOG).await {
            Ok(rows) if rows.is_empty() => Problem::NoTable,
            Ok(_) => self.report_damage(code, damage),
            Err(error) => error.into(),
        }
    }

    /// Hands the rows of a log from the version `first` on to `read`, which brings the `reader` up
    /// to date. It takes a page at a time, so that the log is never in memory whole.
    async fn read_log<T: Send + 'static>(
        &self,
        code: Code,
        mut first: u64,
        mut reader: T,
        read: fn(T, &[Row]) -> Result<T, Damage>,
    ) -> Result<T, Problem> {
        loop {
            let rows = self.store.rows(code, first..WHOLE_LOG.end).await?;
            let next_page = rows.get(PAGE_ROWS - 1).map(|last| last.version + 1);
            reader = self
                .analysis
                .run_briefly(move || read(reader, &rows))
                .await?
                .map_err(|damage| self.report_damage(code, &damage))?;
            match next_page {
                Some(version) => first = version,
                None => return Ok(reader),
            }
        }
    }

    /// Reads a log from its first row on, and passes over what is damaged.
    pub(super) async fn read_whole_log(&self, code: Code) -> Result<WholeLog, Problem> {
        let log = WholeLog::new(self.runtime.calendar());
        let read = |log: WholeLog, rows: &[Row]| Ok(log.read(rows.iter().map(Row::parts)));
        self.read_log(code, WHOLE_LOG.start, log, read).await
    }

    /// Loads a table without its record book. Only its latest round is replayed, whose first entry
    /// holds the whole room.
    pub(super) async fn load_room(&self, code: Code) -> Result<Table, Problem> {
        // A log whose first row is lost has no start, and must be reported as damaged.
        let start = self.store.latest_start(code).await?.unwrap_or(0);
        let replay = Replay::new(self.runtime.calendar());
        let read = |replay: Replay, rows: &[Row]| replay.read(rows.iter().map(Row::parts));
        let replay = self.read_log(code, start, replay, read).await?;
        replay.table().ok_or(Problem::NoTable)
    }

    /// Loads a table with its record book.
    pub(super) async fn load_table(&self, code: Code) -> Result<Table, Problem> {
        let load = async {
            for _ in 0..UPGRADE_TRIES {
                let table = self.load_room(code).await?;
                if table.has_stored_facts() {
                    return self.add_book(code, table).await;
                }
                if let Some(table) = self.upgrade(code).await? {
                    return Ok(table);
                }
            }
            Err(StoreError::Conflict.into())
        };
        self.tables.loads.get(code, Box::pin(load)).await
    }

    async fn add_book(&self, code: Code, mut table: Table) -> Result<Table, Problem> {
        let rows = self
            .facts_rows(code, WHOLE_LOG.start..table.version + 1)
            .await?;
        let read = move || {
            let facts = rows.iter().map(FactsRow::read);
            table.add_facts(&facts.collect::<Result<Vec<Facts>, Damage>>()?)?;
            // These are worked out here, and not by whichever request first shows the table.
            table.book.tally();
            table.book.debts();
            Ok(table)
        };
        match self.analysis.run_briefly(read).await? {
            Ok(table) => Ok(table),
            Err(damage) => Err(self.damaged_unless_gone(code, &damage).await),
        }
    }

    /// The facts that the entries of these `versions` added.
    pub(super) async fn facts_rows(
        &self,
        code: Code,
        mut versions: Range<u64>,
    ) -> Result<Vec<FactsRow>, StoreError> {
        let mut rows = Vec::new();
        while !versions.is_empty() {
            let page = self.store.facts(code, versions.clone()).await?;
            versions.start = page
                .get(PAGE_ROWS - 1)
                .map_or(versions.end, |last| last.version + 1);
            rows.extend(page);
        }
        Ok(rows)
    }

    /// Works out the record book of a table from the first releases, and stores it with one more
    /// entry. Nothing that is stored changes, so being stopped at any point loses nothing. It is
    /// `None` if another writer has come first.
    async fn upgrade(&self, code: Code) -> Result<Option<Table>, Problem> {
        let log = self.read_whole_log(code).await?;
        if log.has_stored_facts() {
            return Ok(None);
        }
        for damage in log.passed_over() {
            tracing::warn!(%code, %damage, "an earlier round is damaged, and may lack its turns");
        }
        let seed = dicecup_table::fair::Seed::new(self.runtime.random());
        let upgraded = self
            .analysis
            .run_briefly(move || log.upgrade(&seed))
            .await?;
        let mut change = upgraded.map_err(|damage| self.report_damage(code, &damage))?;
        match self.store_change(code, &mut change).await {
            Ok(()) => Ok(Some(change.table)),
            Err(StoreError::Conflict) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// Stores `change`, which is left without its additions.
    pub(super) async fn store_change(
        &self,
        code: Code,
        change: &mut Change,
    ) -> Result<(), StoreError> {
        if change.table.is_deleted() {
            self.store.note_deletion(code).await?;
        }
        let additions = mem::take(&mut change.additions);
        let mut turns: Vec<Arc<Turns>> = Vec::new();
        let mut bytes = 0;
        for added in additions.turns {
            if bytes > TURNS_PER_WRITE || turns.len() == PAGE_ROWS {
                self.store.add_turns(code, mem::take(&mut turns)).await?;
                bytes = 0;
            }
            bytes += added.text.len();
            turns.push(added);
        }
        let new = NewRow {
            row: Row::new(change.table.version, &change.entry),
            facts: change.entry.has_facts().then(|| additions.facts.to_json()),
            turns,
        };
        self.store.add(code, new).await
    }
}

impl FactsRow {
    pub(super) fn read(&self) -> Result<Facts, Damage> {
        Facts::read(self.version, &self.json)
    }
}
