//! Deleting a table, bringing it back, and erasing it.

use dicecup_service::{Credentials, Expiry, StoreError, Update};
use dicecup_table::Code;
use serde_json::json;

use crate::{
    memory::Fault,
    shell::{HOUR, Shell, json_of},
};

const DAY: u64 = 24 * HOUR;

const EXPIRY: Expiry = Expiry {
    unused_millis: 48 * HOUR,
    any_millis: None,
};

async fn status(shell: &Shell, who: &Credentials, line: &str) -> u16 {
    shell.send_as(who.clone(), line, "").await.status.as_u16()
}

async fn delete(shell: &Shell, code: Code) {
    shell
        .call(&format!("DELETE /api/tables/{code}"), json!({}))
        .await;
}

#[tokio::test]
async fn a_deleted_table_is_gone_for_all_but_its_owner_who_brings_it_back_whole() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.try_move(code, 2, "550").await;
    let api = format!("/api/tables/{code}");
    let seats = format!("POST {api}/seats");
    let seated = shell
        .send_as(Credentials::Anonymous, &seats, r#"{"name": "Cy"}"#)
        .await;
    let guest = Credentials::Bearer(json_of(&seated.body)["token"].as_str().unwrap().into());
    let mut before = shell.table(code).await;
    let mut follower = shell.follow(code).await;
    follower.next().await;

    assert_eq!(
        status(&shell, &guest, &format!("DELETE {api}?erase=true")).await,
        403
    );
    delete(&shell, code).await;
    assert!(matches!(follower.next().await, Update::Deleted(_)));

    let restarted = shell.another();
    let lines = [
        format!("GET {api}"),
        format!("GET {api}/copy"),
        format!("DELETE {api}"),
        format!("GET /t/{code}"),
        format!("GET /t/{code}/records"),
        format!("GET /api/standings?tables={code}"),
    ];
    for line in &lines {
        assert_eq!(
            status(&restarted, &Credentials::Owner, line).await,
            404,
            "{line}"
        );
        assert_eq!(status(&restarted, &guest, line).await, 404, "{line}");
    }
    let restore = format!("POST {api}/restoration");
    assert_eq!(status(&restarted, &guest, &restore).await, 404);
    assert_eq!(
        restarted.call("GET /api/tables", json!({})).await[0]["deleted"],
        true
    );

    shell.runtime.pass(29 * DAY).await;
    restarted.service.delete_expired(EXPIRY).await.unwrap();
    let after = restarted.call(&restore, json!({})).await;
    before["version"] = after["version"].clone();
    assert_eq!(after, before);

    shell.runtime.pass(99 * DAY).await;
    shell
        .another()
        .service
        .delete_expired(EXPIRY)
        .await
        .unwrap();
    assert_eq!(shell.another().table(code).await, before);
}

#[tokio::test]
async fn after_30_days_it_cannot_be_brought_back_and_is_erased() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    delete(&shell, code).await;
    shell.runtime.pass(30 * DAY).await;
    let restore = format!("POST /api/tables/{code}/restoration");
    assert_eq!(status(&shell, &Credentials::Owner, &restore).await, 404);

    shell.runtime.pass(2 * HOUR).await;
    shell.service.delete_expired(EXPIRY).await.unwrap();
    assert_eq!(shell.store.log(code), []);
}

#[tokio::test]
async fn the_app_erases_an_old_deleted_table_when_it_lists_its_tables() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    delete(&shell, code).await;
    shell.runtime.pass(31 * DAY).await;
    assert_eq!(shell.call("GET /api/tables", json!({})).await, json!([]));
    assert_eq!(shell.store.log(code), []);
}

#[tokio::test]
async fn a_table_is_erased_at_once_even_on_a_full_device() {
    let shell = Shell::new();
    let code = shell.start_on_paper().await;
    shell.store.fail_next_write(Fault::Refuse(StoreError::Full));
    shell
        .call(&format!("DELETE /api/tables/{code}?erase=true"), json!({}))
        .await;
    assert_eq!(shell.store.log(code), []);
}

#[tokio::test]
async fn no_bot_moves_at_a_deleted_table() {
    let shell = Shell::new();
    let code = shell.open(json!({"game": "lcr"})).await;
    for name in ["Pip", "Dot"] {
        let bot = json!({"name": name, "bot": "casual"});
        shell
            .call(&format!("POST /api/tables/{code}/seats"), bot)
            .await;
    }
    shell
        .call(&format!("POST /api/tables/{code}/rounds"), json!({}))
        .await;
    delete(&shell, code).await;
    let length = shell.store.log(code).len();
    shell.runtime.pass(60_000).await;
    assert_eq!(shell.store.log(code).len(), length);

    shell
        .call(&format!("POST /api/tables/{code}/restoration"), json!({}))
        .await;
    shell.runtime.pass(60_000).await;
    assert!(shell.store.log(code).len() > length + 1);
}

#[tokio::test]
async fn expiry_keeps_a_table_whose_next_version_another_server_takes() {
    let shell = Shell::new();
    let code = shell.open(json!({"game": "lcr"})).await;
    shell.runtime.pass(3 * DAY).await;
    shell
        .store
        .fail_next_write(Fault::Refuse(StoreError::Conflict));
    shell
        .another()
        .service
        .delete_expired(EXPIRY)
        .await
        .unwrap();
    assert_eq!(shell.store.log(code).len(), 1);

    shell
        .another()
        .service
        .delete_expired(EXPIRY)
        .await
        .unwrap();
    assert_eq!(shell.store.log(code), []);
}
