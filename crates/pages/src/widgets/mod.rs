//! The pieces that several pages share.

pub(crate) mod alone;
pub(crate) mod app_notices;
pub(crate) mod buttons;
pub mod chart;
pub(crate) mod copies;
pub(crate) mod fields;
pub(crate) mod house_rules;
pub(crate) mod how_to_play;
pub(crate) mod import_form;
pub(crate) mod pieces;
pub(crate) mod settings;
pub(crate) mod solving;
pub(crate) mod table_options;
