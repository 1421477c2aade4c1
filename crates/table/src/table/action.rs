//! What an entry can do, beside changing the room.

use dicecup_rules::{Move, Name, Round};

use crate::{
    Mover,
    fair::Seed,
    records::{BookEvent, RoundId},
    round::Amendment,
};

/// What an entry does to the round or to the record book.
pub(crate) enum Action {
    Start(Box<RoundStart>),
    Move {
        mv: Move,
        by: Mover,
    },
    Amend(Amendment),
    /// Whoever had the name `from` has the name `to`.
    Rename {
        from: Name,
        to: Name,
    },
    /// Games that were played elsewhere enter the record book.
    AddPast(Vec<Round>),
    /// One of those games is taken out again.
    Strike(RoundId),
}

/// The start of a round.
pub(crate) struct RoundStart {
    /// The round's number at the table, from 1.
    pub number: u32,
    /// The round. One that comes from a game file has moves already.
    pub round: Round,
    pub seed: Seed,
    /// What the record book has gained since the round before began. Database 1 did not store it.
    pub book_events: Option<Vec<BookEvent>>,
}
