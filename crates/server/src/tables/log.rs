//! From stored entries to tables and rounds.

use dicecup_rules::Round;
use dicecup_table::{Code, Damage, Entry, Table};

use super::Visit;
use crate::{
    App,
    problem::Problem,
    store::{Failure, Log},
};

/// The first version of a stretch of log, and its entries.
pub(super) fn decode(log: &Log) -> Result<(u64, Vec<Entry>), Damage> {
    Entry::read_log(log.iter().map(|(version, json)| (*version as u64, &json[..])))
}

pub(super) fn report(app: &App, code: Code, damage: &Damage) -> Problem {
    app.metrics.damaged.add(1);
    tracing::error!(%code, %damage, "a stored table is damaged; it is kept as it is");
    Problem::Damaged
}

/// Replays the latest round only: its first entry holds all that came before.
pub(super) async fn load(app: &App, code: Code) -> Result<Table, Problem> {
    let log = app.store.latest(code).await?;
    let replay = move || decode(&log).and_then(|(version, entries)| Table::replay(version, &entries));
    let table = tokio::task::spawn_blocking(replay).await.or(Err(Problem::Damaged))?;
    table.map_err(|damage| report(app, code, &damage))?.ok_or(Problem::NoTable)
}

/// Reads a stretch of log, and does `work` on its rounds, away from the threads that serve moves.
async fn with_rounds<T: Send + 'static>(
    visit: &Visit,
    log: impl Future<Output = Result<Log, Failure>>,
    work: impl FnOnce(Vec<Round>) -> T + Send + 'static,
) -> Result<T, Problem> {
    let turn = visit.app.analysis.wait_to_read(visit.visitor.address).await?;
    let log = log.await?;
    let done = turn
        .work(move || decode(&log).and_then(|(version, entries)| Table::rounds(version, &entries)).map(work))
        .await?;
    done.map_err(|damage| report(&visit.app, visit.live.code, &damage))
}

/// The table's game file: every round so far, or before the first its header.
pub(crate) async fn record(visit: &Visit) -> Result<String, Problem> {
    let table = visit.live.now().table.clone();
    with_rounds(visit, visit.app.store.since(visit.live.code, 1), move |rounds| table.record(rounds)).await
}

/// The finished round whose number is in the path, with that number.
pub(crate) async fn finished_round(visit: &Visit) -> Result<(u32, Round), Problem> {
    let number = visit.detail.parse().or(Err(Problem::NoRound))?;
    let round = with_rounds(visit, visit.app.store.round(visit.live.code, number), |mut rounds| rounds.pop()).await?;
    Ok((number, round.filter(|round| round.position().ending().is_some()).ok_or(Problem::NoRound)?))
}
