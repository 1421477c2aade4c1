//! Making a table's copy, and taking one in.

use std::sync::Arc;

use dicecup_table::{Code, Command, GoesOn, Merged, Table, TableCopy, TakeIn, records::Id};
use http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    document::{TablePath, TakeInQuery},
    flag,
    tables::NewTable,
};
use crate::{Problem, Request, Response, Service, StoreError, tables::TableVisit};

/// What came of a copy.
#[derive(Serialize, ToSchema)]
struct TakenIn {
    /// The table that has it.
    code: String,
    /// The host's token, if that table is new.
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<String>,
    /// The ids of the table's record book. A copy that has one of them merges into it.
    #[schema(value_type = Vec<String>)]
    books: Vec<Id>,
    #[serde(flatten)]
    merged: Merged,
}

/// The table's complete copy
///
/// It holds no token and no unrevealed seed. That of a damaged table has what can still be read.
#[utoipa::path(
    get,
    path = "/api/tables/{code}/copy",
    params(TablePath),
    responses((status = 200, description = "The copy", body = Object))
)]
pub(crate) async fn make_copy(
    service: &Arc<Service>,
    request: &Request<'_>,
    written_code: &str,
) -> Result<Response, Problem> {
    let visit = TableVisit::begin(service, request, written_code).await;
    match (visit, Code::parse(written_code)) {
        (Ok(visit), _) => Ok(download(visit.code(), visit.copy().await?)),
        // A device with no room left to upgrade a table must still be able to save it.
        (Err(Problem::Damaged | Problem::Storage(StoreError::Full)), Some(code)) => {
            Ok(download(code, service.salvage(request, code).await?))
        }
        (Err(problem), _) => Err(problem),
    }
}

pub(super) fn download(code: Code, json: String) -> Response {
    Response::json_text(json).saved_as(format!("dicecup-{code}.json"))
}

/// Open a table from a copy
///
/// The copy may be of any release, and has one table. The host holds every person's seat, and a
/// round in play gets a fresh seed.
#[utoipa::path(
    post,
    path = "/api/copies",
    request_body = Object,
    responses((status = 201, description = "The code, and the host's token", body = TakenIn))
)]
pub(super) async fn open_from_copy(
    service: &Arc<Service>,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let worker = service.analysis.reserve_for_files(request.limits).await?;
    let upload = request.body.clone();
    let reader = service.clone();
    let read = move || TableCopy::read(&upload, &reader.context());
    let copy = Arc::new(worker.run(read).await??);

    // On a server, whoever chose a code could later be taken for the table that had it.
    let wanted_code = copy.code.filter(|_| request.is_from_owner());
    let new = NewTable::prepare(service, request, wanted_code).await?;
    let host = new.token.device();
    let opener = service.clone();
    let opened = copy.clone();
    let open = move || Table::open_from_copy(&host, opened, &opener.context());
    let changes = worker.run(open).await??;

    let table = &changes[changes.len() - 1].table;
    let merged = copy.merged(&changes[0].table, table);
    let books = table.room.book_ids().collect();
    new.store(service, request, changes).await?;
    let answer = TakenIn {
        code: new.code.to_string(),
        token: Some(new.token.text),
        books,
        merged,
    };
    let response = Response::json(&answer).with_status(StatusCode::CREATED);
    Ok(response.granting(new.token.grant))
}

/// Merge a copy into the table (owner)
///
/// The same copy twice adds nothing. Of two versions of a result, the later edit wins.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/copies",
    params(TablePath, TakeInQuery),
    security(("token" = [])),
    request_body = Object,
    responses((status = 200, description = "What it added and changed", body = TakenIn))
)]
pub(super) async fn take_in(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.require_owner()?;
    let join = flag(visit.request, "join")?;
    let goes_on = match visit.request.parse_query().get("round") {
        None => None,
        Some("table") => Some(GoesOn::Table),
        Some("copy") => Some(GoesOn::Copy),
        Some(_) => return Err(Problem::Invalid("round must be table or copy".into())),
    };
    let worker = visit.reserve_for_files().await?;
    let upload = visit.request.body.clone();
    let service = visit.service.clone();
    let read = move || TableCopy::read(&upload, &service.context());
    let copy = Arc::new(worker.run(read).await??);

    let before = visit.table();
    let keys = before.turns_to_compare(&copy);
    let request = TakeIn {
        own_turns: visit.service.turns(visit.code(), keys).await?,
        copy: copy.clone(),
        goes_on,
        join,
    };
    let after = visit.run(Command::TakeIn(request)).await?;
    Ok(Response::json(&TakenIn {
        code: visit.code().to_string(),
        token: None,
        books: after.table().room.book_ids().collect(),
        merged: copy.merged(&before, after.table()),
    }))
}
