//! A table's Records page, and the joint standings of several tables.

use dicecup_host::joint_standings::{JoinedTable, WinsBySeat};
use dicecup_pages::{
    Frame, Query, Screen,
    records::{self, joint_standings::JointStandings},
};

use crate::{Problem, Request, Response, Service, tables::TableVisit};

pub(super) async fn page(visit: &TableVisit<'_>) -> Result<Response, Problem> {
    let worker = visit.reserve_for_files().await?;

    // A book of many years takes long to draw, so a worker is handed all that the page needs.
    let words = visit.request.words;
    let site = visit.request.network.site();
    let query = visit.request.parse_query();
    let code = visit.code();
    let access = visit.access().await;
    let view = visit.snapshot().view.clone();
    let device = visit.device.clone();
    let now = visit.service.runtime.now();
    let draw = move || {
        let frame = Frame { words, site: &site };
        let screen = Screen::new(frame, code, &view, device.as_ref(), &query, now);
        records::page(&screen, access, &query)
    };
    Ok(Response::html(worker.run(draw).await??))
}

/// The page of the round that `written_id` names in the record book.
pub(super) async fn result(visit: &TableVisit<'_>, written_id: &str) -> Result<Response, Problem> {
    let named = visit.result(written_id)?;
    let round = match visit.round_of(&named).await {
        // That has been logged. The result is still whole, and its owner can still correct it.
        Err(Problem::Damaged) => None,
        round => round?,
    };
    let access = visit.access().await;
    let page =
        visit.on_screen(|screen| records::result::page(screen, access, &named, round.as_deref()));
    Ok(Response::html(page))
}

/// The page shows a refusal beside its form, so that a mistyped code can be put right.
pub(super) async fn joint_standings(service: &Service, request: &Request<'_>) -> Response {
    let query = request.parse_query();
    let standings = gather_standings(service, request, &query).await;
    let problem = standings.as_ref().err().cloned();
    let standings = standings.map_err(|problem| request.explain(&problem));
    let page = request.in_frame(|frame| records::joint_standings::page(frame, &query, &standings));
    match problem {
        Some(problem) => problem.mark(request, Response::html(page)),
        None => Response::html(page),
    }
}

async fn gather_standings(
    service: &Service,
    request: &Request<'_>,
    query: &Query,
) -> Result<JointStandings, Problem> {
    let filter = query.record_filter()?;
    let codes = query.get("tables").unwrap_or_default();
    let books = service.books(request, codes).await?;
    // One table that is gone must not take the others' ranking with it.
    if books.found.is_empty() {
        books.check_all_found()?;
    }
    let tables = books.found;
    let mut reading_keys = Vec::new();
    for joined in &tables {
        reading_keys.push(service.reading_key(joined.handle).await);
    }

    // For a class, the wins by seat are set beside the exact odds.
    let mut samples = Vec::new();
    for sample in WinsBySeat::largest(&JoinedTable::rounds(&tables, &filter)) {
        let study = service
            .analysis
            .study(request.limits, &sample.setup)
            .await?;
        samples.push((sample, study.odds.clone()));
    }
    Ok(JointStandings {
        tables,
        missing: books.missing,
        reading_keys: reading_keys.into_iter().collect(),
        filter,
        samples,
    })
}
