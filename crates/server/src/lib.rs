//! The server: a shell that lends the service a database and threads, and puts it on a network.
//!
//! It holds no route of a page or of the API. Those are in `dicecup-service`.
//!
//! This crate is a part of the `dicecup` command, and may change in any release. Programs use the
//! HTTP API.

mod config;
mod http;
mod limits;
mod listing;
mod network;
mod process;
mod server;
mod store;
mod system;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use config::Config;
pub use listing::list_tables;
pub use network::Qr;
pub use process::serve;
pub use server::{Server, StartError};
pub use store::{BackupError, OpenError, backup};

/// Locks a mutex. What ours guard is valid after every statement, so a poisoned one is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
