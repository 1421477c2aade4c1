//! From stored entries to tables and rounds.

use std::{cmp::Ordering, ops::Range, sync::Arc};

use dicecup_rules::Round;
use dicecup_table::{Code, Damage, Entry, Replay, Table, records::RoundId};

use super::Visit;
use crate::{
    App,
    problem::Problem,
    store::{Log, PAGE},
};

pub(super) fn rows(log: &Log) -> impl Iterator<Item = (u64, &[u8])> {
    log.iter()
        .map(|(version, json)| (*version as u64, &json[..]))
}

pub(super) fn report(app: &App, code: Code, damage: &Damage) -> Problem {
    app.metrics.damaged.add(1);
    tracing::error!(%code, %damage, "a stored table is damaged; it is kept as it is");
    Problem::Damaged
}

/// Reads a stretch of log a page at a time, away from the threads that serve moves.
pub(super) async fn replay(
    app: &App,
    code: Code,
    mut versions: Range<u64>,
) -> Result<Replay, Problem> {
    let mut replay = Replay::new(crate::day_of);
    loop {
        let page = app.store.page(code, versions.clone()).await?;
        let next = page.get(PAGE - 1).map(|&(last, _)| last as u64 + 1);
        let read = tokio::task::spawn_blocking(move || replay.read(rows(&page)))
            .await
            .or(Err(Problem::Damaged))?;
        replay = read.map_err(|damage| report(app, code, &damage))?;
        let Some(next) = next else { return Ok(replay) };
        versions.start = next;
    }
}

/// Replays the latest round only: its first entry holds all that came before.
pub(super) async fn load(app: &App, code: Code) -> Result<Table, Problem> {
    let load = async {
        let start = app.store.start(code, None).await?;
        replay(app, code, start.unwrap_or(0)..u64::MAX)
            .await?
            .table()
            .ok_or(Problem::NoTable)
    };
    app.tables.loads.get(&code, Box::pin(load)).await
}

/// The table's game file: every round so far, or before the first its header.
pub(crate) async fn record(visit: &Visit) -> Result<String, Problem> {
    let (table, turn) = (
        visit.live.now().table.clone(),
        visit
            .app
            .analysis
            .wait_to_read(visit.visitor.address)
            .await?,
    );
    let all = replay(&visit.app, visit.live.code, 1..u64::MAX).await?;
    turn.work(move || table.record(all.rounds())).await
}

/// The finished round that the path names.
pub(crate) async fn finished_round(visit: &Visit) -> Result<(RoundId, Arc<Round>), Problem> {
    let (app, code, table) = (&visit.app, visit.live.code, visit.live.now().table.clone());
    let whence = visit.detail.parse().or(Err(Problem::NoRound))?;
    let number = match whence {
        RoundId::Played(number) => number,
        RoundId::Added(version, index) => {
            let turn = app.analysis.wait_to_read(visit.visitor.address).await?;
            let page = app.store.page(code, version..version + 1).await?;
            let read = move || {
                Entry::read(rows(&page).next()?, version)
                    .ok()?
                    .past_games()
                    .into_iter()
                    .nth(index as usize)
            };
            return Ok((
                whence,
                turn.work(read).await?.ok_or(Problem::NoRound)?.into(),
            ));
        }
    };
    let latest = table.play.as_ref().ok_or(Problem::NoRound)?;
    let earlier = async {
        let _turn = app.analysis.wait_to_read(visit.visitor.address).await?;
        let start = app
            .store
            .start(code, Some(number))
            .await?
            .ok_or(Problem::NoRound)?;
        let end = app
            .store
            .start(code, Some(number + 1))
            .await?
            .unwrap_or(u64::MAX);
        replay(app, code, start..end)
            .await?
            .last_round()
            .map(Arc::new)
            .ok_or(Problem::NoRound)
    };
    match latest.number.cmp(&number) {
        Ordering::Greater => Ok((
            whence,
            app.tables
                .earlier_rounds
                .get(&(code, number), Box::pin(earlier))
                .await?,
        )),
        Ordering::Equal if latest.is_over() => Ok((whence, latest.round.clone().into())),
        _ => Err(Problem::NoRound),
    }
}
