//! One suite for both databases.

use std::collections::BTreeSet;

use dicecup_service::Runtime;
use sqlx::{Connection, PgConnection};

use super::*;
use crate::system::System;

/// The time of every row here.
const AT: u64 = 5000;

/// The row at `version` of a log in which the table opens, and every second entry starts a round.
fn row(version: u64) -> Row {
    let starts_something = version == 1 || version.is_multiple_of(2);
    Row {
        version,
        round: starts_something.then_some(version as u32 / 2),
        at: AT,
        json: format!(r#"{{"who": "Zoé, 李", "version": {version}}}"#).into_bytes(),
    }
}

fn rows(versions: impl IntoIterator<Item = u64>) -> Vec<Row> {
    versions.into_iter().map(row).collect()
}

fn plain(version: u64) -> NewRow {
    NewRow {
        row: row(version),
        facts: None,
        turns: Vec::new(),
    }
}

/// Turns that are this `text`. A store does not mind what their key is made from.
fn turns(text: &str) -> Turns {
    Turns {
        key: Id::parse(&format!("{:016x}", text.len())).unwrap(),
        text: text.to_owned(),
    }
}

/// The row at `version`, whose facts and turns are this `text`.
fn with_facts(version: u64, text: &str) -> NewRow {
    NewRow {
        row: row(version),
        facts: Some(text.to_owned()),
        turns: vec![turns(text).into()],
    }
}

/// PostgreSQL is shared with other tests, so no code can be fixed.
fn random_code() -> Code {
    let mut bytes = [0; 8];
    System.fill_random(&mut bytes);
    Code::new(bytes)
}

async fn execute(store: &SqlStore, sql: &'static str) {
    with_connection!(&store.writes, |connection| async {
        sqlx::raw_sql(sql).execute(connection).await.map(drop)
    })
    .unwrap();
}

async fn suite(database: &str) {
    let database = &Database::named(Some(database)).unwrap();
    let store = SqlStore::open(database).await.unwrap();
    let played = random_code();
    let unstarted = random_code();
    let missing = random_code();
    for version in 1..=3 {
        store.add(played, plain(version)).await.unwrap();
    }
    store.add(played, with_facts(4, "first")).await.unwrap();
    store.add(unstarted, plain(1)).await.unwrap();
    assert_eq!(store.add(played, plain(1)).await, Err(StoreError::Conflict));

    // A row is stored with its facts and its turns, or none of them is.
    let refused = store.add(played, with_facts(3, "second")).await;
    assert_eq!(refused, Err(StoreError::Conflict));
    let keys = [turns("first").key, turns("second").key];
    assert_eq!(store.turns(played, &keys).await, Ok(vec![turns("first")]));
    let facts = FactsRow {
        version: 4,
        json: b"first".to_vec(),
    };
    assert_eq!(store.facts(played, 1..9).await, Ok(vec![facts]));
    assert_eq!(store.facts(played, 1..4).await, Ok(Vec::new()));

    // Turns can come ahead of their row, and again.
    let both = vec![turns("first").into(), turns("second").into()];
    store.add_turns(played, both.clone()).await.unwrap();
    assert_eq!(store.turns(played, &keys).await.unwrap().len(), 2);
    assert_eq!(store.turns(unstarted, &keys).await, Ok(Vec::new()));
    assert_eq!(
        store.add_turns(missing, both).await,
        Err(StoreError::Conflict)
    );

    // These share a batch, in which one conflict must spoil nothing else.
    let (taken, one, rival, tableless) = tokio::join!(
        store.add(played, plain(4)),
        store.add(played, plain(5)),
        store.add(played, plain(5)),
        store.add(missing, plain(2)),
    );
    assert_eq!(taken, Err(StoreError::Conflict));
    assert_eq!(tableless, Err(StoreError::Conflict));
    // Either of the two rivals may come first.
    assert!([one, rival].contains(&Ok(())));
    assert!([one, rival].contains(&Err(StoreError::Conflict)));

    assert_eq!(store.latest_start(played).await, Ok(Some(4)));
    assert_eq!(store.latest_start(unstarted).await, Ok(Some(1)));
    assert_eq!(store.latest_start(missing).await, Ok(None));
    assert_eq!(store.rows(played, 3..u64::MAX).await, Ok(rows(3..=5)));
    assert_eq!(store.rows(played, 1..4).await, Ok(rows(1..=3)));

    let listed = async |changed, only_unstarted| {
        let filter = TableFilter {
            changed,
            unstarted: only_unstarted,
            ..TableFilter::ALL
        };
        let codes = store.tables(filter).await.unwrap();
        [played, unstarted].map(|code| codes.contains(&code))
    };
    assert_eq!(listed(0..AT, false).await, [false, false]);
    assert_eq!(listed(0..AT + 1, false).await, [true, true]);
    assert_eq!(listed(0..AT + 1, true).await, [false, true]);
    assert_eq!(listed(AT..u64::MAX, false).await, [true, true]);
    assert_eq!(listed(AT + 1..u64::MAX, false).await, [false, false]);

    store.delete(played).await.unwrap();
    assert_eq!(store.rows(played, 1..9).await, Ok(Vec::new()));
    assert_eq!(store.facts(played, 1..9).await, Ok(Vec::new()));
    assert_eq!(store.turns(played, &keys).await, Ok(Vec::new()));
    store.close().await;

    let reopened = SqlStore::open(database).await.unwrap();
    assert_eq!(reopened.rows(unstarted, 1..9).await, Ok(rows([1])));
    let add_unknown_migration = "INSERT INTO _sqlx_migrations \
        SELECT 99, description, installed_on, success, checksum, execution_time \
        FROM _sqlx_migrations LIMIT 1";
    execute(&reopened, add_unknown_migration).await;
    let newer = SqlStore::open(database).await;
    execute(&reopened, "DELETE FROM _sqlx_migrations WHERE version = 99").await;
    assert!(matches!(newer, Err(OpenError::Newer(_, 99))));
}

#[tokio::test]
async fn sqlite() {
    let folder = tempfile::tempdir().unwrap();
    suite(folder.path().join("a folder/tables.db").to_str().unwrap()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
async fn postgres() {
    suite(&postgres_url()).await;
}

fn postgres_url() -> String {
    std::env::var("DICECUP_TEST_POSTGRES").expect("the URL of a scratch database")
}

/// Reads the texts that `query` gives over and over, until it has given `count` different ones.
async fn wait_for_rows(connection: &mut PgConnection, query: &'static str, count: usize) {
    let mut seen = BTreeSet::<String>::new();
    let began = Instant::now();
    while seen.len() < count {
        assert!(began.elapsed().as_secs() < 30, "{query} gave only {seen:?}");
        let rows = sqlx::query_scalar::<_, String>(query).fetch_all(&mut *connection);
        seen.extend(rows.await.unwrap());
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

/// Makes a `write` while another program's commit holds the lock on notices. That commit ends only
/// once the write has waited for it three times.
async fn behind_slow_commit(write: impl Future<Output = Result<(), StoreError>>) {
    // `.ci/postgres` has set up the standby for which this waits.
    const SLOW_COMMIT: &str = "BEGIN; SET LOCAL synchronous_commit = on; \
        CREATE TABLE slow (); DROP TABLE slow; NOTIFY elsewhere; COMMIT";
    const COMMITTING: &str = "SELECT pid::text FROM pg_stat_activity WHERE wait_event = 'SyncRep'";
    const WAITS: &str = "SELECT waitstart::text FROM pg_locks WHERE waitstart IS NOT NULL";
    const END_COMMIT: &str =
        "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

    let mut other = PgConnection::connect(&postgres_url()).await.unwrap();
    let mut watcher = PgConnection::connect(&postgres_url()).await.unwrap();
    let write_meanwhile = async {
        wait_for_rows(&mut watcher, COMMITTING, 1).await;
        let mut write = std::pin::pin!(write);
        let ended_early = tokio::select! {
            outcome = &mut write => Some(outcome),
            () = wait_for_rows(&mut watcher, WAITS, 3) => None,
        };
        sqlx::query(END_COMMIT).execute(&mut watcher).await.unwrap();
        assert_eq!(ended_early, None);
        write.await
    };
    let slow_commit = sqlx::raw_sql(SLOW_COMMIT).execute(&mut other);
    let (committed, written) = tokio::join!(slow_commit, write_meanwhile);
    committed.unwrap();
    assert_eq!(written, Ok(()));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
async fn postgres_writes_outlast_a_slow_commit() {
    let database = Database::named(Some(&postgres_url())).unwrap();
    let store = SqlStore::open(&database).await.unwrap();
    let code = random_code();
    behind_slow_commit(store.add(code, plain(1))).await;
    behind_slow_commit(store.add(code, plain(2))).await;
    behind_slow_commit(store.add(code, with_facts(3, "first"))).await;
    assert_eq!(store.rows(code, 1..9).await, Ok(rows(1..=3)));

    behind_slow_commit(store.delete(code)).await;
    assert_eq!(store.rows(code, 1..9).await, Ok(Vec::new()));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: .ci/run starts one"]
async fn postgres_takes_no_entry_from_an_older_server() {
    let database = Database::named(Some(&postgres_url())).unwrap();
    let store = SqlStore::open(&database).await.unwrap();
    let code = random_code();
    store.add(code, plain(1)).await.unwrap();

    // An older release names no schema when it connects.
    let mut older = PgConnection::connect(&postgres_url()).await.unwrap();
    let insert = sqlx::query("INSERT INTO entries VALUES ($1, 2, NULL, 0, '{}')");
    let outcome = insert.bind(code.as_str()).execute(&mut older).await;
    let refusal = outcome.unwrap_err().to_string();
    assert!(refusal.contains("upgrade this server"), "{refusal}");
    assert_eq!(store.add(code, plain(2)).await, Ok(()));
}
