//! What the service answers.

use bytes::Bytes;
use dicecup_host::csv::Sheet;
use dicecup_table::Code;
use http::{Method, StatusCode};
use serde::Serialize;

use crate::{Follower, Request};

/// The answer to a request.
pub enum Reply {
    /// One response, after which the request is done.
    Response(Response),
    /// A stream of updates to a table, which a server sends over a WebSocket.
    Follow(Box<Follower>),
}

const HTML: &str = "text/html; charset=utf-8";

/// A response, which the shell puts into HTTP or hands to a page.
#[derive(Debug)]
pub struct Response {
    /// Its status.
    pub status: StatusCode,
    /// The media type of its body, if it has one.
    pub content_type: Option<&'static str>,
    /// Its body, which is UTF-8.
    pub body: Bytes,
    /// For a download, the name to save it under.
    pub file_name: Option<String>,
    /// For a redirect, the path and query to go to.
    pub location: Option<String>,
    /// For a request with the wrong method, those that the path takes.
    pub allowed_methods: Vec<Method>,
    /// For a refusal that will pass, the seconds after which to try again.
    pub retry_after: Option<u64>,
    /// What the sender's browser should keep, or keep for longer.
    pub grants: Vec<Grant>,
}

/// Something for a browser to keep.
#[derive(Clone, Debug)]
pub enum Grant {
    /// The secret from which its tokens follow.
    Secret(String),
    /// A token that it has from a release with a cookie for each table.
    Token {
        /// The table.
        code: Code,
        /// The token.
        token: String,
    },
}

impl Response {
    /// A response with no body.
    pub fn empty(status: StatusCode) -> Response {
        Response {
            status,
            content_type: None,
            body: Bytes::new(),
            file_name: None,
            location: None,
            allowed_methods: Vec::new(),
            retry_after: None,
            grants: Vec::new(),
        }
    }

    /// A successful response with a body.
    pub fn ok(content_type: &'static str, body: impl Into<Bytes>) -> Response {
        Response {
            content_type: Some(content_type),
            body: body.into(),
            ..Response::empty(StatusCode::OK)
        }
    }

    /// A successful response with a body that is JSON already.
    pub fn json_text(text: impl Into<Bytes>) -> Response {
        Response::ok("application/json", text)
    }

    pub(crate) fn json(value: &impl Serialize) -> Response {
        let text = serde_json::to_vec(value).expect("our answers have only strings as keys");
        Response::json_text(text)
    }

    pub(crate) fn html(page: String) -> Response {
        Response::ok(HTML, page)
    }

    /// Whether it is a page, or a part of one.
    pub fn is_html(&self) -> bool {
        self.content_type == Some(HTML)
    }

    /// A download of `sheet`, whose name is `stem` and `.csv`. The API's is plain CSV. A page's is
    /// in the form that its reader's spreadsheet expects.
    pub(crate) fn csv_file(request: &Request, stem: &str, sheet: &Sheet) -> Response {
        let text = if request.is_api_call() {
            sheet.to_string()
        } else {
            let signs = request.words.csv_signs();
            sheet.for_spreadsheet(signs.separator, signs.decimal_mark)
        };
        Response::ok("text/csv; charset=utf-8", text).saved_as(format!("{stem}.csv"))
    }

    pub(crate) fn redirect(location: String) -> Response {
        Response {
            location: Some(location),
            ..Response::empty(StatusCode::SEE_OTHER)
        }
    }

    pub(crate) fn with_status(self, status: StatusCode) -> Response {
        Response { status, ..self }
    }

    pub(crate) fn saved_as(self, name: String) -> Response {
        Response {
            file_name: Some(name),
            ..self
        }
    }

    pub(crate) fn granting(mut self, grant: Option<Grant>) -> Response {
        self.grants.extend(grant);
        self
    }
}

impl From<Response> for Reply {
    fn from(response: Response) -> Reply {
        Reply::Response(response)
    }
}
