//! Every way in which a request can fail, and the RFC 9457 object that says so.

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use dicecup_table::Refusal;
use dicecup_words::{Medium, Words, say};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Debug)]
pub(crate) enum Problem {
    Refused(Refusal),
    NoTable,
    NoRound,
    NoPage,
    WrongMethod,
    ForeignOrigin,
    /// Not JSON at all, or not a WebSocket handshake.
    Malformed(String),
    /// JSON or a query of the wrong shape.
    Invalid(String),
    TooLarge(usize),
    TooSlow,
    SwitchedOff,
    TooManyTables,
    TooManyGuesses,
    TooManyChanges,
    TooManySockets,
    TableTooLong,
    Busy,
    CannotOpen,
    Storage,
    Damaged,
}

/// What went wrong. Nothing was changed.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemView {
    /// Always `about:blank`: `code` tells the kinds apart.
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// The cause, in English or as Accept-Language asks.
    detail: String,
    /// A stable name for the kind, such as `stale` or `bad-move`.
    code: &'static str,
}

impl Problem {
    pub fn status_and_code(&self) -> (StatusCode, &'static str) {
        let (status, code) = match self {
            Problem::Refused(refusal) => (refusal_status(refusal), refusal.code()),
            Problem::Malformed(_) => (400, "malformed"),
            Problem::ForeignOrigin => (403, "foreign-origin"),
            Problem::SwitchedOff => (403, "switched-off"),
            Problem::NoTable => (404, "no-table"),
            Problem::NoRound => (404, "no-such-round"),
            Problem::NoPage => (404, "no-page"),
            Problem::WrongMethod => (405, "wrong-method"),
            Problem::TooSlow => (408, "too-slow"),
            Problem::TooLarge(_) => (413, "too-large"),
            Problem::Invalid(_) => (422, "invalid"),
            Problem::TooManyTables => (429, "too-many-tables"),
            Problem::TooManyGuesses => (429, "too-many-guesses"),
            Problem::TooManyChanges => (429, "too-many-changes"),
            Problem::TooManySockets => (429, "too-many-sockets"),
            Problem::TableTooLong => (429, "table-too-long"),
            Problem::Busy => (429, "busy"),
            Problem::Damaged => (500, "damaged"),
            Problem::CannotOpen => (503, "cannot-open"),
            Problem::Storage => (503, "storage"),
        };
        (StatusCode::from_u16(status).unwrap_or_default(), code)
    }

    pub fn say(&self, words: Words, medium: Medium) -> String {
        let detail = match self {
            Problem::Refused(refusal) => return words.refusal(refusal, medium),
            Problem::Malformed(detail) | Problem::Invalid(detail) => {
                detail.chars().take(400).collect()
            }
            Problem::TooLarge(limit) => limit.to_string(),
            _ => String::new(),
        };
        say!(
            words,
            format!("problem-{}", self.status_and_code().1),
            detail = detail
        )
        .into()
    }

    /// The problem object, for programs and for the pages' scripts.
    pub fn json(&self, words: Words, medium: Medium) -> Response {
        let (status, code) = self.status_and_code();
        let title = status.canonical_reason().unwrap_or_default();
        let view = ProblemView {
            r#type: "about:blank",
            title,
            status: status.as_u16(),
            detail: self.say(words, medium),
            code,
        };
        let body = serde_json::to_string(&view).unwrap_or_default();
        let mut response = (
            status,
            [(header::CONTENT_TYPE, "application/problem+json")],
            body,
        )
            .into_response();
        let (name, value) = match status.as_u16() {
            401 => (header::WWW_AUTHENTICATE, "Bearer"),
            429 | 503 => (header::RETRY_AFTER, "10"),
            _ => return response,
        };
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
        response
    }
}

fn refusal_status(refusal: &Refusal) -> u16 {
    match refusal {
        Refusal::Stranger => 401,
        Refusal::HostOnly | Refusal::NotYours(_) | Refusal::Locked | Refusal::WrongKey => 403,
        Refusal::NoSuchSeat | Refusal::NoSuchTable(_) => 404,
        Refusal::RoundChanged
        | Refusal::TableChanged
        | Refusal::OldCommit
        | Refusal::BidPending(_) => 409,
        Refusal::TooManyMoves(_)
        | Refusal::TooManyChanges(_)
        | Refusal::TooManyNames(_)
        | Refusal::BookFull(_) => 429,
        _ => 422,
    }
}

/// A handler does not know whether a page or a program asked, nor in what language. So the problem rides on an empty
/// response, and the listener gives it its words.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status_and_code().0, axum::Extension(self)).into_response()
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        Problem::Refused(refusal)
    }
}

impl From<dicecup_rules::Error> for Problem {
    fn from(error: dicecup_rules::Error) -> Problem {
        Problem::Refused(error.into())
    }
}
