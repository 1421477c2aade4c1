//! The pages, as pure functions of what a host shows, with their styles and scripts. The server
//! and the app both serve these, and the scripts act through the API of either.
//!
//! | Folder | What it draws |
//! |---|---|
//! | `table` | A table's page, its panels, and the stream that keeps it up to date |
//! | `pages` | Every other page |
//! | `round` | A round, whether live at a table, in a replay or in a drill |
//! | `widgets` | Pieces that several pages share, such as fields and charts |
//! | `site` | The frame around every page, and addresses |
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

pub mod assets;
mod pages;
mod round;
mod site;
pub mod table;
mod widgets;

pub use pages::{
    contest, deleted, home, lesson, odds, preview, profile, puzzle, records, review, setup, trainer,
};
pub use site::{
    Phones, Reach, Site,
    frame::{Frame, head},
    query::Query,
};
pub use table::{
    panels,
    screen::Screen,
    stream::{SharedParts, Stream},
};
pub use widgets::chart;
