//! One suite for both databases.

use dicecup_service::Runtime;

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
    store.add(played, rows(1..=2)).await.unwrap();
    store.add(played, rows(3..=4)).await.unwrap();
    store.add(unstarted, rows([1])).await.unwrap();
    assert_eq!(
        store.add(played, rows([1])).await,
        Err(StoreError::Conflict)
    );

    // Several rows are stored all or none.
    assert_eq!(
        store.add(played, rows([5, 4])).await,
        Err(StoreError::Conflict)
    );

    // These share a batch, in which one conflict must spoil nothing else.
    let (taken, one, rival, tableless) = tokio::join!(
        store.add(played, rows([4])),
        store.add(played, rows([5])),
        store.add(played, rows([5])),
        store.add(missing, rows([2])),
    );
    assert_eq!(taken, Err(StoreError::Conflict));
    assert_eq!(tableless, Err(StoreError::Conflict));
    // Either of the two rivals may come first.
    assert!([one, rival].contains(&Ok(())));
    assert!([one, rival].contains(&Err(StoreError::Conflict)));

    assert_eq!(store.latest_start(played).await, Ok(Some(4)));
    assert_eq!(store.latest_start(unstarted).await, Ok(Some(1)));
    assert_eq!(store.latest_start(missing).await, Ok(None));
    assert_eq!(store.round_starts(played, 1..2).await, Ok(rows([2])));
    assert_eq!(store.round_starts(played, 1..9).await, Ok(rows([2, 4])));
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
    suite(&std::env::var("DICECUP_TEST_POSTGRES").expect("the URL of a scratch database")).await;
}
