//! A table at one version, and how an entry brings it to the next.

pub(crate) mod last_changed;
pub(crate) mod replay;

use std::sync::Arc;

use dicecup_rules::{Record, Seat, Tally};

use crate::{
    Claim, Context, Damage, Entry, Player, Refusal, Room, TableRound, stored::Action,
    table::last_changed::LastChanged,
};
use crate::{
    Payment,
    records::{BookEvent, Outcome, RoundId},
    room::ledger::Ledger,
};

/// A table at one version.
#[derive(Clone)]
pub struct Table {
    /// How many entries its log has.
    pub version: u64,
    /// The people and the settings.
    pub room: Arc<Room>,
    /// The latest round, once there is one.
    pub play: Option<TableRound>,
    /// How often the room has changed since the latest round started.
    pub(crate) changes: u32,
    pub(crate) marks: LastChanged,
    /// What the record book has gained since then.
    pub(crate) book_events: Arc<Vec<BookEvent>>,
}

impl Table {
    /// The table at an entry that opens it or starts a round.
    pub fn load(version: u64, entry: &Entry) -> Result<Table, Damage> {
        let room = entry.room.as_ref().map(Room::upgraded).ok_or(Damage {
            version,
            cause: "it does not hold the table's seats".into(),
        })?;
        let mut table = Table {
            version: version.saturating_sub(1),
            room,
            play: None,
            changes: 0,
            marks: LastChanged::all(version),
            book_events: Arc::default(),
        };
        table.apply(entry)?;
        Ok(table)
    }

    /// Goes on by one entry.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damage> {
        let version = self.version + 1;
        self.try_apply(entry).map_err(|refusal| Damage {
            version,
            cause: format!("{refusal:?}"),
        })
    }

    pub(crate) fn try_apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        self.version += 1;
        let patched = entry
            .patch
            .as_ref()
            .map(|patch| patched(&self.room, patch).ok_or(Refusal::TableChanged))
            .transpose()?;
        if let Some(room) = entry.room.as_ref().map(Room::upgraded).or(patched) {
            self.changes += 1;
            self.marks.room_changed(&self.room, &room, self.version);
            // A timer that is switched on or changed starts from now.
            if let Some(play) = self
                .play
                .as_mut()
                .filter(|_| room.options.timer != self.room.options.timer)
            {
                play.since = entry.at;
            }
            self.room = room;
        }
        let was_in_play = self.in_play().is_some();
        self.note_for_book(entry);
        match (&entry.action, &mut self.play) {
            (
                Some(Action::Start {
                    number, file, seed, ..
                }),
                play,
            ) => {
                *play = Some(TableRound::new(
                    *number,
                    file.parse::<Record>()?.last().clone(),
                    seed.clone(),
                ));
                (self.changes, self.marks, self.book_events) =
                    (0, LastChanged::all(self.version), Arc::default());
            }
            (Some(Action::Move { text, by }), Some(play)) => play.make(text, *by)?,
            (Some(Action::Undo { .. }), Some(play)) => play.undo().ok_or(Refusal::NothingToUndo)?,
            (Some(Action::Correct { number, text, by }), Some(play)) => {
                play.correct(*number, text, *by)?
            }
            (Some(Action::DealIn { name }), Some(play)) => play.deal_in(name)?,
            (Some(Action::Rename { from, to }), Some(play)) => {
                play.rename(from, to)?;
                play.retold = self.version;
                return Ok(());
            }
            (
                Some(Action::Rename { .. } | Action::Past { .. } | Action::Strike { .. }) | None,
                _,
            ) => return Ok(()),
            (Some(_), None) => return Err(Refusal::NoRound),
        }
        if !was_in_play || self.in_play().is_none() {
            self.marks.result_changed(self.version);
        }
        if let Some(play) = &mut self.play {
            (play.changed, play.retold, play.since) = (self.version, self.version, entry.at);
        }
        Ok(())
    }

    fn note_for_book(&mut self, entry: &Entry) {
        let added = (0..)
            .zip(entry.past_games())
            .filter_map(|(index, round)| Outcome::of(&round, RoundId::Added(self.version, index)));
        let mut book_events: Vec<_> = added.map(BookEvent::Finished).collect();
        match &entry.action {
            Some(Action::Rename { from, to }) => {
                book_events.push(BookEvent::Renamed(from.clone(), to.clone()))
            }
            Some(Action::Strike { whence }) => book_events.push(BookEvent::Struck(*whence)),
            _ => {}
        }
        if !book_events.is_empty() {
            Arc::make_mut(&mut self.book_events).extend(book_events);
            self.marks.book = self.version;
        }
    }

    /// What the record book has gained since the latest round began, that round's result included.
    pub fn book_events(&self) -> Vec<BookEvent> {
        let latest = self
            .play
            .as_ref()
            .and_then(|play| Outcome::of(&play.round, RoundId::Played(play.number)));
        self.book_events
            .iter()
            .cloned()
            .chain(latest.map(BookEvent::Finished))
            .collect()
    }

    /// Whether it is worth keeping even if no round is ever started.
    pub fn is_a_book(&self) -> bool {
        !self.room.options.name.is_empty()
            || self
                .book_events
                .iter()
                .any(|happening| matches!(happening, BookEvent::Finished(_)))
    }

    /// The round in play, unless it is over.
    pub fn in_play(&self) -> Option<&TableRound> {
        self.play.as_ref().filter(|play| !play.is_over())
    }

    /// Whoever sits at `seat` of the latest round, unless they have left since.
    pub fn player_at(&self, seat: Seat) -> Option<&Player> {
        self.room
            .named(self.play.as_ref()?.round.players().get(seat.index())?)
    }

    /// Starts the clocks afresh, since nobody could move or object while the table was not being run.
    pub fn restart_clocks(&mut self, context: &Context) {
        self.play
            .iter_mut()
            .for_each(|play| play.since = context.now);
        if let Some(claim) = &self.room.claim {
            let claim = Claim {
                due: claim.due.max(context.now + context.takeover),
                ..claim.clone()
            };
            Arc::make_mut(&mut self.room).claim = Some(claim);
        }
    }

    /// The tally and the payments that would settle it, the latest round included.
    pub fn results(&self) -> (Tally, Vec<Payment>) {
        let (tally, ledger) = self.books(&self.room.ledger);
        (tally, ledger.payments())
    }

    /// Whether there are unsettled rounds that can be given another chip value.
    pub fn can_revalue(&self) -> bool {
        self.books(&self.room.ledger).1.can_revalue()
    }

    /// The room's books leave the latest round out, so that an undo of its last move needs no correction.
    pub(crate) fn books(&self, ledger: &Ledger) -> (Tally, Ledger) {
        let (mut tally, mut ledger) = (self.room.tally.clone(), ledger.clone());
        if let Some(play) = &self.play {
            ledger.enter(
                &mut tally,
                &play.round,
                self.room.round_chip_value,
                &self.room.round_currency,
            );
        }
        (tally, ledger)
    }
}

fn patched(room: &Room, patch: &json_patch::Patch) -> Option<Arc<Room>> {
    let mut json = serde_json::to_value(room).ok()?;
    json_patch::patch_unsafe(&mut json, patch).ok()?;
    serde_json::from_value(json).ok()
}
