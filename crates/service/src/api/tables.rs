//! Opening a table, and playing at it.

use std::sync::Arc;

use dicecup_host::report::TableReport;
use dicecup_pages::Query;
use dicecup_rules::Rolls;
use dicecup_table::{
    Change, Code, Command, Context, Correction, Device, Entropy, NewMove, NewRound, Refusal,
    Settings, Table,
};
use http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Empty,
    document::{RollsQuery, SeenQuery, SheetQuery, TablePath},
    run,
};
use crate::{
    Counted, Follower, Problem, Reply, Request, Response, Service, tables::TableVisit,
    token::Token, upload,
};

/// A new table.
#[derive(Serialize, ToSchema)]
struct Opened {
    code: String,
    /// The host's token.
    token: String,
}

/// Open a table
#[utoipa::path(
    post,
    path = "/api/tables",
    request_body = Settings,
    responses((status = 201, description = "The code, and the host's token", body = Opened))
)]
pub(super) async fn create(service: &Service, request: &Request<'_>) -> Result<Response, Problem> {
    let settings: Settings = request.json()?;
    let new = NewTable::prepare(service, request, None).await?;
    let opening = Table::open(&new.token.device(), &settings, &service.context())?;
    open(service, request, new, vec![opening]).await
}

/// Open a table from a game file, or with `game` from a score sheet
///
/// The host holds every person's seat. The file's moves are marked unchecked, and a round in play
/// gets a fresh seed.
#[utoipa::path(
    post,
    path = "/api/imports",
    params(RollsQuery, SheetQuery),
    request_body(
        content = String,
        content_type = "text/plain",
        example = "game = lcr\nplayers = Ann, Bob\nAnn: L C ."
    ),
    responses((status = 201, description = "The code, and the host's token", body = Opened))
)]
pub(super) async fn import(
    service: &Arc<Service>,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let query = request.parse_query();
    let rolls = read_rolls(&query)?;
    let new = NewTable::prepare(service, request, None).await?;

    let host = new.token.device();
    let bytes = request.body.clone();
    let importer = service.clone();
    let read = move || opening_changes(&host, &bytes, &query, rolls, &importer.context());
    let worker = service.analysis.reserve_for_files(request.limits).await?;
    let changes = worker.run(read).await??;
    open(service, request, new, changes).await
}

/// The changes that open a table for `host` from the file with these `bytes`.
fn opening_changes(
    host: &Device,
    bytes: &[u8],
    query: &Query,
    rolls: Option<Rolls>,
    context: &Context,
) -> Result<Vec<Change>, Problem> {
    let names_game = query
        .get("game")
        .is_some_and(|name| !name.trim().is_empty());
    if !names_game || upload::rules_file(bytes)?.is_some() {
        return Ok(Table::import(host, bytes, rolls, context)?);
    }
    let choices = query.sheet_choices(None)?;
    let reading = upload::read_for_new_table(bytes, &choices)?;
    upload::check(&reading, &choices)?;
    let record = upload::into_record(reading).ok_or(Refusal::NoResult)?;
    Ok(Table::from_record(host, &record, rolls, context)?)
}

fn read_rolls(query: &Query) -> Result<Option<Rolls>, Problem> {
    match query.get("rolls") {
        None => Ok(None),
        Some("real") => Ok(Some(Rolls::Real)),
        Some("virtual") => Ok(Some(Rolls::Virtual)),
        Some(_) => Err(Problem::Invalid("rolls must be real or virtual".into())),
    }
}

/// The code of a table that is about to be opened, and its host's token.
pub(super) struct NewTable {
    pub code: Code,
    pub token: Token,
}

impl NewTable {
    /// Finds a free code, which is the `wanted` one if it can be.
    pub async fn prepare(
        service: &Service,
        request: &Request<'_>,
        wanted: Option<Code>,
    ) -> Result<NewTable, Problem> {
        let code = service.free_code(wanted).await?;
        let token = request.credentials.new_token(code, &*service.runtime);
        Ok(NewTable { code, token })
    }

    /// Stores the table that `changes` make, if the sender may open another.
    pub async fn store(
        &self,
        service: &Service,
        request: &Request<'_>,
        changes: Vec<Change>,
    ) -> Result<(), Problem> {
        if !request.limits.allow(Counted::NewTable) {
            return Err(Problem::TooManyTables);
        }
        service.create_table(self.code, changes).await
    }
}

async fn open(
    service: &Service,
    request: &Request<'_>,
    new: NewTable,
    changes: Vec<Change>,
) -> Result<Response, Problem> {
    new.store(service, request, changes).await?;
    let opened = Opened {
        code: new.code.to_string(),
        token: new.token.text,
    };
    let response = Response::json(&opened).with_status(StatusCode::CREATED);
    Ok(response.granting(new.token.grant))
}

/// The table as it stands
#[utoipa::path(
    get,
    path = "/api/tables/{code}",
    params(TablePath),
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) fn show(visit: &TableVisit) -> Response {
    Response::json_text(visit.snapshot().json())
}

/// Change the game, its rules or the switches (host)
#[utoipa::path(
    patch,
    path = "/api/tables/{code}",
    params(TablePath, SeenQuery),
    security(("token" = [])),
    request_body = Settings,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn configure(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::Configure(visit.request.json()?)).await
}

/// Start the first or the next round (host)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/rounds",
    params(TablePath, SeenQuery),
    security(("token" = [])),
    request_body = Option<NewRound>,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn start(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::Start(visit.request.json()?)).await
}

/// Make a move
///
/// It is for the seat in turn, which the token must hold unless it is the host's. Only the host
/// may `adjust`, end the round by `result`, `places` or `abandon`, or go on with `no-referee`.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/moves",
    params(TablePath),
    security(("token" = [])),
    request_body = NewMove,
    responses((status = 200, description = "The table, once it is stored", body = TableReport))
)]
pub(super) async fn make_move(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::Move(visit.request.json()?)).await
}

/// Correct an entry that was made with real dice (its player, or the host)
///
/// If a later entry would become illegal, nothing changes and the refusal names it.
#[utoipa::path(
    post,
    path = "/api/tables/{code}/corrections",
    params(TablePath),
    security(("token" = [])),
    request_body = Correction,
    responses((status = 200, description = "The table, once it is stored", body = TableReport))
)]
pub(super) async fn correct(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::Correct(visit.request.json()?)).await
}

/// The game file of every round so far
#[utoipa::path(
    get,
    path = "/api/tables/{code}/record",
    params(TablePath),
    responses(
        (status = 200, description = "The game file", body = String, content_type = "text/plain")
    )
)]
pub(crate) async fn record(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let game_file = visit.game_file().await?;
    let response = Response::ok("text/plain; charset=utf-8", game_file);
    Ok(response.saved_as(visit.handle.game_file_name()))
}

/// Follow the table by WebSocket
///
/// Each message is the table as JSON: now, and after each change. A reader that falls behind skips
/// versions.
#[utoipa::path(
    get,
    path = "/api/tables/{code}/live",
    params(TablePath),
    responses((status = 101, description = "The socket is open"))
)]
pub(super) fn live(visit: &TableVisit) -> Reply {
    Reply::Follow(Box::new(Follower::program(visit)))
}

/// Add randomness to the next round's dice
#[utoipa::path(
    post,
    path = "/api/tables/{code}/entropy",
    params(TablePath),
    security(("token" = [])),
    request_body = Entropy,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn add_entropy(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    run(visit, Command::AddEntropy(visit.request.json()?)).await
}

/// Mark every debt as paid (host)
#[utoipa::path(
    post,
    path = "/api/tables/{code}/settlements",
    params(TablePath, SeenQuery),
    security(("token" = [])),
    request_body = Option<Empty>,
    responses((status = 200, description = "The table", body = TableReport))
)]
pub(super) async fn settle(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    visit.request.json::<Empty>()?;
    run(visit, Command::Settle).await
}
