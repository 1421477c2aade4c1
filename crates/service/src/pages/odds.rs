//! The odds page. It shows a refusal beside its form, so that what was typed can be put right.

use dicecup_pages::{
    Query,
    odds::{self, sweep::Plan},
};
use http::StatusCode;

use crate::{Request, Response, Service};

pub(super) async fn page(service: &Service, request: &Request<'_>) -> Response {
    let query = request.parse_query();
    let plans = odds::sweep::requested(request.words, &query);
    if plans.is_empty() {
        comparison(service, request, &query).await
    } else {
        sweeps(service, request, &query, plans).await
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

/// The odds of one game, or of two, as some of its settings vary.
async fn sweeps(
    service: &Service,
    request: &Request<'_>,
    query: &Query,
    plans: Vec<Plan>,
) -> Response {
    let mut status = StatusCode::OK;
    let mut last_problem = None;
    let mut sweeps = Vec::new();
    for plan in plans {
        match plan {
            Ok((sweep, setups)) => {
                let swept = service.analysis.sweep(request.limits, sweep, setups).await;
                sweeps.push(swept.map_err(|problem| request.explain(last_problem.insert(problem))));
            }
            Err(reason) => {
                status = StatusCode::UNPROCESSABLE_ENTITY;
                sweeps.push(Err(reason));
            }
        }
    }
    let page = request.in_frame(|frame| odds::sweep_page(frame, query, &sweeps));
    match last_problem {
        Some(problem) => problem.mark(request, Response::html(page)),
        None => Response::html(page).with_status(status),
    }
}
