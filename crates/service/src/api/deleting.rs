//! Deleting a table, bringing it back, and erasing it.

use dicecup_host::report::TableReport;
use dicecup_table::Command;
use http::StatusCode;

use super::{Empty, document::TablePath, flag, run};
use crate::{Problem, Response, StoreError, tables::TableVisit};

/// Delete the table (owner)
///
/// Its owner can bring it back for 30 days. To everybody else it is gone.
#[utoipa::path(
    delete,
    path = "/api/tables/{code}",
    params(
        TablePath,
        ("erase" = Option<bool>, Query, description = "True erases it for good, at once")
    ),
    security(("token" = [])),
    responses((status = 204, description = "It is gone"))
)]
pub(super) async fn delete(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let erase = flag(visit.request, "erase")?;
    if visit.table().is_deleted() && !erase {
        return Err(Problem::NoTable);
    }
    match visit.run(Command::Delete).await {
        // Erasing is the way to make room, so it cannot wait for there to be some.
        Err(Problem::Storage(StoreError::Full)) if erase => {}
        outcome => drop(outcome?),
    }
    if erase {
        visit.service.erase_table(visit.code()).await?;
    } else {
        tracing::info!(code = %visit.code(), "table deleted");
    }
    Ok(Response::empty(StatusCode::NO_CONTENT))
}

/// Bring a deleted table back (owner)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/restoration",
    params(TablePath),
    security(("token" = [])),
    request_body = Option<Empty>,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn restore(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.request.json::<Empty>()?;
    run(visit, Command::Restore).await
}
