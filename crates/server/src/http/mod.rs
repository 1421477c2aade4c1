//! HTTP: from a connection to a request for the service, and from its reply back to bytes.
//!
//! `listen.rs` accepts connections, and `answer.rs` takes each request from there. The rest are
//! its parts, and the few routes that are about the server and not about tables.

mod answer;
mod assets;
mod cookies;
mod headers;
pub(crate) mod keeper;
pub(crate) mod listen;
pub(crate) mod metrics;
mod phones;
mod socket;
mod visitor;

/// A response as hyper sends it. The service's own is `dicecup_service::Response`.
type HttpResponse = axum::response::Response;
