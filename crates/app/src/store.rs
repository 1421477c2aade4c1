//! The tables' logs and record books, and the solved rules, which `web/store.js` keeps in
//! IndexedDB.

use std::{ops::Range, sync::Arc};

use async_trait::async_trait;
use dicecup_odds::SolutionKey;
use dicecup_service::{
    FactsRow, NewRow, PAGE_ROWS, Row, SolutionStore, Store, StoreError, TableFilter,
};
use dicecup_table::{
    Code,
    records::{Id, Turns},
};
use send_wrapper::SendWrapper;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::js_sys::Uint8Array;

/// The functions of `web/store.js`. Those for tables answer with JSON, and fail with the name of an
/// exception.
mod script {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./store.js")]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub async fn add(code: &str, write: &str) -> Result<JsValue, JsValue>;

        #[wasm_bindgen(catch)]
        pub async fn rows(
            code: &str,
            from: f64,
            before: f64,
            limit: usize,
        ) -> Result<JsValue, JsValue>;

        #[wasm_bindgen(catch)]
        pub async fn turns(code: &str, keys: &str) -> Result<JsValue, JsValue>;

        #[wasm_bindgen(catch)]
        pub async fn facts(
            code: &str,
            from: f64,
            before: f64,
            limit: usize,
        ) -> Result<JsValue, JsValue>;

        #[wasm_bindgen(catch, js_name = latestStart)]
        pub async fn latest_start(code: &str) -> Result<JsValue, JsValue>;

        #[wasm_bindgen(catch)]
        pub async fn tables() -> Result<JsValue, JsValue>;

        #[wasm_bindgen(catch)]
        pub async fn remove(code: &str) -> Result<JsValue, JsValue>;

        pub async fn solution(key: &str) -> JsValue;

        #[wasm_bindgen(js_name = keepSolution)]
        pub async fn keep_solution(key: &str, bytes: Vec<u8>);
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

/// A row as IndexedDB holds it. This is a released format.
#[derive(Serialize, Deserialize)]
struct StoredRow {
    version: u64,
    /// It is left out, and not null, so that the row stays out of the index of rounds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    round: Option<u32>,
    at: u64,
    entry: String,
}

impl From<Row> for StoredRow {
    fn from(row: Row) -> StoredRow {
        StoredRow {
            version: row.version,
            round: row.round,
            at: row.at,
            entry: String::from_utf8_lossy(&row.json).into_owned(),
        }
    }
}

impl From<StoredRow> for Row {
    fn from(stored: StoredRow) -> Row {
        Row {
            version: stored.version,
            round: stored.round,
            at: stored.at,
            json: stored.entry.into_bytes(),
        }
    }
}

/// The facts of one entry, as IndexedDB holds them. This is a released format.
#[derive(Deserialize)]
struct StoredFacts {
    version: u64,
    facts: String,
}

/// The turns of one round, as IndexedDB holds them. This is a released format.
#[derive(Serialize, Deserialize)]
struct StoredTurns {
    hash: Id,
    turns: String,
}

/// What the script stores in one transaction.
#[derive(Serialize)]
struct Write {
    row: Option<StoredRow>,
    facts: Option<String>,
    turns: Vec<StoredTurns>,
}

impl Write {
    fn of_turns(turns: &[Arc<Turns>]) -> Write {
        let stored = |turns: &Arc<Turns>| StoredTurns {
            hash: turns.key,
            turns: turns.text.clone(),
        };
        Write {
            row: None,
            facts: None,
            turns: turns.iter().map(stored).collect(),
        }
    }

    async fn store(self, code: Code) -> Result<(), StoreError> {
        let json = serde_json::to_string(&self).expect("a write has only strings as keys");
        SendWrapper::new(read(script::add(code.as_str(), &json))).await
    }
}

/// A table as IndexedDB lists it. This is a released format.
#[derive(Deserialize)]
struct StoredTable {
    code: String,
    /// When it was last changed.
    at: u64,
}

/// Awaits a call of the script, and reads its answer.
async fn read<T: DeserializeOwned>(
    call: impl Future<Output = Result<JsValue, JsValue>>,
) -> Result<T, StoreError> {
    match call.await {
        Ok(answer) => {
            let json = answer.as_string().unwrap_or_else(|| "null".to_owned());
            serde_json::from_str(&json).map_err(|error| {
                warn(&format!(
                    "a stored row has an unknown form, at column {}",
                    error.column()
                ));
                StoreError::Unavailable
            })
        }
        Err(exception) => {
            let name = exception.as_string().unwrap_or_default();
            let error = error_named(&name);
            if error != StoreError::Conflict {
                warn(&format!("the store failed with {name}"));
            }
            Err(error)
        }
    }
}

/// What the browser's exception with this `name` means.
fn error_named(name: &str) -> StoreError {
    match name {
        "ConstraintError" => StoreError::Conflict,
        "QuotaExceededError" => StoreError::Full,
        // The last two come of a browser that has taken IndexedDB away altogether.
        "SecurityError" | "NotAllowedError" | "ReferenceError" | "TypeError" => {
            StoreError::Forbidden
        }
        _ => StoreError::Unavailable,
    }
}

fn into_rows(stored: Vec<StoredRow>) -> Vec<Row> {
    stored.into_iter().map(Row::from).collect()
}

/// This origin's database in the browser.
pub(crate) struct IndexedDb;

#[async_trait]
impl Store for IndexedDb {
    async fn add(&self, code: Code, new: NewRow) -> Result<(), StoreError> {
        let write = Write {
            row: Some(new.row.into()),
            facts: new.facts,
            ..Write::of_turns(&new.turns)
        };
        write.store(code).await
    }

    async fn add_turns(&self, code: Code, turns: Vec<Arc<Turns>>) -> Result<(), StoreError> {
        Write::of_turns(&turns).store(code).await
    }

    async fn rows(&self, code: Code, versions: Range<u64>) -> Result<Vec<Row>, StoreError> {
        let from = versions.start as f64;
        let before = versions.end as f64;
        let rows = SendWrapper::new(read(script::rows(code.as_str(), from, before, PAGE_ROWS)));
        rows.await.map(into_rows)
    }

    async fn facts(&self, code: Code, versions: Range<u64>) -> Result<Vec<FactsRow>, StoreError> {
        let from = versions.start as f64;
        let before = versions.end as f64;
        let rows = SendWrapper::new(read(script::facts(code.as_str(), from, before, PAGE_ROWS)));
        let rows: Vec<StoredFacts> = rows.await?;
        let to_row = |stored: StoredFacts| FactsRow {
            version: stored.version,
            json: stored.facts.into_bytes(),
        };
        Ok(rows.into_iter().map(to_row).collect())
    }

    async fn turns(&self, code: Code, keys: &[Id]) -> Result<Vec<Turns>, StoreError> {
        let keys = serde_json::to_string(keys).expect("an id is written as a string");
        let found: Vec<StoredTurns> =
            SendWrapper::new(read(script::turns(code.as_str(), &keys))).await?;
        let to_turns = |stored: StoredTurns| Turns {
            key: stored.hash,
            text: stored.turns,
        };
        Ok(found.into_iter().map(to_turns).collect())
    }

    async fn latest_start(&self, code: Code) -> Result<Option<u64>, StoreError> {
        SendWrapper::new(read(script::latest_start(code.as_str()))).await
    }

    async fn tables(&self, filter: TableFilter) -> Result<Vec<Code>, StoreError> {
        let mut tables: Vec<StoredTable> = SendWrapper::new(read(script::tables())).await?;
        tables.retain(|table| filter.changed.contains(&table.at));
        tables.sort_by_key(|table| std::cmp::Reverse(table.at));

        let mut codes = Vec::new();
        for code in tables.iter().filter_map(|table| Code::parse(&table.code)) {
            // A table that is loaded from any row but its first has been played at, or changed
            // very often.
            if filter.unstarted && self.latest_start(code).await? > Some(1) {
                continue;
            }
            codes.push(code);
        }
        codes.truncate(filter.limit);
        Ok(codes)
    }

    async fn delete(&self, code: Code) -> Result<(), StoreError> {
        SendWrapper::new(read(script::remove(code.as_str()))).await
    }

    /// Other tabs write too, but each announces its changes at once, and a tab that was asleep
    /// catches up as it wakes.
    fn is_shared(&self) -> bool {
        false
    }
}

#[async_trait]
impl SolutionStore for IndexedDb {
    async fn load(&self, key: &SolutionKey) -> Option<Vec<u8>> {
        SendWrapper::new(async {
            let kept = script::solution(&key.to_string()).await;
            kept.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec)
        })
        .await
    }

    async fn save(&self, key: &SolutionKey, bytes: Vec<u8>) {
        SendWrapper::new(script::keep_solution(&key.to_string(), bytes)).await;
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn every_released_row_is_read_and_written_back_as_it_was() {
        let store = include_str!("../../../e2e/released/app-2.json");
        let mut store: Value = serde_json::from_str(store).unwrap();
        let rows = store["entries"].as_array_mut().unwrap();
        assert!(rows.iter().any(|row| row.get("round").is_none()));
        assert!(rows.iter().any(|row| row.get("round").is_some()));

        for released in rows {
            let row = Row::from(StoredRow::deserialize(&*released).unwrap());
            // The script adds the code.
            released.as_object_mut().unwrap().remove("code");
            assert_eq!(json!(StoredRow::from(row)), *released);
        }
    }

    #[test]
    fn turns_are_written_in_the_form_that_the_script_reads() {
        let turns = Arc::new(Turns {
            key: serde_json::from_value(json!("0123456789abcdef")).unwrap(),
            text: "score 500".to_owned(),
        });
        let stored = json!({"hash": "0123456789abcdef", "turns": "score 500"});
        let expected = json!({"row": null, "facts": null, "turns": [stored]});
        assert_eq!(json!(Write::of_turns(&[turns])), expected);
    }

    #[test]
    fn only_a_browser_that_forbids_storing_is_said_to() {
        assert_eq!(error_named("SecurityError"), StoreError::Forbidden);
        assert_eq!(error_named("QuotaExceededError"), StoreError::Full);
        assert_eq!(error_named("ConstraintError"), StoreError::Conflict);
        for name in ["UnknownError", "InvalidStateError", "VersionError", ""] {
            assert_eq!(error_named(name), StoreError::Unavailable, "{name}");
        }
    }
}
