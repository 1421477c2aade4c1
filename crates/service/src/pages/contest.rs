//! A contest's pages, and the way into one of its tables by a pass.

use dicecup_host::report::contest_sheet;
use dicecup_pages::{
    Query,
    contest::{self, pass_path},
};
use dicecup_rules::Rolls;
use dicecup_table::{
    Handle, Refusal,
    contest::{ContestFault, ContestLink},
    records::Id,
};
use http::{Method, StatusCode};

use super::table;
use crate::{Problem, Response, tables::TableVisit};

pub(super) async fn page(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let query = visit.request.parse_query();
    // A whole hall asks every few seconds whether anything has changed.
    if query.get("shown") == Some(&visit.table().version.to_string()) {
        return Ok(Response::empty(StatusCode::NO_CONTENT));
    }
    let access = visit.access().await;
    let page = visit.on_screen(|screen| contest::page(screen, access, &query))?;
    Ok(Response::html(page))
}

pub(super) fn csv(visit: &TableVisit) -> Result<Response, Problem> {
    let table = visit.table();
    let contest = table.book.contest().ok_or(Problem::NoPage)?;
    Ok(Response::csv_file(
        visit.request,
        "contest",
        &contest_sheet(contest),
    ))
}

/// The QR code of the link for guests.
pub(super) async fn qr_code(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let key = visit.access().await.reading_key.ok_or(Problem::NoPage)?;
    table::qr_code(visit, &Handle::Key(key).path("/contest"))
}

/// The QR code with the pass of the table whose id was written so. Only the organiser gets it.
pub(super) async fn pass_qr_code(
    visit: &TableVisit<'_>,
    written_id: &str,
) -> Result<Response, Problem> {
    visit.require_owner()?;
    let id = Id::parse(written_id).ok_or(Problem::NoPage)?;
    let key = visit.access().await.reading_key.ok_or(Problem::NoPage)?;
    let path = pass_path(&visit.table(), key, id).ok_or(Problem::NoPage)?;
    table::qr_code(visit, &path)
}

/// Answers somebody who has scanned the QR code of the table whose id was written so. They are
/// shown what they can do, and their form comes back here.
pub(crate) async fn answer_pass(
    visit: &TableVisit<'_>,
    written_id: &str,
) -> Result<Response, Problem> {
    let link = checked_link(visit, written_id)?;
    let found = visit.service.table_by_pass(&link).await?;
    if visit.request.method != Method::POST {
        let opened = found.table.as_deref().map(|table| (found.code, table));
        let page = visit.on_screen(|screen| contest::pass_page(screen, &link, opened))?;
        return Ok(Response::html(page));
    }

    let form = Query::parse(&String::from_utf8_lossy(&visit.request.body));
    let token = match (form.get("seat"), &found.table) {
        (Some(id), Some(_)) => {
            let id = id.parse().or(Err(Refusal::NoSuchSeat))?;
            Some(visit.take_seat_by_pass(found.code, id).await?)
        }
        (None, None) => {
            let is_virtual = form.get("rolls") == Some("virtual");
            let rolls = if is_virtual {
                Rolls::Virtual
            } else {
                Rolls::Real
            };
            visit.open_by_pass(link, found.code, rolls).await?
        }
        _ => None,
    };
    Ok(match token {
        Some(token) => Response::redirect(format!("/t/{}", found.code)).granting(token.grant),
        // The table has been opened or deleted since the form was drawn, so that is drawn again.
        None => Response::redirect(format!("{}?{}", visit.request.path, visit.request.query)),
    })
}

/// What the request for the table whose id was written so leads to, if it has that table's pass.
fn checked_link(visit: &TableVisit, written_id: &str) -> Result<ContestLink, Refusal> {
    let query = visit.request.parse_query();
    let (Handle::Key(key), Some(table)) = (visit.handle, Id::parse(written_id)) else {
        return Err(ContestFault::NoSuchTable.into());
    };
    let pass = query.get("pass").unwrap_or_default();
    visit.table().link_by_pass(visit.code(), key, table, pass)
}
