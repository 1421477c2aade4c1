//! The real service, over a store in memory and a clock that only the tests move.

mod analysis;
mod copies;
mod memory;
mod routes;
mod shell;
mod tables;
