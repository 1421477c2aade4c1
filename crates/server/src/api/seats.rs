//! Taking, changing and leaving seats.

use axum::{
    http::StatusCode,
    response::{AppendHeaders, IntoResponse, Response},
};
use dicecup_host::report::TableReport;
use dicecup_table::{Command, NewSeat, Refusal, SeatChange};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Seen, TablePath, body::Json, table, tables::Empty};
use crate::{problem::Problem, tables::Visit, visitor::token_cookies};

/// A seat that was taken.
#[derive(Serialize, ToSchema)]
struct Seated {
    seat: usize,
    /// The token that was sent, or else a new one.
    token: String,
}

/// Take a seat, or add a bot (host)
///
/// A seat taken in mid-round plays from the next round on. The name of an open seat takes that seat.
#[utoipa::path(post, path = "/api/tables/{code}/seats", params(TablePath, Seen), security((), ("token" = [])), request_body = NewSeat,
    responses((status = 201, description = "The seat's number, and the device's token", body = Seated)))]
pub(super) async fn join(mut visit: Visit, Json(new): Json<NewSeat>) -> Result<Response, Problem> {
    let (seat, token) = visit.join(new).await?;
    let cookies = AppendHeaders(token_cookies(&visit.app, visit.live.code, &token));
    Ok((StatusCode::CREATED, cookies, Json(Seated { seat, token })).into_response())
}

fn seat(visit: &Visit) -> Result<usize, Refusal> {
    visit.detail.parse().or(Err(Refusal::NoSuchSeat))
}

/// Change a seat (its player, or the host)
#[utoipa::path(patch, path = "/api/tables/{code}/seats/{seat}", params(TablePath, Seen, ("seat" = u32, Path, description = "Its place in the table's seats, from 1")),
    security(("token" = [])), request_body = SeatChange, responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn change(
    visit: Visit,
    Json(change): Json<SeatChange>,
) -> Result<Response, Problem> {
    visit
        .run(Command::ChangeSeat {
            seat: seat(&visit)?,
            change,
        })
        .await
        .map(table)
}

/// Leave a seat, or remove a player (host)
///
/// In mid-round a bot plays the seat to the end. A token that is left with no seat stops working.
#[utoipa::path(delete, path = "/api/tables/{code}/seats/{seat}", params(TablePath, Seen, ("seat" = u32, Path, description = "Its place in the table's seats, from 1")),
    security(("token" = [])), responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn remove(visit: Visit) -> Result<Response, Problem> {
    visit
        .run(Command::RemoveSeat {
            seat: seat(&visit)?,
        })
        .await
        .map(table)
}

/// Bid to take over as host
///
/// The bid succeeds after a wait, unless the host turns it down by making this same call.
#[utoipa::path(post, path = "/api/tables/{code}/host", params(TablePath, Seen), security(("token" = [])), request_body = Option<Empty>,
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn claim_host(visit: Visit, _: Json<Empty>) -> Result<Response, Problem> {
    visit.run(Command::ClaimHost).await.map(table)
}

/// Take back a bid to take over, or turn it down (host)
#[utoipa::path(delete, path = "/api/tables/{code}/host", params(TablePath, Seen), security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn withdraw_claim(visit: Visit) -> Result<Response, Problem> {
    visit.run(Command::WithdrawClaim).await.map(table)
}
