//! Links that only read.

use std::collections::BTreeSet;

use dicecup_service::Credentials;
use dicecup_table::Code;
use serde_json::json;

use crate::{
    browsers::new_browser,
    shell::{Shell, json_of},
};

async fn page(shell: &Shell, who: &Credentials, path: &str) -> String {
    let response = shell.send_as(who.clone(), &format!("GET {path}"), "").await;
    assert_eq!(response.status, 200, "{path}");
    let body = String::from_utf8(response.body.to_vec()).unwrap();
    body + &response.file_name.unwrap_or_default()
}

/// The path of the link that the page at `path` offers for passing on.
async fn shared_path(shell: &Shell, path: &str) -> String {
    let html = page(shell, &Credentials::Anonymous, path).await;
    let (_, rest) = html
        .split_once(r#"readonly value="http://dice.test"#)
        .unwrap();
    rest.split('"').next().unwrap().replace("&amp;", "&")
}

async fn played_table(shell: &Shell) -> Code {
    let rules = json!({"players": "Ann, Bob", "chips": 1});
    let code = shell.open(json!({"game": "lcr", "rules": rules})).await;
    shell
        .call(&format!("POST /api/tables/{code}/rounds"), json!({}))
        .await;
    let mut table = shell.table(code).await;
    while !table["round"]["next"].is_null() {
        (_, table) = shell
            .try_move(code, table["version"].as_u64().unwrap(), "roll")
            .await;
    }
    code
}

#[tokio::test]
async fn nothing_behind_a_reading_link_shows_the_code() {
    let shell = Shell::new();
    let code = played_table(&shell).await;
    let mut waiting = Vec::new();
    for path in [
        format!("/t/{code}/records"),
        format!("/t/{code}/rounds/1"),
        format!("/standings?tables={code}"),
    ] {
        waiting.push(shared_path(&shell, &path).await);
    }

    let reader = new_browser(&shell).await;
    let mut seen = BTreeSet::new();
    while let Some(path) = waiting.pop() {
        if !seen.insert(path.clone()) {
            continue;
        }
        let text = page(&shell, &reader, &path).await;
        assert!(!text.contains(code.as_str()), "{path}");
        for link in text.split(r#"href=""#).skip(1) {
            let link = link.split(['"', '#']).next().unwrap().replace("&amp;", "&");
            if link.starts_with("/r/") || link.contains("tables=") {
                waiting.push(link);
            }
        }
    }
    for kind in [
        "/records",
        "/results/",
        "/rounds/",
        "/game-file",
        "/results.csv",
    ] {
        assert!(seen.iter().any(|path| path.contains(kind)), "{kind}");
    }
}

#[tokio::test]
async fn a_key_is_no_code_and_ends_with_its_table() {
    let shell = Shell::new();
    let code = played_table(&shell).await;
    let link = shared_path(&shell, &format!("/t/{code}/records")).await;
    assert_eq!(
        link,
        shared_path(&shell.another(), &format!("/t/{code}/records")).await
    );
    let key = link.split('/').nth(2).unwrap();
    let status = async |line: String| {
        let body = r#"{"name": "Eve"}"#;
        shell
            .send_as(Credentials::Anonymous, &line, body)
            .await
            .status
    };
    assert_eq!(status(format!("POST /api/tables/{key}/seats")).await, 404);
    assert_eq!(status(format!("GET /t/{key}")).await, 404);
    assert_eq!(status(format!("GET /r/{key}")).await, 404);
    assert_eq!(status(format!("GET /r/{code}/records")).await, 404);

    shell
        .call(&format!("DELETE /api/tables/{code}"), json!({}))
        .await;
    assert_eq!(status(format!("GET {link}")).await, 404);
}

#[tokio::test]
async fn a_reading_link_leads_somebody_of_the_table_to_their_own_page() {
    let shell = Shell::new();
    let code = played_table(&shell).await;
    let link = shared_path(&shell, &format!("/t/{code}/records")).await;
    let guest = new_browser(&shell).await;
    let seats = format!("POST /api/tables/{code}/seats");
    shell
        .send_as(guest.clone(), &seats, r#"{"name": "Cy"}"#)
        .await;

    let response = shell
        .send_as(guest, &format!("GET {link}?game=lcr"), "")
        .await;
    assert_eq!(
        response.location,
        Some(format!("/t/{code}/records?game=lcr"))
    );
}

#[tokio::test]
async fn joint_standings_outlast_one_table_and_count_none_twice() {
    let shell = Shell::new();
    let kept = played_table(&shell).await;
    let deleted = played_table(&shell).await;
    shell
        .call(&format!("DELETE /api/tables/{deleted}"), json!({}))
        .await;
    let path = format!("/standings?tables={kept},{deleted}");
    let html = page(&shell, &Credentials::Anonymous, &path).await;
    assert!(html.contains("Ann"));
    assert!(html.contains("There is no table with the code"));

    let by_key = shared_path(&shell, &path).await;
    let both = page(
        &shell,
        &Credentials::Anonymous,
        &format!("/api{by_key},{kept}"),
    )
    .await;
    assert_eq!(json_of(both.as_bytes())["rounds"], 1);
}
