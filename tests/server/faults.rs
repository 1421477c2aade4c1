//! Kills, full disks, locks, damage and stalls.

use std::{collections::BTreeMap, fs, time::Duration};

use serde_json::{Value, json};

use crate::{
    client::{Answer, Client, moves, wait_for},
    servers::{Database, refusal_of, serve, spawn},
};

/// The dice of each move that a server has acknowledged, under the move's number.
pub type Acknowledged = BTreeMap<u64, String>;

/// Rolls at an endless table until the server dies or refuses.
pub fn roll_until_refused(host: &Client, acknowledged: &mut Acknowledged) {
    let Ok(answer) = host.try_send("GET", "", "") else {
        return;
    };
    let mut table = answer.ok();
    // Even an endless table's chips would run out in the end.
    for _ in 0..1500 {
        let roll = json!({"version": table["version"], "move": "roll"}).to_string();
        let Some(answer) = host
            .try_send("POST", "/moves", &roll)
            .ok()
            .and_then(Answer::if_ok)
        else {
            return;
        };
        table = answer.ok();
        let faces = table["round"]["dice"].as_array().unwrap();
        let dice: Vec<String> = faces.iter().map(Value::to_string).collect();
        let earlier = acknowledged.insert(moves(&table), dice.join(" "));
        assert_eq!(earlier, None, "a move was acknowledged twice");
    }
}

/// Asserts that every acknowledged move is in the record, with at most `unanswered` more.
pub fn assert_recorded(host: &Client, acknowledged: &Acknowledged, unanswered: usize) {
    let record = host.get("/record").text;
    let recorded: Vec<&str> = record
        .lines()
        .filter_map(|line| line.split_once(": "))
        .map(|(_player, dice)| dice)
        .collect();
    assert!(recorded.len() >= acknowledged.len());
    assert!(recorded.len() <= acknowledged.len() + unanswered);
    for (&number, dice) in acknowledged {
        assert_eq!(recorded[number as usize - 1], dice);
    }
}

#[test]
fn kills_at_random_moments_lose_and_double_no_acknowledged_move() {
    // Fresh tables are opened this often, so that none comes near its end.
    const KILLS_PER_TABLE: usize = 5;
    let kills: usize =
        std::env::var("DICECUP_TEST_KILLS").map_or(10, |kills| kills.parse().unwrap());
    let database = Database::new();
    let mut server = spawn(&database.path, "");
    let mut survivors = 0;

    for first_kill in (0..kills).step_by(KILLS_PER_TABLE) {
        let mut tables = [(); 6].map(|()| (server.endless(), Acknowledged::new()));
        for kill in first_kill..first_kill + KILLS_PER_TABLE {
            // The moments are spread between 30 and 150 ms, and are the same in every run.
            let lifetime = Duration::from_micros(30_000 + kill as u64 * 37_813 % 120_000);
            std::thread::scope(|scope| {
                for (host, acknowledged) in &mut tables {
                    let host = host.at(&server);
                    scope.spawn(move || roll_until_refused(&host, acknowledged));
                }
                std::thread::sleep(lifetime);
                server.child.kill().unwrap();
                // Until the process has gone, it still holds the database's lock.
                server.child.wait().unwrap();
            });

            server = spawn(&database.path, "");
            for (host, acknowledged) in &tables {
                // Each kill may have cut off the answer to one stored move.
                assert_recorded(&host.at(&server), acknowledged, KILLS_PER_TABLE);
            }
        }
        for (_, acknowledged) in &tables {
            survivors += acknowledged.len();
        }
    }
    assert!(survivors > 0);
    println!("{survivors} acknowledged moves survived {kills} kills");
}

#[test]
fn after_a_kill_seats_and_tally_are_there_and_bots_and_timers_go_on() {
    let database = Database::new();
    let server = spawn(&database.path, "--bot-pace 60000");
    let host = server.open(json!({"game": "lcr", "rolls": "real", "timer": 1, "chip_value": 100}));
    let ann = host.join("Ann");
    host.post("/seats", json!({"name": "Pip", "bot": "casual"}))
        .ok();
    host.start_round();
    ann.play("CCC").ok();
    let next_game = json!({"game": "neighbor", "rolls": "virtual", "rules": {"first": "Pip"}});
    host.patch("", next_game).ok();
    let before = host.start_round();
    drop(server);

    let server = spawn(&database.path, "--bot-pace 0");
    let ann = ann.at(&server);
    let mut socket = ann.socket("/live").unwrap();
    let after = socket.table_where(|table| table["moved_by"] == "timer");
    for key in ["seats", "tally", "debts"] {
        assert_eq!(after[key], before[key], "{key}");
    }
    ann.patch("/seats/1", json!({"name": "Anna"})).ok();
}

#[test]
fn a_locked_database_refuses_the_move_and_shows_it_to_nobody() {
    let server = serve("");
    let host = server.endless();
    let mut socket = host.socket("/live").unwrap();
    let before = socket.table();

    let lock = server.database.run("BEGIN EXCLUSIVE");
    assert_eq!(host.play("roll").problem(), "503 storage");
    assert_eq!(host.table(), before);
    drop(lock);

    let after = host.play("roll").ok();
    assert_eq!(moves(&after), 1);
    assert_eq!(socket.table(), after);
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    // A limit on file size fails writes as a full disk does, and needs no privileges.
    let mut limited = std::process::Command::new("sh");
    let script = r#"trap "" XFSZ; ulimit -f 600; exec "$0" "$@""#;
    limited.args(["-c", script, env!("CARGO_BIN_EXE_dicecup")]);
    let database = Database::new();
    let server = crate::servers::spawn_with(limited, &database.path, "");
    let host = server.endless();
    let mut acknowledged = Acknowledged::new();
    roll_until_refused(&host, &mut acknowledged);
    assert_eq!(host.play("roll").problem(), "503 storage");
    assert_eq!(moves(&host.table()), acknowledged.len() as u64);
    drop(server);

    let server = spawn(&database.path, "");
    assert_recorded(&host.at(&server), &acknowledged, 0);
    host.at(&server).play("roll").ok();
}

#[test]
fn a_damaged_table_is_reported_and_kept_while_the_others_load() {
    let database = Database::new();
    let server = spawn(&database.path, "");
    let table_with_two_moves = || {
        let host = server.endless();
        host.play("roll").ok();
        host.play("roll").ok();
        host
    };
    let sound = table_with_two_moves();
    let damaged = [(); 4].map(|()| table_with_two_moves());
    drop(server);

    let edit_first_move = |host: &Client, statement: &str| {
        database.run(&format!(
            "{statement} WHERE code = '{}' AND version = 3",
            host.code()
        ));
    };
    let illegal_move = r#"{"at":1,"step":{"do":"move","text":"stop","by":"player"}}"#;
    edit_first_move(&damaged[0], "UPDATE entries SET entry = '{' || entry");
    edit_first_move(&damaged[1], "UPDATE entries SET entry = x'ff00'");
    edit_first_move(
        &damaged[2],
        &format!("UPDATE entries SET entry = '{illegal_move}'"),
    );
    edit_first_move(&damaged[3], "DELETE FROM entries");

    let server = spawn(&database.path, "");
    for host in &damaged {
        assert_eq!(host.at(&server).get("").problem(), "500 damaged");
        assert!(server.log().contains(host.code()));
    }
    sound.at(&server).play("roll").ok();

    // A table that is repaired loads again, with no restart.
    edit_first_move(&damaged[0], "UPDATE entries SET entry = substr(entry, 2)");
    assert_eq!(moves(&damaged[0].at(&server).table()), 2);
}

#[test]
fn a_stalled_watcher_holds_up_nobody_and_is_dropped() {
    let server = serve("--request-timeout 1");
    // A large table fills the stalled socket's buffers sooner.
    let rules = json!({"players": 40, "chips": 20});
    let host = server.open_and_start(json!({"game": "lcr", "odds": false, "rules": rules}));
    let _stalled = host.socket("/live").unwrap();
    let mut keen = host.socket("/live").unwrap();
    keen.table();
    wait_for("the stalled socket is dropped", || {
        for _ in 0..20 {
            assert_eq!(host.play("roll").ok(), keen.table());
        }
        server.metric("sockets") == 1.0
    });
}

#[test]
fn tables_expire_only_unstarted_or_past_the_retention() {
    let database = Database::new();
    let server = spawn(&database.path, "");
    let unstarted = server.open(json!({"game": "lcr"}));
    let played = server.endless();
    let named = server.open(json!({"game": "lcr", "name": "Sundays"}));
    drop(server);
    database.run("UPDATE entries SET at = at - 3 * 86400000");

    let statuses_after = |flags: &str, deletions: usize| {
        let server = spawn(&database.path, flags);
        wait_for("tables are deleted", || {
            server.log().matches("table erased").count() == deletions
        });
        [&unstarted, &played, &named].map(|host| host.at(&server).get("").status)
    };
    assert_eq!(statuses_after("--retention 4", 1), [404, 200, 200]);
    assert_eq!(statuses_after("--retention 2", 2), [404, 404, 404]);
}

#[test]
fn no_token_or_unrevealed_seed_gets_out() {
    let database = Database::new();
    let server = spawn(&database.path, "--log debug --log-json");
    let settings = json!({"game": "lcr", "rules": {"players": 2, "chips": 20}});
    let opened = server.post("/api/tables", settings).ok();
    let token = opened["token"].as_str().unwrap();
    let path = format!("/api/tables/{}", opened["code"].as_str().unwrap());
    let host = server.holding(&opened["token"]).under(&path);
    host.start_round();

    let mut seen = host.play("roll").text;
    let browser = host.on_pages();
    for page in [
        "",
        "/panels/invite",
        "/panels/menu",
        "/panels/players",
        "/rounds/1",
        "/rounds/1/replay",
    ] {
        seen += &browser.get(page).text;
    }
    seen += &browser.socket("/live").unwrap().text().unwrap();
    seen += &host.get("/record").text;
    seen += &host.get("/odds").text;
    seen += &server.get("/metrics").text;
    seen += &server.holding(&opened["token"]).get("/api/copies").text;

    let ended = host.play("abandon").ok();
    let seed = ended["round"]["seed"].as_str().unwrap();
    let log = server.log();
    assert!(log.lines().count() > 10);
    for line in log.lines() {
        assert!(serde_json::from_str::<Value>(line).is_ok(), "{line}");
    }
    for text in [&seen, &log] {
        assert!(!text.contains(seed));
        assert!(!text.contains(token));
    }
    let stored = database.contents();
    assert!(stored.contains(seed));
    assert!(!stored.contains(token));
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly() {
    for signal in ["-INT", "-TERM"] {
        let database = Database::new();
        let mut server = spawn(&database.path, "");
        let mut socket = server.endless().socket("/live").unwrap();
        socket.table();

        let kill = format!("kill {signal} {}", server.child.id());
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap();
        assert_eq!(socket.text(), None);
        assert!(server.child.wait().unwrap().success());
        assert!(!server.log().contains("WARN"));
        // SQLite removes its write-ahead log when the database is closed properly.
        assert!(!fs::exists(format!("{}-wal", database.path)).unwrap());
    }
}

#[test]
fn a_port_in_use_or_an_unusable_database_gets_a_plain_message() {
    let refusal =
        |port: &str, path: &str| refusal_of(&["serve", "--port", port, "--database", path]);
    let database = Database::new();
    let server = serve("");
    let port_in_use = server.url.rsplit(':').next().unwrap();
    assert!(refusal(port_in_use, &database.path).contains("is in use"));

    let diary = "Dear diary, this is not a database, and it must stay as it is.";
    fs::write(&database.path, diary).unwrap();
    let below_a_file = format!("{}/below/tables.db", database.path);
    assert!(refusal("0", &below_a_file).contains("cannot open the database"));
    assert!(refusal("0", &database.path).contains("not a database"));
    assert_eq!(fs::read_to_string(&database.path).unwrap(), diary);
}
