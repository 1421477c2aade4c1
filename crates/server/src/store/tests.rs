//! One suite for both databases.

use dicecup_table::{Change, Command, Device, NewMove, Settings, Table, fair::Seed};

use super::*;

/// A log of two rounds: the opening, then for each a start and an abandon.
fn entries(at: u64) -> Vec<Entry> {
    let context = dicecup_table::Context::new(at, &|_| Seed::new([0; 32]));
    let (host, settings): (_, Settings) = (
        Device::of("host"),
        serde_json::from_str(r#"{"game": "lcr", "rules": {"players": "Zoé, 李"}}"#).unwrap(),
    );
    let mut entries = Table::open(&host, &settings, &context).unwrap();
    let mut table = Table::load(1, &entries[0]).unwrap();
    for version in 1..=4 {
        let command = if version % 2 == 1 {
            Command::Start(Default::default())
        } else {
            Command::Move(NewMove {
                version,
                text: "abandon".into(),
            })
        };
        let Change {
            entry,
            table: after,
        } = table.run(&host, &command, None, &context).unwrap().unwrap();
        table = after;
        entries.push(entry);
    }
    entries
}

fn versions(log: Result<Log, Failure>) -> Vec<i64> {
    log.unwrap()
        .into_iter()
        .map(|(version, _)| version)
        .collect()
}

async fn suite(database: &str) {
    let database = &Database::named(Some(database)).unwrap();
    let (store, log) = (Store::open(database).await.unwrap(), entries(5000));
    let [played, unstarted, missing] = [(); 3].map(|()| Code::new(crate::random()));
    store.create(played, &log[..4]).await.unwrap();
    store.create(unstarted, &log[..1]).await.unwrap();
    assert_eq!(
        store.create(played, &log[..1]).await,
        Err(Failure::Conflict)
    );

    // These share a batch, in which one conflict must spoil nothing else.
    let append = |code, version| store.append(Row::new(code, version, &log[4]));
    let (taken, one, rival, lost) = tokio::join!(
        append(played, 4),
        append(played, 5),
        append(played, 5),
        append(missing, 1)
    );
    // Either of the two rivals may come first.
    let [winner, loser] = if one.is_ok() {
        [one, rival]
    } else {
        [rival, one]
    };
    assert_eq!(
        (winner, [taken, loser, lost]),
        (Ok(()), [Err(Failure::Conflict); 3])
    );

    let starts = [
        (played, None),
        (unstarted, None),
        (played, Some(1)),
        (played, Some(3)),
        (missing, None),
    ];
    for ((code, round), version) in starts
        .into_iter()
        .zip([Some(4), Some(1), Some(2), None, None])
    {
        assert_eq!(store.start(code, round).await, Ok(version));
    }
    assert_eq!(
        [
            versions(store.page(played, 3..u64::MAX).await),
            versions(store.page(played, 2..4).await)
        ],
        [&[3, 4, 5][..], &[2, 3]]
    );
    assert_eq!(
        store.page(played, 1..2).await.unwrap()[0].1,
        serde_json::to_vec(&log[0]).unwrap()
    );

    let ours = |codes: Result<Vec<Code>, Failure>| {
        [played, unstarted].map(|code| codes.as_ref().unwrap().contains(&code))
    };
    assert_eq!(ours(store.expired(5000, 0).await), [false, false]);
    assert_eq!(ours(store.expired(5001, 0).await), [false, true]);
    assert_eq!(ours(store.expired(0, 5001).await), [true, true]);
    assert_eq!(
        [
            ours(store.changed_since(5000, 999).await),
            ours(store.changed_since(5001, 999).await)
        ],
        [[true; 2], [false; 2]]
    );

    store.delete(played).await.unwrap();
    assert!(versions(store.page(played, 1..9).await).is_empty());
    store.close().await;

    let reopened = Store::open(database).await.unwrap();
    assert_eq!(versions(reopened.page(unstarted, 1..9).await), [1]);
    let run = async |sql: &'static str| {
        on!(&reopened.writes, |connection| async {
            sqlx::raw_sql(sql).execute(connection).await.map(drop)
        })
        .unwrap()
    };
    run("INSERT INTO _sqlx_migrations SELECT 99, description, installed_on, success, checksum, execution_time FROM _sqlx_migrations LIMIT 1").await;
    let newer = Store::open(database).await;
    run("DELETE FROM _sqlx_migrations WHERE version = 99").await;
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
