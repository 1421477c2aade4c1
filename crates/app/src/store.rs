//! The tables' logs, which `web/store.js` keeps in IndexedDB.

use dicecup_table::{Code, Entry, Replay, Stretch, Table, records::Book};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, damaged};

#[wasm_bindgen(raw_module = "./store.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = codes)]
    async fn stored_codes() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch)]
    async fn rows(code: &str, from: Option<f64>, before: Option<f64>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = rowsOfRound)]
    async fn rows_of_round(code: &str, round: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = starts)]
    async fn start_rows(code: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = add)]
    async fn add_rows(code: &str, rows: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = remove)]
    async fn remove_table(code: &str) -> Result<JsValue, JsValue>;
}

/// An entry as it is stored. This is a released format.
#[derive(Serialize, Deserialize)]
pub(crate) struct Row {
    pub version: u64,
    /// Set where the entry starts a round; 0 opens the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    at: u64,
    pub entry: String,
}

/// A stretch of a log.
pub(crate) struct Log(pub Vec<Row>);

impl Log {
    fn rows(&self) -> impl Iterator<Item = (u64, &[u8])> {
        self.0.iter().map(|row| (row.version, row.entry.as_bytes()))
    }

    pub fn replay(&self) -> Result<Replay, Failure> {
        Replay::new(crate::browser::day_of)
            .read(self.rows())
            .map_err(damaged)
    }

    /// Its entries, which must begin at `version`.
    pub fn entries(&self, version: u64) -> Result<Vec<Entry>, Failure> {
        self.rows()
            .zip(version..)
            .map(|(row, version)| Entry::read(row, version).map_err(damaged))
            .collect()
    }
}

/// The script answers with JSON, and fails with the name of an exception.
fn outcome<T: DeserializeOwned>(result: Result<JsValue, JsValue>) -> Result<T, Failure> {
    match result
        .map(|json| json.as_string())
        .map_err(|name| name.as_string())
    {
        Ok(json) => {
            serde_json::from_str(json.as_deref().unwrap_or("null")).or(Err(Failure::Damaged))
        }
        Err(Some(name)) if name == "ConstraintError" => Err(Failure::Conflict),
        Err(Some(name)) if name == "QuotaExceededError" => Err(Failure::StoreFull),
        Err(_) => Err(Failure::StoreForbidden),
    }
}

/// Every table, the latest changed first.
pub(crate) async fn codes() -> Result<Vec<Code>, Failure> {
    Ok(outcome::<Vec<String>>(stored_codes().await)?
        .iter()
        .filter_map(|code| Code::parse(code))
        .collect())
}

/// The entries from `version` on, or without one from the start of the latest round.
pub(crate) async fn since(code: Code, version: Option<u64>) -> Result<Log, Failure> {
    outcome(rows(code.as_str(), version.map(|version| version as f64), None).await).map(Log)
}

/// The entries of these versions.
pub(crate) async fn between(code: Code, versions: std::ops::Range<u64>) -> Result<Log, Failure> {
    outcome(
        rows(
            code.as_str(),
            Some(versions.start as f64),
            Some(versions.end as f64),
        )
        .await,
    )
    .map(Log)
}

/// The record book of a table that stands so.
pub(crate) async fn book(code: Code, table: &Table) -> Result<Book, Failure> {
    let (mut starts, mut book_events) =
        (Log(outcome(start_rows(code.as_str()).await)?), Vec::new());
    starts.0.retain(|row| row.version <= table.version);
    for stretch in Stretch::read(starts.rows(), &mut 1).map_err(damaged)? {
        book_events.extend(match stretch {
            Stretch::Known(known) => known,
            Stretch::Unknown(versions) => between(code, versions).await?.replay()?.book_events(),
        });
    }
    Ok(Book::new(book_events.iter().chain(&table.book_events())))
}

/// The entries of one round.
pub(crate) async fn round(code: Code, number: u32) -> Result<Log, Failure> {
    outcome(rows_of_round(code.as_str(), number).await).map(Log)
}

/// Stores entries from `version` on, all or nothing. They are durable when this returns.
pub(crate) async fn add(code: Code, version: u64, entries: &[Entry]) -> Result<(), Failure> {
    let row = |(version, entry): (u64, &Entry)| Row {
        version,
        round: entry.loads_as(version),
        at: entry.at,
        entry: entry.to_json(),
    };
    let rows: Vec<Row> = (version..).zip(entries).map(row).collect();
    outcome(add_rows(code.as_str(), &serde_json::json!(rows).to_string()).await)
}

pub(crate) async fn remove(code: Code) -> Result<(), Failure> {
    outcome(remove_table(code.as_str()).await)
}
