//! PostgreSQL: shared by two servers, stalled, behind TLS and behind a pooler.

use std::{collections::BTreeMap, process::Command};

use serde_json::json;

use crate::{
    client::until,
    common::run,
    faults::{assert_recorded, roll_until_refused},
    servers::{Process, spawn},
};

fn url() -> String {
    std::env::var("DICECUP_TEST_POSTGRES").expect("the URL of a scratch database")
}

fn two_servers(flags: &str) -> [Process; 2] {
    [(); 2].map(|()| spawn(&url(), flags))
}

/// Has the script that runs the scratch database do something, and gives what it prints.
fn control(verb: &str) -> String {
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/postgres"))
        .arg(verb)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn one_table_is_played_across_both_and_outlives_either() {
    let [one, other] = two_servers("");
    let (here, mut acknowledged) = (one.endless(), BTreeMap::new());
    let there = here.at(&other);
    let mut sockets = [&here, &there].map(|host| host.socket("/live").unwrap());
    for host in [&here, &there].repeat(5) {
        let table = host.play("roll").ok();
        sockets.iter_mut().for_each(|socket| {
            assert_eq!(
                socket.table_where(|seen| seen["version"] == table["version"]),
                table
            )
        });
    }
    for _ in 0..10 {
        let roll = json!({"version": here.table()["version"], "move": "roll"});
        let race = std::thread::scope(|scope| {
            [&here, &there]
                .map(|host| scope.spawn(|| host.post("/moves", roll.clone()).status))
                .map(|thread| thread.join().unwrap())
        });
        assert!(race == [200, 409] || race == [409, 200], "{race:?}");
    }
    std::thread::scope(|scope| {
        scope.spawn(|| roll_until_refused(&here, &mut acknowledged));
        sockets[1].table_where(|table| table["round"]["moves"].as_u64() > Some(40));
        drop(one);
    });
    assert_recorded(&there, &acknowledged, 21);
    there.play("roll").ok();
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn bots_move_once_and_go_on_when_a_server_dies() {
    let [one, other] = two_servers("--bot-pace 20");
    let here = one.endless();
    let there = here.at(&other);
    let (_watcher, mut socket) = (
        here.socket("/live").unwrap(),
        there.socket("/live").unwrap(),
    );
    (1..=3).for_each(|seat| {
        _ = here
            .send("PATCH", &format!("/seats/{seat}"), json!({"bot": "casual"}))
            .ok()
    });
    socket.table_where(|table| table["round"]["moves"].as_u64() > Some(30));
    drop(one);
    socket.table_where(|table| table["round"]["moves"].as_u64() > Some(60));
    let end = until("the round is abandoned", || {
        Some(there.play("abandon"))
            .filter(|answer| answer.status == 200)
            .or_else(|| {
                there.send("PATCH", "/seats/1", json!({"bot": null}));
                None
            })
    });
    let verified = run(&["verify", "-"], there.get("/record").text);
    assert!(
        verified.out.contains(&format!(
            "all {} rolls",
            end.ok()["round"]["moves"].as_u64().unwrap() - 1
        )),
        "{verified:?}"
    );
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn servers_catch_up_after_the_database_restarts() {
    let [one, other] = two_servers("");
    let here = one.endless();
    let (before, mut socket) = (here.table(), here.at(&other).socket("/live").unwrap());
    control("crash");
    let roll = json!({"version": before["version"], "move": "roll"});
    let refused = [here.post("/moves", roll.clone()), one.get("/healthz")];
    control("resume");
    assert_eq!(refused.map(|answer| answer.problem()), ["503 storage"; 2]);
    let after = until("a move is stored", || {
        Some(here.post("/moves", roll.clone())).filter(|answer| answer.status == 200)
    })
    .ok();
    assert_eq!([socket.table(), socket.table()], [before, after]);

    here.send("DELETE", "", json!({})).ok();
    assert_eq!(socket.text(), None);
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn a_stalled_write_is_given_up_and_play_goes_on() {
    let server = spawn(&url(), "");
    let tables = [(); 2].map(|()| server.endless());
    tables.iter().for_each(|host| _ = host.play("roll").ok());
    control("stall");
    let refused = [tables[0].play("roll"), server.get("/healthz")];
    let moved = until("a new connection is made", || {
        Some(tables[1].play("roll")).filter(|answer| answer.status == 200)
    });
    control("wake");
    assert_eq!(refused.map(|answer| answer.problem()), ["503 storage"; 2]);
    assert_eq!(
        (&moved.ok()["round"]["moves"], server.get("/healthz").status),
        (&json!(2), 200)
    );
    until("the stalled table goes on", || {
        (tables[0].play("roll").status == 200).then_some(())
    });
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn tls_is_verified_directly_and_through_pgbouncer() {
    let (direct, pooled) = (url().replace("dicecup@", "guarded@"), control("pooler"));
    let authority = format!(
        "sslrootcert={}/authority.crt",
        std::env::var("DICECUP_TEST_PGDATA").unwrap()
    );
    for url in [direct, pooled] {
        let [one, other] =
            [(); 2].map(|()| spawn(&format!("{url}?sslmode=verify-full&{authority}"), ""));
        let host = one.endless();
        let mut socket = host.at(&other).socket("/live").unwrap();
        let moved = host.play("roll").ok();
        socket.table_where(|table| *table == moved);
        for unverified in ["sslmode=disable", "sslmode=verify-full"] {
            let ran = run(
                &[
                    "serve",
                    "--port",
                    "0",
                    "--database",
                    &format!("{url}?{unverified}"),
                ],
                "",
            );
            assert!(
                ran.code == 1 && ran.err.contains("cannot open the database"),
                "{ran:?}"
            );
        }
    }
}
