//! The JSON API. The pages' scripts make these same calls.
//!
//! The doc comment and the `utoipa::path` attribute of each handler are its part of the OpenAPI
//! document.

mod contest;
mod copies;
mod deleting;
mod document;
mod host_role;
mod listing;
mod odds;
mod records;
mod results;
mod seats;
mod tables;

use std::sync::Arc;

pub(crate) use copies::make_copy;
use dicecup_table::Command;
pub use document::openapi;
pub use listing::ListedTable;
use serde::Deserialize;
pub(crate) use tables::record as game_file;
use utoipa::ToSchema;

use crate::{
    Problem, Reply, Request, Response, Service,
    route::{Call, TableCall},
    tables::TableVisit,
};

/// Answers a call that names no table in its path.
pub(crate) async fn answer(
    service: &Arc<Service>,
    request: &Request<'_>,
    call: Call,
) -> Result<Response, Problem> {
    match call {
        Call::OpenTable => tables::create(service, request).await,
        Call::Import => tables::import(service, request).await,
        Call::Odds => odds::odds(service, request).await,
        Call::OddsCsv => odds::odds_csv(service, request).await,
        Call::LengthsCsv => odds::lengths_csv(service, request).await,
        Call::Standings => records::standings(service, request).await,
        Call::StandingsCsv => records::standings_csv(service, request).await,
        Call::ResultsCsv => records::results_csv(service, request).await,
        Call::ListTables => listing::list_tables(service, request).await,
        Call::OpenFromCopy => copies::open_from_copy(service, request).await,
    }
}

/// Answers a call to one table.
pub(crate) async fn answer_at_table(
    mut visit: TableVisit<'_>,
    call: TableCall<'_>,
) -> Result<Reply, Problem> {
    let response = match call {
        TableCall::Live => return Ok(tables::live(&visit)),
        TableCall::Show => tables::show(&visit),
        TableCall::Configure => tables::configure(&visit).await?,
        TableCall::Delete => Box::pin(deleting::delete(&visit)).await?,
        TableCall::Restore => deleting::restore(&visit).await?,
        TableCall::Record => tables::record(&visit).await?,
        TableCall::StartRound => tables::start(&visit).await?,
        TableCall::Move => tables::make_move(&visit).await?,
        TableCall::Correct => tables::correct(&visit).await?,
        TableCall::AddEntropy => tables::add_entropy(&visit).await?,
        TableCall::Settle => tables::settle(&visit).await?,
        TableCall::Join => seats::join(&mut visit).await?,
        TableCall::ChangeSeat { seat } => seats::change(&visit, seat).await?,
        TableCall::OrderSeats => seats::order(&visit).await?,
        TableCall::RemoveSeat { seat } => seats::remove(&visit, seat).await?,
        TableCall::ClaimHost => host_role::claim_host(&visit).await?,
        TableCall::WithdrawClaim => host_role::withdraw_claim(&visit).await?,
        TableCall::MakeHostKey => host_role::make_key(&visit).await?,
        TableCall::DropHostKey => host_role::drop_key(&visit).await?,
        TableCall::UseHostKey => host_role::use_key(&mut visit).await?,
        TableCall::TakeOwnership => host_role::take_ownership(&mut visit).await?,
        // These have large futures, which every other call would otherwise carry room for.
        TableCall::AddPastGames => Box::pin(results::add_past(&visit)).await?,
        TableCall::RemovePastGame { id } => Box::pin(results::take_out_past(&visit, id)).await?,
        TableCall::ListResults => Box::pin(results::list_results(&visit)).await?,
        TableCall::AddResult => Box::pin(results::add_result(&visit)).await?,
        TableCall::ShowResult { id } => results::show_result(&visit, id)?,
        TableCall::ChangeResult { id } => Box::pin(results::change_result(&visit, id)).await?,
        TableCall::Merge => Box::pin(results::merge(&visit)).await?,
        TableCall::UndoMerge { id } => Box::pin(results::undo_merge(&visit, id)).await?,
        TableCall::ShowContest => contest::show(&visit)?,
        TableCall::ChangeContest => Box::pin(contest::change(&visit)).await?,
        TableCall::DrawRound => Box::pin(contest::draw(&visit)).await?,
        TableCall::ChangeDraw { round } => Box::pin(contest::change_draw(&visit, round)).await?,
        TableCall::TakeBackDraw { round } => Box::pin(contest::take_back(&visit, round)).await?,
        TableCall::EnterResult { table } => Box::pin(contest::enter(&visit, table)).await?,
        TableCall::MakeCopy => copies::download(visit.code(), Box::pin(visit.copy()).await?),
        TableCall::TakeInCopy => Box::pin(copies::take_in(&visit)).await?,
        TableCall::Odds => Box::pin(odds::live_odds(&visit)).await?,
        TableCall::Advice => Box::pin(odds::advice(&visit)).await?,
        TableCall::Review { round } => Box::pin(odds::review(&visit, round)).await?,
    };
    Ok(response.into())
}

/// Runs `command`, and answers with the table once the change is stored.
async fn run(visit: &TableVisit<'_>, command: Command) -> Result<Response, Problem> {
    let snapshot = visit.run(command).await?;
    Ok(Response::json_text(snapshot.json()))
}

/// No keys.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Empty {}

/// Whether the query of `request` says that `key` is true.
fn flag(request: &Request, key: &str) -> Result<bool, Problem> {
    match request.parse_query().get(key) {
        None | Some("false") => Ok(false),
        Some("true") => Ok(true),
        Some(_) => Err(Problem::Invalid(format!("{key} must be true or false"))),
    }
}
