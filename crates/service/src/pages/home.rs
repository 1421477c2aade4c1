//! The home page, and the ways from it to a table.

use dicecup_pages::home::{OwnTable, now};
use dicecup_table::{Code, Table};

use crate::{Problem, Request, Response, Service, TableFilter};

/// A table counts as open for this long after its last change: six hours.
const OPEN_MILLIS: u64 = 6 * 3_600_000;

/// The most open tables that the home page lists.
const MAX_OPEN_TABLES: usize = 8;

/// The most tables of its own that a device may ask about.
const MAX_OWN_TABLES: usize = 12;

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

/// What a device can go on with, given the codes of its latest `tables`. A table at which it has no
/// part is left out like one that is gone, so this tells nobody whether a code is taken.
pub(super) async fn now(service: &Service, request: &Request<'_>) -> Result<Response, Problem> {
    let query = request.parse_query();
    let codes = query.get("tables").unwrap_or_default().split(',');
    let mut own = Vec::new();
    for code in codes.filter_map(Code::parse).take(MAX_OWN_TABLES) {
        let table = match service.peek_at_room(code).await {
            Ok(table) => table,
            // The list of the device's tables has it, and it says what is wrong when it is opened.
            Err(Problem::NoTable | Problem::Damaged) => continue,
            Err(problem) => return Err(problem),
        };
        if let Some(token) = request.credentials.token_at(code, &table.room)
            && table.room.knows(Some(&token.device()))
            && !table.is_deleted()
        {
            let device = token.device();
            own.push(OwnTable {
                code,
                table,
                device,
            });
        }
    }
    Ok(Response::html(
        request.in_frame(|frame| now::cards(frame, &own, &query)),
    ))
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
