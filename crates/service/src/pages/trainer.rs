//! The trainer's drills, and the card of when to bank.

use dicecup_host::trainer::{Card, DrillRequest};
use dicecup_pages::trainer;

use crate::{Problem, Request, Response, Service};

pub(super) fn page(request: &Request) -> Result<Response, Problem> {
    let wanted = DrillRequest::read(request.parse_query().pairs())?;
    wanted.setup().rules().check_analysable()?;
    let page = request.in_frame(|frame| trainer::page(frame, wanted.setup()));
    Ok(Response::html(page))
}

pub(super) async fn drill(service: &Service, request: &Request<'_>) -> Result<Response, Problem> {
    let wanted = DrillRequest::read(request.parse_query().pairs())?;
    let setup = wanted.setup().clone();
    let played = wanted.played;
    let drill = service
        .analysis
        .with_analyst(request.limits, &setup, |analyst| wanted.drill(analyst))
        .await?;
    Ok(Response::html(trainer::drill(request.words, drill, played)))
}

pub(super) fn progress(request: &Request) -> Response {
    Response::html(trainer::progress(request.words, &request.parse_query()))
}

pub(super) async fn card(service: &Service, request: &Request<'_>) -> Result<Response, Problem> {
    let setup = trainer::card::setup(&request.parse_query())?;
    let card_setup = setup.clone();
    let card = service
        .analysis
        .with_analyst(request.limits, &setup, move |analyst| {
            Card::new(&card_setup, analyst)
        })
        .await?;
    let page = request.in_frame(|frame| trainer::card::page(frame, &setup, card.as_ref()));
    Ok(Response::html(page))
}
