//! The record book, joint standings and the private host link.

use serde_json::{Value, json};

use crate::{
    client::Client,
    common,
    servers::{Database, serve, spawn},
};

fn add(host: &Client, query: &str, paper: &str) -> crate::client::Answer {
    host.try_send("POST", &format!("/past-games?{query}"), paper)
        .unwrap()
}

/// Each player's name and these keys.
fn columns(standings: &Value, keys: &[&str]) -> Value {
    let row = |player: &Value| {
        Value::from_iter(["name"].iter().chain(keys).map(|&key| player[key].clone()))
    };
    standings["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(row)
        .collect()
}

#[test]
fn a_year_of_games_played_and_added_counts_up_after_a_restart_and_through_its_file() {
    let database = Database::new();
    let server = spawn(&database.path, "");
    let rules = json!({"players": "Ann, Bob, Cy", "first": 1});
    let host =
        server.open(json!({"game": "farkle", "rolls": "real", "name": "Sundays", "rules": rules}));
    for week in 0..52 {
        // Ann wins every other week, and the others by turns between. The places go round from the winner.
        let (date, winner) = (
            format!("2026-{:02}-{:02}", 1 + week / 5, 1 + week % 5),
            [0, 1, 0, 2][week % 4],
        );
        let scores = [0, 1, 2]
            .map(|seat| [5000 + 50 * week, 3000, 1000][(seat + 3 - winner) % 3].to_string());
        match week % 3 {
            0 => {
                host.send("PATCH", "", json!({"rules": {"first": 1}})).ok();
                host.post("/rounds", json!({ "date": date })).ok();
                scores
                    .iter()
                    .map(String::as_str)
                    .chain(["result"])
                    .for_each(|entry| _ = host.play(entry).ok());
            }
            1 => {
                _ = add(
                    &host,
                    &format!("date={date}"),
                    &format!("Week {week}\nAnn;Bob;Cy\n{}", scores.join(";")),
                )
                .ok()
            }
            _ => {
                _ = add(
                    &host,
                    "",
                    &format!(
                        "game=farkle;date={date};players=ann,bob,cy;result {}",
                        scores.join(" ")
                    ),
                )
                .ok()
            }
        }
    }
    host.post("/rounds", json!({})).ok();
    host.play("abandon").ok();
    drop(server);

    let server = spawn(&database.path, "");
    let (host, path) = (
        host.at(&server),
        format!("/api/standings?tables={}", host.code()),
    );
    let standings = server.get(&path).ok();
    let by_hand = json!([
        ["Ann", 52, 26, 1.75, 7500],
        ["Bob", 52, 13, 2.0, 7450],
        ["Cy", 52, 13, 2.25, 7550]
    ]);
    assert_eq!(
        columns(&standings, &["rounds", "won", "mean_place", "best_score"]),
        by_hand
    );
    assert_eq!(
        server
            .get(&format!("{path}&since=1.3.2026&until=2026-03-31"))
            .ok()["rounds"],
        5
    );

    let file = host.get("/record").text;
    assert_eq!(common::json(&["standings", "-"], &file), standings);
    assert_eq!(
        add(&host, "", &file).ok(),
        json!({"added": 0, "known": 52, "unfinished": 1})
    );
    let copy = server.try_send("POST", "/api/imports", &file).unwrap().ok();
    assert_eq!(
        server
            .get(&format!(
                "/api/standings?tables={}",
                copy["code"].as_str().unwrap()
            ))
            .ok(),
        standings
    );

    let page = server
        .get(&format!("/t/{}/records?page=2", host.code()))
        .text;
    let links: Vec<_> = page
        .split("href=\"")
        .filter_map(|rest| rest.split('"').next())
        .filter(|link| link.contains("/rounds/"))
        .collect();
    assert_eq!(
        links
            .iter()
            .map(|link| server.get(link).status)
            .collect::<Vec<_>>(),
        [200, 200]
    );
}

#[test]
fn names_follow_a_rename_and_a_merge_and_stay_text() {
    let server = serve("");
    let host = server.open(
        json!({"game": "blitz", "rolls": "real", "rules": {"players": "Ann, <b>&Bob", "first": 1}}),
    );
    host.post("/rounds", json!({})).ok();
    host.play("result 900 100").ok();
    host.send("PATCH", "/seats/1", json!({"name": "+Annie"}))
        .ok();
    add(
        &host,
        "",
        "game = blitz; players = Ann, Robert; result 500 800",
    )
    .ok();
    assert_eq!(
        host.post("/merges", json!({"from": "Robert", "to": "+Annie"}))
            .problem(),
        "422 two-people"
    );
    assert_eq!(
        host.post("/merges", json!({"from": "Zed", "to": "Robert"}))
            .problem(),
        "422 not-in-book"
    );
    host.post("/merges", json!({"from": "Robert", "to": "<b>&Bob"}))
        .ok();

    add(
        &host,
        "",
        "game = blitz; players = Ann, Typo; result 500 800",
    )
    .ok();
    let strike = format!("/past-games/{}-0", host.table()["version"]);
    assert_eq!(
        [&strike, &strike, "/past-games/1"].map(|path| host.send("DELETE", path, json!({})).status),
        [200, 404, 404]
    );
    assert!(!host.get("/record").text.contains("Typo"));

    let standings = server
        .get(&format!("/api/standings?tables={}", host.code()))
        .ok();
    assert_eq!(
        columns(&standings, &["place", "rounds", "won"]),
        json!([["+Annie", 1, 2, 1], ["<b>&Bob", 1, 2, 1]])
    );
    assert!(
        server
            .get(&format!("/api/results.csv?tables={}", host.code()))
            .text
            .contains(",'+Annie,0,1,900,")
    );
    let page = server.get(&format!("/t/{}/records", host.code())).text;
    assert!(page.contains("&lt;b&gt;&amp;Bob") && !page.contains("<b>&"));
}

#[test]
fn a_bad_sheet_or_the_wrong_person_changes_nothing() {
    let server = serve("");
    let host = server.open(json!({"game": "farkle"}));
    let (guest, version) = (host.join("Ann"), host.table()["version"].clone());
    let bad = add(&host, "", "Ann,Bob\n500,600\n100,fifty");
    assert!(
        bad.problem() == "422 bad-file" && bad.text.contains("row 3, Bob"),
        "{bad:?}"
    );
    assert_eq!(
        add(&host, "", "Ann,Bob\n500,500\n600,700\n700,800\n800,900").problem(),
        "422 which-totals"
    );
    assert_eq!(
        add(&host, "date=3/4/2026", "Ann,Bob\n500,600").problem(),
        "422 bad-setting"
    );
    assert_eq!(
        add(&guest, "", "Ann,Bob\n500,600").problem(),
        "403 host-only"
    );
    assert_eq!(host.table()["version"], version);
}

#[test]
fn rounds_of_the_first_release_get_dates_and_places() {
    let database = Database::new();
    std::fs::write(&database.path, "").unwrap();
    database.run(include_str!("released/1.sql"));
    let (server, file) = (spawn(&database.path, ""), include_str!("released/1.dice"));
    let code = file.lines().next().unwrap().trim_start_matches("# ");
    let standings = server
        .get(&format!(
            "/api/standings?tables={code}&since=2026-12-20&until=2026-12-30"
        ))
        .ok();
    assert!(standings["rounds"].as_u64() > Some(1));
    assert_eq!(standings, common::json(&["standings", "-"], file));
}

#[test]
fn joint_standings_count_a_wrong_code_as_a_guess() {
    let server = serve("--guesses-per-minute 2");
    let tables = ["Ann, Bob", "Cy, Ann"].map(|players| {
        let host = server.open(
            json!({"game": "lcr", "rolls": "real", "rules": {"players": players, "chips": 1}}),
        );
        host.post("/rounds", json!({})).ok();
        host.play("C").ok();
        host.code().to_owned()
    });
    let path = |more: &str| format!("/api/standings?tables={},{}{more}", tables[0], tables[1]);
    let expected = json!([["Bob", 1, 1, 1], ["Ann", 2, 1, 0], ["Cy", 3, 0, -1]]);
    assert_eq!(
        columns(&server.get(&path("")).ok(), &["place", "won", "net"]),
        expected
    );
    assert!(server.get(&path("")[4..]).text.contains("2 · 100%"));
    let statuses =
        [",XXXXXX", ",nonsense", ",XXXXXX", ""].map(|more| server.get(&path(more)).status);
    assert_eq!(statuses, [404, 404, 429, 429]);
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
    let [old, new] = [(); 2].map(|()| host.post("/host-key", json!({})).ok());
    assert_eq!(
        host.stranger().post("/host-key/uses", old).problem(),
        "403 wrong-key"
    );
    let heir = host.holding(&host.stranger().post("/host-key/uses", new.clone()).ok()["token"]);
    assert_eq!(
        [&host, &heir].map(|who| who.send("PATCH", "", json!({"locked": true})).status),
        [401, 200]
    );

    let files = ["", "-wal"]
        .map(|end| std::fs::read(format!("{}{end}", database.path)).unwrap())
        .concat();
    let seen = [
        server.log(),
        heir.get("").text,
        String::from_utf8_lossy(&files).into(),
    ]
    .concat();
    assert!(seen.contains("host_key") && !seen.contains(new["key"].as_str().unwrap()));
    heir.send("DELETE", "/host-key", json!({})).ok();
    assert_eq!(
        host.stranger().post("/host-key/uses", new).problem(),
        "403 wrong-key"
    );
}
