//! Kills, full disks, locks, damage and stalls.

use std::{collections::BTreeMap, time::Duration};

use serde_json::{Value, json};

use crate::{
    client::{Client, until},
    common::run,
    servers::{Database, serve, spawn},
};

/// Rolls until the server dies, noting the dice of each acknowledged move under its number.
pub fn roll_until_refused(host: &Client, acknowledged: &mut BTreeMap<u64, String>) {
    let Ok(mut answer) = host.try_send("GET", "", "") else {
        return;
    };
    for _ in 0..1500 {
        let roll = json!({"version": answer.ok()["version"], "move": "roll"}).to_string();
        let Some(next) = host
            .try_send("POST", "/moves", &roll)
            .ok()
            .filter(|answer| answer.status == 200)
        else {
            return;
        };
        let round = next.ok()["round"].clone();
        let dice: Vec<String> = round["dice"]
            .as_array()
            .unwrap()
            .iter()
            .map(Value::to_string)
            .collect();
        assert_eq!(
            acknowledged.insert(round["moves"].as_u64().unwrap(), dice.join(" ")),
            None,
            "a move was acknowledged twice"
        );
        answer = next;
    }
}

/// Every acknowledged move is in the record, with at most `unanswered` more.
pub fn assert_recorded(host: &Client, acknowledged: &BTreeMap<u64, String>, unanswered: usize) {
    let record = host.get("/record").text;
    let moves: Vec<&str> = record
        .lines()
        .filter_map(|line| Some(line.split_once(": ")?.1))
        .collect();
    assert!((acknowledged.len()..=acknowledged.len() + unanswered).contains(&moves.len()));
    acknowledged
        .iter()
        .for_each(|(&number, dice)| assert_eq!(moves[number as usize - 1], dice));
}

#[test]
fn kills_at_random_moments_lose_and_double_no_acknowledged_move() {
    let kills: u64 = std::env::var("DICECUP_TEST_KILLS").map_or(10, |kills| kills.parse().unwrap());
    let (database, mut total) = (Database::new(), 0);
    let mut server = spawn(&database.path, "");
    for batch in 0..kills.div_ceil(5) {
        let mut tables = [(); 6].map(|()| (server.endless(), BTreeMap::new()));
        for kill in 5 * batch..5 * batch + 5 {
            let hosts = tables.each_ref().map(|(host, _)| host.at(&server));
            std::thread::scope(|scope| {
                for (host, (_, acknowledged)) in hosts.iter().zip(&mut tables) {
                    scope.spawn(|| roll_until_refused(host, acknowledged));
                }
                std::thread::sleep(Duration::from_micros(30_000 + kill * 37_813 % 120_000));
                server.child.kill().unwrap();
            });
            server = spawn(&database.path, "");
            tables.iter().for_each(|(host, acknowledged)| {
                assert_recorded(&host.at(&server), acknowledged, 5)
            });
        }
        total += tables
            .iter()
            .map(|(_, acknowledged)| acknowledged.len())
            .sum::<usize>();
    }
    assert!(total > 0);
    println!("{total} acknowledged moves survived {kills} kills");
}

#[test]
fn after_a_kill_seats_and_tally_are_there_and_bots_and_timers_go_on() {
    let database = Database::new();
    let server = spawn(&database.path, "--bot-pace 60000");
    let host = server.open(json!({"game": "lcr", "rolls": "real", "timer": 1, "chip_value": 100}));
    let ann = host.join("Ann");
    host.post("/seats", json!({"name": "Pip", "bot": "casual"}))
        .ok();
    host.post("/rounds", json!({})).ok();
    ann.play("CCC").ok();
    host.send(
        "PATCH",
        "",
        json!({"game": "neighbor", "rolls": "virtual", "rules": {"first": "Pip"}}),
    )
    .ok();
    let before = host.post("/rounds", json!({})).ok();
    drop(server);

    let server = spawn(&database.path, "--bot-pace 0");
    let after = ann
        .at(&server)
        .socket("/live")
        .unwrap()
        .table_where(|table| table["moved_by"] == "timer");
    assert_eq!(
        (&after["seats"], &after["tally"], &after["debts"]),
        (&before["seats"], &before["tally"], &before["debts"])
    );
    ann.at(&server)
        .send("PATCH", "/seats/1", json!({"name": "Anna"}))
        .ok();
}

#[test]
fn a_locked_database_refuses_the_move_and_shows_it_to_nobody() {
    let server = serve("");
    let host = server.endless();
    let mut socket = host.socket("/live").unwrap();
    let (before, lock) = (socket.table(), server.database.run("BEGIN EXCLUSIVE"));
    assert_eq!(host.play("roll").problem(), "503 storage");
    assert_eq!(host.table(), before);
    drop(lock);
    let after = host.play("roll").ok();
    assert_eq!(
        (socket.table(), &after["round"]["moves"]),
        (after.clone(), &json!(1))
    );
}

/// A limit on file size fails writes as a full disk does, and needs no privileges.
#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    let (database, mut shell) = (Database::new(), std::process::Command::new("sh"));
    shell.args([
        "-c",
        r#"trap "" XFSZ; ulimit -f 600; exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_dicecup"),
    ]);
    let server = crate::servers::spawn_with(shell, &database.path, "");
    let (host, mut acknowledged) = (server.endless(), BTreeMap::new());
    roll_until_refused(&host, &mut acknowledged);
    assert_eq!(host.play("roll").problem(), "503 storage");
    assert_eq!(host.table()["round"]["moves"], acknowledged.len());
    drop(server);
    let server = spawn(&database.path, "");
    assert_recorded(&host.at(&server), &acknowledged, 0);
    host.at(&server).play("roll").ok();
}

#[test]
fn a_damaged_table_is_reported_and_kept_while_the_others_load() {
    let database = Database::new();
    let server = spawn(&database.path, "");
    let tables = [(); 5].map(|()| server.endless());
    tables
        .iter()
        .chain(&tables)
        .for_each(|host| _ = host.play("roll").ok());
    drop(server);
    let damage = [
        "UPDATE entries SET entry = '{' || entry",
        "UPDATE entries SET entry = x'ff00'",
        r#"UPDATE entries SET entry = '{"at":1,"step":{"do":"move","text":"stop","by":"player"}}'"#,
        "DELETE FROM entries",
    ];
    tables.iter().zip(damage).for_each(|(host, sql)| {
        _ = database.run(&format!(
            "{sql} WHERE code = '{}' AND version = 3",
            host.code()
        ))
    });

    let server = spawn(&database.path, "");
    for host in &tables[..4] {
        assert_eq!(host.at(&server).get("").problem(), "500 damaged");
        assert!(server.log().contains(host.code()));
    }
    tables[4].at(&server).play("roll").ok();
    database.run(&format!(
        "UPDATE entries SET entry = substr(entry, 2) WHERE code = '{}' AND version = 3",
        tables[0].code()
    ));
    assert_eq!(tables[0].at(&server).table()["round"]["moves"], 2);
}

#[test]
fn a_stalled_watcher_holds_up_nobody_and_is_dropped() {
    let server = serve("--request-timeout 1");
    let host =
        server.open(json!({"game": "lcr", "odds": false, "rules": {"players": 40, "chips": 20}}));
    host.post("/rounds", json!({})).ok();
    let _stalled = host.socket("/live").unwrap();
    let mut keen = host.socket("/live").unwrap();
    keen.table();
    until("the stalled socket is dropped", || {
        (0..20).for_each(|_| assert_eq!(host.play("roll").ok(), keen.table()));
        (server.metric("sockets") == 1.0).then_some(())
    });
}

#[test]
fn tables_expire_only_unstarted_or_past_the_retention() {
    let database = Database::new();
    let server = spawn(&database.path, "");
    let (unstarted, played) = (server.open(json!({"game": "lcr"})), server.endless());
    let named = server.open(json!({"game": "lcr", "name": "Sundays"}));
    drop(server);
    database.run("UPDATE entries SET at = at - 3 * 86400000");
    for (flags, statuses) in [
        ("--retention 4", [404, 200, 200]),
        ("--retention 2", [404; 3]),
    ] {
        let server = spawn(&database.path, flags);
        let gone = if statuses[1] == 404 { 2 } else { 1 };
        until("tables are deleted", || {
            (server.log().matches("table deleted").count() == gone).then_some(())
        });
        assert_eq!(
            [&unstarted, &played, &named].map(|host| host.at(&server).get("").status),
            statuses
        );
    }
}

#[test]
fn no_token_or_unrevealed_seed_gets_out() {
    let database = Database::new();
    let server = spawn(&database.path, "--log debug --log-json");
    let opened = server
        .post(
            "/api/tables",
            json!({"game": "lcr", "rules": {"players": 2, "chips": 20}}),
        )
        .ok();
    let (code, token) = (
        opened["code"].as_str().unwrap(),
        opened["token"].as_str().unwrap(),
    );
    let (browser, host) = (
        server.holding(&opened["token"]),
        server
            .holding(&opened["token"])
            .under(&format!("/api/tables/{code}")),
    );
    host.post("/rounds", json!({})).ok();
    let mut seen = host.play("roll").text;
    let pages = [
        "",
        "/panels/invite",
        "/panels/menu",
        "/panels/players",
        "/rounds/1",
        "/rounds/1/replay",
    ];
    seen.extend(pages.map(|page| browser.get(&format!("/t/{code}{page}")).text));
    seen.extend([
        host.get("/record").text,
        host.get("/odds").text,
        server.get("/metrics").text,
    ]);
    seen.extend(browser.socket(&format!("/t/{code}/live")).unwrap().text());

    let seed = host.play("abandon").ok()["round"]["seed"]
        .as_str()
        .unwrap()
        .to_owned();
    let log = server.log();
    assert!(
        log.lines().count() > 10
            && log
                .lines()
                .all(|line| serde_json::from_str::<Value>(line).is_ok())
    );
    assert!(
        ![&seen, &log]
            .iter()
            .any(|text| text.contains(&seed) || text.contains(token))
    );
    let stored = ["", "-wal"]
        .map(|suffix| {
            String::from_utf8_lossy(&std::fs::read(format!("{}{suffix}", database.path)).unwrap())
                .into_owned()
        })
        .concat();
    assert!(stored.contains(&seed) && !stored.contains(token));
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly() {
    for signal in ["-INT", "-TERM"] {
        let database = Database::new();
        let mut server = spawn(&database.path, "");
        let mut socket = server.endless().socket("/live").unwrap();
        socket.table();
        std::process::Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", server.child.id())])
            .status()
            .unwrap();
        assert!(socket.text().is_none() && server.child.wait().unwrap().success());
        assert!(
            !server.log().contains("WARN")
                && !std::fs::exists(format!("{}-wal", database.path)).unwrap()
        );
    }
}

#[test]
fn a_port_in_use_or_an_unusable_database_gets_a_plain_message() {
    let (server, database) = (serve(""), Database::new());
    let refusal = |port: &str, path: &str| {
        Some(run(&["serve", "--port", port, "--database", path], ""))
            .filter(|ran| ran.code == 1)
            .unwrap()
            .err
    };
    assert!(refusal(server.url.rsplit(':').next().unwrap(), &database.path).contains("is in use"));
    std::fs::write(
        &database.path,
        "Dear diary, this is not a database, and it must stay as it is.",
    )
    .unwrap();
    assert!(
        refusal("0", &format!("{}/below/tables.db", database.path))
            .contains("cannot open the database")
    );
    assert!(refusal("0", &database.path).contains("not a database"));
    assert!(
        std::fs::read_to_string(&database.path)
            .unwrap()
            .starts_with("Dear diary")
    );
}

/// `released/1.sql` is a database as the first release wrote it. It must open whole in every later one.
#[test]
fn a_released_database_opens() {
    let database = Database::new();
    std::fs::write(&database.path, "").unwrap();
    database.run(include_str!("released/1.sql"));
    let server = spawn(&database.path, "--retention 1000000");
    let record = include_str!("released/1.dice");
    let table = server.under(&format!(
        "/api/tables/{}",
        record.lines().next().unwrap().trim_start_matches("# ")
    ));
    let stored = |text: &str| crate::common::json(&["replay", "-"], text);
    // Its rounds get their dates from the log.
    let mut expected = stored(record);
    let found = stored(&table.get("/record").text);
    for (round, found) in expected["rounds"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .zip(found["rounds"].as_array().unwrap())
    {
        assert!(found["date"].as_str().unwrap().starts_with("2026-12-2"));
        round["date"] = found["date"].clone();
    }
    assert_eq!(found, expected);
    assert_eq!(
        (
            &table.table()["tally"],
            table.table()["debts"].as_array().unwrap().len()
        ),
        (&stored(record)["tally"], 1)
    );
}

/// `released/2.sql` has what the second release can store: past games, a merge, a latecomer, a correction and a host key.
#[test]
fn a_database_with_a_record_book_opens() {
    let database = Database::new();
    std::fs::write(&database.path, "").unwrap();
    database.run(include_str!("released/2.sql"));
    let (server, record) = (spawn(&database.path, ""), include_str!("released/2.dice"));
    let (code, key) = record
        .lines()
        .next()
        .unwrap()
        .trim_start_matches("# ")
        .split_once(' ')
        .unwrap();
    let table = server.under(&format!("/api/tables/{code}"));
    let read = |command: &str, text: &str| crate::common::json(&[command, "-"], text);
    assert_eq!(
        read("replay", &table.get("/record").text),
        read("replay", record)
    );
    assert_eq!(
        server.get(&format!("/api/standings?tables={code}")).ok(),
        read("standings", record)
    );
    let undone = table
        .holding(&table.post("/host-key/uses", json!({ "key": key })).ok()["token"])
        .play("undo")
        .ok();
    assert_eq!(
        (&undone["round"]["holdings"], &undone["seats"][1]["picture"]),
        (&json!([900, 400, 0]), &json!("panda"))
    );
}
