//! The JSON API. The pages' scripts call these same routes.

mod body;
mod odds;
mod records;
mod seats;
mod tables;

use std::sync::Arc;

use axum::{Router, body::Bytes, response::Response, routing::get};
use utoipa::{
    IntoParams, OpenApi,
    openapi::{
        ContentBuilder, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{
    App,
    problem::{Problem, ProblemView},
    tables::Snapshot,
};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "dicecup",
        description = "Tables for four party dice games. A token stands for a device at one table."
    ),
    components(schemas(ProblemView))
)]
struct Document;

/// Documents the path; `Visit` is what reads it.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code)]
struct TablePath {
    /// The table's code, in any letter case.
    code: String,
}

/// Documents the query; `Visit` is what reads it.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code)]
struct Seen {
    /// The version that the caller saw. The call gets 409 if what it is about has changed since.
    version: Option<u64>,
}

/// Documents what goes with a score sheet.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code)]
struct PaperQuery {
    /// Blitz or one of its presets.
    game: Option<String>,
    /// What its cells hold: each `turn`'s points, or the `running` score.
    totals: Option<String>,
    /// When it was played.
    date: Option<String>,
}

pub(crate) fn routes() -> Router<App> {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(tables::create))
        .routes(routes!(tables::import))
        .routes(routes!(tables::show, tables::configure, tables::delete))
        .routes(routes!(tables::start))
        .routes(routes!(tables::make_move))
        .routes(routes!(tables::correct))
        .routes(routes!(tables::record))
        .routes(routes!(tables::live))
        .routes(routes!(tables::add_entropy))
        .routes(routes!(tables::settle))
        .routes(routes!(seats::join))
        .routes(routes!(seats::change, seats::remove))
        .routes(routes!(seats::claim_host, seats::withdraw_claim))
        .merge(odds::routes())
        .merge(records::routes())
        .split_for_parts();
    document.servers = Some(vec![utoipa::openapi::Server::new("..")]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document
        .components
        .get_or_insert_default()
        .add_security_scheme("token", bearer);
    for path in document.paths.paths.values_mut() {
        for operation in [
            &mut path.get,
            &mut path.post,
            &mut path.patch,
            &mut path.delete,
        ]
        .into_iter()
        .flatten()
        {
            operation.tags = None;
            operation
                .responses
                .responses
                .extend(PROBLEMS.map(|(status, description)| {
                    let problem = ContentBuilder::new()
                        .schema(Some(Ref::from_schema_name("Problem")))
                        .build();
                    let response = ResponseBuilder::new()
                        .description(description)
                        .content("application/problem+json", problem);
                    (status.to_owned(), response.build().into())
                }));
        }
    }
    let json = Bytes::from(document.to_json().unwrap_or_default());
    router.route("/api/openapi.json", get(async move || body::raw_json(json)))
}

const PROBLEMS: [(&str, &str); 2] = [
    (
        "4XX",
        "400 unreadable; 401 or 403 the wrong person; 404 no such table; 409 a stale version; \
         422 an illegal move or setup; 408, 413 or 429 past a limit",
    ),
    (
        "5XX",
        "503 the database cannot be used just now; 500 this table's stored record is damaged",
    ),
];

pub(crate) async fn wrong_method() -> Problem {
    Problem::WrongMethod
}

fn table(snapshot: Arc<Snapshot>) -> Response {
    body::raw_json(Bytes::from(snapshot.json()))
}
