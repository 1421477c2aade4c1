//! Opening a database, and bringing its schema up to date.

use std::{path::Path, time::Duration};

use sqlx::{
    ConnectOptions, Connection, SqlStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Database, OpenError, Pool, database::open_private, on};

/// A released migration never changes: databases hold its checksum. A change of schema is a new file on each list.
const SQLITE: &[&str] = &[include_str!("../../migrations/sqlite/1.sql")];
const POSTGRES: &[&str] = &[include_str!("../../migrations/postgres/1.sql")];

/// How long a move waits for a locked or unreachable database before it is refused.
const PATIENCE: Duration = Duration::from_secs(2);

/// A pool to read with, and a pool to write with.
pub(super) async fn open(database: &Database) -> Result<[Pool; 2], OpenError> {
    let (pools, scripts) = match database {
        Database::Postgres(options) => (postgres(options).await, POSTGRES),
        Database::Sqlite(path) => {
            open_private(path).map_err(|error| database.unusable(error))?;
            (sqlite(path).await, SQLITE)
        }
    };
    let pools = pools.map_err(|error| database.unusable(error))?;
    let migration =
        |(version, sql)| Migration::new(version, "".into(), MigrationType::Simple, SqlStr::from_static(sql), false);
    let migrator = Migrator::with_migrations((1..).zip(scripts.iter().copied()).map(migration).collect());
    match on!(&pools[1], |pool| migrator.run(pool).await) {
        Ok(()) => Ok(pools),
        Err(MigrateError::VersionMissing(version)) => Err(OpenError::Newer(database.to_string(), version)),
        Err(error) => Err(database.unusable(error)),
    }
}

async fn sqlite(path: &Path) -> sqlx::Result<[Pool; 2]> {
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
        .busy_timeout(PATIENCE)
        .disable_statement_logging();
    let pool =
        |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false).acquire_timeout(5 * PATIENCE);
    // A connection forgets its cached pages whenever another writes, so one does all the writing.
    let writes = pool(1).connect_with(options.clone()).await?;
    Ok([pool(3).connect_lazy_with(options), writes].map(Pool::Sqlite))
}

async fn postgres(options: &PgConnectOptions) -> sqlx::Result<[Pool; 2]> {
    let options = options.clone().options([("lock_timeout", PATIENCE.as_millis())]).disable_statement_logging();
    // A pool would hide the cause behind a time-out.
    options.connect().await?.close().await?;
    let pool = |size| PgPoolOptions::new().max_connections(size).acquire_timeout(2 * PATIENCE);
    Ok([8, 3].map(|size| Pool::Postgres(pool(size).connect_lazy_with(options.clone()))))
}
