//! A table being run, with the time handed in.

mod alone;
mod bots;
mod crowd;
mod leavers;
mod random;
mod shell;
mod training;
