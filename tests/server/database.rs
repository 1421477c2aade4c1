//! Naming a database, sharing it, copying it and upgrading it.

use std::fs;

use serde_json::{Value, json};

use crate::{
    client::{Client, moves, wait_for},
    common::run,
    faults::{Acknowledged, assert_recorded, roll_until_refused},
    released::STANDING_STILL,
    servers::{Database, refusal_of, serve, spawn},
};

fn refusal_to_serve(database: &str) -> String {
    refusal_of(&["serve", "--port", "0", "--database", database])
}

#[test]
fn a_database_is_a_file_or_a_url_and_a_password_is_never_printed() {
    assert!(refusal_to_serve(":memory:").contains("would lose every table"));
    let refusal = refusal_to_serve("host=db user=ann password=hunter2");
    assert!(refusal.contains("postgres://"));
    assert!(!refusal.contains("hunter2"));

    let database = Database::new();
    spawn(&format!("sqlite://{}", database.path), "").endless();
    assert!(fs::exists(&database.path).unwrap());
}

#[test]
fn a_second_server_on_one_file_refuses_to_start() {
    let database = Database::new();
    let first = spawn(&database.path, "");
    assert!(refusal_to_serve(&database.path).contains(&first.url));
    drop(first);
    spawn(&database.path, "").endless();
}

#[test]
fn requests_to_a_locked_file_fail_together_and_health_says_so() {
    let server = serve("");
    let hosts = [(); 8].map(|()| server.endless());
    let lock = server.database.run("BEGIN EXCLUSIVE");
    std::thread::scope(|scope| {
        for host in &hosts {
            scope.spawn(|| assert_eq!(host.play("roll").problem(), "503 storage"));
        }
    });
    assert!(
        server.metric("storage_errors_total") < 8.0,
        "each waited for the one before"
    );
    assert_eq!(server.get("/healthz").problem(), "503 storage");

    drop(lock);
    wait_for("a move is stored", || hosts[0].play("roll").status == 200);
    assert_eq!(server.get("/healthz").status, 200);
}

#[test]
fn a_backup_made_under_writes_is_whole_and_private() {
    const MOVES_BEFORE: u64 = 20;
    let database = Database::new();
    let copy = Database::new();
    let backup = ["backup", &copy.path, "--database", &database.path];
    let mut server = spawn(&database.path, "");
    let host = server.endless();
    let mut acknowledged = Acknowledged::new();
    let moves_before = std::thread::scope(|scope| {
        scope.spawn(|| roll_until_refused(&host, &mut acknowledged));
        wait_for("moves are made", || moves(&host.table()) > MOVES_BEFORE);
        let moves_before = moves(&host.table());
        let ran = run(&backup, "");
        server.child.kill().unwrap();
        assert_eq!(ran.code, 0, "{ran:?}");
        moves_before
    });

    assert!(refusal_of(&backup).contains("exists already"));
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let for_others = fs::metadata(&copy.path).unwrap().mode() & 0o077;
        assert_eq!(for_others, 0);
    }

    let restored = spawn(&copy.path, "");
    let host = host.at(&restored);
    let moves_kept = moves(&host.table());
    assert!(moves_kept >= moves_before);
    acknowledged.retain(|&number, _| number <= moves_kept);
    assert_recorded(&host, &acknowledged, 1);
}

#[test]
fn an_older_database_is_copied_aside_once_and_a_kill_while_it_is_upgraded_loses_nothing() {
    let dump = include_str!("released/3.sql");
    let tables: Vec<Value> = serde_json::from_str(include_str!("released/3.json")).unwrap();
    let path_of = |table: &Value| format!("/api/tables/{}", table["code"].as_str().unwrap());
    let database = Database::from_dump(dump);
    let copy = format!("{}.schema-2", database.path);

    // Each server is killed as soon as one more table has been upgraded, with others under way.
    for upgraded in 0..3 {
        let mut server = spawn(&database.path, STANDING_STILL);
        let client = Client::new(&server.url);
        std::thread::scope(|scope| {
            for table in &tables {
                scope.spawn(|| client.try_send("GET", &path_of(table), "").is_ok());
            }
            client.get(&path_of(&tables[upgraded])).ok();
            server.child.kill().unwrap();
        });
    }
    let server = spawn(&database.path, STANDING_STILL);
    for table in &tables {
        let found = server.get(&path_of(table)).ok();
        assert_eq!(found["debts"], table["table"]["debts"]);
        assert_eq!(
            found["version"],
            table["table"]["version"].as_u64().unwrap() + 1
        );
        let path = format!("/api/standings?tables={}", found["code"].as_str().unwrap());
        assert_eq!(server.get(&path).ok(), table["standings"]);
    }

    // The copy is the database as the release left it, and upgrades in its turn.
    assert!(!String::from_utf8_lossy(&fs::read(&copy).unwrap()).contains("CREATE TABLE facts"));
    assert!(!fs::exists(format!("{}.schema-3", database.path)).unwrap());
    let restored = spawn(&copy, STANDING_STILL);
    assert_eq!(
        restored.get(&path_of(&tables[0])).ok()["debts"],
        tables[0]["table"]["debts"]
    );
}

#[test]
fn an_older_database_that_cannot_be_copied_aside_is_left_as_it_is() {
    let database = Database::from_dump(include_str!("released/3.sql"));
    fs::create_dir(format!("{}.schema-2", database.path)).unwrap();
    assert!(refusal_to_serve(&database.path).contains("must be copied to"));
    let stored = fs::read(&database.path).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains("CREATE TABLE facts"));
}

#[test]
fn the_tables_of_a_database_are_listed_while_it_is_served() {
    let database = Database::new();
    let list = ["tables", "--database", &database.path];
    assert!(refusal_of(&list).contains("cannot open the database"));

    let server = spawn(&database.path, "");
    let settings = json!({"game": "lcr", "name": "Sundays", "rules": {"players": "Ann, Bob"}});
    let opened = server.post("/api/tables", settings).ok();
    let code = opened["code"].as_str().unwrap();
    assert_eq!(
        run(&list, "").out,
        format!("{code}  Sundays · Ann and Bob\n")
    );
}
