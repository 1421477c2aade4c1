//! People over time: seats, rounds, debts, and dice that can be checked. There is no I/O here: the time, fresh
//! randomness and the bots' choices come from the caller.
//!
//! This crate is a part of the `dicecup` command, and may change in any release. The supported libraries are
//! `dicecup-rules` and `dicecup-odds`.

mod code;
mod commands;
pub mod fair;
pub mod records;
mod room;
mod round;
mod stored;
mod table;

pub use code::Code;
pub use commands::{
    Change,
    context::{Context, DayOf},
    refusal::Refusal,
    requests::{
        Command, Correction, Entropy, NewMove, NewRound, NewSeat, SamePerson, SeatChange, Settings,
    },
};
pub use room::{
    Claim, Device, PICTURES, Player, Room,
    ledger::Payment,
    options::{Options, Pace},
    plan::{Plan, Variant},
};
pub use round::{
    Revision, TableRound,
    recap::{Cell, Mover, PlayedMove, Recap, Throw},
};
pub use stored::{Damage, Entry};
pub use table::{
    Table,
    replay::{Replay, Stretch},
};
