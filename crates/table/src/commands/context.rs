//! What a shell hands to a table with each command.

use dicecup_rules::Date;

use crate::fair::Seed;

/// Gives the local day of a time in milliseconds since 1970, where rounds are dated.
pub type DayOf = fn(u64) -> Option<Date>;

/// What the table cannot know by itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The time, in milliseconds since 1970.
    pub now: u64,
    /// Gives the local day of a time in milliseconds since 1970.
    pub day_of: DayOf,
    /// Gives the secret seed for a round, from its number.
    pub seed_for: &'a (dyn Fn(u32) -> Seed + Sync),
    /// Whether virtual dice are committed to, so that they can be checked. A terminal has nobody to
    /// prove them to.
    pub commits: bool,
    /// The most moves in a round.
    pub max_moves: usize,
    /// The most changes to the room that the loading of a table goes through.
    pub max_room_changes: u32,
    /// Milliseconds between a bot's moves.
    pub pace: u64,
    /// Milliseconds for which the host can object to a bid to take over.
    pub takeover: u64,
}

impl<'a> Context<'a> {
    /// The usual [`max_moves`](Context::max_moves).
    pub const MAX_MOVES: usize = 20_000;
    /// The usual [`max_room_changes`](Context::max_room_changes).
    pub const MAX_ROOM_CHANGES: u32 = 2000;
    /// The usual [`pace`](Context::pace).
    pub const PACE: u32 = 1700;

    /// A context at the time `now`, whose seeds come from `seed_for`. It has the usual limits and
    /// pace, no dates, and no wait for a takeover.
    pub const fn new(now: u64, seed_for: &'a (dyn Fn(u32) -> Seed + Sync)) -> Context<'a> {
        Context {
            now,
            day_of: |_| None,
            seed_for,
            commits: true,
            max_moves: Context::MAX_MOVES,
            max_room_changes: Context::MAX_ROOM_CHANGES,
            pace: Context::PACE as u64,
            takeover: 0,
        }
    }

    /// The local day now, where rounds are dated.
    pub(crate) fn today(&self) -> Option<Date> {
        (self.day_of)(self.now)
    }
}
