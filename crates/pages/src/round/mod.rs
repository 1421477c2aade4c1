//! A round as it is drawn, whether live at a table, in a replay or in a drill.

pub(crate) mod boards;
pub(crate) mod coach;
mod faces;
pub(crate) mod felt;
pub(crate) mod podium;
mod scene;
pub(crate) mod score_sheet;
mod seats;
mod tray;

pub(crate) use faces::Faces;
pub(crate) use scene::Scene;
