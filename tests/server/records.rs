//! The record book, joint standings and the private host link.

use serde_json::{Value, json};

use crate::{
    client::{Answer, Client},
    common,
    servers::{Database, serve, spawn},
};

/// Adds a game file or a score sheet to the record book.
fn add_past(host: &Client, query: &str, text: &str) -> Answer {
    host.post_text(&format!("/past-games?{query}"), text)
}

/// A row for each player of `standings`, with the values of these `keys`.
fn columns(standings: &Value, keys: &[&str]) -> Value {
    let row = |player: &Value| Value::from_iter(keys.iter().map(|&key| player[key].clone()));
    standings["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(row)
        .collect()
}

/// Enters 52 games of Ann, Bob and Cy: by turns played at the table, pasted as a sheet, and
/// uploaded as a game file.
fn enter_a_year(host: &Client) {
    for week in 0..52 {
        let date = format!("2026-{:02}-{:02}", 1 + week / 5, 1 + week % 5);
        // Ann wins every other week, and the others by turns between. The places go round the
        // table from the winner.
        let winner = [0, 1, 0, 2][week % 4];
        let mut scores = [5000 + 50 * week, 3000, 1000].map(|score| score.to_string());
        scores.rotate_right(winner);

        match week % 3 {
            0 => {
                host.patch("", json!({"rules": {"first": 1}})).ok();
                host.post("/rounds", json!({ "date": date })).ok();
                for score in &scores {
                    host.play(score).ok();
                }
                host.play("result").ok();
            }
            1 => {
                let sheet = format!("Week {week}\nAnn;Bob;Cy\n{}", scores.join(";"));
                add_past(host, &format!("date={date}"), &sheet).ok();
            }
            _ => {
                let header = format!("game=farkle;date={date};players=ann,bob,cy");
                add_past(host, "", &format!("{header};result {}", scores.join(" "))).ok();
            }
        }
    }
}

#[test]
fn a_year_of_games_played_and_added_counts_up_after_a_restart_and_through_its_file() {
    let database = Database::new();
    let server = spawn(&database.path, "");
    let rules = json!({"players": "Ann, Bob, Cy", "first": 1});
    let host =
        server.open(json!({"game": "farkle", "rolls": "real", "name": "Sundays", "rules": rules}));
    enter_a_year(&host);
    host.start_round();
    host.play("abandon").ok();
    drop(server);

    let server = spawn(&database.path, "");
    let host = host.at(&server);
    let path = format!("/api/standings?tables={}", host.code());
    let standings = server.get(&path).ok();
    let by_hand = json!([
        ["Ann", 52, 26, 1.75, 7500],
        ["Bob", 52, 13, 2.0, 7450],
        ["Cy", 52, 13, 2.25, 7550],
    ]);
    let keys = ["name", "rounds", "won", "mean_place", "best_score"];
    assert_eq!(columns(&standings, &keys), by_hand);
    let in_march = server
        .get(&format!("{path}&since=1.3.2026&until=2026-03-31"))
        .ok();
    assert_eq!(in_march["rounds"], 5);

    let file = host.get("/record").text;
    assert_eq!(common::json(&["standings", "-"], &file), standings);
    let nothing_new = json!({"added": 0, "known": 52, "unfinished": 1});
    assert_eq!(add_past(&host, "", &file).ok(), nothing_new);
    let imported = server.post_text("/api/imports", &file).ok();
    let path = format!(
        "/api/standings?tables={}",
        imported["code"].as_str().unwrap()
    );
    assert_eq!(server.get(&path).ok(), standings);

    // The second page lists the two oldest games: one that was played, and one that was added.
    // Under them stands the one that was abandoned.
    let page = host.on_pages().get("/records?page=2").text;
    let statuses: Vec<u16> = page
        .split("href=\"")
        .filter_map(|rest| rest.split('"').next())
        .filter(|link| link.contains("/results/"))
        .map(|link| server.get(link).status)
        .collect();
    assert_eq!(statuses, [200, 200, 200]);
}

#[test]
fn names_follow_a_rename_and_a_merge_and_stay_text() {
    let server = serve("");
    let rules = json!({"players": "Ann, <b>&Bob", "first": 1});
    let host = server.open_and_start(json!({"game": "blitz", "rolls": "real", "rules": rules}));
    host.play("result 900 100").ok();
    host.patch("/seats/1", json!({"name": "+Annie"})).ok();
    add_past(
        &host,
        "",
        "game = blitz; players = +Annie, Robert; result 500 800",
    )
    .ok();

    let merge = |from, to| host.post("/merges", json!({"from": from, "to": to}));
    assert_eq!(merge("Robert", "+Annie").problem(), "422 two-people");
    assert_eq!(merge("Zed", "Robert").problem(), "422 not-in-book");
    merge("Robert", "<b>&Bob").ok();

    add_past(
        &host,
        "",
        "game = blitz; players = +Annie, Typo; result 500 800",
    )
    .ok();
    let typo = host.get("/results").ok()["results"][1]["id"].take();
    let mistake = format!("/past-games/{}", typo.as_str().unwrap());
    assert_eq!(host.delete(&mistake).status, 200);
    assert_eq!(host.delete(&mistake).status, 404);
    // Round 1 was played at the table, and is no past game.
    assert_eq!(host.delete("/past-games/1").status, 404);
    assert!(!host.get("/record").text.contains("Typo"));

    let standings = server
        .get(&format!("/api/standings?tables={}", host.code()))
        .ok();
    let expected = json!([["+Annie", 1, 2, 1], ["<b>&Bob", 1, 2, 1]]);
    assert_eq!(
        columns(&standings, &["name", "place", "rounds", "won"]),
        expected
    );
    let results = server
        .get(&format!("/api/results.csv?tables={}", host.code()))
        .text;
    assert!(results.contains(",'+Annie,0,1,900,"));
    let page = host.stranger().on_pages().get("/records").text;
    assert!(page.contains("&lt;b&gt;&amp;Bob"));
    assert!(!page.contains("<b>&"));
}

#[test]
fn a_bad_sheet_or_the_wrong_person_changes_nothing() {
    let server = serve("");
    let host = server.open(json!({"game": "farkle"}));
    let guest = host.join("Ann");
    let version = host.table()["version"].clone();

    let bad_cell = add_past(&host, "", "Ann,Bob\n500,600\n100,fifty");
    assert_eq!(bad_cell.problem(), "422 bad-file");
    assert!(bad_cell.text.contains("Row 3, Bob"), "{bad_cell:?}");
    let always_rising = "Ann,Bob\n500,500\n600,700\n700,800\n800,900";
    assert_eq!(
        add_past(&host, "", always_rising).problem(),
        "422 which-totals"
    );
    let sheet = "Ann,Bob\n500,600";
    assert_eq!(
        add_past(&host, "date=3/4/2026", sheet).problem(),
        "422 bad-setting"
    );
    assert_eq!(add_past(&guest, "", sheet).problem(), "403 host-only");
    assert_eq!(host.table()["version"], version);
}

#[test]
fn joint_standings_count_a_wrong_code_as_a_guess() {
    let server = serve("--guesses-per-minute 2");
    let codes = ["Ann, Bob", "Cy, Ann"].map(|players| {
        let rules = json!({"players": players, "chips": 1});
        let host = server.open_and_start(json!({"game": "lcr", "rolls": "real", "rules": rules}));
        host.play("C").ok();
        host.code().to_owned()
    });
    let codes = codes.join(",");
    let standings_with = |more: &str| server.get(&format!("/api/standings?tables={codes}{more}"));

    let expected = json!([["Bob", 1, 1, 1], ["Ann", 2, 1, 0], ["Cy", 3, 0, -1]]);
    assert_eq!(
        columns(&standings_with("").ok(), &["name", "place", "won", "net"]),
        expected
    );
    let page = server.get(&format!("/standings?tables={codes}")).text;
    assert!(page.contains("2 · 100%"));

    assert_eq!(standings_with(",XXXXXX").status, 404);
    assert_eq!(standings_with(",nonsense").status, 404);
    assert_eq!(standings_with(",XXXXXX").status, 429);
    assert_eq!(standings_with("").status, 429);
}

#[test]
fn the_host_link_works_until_it_is_replaced_and_is_kept_nowhere() {
    let database = Database::new();
    let server = spawn(&database.path, "--log debug");
    let host = server.open(json!({"game": "lcr"}));
    assert_eq!(
        host.join("Ann").post("/host-key", json!({})).problem(),
        "403 host-only"
    );

    let use_key = |key: &Value| host.stranger().post("/host-key/uses", key.clone());
    let old_key = host.post("/host-key", json!({})).ok();
    let new_key = host.post("/host-key", json!({})).ok();
    assert_eq!(use_key(&old_key).problem(), "403 wrong-key");
    let new_host = host.holding(&use_key(&new_key).ok()["token"]);
    assert_eq!(host.patch("", json!({"locked": true})).status, 401);
    assert_eq!(new_host.patch("", json!({"locked": true})).status, 200);

    let stored = database.contents();
    assert!(stored.contains("host_key"));
    for text in [stored, server.log(), new_host.get("").text] {
        assert!(!text.contains(new_key["key"].as_str().unwrap()));
    }

    new_host.delete("/host-key").ok();
    assert_eq!(use_key(&new_key).problem(), "403 wrong-key");
}
