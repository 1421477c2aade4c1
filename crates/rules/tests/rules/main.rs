//! The rules, through their public items.

mod conformance;
mod reader;
mod rulings;
mod scoring;
