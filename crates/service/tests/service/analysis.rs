//! Solved rules are solved once, whoever needs them.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::json;

use crate::shell::Shell;

/// Only rules that take more than a moment to solve are worth saving.
const ODDS: &str = "GET /api/odds?game=blitz&target=8000";

#[tokio::test]
async fn readers_and_tables_share_one_solution_which_outlasts_a_restart() {
    let shell = Shell::new();
    let odds = shell.call(ODDS, json!({})).await;
    assert_eq!(odds["method"], "exact");
    assert_eq!(shell.workers.saves.load(Relaxed), 1);

    shell
        .call(&format!("{ODDS}&start=1500,500"), json!({}))
        .await;
    let rules = json!({ "target": 8000, "players": "Ann, Bob" });
    let code = shell.open(json!({ "game": "blitz", "rules": rules })).await;
    shell
        .call(&format!("POST /api/tables/{code}/rounds"), json!({}))
        .await;
    let at_table = shell
        .call(&format!("GET /api/tables/{code}/odds"), json!({}))
        .await;
    assert_eq!(at_table["method"], "exact");

    assert_eq!(
        shell.another().call(ODDS, json!({})).await["win"],
        odds["win"]
    );
    assert_eq!(shell.workers.saves.load(Relaxed), 1);
}

#[tokio::test]
async fn a_saved_solution_that_is_damaged_is_solved_again() {
    let shell = Shell::new();
    let odds = shell.call(ODDS, json!({})).await;
    for bytes in shell.workers.solutions.lock().unwrap().values_mut() {
        bytes[0] ^= 1;
    }
    assert_eq!(
        shell.another().call(ODDS, json!({})).await["win"],
        odds["win"]
    );
    assert_eq!(shell.workers.saves.load(Relaxed), 2);
}
