//! A table at one version, and how an entry brings it to the next.
//!
//! An entry may change the room, and may have an [`Action`]. Applying it decides nothing: whether
//! its sender had the right, and what comes of a request, was settled before it was stored.

mod action;
mod damage;
mod last_changed;
mod replay;
mod seats;

use std::sync::Arc;

use dicecup_rules::{Round, Seat, Tally};

pub(crate) use action::{Action, RoundStart};
pub use damage::Damage;
pub(crate) use damage::Fault;
use last_changed::LastChanged;
pub use replay::{Replay, Stretch};

use crate::{
    Context, Entry, Payment, Player, Room, TableRound,
    records::{BookEvent, Outcome, RoundId},
    room::Ledger,
    round::Skips,
    stored::RoomJson,
};

/// A table at one version.
#[derive(Clone)]
pub struct Table {
    /// How many entries its log has.
    pub version: u64,
    /// The people and the settings.
    pub room: Arc<Room>,
    /// The latest round, once there is one.
    pub latest_round: Option<TableRound>,
    /// The room exactly as the log has it, which is what the next patch applies to.
    pub(crate) room_json: RoomJson,
    /// How often the room has changed since the latest round started.
    pub(crate) room_changes: u32,
    pub(crate) last_changed: LastChanged,
    /// What the record book has gained since the latest round started.
    book_events: Arc<Vec<BookEvent>>,
}

/// What a table's rounds have come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// Each player's wins and chips.
    pub tally: Tally,
    /// The payments that would settle up.
    pub debts: Vec<Payment>,
}

/// A table's tally and ledger, with the latest round in them.
pub(crate) struct Totals {
    pub tally: Tally,
    pub ledger: Ledger,
}

impl Table {
    /// The table at `entry`, which has this `version`, and opens the table or starts a round.
    pub fn load(version: u64, entry: &Entry) -> Result<Table, Damage> {
        let action = entry.action(None).map_err(|fault| fault.at(version))?;
        Table::first(version, entry, action.as_ref()).map_err(|fault| fault.at(version))
    }

    /// Goes on by one `entry`.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damage> {
        let version = self.version + 1;
        self.try_apply(entry).map_err(|fault| fault.at(version))
    }

    /// Goes on by one `entry`. After a fault the table is fit only to be dropped.
    pub(crate) fn try_apply(&mut self, entry: &Entry) -> Result<(), Fault> {
        let action = entry.action(self.latest_round.as_ref())?;
        self.advance(entry, action.as_ref())
    }

    /// A table at `version` that has this `room`, stored as `room_json`, and no round.
    pub(crate) fn new(version: u64, room: Room, room_json: RoomJson) -> Table {
        Table {
            version,
            room: Arc::new(room),
            latest_round: None,
            room_json,
            room_changes: 0,
            last_changed: LastChanged::all(version),
            book_events: Arc::default(),
        }
    }

    /// The table at the first `entry` that is read, whose `action` has been read already.
    fn first(version: u64, entry: &Entry, action: Option<&Action>) -> Result<Table, Fault> {
        let room_json = entry.whole_room()?.ok_or(Fault::NoRoom)?;
        let mut table = Table::new(version, room_json.read()?, room_json);
        table.room_changes = 1;
        if let Some(action) = action {
            table.act(action, entry.at)?;
        }
        table.note_bots();
        Ok(table)
    }

    /// Goes on by one `entry`, whose `action` has been read already.
    fn advance(&mut self, entry: &Entry, action: Option<&Action>) -> Result<(), Fault> {
        self.version += 1;
        if let Some(room_json) = entry.room_after(&self.room_json)? {
            self.change_room(room_json, entry.at)?;
        }
        if let Some(action) = action {
            self.act(action, entry.at)?;
        }
        if !matches!(action, Some(Action::Move { .. })) {
            self.note_bots();
        }
        if let Some(skips) = entry.skips(self.latest_round.as_ref())? {
            self.skip(&skips, entry.at)?;
        }
        Ok(())
    }

    /// Carries out the `skips` with which the latest entry ends, at the time `now`.
    pub(crate) fn skip(&mut self, skips: &Skips, now: u64) -> Result<(), Fault> {
        let version = self.version;
        self.change_round(now, |table_round| {
            // An undo or a correction in the same entry is still the news.
            if table_round.changed_version != version {
                table_round.revision = None;
            }
            table_round.skip(skips)
        })
    }

    fn change_room(&mut self, room_json: RoomJson, now: u64) -> Result<(), Fault> {
        let mut room = room_json.read()?;
        // `restart_clocks` may have given the host longer to object than the log says.
        if let Some(old) = &self.room.claim
            && let Some(new) = &mut room.claim
            && new.device == old.device
        {
            new.due = new.due.max(old.due);
        }
        // A timer that is switched on or changed starts from now.
        if let Some(table_round) = &mut self.latest_round
            && room.options.timer != self.room.options.timer
        {
            table_round.changed_at = now;
        }
        self.last_changed.note_room(&self.room, &room, self.version);
        self.room_changes += 1;
        self.room = Arc::new(room);
        self.room_json = room_json;
        Ok(())
    }

    fn act(&mut self, action: &Action, now: u64) -> Result<(), Fault> {
        match action {
            Action::Start(start) => self.begin_round(start, now),
            Action::Move { mv, by } => {
                let origin = self.origin_of_move(*by);
                self.change_round(now, |table_round| {
                    table_round.revision = None;
                    Ok(table_round.play(*mv, origin)?)
                })?;
            }
            Action::Amend(amendment) => {
                self.change_round(now, |table_round| table_round.amend(amendment))?;
            }
            Action::Rename { from, to } => {
                self.add_to_book(BookEvent::Renamed(from.clone(), to.clone()));
                if let Some(table_round) = &mut self.latest_round {
                    table_round.rename(from, to)?;
                    table_round.changed_or_renamed_version = self.version;
                }
            }
            Action::AddPast(rounds) => self.add_past_games(rounds),
            Action::Strike(id) => self.add_to_book(BookEvent::Struck(*id)),
        }
        Ok(())
    }

    fn begin_round(&mut self, start: &RoundStart, now: u64) {
        let table_round = TableRound::new(start.number, start.round.clone(), start.seed.clone());
        self.latest_round = Some(table_round);
        self.note_round_changed(now);
        self.room_changes = 0;
        self.last_changed = LastChanged::all(self.version);
        self.book_events = Arc::default();
    }

    /// Makes a `change` to the latest round, at the time `now`.
    fn change_round(
        &mut self,
        now: u64,
        change: impl FnOnce(&mut TableRound) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let table_round = self.latest_round.as_mut().ok_or(Fault::NoRound)?;
        let was_over = table_round.is_over();
        change(table_round)?;
        if was_over || table_round.is_over() {
            self.last_changed.note_result(self.version);
        }
        self.note_round_changed(now);
        Ok(())
    }

    fn note_round_changed(&mut self, now: u64) {
        if let Some(table_round) = &mut self.latest_round {
            table_round.changed_version = self.version;
            table_round.changed_or_renamed_version = self.version;
            table_round.changed_at = now;
        }
    }

    fn add_past_games(&mut self, rounds: &[Round]) {
        for (index, round) in (0..).zip(rounds) {
            if let Some(outcome) = Outcome::of(round, RoundId::Added(self.version, index)) {
                self.add_to_book(BookEvent::Finished(outcome));
            }
        }
    }

    fn add_to_book(&mut self, event: BookEvent) {
        Arc::make_mut(&mut self.book_events).push(event);
        self.last_changed.note_book(self.version);
    }

    /// What the record book has gained since the latest round began, that round's result included.
    pub fn book_events(&self) -> Vec<BookEvent> {
        let mut events = self.book_events.to_vec();
        if let Some(latest) = &self.latest_round
            && let Some(outcome) = Outcome::of(&latest.round, RoundId::Played(latest.number))
        {
            events.push(BookEvent::Finished(outcome));
        }
        events
    }

    /// Whether it is worth keeping even if no round is ever started.
    pub fn is_a_book(&self) -> bool {
        let is_result = |event: &BookEvent| matches!(event, BookEvent::Finished(_));
        !self.room.options.name.is_empty() || self.book_events.iter().any(is_result)
    }

    /// The latest round, unless it is over.
    pub fn in_play(&self) -> Option<&TableRound> {
        self.latest_round
            .as_ref()
            .filter(|latest| !latest.is_over())
    }

    /// Whoever sits at `seat` of the latest round, unless they have left since.
    pub fn player_at(&self, seat: Seat) -> Option<&Player> {
        let latest = self.latest_round.as_ref()?;
        let name = latest.round.players().get(seat.index())?;
        self.room.named(name)
    }

    /// When the turn timer runs out for the seat in turn, if it is running.
    pub fn deadline(&self) -> Option<u64> {
        let table_round = self.in_play()?;
        let seconds = self.room.options.timer;
        if seconds == 0 || table_round.has_real_dice() {
            return None;
        }
        Some(table_round.changed_at + 1000 * u64::from(seconds))
    }

    /// Starts the clocks afresh, since nobody could move or object while the table was not being
    /// run.
    pub fn restart_clocks(&mut self, context: &Context) {
        if let Some(table_round) = &mut self.latest_round {
            table_round.changed_at = context.now;
        }
        if let Some(mut claim) = self.room.claim.clone() {
            claim.due = claim.due.max(context.now + context.takeover);
            Arc::make_mut(&mut self.room).claim = Some(claim);
        }
    }

    /// The tally and the debts, the latest round included.
    pub fn results(&self) -> Results {
        let totals = self.totals();
        Results {
            debts: totals.ledger.payments(),
            tally: totals.tally,
        }
    }

    /// Whether there are unsettled rounds that can be given another chip value.
    pub fn can_revalue(&self) -> bool {
        self.totals().ledger.can_revalue()
    }

    /// The room's tally and ledger, with the latest round added.
    pub(crate) fn totals(&self) -> Totals {
        self.totals_from(&self.room.ledger)
    }

    /// The room's tally and this `ledger`, with the latest round added.
    pub(crate) fn totals_from(&self, ledger: &Ledger) -> Totals {
        let mut tally = self.room.tally.clone();
        let mut ledger = ledger.clone();
        if let Some(latest) = &self.latest_round {
            ledger.add_round(&mut tally, &latest.round, &self.room.round_chip_value);
        }
        Totals { tally, ledger }
    }
}
