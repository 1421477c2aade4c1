//! A copy, to and from its JSON. docs/records.md describes the format.

use std::{
    collections::{BTreeSet, HashMap},
    slice,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use serde_json::{error::Category, value::RawValue};

use super::{facts, format, released, room, rounds, values::read_name};
use crate::{
    Code, Context, Refusal, TableCopy,
    copy::{CopiedRound, CopiedSeat},
    records::{Book, ChipValue, Id, Turns},
    table::Fault,
};

/// The version of the format that is written. Version 1 holds each table's log.
const FORMAT: u64 = 2;

/// A whole copy. A device adds its saved house rules and its trainer's data, which a table's
/// service passes over.
#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    dicecup: u64,
    /// A later format may have none, and must still be known for what it is.
    #[serde(default = "Vec::new")]
    tables: Vec<T>,
}

#[derive(Serialize, Deserialize)]
struct Table {
    code: Option<String>,
    books: BTreeSet<Id>,
    #[serde(default, skip_serializing_if = "format::is_false")]
    partial: bool,
    options: format::Options,
    options_changed_at: u64,
    plan: format::Plan,
    seats: Vec<Seat>,
    lineup_changed_at: u64,
    round: Option<Round>,
    people: Vec<facts::Person>,
    results: Vec<facts::Outcome>,
    settlements: Vec<facts::Settlement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    contest: Vec<super::contest::Fact>,
    /// The turns of the results. The key of each is the hash of its text.
    turns: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Seat {
    name: String,
    bot: Option<String>,
    picture: String,
    /// Whether they do not play the next round.
    out: bool,
}

#[derive(Serialize, Deserialize)]
struct Round {
    number: u32,
    file: String,
    lineage: facts::Lineage,
    chip_value: u32,
    currency: String,
}

impl TableCopy {
    /// The JSON of a copy that has this one table.
    pub fn to_json(&self) -> String {
        let envelope = Envelope {
            dicecup: FORMAT,
            tables: vec![write_table(self)],
        };
        serde_json::to_string(&envelope).expect("a copy has only strings as keys")
    }

    /// Reads and checks the `json` of a copy that has one table. It may be of any release.
    pub fn read(json: &[u8], context: &Context) -> Result<TableCopy, Refusal> {
        let envelope: Envelope<&RawValue> =
            serde_json::from_slice(json).map_err(|error| match error.classify() {
                Category::Eof => Refusal::CutCopy,
                _ => Refusal::NotACopy,
            })?;
        if envelope.dicecup > FORMAT {
            return Err(Refusal::NewerCopy);
        }
        let [table] = envelope.tables[..] else {
            return Err(Refusal::NotOneTable(envelope.tables.len()));
        };
        let copy = match envelope.dicecup {
            1 => released::read_copy(table, context.day_of)?,
            _ => read_table(table).or(Err(Refusal::BadCopy("tables")))?,
        };
        copy.checked(context.max_moves)
    }
}

fn write_table(copy: &TableCopy) -> Table {
    let all_facts = copy.book.facts();
    let mut keys = BTreeSet::new();
    let mut turns = Vec::new();
    for key in all_facts
        .outcomes
        .iter()
        .filter_map(|outcome| outcome.turns_key())
    {
        if keys.insert(key) {
            turns.extend(copy.turns.get(&key).map(|turns| turns.text.clone()));
        }
    }
    let facts::Facts {
        people,
        results,
        settlements,
        contest,
    } = facts::write(&all_facts);
    Table {
        code: copy.code.map(|code| code.to_string()),
        books: copy.book_ids.clone(),
        partial: copy.is_partial,
        options: room::write_options(&copy.options),
        options_changed_at: copy.options_changed_at,
        plan: room::write_plan(&copy.plan),
        seats: copy.seats.iter().map(write_seat).collect(),
        lineup_changed_at: copy.lineup_changed_at,
        round: copy.latest_round.as_ref().map(write_round),
        people,
        results,
        settlements,
        contest,
        turns,
    }
}

fn read_table(json: &RawValue) -> Result<TableCopy, Fault> {
    let table: Table = super::entry::read_json(json.get().as_bytes())?;
    let all_facts = facts::read(facts::Facts {
        people: table.people,
        results: table.results,
        settlements: table.settlements,
        contest: table.contest,
    })?;
    let mut turns = HashMap::new();
    for text in table.turns {
        let key = Id::of(&text);
        turns.insert(key, Arc::new(Turns { key, text }));
    }
    Ok(TableCopy {
        code: table.code.as_deref().and_then(Code::parse),
        is_partial: table.partial,
        book_ids: table.books,
        book: Arc::new(Book::default().with([&all_facts])),
        turns,
        options: room::read_options(table.options),
        options_changed_at: table.options_changed_at,
        plan: room::read_plan(table.plan)?,
        seats: table
            .seats
            .into_iter()
            .map(read_seat)
            .collect::<Result<_, _>>()?,
        lineup_changed_at: table.lineup_changed_at,
        latest_round: table.round.map(read_round).transpose()?,
    })
}

fn write_seat(seat: &CopiedSeat) -> Seat {
    Seat {
        name: seat.name.to_string(),
        bot: seat.bot.map(|bot| bot.to_string()),
        picture: seat.picture.clone(),
        out: !seat.plays_next_round,
    }
}

fn read_seat(seat: Seat) -> Result<CopiedSeat, Fault> {
    Ok(CopiedSeat {
        name: read_name(&seat.name)?,
        bot: seat.bot.as_deref().map(str::parse).transpose()?,
        picture: seat.picture,
        plays_next_round: !seat.out,
    })
}

fn write_round(copied: &CopiedRound) -> Round {
    Round {
        number: copied.number,
        file: rounds::write(slice::from_ref(&copied.round)),
        lineage: facts::write_lineage(&copied.lineage),
        chip_value: copied.chip_value.hundredths,
        currency: copied.chip_value.currency.clone(),
    }
}

fn read_round(round: Round) -> Result<CopiedRound, Fault> {
    Ok(CopiedRound {
        number: round.number,
        round: rounds::read_one(&round.file)?,
        lineage: facts::read_lineage(round.lineage),
        chip_value: ChipValue {
            hundredths: round.chip_value,
            currency: round.currency,
        },
    })
}
