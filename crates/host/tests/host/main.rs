//! A table being run, with the time handed in.

mod bots;
mod random;
mod shell;
mod training;
