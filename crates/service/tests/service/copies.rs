//! What a copy holds, and what becomes of one that is not sound.

use dicecup_service::{Credentials, StoreError};
use serde_json::{Value, json};

use crate::{keeper::Keeper, memory::Fault, shell::json_of};

#[tokio::test]
async fn a_copy_brings_the_whole_table_to_a_server_and_back() {
    let phone = Keeper::of_lcr().await;
    phone
        .call("PATCH", json!({"name": "Sundays", "currency": "€"}))
        .await;
    phone
        .call("PATCH /seats/2", json!({"picture": "owl"}))
        .await;
    phone.round("C; C").await;
    phone.call("POST /settlements", json!({})).await;
    phone
        .upload(
            "POST /past-games",
            "game = farkle; players = Ann, Di; 500; 600; result",
        )
        .await;
    phone.round(".; C; C").await;
    phone.round("L").await;

    let server = phone.on_a_server().await;
    let new_phone = server.restarted().on_another_phone().await;
    let table = phone.table().await;
    for other in [&server, &new_phone] {
        let copied = other.table().await;
        for key in [
            "round",
            "round_number",
            "options",
            "tally",
            "debts",
            "settled",
            "seats",
        ] {
            assert_eq!(copied[key], table[key], "{key}");
        }
        assert_eq!(other.book().await, phone.book().await);
        assert_eq!(
            other
                .send("GET /record", "")
                .await
                .1
                .replace("unchecked = 1\n", ""),
            phone.send("GET /record", "").await.1
        );
    }
    assert_ne!(server.code, phone.code);
    assert_eq!(phone.take_from(&new_phone).await, json!({}));
    assert_eq!(phone.table().await["version"], table["version"]);
}

#[tokio::test]
async fn a_copy_holds_no_secret_and_its_round_goes_on_with_a_fresh_seed() {
    let rules = json!({"players": "Ann, Bob", "chips": 20});
    let phone = Keeper::open(json!({"game": "lcr", "rules": rules})).await;
    let key = phone.call("POST /host-key", json!({})).await["key"].take();
    phone.round("roll; roll").await;
    let copy = phone.copy().await;

    let start = phone
        .shell
        .store
        .log(phone.code)
        .into_iter()
        .rfind(|row| row.round.is_some());
    let start = json_of(&start.unwrap().json);
    let room = &start["room"];
    for secret in [
        &start["step"]["seed"],
        &room["next_seed"],
        &room["host"],
        &room["host_key"],
        &key,
    ] {
        assert!(!copy.contains(secret.as_str().unwrap()));
    }

    let server = phone.on_a_server().await;
    assert_eq!(
        server
            .holding(Credentials::Owner)
            .refusal("POST /rounds", "{}")
            .await,
        "401 stranger"
    );
    server.play("roll; abandon").await;
    let (_, file) = server.send("GET /record", "").await;
    assert!(file.contains("unchecked = 2\n"));
    assert!(!file.contains(start["step"]["seed"].as_str().unwrap()));
}

#[tokio::test]
async fn a_copy_merges_only_into_its_own_book_and_only_for_the_owner() {
    let keeper = Keeper::of_lcr().await;
    let copy = keeper.copy().await;
    let stranger = keeper.holding(Credentials::Anonymous);
    assert_eq!(
        stranger.refusal("POST /copies", &copy).await,
        "401 stranger"
    );
    let code = keeper.shell.open(json!({"game": "lcr"})).await;
    let other = Keeper {
        code,
        ..keeper.restarted()
    };
    assert_eq!(other.refusal("POST /copies", &copy).await, "422 other-book");
}

#[tokio::test]
async fn no_copy_changes_the_dice_of_a_virtual_round() {
    let rules = json!({"players": "Ann, Bob", "chips": 1, "faces": "CCCCCC"});
    let keeper = Keeper::open(json!({"game": "lcr", "rules": rules})).await;
    keeper.round("roll").await;
    let (_, file) = keeper.send("GET /record", "").await;

    let other = Keeper::of_lcr().await;
    other.round("C; C").await;
    let other_table = json_of(other.copy().await.as_bytes())["tables"][0].take();
    let mut copy = json_of(keeper.copy().await.as_bytes());
    let table = &mut copy["tables"][0];
    table["turns"] = other_table["turns"].clone();
    let result = &mut table["results"][0];
    result["turns"] = other_table["results"][0]["turns"].clone();
    result["edit"] = json!({"id": "f".repeat(16), "at": 1_u64 << 50});
    keeper.take_in("", &copy.to_string()).await;
    assert_eq!(keeper.send("GET /record", "").await.1, file);
}

/// Every value in `json`, by its pointer.
fn pointers(json: &Value, path: &str, found: &mut Vec<String>) {
    found.push(path.to_owned());
    match json {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                pointers(item, &format!("{path}/{index}"), found);
            }
        }
        Value::Object(fields) => {
            for (key, value) in fields {
                pointers(value, &format!("{path}/{key}"), found);
            }
        }
        _ => {}
    }
}

#[tokio::test]
async fn a_copy_with_any_one_value_spoilt_is_refused_or_opens_a_table_that_works() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    keeper.call("POST /settlements", json!({})).await;
    keeper.change(0, json!({"date": null})).await;
    keeper.round(".").await;
    let copy = json_of(keeper.copy().await.as_bytes());
    let mut all = Vec::new();
    pointers(&copy, "", &mut all);

    let mut opened = 0;
    let mut refused = 0;
    for pointer in all {
        let spoilt_values = match copy.pointer(&pointer).unwrap() {
            Value::Number(_) => vec![
                json!(0),
                json!(7),
                json!(u32::MAX),
                json!(i64::MIN),
                json!(u64::MAX),
            ],
            Value::String(_) => vec![json!("0123456789abcdef"), json!("\u{0}"), json!("421")],
            Value::Array(_) => vec![json!([])],
            _ => vec![Value::Null],
        };
        for value in spoilt_values {
            let mut spoilt = copy.clone();
            *spoilt.pointer_mut(&pointer).unwrap() = value;
            let (status, answer) = keeper.shell.try_call("POST /api/copies", spoilt).await;
            if status != 201 {
                assert_eq!(status, 422, "{pointer}: {answer}");
                refused += 1;
                continue;
            }
            opened += 1;
            let code = dicecup_table::Code::parse(answer["code"].as_str().unwrap()).unwrap();
            let table = Keeper {
                code,
                ..keeper.restarted()
            };
            table.page("/t/CODE").await;
            table.page("/t/CODE/records").await;
            table.call("POST /settlements", json!({})).await;
            if table.table().await["round"]["next"].is_object() {
                table.play("abandon").await;
            }
            table.call("PATCH", json!({"locked": true})).await;
            let (status, file) = table.send("GET /record", "").await;
            assert_eq!(status, 200, "{pointer}");
            file.parse::<dicecup_rules::Record>().unwrap();
            table.on_another_phone().await;
        }
    }
    assert!(
        opened > 50 && refused > 100,
        "{opened} opened, and {refused} were refused"
    );
}

#[tokio::test]
async fn a_file_that_is_no_whole_copy_is_told_apart() {
    let keeper = Keeper::of_lcr().await;
    let copy = keeper.copy().await;
    for (file, expected) in [
        (&copy[..copy.len() / 2], "422 cut-copy"),
        ("game = lcr", "422 not-a-copy"),
        (r#"{"dicecup": 3, "tables": [7]}"#, "422 newer-copy"),
        (r#"{"dicecup": 3, "books": []}"#, "422 newer-copy"),
        (r#"{"dicecup": 2, "tables": []}"#, "422 not-one-table"),
        (
            r#"{"dicecup": 1, "tables": [{"code": "", "log": []}]}"#,
            "422 bad-copy",
        ),
    ] {
        assert_eq!(
            keeper.refusal("POST /copies", file).await,
            expected,
            "{file}"
        );
    }
}

#[tokio::test]
async fn a_copy_that_cannot_be_stored_leaves_nothing_behind() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    let copy = json_of(keeper.copy().await.as_bytes());
    let full = keeper.shell.elsewhere();
    full.store.pass_next_write();
    full.store.fail_next_write(Fault::Refuse(StoreError::Full));
    assert_eq!(full.try_call("POST /api/copies", copy).await.0, 503);
    assert_eq!(full.call("GET /api/tables", json!({})).await, json!([]));
}

#[tokio::test]
async fn a_damaged_table_is_listed_and_its_copy_has_what_can_still_be_read() {
    let keeper = Keeper::of_lcr().await;
    keeper.round("C; C").await;
    keeper.round(".; C; C").await;
    let standings = keeper.standings().await;
    keeper.round(".; .").await;
    let last = keeper.shell.store.log(keeper.code).len();
    keeper.shell.store.damage(keeper.code, last);
    keeper.shell.store.change(keeper.code, |stored| {
        stored.turns.values_mut().next().unwrap().text.clear();
    });

    let keeper = keeper.restarted();
    assert_eq!(keeper.refusal("GET", "").await, "500 damaged");
    let listed = keeper.shell.call("GET /api/tables", json!({})).await;
    assert_eq!(listed[0]["code"], keeper.code.as_str());
    let rescued = keeper.on_another_phone().await;
    assert_eq!(rescued.standings().await, standings);
    assert_eq!(rescued.table().await["round"]["moves"], 1);
    assert_eq!(rescued.take_from(&keeper).await, json!({"partial": true}));
}

#[tokio::test]
async fn an_undone_round_that_two_tables_end_differently_has_both_results() {
    let old_phone = Keeper::of_lcr().await;
    old_phone.round("C; C; undo").await;
    let new_phone = old_phone.on_another_phone().await;
    old_phone.play("C").await;
    new_phone.play(".; C").await;

    old_phone.take_from(&new_phone).await;
    new_phone.take_from(&old_phone).await;
    for phone in [&old_phone, &new_phone] {
        let mut standings = phone.standings().await;
        standings.sort();
        assert_eq!(standings, ["Ann 2 0 -2", "Bob 2 1 +1", "Cy 2 1 +1"]);
    }
}
