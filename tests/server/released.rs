//! A released database opens, answers and plays on as it did under the release that wrote it.
//!
//! `released/README.md` says what the fixtures hold.

use std::collections::BTreeMap;

use dicecup_rules::Record;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    client::Client,
    servers::{Database, Process, spawn},
};

/// Bots and a bid for host wait an hour, so that only a test's own calls change a table.
pub const STANDING_STILL: &str = "--bot-pace 3600000 --takeover-wait 3600";

/// One table of `released/3.sql`, with what the release answered about it.
#[derive(Deserialize)]
struct ReleasedTable {
    code: String,
    about: String,
    /// The token of each device, by the name of its player or as `host`.
    tokens: BTreeMap<String, Value>,
    /// The players whose tokens do not work, because their seats were opened or they left.
    unseated: Vec<String>,
    host_key: Option<String>,
    table: Value,
    record: String,
    standings: Value,
    results: String,
    /// The calls with which the release played on from the stored database.
    calls: Vec<Call>,
    table_after_calls: Value,
}

#[derive(Debug, Deserialize)]
struct Call {
    method: String,
    /// The path below the table's own.
    path: String,
    /// Whose token is sent, if anybody's.
    by: Option<String>,
    #[serde(default)]
    body: Value,
    /// The name by which later calls know the token in the answer.
    keep_token_as: Option<String>,
}

impl ReleasedTable {
    fn all() -> Vec<ReleasedTable> {
        let tables: Vec<_> = serde_json::from_str(include_str!("released/3.json")).unwrap();
        assert!(!tables.is_empty());
        tables
    }

    /// A client without a token, whose paths start at this table.
    fn client(&self, server: &Client) -> Client {
        server.under(&format!("/api/tables/{}", self.code))
    }
}

/// Today's server on a fresh copy of the released database.
struct Upgraded {
    server: Process,
    database: Database,
}

impl Upgraded {
    fn start() -> Upgraded {
        let database = Database::from_dump(include_str!("released/3.sql"));
        let server = spawn(&database.path, STANDING_STILL);
        Upgraded { server, database }
    }

    fn restart(self) -> Upgraded {
        let Upgraded { server, database } = self;
        drop(server);
        let server = spawn(&database.path, STANDING_STILL);
        Upgraded { server, database }
    }
}

/// Asserts that `found` has every key and value of `released`. It may have new keys as well.
pub fn assert_kept(found: &Value, released: &Value, path: &str) {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => {
            for (key, released) in released {
                let path = format!("{path}.{key}");
                let found = found.get(key).unwrap_or_else(|| panic!("{path} is gone"));
                assert_kept(found, released, &path);
            }
        }
        (Value::Array(found), Value::Array(released)) if found.len() == released.len() => {
            for (index, (found, released)) in found.iter().zip(released).enumerate() {
                assert_kept(found, released, &format!("{path}[{index}]"));
            }
        }
        // JSON makes no difference between 2 and 2.0.
        (Value::Number(found), Value::Number(released)) => {
            assert_eq!(found.as_f64(), released.as_f64(), "{path}");
        }
        _ => assert_eq!(found, released, "{path}"),
    }
}

/// Asserts that the table `found` is the `released` one, after the one entry that upgrades it.
fn assert_table_kept(mut found: Value, released: &Value, about: &str) {
    found["version"] = json!(found["version"].as_u64().unwrap() - 1);
    if about.starts_with("421") {
        // The release counted no wins in the tally of 421. Each round of these two has a winner.
        let tally = found["tally"].as_array_mut().unwrap();
        let wins: u64 = tally.iter().map(|line| line["won"].as_u64().unwrap()).sum();
        assert_eq!(tally[0]["played"], wins);
        tally.iter_mut().for_each(|line| line["won"] = json!(0));
    }
    assert_kept(&found, released, about);
}

/// The rounds of a game file as texts. The last stays the last, and the others are sorted, since
/// the release put past games by their dates and not as the book got them.
fn rounds(game_file: &str) -> Vec<String> {
    let rounds = game_file.parse::<Record>().unwrap().into_rounds();
    let mut texts: Vec<String> = rounds
        .into_iter()
        .map(|round| Record::new(round).to_string())
        .collect();
    let last = texts.len() - 1;
    texts[..last].sort();
    texts
}

/// Makes the calls with which the release played on at `released`.
fn play_on(server: &Client, released: &ReleasedTable) {
    let table = released.client(server);
    let mut tokens = released.tokens.clone();
    for call in &released.calls {
        let client = match &call.by {
            Some(name) => table.holding(&tokens[name]),
            None => table.clone(),
        };
        let mut body = call.body.clone();
        if body.get("move").is_some() {
            body["version"] = table.table()["version"].clone();
        }
        let answer = client.send(&call.method, &call.path, body);
        assert!(
            answer.status < 300,
            "{}: {call:?} gave {answer:?}",
            released.about
        );
        if let Some(name) = &call.keep_token_as {
            tokens.insert(name.clone(), answer.ok()["token"].clone());
        }
    }
}

#[test]
fn every_table_keeps_its_json() {
    let upgraded = Upgraded::start();
    for released in ReleasedTable::all() {
        let found = released.client(&upgraded.server).table();
        assert_table_kept(found, &released.table, &released.about);
    }
}

#[test]
fn every_game_file_has_the_same_rounds() {
    let upgraded = Upgraded::start();
    for released in ReleasedTable::all() {
        let found = released.client(&upgraded.server).get("/record").text;
        assert_eq!(
            rounds(&found),
            rounds(&released.record),
            "{}",
            released.about
        );
    }
}

#[test]
fn every_record_book_keeps_its_standings_and_results() {
    let upgraded = Upgraded::start();
    for released in ReleasedTable::all() {
        let get = |route: &str| {
            let path = format!("/api/{route}?tables={}", released.code);
            upgraded.server.get(&path)
        };
        assert_kept(&get("standings").ok(), &released.standings, &released.about);
        let results = get("results.csv").text;
        assert_eq!(results.lines().count(), released.results.lines().count());
        let table = released.client(&upgraded.server);
        for (row, old_row) in results.lines().zip(released.results.lines()).skip(1) {
            let (figures, id) = row.rsplit_once(',').unwrap();
            let (old_figures, old_id) = old_row.rsplit_once(',').unwrap();
            assert_eq!(figures, old_figures, "{}", released.about);
            // A result has an id of its own, and the one that the release gave still finds it.
            assert_eq!(table.get(&format!("/results/{old_id}")).ok()["id"], id);
        }
    }
}

#[test]
fn tokens_and_host_links_keep_their_rights() {
    let upgraded = Upgraded::start();
    let mut links_used = 0;
    for released in ReleasedTable::all() {
        let table = released.client(&upgraded.server);
        let rename = |token: &Value| {
            let change = json!({"name": "Upgraded"});
            table.holding(token).send("PATCH", "", change).status
        };
        let host_token = &released.tokens["host"];
        for (name, token) in &released.tokens {
            let expected = if token == host_token {
                200
            } else if released.unseated.contains(name) {
                401
            } else {
                403
            };
            assert_eq!(rename(token), expected, "{}: {name}", released.about);
        }
        if let Some(key) = &released.host_key {
            let used = table.post("/host-key/uses", json!({ "key": key })).ok();
            assert_eq!(rename(&used["token"]), 200, "{}", released.about);
            links_used += 1;
        }
    }
    assert_eq!(links_used, 2);
}

/// The calls also bring out what a table's JSON does not show, such as who waits for a seat, the
/// entropy for the next round, and what an undo would restore.
#[test]
fn every_table_plays_on_as_it_did_in_the_release() {
    let tables = ReleasedTable::all();
    let assert_played_on = |server: &Client| {
        for released in &tables {
            let found = released.client(server).table();
            assert_table_kept(found, &released.table_after_calls, &released.about);
        }
    };
    let upgraded = Upgraded::start();
    for released in &tables {
        play_on(&upgraded.server, released);
    }
    assert_played_on(&upgraded.server);

    // Each log holds today's entries after the release's, and must load like that too.
    let upgraded = upgraded.restart();
    assert_played_on(&upgraded.server);
}

#[test]
fn a_database_of_version_3_answers_as_it_did_and_plays_on() {
    let database = Database::from_dump(include_str!("released/4.sql"));
    let server = spawn(&database.path, STANDING_STILL);
    let released: Value = serde_json::from_str(include_str!("released/4.json")).unwrap();
    for (path, answer) in released["answers"].as_object().unwrap() {
        assert_kept(&server.get(&format!("/api/{path}")).ok(), answer, path);
    }
    for table in released["in_play"].as_array().unwrap() {
        let path = format!("/api/tables/{}", table["code"].as_str().unwrap());
        let host = server.under(&path).holding(&table["token"]);
        host.play(table["move"].as_str().unwrap()).ok();
    }
}
