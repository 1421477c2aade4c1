//! A table as an append-only log. A command is decided into an [`Entry`], and only entries change a table, so a table
//! that is loaded equals the one that was played.

mod amend;
mod book;
mod command;
mod context;
mod import;
mod log;
mod marks;
mod moving;
mod options;
mod plan;
mod play;
mod refusal;
mod replay;
mod requests;
mod room;
mod seating;
mod state;

pub use command::Change;
pub use context::{Context, DayOf};
pub use log::{Damage, Entry};
pub use options::{Options, Pace};
pub use plan::{Plan, Variant};
pub use play::{Revision, TableRound};
pub use refusal::Refusal;
pub use replay::{Replay, Stretch};
pub use requests::{
    Command, Correction, Entropy, NewMove, NewRound, NewSeat, SamePerson, SeatChange, Settings,
};
pub use room::{Claim, Device, PICTURES, Player, Room};
pub use state::Table;
