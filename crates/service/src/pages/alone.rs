//! The pages of somebody who plays alone: a lesson, the puzzle of the day, and their profile.

use std::sync::Arc;

use dicecup_host::{
    profile::Profile,
    trainer::{
        Lesson,
        puzzle::{self, QUESTIONS},
    },
};
use dicecup_pages::{lesson, profile, puzzle::PuzzleState};
use dicecup_rules::{Date, Variant};
use dicecup_table::records::Book;

use crate::{Problem, Request, Response, Service, tables::TableVisit};

pub(super) fn lesson(request: &Request) -> Result<Response, Problem> {
    let variant: Variant = request
        .parse_query()
        .get("game")
        .unwrap_or("farkle")
        .parse()?;
    let wanted = Lesson::of(variant).ok_or(Problem::NoPage)?;
    Ok(Response::html(
        request.in_frame(|frame| lesson::page(frame, wanted)),
    ))
}

pub(super) fn puzzle_page(request: &Request) -> Response {
    Response::html(request.in_frame(dicecup_pages::puzzle::page))
}

/// The next decision of the puzzle of a `date`, or how it went once all are made.
pub(super) async fn puzzle_step(
    service: &Service,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let query = request.parse_query();
    let date: Date = query.get("date").unwrap_or_default().parse()?;
    let state = PuzzleState::read(&query);
    let index = state.marks.len();
    if index == QUESTIONS {
        let result = request.in_frame(|frame| dicecup_pages::puzzle::result(frame, date, &state));
        return Ok(Response::html(result));
    }

    let find = move |analyst: &_| puzzle::question(date, index, analyst);
    let drill = service
        .analysis
        .with_analyst(request.limits, &puzzle::setup(), find)
        .await?;
    Ok(Response::html(dicecup_pages::puzzle::question(
        request.words,
        &state,
        drill,
    )))
}

pub(super) fn profile_page(request: &Request) -> Response {
    Response::html(request.in_frame(profile::page))
}

/// The profile that the book of a `table` gives, or without one that of somebody new.
pub(super) async fn profile_cards(
    service: &Arc<Service>,
    request: &Request<'_>,
) -> Result<Response, Problem> {
    let query = request.parse_query();
    let mut table = None;
    let mut book = Arc::new(Book::default());
    if let Some(written_code) = query.get("table") {
        let visit = TableVisit::begin(service, request, written_code).await?;
        table = Some((visit.code(), Variant::from(&visit.table().room.plan)));
        book = visit.table().book.clone();
    }
    let record = service
        .analysis
        .run_briefly(move || Profile::of(&book))
        .await?;
    let cards = request.in_frame(|frame| profile::cards(frame, table, &record, &query));
    Ok(Response::html(cards))
}
