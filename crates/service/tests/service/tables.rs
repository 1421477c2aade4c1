//! Tables at play, with a store that fails and other writers beside them.

use dicecup_service::{
    Credentials, Expiry, Follower, PAGE_ROWS, PULSE_MILLIS, Settings, StoreError, Update,
};
use serde_json::{Value, json};

use crate::{
    memory::Fault,
    shell::{HOUR, Shell, json_of},
};

/// The next table that `follower` is sent.
async fn next_table(follower: &mut Follower) -> Value {
    loop {
        match follower.next().await {
            Update::Message(text) => return json_of(&text),
            Update::Pulse => {}
            other => panic!("{other:?}"),
        }
    }
}

#[tokio::test]
async fn bots_play_each_game_to_its_end_as_time_passes() {
    for game in ["lcr", "neighbor", "blitz", "421"] {
        let shell = Shell::new();
        let code = shell.open(json!({ "game": game })).await;
        for name in ["Pip", "Dot"] {
            let seat = json!({ "name": name, "bot": "best" });
            shell
                .call(&format!("POST /api/tables/{code}/seats"), seat)
                .await;
        }
        let mut table = shell
            .call(&format!("POST /api/tables/{code}/rounds"), json!({}))
            .await;
        for _ in 0..5000 {
            if table["round"]["next"].is_null() {
                break;
            }
            shell.runtime.pass(5000).await;
            table = shell.table(code).await;
        }
        assert!(table["round"]["places"].is_array(), "{game}: {table}");
        assert_eq!(
            shell.another().table(code).await,
            table,
            "{game} after a restart"
        );
    }
}

#[tokio::test]
async fn a_move_that_is_not_stored_is_refused_and_never_shown() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    let mut follower = shell.follow(code).await;
    assert_eq!(next_table(&mut follower).await["version"], 2);

    for error in [
        StoreError::Unavailable,
        StoreError::Full,
        StoreError::Forbidden,
    ] {
        shell.store.fail_next_write(Fault::Refuse(error));
        let (status, problem) = shell.try_move(code, 2, "score 900").await;
        assert_eq!(status, 503);
        assert_eq!(problem["code"], "storage");
    }

    assert_eq!(shell.try_move(code, 2, "score 500").await.0, 200);
    assert_eq!(
        next_table(&mut follower).await["round"]["holdings"],
        json!([500, 0])
    );
}

#[tokio::test]
async fn a_move_whose_answer_was_lost_counts_once_when_it_is_sent_again() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.store.fail_next_write(Fault::LoseAnswer);
    assert_eq!(shell.try_move(code, 2, "score 500").await.0, 503);

    let (status, problem) = shell.try_move(code, 2, "score 500").await;
    assert_eq!(status, 409);
    assert_eq!(problem["code"], "stale");
    assert_eq!(
        shell.table(code).await["round"]["holdings"],
        json!([500, 0])
    );
}

#[tokio::test]
async fn screens_are_soon_shown_a_move_that_was_stored_though_the_store_said_not() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.runtime.pass(0).await;
    shell.store.fail_next_write(Fault::LoseAnswer);
    assert_eq!(shell.try_move(code, 2, "score 500").await.0, 503);

    shell.runtime.pass(PULSE_MILLIS).await;
    assert_eq!(
        shell.table(code).await["round"]["holdings"],
        json!([500, 0])
    );
}

#[tokio::test]
async fn an_earlier_round_that_just_fills_a_page_of_the_log_is_read() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    // With its start and its end, the round has one entry for each row of a page.
    let last_version = PAGE_ROWS as u64;
    for version in 2..last_version {
        shell.try_move(code, version, "skip").await;
    }
    assert_eq!(shell.try_move(code, last_version, "abandon").await.0, 200);
    shell
        .call(&format!("POST /api/tables/{code}/rounds"), json!({}))
        .await;

    let replay = format!("GET /t/{code}/rounds/1/replay");
    assert_eq!(
        shell.send_as(Credentials::Owner, &replay, "").await.status,
        200
    );
}

#[tokio::test]
async fn whoever_loses_the_race_for_a_version_decides_again() {
    let one = Shell::new();
    let code = one.start_on_paper().await;
    let other = one.another();
    other.table(code).await;

    one.call(
        &format!("PATCH /api/tables/{code}"),
        json!({ "name": "Sundays" }),
    )
    .await;
    let (status, table) = other.try_move(code, 2, "score 500").await;
    assert_eq!(status, 200);
    assert_eq!(table["version"], 4);
    assert_eq!(table["options"]["name"], "Sundays");
}

#[tokio::test]
async fn screens_hear_of_another_writers_changes_and_of_a_deletion() {
    let one = Shell::new();
    let code = one.start_on_paper().await;
    let other = one.another();
    let mut follower = other.follow(code).await;
    next_table(&mut follower).await;

    one.try_move(code, 2, "score 500").await;
    other.service.table_changed(code, Some(3));
    assert_eq!(next_table(&mut follower).await["version"], 3);

    one.call(&format!("DELETE /api/tables/{code}"), json!({}))
        .await;
    other.service.any_table_changed();
    assert!(matches!(follower.next().await, Update::Deleted(_)));
}

#[tokio::test]
async fn a_bot_whose_move_cannot_be_stored_says_why_and_tries_again() {
    let shell = Shell::new();
    let code = shell
        .open(json!({ "game": "lcr", "roll_for_all": true, "rules": { "players": 2 } }))
        .await;
    shell
        .call(&format!("POST /api/tables/{code}/rounds"), json!({}))
        .await;
    let mut follower = shell.follow(code).await;
    next_table(&mut follower).await;

    shell.store.fail_next_write(Fault::Refuse(StoreError::Full));
    shell.runtime.pass(Settings::DEFAULT.bot_pace_millis).await;
    let Update::Stalled(reason) = follower.next().await else {
        panic!("the screen was not told");
    };
    assert!(reason.contains("no room left"), "{reason}");

    shell.runtime.pass(1000).await;
    assert_eq!(next_table(&mut follower).await["round"]["moves"], 1);
}

#[tokio::test]
async fn a_table_stays_in_memory_only_while_it_is_used() {
    let shell = Shell::new();
    let in_memory = || shell.service.statistics().tables_in_memory;
    let code = shell.start_on_paper().await;
    let follower = shell.follow(code).await;
    shell.runtime.pass(0).await;
    shell.runtime.pass(HOUR).await;
    assert_eq!(in_memory(), 1);

    drop(follower);
    shell.runtime.pass(PULSE_MILLIS).await;
    assert_eq!(in_memory(), 1);
    shell
        .runtime
        .pass(Settings::DEFAULT.idle_after_millis)
        .await;
    assert_eq!(in_memory(), 0);
}

#[tokio::test]
async fn expiry_takes_only_unused_tables_that_can_be_read() {
    let shell = Shell::new();
    let unused = shell.open(json!({ "game": "lcr" })).await;
    let named = shell
        .open(json!({ "game": "lcr", "name": "Sundays" }))
        .await;
    let damaged = shell
        .open(json!({ "game": "lcr", "name": "Mondays" }))
        .await;
    let lobby = shell
        .open(json!({ "game": "lcr", "rules": { "players": "Ann, Bob" } }))
        .await;
    let played = shell.start_on_paper().await;
    shell.store.damage(damaged, 1);

    let restarted = shell.another();
    let kept_after = async |hours, any_millis| {
        shell.runtime.pass(hours * HOUR).await;
        let expiry = Expiry {
            unused_millis: 48 * HOUR,
            any_millis,
        };
        restarted.service.delete_expired(expiry).await.unwrap();
        [unused, named, damaged, lobby, played].map(|code| !shell.store.log(code).is_empty())
    };
    assert_eq!(kept_after(47, None).await, [true; 5]);
    assert_eq!(kept_after(2, None).await, [false, true, true, true, true]);
    assert_eq!(kept_after(0, Some(48 * HOUR)).await, [false; 5]);
}
