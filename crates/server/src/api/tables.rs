//! Opening a table, and playing at it.

use axum::{
    body::Body,
    extract::{
        Query, State,
        rejection::QueryRejection,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{StatusCode, header},
    response::{AppendHeaders, IntoResponse, Response},
};
use dicecup_host::report::TableReport;
use dicecup_rules::Rolls;
use dicecup_table::{
    Command, Correction, Device, Entropy, Entry, NewMove, NewRound, Settings, Table,
    records::SheetOptions,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    PaperQuery, Seen, TablePath,
    body::{Json, whole},
    table,
};
use crate::{
    App,
    problem::Problem,
    socket,
    tables::{self, Visit},
    visitor::{Visitor, new_token, token_cookies},
};

/// A new table.
#[derive(Serialize, ToSchema)]
struct Opened {
    code: String,
    /// The host's token.
    token: String,
}

async fn open(
    app: &App,
    visitor: &Visitor,
    token: String,
    entries: &[Entry],
) -> Result<Response, Problem> {
    if !app.guards.tables.allow(visitor.address) {
        return Err(Problem::TooManyTables);
    }
    let code = tables::create(app, entries).await?;
    let cookies = AppendHeaders(token_cookies(app, code, &token));
    Ok((
        StatusCode::CREATED,
        cookies,
        Json(Opened {
            code: code.to_string(),
            token,
        }),
    )
        .into_response())
}

/// Open a table
#[utoipa::path(post, path = "/api/tables", request_body = Settings, responses((status = 201, description = "The code, and the host's token", body = Opened)))]
pub(super) async fn create(
    State(app): State<App>,
    visitor: Visitor,
    Json(settings): Json<Settings>,
) -> Result<Response, Problem> {
    let token = new_token();
    let entries = Table::open(&Device::of(&token), &settings, &app.config.context())?;
    open(&app, &visitor, token, &entries).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct ImportQuery {
    /// The dice from here on, in place of the file's: `real` or `virtual`.
    #[param(value_type = Option<String>, pattern = "^(real|virtual)$")]
    rolls: Option<Rolls>,
}

/// Open a table from a game file, or with `game` from a score sheet
///
/// The host holds every person's seat. The file's moves are marked unchecked, and a round in play gets a fresh seed.
#[utoipa::path(post, path = "/api/imports", params(ImportQuery, PaperQuery), request_body(content = String, content_type = "text/plain", example = "game = lcr\nplayers = Ann, Bob\nAnn: L C ."),
    responses((status = 201, description = "The code, and the host's token", body = Opened)))]
pub(super) async fn import(
    State(app): State<App>,
    visitor: Visitor,
    query: Result<Query<ImportQuery>, QueryRejection>,
    crate::pages::Query(rest): crate::pages::Query,
    file: Body,
) -> Result<Response, Problem> {
    let rolls = query
        .map_err(|rejection| Problem::Invalid(rejection.body_text()))?
        .rolls;
    let (token, file) = (new_token(), whole(file).await?);
    let paper = SheetOptions::read(rest.paper())?;
    let (host, context) = (Device::of(&token), app.config.context());
    let entries = app
        .analysis
        .wait_to_read(visitor.address)
        .await?
        .work(move || Table::import(&host, &paper.file(&file)?, rolls, &context))
        .await??;
    open(&app, &visitor, token, &entries).await
}

/// The table as it stands
#[utoipa::path(get, path = "/api/tables/{code}", params(TablePath), responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn show(visit: Visit) -> Response {
    table(visit.live.now())
}

/// Change the game, its rules or the switches (host)
#[utoipa::path(patch, path = "/api/tables/{code}", params(TablePath, Seen), security(("token" = [])), request_body = Settings,
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn configure(
    visit: Visit,
    Json(settings): Json<Settings>,
) -> Result<Response, Problem> {
    visit.run(Command::Configure(settings)).await.map(table)
}

/// Delete the table for good (host)
#[utoipa::path(delete, path = "/api/tables/{code}", params(TablePath), security(("token" = [])), responses((status = 204, description = "It is gone")))]
pub(super) async fn delete(visit: Visit) -> Result<StatusCode, Problem> {
    visit.require_host()?;
    tables::delete(&visit.app, visit.live.code)
        .await
        .map(|()| StatusCode::NO_CONTENT)
}

/// No keys.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Empty {}

/// Start the first or the next round (host)
#[utoipa::path(post, path = "/api/tables/{code}/rounds", params(TablePath, Seen), security(("token" = [])), request_body = Option<NewRound>,
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn start(visit: Visit, Json(new): Json<NewRound>) -> Result<Response, Problem> {
    visit.run(Command::Start(new)).await.map(table)
}

/// Make a move
///
/// It is for the seat in turn, which the token must hold unless it is the host's. Only the host may `abandon`.
#[utoipa::path(post, path = "/api/tables/{code}/moves", params(TablePath), security(("token" = [])), request_body = NewMove,
    responses((status = 200, description = "The table, once the move is stored", body = TableReport)))]
pub(super) async fn make_move(visit: Visit, Json(new): Json<NewMove>) -> Result<Response, Problem> {
    visit.run(Command::Move(new)).await.map(table)
}

/// Correct an entry that was made with real dice (its player, or the host)
///
/// If a later entry would become illegal, nothing changes and the refusal names it.
#[utoipa::path(post, path = "/api/tables/{code}/corrections", params(TablePath), security(("token" = [])), request_body = Correction,
    responses((status = 200, description = "The table, once the correction is stored", body = TableReport)))]
pub(super) async fn correct(
    visit: Visit,
    Json(correction): Json<Correction>,
) -> Result<Response, Problem> {
    visit.run(Command::Correct(correction)).await.map(table)
}

/// The game file of every round so far
#[utoipa::path(get, path = "/api/tables/{code}/record", params(TablePath),
    responses((status = 200, description = "The game file", body = String, content_type = "text/plain")))]
pub(super) async fn record(visit: Visit) -> Result<impl IntoResponse, Problem> {
    let name = format!("attachment; filename=\"{}\"", visit.live.code.file_name());
    Ok((
        [(header::CONTENT_DISPOSITION, name)],
        tables::record(&visit).await?,
    ))
}

/// Follow the table by WebSocket
///
/// Each message is the table as JSON: now, and after each change. A reader that falls behind skips versions.
#[utoipa::path(get, path = "/api/tables/{code}/live", params(TablePath), responses((status = 101, description = "The socket is open")))]
pub(super) async fn live(
    visit: Visit,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Problem> {
    socket::open(visit, upgrade, None)
}

/// Add randomness to the next round's dice
#[utoipa::path(post, path = "/api/tables/{code}/entropy", params(TablePath), security(("token" = [])), request_body = Entropy,
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn add_entropy(
    visit: Visit,
    Json(entropy): Json<Entropy>,
) -> Result<Response, Problem> {
    visit.run(Command::AddEntropy(entropy)).await.map(table)
}

/// Mark every debt as paid (host)
#[utoipa::path(post, path = "/api/tables/{code}/settlements", params(TablePath, Seen), security(("token" = [])), request_body = Option<Empty>,
    responses((status = 200, description = "The table", body = TableReport)))]
pub(super) async fn settle(visit: Visit, _: Json<Empty>) -> Result<Response, Problem> {
    visit.run(Command::Settle).await.map(table)
}
