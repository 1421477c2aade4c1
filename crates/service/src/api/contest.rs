//! Running a contest.

use dicecup_table::{
    Command, Refusal, Table,
    contest::{
        Contest, ContestChange, ContestCommand, ContestFault, NewDraw, RoundChange, TableResult,
    },
    records::Id,
};

use super::document::TablePath;
use crate::{Problem, Response, tables::TableVisit};

/// The contest: its people, its rounds and its standings
#[utoipa::path(
    get,
    operation_id = "show_contest",
    path = "/api/tables/{code}/contest",
    params(TablePath),
    responses((status = 200, description = "The contest", body = Contest))
)]
pub(super) fn show(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    answer_with(&visit.table())
}

/// Begin a contest, or change its format or its people (owner)
#[utoipa::path(
    patch,
    operation_id = "change_contest",
    path = "/api/tables/{code}/contest",
    params(TablePath),
    security(("token" = [])),
    request_body = ContestChange,
    responses((status = 200, description = "The contest", body = Contest))
)]
pub(super) async fn change(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, ContestCommand::Change(visit.request.json()?)).await
}

/// Draw the next round, or seat the final (owner)
#[utoipa::path(
    post,
    operation_id = "draw_contest",
    path = "/api/tables/{code}/contest/rounds",
    params(TablePath),
    security(("token" = [])),
    request_body = NewDraw,
    responses((status = 200, description = "The contest", body = Contest))
)]
pub(super) async fn draw(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, ContestCommand::Draw(visit.request.json()?)).await
}

/// Swap two people, or start a round's clock (owner)
#[utoipa::path(
    patch,
    operation_id = "change_draw_contest",
    path = "/api/tables/{code}/contest/rounds/{round}",
    params(TablePath, ("round" = usize, Path, description = "Its number, from 1")),
    security(("token" = [])),
    request_body = RoundChange,
    responses((status = 200, description = "The contest", body = Contest))
)]
pub(super) async fn change_draw(visit: &TableVisit<'_>, round: &str) -> Result<Response, Problem> {
    let change = visit.request.json()?;
    run(
        visit,
        ContestCommand::ChangeRound(round_number(round)?, change),
    )
    .await
}

/// Take the last draw back, while it has no result (owner)
#[utoipa::path(
    delete,
    operation_id = "take_back_contest",
    path = "/api/tables/{code}/contest/rounds/{round}",
    params(TablePath, ("round" = usize, Path, description = "Its number, from 1")),
    security(("token" = [])),
    responses((status = 200, description = "The contest", body = Contest))
)]
pub(super) async fn take_back(visit: &TableVisit<'_>, round: &str) -> Result<Response, Problem> {
    run(visit, ContestCommand::TakeBack(round_number(round)?)).await
}

/// Enter or correct a table's result (owner)
#[utoipa::path(
    post,
    operation_id = "enter_contest",
    path = "/api/tables/{code}/contest/tables/{id}",
    params(TablePath, ("id" = String, Path, description = "As the contest's `rounds` have it")),
    security(("token" = [])),
    request_body = TableResult,
    responses((status = 200, description = "The contest", body = Contest))
)]
pub(super) async fn enter(visit: &TableVisit<'_>, table: &str) -> Result<Response, Problem> {
    let id = Id::parse(table).ok_or(Refusal::from(ContestFault::NoSuchTable))?;
    run(visit, ContestCommand::Enter(id, visit.request.json()?)).await
}

fn round_number(text: &str) -> Result<usize, Refusal> {
    text.parse().or(Err(Refusal::NoSuchResult))
}

async fn run(visit: &TableVisit<'_>, command: ContestCommand) -> Result<Response, Problem> {
    let snapshot = visit.run(Command::Contest(command)).await?;
    answer_with(snapshot.table())
}

fn answer_with(table: &Table) -> Result<Response, Problem> {
    let contest = table.book.contest();
    Ok(Response::json(
        contest.ok_or(Refusal::from(ContestFault::NoContest))?,
    ))
}
