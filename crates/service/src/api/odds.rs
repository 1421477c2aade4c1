//! Odds, hints and reviews. Their keys are those of the commands' `--json`.

use std::sync::Arc;

use dicecup_host::{
    Answer, Job,
    report::{AdviceReport, OddsReport, ReviewReport},
    study::{self, Study, Subject},
};
use dicecup_table::{Refusal, Table};

use super::document::{OddsQuery, TablePath};
use crate::{Problem, Request, Response, Service, tables::TableVisit};

/// The odds and lengths of the game that the request's query sets up.
async fn study_of_query(service: &Service, request: &Request<'_>) -> Result<Arc<Study>, Problem> {
    let setup = study::setup_from_query(request.parse_query().pairs())?;
    service.analysis.study(request.limits, &setup).await
}

async fn download(
    service: &Service,
    request: &Request<'_>,
    subject: Subject,
) -> Result<Response, Problem> {
    let study = study_of_query(service, request).await?;
    Ok(Response::csv_file(
        request,
        &study.file_stem(subject),
        &study.sheet(subject),
    ))
}

/// The odds of a game
///
/// Each house rule, `first` and `start` may be added to the query. What cannot be solved in a
/// moment is simulated.
#[utoipa::path(
    get,
    path = "/api/odds",
    params(OddsQuery),
    responses((status = 200, description = "The odds", body = OddsReport))
)]
pub(super) async fn odds(service: &Service, request: &Request<'_>) -> Result<Response, Problem> {
    let study = study_of_query(service, request).await?;
    Ok(Response::json(&study.report()))
}

/// The seats' chances, for a spreadsheet
#[utoipa::path(
    get,
    path = "/api/odds.csv",
    params(OddsQuery),
    responses(
        (status = 200, description = "A row a seat", body = String, content_type = "text/csv")
    )
)]
pub(super) async fn odds_csv(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    download(service, request, Subject::Odds).await
}

/// The lengths of games, for a spreadsheet
#[utoipa::path(
    get,
    path = "/api/lengths.csv",
    params(OddsQuery),
    responses(
        (status = 200, description = "A row a length", body = String, content_type = "text/csv")
    )
)]
pub(super) async fn lengths_csv(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    download(service, request, Subject::Lengths).await
}

/// Works out what the table's screens are shown of the round in play.
async fn forecast(visit: &TableVisit<'_>) -> Result<Answer, Problem> {
    // What would be refused is refused without waiting.
    forecast_job(&visit.table())?;
    let _place = visit.request.limits.join_queue().ok_or(Problem::Busy)?;
    let mut latest = visit.latest_forecast().await;
    // The round may have moved on meanwhile. All who have waited then share its newest forecast.
    let job = forecast_job(&visit.table())?;
    Ok(visit.service.analysis.forecast(&mut latest, job).await)
}

fn forecast_job(table: &Table) -> Result<Job, Problem> {
    let current = table.in_play().ok_or(Refusal::NoRound)?;
    current.round.setup().rules().check_analysable()?;
    Job::forecast(table).ok_or(Problem::SwitchedOff)
}

/// Each seat's chance in the round in play, unless the host has switched `odds` off
#[utoipa::path(
    get,
    path = "/api/tables/{code}/odds",
    params(TablePath),
    responses((status = 200, description = "The odds", body = OddsReport))
)]
pub(super) async fn live_odds(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let answer = forecast(visit).await?;
    answer
        .odds()
        .map(Response::json)
        .ok_or(Problem::SwitchedOff)
}

/// The coach's view of the choice that is due, where the host has switched `hints` on
#[utoipa::path(
    get,
    path = "/api/tables/{code}/advice",
    params(TablePath),
    responses((status = 200, description = "The advice", body = AdviceReport))
)]
pub(super) async fn advice(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let answer = forecast(visit).await?;
    answer
        .advice()
        .map(Response::json)
        .ok_or(Problem::SwitchedOff)
}

/// The review of a finished round
#[utoipa::path(
    get,
    path = "/api/tables/{code}/rounds/{round}/review",
    params(TablePath, ("round" = String, Path, description = "Its number from 1, or its id")),
    responses((status = 200, description = "The review", body = ReviewReport))
)]
pub(super) async fn review(visit: &TableVisit<'_>, round: &str) -> Result<Response, Problem> {
    let (named, round) = visit.round_to_review(round).await?;
    let number = named.outcome.number.unwrap_or(1);
    let analysis = &visit.service.analysis;
    let review = analysis.review(visit.request.limits, &round).await?;
    // A table's moves have no lines in a file to be named by.
    let report = ReviewReport::new(number as usize, &round, &review, |_| None);
    Ok(Response::json(&report))
}
