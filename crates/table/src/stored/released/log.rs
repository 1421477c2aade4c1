//! Reading a whole log, as far as it can be read. For one from the first releases, which kept no
//! facts, this works out the record book once, so that it can be stored.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::book::{BookFromLog, Moment};
use crate::{
    Change, Code, Damage, DayOf, Entry, Refusal, Room, Table, TableCopy,
    fair::Seed,
    records::{Additions, Book, Editor, Facts, Id, TurnsByKey},
    table::Fault,
};

/// A log that is being read from its first row on. Where an entry is damaged, it goes on at the
/// next start of a round, which holds the whole room.
pub struct WholeLog {
    day_of: DayOf,
    /// The table after the last entry that could be applied.
    table: Option<Table>,
    /// What keeps the later entries from being applied, until a round starts.
    blocked_by: Option<Damage>,
    /// The damage that was passed over.
    passed_over: Vec<Damage>,
    book: Option<BookFromLog>,
    last_change: u64,
}

/// The id of the record book of a released log whose first row has this `json`.
pub fn released_book_id(json: &[u8]) -> Id {
    Id::of(&String::from_utf8_lossy(json))
}

impl WholeLog {
    /// A log of which nothing is read yet. The rounds of database 1 have no dates, and `day_of`
    /// gives them theirs from their times.
    pub fn new(day_of: DayOf) -> WholeLog {
        WholeLog {
            day_of,
            table: None,
            blocked_by: None,
            passed_over: Vec::new(),
            book: None,
            last_change: 0,
        }
    }

    /// Goes on by some `rows`, each of which is a version and its JSON.
    pub fn read<'a>(mut self, rows: impl IntoIterator<Item = (u64, &'a [u8])>) -> WholeLog {
        for (version, json) in rows {
            self.book
                .get_or_insert_with(|| BookFromLog::new(released_book_id(json)));
            if let Err(damage) = self.read_row(version, json) {
                self.blocked_by.get_or_insert(damage);
            }
        }
        self
    }

    fn read_row(&mut self, version: u64, json: &[u8]) -> Result<(), Damage> {
        let entry = Entry::read((version, json), version)?;
        let Some(book) = &mut self.book else {
            return Ok(());
        };
        let moment = Moment {
            version,
            entry: &entry,
            editor: Editor {
                now: entry.at,
                entry: Id::of(&format!("released {version} {}", entry.at)),
            },
        };
        let expected = self.table.as_ref().map_or(1, |table| table.version + 1);
        if version != expected {
            self.blocked_by.get_or_insert(Fault::Missing.at(expected));
        }
        let at_version = |fault: Fault| fault.at(version);

        match &mut self.table {
            Some(table) if self.blocked_by.is_none() => {
                let before = book.before(table);
                table.apply_dated(&entry, self.day_of).map_err(at_version)?;
                book.after(table, &before, moment).map_err(at_version)?;
            }
            _ if entry.loads_as(version).is_some() => {
                let mut table =
                    Table::load_dated(version, &entry, self.day_of).map_err(at_version)?;
                book.resume(self.table.as_ref(), &mut table, moment)
                    .map_err(at_version)?;
                self.table = Some(table);
                self.passed_over.extend(self.blocked_by.take());
            }
            _ => {
                book.keep_past_games(moment).map_err(at_version)?;
                return Err(Fault::NoRoom.at(version));
            }
        }
        self.last_change = entry.at;
        Ok(())
    }

    /// The damage in earlier rounds. Those have their results, but may have lost their turns.
    pub fn passed_over(&self) -> &[Damage] {
        &self.passed_over
    }

    /// The change that stores the record book of this log, which is from one of the first releases.
    /// The table's id follows from `seed`.
    pub fn upgrade(self, seed: &Seed) -> Result<Change, Damage> {
        if let Some(damage) = self.blocked_by {
            return Err(damage);
        }
        let last_change = self.last_change;
        let Upgraded {
            table,
            mut room,
            additions,
        } = self.upgraded()?;
        room.table_id = Id::of(&format!("table {}", seed.commit(0)));

        // It has the time of the last change, so that opening a table does not count as using it.
        let at_next = |fault: Fault| fault.at(table.version + 1);
        let mut entry =
            Entry::with_patch(last_change, &table.room_json, &room, None).map_err(at_next)?;
        if let Some(lineage) = &table.lineage {
            entry.set_lineage(lineage);
        }
        entry.note_facts();
        let mut table = table.clone();
        table.apply(&entry)?;
        table.add_facts([&additions.facts])?;
        Ok(Change {
            entry,
            additions,
            table,
        })
    }

    fn upgraded(self) -> Result<Upgraded, Damage> {
        let (Some(table), Some(book)) = (self.table, self.book) else {
            return Err(self.blocked_by.unwrap_or(Fault::Missing.at(1)));
        };
        let mut room = Room::clone(&table.room);
        let additions = book
            .finish(&table, &mut room)
            .map_err(|fault| fault.at(table.version))?;
        Ok(Upgraded {
            table,
            room,
            additions,
        })
    }

    /// Whether the table has facts of its own, so that those worked out from the log are not wanted.
    pub fn has_stored_facts(&self) -> bool {
        self.table.as_ref().is_some_and(Table::has_stored_facts)
    }

    /// A copy of as much of the table with this `code` as could be read. `facts` and `turns` are
    /// the stored ones, which a log from the first releases does not have.
    pub fn copy(
        self,
        code: Option<Code>,
        facts: &[Facts],
        mut turns: TurnsByKey,
    ) -> Result<TableCopy, Damage> {
        let is_partial = self.blocked_by.is_some();
        let table = match self.table {
            Some(mut table) if table.has_stored_facts() => {
                table.book = Book::salvaged(facts).into();
                table
            }
            _ => {
                let mut upgraded = self.upgraded()?;
                upgraded.table.room = upgraded.room.into();
                upgraded.table.add_facts([&upgraded.additions.facts])?;
                for added in upgraded.additions.turns {
                    turns.insert(added.key, added);
                }
                upgraded.table
            }
        };
        let mut copy = table.copy(code, turns);
        copy.is_partial |= is_partial;
        Ok(copy)
    }
}

/// A table as its released log leaves it, with the room and the facts that it is to have.
struct Upgraded {
    table: Table,
    room: Room,
    additions: Additions,
}

/// One table in a copy of format 1.
#[derive(Deserialize)]
struct CopiedTable {
    code: String,
    log: Vec<CopiedRow>,
}

#[derive(Deserialize)]
struct CopiedRow {
    version: u32,
    entry: String,
}

/// Reads the `json` of one table in a copy of format 1. That has the table's whole log, whose host
/// and seeds go no further than this.
pub(in crate::stored) fn read_copy(json: &RawValue, day_of: DayOf) -> Result<TableCopy, Refusal> {
    let unreadable = || Refusal::BadCopy("log");
    let table: CopiedTable = serde_json::from_str(json.get()).map_err(|_| unreadable())?;
    let rows = table
        .log
        .iter()
        .map(|row| (row.version.into(), row.entry.as_bytes()));
    let log = WholeLog::new(day_of).read(rows);
    log.copy(Code::parse(&table.code), &[], TurnsByKey::new())
        .map_err(|_| unreadable())
}
