//! The one service behind every page and API route of dicecup.
//!
//! A shell, which is the server or the app, turns what it receives into a [`Request`] and hands it
//! to [`Service::answer`]. The service has no I/O, clock, threads or randomness of its own. The
//! shell lends it those through three traits:
//!
//! | Trait | What it lends | On a server | In the app |
//! |---|---|---|---|
//! | [`Store`] | The tables' logs and record books | SQLite or PostgreSQL | IndexedDB |
//! | [`Runtime`] | The clock, randomness and tasks | Tokio | The worker's event loop |
//! | [`Workers`] | A place to run analysis | Threads | A second worker |
//!
//! To follow a move through it, read `route.rs`, `api/tables.rs`, `tables/visit.rs` and
//! `tables/task.rs`, in that order.
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

mod analysis;
mod api;
mod cache;
mod pages;
mod problem;
mod request;
mod response;
mod route;
mod runtime;
mod service;
mod store;
mod tables;
mod token;
mod upload;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use analysis::{Analysis, AnalysisLimits, Lane, SolutionStore, Solutions, Work, Workers};
pub use api::{ListedTable, openapi};
pub use problem::Problem;
pub use request::{Counted, Credentials, Limits, Network, QueuePlace, Request, Unlimited};
pub use response::{Grant, Reply, Response};
pub use route::takes_upload;
pub use runtime::{BoxFuture, Runtime};
pub use service::{Service, Settings, Statistics};
pub use store::{FactsRow, NewRow, PAGE_ROWS, ReadingKeys, Row, Store, StoreError, TableFilter};
pub use tables::{Expiry, Follower, PULSE_MILLIS, Update};
pub use upload::SheetFault;

/// Locks a mutex. What ours guard is valid after every statement, so a poisoned one is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The example in the library's page of the manual is a test, and this crate has both libraries.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;
