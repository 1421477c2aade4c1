//! The results and the people of a table's record book.

use dicecup_host::report::{BookReport, ResultReport, TableReport};
use dicecup_rules::Round;
use dicecup_table::{
    Command, Refusal, SamePerson, Table,
    records::{Added, Id, NewResult, PastGames, ResultChange, Source},
};

use super::{
    document::{AgainQuery, ResultPath, SheetQuery, TablePath},
    flag, run,
};
use crate::{Problem, Response, tables::TableVisit};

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
    add(visit, move |_| Ok(vec![result.round()?])).await
}

/// Add past games to the record book (owner)
///
/// The body is a game file or a score sheet.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/past-games",
    params(TablePath, SheetQuery, AgainQuery),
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
    let options = visit.request.parse_query().sheet_options()?;
    let upload = visit.request.body.clone();
    add(visit, move |table| {
        options.past_games(&upload, &table.room.plan)
    })
    .await
}

/// Adds those of the rounds that `read` gives which the book lacks.
async fn add(
    visit: &TableVisit<'_>,
    read: impl FnOnce(&Table) -> Result<Vec<Round>, Refusal> + Send + 'static,
) -> Result<Response, Problem> {
    visit.require_owner()?;
    let again = flag(visit.request, "again")?;
    let worker = visit.reserve_for_files().await?;
    let table = visit.table();
    let version = table.version;
    let service = visit.service.clone();
    let compare = move || {
        let rounds = read(&table)?;
        table.add_past_command(&PastGames { rounds, again }, &service.context())
    };
    let (command, added) = worker.run(compare).await??;
    // If the book has changed meanwhile, the same rounds may be in it by now.
    visit.run_as_of(command, Some(version)).await?;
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
