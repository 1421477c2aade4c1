//! The rooms of database 1, and those of database 2 from before it had the whole Farkle family.
//!
//! The release of database 2 brought such a room up to date in memory, and stored patches against
//! the JSON of the result. So this must give exactly that JSON, key for key, for them to apply.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Map, Value, json, value::RawValue};

use super::rules::{add_missing_rules, name_of_plan};

/// The fields by which the forms of a room are told apart.
#[derive(Deserialize)]
struct Markers {
    /// Database 1 lacks it.
    next_id: Option<IgnoredAny>,
    options: OptionMarkers,
}

#[derive(Deserialize)]
struct OptionMarkers {
    /// It came with the other later options, and with the later house rules.
    verdicts: Option<IgnoredAny>,
}

/// An older room. Whatever needs no change stays as JSON, in `rest`.
#[derive(Serialize, Deserialize)]
struct Room {
    seats: Vec<Map<String, Value>>,
    plan: Plan,
    options: Options,
    ledger: Value,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
struct Plan {
    /// It was stored as the name of the game, even where a preset had been chosen.
    game: String,
    rules: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct Options {
    currency: String,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// The JSON that the release of database 2 made of the room in `raw`; `None` if it is that already.
pub(in crate::stored) fn upgraded_room(raw: &RawValue) -> serde_json::Result<Option<Value>> {
    let markers: Markers = serde_json::from_str(raw.get())?;
    if markers.options.verdicts.is_some() {
        return Ok(None);
    }
    let mut room: Room = serde_json::from_str(raw.get())?;
    if markers.next_id.is_none() {
        upgrade_from_database_1(&mut room);
    }

    add_missing_rules(&room.plan.game, &mut room.plan.rules);
    let options = &mut room.options.rest;
    options.insert("name".into(), json!(""));
    options.insert("pace".into(), json!("auto"));
    options.insert("roll_for_all".into(), json!(false));
    options.insert("reactions".into(), json!(true));
    options.insert("verdicts".into(), json!(false));
    serde_json::to_value(room).map(Some)
}

fn upgrade_from_database_1(room: &mut Room) {
    // People get their ids by their places, so every server gives the same.
    for (id, seat) in (1..).zip(&mut room.seats) {
        seat.insert("id".into(), json!(id));
        seat.insert("waiting".into(), json!(false));
        seat.insert("brings_role".into(), json!(false));
    }
    let next_id = room.seats.len() + 1;
    room.rest.insert("next_id".into(), json!(next_id));
    room.rest.insert("departed".into(), json!([]));

    room.plan.game = name_of_plan(&room.plan.game, &room.plan.rules).to_owned();

    // The whole ledger was one account, in the table's one currency, and kept no chips.
    let currency = &room.options.currency;
    room.rest.insert("round_currency".into(), json!(currency));
    let no_debts = json!({"owed": [], "staked": []});
    let has_debts = room.ledger != no_debts;
    let mut money = Map::new();
    if has_debts {
        money.insert(currency.clone(), room.ledger.take());
    }
    room.ledger = json!({"money": money, "chips": no_debts, "inherited": has_debts, "paid": []});
}
