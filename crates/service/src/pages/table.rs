//! A table's own page, its panels, and the reviews of its rounds.

use dicecup_pages::{Query, deleted, panels, review, table};
use dicecup_table::NewSeat;
use http::StatusCode;

use crate::{Grant, Problem, Response, tables::TableVisit};

pub(super) async fn page(visit: &TableVisit<'_>, written_code: &str) -> Result<Response, Problem> {
    let code = visit.code();
    // A released cookie is sent only to the path that has the code in its one written form.
    if written_code != code.as_str() {
        let location = match visit.request.query {
            "" => format!("/t/{code}"),
            query => format!("/t/{code}?{query}"),
        };
        return Ok(Response::redirect(location));
    }

    if visit.table().is_deleted() {
        let page = visit.on_screen(deleted::page);
        return Ok(Response::html(page).with_status(StatusCode::NOT_FOUND));
    }
    if visit.table().is_only_contest() {
        return super::contest::page(visit).await;
    }
    let response = Response::html(visit.on_screen(table::page));
    let grant = match visit.token().and_then(|token| token.grant) {
        Some(grant @ Grant::Token { .. }) => Some(grant),
        // The secret is renewed with every page.
        _ => None,
    };
    Ok(response.granting(grant))
}

/// Takes the form for sitting down, where it is sent before the scripts have loaded.
pub(super) async fn sit_down(visit: &mut TableVisit<'_>) -> Result<Response, Problem> {
    let body = str::from_utf8(&visit.request.body);
    let form = Query::parse(body.map_err(|error| Problem::Malformed(error.to_string()))?);
    let new_seat = NewSeat {
        name: form.get("name").unwrap_or_default().to_owned(),
        out: form.get("out").is_some(),
        returning: Some(false),
        ..NewSeat::default()
    };
    let taken = visit.join(new_seat).await?;
    let code = visit.code();
    Ok(Response::redirect(format!("/t/{code}")).granting(taken.token.grant))
}

/// The QR code that leads to `path`.
pub(super) fn qr_code(visit: &TableVisit, path: &str) -> Result<Response, Problem> {
    let svg = visit.request.network.qr_code(path);
    Ok(Response::ok("image/svg+xml", svg.ok_or(Problem::NoPage)?))
}

pub(super) fn panel(visit: &TableVisit, name: &str) -> Result<Response, Problem> {
    let addresses = || visit.request.network.addresses_for_phones();
    let panel = visit.on_screen(|screen| panels::panel(screen, name, addresses))?;
    panel.map(Response::html).ok_or(Problem::NoPage)
}

pub(super) async fn review(visit: &TableVisit<'_>, round: &str) -> Result<Response, Problem> {
    let request = visit.request;
    let (named, round) = visit.round_to_review(round).await?;
    let review = visit
        .service
        .analysis
        .review(request.limits, &round)
        .await?;
    let query = request.parse_query();
    // A host's page looks out for bids to take over, and nobody can bid against the owner.
    let for_host = visit.is_host() && !request.is_from_owner();
    let access = visit.access().await;
    let page = request.in_frame(|frame| {
        review::page(
            frame,
            &query,
            access,
            &named.outcome,
            &round,
            &review,
            for_host,
        )
    });
    Ok(Response::html(page))
}

/// The board at one move of a finished round, for stepping through it on its review.
pub(super) async fn replay(visit: &TableVisit<'_>, round: &str) -> Result<Response, Problem> {
    let (_, round) = visit.round_to_review(round).await?;
    let query = visit.request.parse_query();
    Ok(Response::html(review::replay(
        visit.request.words,
        &query,
        &round,
    )))
}
