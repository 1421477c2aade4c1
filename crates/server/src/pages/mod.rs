//! The pages. They are drawn here, and their scripts act through the API.

mod boards;
mod fields;
mod frame;
mod home;
mod odds;
mod panels;
mod pieces;
mod review;
mod setup;
mod table;

use axum::{
    Router,
    extract::FromRequestParts,
    http::request::Parts,
    response::{IntoResponse, Response},
    routing::get,
};
use dicecup_table::{Words, say};
use maud::html;

use crate::{App, Shared, problem::Problem};

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/", get(home::page))
        .route("/join", get(home::join))
        .route("/new", get(setup::page))
        .route("/odds", get(odds::page))
        .route("/t/{code}", get(table::page))
        .route("/t/{code}/live", get(table::live))
        .route("/t/{code}/qr.svg", get(table::qr))
        .route("/t/{code}/panels/{name}", get(panels::panel))
        .route("/t/{code}/rounds/{round}", get(review::page))
        .route("/t/{code}/rounds/{round}/replay", get(review::replay))
}

/// A query string, as pairs in order.
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|(given, _)| given == key).map(|(_, value)| value.as_str())
    }
}

impl FromRequestParts<App> for Query {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Query, Self::Rejection> {
        Ok(Query(form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes()).into_owned().collect()))
    }
}

pub(crate) async fn not_found() -> Problem {
    Problem::NoPage
}

pub(crate) fn problem(app: &Shared, words: Words, problem: &Problem) -> Response {
    let (frame, title) = (frame::Frame::new(app, words), say!(words, "sorry"));
    let body = html! {
        (frame.masthead())
        main.sheet.notice {
            h1 { (title) }
            p { (problem.say(words)) }
            @if matches!(problem, Problem::NoTable) { (home::join_form(frame)) }
            a.button href=(frame.url("/")) { (say!(words, "go-home")) }
        }
    };
    (problem.status_and_code().0, frame.page(&title, "notice", body)).into_response()
}
