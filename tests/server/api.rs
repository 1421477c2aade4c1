//! The routes of the API.

use serde_json::{Value, json};

use crate::{
    client::{Answer, moves, until, wait_for},
    common::{self, assert_includes, run},
    released::assert_kept,
    servers::serve,
};

/// A move that brings the round nearer its end: a roll, or a choice that keeps no dice if it can.
fn hasty_move(next: &Value) -> Value {
    let Some(choices) = next["choices"].as_array() else {
        return json!("roll");
    };
    let ends_turn = |choice: &&Value| !choice.as_str().unwrap().starts_with("keep");
    choices
        .iter()
        .find(ends_turn)
        .unwrap_or(&choices[0])
        .clone()
}

/// Settings for two-player Blitz with real dice, which seat 1 starts.
fn blitz_with_real_dice() -> Value {
    json!({"game": "blitz", "rolls": "real", "rules": {"players": 2, "first": 1}})
}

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
        host.start_round();

        let is_not_the_bots_turn =
            |table: &Value| table["round"].is_object() && table["round"]["next"]["seat"] != 2;
        let end = loop {
            let table = socket.table_where(is_not_the_bots_turn);
            let next = &table["round"]["next"];
            if next.is_null() {
                break table;
            }
            ann.post(
                "/moves",
                json!({"version": table["version"], "move": hasty_move(next)}),
            )
            .ok();
        };

        let record = host.get("/record").text;
        assert!(record.contains("entropy = c0ffee"));
        assert!(record.contains("bots = Pip: best"));
        let replayed = common::json(&["replay", "-"], &record);
        assert_eq!(replayed["rounds"][0], end["round"]);
        assert_kept(&end["tally"], &replayed["tally"], "tally");
        let verified = run(
            &["verify", "-", "--commit", commit.as_str().unwrap()],
            &record,
        );
        assert_eq!(verified.code, 0);

        let review = host.get("/rounds/1/review").ok();
        let chances = &review[if game == "421" { "lose" } else { "win" }];
        assert_eq!(chances.as_array().unwrap().len() as u64, moves(&end) + 1);
    }
}

#[test]
fn a_token_stands_for_a_device() {
    let server = serve("");
    let host = server.open(json!({"game": "neighbor", "rolls": "real"}));
    let tablet = host.join("Ann");
    let cy = host.join("Cy");
    assert_eq!(
        tablet.post("/seats", json!({"name": "Bob"})).ok()["seat"],
        3
    );
    assert_eq!(tablet.post("/rounds", json!({})).problem(), "403 host-only");
    let bot = json!({"name": "Pip", "bot": "best"});
    assert_eq!(tablet.post("/seats", bot).problem(), "403 host-only");

    host.start_round();
    assert_eq!(cy.play("123").problem(), "403 not-yours");
    assert_eq!(host.stranger().play("123").problem(), "401 stranger");
    assert_eq!(tablet.play("abandon").problem(), "403 host-only");
    assert_eq!(tablet.play("123").ok()["moved_by"], "player");
    assert_eq!(host.play("123").ok()["moved_by"], "host");
    assert_eq!(
        tablet.play("Bob: 456").ok()["round"]["holdings"],
        json!([6, 7, 8])
    );

    host.delete("/seats/2").ok();
    assert_eq!(cy.play("123").problem(), "401 stranger");
    assert_eq!(
        cy.post("/seats", json!({"name": "Cy again"})).problem(),
        "401 stranger"
    );
    let guesser = server.endless().with("authorization", "Bearer nonsense");
    assert_eq!(guesser.play("roll").problem(), "401 stranger");
}

/// Asserts that `answer` is this `problem`, and that its sentence names the `cause`.
#[track_caller]
fn assert_refused(answer: Answer, problem: &str, cause: &str) {
    assert_eq!(answer.problem(), problem, "{answer:?}");
    assert!(answer.text.contains(cause), "{answer:?}");
}

#[test]
fn a_table_that_cannot_be_opened_or_found_names_the_cause() {
    let server = serve("");
    let open = |settings| server.post("/api/tables", settings);
    let open_lcr = |rules: Value| open(json!({"game": "lcr", "rules": rules}));
    assert_refused(open(json!({"game": "chess"})), "422 bad-setting", "chess");
    assert_refused(
        open_lcr(json!({"chps": 5})),
        "422 bad-setting",
        "did you mean chips",
    );
    assert_refused(
        open_lcr(json!({"chips": -1})),
        "422 bad-setting",
        "from 1 to 20",
    );
    assert_refused(open_lcr(json!({"start": "x"})), "422 bad-setting", "start");
    assert_refused(
        open(json!({"game": "lcr", "rolls": "loaded"})),
        "422 invalid",
        "rolls",
    );
    assert_refused(open(json!({})), "422 no-game", "game");
    assert_refused(open(json!(["lcr"])), "422 invalid", "object");
    assert_refused(
        server.post_text("/api/tables", "{"),
        "400 malformed",
        "line 1",
    );

    let bad_file = "game = lcr\nplayers = 2\n7";
    assert_refused(
        server.post_text("/api/imports", bad_file),
        "422 bad-file",
        "line 3",
    );
    assert_refused(
        server.post_text("/api/imports?rolls=loaded", ""),
        "422 invalid",
        "rolls",
    );
    assert_refused(server.get("/api/tables/XXXXXX"), "404 no-table", "code");
    assert_refused(server.get("/api/tables/%ff"), "404 no-table", "code");
    assert_refused(server.get("/api/nothing"), "404 no-page", "nothing");
}

#[test]
fn a_bad_call_to_a_table_names_its_cause_and_changes_nothing() {
    let server = serve("");
    let host = server.endless();
    let before = host.table();
    assert_refused(
        host.send("PUT", "", json!({})),
        "405 wrong-method",
        "method",
    );
    assert_refused(host.get("/live"), "400 malformed", "upgrade");
    assert_refused(
        host.get("/rounds/1/review"),
        "404 no-such-round",
        "no such round",
    );

    let join = |seat| host.post("/seats", seat);
    assert_refused(join(json!({"name": "a:b"})), "422 bad-name", "a:b");
    assert_refused(
        join(json!({"name": "player 1"})),
        "422 name-taken",
        "Player 1",
    );
    let banker = json!({"name": "Pip", "bot": "bank-at-300"});
    assert_refused(join(banker), "422 bad-setting", "only blitz");
    assert_refused(
        host.patch("/seats/9", json!({})),
        "404 no-such-seat",
        "seat",
    );

    let configure = |settings| host.patch("", settings);
    assert_refused(configure(json!({"game": "421"})), "422 in-play", "over");
    assert_refused(
        configure(json!({"locked": true, "timer": 9999})),
        "422 out-of-range",
        "timer",
    );
    assert_refused(host.post("/rounds", json!({})), "422 in-play", "over");
    let entropy = json!({"commit": "00", "entropy": "ab"});
    assert_refused(host.post("/entropy", entropy), "409 old-commit", "commit");

    let send_move = |body| host.post("/moves", body);
    assert_refused(send_move(json!({"move": "roll"})), "422 invalid", "version");
    assert_refused(
        send_move(json!({"version": 1, "move": "roll"})),
        "409 stale",
        "moved on",
    );
    assert_refused(host.play("stop"), "422 bad-move", "must roll 3 dice");
    assert_refused(host.play("..."), "422 virtual-dice", "faces");
    let in_french = host.with("accept-language", "nl, fr-CA;q=0.8");
    assert_refused(
        in_french.play("undo"),
        "422 nothing-to-undo",
        "rien à reprendre",
    );

    let from_elsewhere = host.with("origin", "http://elsewhere.example");
    assert_refused(from_elsewhere.play("roll"), "403 foreign-origin", "site");
    assert_eq!(from_elsewhere.socket("/live").err(), Some(403));

    assert_eq!(host.table(), before);
    host.with("origin", &server.url).play("roll").ok();
}

#[test]
fn of_many_moves_at_once_one_is_made() {
    let server = serve("");
    let host = server.endless();
    let roll = json!({"version": host.table()["version"], "move": "roll"});
    let mut statuses = std::thread::scope(|scope| {
        let senders = [(); 8].map(|()| scope.spawn(|| host.post("/moves", roll.clone()).status));
        senders.map(|sender| sender.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409, 409, 409]);
    assert_eq!(moves(&host.table()), 1);
}

#[test]
fn a_socket_gets_each_version_until_the_table_is_deleted() {
    let server = serve("");
    let host = server.endless();
    let path = format!("/api/tables/{}/live", host.code().to_lowercase());
    let mut socket = server.socket(&path).unwrap();
    assert_eq!(socket.table(), host.table());
    for _ in 0..5 {
        assert_eq!(host.play("roll").ok(), socket.table());
    }

    let guest = host.join("Ann");
    assert_eq!(socket.table()["seats"][3]["name"], "Ann");
    assert_eq!(guest.delete("").problem(), "403 host-only");
    assert_eq!(host.delete("").status, 204);
    assert_eq!(socket.text(), None);
    assert_eq!(host.get("").problem(), "404 no-table");
}

#[test]
fn seats_and_tally_keep_up_with_the_moves() {
    let server = serve("");
    let host = server.open_and_start(blitz_with_real_dice());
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
    host.hand_seats_to_bots();
    wait_for("the table leaves", || {
        server.metric("tables_in_memory") == 0.0
    });

    let moves_at_rest = moves(&host.table());
    assert!(moves_at_rest < 1000, "bots do not play on unwatched");
    let mut socket = host.socket("/live").unwrap();
    socket.table_where(|table| moves(table) > moves_at_rest + 2);
}

#[test]
fn odds_and_hints_are_for_the_host_to_allow() {
    let server = serve("");
    let host = server.open_and_start(blitz_with_real_dice());
    let expected = json!({"method": "exact", "win": [0.5310067, 0.4689933]});
    assert_includes(&host.get("/odds").ok(), &expected, 1e-6, "odds");

    host.play("15352").ok();
    assert_eq!(host.get("/advice").problem(), "403 switched-off");
    host.patch("", json!({"hints": true, "odds": false})).ok();
    assert_eq!(host.get("/advice").ok()["choices"][0]["move"], "keep 1");
    assert_eq!(host.get("/odds").problem(), "403 switched-off");
}

#[test]
fn longer_rules_are_estimated_until_they_are_solved_in_the_background_and_then_shared() {
    let server = serve("");
    let odds = || server.get("/api/odds?game=farkle&target=9000").ok();
    let estimate = odds();
    assert_eq!(estimate["method"], "simulated");
    assert!(estimate["error"].as_f64().unwrap() < 0.01, "{estimate}");
    let exact = until("the rules are solved", || {
        let odds = odds();
        (odds["method"] == "exact").then_some(odds)
    });
    assert_includes(
        &estimate,
        &json!({"win": exact["win"]}),
        0.01,
        "the estimate",
    );

    let rules = json!({"players": 2, "first": 1, "target": 9000});
    let host = server.open_and_start(json!({"game": "farkle", "rules": rules}));
    assert_eq!(host.get("/odds").ok()["win"], exact["win"]);
    let six = server.open_and_start(json!({"game": "lcr", "rules": {"players": 6}}));
    assert_eq!(six.get("/odds").ok()["method"], "exact");
}

#[test]
fn a_study_is_exact_where_that_is_quick_and_says_so_where_not() {
    let server = serve("");
    let small = server.get("/api/odds?game=lcr&players=3").ok();
    let expected = json!({
        "method": "exact",
        "win": [0.306843014, 0.328018730, 0.365138256],
        "mean_turns": 17.515886010,
    });
    assert_includes(&small, &expected, 1e-8, "three");

    let large = server.get("/api/odds?game=lcr&players=40&chips=20").ok();
    assert_eq!(large["method"], "simulated");
    assert!(large["error"].as_f64().unwrap() > 0.0);
    assert_eq!(
        server.get("/api/odds?game=lcr&players=1").problem(),
        "422 bad-players"
    );
}

#[test]
fn the_odds_have_the_same_json_and_csv_as_the_commands() {
    let server = serve("");
    let command = ["odds", "lcr", "--players", "2", "--chips", "1"];
    let keys = |report: &Value| Vec::from_iter(report.as_object().unwrap().keys().cloned());
    let printed = common::json(&[&command[..], &["--lengths", "--fractions"]].concat(), "");
    assert_eq!(
        keys(&server.get("/api/odds?game=lcr&players=2&chips=1").ok()),
        keys(&printed)
    );

    let printed = run(&[&command[..], &["--csv"]].concat(), "").out;
    let served = server.get("/api/odds.csv?game=lcr&players=2&chips=1").text;
    assert_eq!(served.lines().next(), printed.lines().next());
    assert!(served.contains("0.3333"), "{served}");
}

#[test]
fn the_manual_lists_every_route_of_the_document() {
    let document = serve("").get("/api/openapi.json").ok();
    let moves_route = &document["paths"]["/api/tables/{code}/moves"];
    assert!(moves_route["post"]["responses"]["4XX"].is_object());

    let manual = include_str!("../../docs/api.md");
    for (path, operations) in document["paths"].as_object().unwrap() {
        let path = path.replace("/api/tables/{code}", "…");
        for method in operations.as_object().unwrap().keys() {
            let route = format!("`{} {path}`", method.to_uppercase());
            assert!(manual.contains(&route), "{route}");
        }
    }
}

#[test]
fn each_choice_has_its_points_and_the_dice_that_it_leaves() {
    let server = serve("");
    for (game, throw, choice, points, dice_left) in [
        ("blitz", "1 1 1 5 2", "keep 1 1 1 5", 1050, 1),
        ("blitz", "1 1 1 5 5", "bank 1 1 1 5 5", 1100, 5),
        ("421", "4 2 1", "stop", 10, 0),
        ("421", "4 2 1", "keep 4", 0, 2),
    ] {
        let start = if game == "421" { "10, 11" } else { "500, 500" };
        let rules = json!({ "players": 2, "first": 1, "start": start });
        let host = server.open_and_start(json!({ "game": game, "rolls": "real", "rules": rules }));
        host.play(throw).ok();
        let next = &host.table()["round"]["next"];
        let mut choices = next["choices"].as_array().unwrap().iter();
        let index = choices.position(|listed| listed == choice).unwrap();
        assert_eq!(
            next["effects"][index],
            json!({ "points": points, "dice_left": dice_left })
        );
    }
}

#[test]
fn the_document_types_each_event_that_the_manual_lists() {
    let document = serve("").get("/api/openapi.json").ok();
    let schemas = &document["components"]["schemas"];
    let kinds = schemas["Event"]["anyOf"].as_array().unwrap();
    assert!(kinds.len() > 30);
    for kind in kinds {
        let name = kind["properties"]["type"]["enum"][0].as_str().unwrap();
        assert!(
            include_str!("../../docs/api.md").contains(&format!("`{name}`")),
            "{name}"
        );
    }
    assert_eq!(schemas["Seat"]["type"], "object");
    assert_eq!(schemas["Dice"]["items"]["maximum"], 6);
}
