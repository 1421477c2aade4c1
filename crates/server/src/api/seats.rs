//! Taking, changing and leaving seats.

use axum::{
    http::StatusCode,
    response::{AppendHeaders, IntoResponse, Response},
};
use dicecup_host::report::TableReport;
use dicecup_table::{Command, Device, NewSeat, Refusal, SeatChange};
use serde::Serialize;
use utoipa::ToSchema;

use super::{TablePath, body::Json, table, tables::Empty};
use crate::{
    problem::Problem,
    tables::Visit,
    visitor::{new_token, token_cookies},
};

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
#[utoipa::path(post, path = "/api/tables/{code}/seats", params(TablePath), security((), ("token" = [])), request_body = NewSeat,
    responses((status = 201, description = "The seat's number, and the device's token", body = Seated)))]
pub(super) async fn join(mut visit: Visit, Json(new): Json<NewSeat>) -> Result<Response, Problem> {
    let known = visit.live.now().table.room.knows(visit.device.as_ref());
    let token = match visit.visitor.token.take() {
        Some(token) if known => token,
        _ if visit.visitor.bearer || new.bot.is_some() => return Err(Refusal::Stranger.into()),
        _ => new_token(),
    };
    visit.device = Some(Device::of(&token));
    let snapshot = visit.run(Command::Join(new.clone())).await?;
    let name = new.name.parse()?;
    let seat = snapshot.table.room.seats.iter().position(|sitter| sitter.name == name).ok_or(Refusal::NoSuchSeat)? + 1;
    let cookies = AppendHeaders(token_cookies(&visit.app, visit.live.code, &token));
    Ok((StatusCode::CREATED, cookies, Json(Seated { seat, token })).into_response())
}

fn seat(visit: &Visit) -> Result<usize, Refusal> {
    visit.detail.parse().or(Err(Refusal::NoSuchSeat))
}

/// Change a seat (its player, or the host)
#[utoipa::path(patch, path = "/api/tables/{code}/seats/{seat}", params(TablePath, ("seat" = u32, Path, description = "Its place in the table's seats, from 1")),
    security(("token" = [])), request_body = SeatChange, responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn change(visit: Visit, Json(change): Json<SeatChange>) -> Result<Response, Problem> {
    visit.run(Command::ChangeSeat { seat: seat(&visit)?, change }).await.map(table)
}

/// Leave a seat, or remove a player (host)
///
/// In mid-round a bot plays the seat to the end. A token that is left with no seat stops working.
#[utoipa::path(delete, path = "/api/tables/{code}/seats/{seat}", params(TablePath, ("seat" = u32, Path, description = "Its place in the table's seats, from 1")),
    security(("token" = [])), responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn remove(visit: Visit) -> Result<Response, Problem> {
    visit.run(Command::RemoveSeat { seat: seat(&visit)? }).await.map(table)
}

/// Bid to take over as host
///
/// The bid succeeds after a wait, unless the host turns it down by making this same call.
#[utoipa::path(post, path = "/api/tables/{code}/host", params(TablePath), security(("token" = [])), request_body = Option<Empty>,
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn claim_host(visit: Visit, _: Json<Empty>) -> Result<Response, Problem> {
    visit.run(Command::ClaimHost).await.map(table)
}
