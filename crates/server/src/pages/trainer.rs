//! The routes of the trainer.

use axum::{Router, extract::State, response::Html, routing::get};
use dicecup_host::trainer::{Card, Request};
use dicecup_pages::trainer as draw;

use super::{Page, Query, framed};
use crate::{App, visitor::Visitor};

pub(super) fn routes() -> Router<App> {
    let router = Router::new()
        .route("/train", get(page))
        .route("/train/drill", get(drill));
    router
        .route("/train/progress", get(progress))
        .route("/card", get(card))
}

async fn page(State(app): State<App>, visitor: Visitor, Query(query): Query) -> Page {
    let request = Request::read(query.pairs())?;
    Ok(Html(framed(&app, &visitor, |frame| {
        draw::page(frame, request.setup())
    })))
}

async fn drill(State(app): State<App>, visitor: Visitor, Query(query): Query) -> Page {
    let request = Request::read(query.pairs())?;
    let drill = app
        .analysis
        .with_analyst(visitor.address, &request.setup().clone(), |analyst| {
            request.drill(analyst)
        })
        .await?;
    Ok(Html(draw::drill(visitor.words, drill)))
}

async fn progress(visitor: Visitor, Query(query): Query) -> Html<String> {
    Html(draw::progress(visitor.words, &query))
}

async fn card(State(app): State<App>, visitor: Visitor, Query(query): Query) -> Page {
    let setup = draw::card::setup(&query)?;
    let own = setup.clone();
    let card = app
        .analysis
        .with_analyst(visitor.address, &setup, move |analyst| {
            Card::new(&own, analyst)
        })
        .await?;
    Ok(Html(framed(&app, &visitor, |frame| {
        draw::card::page(frame, &setup, card.as_ref())
    })))
}
