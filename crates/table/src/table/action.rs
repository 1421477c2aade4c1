//! What an entry can do, beside changing the room.

use dicecup_rules::{Move, Name, Round};

use crate::{Mover, fair::Seed, round::Amendment};

/// What an entry does to the round.
pub(crate) enum Action {
    Start(Box<RoundStart>),
    Move {
        mv: Move,
        by: Mover,
    },
    Amend(Amendment),
    /// The round's players have these names, by seat.
    Relabel(Vec<Name>),
}

/// The start of a round.
pub(crate) struct RoundStart {
    /// The round's number at the table, from 1.
    pub number: u32,
    /// The round. One that comes from a game file or a copy has moves already.
    pub round: Round,
    pub seed: Seed,
}
