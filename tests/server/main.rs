//! The server: its routes and limits in this process, and its faults as a process of its own.

mod api;
mod client;
#[path = "../common/mod.rs"]
mod common;
mod database;
mod faults;
mod http;
mod limits;
mod no_referee;
mod pages;
mod postgres;
mod records;
mod released;
mod released_games;
mod servers;
