//! The routes of the Records page and of joint standings.

use axum::{
    Router,
    extract::State,
    http::{StatusCode, Uri},
    response::{Html, Response},
    routing::get,
};
use dicecup_host::contest::{JoinedTable, Sample};
use dicecup_pages::{self as draw, records::contest::JointStandings};
use dicecup_table::records::Filter;
use dicecup_words::Medium;

use super::{Page, Query, csv_file, framed, on_screen};
use crate::{
    App,
    problem::Problem,
    tables::{self, Visit},
    visitor::Visitor,
};

pub(super) fn routes() -> Router<App> {
    let router = Router::new()
        .route("/t/{code}/records", get(records))
        .route("/standings", get(standings));
    router
        .route("/standings.csv", get(spreadsheet))
        .route("/results.csv", get(spreadsheet))
}

async fn records(visit: Visit, Query(query): Query) -> Page {
    let (book, turn) = (
        tables::book(&visit).await?.book,
        visit
            .app
            .analysis
            .wait_to_read(visit.visitor.address)
            .await?,
    );
    Ok(Html(
        turn.work(move || {
            on_screen(&visit, &query, |screen| {
                draw::records::page(screen, &query, &book)
            })
        })
        .await??,
    ))
}

async fn standings(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query,
) -> (StatusCode, Html<String>) {
    let contest = async {
        let filter = Filter::read(query.filter())?;
        let entrants =
            tables::contest(&app, &visitor, query.get("tables").unwrap_or_default()).await?;
        let mut samples = Vec::new();
        for sample in Sample::largest(&JoinedTable::rounds(&entrants, &filter)) {
            let odds = app
                .analysis
                .study(visitor.address, sample.setup.clone())
                .await?
                .odds
                .clone();
            samples.push((sample, odds));
        }
        Ok::<_, Problem>(JointStandings {
            entrants,
            filter,
            samples,
        })
    };
    let contest = contest.await;
    let status = contest
        .as_ref()
        .err()
        .map_or(StatusCode::OK, |problem| problem.status_and_code().0);
    let contest = contest.map_err(|problem| problem.say(visitor.words, Medium::Page));
    (
        status,
        Html(framed(&app, &visitor, |frame| {
            draw::records::contest::page(frame, &query, &contest)
        })),
    )
}

async fn spreadsheet(
    State(app): State<App>,
    visitor: Visitor,
    Query(query): Query,
    uri: Uri,
) -> Result<Response, Problem> {
    let (filter, list) = (
        Filter::read(query.filter())?,
        query.get("tables").unwrap_or_default(),
    );
    let entrants = tables::contest(&app, &visitor, list).await?;
    Ok(csv_file(draw::records::download(
        visitor.words,
        &uri.path()[1..],
        &JoinedTable::rounds(&entrants, &filter),
    )))
}
