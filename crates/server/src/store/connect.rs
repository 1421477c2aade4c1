//! Opening a database, and bringing its schema up to date.

use std::{path::Path, time::Duration};

use sqlx::{
    ConnectOptions, Connection, Executor, SqlStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Database, OpenError, Pool, database::open_private};

/// A released migration never changes: databases hold its checksum. A change of schema is a new file on each list.
const SQLITE: &[&str] = &[
    include_str!("../../migrations/sqlite/1.sql"),
    include_str!("../../migrations/sqlite/2.sql"),
];
const POSTGRES: &[&str] = &[
    include_str!("../../migrations/postgres/1.sql"),
    include_str!("../../migrations/postgres/2.sql"),
];

/// How long a write waits for a locked SQLite file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// How long PostgreSQL may take to answer at the start.
const FIRST_CONTACT: Duration = Duration::from_secs(20);

/// A pool to read with, and a pool to write with.
pub(super) async fn open(database: &Database) -> Result<[Pool; 2], OpenError> {
    let pools = match database {
        Database::Postgres(options) => postgres(options).await,
        Database::Sqlite(path) => {
            open_private(path).map_err(|error| database.unusable(error))?;
            sqlite(path).await
        }
    };
    pools.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(database.to_string(), version),
        MigrateError::Execute(error) => database.unusable(error),
        error => database.unusable(error),
    })
}

fn migrator(scripts: &[&'static str]) -> Migrator {
    let migration = |(version, sql)| {
        Migration::new(
            version,
            "".into(),
            MigrationType::Simple,
            SqlStr::from_static(sql),
            false,
        )
    };
    Migrator::with_migrations((1..).zip(scripts.iter().copied()).map(migration).collect())
}

async fn sqlite(path: &Path) -> Result<[Pool; 2], MigrateError> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        // Each move rewrites its table's page of the index, so small pages are less to write.
        .page_size(1024)
        .pragma("wal_autocheckpoint", "8000")
        .pragma("cache_size", "8000")
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Without this, a sync on macOS stops at the drive's cache.
        .pragma("fullfsync", "on")
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging();
    let pool = |size| {
        SqlitePoolOptions::new()
            .max_connections(size)
            .test_before_acquire(false)
    };
    // A connection forgets its cached pages whenever another writes, so one does all the writing.
    let writes = pool(1).connect_with(options.clone()).await?;
    migrator(SQLITE).run(&writes).await?;
    Ok([pool(3).connect_lazy_with(options), writes].map(Pool::Sqlite))
}

async fn postgres(options: &PgConnectOptions) -> Result<[Pool; 2], MigrateError> {
    // A pooler such as PgBouncer refuses settings that come with the connection.
    let options = options
        .clone()
        .extra_float_digits(None)
        .disable_statement_logging();
    // A pool would hide the cause of a failure behind a time-out.
    let mut first = tokio::time::timeout(FIRST_CONTACT, options.connect())
        .await
        .map_err(|late| sqlx::Error::Io(late.into()))??;
    migrator(POSTGRES).run(&mut first).await?;
    first.close().await?;
    // A row is locked for long only by a write that has stalled, and the other tables' rows must not wait for that.
    let pool = |size| {
        let pool = PgPoolOptions::new().max_connections(size);
        pool.after_connect(|connection, _| {
            Box::pin(async { connection.execute("SET lock_timeout = 250").await.map(drop) })
        })
    };
    Ok([8, 3].map(|size| Pool::Postgres(pool(size).connect_lazy_with(options.clone()))))
}
