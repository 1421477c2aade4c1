//! Tables and copies of the releases that kept no facts.

use dicecup_service::{Credentials, Row, StoreError};
use dicecup_table::Code;
use serde_json::{Value, json};

use crate::{keeper::Keeper, memory::Fault, shell::Shell};

const RELEASED_COPY: &str = include_str!("../../../../e2e/released/app-2-copy.json");

/// The tables of the released copy.
fn released_tables() -> Vec<Value> {
    let mut copy: Value = serde_json::from_str(RELEASED_COPY).unwrap();
    let tables: Vec<Value> = serde_json::from_value(copy["tables"].take()).unwrap();
    assert_eq!(tables.len(), 9);
    tables
}

fn log_of(table: &Value) -> &Vec<Value> {
    table["log"].as_array().unwrap()
}

/// The released copy of `table` when its log had this many `rows`.
fn copy_at(table: &Value, rows: usize) -> String {
    let table = json!({"code": table["code"], "log": log_of(table)[..rows]});
    json!({"dicecup": 1, "tables": [table], "rules": []}).to_string()
}

/// An app whose store has `table` as the release left it.
async fn stored_by_release(table: &Value) -> Keeper {
    let shell = Shell::new();
    let last = log_of(table).last().unwrap()["at"].as_u64().unwrap();
    shell.runtime.pass(last).await;
    let code = Code::parse(table["code"].as_str().unwrap()).unwrap();
    shell.store.change(code, |stored| {
        for row in log_of(table) {
            stored.log.push(Row {
                version: row["version"].as_u64().unwrap(),
                round: row["round"].as_u64().map(|round| round as u32),
                at: row["at"].as_u64().unwrap(),
                json: row["entry"].as_str().unwrap().into(),
            });
        }
    });
    Keeper {
        shell,
        code,
        credentials: Credentials::Owner,
    }
}

/// What a family would miss if it were gone.
async fn what_counts(keeper: &Keeper) -> Value {
    let table = keeper.table().await;
    let results = keeper.page("/api/results.csv?tables=CODE").await;
    let round = &table["round"];
    json!([
        results,
        table["tally"],
        table["debts"],
        table["settled"],
        table["options"],
        round["holdings"],
        round["players"]
    ])
}

#[tokio::test]
async fn a_released_copy_from_any_moment_merges_with_the_same_table_later() {
    for table in released_tables() {
        let upgraded = stored_by_release(&table).await;
        let expected = what_counts(&upgraded).await;
        let length = log_of(&table).len();
        for rows in 1..=length {
            let about = format!("{} after {rows} rows", table["code"]);
            let early = copy_at(&table, rows);
            upgraded.take_in("round=table", &early).await;
            assert_eq!(what_counts(&upgraded).await, expected, "{about}");

            for later in [copy_at(&table, length), upgraded.copy().await] {
                let new_phone =
                    Keeper::from_copy(&upgraded.shell, Credentials::Owner, &early).await;
                new_phone.take_in("round=copy", &later).await;
                assert_eq!(what_counts(&new_phone).await, expected, "{about}");
            }
        }
    }
}

#[tokio::test]
async fn a_released_copy_gives_nobody_a_role_and_its_seeds_are_ignored() {
    for table in released_tables() {
        let copy = copy_at(&table, log_of(&table).len());
        let server = Keeper::from_copy(&Shell::new(), Credentials::Anonymous, &copy).await;
        // The released app's token is no secret.
        let old_host = server.holding(Credentials::Bearer("app".into()));
        assert_eq!(old_host.refusal("PATCH", "{}").await, "401 stranger");

        for row in server.shell.store.log(server.code) {
            let entry: Value = serde_json::from_slice(&row.json).unwrap();
            assert!(!copy.contains(entry["room"]["next_seed"].as_str().unwrap_or("no room")));
            assert!(!copy.contains(entry["step"]["seed"].as_str().unwrap_or("no start")));
        }
    }
}

#[tokio::test]
async fn an_upgrade_that_fails_loses_nothing_and_is_made_once() {
    for table in released_tables() {
        let expected = what_counts(&stored_by_release(&table).await).await;
        let keeper = stored_by_release(&table).await;
        let store = &keeper.shell.store;
        let released_log = store.log(keeper.code);

        store.fail_next_write(Fault::Refuse(StoreError::Full));
        assert_eq!(keeper.refusal("GET", "").await, "503 storage");
        // A device that is full can still save its tables.
        store.fail_next_write(Fault::Refuse(StoreError::Full));
        assert_eq!(
            what_counts(&keeper.on_another_phone().await).await,
            expected
        );
        assert_eq!(store.log(keeper.code), released_log);

        store.fail_next_write(Fault::LoseAnswer);
        assert_eq!(keeper.refusal("GET", "").await, "503 storage");
        assert_eq!(what_counts(&keeper.restarted()).await, expected);
        let log = store.log(keeper.code);
        assert_eq!(log[..released_log.len()], released_log);
        assert!(log[released_log.len()].at == released_log.last().unwrap().at);
    }
}

#[tokio::test]
async fn damage_in_an_earlier_round_costs_no_result_and_no_debt() {
    let mut damaged_tables = 0;
    for table in released_tables() {
        let whole = stored_by_release(&table).await;
        let standings = whole.full_standings().await;
        let debts = whole.debts().await;
        let log = log_of(&table);
        let latest_start = log
            .iter()
            .rposition(|row| row["round"].is_number())
            .unwrap();
        // The release read the starts for its record book, and nothing between them.
        for index in (0..latest_start).filter(|&index| log[index]["round"].is_null()) {
            let keeper = stored_by_release(&table).await;
            keeper.shell.store.damage(keeper.code, index + 1);
            let about = format!("{} at {}", table["code"], index + 1);
            assert_eq!(keeper.debts().await, debts, "{about}");
            // A start of database 1 lists no results, so there the release lost the round's too.
            let next_start = log[index..].iter().find(|row| row["round"].is_number());
            if !next_start.unwrap()["entry"]
                .as_str()
                .unwrap()
                .contains("earlier")
            {
                continue;
            }
            assert_eq!(keeper.full_standings().await, standings, "{about}");
            assert_eq!(
                keeper.on_a_server().await.full_standings().await,
                standings,
                "{about}"
            );
            assert_eq!(keeper.send("GET /record", "").await.0, 200, "{about}");
            damaged_tables += 1;
        }
    }
    assert!(damaged_tables > 20);
}
