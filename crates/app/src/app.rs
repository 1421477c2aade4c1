//! What a page's worker calls: the service, in a form that JavaScript can use.

use std::sync::Arc;

use dicecup_pages::{Reach, Site};
use dicecup_service::{
    self as service, Credentials, Follower, Network, Problem, Request, Response, Service, Settings,
    Unlimited, Update,
};
use dicecup_table::Code;
use dicecup_words::{Language, Words};
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Function;

use crate::{
    browser::{self, Browser},
    solver::ThisWorker,
    store::IndexedDb,
};

/// The answer to a request, as HTTP would give it.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// Its HTTP status.
    pub status: u16,
    /// The media type of its body, or nothing.
    #[wasm_bindgen(js_name = contentType)]
    pub content_type: String,
    /// HTML, JSON or a file.
    pub body: String,
    /// The name of that file.
    pub file: Option<String>,
}

impl From<Response> for Reply {
    fn from(response: Response) -> Reply {
        Reply {
            status: response.status.as_u16(),
            content_type: response.content_type.unwrap_or_default().to_owned(),
            body: String::from_utf8_lossy(&response.body).into_owned(),
            file: response.file_name,
        }
    }
}

/// Where the app is served from.
struct StaticSite {
    /// The address of its one page.
    address: String,
    /// What stands before the name of each asset.
    assets: String,
}

impl Network for StaticSite {
    fn site(&self) -> Site {
        // A static host has only the one page, so each of our paths goes into that page's query.
        Site {
            base: "./?".to_owned(),
            assets: self.assets.clone(),
            is_keeper: false,
            reach: Reach::Device(format!("{}?", self.address)),
        }
    }
}

/// The service, for one page.
#[wasm_bindgen]
pub struct App {
    service: Arc<Service>,
    site: StaticSite,
    words: Words,
}

#[wasm_bindgen]
impl App {
    /// For a page at `address`, whose reader wants these `languages`, as `Accept-Language` lists
    /// them. `send_job` has a [`Solver`](crate::Solver) do a job, and promises its answer, or
    /// nothing if the solver did not live to give one.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: &str, address: String, assets: String, send_job: Function) -> App {
        let settings = Settings {
            analysis: browser::ANALYSIS_LIMITS,
            ..Settings::DEFAULT
        };
        let workers = Arc::new(ThisWorker::sending_jobs_to(send_job));
        let language = Language::negotiate(languages).unwrap_or_default();
        App {
            service: Service::new(settings, Arc::new(IndexedDb), Arc::new(Browser), workers),
            site: StaticSite { address, assets },
            words: Words::for_browser(language, languages),
        }
    }

    /// Answers a request. `from_script` is false only for the page itself, as it is opened.
    pub async fn request(
        &self,
        method: String,
        mut url: String,
        body: Vec<u8>,
        from_script: bool,
    ) -> Result<Reply, JsError> {
        let mut request = self.get(&url, from_script);
        request.method = method.parse()?;
        request.body = body.into();
        let mut response = self.respond(&request).await;
        // There is no browser in between to follow a redirect, so it is done here.
        while let Some(location) = response.location {
            url = location;
            response = self.respond(&self.get(&url, from_script)).await;
        }
        Ok(response.into())
    }

    /// Starts to follow the table whose page has this `path`, and this `query` with its `?`.
    pub async fn follow(&self, path: String, query: String) -> Result<Updates, JsError> {
        let url = format!("{path}/live{query}");
        let source = match self.service.answer(&self.get(&url, true)).await {
            service::Reply::Follow(follower) => Source::Table(follower),
            service::Reply::Response(refusal) => {
                Source::Refusal(serde_json::from_slice(&refusal.body)?)
            }
        };
        Ok(Updates(source))
    }

    /// Catches up with what other tabs have stored: of the table with this `code`, or of any.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&self, code: Option<String>) {
        match code.as_deref().and_then(Code::parse) {
            Some(code) => self.service.table_changed(code, None),
            None => self.service.any_table_changed(),
        }
    }
}

impl App {
    /// A GET request from this device for `url`.
    fn get<'a>(&'a self, url: &'a str, from_script: bool) -> Request<'a> {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        Request {
            method: Default::default(),
            path,
            query,
            body: Default::default(),
            words: self.words,
            from_script,
            credentials: Credentials::Owner,
            network: &self.site,
            limits: &Unlimited,
        }
    }

    async fn respond(&self, request: &Request<'_>) -> Response {
        match self.service.answer(request).await {
            service::Reply::Response(response) => response,
            // A table is followed with `follow`, as on a server it is with a WebSocket.
            service::Reply::Follow(_) => request.refuse(Problem::Malformed("not a socket".into())),
        }
    }
}

/// The updates of the table that a page follows.
#[wasm_bindgen]
pub struct Updates(Source);

enum Source {
    Table(Box<Follower>),
    /// The table cannot be followed, as when another tab has deleted it.
    Refusal(ProblemObject),
}

#[derive(Deserialize)]
struct ProblemObject {
    detail: String,
}

#[wasm_bindgen]
impl Updates {
    /// Waits for the next one, and returns it as JSON. `update` is a message for the page,
    /// `trouble` says why the table stands still, and `ended` is true if no more will come.
    /// A pulse has none of those, and lets the caller see whether it should go on.
    pub async fn next(&mut self) -> String {
        let update = match &mut self.0 {
            Source::Table(follower) => follower.next().await,
            Source::Refusal(problem) => Update::Deleted(problem.detail.clone()),
        };
        news_of(update).to_string()
    }
}

/// What the page is told of `update`.
fn news_of(update: Update) -> Value {
    match update {
        Update::Message(text) => json!({ "update": String::from_utf8_lossy(&text), "trouble": "" }),
        Update::Stalled(reason) => json!({ "trouble": reason }),
        Update::Deleted(reason) => json!({ "trouble": reason, "ended": true }),
        Update::Stopping => json!({ "ended": true }),
        Update::Pulse => json!({}),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_clears_the_trouble_and_a_pulse_leaves_it() {
        let stalled = news_of(Update::Stalled("No room.".to_owned()));
        assert_eq!(stalled, json!({"trouble": "No room."}));
        assert_eq!(news_of(Update::Pulse), json!({}));
        let message = news_of(Update::Message("<main>".into()));
        assert_eq!(message, json!({"update": "<main>", "trouble": ""}));
    }

    #[test]
    fn a_deleted_table_ends_the_news_and_says_why() {
        let news = news_of(Update::Deleted("Gone.".to_owned()));
        assert_eq!(news, json!({"trouble": "Gone.", "ended": true}));
    }
}
