//! The routes.

use serde_json::json;

use crate::{
    client::until,
    common::{self, run},
    servers::serve,
};

#[test]
fn every_game_plays_to_a_record_that_replays_and_verifies() {
    let server = serve("--bot-pace 0");
    for (game, rules) in [
        ("lcr-wild", json!({})),
        ("neighbor", json!({"safe-turns": true})),
        ("farkle", json!({"target": 1500})),
        ("421", json!({"tokens": 5})),
    ] {
        let host = server.open(json!({"game": game, "rules": rules}));
        let ann = host.join("Ann");
        host.post("/seats", json!({"name": "Pip", "bot": "best"}))
            .ok();
        let commit = host.table()["next_round"]["commit"].clone();
        ann.post("/entropy", json!({"commit": commit, "entropy": "c0ffee"}))
            .ok();
        let mut socket = ann.socket("/live").unwrap();
        host.post("/rounds", json!({})).ok();
        let end = loop {
            let table = socket.table_where(|table| {
                table["round"].is_object() && table["round"]["next"]["seat"] != 2
            });
            let Some(next) = table["round"]["next"].as_object() else {
                break table;
            };
            let choice = next.get("choices").map(|choices| {
                choices
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(|choice| !choice.as_str().unwrap().starts_with("keep"))
                    .unwrap_or(&choices[0])
            });
            ann.post(
                "/moves",
                json!({"version": table["version"], "move": choice.unwrap_or(&json!("roll"))}),
            )
            .ok();
        };
        let record = host.get("/record").text;
        let replayed = common::json(&["replay", "-"], &record);
        assert_eq!(
            (&replayed["rounds"][0], &replayed["tally"]),
            (&end["round"], &end["tally"])
        );
        assert_eq!(
            run(
                &["verify", "-", "--commit", commit.as_str().unwrap()],
                &record
            )
            .code,
            0
        );
        assert!(record.contains("entropy = c0ffee") && record.contains("bots = Pip: best"));
        assert_eq!(
            host.get("/rounds/1/review").ok()[if game == "421" { "lose" } else { "win" }]
                .as_array()
                .unwrap()
                .len() as u64,
            end["round"]["moves"].as_u64().unwrap() + 1
        );
    }
}

#[test]
fn a_token_stands_for_a_device() {
    let server = serve("");
    let host = server.open(json!({"game": "neighbor", "rolls": "real"}));
    let (tablet, cy) = (host.join("Ann"), host.join("Cy"));
    assert_eq!(
        tablet.post("/seats", json!({"name": "Bob"})).ok()["seat"],
        3
    );
    assert_eq!(tablet.post("/rounds", json!({})).problem(), "403 host-only");
    assert_eq!(
        tablet
            .post("/seats", json!({"name": "Pip", "bot": "best"}))
            .problem(),
        "403 host-only"
    );
    host.post("/rounds", json!({})).ok();
    assert_eq!(cy.play("123").problem(), "403 not-yours");
    assert_eq!(host.stranger().play("123").problem(), "401 stranger");
    assert_eq!(tablet.play("abandon").problem(), "403 host-only");
    assert_eq!(tablet.play("123").ok()["moved_by"], "player");
    assert_eq!(host.play("123").ok()["moved_by"], "host");
    assert_eq!(
        tablet.play("Bob: 456").ok()["round"]["holdings"],
        json!([6, 7, 8])
    );

    host.send("DELETE", "/seats/2", json!({})).ok();
    assert_eq!(cy.play("123").problem(), "401 stranger");
    assert_eq!(
        cy.post("/seats", json!({"name": "Cy again"})).problem(),
        "401 stranger"
    );
    assert_eq!(
        server
            .endless()
            .at(&server)
            .with("authorization", "Bearer nonsense")
            .play("roll")
            .problem(),
        "401 stranger"
    );
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() {
    let server = serve("");
    let host = server.endless();
    let (before, version) = (host.table(), host.table()["version"].clone());
    let cases = [
        (
            server.post("/api/tables", json!({"game": "chess"})),
            "422 bad-setting",
            "chess",
        ),
        (
            server.post("/api/tables", json!({"game": "lcr", "rules": {"chps": 5}})),
            "422 bad-setting",
            "did you mean chips",
        ),
        (
            server.post(
                "/api/tables",
                json!({"game": "lcr", "rules": {"chips": -1}}),
            ),
            "422 bad-setting",
            "from 1 to 20",
        ),
        (
            server.post(
                "/api/tables",
                json!({"game": "lcr", "rules": {"start": "x"}}),
            ),
            "422 bad-setting",
            "start",
        ),
        (
            server.post("/api/tables", json!({"game": "lcr", "rolls": "loaded"})),
            "422 invalid",
            "rolls",
        ),
        (server.post("/api/tables", json!({})), "422 no-game", "game"),
        (
            server.post("/api/tables", json!(["lcr"])),
            "422 invalid",
            "object",
        ),
        (
            server.try_send("POST", "/api/tables", "{").unwrap(),
            "400 malformed",
            "line 1",
        ),
        (
            server
                .try_send("POST", "/api/imports", "game = lcr\nplayers = 2\n7")
                .unwrap(),
            "422 bad-file",
            "line 3",
        ),
        (server.get("/api/tables/XXXXXX"), "404 no-table", "code"),
        (server.get("/api/tables/%ff"), "404 no-table", "code"),
        (server.get("/api/nothing"), "404 no-page", "nothing"),
        (
            host.send("PUT", "", json!({})),
            "405 wrong-method",
            "method",
        ),
        (host.get("/live"), "400 malformed", "upgrade"),
        (
            host.post("/seats", json!({"name": "a:b"})),
            "422 bad-name",
            "a:b",
        ),
        (
            host.post("/seats", json!({"name": "player 1"})),
            "422 name-taken",
            "Player 1",
        ),
        (
            host.post("/seats", json!({"name": "Pip", "bot": "bank-at-300"})),
            "422 bad-setting",
            "only blitz",
        ),
        (
            host.send("PATCH", "/seats/9", json!({})),
            "404 no-such-seat",
            "seat",
        ),
        (
            host.send("PATCH", "", json!({"game": "421"})),
            "422 in-play",
            "over",
        ),
        (
            host.send("PATCH", "", json!({"locked": true, "timer": 9999})),
            "422 out-of-range",
            "timer",
        ),
        (host.post("/rounds", json!({})), "422 in-play", "over"),
        (
            host.post("/moves", json!({"move": "roll"})),
            "422 invalid",
            "version",
        ),
        (
            host.post("/moves", json!({"version": 1, "move": "roll"})),
            "409 stale",
            "moved on",
        ),
        (
            host.post("/moves", json!({"version": version, "move": "stop"})),
            "422 bad-move",
            "must roll 3 dice",
        ),
        (
            host.post("/moves", json!({"version": version, "move": "..."})),
            "422 virtual-dice",
            "faces",
        ),
        (
            host.post("/entropy", json!({"commit": "00", "entropy": "ab"})),
            "409 old-commit",
            "commit",
        ),
        (
            host.get("/rounds/1/review"),
            "404 no-such-round",
            "finished",
        ),
        (
            host.with("origin", "http://elsewhere.example").play("roll"),
            "403 foreign-origin",
            "site",
        ),
        (
            host.with("accept-language", "nl, fr-CA;q=0.8").play("undo"),
            "422 nothing-to-undo",
            "rien à reprendre",
        ),
    ];
    for (answer, problem, cause) in cases {
        assert!(
            answer.problem() == problem && answer.text.contains(cause),
            "{problem}: {answer:?}"
        );
    }
    assert_eq!(
        host.with("origin", "http://elsewhere.example")
            .socket("/live")
            .err(),
        Some(403)
    );
    assert_eq!(host.table(), before);
    host.with("origin", &server.url).play("roll").ok();
}

#[test]
fn of_many_moves_at_once_one_is_made() {
    let server = serve("");
    let host = server.endless();
    let roll = json!({"version": host.table()["version"], "move": "roll"});
    let mut statuses = std::thread::scope(|scope| {
        [(); 8]
            .map(|()| scope.spawn(|| host.post("/moves", roll.clone()).status))
            .map(|thread| thread.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(
        (statuses, &host.table()["round"]["moves"]),
        ([200, 409, 409, 409, 409, 409, 409, 409], &json!(1))
    );
}

#[test]
fn a_socket_gets_each_version_until_the_table_is_deleted() {
    let server = serve("");
    let host = server.endless();
    let mut socket = server
        .under(&format!("/api/tables/{}", host.code().to_lowercase()))
        .socket("/live")
        .unwrap();
    assert_eq!(socket.table(), host.table());
    for _ in 0..5 {
        assert_eq!(host.play("roll").ok(), socket.table());
    }
    assert_eq!(
        host.join("Ann").send("DELETE", "", json!({})).problem(),
        "403 host-only"
    );
    assert_eq!(host.send("DELETE", "", json!({})).status, 204);
    assert!(socket.text().is_some() && socket.text().is_none());
    assert_eq!(host.get("").problem(), "404 no-table");
}

#[test]
fn seats_and_tally_keep_up_with_the_moves() {
    let server = serve("");
    let host =
        server.open(json!({"game": "blitz", "rolls": "real", "rules": {"players": 2, "first": 1}}));
    host.post("/rounds", json!({})).ok();
    host.play("blitz").ok();
    host.join("Late Lou");
    assert_eq!(host.play("blitz").ok()["seats"][2]["name"], "Late Lou");
    assert_eq!(host.play("score 5000").ok()["tally"][0]["won"], 1);
    assert_eq!(host.play("undo").ok()["tally"], json!([]));
}

#[test]
fn an_idle_table_leaves_memory_and_comes_back() {
    let server = serve("--idle-after 0 --bot-pace 30");
    let host = server.endless();
    (1..=3).for_each(|seat| {
        _ = host
            .send("PATCH", &format!("/seats/{seat}"), json!({"bot": "casual"}))
            .ok()
    });
    until("the table leaves", || {
        (server.metric("tables_in_memory") == 0.0).then_some(())
    });
    let rested = host.table()["round"]["moves"].as_u64().unwrap();
    assert!(rested < 1000, "bots do not play on unwatched");
    host.socket("/live")
        .unwrap()
        .table_where(|table| table["round"]["moves"].as_u64().unwrap() > rested + 2);
}

#[test]
fn odds_and_hints_are_for_the_host_to_allow() {
    let server = serve("");
    let host =
        server.open(json!({"game": "blitz", "rolls": "real", "rules": {"players": 2, "first": 1}}));
    host.post("/rounds", json!({})).ok();
    common::assert_includes(
        &host.get("/odds").ok(),
        &json!({"method": "exact", "win": [0.5310067, 0.4689933]}),
        1e-6,
        "odds",
    );
    host.play("15352").ok();
    assert_eq!(host.get("/advice").problem(), "403 switched-off");
    host.send("PATCH", "", json!({"hints": true, "odds": false}))
        .ok();
    assert_eq!(host.get("/advice").ok()["choices"][0]["move"], "keep 1");
    assert_eq!(host.get("/odds").problem(), "403 switched-off");
}

#[test]
fn longer_rules_are_estimated_until_they_are_solved_in_the_background_and_then_shared() {
    let server = serve("");
    let first = server.get("/api/odds?game=farkle&target=9000").ok();
    assert!(
        first["method"] == "simulated" && first["error"].as_f64() < Some(0.01),
        "{first}"
    );
    let exact = || {
        Some(server.get("/api/odds?game=farkle&target=9000").ok())
            .filter(|odds| odds["method"] == "exact")
    };
    let exact = crate::client::until("the rules are solved", exact);
    common::assert_includes(&first, &json!({"win": exact["win"]}), 0.01, "the estimate");

    let host =
        server.open(json!({"game": "farkle", "rules": {"players": 2, "first": 1, "target": 9000}}));
    host.post("/rounds", json!({})).ok();
    assert_eq!(host.get("/odds").ok()["win"], exact["win"]);
    let six = server.open(json!({"game": "lcr", "rules": {"players": 6}}));
    six.post("/rounds", json!({})).ok();
    assert_eq!(six.get("/odds").ok()["method"], "exact");
}

#[test]
fn a_study_is_exact_where_that_is_quick_and_says_so_where_not() {
    let server = serve("");
    let small = json!({"method": "exact", "win": [0.306843014, 0.328018730, 0.365138256], "mean_turns": 17.515886010});
    common::assert_includes(
        &server.get("/api/odds?game=lcr&players=3").ok(),
        &small,
        1e-8,
        "three",
    );
    let large = server.get("/api/odds?game=lcr&players=40&chips=20").ok();
    assert!(large["method"] == "simulated" && large["error"].as_f64().unwrap() > 0.0);
    let csv = server.get("/api/odds.csv?game=lcr&players=3").text;
    assert!(
        csv.starts_with("seat,player,win,error,method") && csv.contains("0.3068"),
        "{csv}"
    );
    assert_eq!(
        server.get("/api/odds?game=lcr&players=1").problem(),
        "422 bad-players"
    );
}

#[test]
fn the_document_describes_the_routes() {
    let document = serve("").get("/api/openapi.json").ok();
    let docs = include_str!("../../docs/api.md");
    assert!(document["paths"]["/api/tables/{code}/moves"]["post"]["responses"]["4XX"].is_object());
    for (path, methods) in document["paths"].as_object().unwrap() {
        let path = path.replace("/api/tables/{code}", "…");
        methods.as_object().unwrap().keys().for_each(|method| {
            assert!(
                docs.contains(&format!("{} {path}`", method.to_uppercase())),
                "{method} {path}"
            )
        });
    }
}
