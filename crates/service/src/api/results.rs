//! The results and the people of a table's record book.

use dicecup_host::report::{BookReport, ResultReport, TableReport};
use dicecup_table::{
    Command, Context, Refusal, SamePerson, Table,
    records::{Added, Id, NewResult, PastGame, ResultChange, Source},
};

use super::{
    document::{AgainGamesQuery, AgainQuery, ResultPath, SheetQuery, TablePath},
    flag, run,
};
use crate::{
    Problem, Response,
    tables::TableVisit,
    upload::{self, PastUpload},
};

/// Every round of the record book, and who has been joined to whom
#[utoipa::path(
    get,
    path = "/api/tables/{code}/results",
    params(TablePath),
    responses((status = 200, description = "The book", body = BookReport))
)]
pub(super) async fn list_results(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let book = visit.table().book.clone();
    let write = move || Response::json(&BookReport::new(&book));
    visit.reserve_for_files().await?.run(write).await
}

/// One round of the record book
#[utoipa::path(
    get,
    path = "/api/tables/{code}/results/{id}",
    params(TablePath, ResultPath),
    responses((status = 200, description = "The round", body = ResultReport))
)]
pub(super) fn show_result(visit: &TableVisit, id: &str) -> Result<Response, Problem> {
    Ok(Response::json(&ResultReport::new(&visit.result(id)?)))
}

/// Correct a result, take it out or put it back (owner)
///
/// Its turns never change. If it was settled, the settlement stands and the difference is a new
/// debt.
#[utoipa::path(
    patch,
    path = "/api/tables/{code}/results/{id}",
    params(TablePath, ResultPath),
    security(("token" = [])),
    request_body = ResultChange,
    responses((status = 200, description = "The round", body = ResultReport))
)]
pub(super) async fn change_result(visit: &TableVisit<'_>, id: &str) -> Result<Response, Problem> {
    let change = visit.request.json()?;
    let command = Command::ChangeResult {
        id: id.to_owned(),
        change,
    };
    visit.run(command).await?;
    show_result(visit, id)
}

/// Add a past game by its totals or its places (owner)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/results",
    params(TablePath, AgainQuery),
    security(("token" = [])),
    request_body = NewResult,
    responses((status = 200, description = "What came of it", body = Added))
)]
pub(super) async fn add_result(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let result: NewResult = visit.request.json()?;
    visit.require_owner()?;
    let again = flag(visit.request, "again")?;
    add(visit, move |table, context| {
        let round = result.round()?;
        let game = PastGame {
            again,
            ..PastGame::of(&round)
        };
        Ok(table.add_past_command(&[game], context)?)
    })
    .await
}

/// Add past games to the record book (owner)
///
/// The body is a game file, or a score sheet as text or a workbook. One game that cannot be read
/// refuses them all, unless it is left out.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/past-games",
    params(TablePath, SheetQuery, AgainGamesQuery),
    security(("token" = [])),
    request_body(
        content = String,
        content_type = "text/plain",
        example = "game = farkle\nplayers = Ann, Bob\nresult 10200 8350"
    ),
    responses((status = 200, description = "What came of it", body = Added))
)]
pub(super) async fn add_past(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.require_owner()?;
    let query = visit.request.parse_query();
    let bytes = visit.request.body.clone();
    add(visit, move |table, context| {
        let upload = PastUpload::read(&bytes, &query, table)?;
        upload::check(&upload.reading, &upload.choices)?;
        Ok(table.add_past_command(&upload.games(), context)?)
    })
    .await
}

/// Has a worker `compare` past games with the book, and runs the command that it gives.
async fn add(
    visit: &TableVisit<'_>,
    compare: impl FnOnce(&Table, &Context) -> Result<(Command, Added), Problem> + Send + 'static,
) -> Result<Response, Problem> {
    let worker = visit.reserve_for_files().await?;
    let table = visit.table();
    // If the book has changed since, the same rounds may be in it by now.
    let seen = visit.seen.unwrap_or(table.version).min(table.version);
    let service = visit.service.clone();
    let work = move || compare(&table, &service.context());
    let (command, added) = worker.run(work).await??;
    visit.run_as_of(command, Some(seen)).await?;
    Ok(Response::json(&added))
}

/// Take a past game out of the record book (owner)
#[utoipa::path(
    delete,
    path = "/api/tables/{code}/past-games/{id}",
    params(TablePath, ResultPath),
    security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn take_out_past(visit: &TableVisit<'_>, id: &str) -> Result<Response, Problem> {
    visit.require_owner()?;
    let outcome = visit.result(id)?.outcome;
    if outcome.source() != Source::Past || outcome.taken_out {
        return Err(Refusal::NoSuchResult.into());
    }
    let change = ResultChange {
        taken_out: Some(true),
        ..ResultChange::default()
    };
    let id = id.to_owned();
    run(visit, Command::ChangeResult { id, change }).await
}

/// Count two names as one person (owner)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/merges",
    params(TablePath),
    security(("token" = [])),
    request_body = SamePerson,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn merge(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::JoinPeople(visit.request.json()?)).await
}

/// Make two people again of one (owner)
#[utoipa::path(
    delete,
    path = "/api/tables/{code}/merges/{id}",
    params(TablePath, ("id" = String, Path, description = "As the book's `merges` have it")),
    security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn undo_merge(visit: &TableVisit<'_>, id: &str) -> Result<Response, Problem> {
    let id = Id::parse(id).ok_or(Refusal::NoSuchJoin)?;
    run(visit, Command::PartPeople(id)).await
}
