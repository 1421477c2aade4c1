//! Record books, read from the entries that start rounds.

use std::sync::Arc;

use dicecup_host::contest::JoinedTable;
use dicecup_table::{
    Code, Refusal, Stretch, Table,
    records::{Book, BookEvent},
};

use super::{Visit, log, peek};
use crate::{App, problem::Problem, visitor::Visitor};

/// What has happened up to the start of round `latest`, which can no longer change.
async fn history(
    app: &App,
    visitor: &Visitor,
    code: Code,
    latest: u32,
) -> Result<Arc<Vec<BookEvent>>, Problem> {
    let _turn = app.analysis.wait_to_read(visitor.address).await?;
    let (mut book_events, mut since, mut round) = (Vec::new(), 1, 1);
    loop {
        let page = app.store.starts(code, round..u64::from(latest) + 1).await?;
        if page.is_empty() {
            return Ok(book_events.into());
        }
        round += page.len() as u64;
        let read = tokio::task::spawn_blocking(move || {
            Stretch::read(log::rows(&page), &mut since).map(|read| (read, since))
        });
        let stretches;
        (stretches, since) = read
            .await
            .or(Err(Problem::Damaged))?
            .map_err(|damage| log::report(app, code, &damage))?;
        for stretch in stretches {
            book_events.extend(match stretch {
                Stretch::Known(known) => known,
                Stretch::Unknown(versions) => log::replay(app, code, versions).await?.book_events(),
            });
        }
    }
}

async fn read(
    app: &App,
    visitor: &Visitor,
    code: Code,
    table: Arc<Table>,
) -> Result<JoinedTable, Problem> {
    let latest = table.play.as_ref().map_or(0, |play| play.number);
    let history = app
        .tables
        .histories
        .get(
            &(code, latest),
            Box::pin(history(app, visitor, code, latest)),
        )
        .await?;
    let bind = move || JoinedTable {
        code,
        book: Book::new(history.iter().chain(&table.book_events())),
        table,
    };
    tokio::task::spawn_blocking(bind)
        .await
        .or(Err(Problem::Busy))
}

/// The table that is visited, with its book.
pub(crate) async fn book(visit: &Visit) -> Result<JoinedTable, Problem> {
    read(
        &visit.app,
        &visit.visitor,
        visit.live.code,
        visit.live.now().table.clone(),
    )
    .await
}

/// The tables of a list of codes. A wrong one counts as a guess.
pub(crate) async fn contest(
    app: &App,
    visitor: &Visitor,
    list: &str,
) -> Result<Vec<JoinedTable>, Problem> {
    let wrong = |code: String| match app.guards.guesses.allow(visitor.address) {
        true => Refusal::NoSuchTable(code).into(),
        false => Problem::TooManyGuesses,
    };
    let (codes, mut entrants) = (JoinedTable::codes(list).map_err(wrong)?, Vec::new());
    if codes.len() > JoinedTable::MOST {
        return Err(Refusal::OutOfRange("tables", 1, JoinedTable::MOST as u32).into());
    }
    for code in codes {
        let table = match peek(app, code).await {
            _ if app.guards.guesses.is_spent(visitor.address) => Err(Problem::TooManyGuesses),
            Err(Problem::NoTable) => Err(wrong(code.to_string())),
            found => found,
        };
        entrants.push(read(app, visitor, code, table?.into()).await?);
    }
    Ok(entrants)
}
