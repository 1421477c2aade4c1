//! Naming a database, sharing it, and copying it.

use std::collections::BTreeMap;

use crate::{
    client::until,
    common::run,
    faults::{assert_recorded, roll_until_refused},
    servers::{Database, serve, spawn},
};

fn refusal(args: &[&str]) -> String {
    let ran = run(args, "");
    assert_eq!(ran.code, 1, "{ran:?}");
    ran.err
}

#[test]
fn a_database_is_a_file_or_a_url_and_a_password_is_never_printed() {
    let serving = |database| refusal(&["serve", "--port", "0", "--database", database]);
    assert!(serving(":memory:").contains("would lose every table"));
    let settings = serving("host=db user=ann password=hunter2");
    assert!(settings.contains("postgres://") && !settings.contains("hunter2"));
    let database = Database::new();
    spawn(&format!("sqlite://{}", database.path), "").endless();
    assert!(std::fs::exists(&database.path).unwrap());
}

#[test]
fn a_second_server_on_one_file_refuses_to_start() {
    let database = Database::new();
    let first = spawn(&database.path, "");
    assert!(refusal(&["serve", "--port", "0", "--database", &database.path]).contains(&first.url));
    drop(first);
    spawn(&database.path, "").endless();
}

#[test]
fn requests_to_a_locked_file_fail_together_and_health_says_so() {
    let server = serve("");
    let (hosts, lock) = (
        [(); 8].map(|()| server.endless()),
        server.database.run("BEGIN EXCLUSIVE"),
    );
    std::thread::scope(|scope| {
        hosts.iter().for_each(|host| {
            _ = scope.spawn(|| assert_eq!(host.play("roll").problem(), "503 storage"))
        });
    });
    assert!(
        server.metric("storage_errors_total") < 8.0,
        "each waited for the one before"
    );
    assert_eq!(server.get("/healthz").problem(), "503 storage");
    drop(lock);
    until("a move is stored", || {
        (hosts[0].play("roll").status == 200).then_some(())
    });
    assert_eq!(server.get("/healthz").status, 200);
}

#[test]
fn a_backup_made_under_writes_is_whole_and_private() {
    let (database, copy) = (Database::new(), Database::new());
    let mut server = spawn(&database.path, "");
    let (host, mut acknowledged) = (server.endless(), BTreeMap::new());
    let backup = ["backup", &copy.path, "--database", &database.path];
    let before = std::thread::scope(|scope| {
        scope.spawn(|| roll_until_refused(&host, &mut acknowledged));
        let before = until("moves are made", || {
            host.table()["round"]["moves"]
                .as_u64()
                .filter(|&moves| moves > 20)
        });
        let ran = run(&backup, "");
        server.child.kill().unwrap();
        assert_eq!(ran.code, 0, "{ran:?}");
        before
    });
    assert!(refusal(&backup).contains("exists already"));
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(&copy.path).unwrap()) & 0o077,
        0
    );
    let restored = spawn(&copy.path, "");
    let kept = host.at(&restored).table()["round"]["moves"]
        .as_u64()
        .unwrap();
    acknowledged.retain(|&number, _| number <= kept);
    assert!(kept >= before);
    assert_recorded(&host.at(&restored), &acknowledged, 1);
}
