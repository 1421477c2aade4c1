//! The pages, as pure functions of what a host shows, with their styles and scripts. The server and the app both
//! serve these, and the scripts act through the API of either.
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

pub mod assets;
mod boards;
pub mod chart;
mod claim;
mod coach;
mod felt;
mod fields;
mod frame;
pub mod home;
mod invitation;
pub mod odds;
pub mod panels;
mod paper;
mod pieces;
mod podium;
mod query;
pub mod records;
pub mod review;
mod rules;
mod scene;
mod scores;
mod screen;
pub mod setup;
mod sheet;
mod stream;
pub mod table;
pub mod trainer;

pub use frame::{Frame, Phones, Reach, Site, head};
pub use query::Query;
pub use screen::Screen;
pub use stream::{SharedParts, Stream};
