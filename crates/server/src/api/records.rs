//! The record book, joint standings, and the private link that keeps a book's host in reach of it.

use axum::{
    body::Body,
    extract::State,
    response::{AppendHeaders, IntoResponse, Response},
};
use dicecup_host::{
    contest::JoinedTable,
    report::{TableReport, results_sheet, standings_sheet},
};
use dicecup_table::{
    Command, SamePerson,
    records::{Added, Filter, SheetOptions, Standings},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{
    PaperQuery, TablePath,
    body::{Json, whole},
    table,
    tables::Empty,
};
use crate::{
    App,
    pages::{Query, csv_file},
    problem::Problem,
    tables::{self, Visit},
    visitor::{Visitor, new_token, token_cookies},
};

pub(super) fn routes() -> OpenApiRouter<App> {
    let router = OpenApiRouter::new()
        .routes(routes!(standings))
        .routes(routes!(standings_csv))
        .routes(routes!(results_csv));
    router
        .routes(routes!(add_past))
        .routes(routes!(strike))
        .routes(routes!(merge))
        .routes(routes!(make_key, drop_key))
        .routes(routes!(use_key))
}

/// Documents the query.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code)]
struct StandingsQuery {
    /// One table's code, or up to 64 parted by commas.
    tables: String,
    /// Only this game with its presets, or this preset.
    game: Option<String>,
    /// Only rounds from this day on.
    since: Option<String>,
    /// Only rounds up to this day.
    until: Option<String>,
}

async fn asked(
    app: &App,
    visitor: &Visitor,
    Query(query): &Query,
) -> Result<(Vec<JoinedTable>, Filter), Problem> {
    let (filter, list) = (Filter::read(query.filter())?, query.get("tables"));
    let list = list.ok_or(Problem::Invalid("tables is missing".into()))?;
    Ok((tables::contest(app, visitor, list).await?, filter))
}

/// The standings of one table or several
#[utoipa::path(get, path = "/api/standings", params(StandingsQuery), responses((status = 200, description = "The standings", body = Standings)))]
async fn standings(
    State(app): State<App>,
    visitor: Visitor,
    query: Query,
) -> Result<Json<Standings>, Problem> {
    let (all, filter) = asked(&app, &visitor, &query).await?;
    Ok(Json(Standings::of(&JoinedTable::rounds(&all, &filter))))
}

/// The same, for a spreadsheet
#[utoipa::path(get, path = "/api/standings.csv", params(StandingsQuery),
    responses((status = 200, description = "A row a player", body = String, content_type = "text/csv")))]
async fn standings_csv(
    State(app): State<App>,
    visitor: Visitor,
    query: Query,
) -> Result<Response, Problem> {
    let (all, filter) = asked(&app, &visitor, &query).await?;
    let sheet = standings_sheet(&Standings::of(&JoinedTable::rounds(&all, &filter)));
    Ok(csv_file(("standings.csv".into(), sheet.to_string())))
}

/// The results behind them, for a spreadsheet
#[utoipa::path(get, path = "/api/results.csv", params(StandingsQuery),
    responses((status = 200, description = "A row for each player of each round", body = String, content_type = "text/csv")))]
async fn results_csv(
    State(app): State<App>,
    visitor: Visitor,
    query: Query,
) -> Result<Response, Problem> {
    let (all, filter) = asked(&app, &visitor, &query).await?;
    Ok(csv_file((
        "results.csv".into(),
        results_sheet(&JoinedTable::rounds(&all, &filter)).to_string(),
    )))
}

/// Add past games to the record book (host)
///
/// The body is a game file or a score sheet. Rounds that the book has already are left out.
#[utoipa::path(post, path = "/api/tables/{code}/past-games", params(TablePath, PaperQuery), security(("token" = [])),
    request_body(content = String, content_type = "text/plain", example = "game = farkle\nplayers = Ann, Bob\nresult 10200 8350"),
    responses((status = 200, description = "What came of it", body = Added)))]
async fn add_past(
    mut visit: Visit,
    Query(query): Query,
    file: Body,
) -> Result<Json<Added>, Problem> {
    visit.require_host()?;
    let (paper, file, JoinedTable { table, book, .. }) = (
        SheetOptions::read(query.paper())?,
        whole(file).await?,
        tables::book(&visit).await?,
    );
    // If the book changes meanwhile, the same rounds may be in it by then.
    visit.seen = Some(table.version);
    let turn = visit
        .app
        .analysis
        .wait_to_read(visit.visitor.address)
        .await?;
    let (command, added) = turn
        .work(move || book.adding(&file, &paper, &table.room.plan))
        .await??;
    visit.run(command).await.map(|_| Json(added))
}

/// Take a past game out of the record book (host)
#[utoipa::path(delete, path = "/api/tables/{code}/past-games/{id}", security(("token" = [])),
    params(TablePath, ("id" = String, Path, description = "As in results.csv", example = "2-0")),
    responses((status = 200, description = "The table", body = TableReport)))]
async fn strike(visit: Visit) -> Result<Response, Problem> {
    visit.require_host()?;
    let command = tables::book(&visit)
        .await?
        .book
        .striking(&visit.detail)
        .ok_or(Problem::NoRound)?;
    visit.run(command).await.map(table)
}

/// Count two names as one person (host)
#[utoipa::path(post, path = "/api/tables/{code}/merges", params(TablePath), security(("token" = [])), request_body = SamePerson,
    responses((status = 200, description = "The table", body = TableReport)))]
async fn merge(mut visit: Visit, Json(names): Json<SamePerson>) -> Result<Response, Problem> {
    visit.require_host()?;
    let own = tables::book(&visit).await?;
    visit.seen = Some(own.table.version);
    visit.run(own.book.merging(names)?).await.map(table)
}

/// What makes a device the host. A page takes it as `/t/{code}#host={key}`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct HostKey {
    key: String,
}

/// Make the key of the private host link, in place of any other (host)
///
/// Only its hash is kept, so this is the one time that it is shown.
#[utoipa::path(post, path = "/api/tables/{code}/host-key", params(TablePath), security(("token" = [])), request_body = Option<Empty>,
    responses((status = 200, description = "The key", body = HostKey)))]
async fn make_key(visit: Visit, _: Json<Empty>) -> Result<Json<HostKey>, Problem> {
    let key = new_token();
    visit
        .run(Command::SetHostKey(Some(key.clone())))
        .await
        .map(|_| Json(HostKey { key }))
}

/// Have no private host link (host)
#[utoipa::path(delete, path = "/api/tables/{code}/host-key", params(TablePath), security(("token" = [])),
    responses((status = 200, description = "The table", body = TableReport)))]
async fn drop_key(visit: Visit) -> Result<Response, Problem> {
    visit.run(Command::SetHostKey(None)).await.map(table)
}

/// The device that is now the host.
#[derive(Serialize, ToSchema)]
struct NewHost {
    /// The token that was sent, or else a new one.
    token: String,
}

/// Become the host by that key
#[utoipa::path(post, path = "/api/tables/{code}/host-key/uses", params(TablePath), security((), ("token" = [])), request_body = HostKey,
    responses((status = 200, description = "The host's token", body = NewHost)))]
async fn use_key(
    mut visit: Visit,
    Json(HostKey { key }): Json<HostKey>,
) -> Result<Response, Problem> {
    let token = visit.admit()?;
    visit.run(Command::UseHostKey(key)).await?;
    Ok((
        AppendHeaders(token_cookies(&visit.app, visit.live.code, &token)),
        Json(NewHost { token }),
    )
        .into_response())
}
