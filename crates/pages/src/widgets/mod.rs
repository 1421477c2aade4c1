//! The pieces that several pages share.

pub mod chart;
pub(crate) mod fields;
pub(crate) mod how_to_play;
pub(crate) mod import_form;
pub(crate) mod pieces;
