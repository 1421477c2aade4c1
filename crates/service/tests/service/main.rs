//! The real service, over a store in memory and a clock that only the tests move.

mod alone;
mod analysis;
mod book;
mod browsers;
mod contests;
mod copies;
mod deleting;
mod doubles;
mod freshness;
mod keeper;
mod memory;
mod merging;
mod reading;
mod routes;
mod shell;
mod tables;
mod turns;
mod upgrade;
