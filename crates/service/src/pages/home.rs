//! The home page, and the two ways from it to a table.

use dicecup_table::{Code, Table};

use crate::{Problem, Request, Response, Service, TableFilter};

/// A table counts as open for this long after its last change: six hours.
const OPEN_MILLIS: u64 = 6 * 3_600_000;

/// The most open tables that the home page lists.
const MAX_OPEN_TABLES: usize = 8;

pub(super) async fn page(service: &Service, request: &Request<'_>) -> Response {
    let open = if request.network.lists_tables() {
        open_tables(service).await
    } else {
        Vec::new()
    };
    let query = request.parse_query();
    Response::html(request.in_frame(|frame| dicecup_pages::home::page(frame, &query, &open)))
}

/// The tables that anybody on a home network may walk up to.
///
/// Whatever cannot be read has been logged, and is left out: the page is still worth showing.
async fn open_tables(service: &Service) -> Vec<(Code, Table)> {
    let recent = TableFilter {
        changed: service.runtime.now().saturating_sub(OPEN_MILLIS)..u64::MAX,
        limit: MAX_OPEN_TABLES,
        ..TableFilter::ALL
    };
    let mut open = Vec::new();
    for code in service.store.tables(recent).await.unwrap_or_default() {
        if let Ok(table) = service.peek_at_room(code).await
            && !table.room.options.locked
            && !table.is_deleted()
        {
            open.push((code, Table::clone(&table)));
        }
    }
    open
}

/// Where the box for a code leads.
pub(super) fn join(request: &Request) -> Result<Response, Problem> {
    match request.parse_query().get("code").and_then(Code::parse) {
        Some(code) => Ok(Response::redirect(format!("/t/{code}"))),
        None => Err(request.count_wrong_code(Problem::NoTable)),
    }
}

pub(super) fn setup(request: &Request) -> Result<Response, Problem> {
    let query = request.parse_query();
    let page = request.in_frame(|frame| dicecup_pages::setup::page(frame, &query))?;
    Ok(Response::html(page))
}
