//! `/healthz` and `/metrics`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::http::StatusCode;
use dicecup_service::{Problem, Request, Response};

use crate::server::Shared;

/// How many responses the server has sent.
#[derive(Default)]
pub(crate) struct ResponseCounts {
    /// By the first digit of the status: 1xx first, and 5xx last.
    by_class: [AtomicU64; 5],
    /// Those that refused a request for passing a limit.
    limited: AtomicU64,
}

impl ResponseCounts {
    pub(super) fn count(&self, status: StatusCode) {
        let class = usize::from(status.as_u16() / 100).min(self.by_class.len());
        self.by_class[class - 1].fetch_add(1, Relaxed);
        if status == StatusCode::PAYLOAD_TOO_LARGE || status == StatusCode::TOO_MANY_REQUESTS {
            self.limited.fetch_add(1, Relaxed);
        }
    }
}

/// Whether the server can use its database. Only programs ask, so a failure is told as JSON.
pub(super) async fn health(shared: &Shared, request: &Request<'_>) -> Response {
    match shared.store.check_health().await {
        Ok(()) => Response::ok("text/plain; charset=utf-8", "ok\n"),
        Err(error) => Problem::from(error).to_json(request),
    }
}

/// The server's figures, in Prometheus's text format.
pub(super) fn report(shared: &Shared) -> Response {
    let mut text = heading("responses_total", "HTTP responses, by class of status.");
    for (class, count) in (1..).zip(&shared.responses.by_class) {
        let count = count.load(Relaxed);
        text += &format!("dicecup_responses_total{{class=\"{class}xx\"}} {count}\n");
    }

    let mut add = |name: &str, help: &str, value: f64| {
        text += &heading(name, help);
        text += &format!("dicecup_{name} {value}\n");
    };
    let read = |counter: &AtomicU64| counter.load(Relaxed) as f64;
    let service = shared.service.statistics();
    let store = shared.store.counts();
    add(
        "limited_total",
        "Requests refused for passing a limit.",
        read(&shared.responses.limited),
    );
    add(
        "tables_opened_total",
        "Tables opened.",
        service.tables_opened as f64,
    );
    add(
        "damaged_loads_total",
        "Attempts to load a damaged table.",
        service.damaged_reads as f64,
    );
    add(
        "entries_total",
        "Moves and other changes stored.",
        read(&store.entries),
    );
    add(
        "commits_total",
        "Transactions that stored them.",
        read(&store.commits),
    );
    add(
        "commit_seconds_total",
        "Time spent in those transactions.",
        read(&store.commit_micros) / 1e6,
    );
    add(
        "storage_errors_total",
        "Failed reads and writes of the database.",
        read(&store.errors),
    );
    add(
        "tables_in_memory",
        "Tables in memory.",
        service.tables_in_memory as f64,
    );
    add(
        "sockets",
        "Live sockets.",
        shared.usage.sockets_by_table.total() as f64,
    );
    Response::ok("text/plain; version=0.0.4", text)
}

fn heading(name: &str, help: &str) -> String {
    let kind = if name.ends_with("_total") {
        "counter"
    } else {
        "gauge"
    };
    format!("# HELP dicecup_{name} {help}\n# TYPE dicecup_{name} {kind}\n")
}
