//! The databases `released/1.sql` and `released/2.sql` open, and hold the games that their game
//! files do.

use serde_json::{Value, json};

use crate::{
    common,
    released::assert_kept,
    servers::{Database, spawn},
};

/// What the `command` prints about a game file, as JSON.
fn read(command: &str, game_file: &str) -> Value {
    common::json(&[command, "-"], game_file)
}

/// The comment on a fixture's first line, which says how to reach its table.
fn heading(game_file: &str) -> &str {
    game_file.lines().next().unwrap().trim_start_matches("# ")
}

#[test]
fn the_first_database_opens_and_its_rounds_get_dates_and_places() {
    let database = Database::from_dump(include_str!("released/1.sql"));
    let game_file = include_str!("released/1.dice");
    let code = heading(game_file);
    let server = spawn(&database.path, "--retention 1000000");
    let table = server.under(&format!("/api/tables/{code}"));

    // The release's game file has no dates. Its rounds get theirs from the times in the log.
    let mut expected = read("replay", game_file);
    let found = read("replay", &table.get("/record").text);
    for (index, round) in found["rounds"].as_array().unwrap().iter().enumerate() {
        assert!(round["date"].as_str().unwrap().starts_with("2026-12-2"));
        expected["rounds"][index]["date"] = round["date"].clone();
    }
    assert_eq!(found, expected);
    assert_kept(&table.table()["tally"], &expected["tally"], "tally");
    assert_eq!(table.table()["debts"].as_array().unwrap().len(), 1);

    let path = format!("/api/standings?tables={code}&since=2026-12-20&until=2026-12-30");
    let standings = server.get(&path).ok();
    assert!(standings["rounds"].as_u64().unwrap() > 1);
    assert_eq!(standings, read("standings", game_file));
}

/// It has past games, joined names, a latecomer, a correction and a host key.
#[test]
fn the_second_database_opens_with_its_record_book() {
    let database = Database::from_dump(include_str!("released/2.sql"));
    let game_file = include_str!("released/2.dice");
    let (code, host_key) = heading(game_file).split_once(' ').unwrap();
    let server = spawn(&database.path, "");
    let table = server.under(&format!("/api/tables/{code}"));

    assert_eq!(
        read("replay", &table.get("/record").text),
        read("replay", game_file)
    );
    let standings = server.get(&format!("/api/standings?tables={code}")).ok();
    assert_eq!(standings, read("standings", game_file));

    let new_host = table
        .post("/host-key/uses", json!({ "key": host_key }))
        .ok();
    let undone = table.holding(&new_host["token"]).play("undo").ok();
    assert_eq!(undone["round"]["holdings"], json!([900, 400, 0]));
    assert_eq!(undone["seats"][1]["picture"], "panda");
}
