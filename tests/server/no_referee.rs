//! Just keeping the score, and ending on places.

use serde_json::json;

use crate::{common, servers::serve};

#[test]
fn a_refused_total_is_taken_after_the_switch_and_reaches_the_record_book() {
    let server = serve("");
    let rules = json!({"players": "Ann, Bob", "first": 1});
    let settings = json!({"game": "farkle", "rolls": "real", "hints": true, "rules": rules});
    let host = server.open_and_start(settings);
    assert_eq!(host.play("score 35").problem(), "422 bad-move");

    let switched = host.play("no-referee").ok();
    assert_eq!(switched["round"]["rules"]["referee"], false);
    assert_eq!(host.play("no-referee").problem(), "422 keeps-referee");
    host.play("35").ok();
    let round = &host.play("-60").ok()["round"];
    assert_eq!(round["holdings"], json!([35, -60]));
    let scored = json!({"type": "scored", "seat": 2, "points": -60, "total": -60});
    assert_eq!(round["events"], json!([scored]));
    assert_eq!(host.get("/odds").problem(), "422 no-referee");
    assert_eq!(host.get("/advice").problem(), "422 no-referee");

    host.play("result").ok();
    assert_eq!(host.get("/rounds/1/review").problem(), "422 no-referee");
    host.start_round();
    let tables = format!("?tables={}&game=farkle", host.code());
    let standings = server.get(&format!("/api/standings{tables}")).ok();
    assert_eq!(standings["players"][1]["best_score"], -60);
    let results = server.get(&format!("/api/results.csv{tables}")).text;
    assert!(results.contains(",-60,"), "{results}");
    let file = host.get("/record").text;
    assert_eq!(common::json(&["standings", "-"], &file), standings);
}

#[test]
fn no_page_or_route_gives_odds_without_a_referee() {
    let server = serve("");
    let query = "?game=farkle&referee=false";
    let refused = server.get(&format!("/api/odds{query}"));
    assert_eq!(refused.problem(), "422 no-referee");
    for path in ["/odds", "/train"] {
        let page = server.get(&format!("{path}{query}"));
        assert_eq!(page.status, 422, "{path}");
        assert!(page.text.contains("Without a referee"), "{path}");
    }
}

#[test]
fn somebody_who_has_left_is_skipped() {
    let server = serve("");
    let rules = json!({"players": "Ann, Bob", "referee": false});
    let host = server.open_and_start(json!({"game": "zilch", "rules": rules}));
    host.delete("/seats/1").ok();
    assert!(host.on_pages().get("").text.contains("id=\"totals\""));
    let round = host.play("35").ok()["round"].take();
    assert_eq!(round["holdings"], json!([0, 35]));
    assert_eq!(round["next"]["seat"], 2);
}

#[test]
fn a_shared_first_place_is_a_win_for_each() {
    let server = serve("");
    let settings = json!({"game": "neighbor", "rolls": "real", "rules": {"players": 3}});
    let host = server.open_and_start(settings);
    let table = host.play("places 1 2 1").ok();
    let result = json!({"winner": null, "net": null, "places": [1, 3, 1], "next": null});
    for (key, value) in result.as_object().unwrap() {
        assert_eq!(table["round"][key], *value, "{key}");
    }
    let lines = table["tally"].as_array().unwrap();
    let wins: Vec<_> = lines.iter().map(|line| &line["won"]).collect();
    assert_eq!(wins, [1, 0, 1]);
    host.get("/rounds/1/review").ok();
}
