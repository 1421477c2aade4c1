//! A table at one version, and how an entry brings it to the next.

use std::sync::Arc;

use dicecup_rules::{Record, Round, Seat, Tally};

use super::{Damage, Entry, Play, Refusal, Room, Sitter, log::Action};
use crate::{Payment, ledger::Ledger};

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
    pub(super) changes: u32,
}

impl Table {
    /// The table at an entry that opens it or starts a round.
    pub fn load(version: u64, entry: &Entry) -> Result<Table, Damage> {
        let room = entry.room.clone().ok_or(Damage { version, cause: "it does not hold the table's seats".into() })?;
        let mut table = Table { version: version.saturating_sub(1), room, play: None, changes: 0 };
        table.apply(entry)?;
        Ok(table)
    }

    /// The table after a stretch of log that starts at `version`; `None` for an empty one.
    pub fn replay(version: u64, entries: &[Entry]) -> Result<Option<Table>, Damage> {
        let Some((first, rest)) = entries.split_first() else { return Ok(None) };
        let mut table = Table::load(version, first)?;
        rest.iter().try_for_each(|entry| table.apply(entry)).map(|()| Some(table))
    }

    /// Goes on by one entry.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damage> {
        let version = self.version + 1;
        self.try_apply(entry).map_err(|refusal| Damage { version, cause: format!("{refusal:?}") })
    }

    pub(super) fn try_apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.version += 1;
        if let Some(room) = &entry.room {
            self.changes = if entry.starts_round().is_some() { 0 } else { self.changes + 1 };
            // A timer that is switched on or changed starts from now.
            if let Some(play) = self.play.as_mut().filter(|_| room.options.timer != self.room.options.timer) {
                play.since = entry.at;
            }
            self.room = room.clone();
        }
        match (&entry.action, &mut self.play) {
            (Some(Action::Start { number, file, seed }), play) => {
                *play = Some(Play::new(*number, file.parse::<Record>()?.last().clone(), seed.clone()));
            }
            (Some(Action::Move { text, by }), Some(play)) => play.make(text, *by)?,
            (Some(Action::Undo { by }), Some(play)) => play.undo(*by).ok_or(Refusal::NothingToUndo)?,
            (Some(Action::Rename { from, to }), Some(play)) => {
                play.round.rename(from, to)?;
                play.retell();
                play.retold = self.version;
                return Ok(());
            }
            (Some(Action::Move { .. } | Action::Undo { .. }), None) => return Err(Refusal::NoRound),
            (Some(Action::Rename { .. }) | None, _) => return Ok(()),
        }
        if let Some(play) = &mut self.play {
            (play.changed, play.retold, play.since) = (self.version, self.version, entry.at);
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
    pub(super) fn books(&self) -> (Tally, Ledger) {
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
            match &entry.action {
                Some(Action::Start { .. }) => rounds.extend(table.play.take().map(|play| play.round)),
                // Only an abandoned round can still have somebody else of the new name, and it keeps the old one.
                Some(Action::Rename { from, to }) => rounds.iter_mut().for_each(|round| drop(round.rename(from, to))),
                _ => {}
            }
            table.apply(entry)?;
        }
        rounds.extend(table.play.map(|play| play.round));
        Ok(rounds)
    }
}
