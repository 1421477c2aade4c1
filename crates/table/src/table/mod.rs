//! A table as an append-only log. A command is decided into an [`Entry`], and only entries change a table, so a table
//! that is loaded equals the one that was played.

mod command;
mod import;
mod log;
mod marks;
mod moving;
mod plan;
mod play;
mod refusal;
mod replay;
mod requests;
mod room;
mod seating;
mod state;

pub use command::{Change, Context};
pub use log::{Damage, Entry};
pub use plan::Plan;
pub use play::Play;
pub use refusal::Refusal;
pub use replay::Replay;
pub use requests::{Command, Entropy, NewMove, NewSeat, SeatChange, Settings};
pub use room::{Claim, Device, Options, Room, Sitter};
pub use state::Table;
