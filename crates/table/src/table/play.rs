//! A round as it is played at a table: its dice, who made its moves, and which of them can be taken back.

use dicecup_rules::{Error, Move, Next, Rolls, Round, Seat};

use crate::{
    Beat, Mover, Story,
    fair::{Cup, Seed},
};

/// Each undo replays its round, so this bounds the loading of a table.
const MAX_UNDOS: u32 = 200;

/// The round in play, or the last one played.
#[derive(Clone)]
pub struct Play {
    /// Its number at the table, from 1.
    pub number: u32,
    /// The round. Its notes hold the seed only once it is over.
    pub round: Round,
    /// What screens show of it.
    pub story: Story,
    /// The version at which it last changed.
    pub changed: u64,
    /// The same, where a rename counts too.
    pub retold: u64,
    /// The time at which it last changed.
    pub since: u64,
    /// Where that change was an undo: whose move was taken back, and by whom.
    pub undone: Option<(Seat, Mover)>,
    /// How many moves can no longer be undone.
    pub(super) fixed: usize,
    seed: Seed,
    cup: Cup,
    /// Who made each move.
    movers: Vec<Mover>,
    undos: u32,
}

impl Play {
    /// The moves that `round` has already all stand.
    pub(super) fn new(number: u32, round: Round, seed: Seed) -> Play {
        let (story, cup, fixed) = (Story::of(&round), seed.cup(&round.notes().entropy), round.moves().len());
        let movers = vec![Mover::Player; fixed];
        Play { number, round, story, changed: 0, retold: 0, since: 0, undone: None, fixed, seed, cup, movers, undos: 0 }
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.round.position().ending().is_some()
    }

    /// Whether the last move may be taken back.
    pub fn can_undo(&self) -> bool {
        self.round.moves().len() > self.fixed && self.undos < MAX_UNDOS
    }

    /// The next roll of the virtual dice. Where a choice is due it is of one die, which the rules will refuse.
    pub fn roll(&self) -> Move {
        let count = if let Next::Roll { dice, .. } = self.round.position().next() { dice } else { 1 };
        self.cup.next(&self.round, count)
    }

    /// The randomness for a bot's choice now.
    pub fn whim(&self) -> u64 {
        self.seed.whim(self.round.moves().len())
    }

    /// Whether a move, once made, can never be taken back: the dice to come are known, or a bot would only move again.
    pub(super) fn stands(&self, input: Move, by: Mover) -> bool {
        let virtual_roll = matches!(input, Move::Roll(_)) && self.round.notes().rolls == Rolls::Virtual;
        virtual_roll || self.round.notes().seed.is_some() || matches!(by, Mover::Bot | Mover::Timer)
    }

    pub(super) fn make(&mut self, text: &str, by: Mover) -> Result<(), Error> {
        let (input, before) = (self.round.read_move(text)?, self.round.position().clone());
        let events = self.round.play(input)?;
        let count = self.round.moves().len();
        self.movers.push(by);
        self.story.add(Beat::new(count, &before, events, by));
        self.undone = None;
        if self.is_over() && self.round.notes().commit.is_some() {
            self.round.notes_mut().seed = Some(self.seed.reveal());
        }
        if self.stands(input, by) {
            self.fixed = count;
        }
        Ok(())
    }

    pub(super) fn undo(&mut self, by: Mover) -> Option<()> {
        self.round.undo()?;
        self.movers.pop();
        (self.undone, self.undos) = (self.round.position().next().seat().map(|seat| (seat, by)), self.undos + 1);
        self.story = Story::with_movers(&self.round, &self.movers);
        Some(())
    }
}
