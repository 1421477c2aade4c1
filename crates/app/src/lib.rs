//! The app: a shell that lends the service a browser's store and workers, with no server.
//!
//! `cargo xtask app` builds it into a site, together with the scripts in `web`. A page has an
//! [`App`] in one worker, which answers its requests. At a table, a [`Solver`] in a second worker
//! does the analysis, so that no tap waits for it.
//!
//! The service's traits want futures that can move between threads, and JavaScript's values cannot.
//! A worker has only one thread, so they are wrapped in `SendWrapper`, which checks just that.

mod app;
mod arithmetic;
mod browser;
mod solver;
mod store;

pub use app::{App, Reply, Updates};
pub use arithmetic::calculates_rightly;
pub use solver::Solver;
