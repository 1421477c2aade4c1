//! The standings of one table or several.

use dicecup_host::{
    joint_standings::JoinedTable,
    report::{results_sheet, standings_sheet},
};
use dicecup_table::records::{Filter, Standings};

use super::document::StandingsQuery;
use crate::{Problem, Request, Response, Service};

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
    let books = service.books(request, codes).await?;
    books.check_all_found()?;
    Ok((books.found, filter))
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
