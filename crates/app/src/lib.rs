//! dicecup with no server: the shell round the host and the pages that runs in a browser's workers.
//!
//! `cargo xtask app` builds it into a site, together with the scripts in `web`. A page has an [`App`] in one worker,
//! which answers as the server would. At a table, a [`Solver`] in a second worker does the analysis.

mod api;
mod browser;
mod copy;
mod failure;
mod pages;
mod solver;
mod store;
mod tables;

use std::sync::Arc;

use dicecup_host::View;
use dicecup_pages::{Frame, Query, Reach, Screen, SharedParts, Site, Stream};
use dicecup_table::Code;
use dicecup_words::{Language, Words};
pub use solver::Solver;
use wasm_bindgen::prelude::*;

use crate::{failure::Failure, tables::Tables};

/// The answer to a request, as HTTP would give it.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// 200, or 422 for any refusal.
    pub status: u16,
    /// HTML, JSON or a file.
    pub body: String,
    /// The name of that file.
    pub file: Option<String>,
}

impl From<String> for Reply {
    fn from(body: String) -> Reply {
        Reply {
            status: 200,
            body,
            file: None,
        }
    }
}

/// What a page's table has to say, and what it wants.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct News {
    /// The message that brings the page up to date, if it is not.
    pub update: Option<String>,
    /// Why the table stands still, or nothing.
    pub trouble: String,
    /// Jobs for the solver.
    pub jobs: Vec<String>,
    /// Milliseconds after which to poll again.
    pub wait: Option<f64>,
}

/// The table that a page follows.
struct Followed {
    code: Code,
    query: Query,
    canvas: SharedParts,
    stream: Stream,
    /// The view that the page has.
    shown: Option<Arc<View>>,
}

/// Everything that a page can ask for. Its calls must not overlap.
#[wasm_bindgen]
pub struct App {
    words: Words,
    site: Site,
    tables: Tables,
    solver: Solver,
    followed: Option<Followed>,
}

#[wasm_bindgen]
impl App {
    /// For a page at `address`, whose reader wants these `languages`, as `Accept-Language` lists them.
    #[wasm_bindgen(constructor)]
    pub fn new(languages: &str, address: &str, assets: String) -> App {
        App {
            words: Words::new(Language::negotiate(languages).unwrap_or_default()),
            // A static host has only the one page, so the path is its query.
            site: Site {
                base: "./?".into(),
                assets,
                reach: Reach::Device(format!("{address}?")),
            },
            tables: Tables::default(),
            solver: Solver::default(),
            followed: None,
        }
    }

    /// Answers a request for a page, or a call of the API.
    pub async fn request(&mut self, method: String, url: String, body: Vec<u8>) -> Reply {
        let (path, query) = url.split_once('?').unwrap_or((&url, ""));
        let (path, query): (Vec<_>, _) = (
            path.split('/').filter(|part| !part.is_empty()).collect(),
            Query::parse(query),
        );
        let outcome = match &path[..] {
            ["api", route @ ..] => self.call(&method, route, &query, &body).await,
            route => self.page(route, &query).await,
        };
        outcome.unwrap_or_else(|failure| {
            let reason = failure.say(self.words);
            let body = match path.first() {
                Some(&"api") => {
                    serde_json::json!({ "detail": reason, "code": failure.code() }).to_string()
                }
                _ => dicecup_pages::home::notice(self.frame(), &reason, false),
            };
            Reply {
                status: 422,
                body,
                file: None,
            }
        })
    }

    /// Starts to follow the table whose page is at `path`.
    pub fn follow(&mut self, path: &str, query: &str) {
        let query = Query::parse(query.trim_start_matches('?'));
        let code = path.strip_prefix("/t/").and_then(Code::parse);
        self.followed = code.map(|code| Followed {
            code,
            query,
            canvas: SharedParts::default(),
            stream: Stream::default(),
            shown: None,
        });
    }

    /// Takes the solver's answer to a job.
    pub fn finish(&mut self, answer: &str) {
        let host = self
            .followed
            .as_ref()
            .and_then(|followed| self.tables.loaded(followed.code));
        if let Some((host, answer)) = host.zip(serde_json::from_str(answer).ok()) {
            host.finish(answer);
        }
    }

    /// Lets bots and timers act, first catching up with other tabs where the table may be `behind`.
    pub async fn poll(&mut self, behind: bool) -> News {
        let (mut news, Some(followed)) = (News::default(), &mut self.followed) else {
            return News::default();
        };
        if let Err(failure) = self.tables.wake(followed.code, behind).await {
            news.trouble = failure.say(self.words);
        }
        let Some(host) = self.tables.loaded(followed.code) else {
            return news;
        };
        let context = browser::context();
        news.jobs = std::iter::from_fn(|| host.poll_job(true))
            .filter_map(|job| serde_json::to_string(&job).ok())
            .collect();
        news.wait = host
            .next_wake(&context)
            .map(|at| at.saturating_sub(context.now) as f64);
        if followed
            .shown
            .replace(host.view().clone())
            .is_none_or(|shown| !Arc::ptr_eq(&shown, host.view()))
        {
            let frame = Frame {
                words: self.words,
                site: &self.site,
            };
            let screen = Screen::new(
                frame,
                followed.code,
                host.view(),
                Some(&tables::DEVICE),
                &followed.query,
                context.now,
            );
            news.update = Some(dicecup_pages::table::update(
                &screen,
                &mut followed.canvas,
                &mut followed.stream,
            ));
        }
        news
    }
}

impl App {
    fn frame(&self) -> Frame<'_> {
        Frame {
            words: self.words,
            site: &self.site,
        }
    }
}

fn code(text: &str) -> Result<Code, Failure> {
    Code::parse(text).ok_or(Failure::NoTable)
}
