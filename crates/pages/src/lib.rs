//! The pages, as pure functions of what a host shows, with their styles and scripts. The server and the app both
//! serve these, and the scripts act through the API of either.
//!
//! This crate is a part of the `dicecup` command, and may change in any release.

pub mod assets;
mod pages;
mod round;
mod site;
pub mod table;
mod widgets;

pub use frame::{Frame, Phones, Reach, Site, head};
pub use pages::{home, odds, records, review, setup, trainer};
pub use query::Query;
use round::{boards, coach, felt, podium, scene, score_sheet as sheet};
pub use screen::Screen;
use site::{frame, query};
pub use stream::{SharedParts, Stream};
pub use table::panels;
use table::{claim, invitation, screen, stream, tally as scores};
pub use widgets::chart;
use widgets::{fields, how_to_play as rules, import_form as paper, pieces};
