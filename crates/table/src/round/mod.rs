//! A round as it is played at a table: its dice, who made its moves, and which of them can be taken back.

mod correction;
pub(crate) mod recap;

use std::sync::Arc;

use dicecup_rules::{Error, Move, Name, Next, Rolls, Round, Seat};

use crate::{
    Mover, PlayedMove, Recap,
    fair::{Cup, Seed},
    round::recap::Made,
};

/// Each revision replays its round, so this bounds the loading of a table.
pub(crate) const MAX_REVISIONS: u32 = 200;

/// A change to a round other than a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Revision {
    /// This `entry` of `seat` was taken back.
    Undone { seat: Seat, entry: Move },
    /// An entry of `seat` went `from` one move `to` another, or to none.
    Corrected {
        seat: Seat,
        from: Move,
        to: Option<Move>,
    },
    /// A correction was taken back, so that `seat` has this `entry` again.
    Restored { seat: Seat, entry: Move },
    /// `seat` was dealt in.
    DealtIn { seat: Seat },
}

/// The moves as they were before a correction.
pub(crate) struct Uncorrected {
    pub moves: Vec<(Move, Made)>,
    pub fixed: usize,
    /// How many moves there were after it.
    pub count: usize,
    pub restored: Revision,
}

/// The round in play, or the last one played.
#[derive(Clone)]
pub struct TableRound {
    /// Its number at the table, from 1.
    pub number: u32,
    /// The round. Its notes hold the seed only once it is over.
    pub round: Round,
    /// What screens show of it.
    pub recap: Recap,
    /// The version at which it last changed.
    pub changed: u64,
    /// The same, where a rename counts too.
    pub retold: u64,
    /// The time at which it last changed.
    pub since: u64,
    /// What that change was, unless it was a move.
    pub revision: Option<Revision>,
    /// How many moves can no longer be undone.
    pub(crate) fixed: usize,
    seed: Seed,
    cup: Cup,
    pub(crate) made: Vec<Made>,
    /// How many changes there have been that were not moves.
    pub revisions: u32,
    /// What the latest correction replaced.
    pub(crate) uncorrected: Option<Arc<Uncorrected>>,
}

impl TableRound {
    /// The moves that `round` has already all stand.
    pub(crate) fn new(number: u32, round: Round, seed: Seed) -> TableRound {
        let (recap, cup, fixed) = (
            Recap::of(&round),
            seed.cup(&round.notes().entropy),
            round.moves().len(),
        );
        let made = vec![Made::default(); fixed];
        TableRound {
            number,
            round,
            recap,
            changed: 0,
            retold: 0,
            since: 0,
            revision: None,
            fixed,
            seed,
            cup,
            made,
            revisions: 0,
            uncorrected: None,
        }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.round.position().ending().is_some()
    }

    /// Whether the last move or correction may be taken back.
    pub fn can_undo(&self) -> bool {
        (self.round.moves().len() > self.fixed || self.last_correction().is_some())
            && self.revisions < MAX_REVISIONS
    }

    /// Whether its score is kept as on paper.
    pub fn is_on_paper(&self) -> bool {
        self.round.notes().rolls == Rolls::Real && self.round.setup().game().is_for_points()
    }

    /// The next roll of the virtual dice. Where a choice is due it is of one die, which the rules will refuse.
    pub fn roll(&self) -> Move {
        let count = if let Next::Roll { dice, .. } = self.round.position().next() {
            dice
        } else {
            1
        };
        self.cup.next(&self.round, count)
    }

    /// The randomness for a bot's choice now.
    pub fn bot_randomness(&self) -> u64 {
        self.seed.bot_randomness(self.round.moves().len())
    }

    /// Whether a move, once made, can never be taken back: the dice to come are known, or a bot would only move again.
    pub(crate) fn stands(&self, input: Move, by: Mover) -> bool {
        let virtual_roll =
            matches!(input, Move::Roll(_)) && self.round.notes().rolls == Rolls::Virtual;
        virtual_roll || self.round.notes().seed.is_some() || matches!(by, Mover::Bot | Mover::Timer)
    }

    pub(crate) fn make(&mut self, text: &str, by: Mover) -> Result<(), Error> {
        let (input, before) = (self.round.read_move(text)?, self.round.position().clone());
        let events = self.round.play(input)?;
        let count = self.round.moves().len();
        self.made.push(Made {
            by,
            corrected: false,
        });
        self.recap.add(PlayedMove::new(
            count,
            [&before, self.round.position()],
            events,
            by,
        ));
        self.revision = None;
        if self.is_over() && self.round.notes().commit.is_some() {
            self.round.notes_mut().seed = Some(self.seed.reveal());
        }
        if self.stands(input, by) {
            self.fixed = count;
        }
        Ok(())
    }

    pub(crate) fn rename(&mut self, from: &Name, to: &Name) -> Result<(), Error> {
        self.round.rename(from, to)?;
        self.recap.renew();
        Ok(())
    }
}
