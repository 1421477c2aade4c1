//! Opening a database, and bringing its schema up to date.

use std::{path::PathBuf, time::Duration};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use sqlx::{
    ConnectOptions, Connection, SqlStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{Pool, on};

/// A released migration never changes: databases hold its checksum. A change of schema is a new file on each list.
const SQLITE: &[&str] = &[include_str!("../../migrations/sqlite/1.sql")];
const POSTGRES: &[&str] = &[include_str!("../../migrations/postgres/1.sql")];

/// How long a move waits for a locked or unreachable database before it is refused.
const PATIENCE: Duration = Duration::from_secs(2);

/// Why a database cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// There is no home folder.
    #[error("cannot find your data folder; name a file with --database")]
    NoDataFolder,
    /// The folder, the file or the server is at fault.
    #[error("cannot open the database {0}: {1}; name another with --database")]
    Unusable(String, String),
    /// It has a migration that this release does not know.
    #[error("the database {0} is from a newer dicecup (schema {1}); upgrade dicecup, or name another with --database")]
    Newer(String, i64),
}

/// A pool to read with, a pool to write with, and the database's name without any password.
pub(super) async fn open(database: Option<&str>) -> Result<([Pool; 2], String), OpenError> {
    let (pools, name, scripts) = match database {
        Some(url) if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
            let options: PgConnectOptions = url.parse().map_err(|error| unusable("at that URL", error))?;
            let name = format!(
                "postgres://{}:{}/{}",
                options.get_host(),
                options.get_port(),
                options.get_database().unwrap_or_default()
            );
            (postgres(options).await.map_err(|error| unusable(&name, error))?, name, POSTGRES)
        }
        _ => {
            let default =
                || choose_native_strategy().map(|folders| folders.data_dir().join("dicecup").join("dicecup.db"));
            let path = database.map(PathBuf::from).map_or_else(default, Ok).or(Err(OpenError::NoDataFolder))?;
            let name = path.display().to_string();
            create_private(&path).map_err(|error| unusable(&name, error))?;
            (sqlite(path).await.map_err(|error| unusable(&name, error))?, name, SQLITE)
        }
    };
    let migration =
        |(version, sql)| Migration::new(version, "".into(), MigrationType::Simple, SqlStr::from_static(sql), false);
    let migrator = Migrator::with_migrations((1..).zip(scripts.iter().copied()).map(migration).collect());
    match on!(&pools[1], |pool| migrator.run(pool).await) {
        Ok(()) => Ok((pools, name)),
        Err(MigrateError::VersionMissing(version)) => Err(OpenError::Newer(name, version)),
        Err(error) => Err(unusable(&name, error)),
    }
}

fn unusable(name: &str, cause: impl ToString) -> OpenError {
    OpenError::Unusable(name.to_owned(), cause.to_string())
}

/// The file holds unrevealed seeds, so only its owner may read it.
fn create_private(path: &std::path::Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut options = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

async fn sqlite(path: PathBuf) -> sqlx::Result<[Pool; 2]> {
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

async fn postgres(options: PgConnectOptions) -> sqlx::Result<[Pool; 2]> {
    let options = options.options([("lock_timeout", PATIENCE.as_millis())]).disable_statement_logging();
    // A pool would hide the cause behind a time-out.
    options.connect().await?.close().await?;
    let pool = |size| PgPoolOptions::new().max_connections(size).acquire_timeout(2 * PATIENCE);
    Ok([8, 3].map(|size| Pool::Postgres(pool(size).connect_lazy_with(options.clone()))))
}
