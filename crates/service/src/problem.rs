//! Every way in which a request can fail, and the page or the RFC 9457 object that says so.

use dicecup_table::{Refusal, contest::ContestFault};
use dicecup_words::{Medium, Words, say};
use http::{Method, StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Counted, Limits, Request, Response, SheetFault, StoreError};

/// A parser's message may quote the request, so only this many characters of it are repeated.
const MAX_DETAIL_CHARS: usize = 400;

/// The seconds to wait where something is busy or down, and there is no telling for how long.
const RETRY_SECONDS: u64 = 10;

/// Why a request failed. Nothing was changed, unless the store failed in the middle of a write.
///
/// The failures that only a server can meet are here too, so that the API has one list of codes.
#[derive(Clone, Debug)]
pub enum Problem {
    /// The table or the rules said no.
    Refused(Refusal),
    /// A score sheet cannot be read as it is.
    Sheet(Box<SheetFault>),
    /// No table has that code.
    NoTable,
    /// No route has that path.
    NoPage,
    /// The path takes only these methods.
    WrongMethod(Vec<Method>),
    /// A page of another site sent it.
    ForeignOrigin,
    /// It is not JSON at all, or not a WebSocket handshake.
    Malformed(String),
    /// Its JSON or its query has the wrong shape.
    Invalid(String),
    /// Its body has more than this many bytes.
    TooLarge(usize),
    /// Its body did not arrive in time.
    TooSlow,
    /// The host has switched that feature off.
    SwitchedOff,
    /// The sender has opened too many tables.
    TooManyTables,
    /// The sender has tried too many wrong codes.
    TooManyGuesses,
    /// The sender has made too many changes.
    TooManyChanges,
    /// The sender or the table has too many sockets.
    TooManySockets,
    /// The table's log is as long as it may get.
    TableTooLong,
    /// Too much work of that kind is waiting.
    Busy,
    /// The server could not start to listen for phones.
    CannotOpen,
    /// The store failed.
    Storage(StoreError),
    /// The table's log cannot be read.
    Damaged,
}

/// What went wrong. Nothing was changed.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemObject {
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
    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Problem::Refused(refusal) => refusal_status(refusal),
            Problem::Malformed(_) => StatusCode::BAD_REQUEST,
            Problem::ForeignOrigin | Problem::SwitchedOff => StatusCode::FORBIDDEN,
            Problem::NoTable | Problem::NoPage => StatusCode::NOT_FOUND,
            Problem::WrongMethod(_) => StatusCode::METHOD_NOT_ALLOWED,
            Problem::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Problem::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Problem::Invalid(_) | Problem::Sheet(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Problem::TooManyTables
            | Problem::TooManyGuesses
            | Problem::TooManyChanges
            | Problem::TooManySockets
            | Problem::TableTooLong
            | Problem::Busy => StatusCode::TOO_MANY_REQUESTS,
            Problem::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
            Problem::CannotOpen | Problem::Storage(_) => StatusCode::SERVICE_UNAVAILABLE,
        }
    }

    /// The seconds after which the same request may succeed. `None` where waiting does not help.
    fn retry_after(&self, limits: &dyn Limits) -> Option<u64> {
        match self {
            Problem::TooManyTables => limits.seconds_until_allowed(Counted::NewTable),
            Problem::TooManyGuesses => limits.seconds_until_allowed(Counted::WrongCode),
            Problem::TooManyChanges => limits.seconds_until_allowed(Counted::Change),
            Problem::TooManySockets | Problem::Busy | Problem::CannotOpen | Problem::Storage(_) => {
                Some(RETRY_SECONDS)
            }
            _ => None,
        }
    }

    /// Gives a `response` that tells of this problem its status, and says when to try again.
    pub(crate) fn mark(&self, request: &Request, response: Response) -> Response {
        Response {
            retry_after: self.retry_after(request.limits),
            ..response.with_status(self.status())
        }
    }

    /// The stable name by which programs tell the kinds apart.
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Problem::Refused(refusal) => refusal.code(),
            Problem::Sheet(fault) => fault.code(),
            Problem::NoTable => "no-table",
            Problem::NoPage => "no-page",
            Problem::WrongMethod(_) => "wrong-method",
            Problem::ForeignOrigin => "foreign-origin",
            Problem::Malformed(_) => "malformed",
            Problem::Invalid(_) => "invalid",
            Problem::TooLarge(_) => "too-large",
            Problem::TooSlow => "too-slow",
            Problem::SwitchedOff => "switched-off",
            Problem::TooManyTables => "too-many-tables",
            Problem::TooManyGuesses => "too-many-guesses",
            Problem::TooManyChanges => "too-many-changes",
            Problem::TooManySockets => "too-many-sockets",
            Problem::TableTooLong => "table-too-long",
            Problem::Busy => "busy",
            Problem::CannotOpen => "cannot-open",
            Problem::Storage(_) => "storage",
            Problem::Damaged => "damaged",
        }
    }

    /// The sentence for it. Whoever owns the store is told what they can do about it themselves,
    /// where anybody else is told of the server.
    pub(crate) fn say(&self, words: Words, medium: Medium, to_owner: bool) -> String {
        let key = match self {
            Problem::Refused(refusal) => return words.refusal(refusal, medium),
            Problem::Sheet(fault) => return fault.say(words, medium),
            Problem::NoTable if to_owner => "app-no-table".to_owned(),
            Problem::Damaged if to_owner => "app-damaged".to_owned(),
            Problem::Storage(StoreError::Conflict) if to_owner => "refusal-stale".to_owned(),
            Problem::Storage(StoreError::Unavailable) if to_owner => "app-store-lost".to_owned(),
            Problem::Storage(StoreError::Full) => "app-store-full".to_owned(),
            Problem::Storage(StoreError::Forbidden) => "app-store-forbidden".to_owned(),
            _ => format!("problem-{}", self.code()),
        };
        let detail = match self {
            Problem::Malformed(detail) | Problem::Invalid(detail) => {
                detail.chars().take(MAX_DETAIL_CHARS).collect()
            }
            Problem::TooLarge(limit) => limit.to_string(),
            _ => String::new(),
        };
        say!(words, key, detail = detail).into()
    }

    /// The problem object, which is what programs and the pages' scripts are sent.
    pub fn to_json(&self, request: &Request) -> Response {
        let status = self.status();
        let object = ProblemObject {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail: request.explain(self),
            code: self.code(),
        };
        Response {
            content_type: Some("application/problem+json"),
            ..self.mark(request, Response::json(&object))
        }
    }

    /// The page that says so, for somebody who has followed a link.
    fn to_page(&self, request: &Request) -> Response {
        let reason = request.explain(self);
        // The app shows no codes, so nobody there can have mistyped one.
        let ask_for_code = matches!(self, Problem::NoTable) && !request.is_from_owner();
        let page =
            request.in_frame(|frame| dicecup_pages::home::notice(frame, &reason, ask_for_code));
        self.mark(request, Response::html(page))
    }
}

impl Request<'_> {
    /// The response that tells the sender of `problem`, in the form that they can use.
    pub fn refuse(&self, problem: Problem) -> Response {
        let mut response = if self.is_api_call() || self.from_script {
            problem.to_json(self)
        } else {
            problem.to_page(self)
        };
        if let Problem::WrongMethod(allowed) = problem {
            response.allowed_methods = allowed;
        }
        response
    }

    /// The sentence that tells the sender of `problem`.
    pub(crate) fn explain(&self, problem: &Problem) -> String {
        problem.say(self.words, self.medium(), self.is_from_owner())
    }
}

fn refusal_status(refusal: &Refusal) -> StatusCode {
    match refusal {
        Refusal::Stranger => StatusCode::UNAUTHORIZED,
        Refusal::HostOnly
        | Refusal::OwnerOnly
        | Refusal::NotYours(_)
        | Refusal::Locked
        | Refusal::WrongKey => StatusCode::FORBIDDEN,
        Refusal::NoSuchSeat
        | Refusal::NoSuchResult
        | Refusal::NoSuchJoin
        | Refusal::Contest(ContestFault::NoContest | ContestFault::NoSuchTable)
        | Refusal::NoSuchTable(_) => StatusCode::NOT_FOUND,
        Refusal::RoundChanged
        | Refusal::TableChanged
        | Refusal::OldCommit
        | Refusal::TwoRounds
        | Refusal::BidPending(_) => StatusCode::CONFLICT,
        Refusal::TooManyMoves(_)
        | Refusal::TooManyChanges(_)
        | Refusal::TooManyCorrections(_)
        | Refusal::TooManyNames(_)
        | Refusal::BookFull => StatusCode::TOO_MANY_REQUESTS,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Problem {
        match refusal {
            Refusal::Deleted => Problem::NoTable,
            _ => Problem::Refused(refusal),
        }
    }
}

impl From<dicecup_rules::Error> for Problem {
    fn from(error: dicecup_rules::Error) -> Problem {
        Problem::Refused(error.into())
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Problem {
        Problem::Storage(error)
    }
}
