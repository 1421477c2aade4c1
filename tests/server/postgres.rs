//! PostgreSQL: shared by two servers, stalled, behind TLS and behind a pooler.

use std::process::Command;

use serde_json::json;

use crate::{
    client::{moves, until, wait_for},
    common::run,
    faults::{Acknowledged, assert_recorded, roll_until_refused},
    servers::{Process, refusal_of, spawn},
};

fn database_url() -> String {
    std::env::var("DICECUP_TEST_POSTGRES").expect("the URL of a scratch database")
}

fn two_servers(url: &str, flags: &str) -> [Process; 2] {
    [spawn(url, flags), spawn(url, flags)]
}

/// Has the script that runs the scratch database do something, and returns what it prints.
fn control(verb: &str) -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/postgres");
    let output = Command::new(script).arg(verb).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn one_table_is_played_across_both_and_outlives_either() {
    const MOVES_IN_TURN: usize = 10;
    const RACES: usize = 10;
    let [one, other] = two_servers(&database_url(), "");
    let here = one.endless();
    let there = here.at(&other);
    let mut sockets = [
        here.socket("/live").unwrap(),
        there.socket("/live").unwrap(),
    ];

    for host in [&here, &there].into_iter().cycle().take(MOVES_IN_TURN) {
        let table = host.play("roll").ok();
        for socket in &mut sockets {
            assert_eq!(
                socket.table_where(|seen| seen["version"] == table["version"]),
                table
            );
        }
    }

    for _ in 0..RACES {
        let roll = json!({"version": here.table()["version"], "move": "roll"});
        let mut statuses = std::thread::scope(|scope| {
            let senders = [&here, &there]
                .map(|host| scope.spawn(|| host.post("/moves", roll.clone()).status));
            senders.map(|sender| sender.join().unwrap())
        });
        statuses.sort_unstable();
        assert_eq!(statuses, [200, 409]);
    }

    let mut acknowledged = Acknowledged::new();
    std::thread::scope(|scope| {
        scope.spawn(|| roll_until_refused(&here, &mut acknowledged));
        sockets[1].table_where(|table| moves(table) > 40);
        drop(one);
    });
    // The kill may have cut off the answer to one more move.
    assert_recorded(&there, &acknowledged, MOVES_IN_TURN + RACES + 1);
    there.play("roll").ok();
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn bots_move_once_and_go_on_when_a_server_dies() {
    let [one, other] = two_servers(&database_url(), "--bot-pace 20");
    let here = one.endless();
    let there = here.at(&other);
    let _watcher_here = here.socket("/live").unwrap();
    let mut socket = there.socket("/live").unwrap();
    here.hand_seats_to_bots();
    socket.table_where(|table| moves(table) > 30);
    drop(one);
    socket.table_where(|table| moves(table) > 60);

    // With a person in one seat, the bots soon stop, and the round can be abandoned.
    there.patch("/seats/1", json!({"bot": null})).ok();
    let end = until("the round is abandoned", || there.play("abandon").if_ok()).ok();
    let rolls = moves(&end) - 1;
    let verified = run(&["verify", "-"], there.get("/record").text);
    assert!(
        verified.out.contains(&format!("all {rolls} rolls")),
        "{verified:?}"
    );
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn servers_catch_up_after_the_database_restarts() {
    let [one, other] = two_servers(&database_url(), "");
    let here = one.endless();
    let before = here.table();
    let mut socket_there = here.at(&other).socket("/live").unwrap();
    let roll = || {
        here.post(
            "/moves",
            json!({"version": before["version"], "move": "roll"}),
        )
    };

    // Nothing is asserted while the database is down, so that a failure cannot leave it so.
    control("crash");
    let refused_move = roll();
    let health = one.get("/healthz");
    control("resume");
    assert_eq!(refused_move.problem(), "503 storage");
    assert_eq!(health.problem(), "503 storage");

    let after = until("a move is stored", || roll().if_ok()).ok();
    assert_eq!(socket_there.table(), before);
    assert_eq!(socket_there.table(), after);

    here.delete("").ok();
    assert_eq!(socket_there.text(), None);
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn a_stalled_write_is_given_up_and_play_goes_on() {
    let server = spawn(&database_url(), "");
    let stalled = server.endless();
    let other = server.endless();
    stalled.play("roll").ok();
    other.play("roll").ok();

    control("stall");
    let refused_move = stalled.play("roll");
    let health = server.get("/healthz");
    let moved = until("a new connection is made", || other.play("roll").if_ok());
    control("wake");

    assert_eq!(refused_move.problem(), "503 storage");
    assert_eq!(health.problem(), "503 storage");
    assert_eq!(moves(&moved.ok()), 2);
    assert_eq!(server.get("/healthz").status, 200);
    wait_for("the stalled table goes on", || {
        stalled.play("roll").status == 200
    });
}

#[test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
fn tls_is_verified_directly_and_through_pgbouncer() {
    let folder = std::env::var("DICECUP_TEST_PGDATA").unwrap();
    let direct = database_url().replace("dicecup@", "guarded@");
    for url in [direct, control("pooler")] {
        let verified = format!("{url}?sslmode=verify-full&sslrootcert={folder}/authority.crt");
        let [one, other] = two_servers(&verified, "");
        let host = one.endless();
        let mut socket = host.at(&other).socket("/live").unwrap();
        let moved = host.play("roll").ok();
        socket.table_where(|table| *table == moved);

        // Without TLS the database refuses us, and without its authority we refuse it.
        for mode in ["disable", "verify-full"] {
            let unverified = format!("{url}?sslmode={mode}");
            let refusal = refusal_of(&["serve", "--port", "0", "--database", &unverified]);
            assert!(refusal.contains("cannot open the database"), "{refusal}");
        }
    }
}
