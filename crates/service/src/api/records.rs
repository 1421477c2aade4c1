//! The record book, and the standings of one table or several.

use dicecup_host::{
    joint_standings::JoinedTable,
    report::{TableReport, results_sheet, standings_sheet},
};
use dicecup_table::{
    SamePerson,
    records::{Added, Filter, Standings},
};

use super::{
    document::{SheetQuery, StandingsQuery, TablePath},
    run,
};
use crate::{Problem, Request, Response, Service, tables::TableVisit};

/// The books that the request's query names, and which of their rounds count.
async fn books_of_query(
    service: &Service,
    request: &Request<'_>,
) -> Result<(Vec<JoinedTable>, Filter), Problem> {
    let query = request.parse_query();
    let filter = query.record_filter()?;
    let Some(codes) = query.get("tables") else {
        return Err(Problem::Invalid("tables is missing".into()));
    };
    Ok((service.books(request, codes).await?, filter))
}

/// The standings of one table or several
#[utoipa::path(
    get,
    path = "/api/standings",
    params(StandingsQuery),
    responses((status = 200, description = "The standings", body = Standings))
)]
pub(super) async fn standings(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let (tables, filter) = books_of_query(service, request).await?;
    let rounds = JoinedTable::rounds(&tables, &filter);
    Ok(Response::json(&Standings::of(&rounds)))
}

/// The standings, for a spreadsheet
#[utoipa::path(
    get,
    path = "/api/standings.csv",
    params(StandingsQuery),
    responses(
        (status = 200, description = "A row a player", body = String, content_type = "text/csv")
    )
)]
pub(super) async fn standings_csv(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let (tables, filter) = books_of_query(service, request).await?;
    let rounds = JoinedTable::rounds(&tables, &filter);
    let sheet = standings_sheet(&Standings::of(&rounds));
    Ok(Response::csv_file(request, "standings", &sheet))
}

/// The results behind the standings, for a spreadsheet
#[utoipa::path(
    get,
    path = "/api/results.csv",
    params(StandingsQuery),
    responses((
        status = 200,
        description = "A row for each player of each round",
        body = String,
        content_type = "text/csv"
    ))
)]
pub(super) async fn results_csv(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let (tables, filter) = books_of_query(service, request).await?;
    let sheet = results_sheet(&JoinedTable::rounds(&tables, &filter));
    Ok(Response::csv_file(request, "results", &sheet))
}

/// Add past games to the record book (host)
///
/// The body is a game file or a score sheet. Rounds that the book has already are left out.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/past-games",
    params(TablePath, SheetQuery),
    security(("token" = [])),
    request_body(
        content = String,
        content_type = "text/plain",
        example = "game = farkle\nplayers = Ann, Bob\nresult 10200 8350"
    ),
    responses((status = 200, description = "What came of it", body = Added))
)]
pub(super) async fn add_past(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.require_host()?;
    let sheet_options = visit.request.parse_query().sheet_options()?;
    let JoinedTable { table, book, .. } = visit.with_book().await?;
    let version = table.version;

    let upload = visit.request.body.clone();
    let compare = move || book.add_command(&upload, &sheet_options, &table.room.plan);
    let (command, added) = visit.reserve_for_files().await?.run(compare).await??;
    // If the book has changed meanwhile, the same rounds may be in it by now.
    visit.run_as_of(command, Some(version)).await?;
    Ok(Response::json(&added))
}

/// Take a past game out of the record book (host)
#[utoipa::path(
    delete,
    path = "/api/tables/{code}/past-games/{id}",
    params(TablePath, ("id" = String, Path, description = "As in results.csv", example = "2-0")),
    security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn strike(visit: &TableVisit<'_>, id: &str) -> Result<Response, Problem> {
    visit.require_host()?;
    let book = visit.with_book().await?.book;
    let command = book.strike_command(id).ok_or(Problem::NoRound)?;
    run(visit, command).await
}

/// Count two names as one person (host)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/merges",
    params(TablePath),
    security(("token" = [])),
    request_body = SamePerson,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn merge(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let names: SamePerson = visit.request.json()?;
    visit.require_host()?;
    let JoinedTable { table, book, .. } = visit.with_book().await?;
    let command = book.merge_command(names)?;
    // If the book has changed meanwhile, the two may have played each other by now.
    let snapshot = visit.run_as_of(command, Some(table.version)).await?;
    Ok(Response::json_text(snapshot.json()))
}
