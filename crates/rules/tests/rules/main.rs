//! The rules, through their public items.

mod conformance;
mod encodings;
mod reader;
mod rulings;
mod scoring;
