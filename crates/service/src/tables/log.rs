//! From a store's rows to tables and rounds.

use std::{
    ops::Range,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use dicecup_rules::Round;
use dicecup_table::{Code, Damage, Entry, Replay, Table, records::RoundId};

use super::TableVisit;
use crate::{PAGE_ROWS, Problem, Row, Service};

/// Every version of a log.
const WHOLE_LOG: Range<u64> = 1..u64::MAX;

impl Service {
    /// Logs that a table is damaged, and returns the problem to answer with.
    pub(crate) fn report_damage(&self, code: Code, damage: &Damage) -> Problem {
        self.damaged_reads.fetch_add(1, Relaxed);
        tracing::error!(%code, %damage, "a stored table is damaged; it is kept as it is");
        Problem::Damaged
    }

    /// Replays these `versions` of a log. It reads a page at a time, so that the log is never in
    /// memory whole.
    pub(super) async fn replay(
        &self,
        code: Code,
        mut versions: Range<u64>,
    ) -> Result<Replay, Problem> {
        let mut replay = Replay::new(self.runtime.calendar());
        loop {
            let rows = self.store.rows(code, versions.clone()).await?;
            let next_page = rows.get(PAGE_ROWS - 1).map(|last| last.version + 1);
            replay = self
                .analysis
                .run_briefly(move || replay.read(rows.iter().map(Row::parts)))
                .await?
                .map_err(|damage| self.report_damage(code, &damage))?;
            match next_page {
                Some(version) if version < versions.end => versions.start = version,
                _ => return Ok(replay),
            }
        }
    }

    /// Every row of a log, unread.
    pub(crate) async fn all_rows(&self, code: Code) -> Result<Vec<Row>, Problem> {
        let mut rows: Vec<Row> = Vec::new();
        loop {
            let next = rows.last().map_or(WHOLE_LOG.start, |last| last.version + 1);
            let page = self.store.rows(code, next..WHOLE_LOG.end).await?;
            let is_last_page = page.len() < PAGE_ROWS;
            rows.extend(page);
            if is_last_page {
                return Ok(rows);
            }
        }
    }

    /// Loads a table by replaying only its latest round, whose first entry holds all before it.
    pub(super) async fn load_table(&self, code: Code) -> Result<Table, Problem> {
        let load = async {
            // A log whose first row is lost has no start, and must be reported as damaged.
            let start = self.store.latest_start(code).await?.unwrap_or(0);
            let replay = self.replay(code, start..WHOLE_LOG.end).await?;
            replay.table().ok_or(Problem::NoTable)
        };
        self.tables.loads.get(code, Box::pin(load)).await
    }
}

impl TableVisit<'_> {
    /// The table's game file: every round so far, or before the first round its header.
    pub async fn game_file(&self) -> Result<String, Problem> {
        let table = self.table();
        let worker = self.reserve_for_files().await?;
        let replay = self.service.replay(self.code(), WHOLE_LOG).await?;
        worker.run(move || table.record(replay.rounds())).await
    }

    /// The finished round whose id is written as `written_id` in a path.
    pub async fn finished_round(&self, written_id: &str) -> Result<(RoundId, Arc<Round>), Problem> {
        let id = written_id.parse().or(Err(Problem::NoRound))?;
        let round = match id {
            RoundId::Played(number) => self.played_round(number).await?,
            RoundId::Added(version, index) => self.past_game(version, index).await?,
        };
        Ok((id, round))
    }

    async fn played_round(&self, number: u32) -> Result<Arc<Round>, Problem> {
        let table = self.table();
        let latest = table.latest_round.as_ref().ok_or(Problem::NoRound)?;
        if number == latest.number && latest.is_over() {
            return Ok(Arc::new(latest.round.clone()));
        }
        if !(1..latest.number).contains(&number) {
            return Err(Problem::NoRound);
        }
        let rounds = &self.service.tables.earlier_rounds;
        let read = Box::pin(self.read_earlier_round(number));
        rounds.get((self.code(), number), read).await
    }

    /// Replays a round from its own start to the next round's.
    async fn read_earlier_round(&self, number: u32) -> Result<Arc<Round>, Problem> {
        let _worker = self.reserve_for_files().await?;
        let this_and_next = u64::from(number)..u64::from(number) + 2;
        let store = &self.service.store;
        let starts = store.round_starts(self.code(), this_and_next).await?;
        let [start, next_start] = &starts[..] else {
            return Err(Problem::NoRound);
        };
        let versions = start.version..next_start.version;
        let replay = self.service.replay(self.code(), versions).await?;
        replay.last_round().map(Arc::new).ok_or(Problem::NoRound)
    }

    /// The game at `index` among those that the entry at `version` added to the record book.
    async fn past_game(&self, version: u64, index: u32) -> Result<Arc<Round>, Problem> {
        let worker = self.reserve_for_files().await?;
        let store = &self.service.store;
        let mut rows = store.rows(self.code(), version..version + 1).await?;
        let row = rows.pop().ok_or(Problem::NoRound)?;
        let games = worker
            .run(move || Entry::read(row.parts(), version)?.past_games(version))
            .await?
            .map_err(|damage| self.service.report_damage(self.code(), &damage))?;
        let game = games.into_iter().nth(index as usize);
        game.map(Arc::new).ok_or(Problem::NoRound)
    }

    /// Waits for a worker that reads or writes whole logs and game files.
    pub async fn reserve_for_files(&self) -> Result<crate::analysis::Reservation, Problem> {
        let analysis = &self.service.analysis;
        analysis.reserve_for_files(self.request.limits).await
    }
}
