//! Copying a store's tables out, and taking them in.

use dicecup_table::Code;
use serde_json::{Value, json};

use crate::shell::Shell;

/// The copy of the store's only table.
async fn copy_of(shell: &Shell) -> Value {
    shell.call("GET /api/copies", json!({})).await[0].take()
}

async fn take_in(shell: &Shell, copy: &Value) -> Code {
    let taken = shell.call("POST /api/copies", copy.clone()).await;
    shell.runtime.pass(0).await;
    Code::parse(taken["code"].as_str().unwrap()).unwrap()
}

#[tokio::test]
async fn a_copy_adds_only_what_is_new() {
    let old_phone = Shell::new();
    let new_phone = Shell::new();
    let code = old_phone.start_on_paper().await;
    let early = copy_of(&old_phone).await;
    old_phone.try_move(code, 2, "score 500").await;
    old_phone.try_move(code, 3, "score 750").await;
    let late = copy_of(&old_phone).await;

    assert_eq!(take_in(&new_phone, &early).await, code);
    assert_eq!(new_phone.table(code).await["version"], 2);
    for copy in [&late, &late, &early] {
        assert_eq!(take_in(&new_phone, copy).await, code);
        assert_eq!(new_phone.store.log(code), old_phone.store.log(code));
        assert_eq!(
            new_phone.table(code).await["round"]["holdings"],
            json!([500, 750])
        );
    }
}

#[tokio::test]
async fn tables_that_were_played_on_apart_are_both_kept() {
    let one = Shell::new();
    let other = Shell::new();
    let code = one.start_on_paper().await;
    take_in(&other, &copy_of(&one).await).await;
    one.try_move(code, 2, "score 500").await;
    other.try_move(code, 2, "score 900").await;

    let copy = copy_of(&one).await;
    let branch = take_in(&other, &copy).await;
    assert_eq!(take_in(&other, &copy).await, branch);
    assert_eq!(
        other.table(code).await["round"]["holdings"],
        json!([900, 0])
    );
    assert_eq!(
        other.table(branch).await["round"]["holdings"],
        json!([500, 0])
    );
}

#[tokio::test]
async fn a_damaged_table_is_listed_and_copied_but_not_taken_in() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.store.damage(code, 2);

    let restarted = shell.another();
    assert_eq!(
        restarted.call("GET /api/tables", json!({})).await[0]["code"],
        code.as_str()
    );
    let copy = copy_of(&restarted).await;
    assert_eq!(copy["log"].as_array().unwrap().len(), 2);
    assert_eq!(copy["file"], Value::Null);

    let empty = Shell::new();
    assert_eq!(
        empty.try_call("POST /api/copies", copy).await.1["code"],
        "damaged"
    );
    assert_eq!(empty.store.log(code), []);
}
