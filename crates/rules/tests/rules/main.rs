//! The rules, through their public items.

mod conformance;
mod encodings;
mod no_referee;
mod places;
mod random_play;
mod reader;
mod rulings;
mod scoring;
mod setup;
mod writer;
