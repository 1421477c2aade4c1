//! The command, run as a user runs it.

mod basics;
mod cases;
#[path = "../common/mod.rs"]
mod common;
mod draw;
mod odds;
mod paper;
mod play;
mod save;
mod sheets;
mod support;
mod verify;
#[path = "../../crates/sheets/tests/sheets/xlsx.rs"]
mod xlsx;
