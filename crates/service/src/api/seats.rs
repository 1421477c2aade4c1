//! Taking, changing and leaving seats.

use dicecup_host::report::TableReport;
use dicecup_table::{Command, NewSeat, Refusal, SeatChange, SeatOrder};
use http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    document::{SeatPath, SeenQuery, TablePath},
    run,
};
use crate::{Problem, Response, tables::TableVisit};

/// A seat that was taken.
#[derive(Serialize, ToSchema)]
struct Seated {
    seat: usize,
    /// The token that was sent, or else a new one.
    token: String,
}

/// Take a seat, or add a bot (host)
///
/// A seat taken in mid-round plays from the next round on. The name of an open seat takes that
/// seat.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/seats",
    params(TablePath, SeenQuery),
    security((), ("token" = [])),
    request_body = NewSeat,
    responses(
        (status = 201, description = "The seat's number, and the device's token", body = Seated)
    )
)]
pub(super) async fn join(visit: &mut TableVisit<'_>) -> Result<Response, Problem> {
    let taken = visit.join(visit.request.json()?).await?;
    let seated = Seated {
        seat: taken.number,
        token: taken.token.text,
    };
    let response = Response::json(&seated).with_status(StatusCode::CREATED);
    Ok(response.granting(taken.token.grant))
}

/// Change a seat (its player, or the host)
#[utoipa::path(
    patch,
    path = "/api/tables/{code}/seats/{seat}",
    params(TablePath, SeatPath, SeenQuery),
    security(("token" = [])),
    request_body = SeatChange,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn change(visit: &TableVisit<'_>, seat: &str) -> Result<Response, Problem> {
    let change = visit.request.json()?;
    let seat = seat_number(seat)?;
    run(visit, Command::ChangeSeat { seat, change }).await
}

/// Leave a seat, or remove a player (host)
///
/// In mid-round a bot plays the seat to the end. A token that is left with no seat stops working.
#[utoipa::path(
    delete,
    path = "/api/tables/{code}/seats/{seat}",
    params(TablePath, SeatPath, SeenQuery),
    security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn remove(visit: &TableVisit<'_>, seat: &str) -> Result<Response, Problem> {
    let seat = seat_number(seat)?;
    run(visit, Command::RemoveSeat { seat }).await
}

/// Seat people in an order (host, between rounds)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/order",
    params(TablePath, SeenQuery),
    security(("token" = [])),
    request_body = SeatOrder,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn order(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::OrderSeats(visit.request.json()?)).await
}

fn seat_number(text: &str) -> Result<usize, Refusal> {
    text.parse().or(Err(Refusal::NoSuchSeat))
}
