//! A table at one version, and how an entry brings it to the next.
//!
//! An entry may change the room, and may have an [`Action`]. Applying it decides nothing: whether
//! its sender had the right, and what comes of a request, was settled before it was stored.

mod action;
mod damage;
mod last_changed;
mod limits;
mod lineage;
mod replay;
mod results;
mod seats;
mod stakes;

use std::sync::Arc;

use dicecup_rules::Seat;

pub(crate) use action::{Action, RoundStart};
pub use damage::Damage;
pub(crate) use damage::Fault;
use last_changed::LastChanged;
pub(crate) use limits::Growth;
pub(crate) use lineage::{Lineage, Progress};
pub use replay::Replay;
pub use stakes::Stakes;

use crate::{
    Context, DayOf, Device, Entry, Player, Room, TableRound,
    records::{Book, Facts},
    round::Skips,
    stored::RoomJson,
};

/// Dates no round. Only one of database 1 needs it, and no such entry is new.
pub(crate) const NO_DAY: DayOf = |_| None;

/// A table at one version.
#[derive(Clone)]
pub struct Table {
    /// How many entries its log has.
    pub version: u64,
    /// The seats and the settings.
    pub room: Arc<Room>,
    /// The record book.
    pub book: Arc<Book>,
    /// The latest round, once there is one.
    pub latest_round: Option<TableRound>,
    /// The room exactly as the log has it, which is what the next patch applies to.
    pub(crate) room_json: RoomJson,
    /// How often the room has changed since the entry from which the table is loaded.
    pub(crate) room_changes: u32,
    pub(crate) last_changed: LastChanged,
    /// That of the latest round, once there is one.
    pub(crate) lineage: Option<Lineage>,
    /// Who was the host when the latest round ended, if it has ended here.
    pub(crate) host_at_end: Option<Device>,
}

impl Table {
    /// The table at `entry`, which has this `version`, and from which a table can be loaded. Its
    /// record book is empty until its facts are [added](Table::add_facts).
    pub fn load(version: u64, entry: &Entry) -> Result<Table, Damage> {
        Table::load_dated(version, entry, NO_DAY).map_err(|fault| fault.at(version))
    }

    /// The same table, where `day_of` dates a round of database 1.
    pub(crate) fn load_dated(version: u64, entry: &Entry, day_of: DayOf) -> Result<Table, Fault> {
        let action = entry.action(None, day_of)?;
        let room_json = entry.whole_room()?.ok_or(Fault::NoRoom)?;
        let mut table = Table::new(version, room_json.read()?, room_json);
        if let Some(action) = &action {
            table.act(action, entry.at)?;
        }
        table.note_bots();
        table.finish_entry(entry)?;
        Ok(table)
    }

    /// Goes on by one `entry`.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Damage> {
        let version = self.version + 1;
        self.apply_dated(entry, NO_DAY)
            .map_err(|fault| fault.at(version))
    }

    /// Adds the `facts` of one entry or of several to the record book.
    pub fn add_facts<'a>(
        &mut self,
        facts: impl IntoIterator<Item = &'a Facts>,
    ) -> Result<(), Damage> {
        let book = self.book.with(facts);
        let mut seated = self.room.seats.iter().filter_map(|player| player.person);
        if !book.unknown_people().is_empty() || !seated.all(|id| book.people.contains_key(&id)) {
            return Err(Fault::UnknownPerson.in_book());
        }
        self.book = Arc::new(book);
        Ok(())
    }

    /// Whether its record book is stored as facts. That of a table from the first releases is not,
    /// until it is [upgraded](crate::WholeLog::upgrade).
    pub fn has_stored_facts(&self) -> bool {
        !self.room.book_ids.is_empty()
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
            book: Arc::default(),
            lineage: None,
            host_at_end: None,
        }
    }

    /// Goes on by one `entry`, where `day_of` dates a round of database 1. After a fault the table
    /// can take no more entries.
    pub(crate) fn apply_dated(&mut self, entry: &Entry, day_of: DayOf) -> Result<(), Fault> {
        let action = entry.action(self.latest_round.as_ref(), day_of)?;
        let action = action.as_ref();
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
        self.finish_entry(entry)
    }

    /// Does what `entry` says beside its change to the room and its action.
    fn finish_entry(&mut self, entry: &Entry) -> Result<(), Fault> {
        if let Some(lineage) = entry.lineage() {
            self.lineage = Some(lineage);
        }
        if entry.loads_as(self.version).is_some() {
            self.room_changes = 0;
        }
        if entry.has_facts() {
            self.last_changed.note_book(self.version);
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
        // A timer starts from now if it is switched on or changed, or its table is brought back.
        if let Some(table_round) = &mut self.latest_round
            && (room.options.timer != self.room.options.timer || self.room.deleted_at.is_some())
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
            Action::Relabel(names) => {
                let table_round = self.latest_round.as_mut().ok_or(Fault::NoRound)?;
                table_round.relabel(names)?;
                table_round.changed_or_renamed_version = self.version;
            }
        }
        Ok(())
    }

    fn begin_round(&mut self, start: &RoundStart, now: u64) {
        // A released start has no lineage. Any other entry's takes the place of this one.
        self.lineage = Some(Lineage::from_seed(start.number, &start.seed, now));
        let table_round = TableRound::new(start.number, start.round.clone(), start.seed.clone());
        self.latest_round = Some(table_round);
        self.host_at_end = None;
        self.note_round_changed(now);
        self.last_changed = LastChanged::all(self.version);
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
        if !was_over && table_round.is_over() {
            self.host_at_end = Some(self.room.host.clone());
        }
        if was_over || table_round.is_over() {
            self.last_changed.note_result(self.version);
        }
        if let Some(lineage) = &mut self.lineage {
            lineage.count_change(self.room.table_id);
        }
        self.note_round_changed(now);
        Ok(())
    }

    fn note_round_changed(&mut self, now: u64) {
        if let Some(table_round) = &mut self.latest_round {
            table_round.changed_version = self.version;
            table_round.changed_or_renamed_version = self.version;
            table_round.changed_at = now;
            if let Some(lineage) = &mut self.lineage {
                lineage.note_end(&table_round.round);
            }
        }
    }

    /// Whether it has nobody and nothing in it: no person's seat, no name, no round and no book.
    pub fn is_unused(&self) -> bool {
        let has_person = self.room.seats.iter().any(|player| !player.is_bot());
        !has_person
            && self.room.options.name.is_empty()
            && self.latest_round.is_none()
            && self.book.is_empty()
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
}
