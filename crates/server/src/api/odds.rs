//! Odds, hints and reviews. The keys are those of the commands' `--json`.

use std::sync::Arc;

use axum::{
    extract::State,
    response::{IntoResponse, Response},
};
use dicecup_host::{
    Answer, Job,
    csv::Sheet,
    report::{AdviceReport, OddsReport, ReviewReport},
    study::{self, Study},
};
use dicecup_table::Refusal;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{TablePath, body::Json};
use crate::{
    App,
    pages::{Query, csv_file},
    problem::Problem,
    tables::{self, Visit},
    visitor::Visitor,
};

pub(super) fn routes() -> OpenApiRouter<App> {
    let router = OpenApiRouter::new()
        .routes(routes!(odds))
        .routes(routes!(odds_csv))
        .routes(routes!(lengths_csv));
    router
        .routes(routes!(live_odds))
        .routes(routes!(advice))
        .routes(routes!(review))
}

/// Documents the query, which takes each house rule as a key too.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code)]
struct StudyQuery {
    /// A game or a preset.
    #[param(example = "lcr")]
    game: String,
    /// A count, or names parted by commas. The default is 2.
    players: Option<String>,
}

async fn studied(
    app: &App,
    visitor: &Visitor,
    Query(query): &Query,
) -> Result<Arc<Study>, Problem> {
    app.analysis
        .study(visitor.address, study::setup(query.pairs())?)
        .await
}

/// The odds of a game
///
/// Each house rule, `first` and `start` may be added to the query. What cannot be solved in a moment is simulated.
#[utoipa::path(get, path = "/api/odds", params(StudyQuery), responses((status = 200, description = "The odds", body = OddsReport)))]
async fn odds(
    State(app): State<App>,
    visitor: Visitor,
    query: Query,
) -> Result<Json<OddsReport>, Problem> {
    Ok(Json(studied(&app, &visitor, &query).await?.report()))
}

fn spreadsheet((name, sheet): (String, Sheet)) -> Response {
    csv_file((name, sheet.to_string()))
}

/// The seats' chances, for a spreadsheet
#[utoipa::path(get, path = "/api/odds.csv", params(StudyQuery),
    responses((status = 200, description = "A row a seat", body = String, content_type = "text/csv")))]
async fn odds_csv(
    State(app): State<App>,
    visitor: Visitor,
    query: Query,
) -> Result<impl IntoResponse, Problem> {
    studied(&app, &visitor, &query)
        .await
        .map(|study| spreadsheet(study.download("odds")))
}

/// The lengths of simulated games, for a spreadsheet
#[utoipa::path(get, path = "/api/lengths.csv", params(StudyQuery),
    responses((status = 200, description = "A row a length", body = String, content_type = "text/csv")))]
async fn lengths_csv(
    State(app): State<App>,
    visitor: Visitor,
    query: Query,
) -> Result<impl IntoResponse, Problem> {
    studied(&app, &visitor, &query)
        .await
        .map(|study| spreadsheet(study.download("lengths")))
}

/// What the table's screens are shown.
async fn forecast(visit: &Visit) -> Result<Answer, Problem> {
    let table = visit.live.now().table.clone();
    table.in_play().ok_or(Refusal::NoRound)?;
    let job = Job::forecast(&table).ok_or(Problem::SwitchedOff)?;
    let _place = visit.app.analysis.queue(visit.visitor.address)?;
    Ok(visit.app.analysis.answer(job).await)
}

/// Each seat's chance in the round in play, unless the host has switched `odds` off
#[utoipa::path(get, path = "/api/tables/{code}/odds", params(TablePath), responses((status = 200, description = "The odds", body = OddsReport)))]
async fn live_odds(visit: Visit) -> Result<Json<OddsReport>, Problem> {
    Ok(Json(
        forecast(&visit)
            .await?
            .reports()
            .0
            .ok_or(Problem::SwitchedOff)?
            .clone(),
    ))
}

/// The coach's view of the choice that is due, where the host has switched `hints` on
#[utoipa::path(get, path = "/api/tables/{code}/advice", params(TablePath), responses((status = 200, description = "The advice", body = AdviceReport)))]
async fn advice(visit: Visit) -> Result<Response, Problem> {
    Ok(Json(
        forecast(&visit)
            .await?
            .reports()
            .1
            .ok_or(Problem::SwitchedOff)?,
    )
    .into_response())
}

/// The review of a finished round
#[utoipa::path(get, path = "/api/tables/{code}/rounds/{round}/review", params(TablePath, ("round" = u32, Path, description = "Its number, from 1")),
    responses((status = 200, description = "The review", body = ReviewReport)))]
async fn review(visit: Visit) -> Result<Json<ReviewReport>, Problem> {
    let (whence, round) = tables::finished_round(&visit).await?;
    let review = visit
        .app
        .analysis
        .review(visit.visitor.address, &round)
        .await?;
    Ok(Json(ReviewReport::new(
        whence.number() as usize,
        &round,
        &review,
        |_| None,
    )))
}
