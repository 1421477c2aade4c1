//! A round as it is drawn, whether live at a table, in a replay or in a drill.

pub(crate) mod boards;
pub(crate) mod coach;
pub(crate) mod felt;
pub(crate) mod podium;
pub(crate) mod scene;
pub(crate) mod score_sheet;
