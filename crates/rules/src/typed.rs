//! Reading text as people type it: what `dicecup-sheets` shares with the game file.
//!
//! None of this is a supported API.

pub use crate::{
    file::decode::text as decode,
    hint::excerpt,
    notation::means_no_points,
    parse::{integer, is_control, is_padding, single_spaced, switch, unquote, word},
};
