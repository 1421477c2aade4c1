//! People over time: seats, rounds, debts, and dice that can be checked. There is no I/O here: the
//! time, fresh randomness and the bots' choices come from the caller.
//!
//! A table is an append-only log. A [`Command`] is decided into an [`Entry`], and only entries
//! change a [`Table`], so a table that is loaded equals the one that was played.
//!
//! | Folder | What it is for |
//! |---|---|
//! | `commands` | Deciding what people ask for: who may, and what comes of it |
//! | `table` | A table at one version, and how an entry brings it to the next |
//! | `room` | The seats and the settings |
//! | `round` | The round in play, and changing what has been played |
//! | `records` | The record book: people, results, standings and debts |
//! | `copy` | A complete copy of a table, and merging one |
//! | `stored` | What an entry's JSON is, and the readers of released formats |
//!
//! This crate is a part of the `dicecup` command, and may change in any release. The supported
//! libraries are `dicecup-rules` and `dicecup-odds`.

mod code;
mod commands;
pub mod contest;
mod copy;
pub mod fair;
mod handle;
pub mod records;
mod room;
mod round;
mod stored;
mod table;

pub use code::Code;
pub use commands::{
    Change, Command, Context, Correction, DayOf, Entropy, NewMove, NewRound, NewSeat, Refusal,
    SamePerson, SeatChange, SeatOrder, Settings,
};
pub use copy::{GoesOn, Merged, TableCopy, TakeIn};
pub use dicecup_rules::Variant;
pub use handle::{Handle, ReadingKey};
pub use records::Payment;
pub use room::{Claim, Device, Options, PICTURES, Pace, Plan, PlayFor, Player, Room};
pub use round::{Cell, Mover, PlayedBy, PlayedMove, Recap, Revision, TableRound, Throw};
pub use stored::{Entry, WholeLog, released_book_id};
pub use table::{Damage, Replay, Stakes, Table};
