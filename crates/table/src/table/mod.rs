//! A table as an append-only log. A command is decided into an [`Entry`], and only entries change a table, so a table
//! that is loaded equals the one that was played.

mod command;
mod import;
mod moving;
mod plan;
mod refusal;
mod room;
mod seating;

use std::sync::Arc;

pub use command::{Command, Context, Settings};
use dicecup_rules::{Move, Name, Record, Rolls, Round, Seat, Tally};
pub use moving::Task;
pub use plan::Plan;
pub use refusal::Refusal;
pub use room::{Claim, Device, Options, Room, Sitter};
pub use seating::SeatChange;
use serde::{Deserialize, Serialize};

use crate::{
    Beat, Mover, Payment, Story,
    fair::{Cup, Seed},
    ledger::Ledger,
};

/// Each undo replays its round, and each change stores the whole room, so these bound the loading of a table.
const MAX_UNDOS: u32 = 200;
const MAX_CHANGES: u32 = 2000;

/// One line of a table's log. Its JSON is a stored format: fields may be added with defaults, and never changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
    /// The people and settings from here on, where they changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    room: Option<Arc<Room>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    step: Option<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Step {
    /// A round begins as this game file has it.
    Start {
        number: u32,
        file: String,
        seed: Seed,
    },
    Move {
        text: String,
        by: Mover,
    },
    Undo {
        by: Mover,
    },
    Rename {
        from: Name,
        to: Name,
    },
}

impl Entry {
    /// The number of the round that this entry starts. A table can be loaded from such an entry on.
    pub fn starts_round(&self) -> Option<u32> {
        if let Some(Step::Start { number, .. }) = self.step { Some(number) } else { None }
    }
}

/// A log that does not replay.
#[derive(Clone, Debug, thiserror::Error)]
#[error("entry {version} is damaged: {cause}")]
pub struct Damage {
    /// The entry at fault.
    pub version: u64,
    /// What is wrong with it.
    pub cause: String,
}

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
    /// The time at which it last changed.
    pub since: u64,
    /// Where that change was an undo: whose move was taken back, and by whom.
    pub undone: Option<(Seat, Mover)>,
    seed: Seed,
    cup: Cup,
    /// How many moves can no longer be undone.
    fixed: usize,
    /// Who made each move.
    movers: Vec<Mover>,
    undos: u32,
}

impl Play {
    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.round.position().ending().is_some()
    }

    /// Whether the last move may be taken back.
    pub fn can_undo(&self) -> bool {
        self.round.moves().len() > self.fixed && self.undos < MAX_UNDOS
    }

    fn make(&mut self, text: &str, by: Mover) -> Result<(), dicecup_rules::Error> {
        let (step, before) = (self.round.read_move(text)?, self.round.position().clone());
        let events = self.round.play(step)?;
        let count = self.round.moves().len();
        self.movers.push(by);
        self.story.add(Beat::new(count, &before, events, by));
        let revealed = self.is_over() && self.round.notes().commit.is_some();
        if revealed {
            self.round.notes_mut().seed = Some(self.seed.reveal());
        }
        let virtual_roll = matches!(step, Move::Roll(_)) && self.round.notes().rolls == Rolls::Virtual;
        // Whoever has seen the seed knows the dice to come, and a bot would only move again.
        if revealed || virtual_roll || matches!(by, Mover::Bot | Mover::Timer) {
            self.fixed = count;
        }
        Ok(())
    }
}

/// A table at one version.
#[derive(Clone)]
pub struct Table {
    /// How many entries its log has.
    pub version: u64,
    /// The people and the settings.
    pub room: Arc<Room>,
    /// The latest round, once there is one.
    pub play: Option<Play>,
    /// How often the room has changed since the latest round started.
    changes: u32,
}

impl Table {
    /// The table at an entry that opens it or starts a round.
    pub fn load(version: u64, entry: &Entry) -> Result<Table, Damage> {
        let room = entry.room.clone().ok_or(Damage { version, cause: "it does not hold the table's seats".into() })?;
        let mut table = Table { version: version.saturating_sub(1), room, play: None, changes: 0 };
        table.apply(entry)?;
        Ok(table)
    }

    /// Goes on by one entry.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damage> {
        let version = self.version + 1;
        self.try_apply(entry).map_err(|refusal| Damage { version, cause: refusal.to_string() })
    }

    fn try_apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.version += 1;
        if let Some(room) = &entry.room {
            self.changes = if entry.starts_round().is_some() { 0 } else { self.changes + 1 };
            // A timer that is switched on or changed starts from now.
            if let Some(play) = self.play.as_mut().filter(|_| room.options.timer != self.room.options.timer) {
                play.since = entry.at;
            }
            self.room = room.clone();
        }
        let (changed, since) = (self.version, entry.at);
        match (&entry.step, &mut self.play) {
            (Some(Step::Start { number, file, seed }), play) => {
                let round = file.parse::<Record>()?.last().clone();
                let (story, cup, fixed) = (Story::of(&round), seed.cup(&round.notes().entropy), round.moves().len());
                *play = Some(Play {
                    number: *number,
                    round,
                    story,
                    changed,
                    since,
                    undone: None,
                    seed: seed.clone(),
                    cup,
                    fixed,
                    movers: vec![Mover::Player; fixed],
                    undos: 0,
                });
            }
            (Some(Step::Move { text, by }), Some(play)) => {
                play.make(text, *by)?;
                (play.changed, play.since, play.undone) = (changed, since, None);
            }
            (Some(Step::Undo { by }), Some(play)) => {
                play.round.undo().ok_or(Refusal::NothingToUndo)?;
                let undone = play.round.position().next().seat().map(|seat| (seat, *by));
                play.movers.pop();
                (play.changed, play.since, play.undone, play.undos) = (changed, since, undone, play.undos + 1);
                play.story = Story::with_movers(&play.round, &play.movers);
            }
            (Some(Step::Rename { from, to }), Some(play)) => {
                play.round.rename(from, to)?;
                play.story = Story::with_movers(&play.round, &play.movers);
            }
            (Some(Step::Move { .. } | Step::Undo { .. }), None) => return Err(Refusal::NoRound),
            (Some(Step::Rename { .. }) | None, _) => {}
        }
        Ok(())
    }

    /// The round in play, unless it is over.
    pub fn in_play(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| !play.is_over())
    }

    /// Whoever sits at `seat` of the latest round, unless they have left since.
    pub fn sitter(&self, seat: Seat) -> Option<&Sitter> {
        self.room.named(self.play.as_ref()?.round.players().get(seat.index())?)
    }

    /// The tally and the payments that would settle it, the latest round included.
    pub fn results(&self) -> (Tally, Vec<Payment>) {
        let (tally, ledger) = self.books();
        (tally, ledger.payments())
    }

    /// The room's books leave the latest round out, so that an undo of its last move needs no correction.
    fn books(&self) -> (Tally, Ledger) {
        let (mut tally, mut ledger) = (self.room.tally.clone(), self.room.ledger.clone());
        if let Some(play) = &self.play {
            ledger.enter(&mut tally, &play.round, self.room.round_chip_value);
        }
        (tally, ledger)
    }

    /// Every round of a log that starts at `version`, under the players' latest names.
    pub fn rounds(version: u64, entries: &[Entry]) -> Result<Vec<Round>, Damage> {
        let Some((first, rest)) = entries.split_first() else { return Ok(Vec::new()) };
        let (mut table, mut rounds) = (Table::load(version, first)?, Vec::<Round>::new());
        for entry in rest {
            match &entry.step {
                Some(Step::Start { .. }) => rounds.extend(table.play.take().map(|play| play.round)),
                // Only an abandoned round can still have somebody else of the new name, and it keeps the old one.
                Some(Step::Rename { from, to }) => rounds.iter_mut().for_each(|round| drop(round.rename(from, to))),
                _ => {}
            }
            table.apply(entry)?;
        }
        rounds.extend(table.play.map(|play| play.round));
        Ok(rounds)
    }
}
