//! The odds page. It shows a refusal beside its form, so that what was typed can be put right.

use std::sync::Arc;

use dicecup_host::sweep::{Sweep, SweepOdds};
use dicecup_pages::{Query, odds};
use dicecup_rules::Setup;
use http::StatusCode;

use crate::{Problem, Request, Response, Service};

pub(super) async fn page(service: &Service, request: &Request<'_>) -> Response {
    let query = request.parse_query();
    match odds::sweep::requested(request.words, &query) {
        None => comparison(service, request, &query).await,
        Some(Ok((sweep, setups))) => sweep_page(service, request, &query, sweep, setups).await,
        Some(Err(reason)) => {
            draw_sweep(request, &query, Err(&reason)).with_status(StatusCode::UNPROCESSABLE_ENTITY)
        }
    }
}

/// The odds of one game, or of two side by side.
async fn comparison(service: &Service, request: &Request<'_>, query: &Query) -> Response {
    let mut last_problem = None;
    let mut studies = Vec::new();
    for setup in odds::setups(query) {
        let study = match setup {
            Ok(setup) => service.analysis.study(request.limits, &setup).await,
            Err(refusal) => Err(refusal.into()),
        };
        if let Err(problem) = &study {
            last_problem = Some(problem.clone());
        }
        studies.push(study.map_err(|problem| request.explain(&problem)));
    }
    let page = request.in_frame(|frame| odds::page(frame, query, &studies));
    match last_problem {
        Some(problem) => problem.mark(request, Response::html(page)),
        None => Response::html(page),
    }
}

/// The odds of one game as one of its settings varies.
async fn sweep_page(
    service: &Service,
    request: &Request<'_>,
    query: &Query,
    sweep: Sweep,
    setups: Vec<Setup>,
) -> Response {
    let swept: Result<Arc<SweepOdds>, Problem> =
        service.analysis.sweep(request.limits, sweep, setups).await;
    match swept {
        Ok(swept) => draw_sweep(request, query, Ok(&swept)),
        Err(problem) => {
            let reason = request.explain(&problem);
            problem.mark(request, draw_sweep(request, query, Err(&reason)))
        }
    }
}

fn draw_sweep(request: &Request, query: &Query, swept: Result<&SweepOdds, &str>) -> Response {
    Response::html(request.in_frame(|frame| odds::sweep_page(frame, query, swept)))
}
