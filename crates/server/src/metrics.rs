//! `/healthz` and `/metrics`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};

use crate::{App, problem::Problem};

#[derive(Default)]
pub(crate) struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self, count: u64) {
        self.0.fetch_add(count, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

#[derive(Default)]
pub(crate) struct Metrics {
    /// By the first digit of the status.
    responses: [Counter; 6],
    limited: Counter,
    pub tables_opened: Counter,
    pub damaged: Counter,
}

impl Metrics {
    pub fn count_response(&self, status: StatusCode) {
        self.responses[usize::from(status.as_u16() / 100).min(5)].add(1);
        self.limited
            .add(matches!(status.as_u16(), 413 | 429).into());
    }
}

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
}

async fn health(State(app): State<App>) -> Result<&'static str, Problem> {
    app.store.check_health().await?;
    Ok("ok\n")
}

async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let (own, store) = (&app.metrics, app.store.counts());
    let family = |name: &str, help: &str| {
        let kind = if name.ends_with("_total") {
            "counter"
        } else {
            "gauge"
        };
        format!("# HELP dicecup_{name} {help}\n# TYPE dicecup_{name} {kind}\n")
    };
    let mut text = family("responses_total", "HTTP responses, by class of status.");
    text.extend((1..=5).map(|class| {
        format!(
            "dicecup_responses_total{{class=\"{class}xx\"}} {}\n",
            own.responses[class].get()
        )
    }));
    let values = [
        (
            "limited_total",
            "Requests refused for passing a limit.",
            own.limited.get() as f64,
        ),
        (
            "tables_opened_total",
            "Tables opened.",
            own.tables_opened.get() as f64,
        ),
        (
            "damaged_loads_total",
            "Attempts to load a damaged table.",
            own.damaged.get() as f64,
        ),
        (
            "entries_total",
            "Moves and other changes stored.",
            store.entries.get() as f64,
        ),
        (
            "commits_total",
            "Transactions that stored them.",
            store.commits.get() as f64,
        ),
        (
            "commit_seconds_total",
            "Time spent in those transactions.",
            store.commit_micros.get() as f64 / 1e6,
        ),
        (
            "storage_errors_total",
            "Failed reads and writes of the database.",
            store.errors.get() as f64,
        ),
        (
            "tables_in_memory",
            "Tables in memory.",
            app.tables.all().len() as f64,
        ),
        (
            "sockets",
            "Live sockets.",
            app.guards.table_sockets.total() as f64,
        ),
    ];
    text.extend(
        values.map(|(name, help, value)| format!("{}dicecup_{name} {value}\n", family(name, help))),
    );
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text)
}
