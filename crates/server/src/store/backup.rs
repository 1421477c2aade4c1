//! `dicecup backup`.

use std::{fs, path::Path};

use sqlx::{ConnectOptions, Executor, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::NamedTempFile;

use super::{Database, OpenError};

/// Why a database cannot be copied.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    /// It cannot be read.
    #[error(transparent)]
    Database(#[from] OpenError),
    /// It is not a file.
    #[error("backup copies a SQLite file; for PostgreSQL, use pg_dump")]
    Postgres,
    /// The copy would replace something.
    #[error("{0} exists already; name a new file")]
    Exists(String),
    /// The copy cannot be written.
    #[error("cannot write {0}: {1}")]
    Unwritable(String, String),
}

/// Copies a SQLite database to a new file, as it is at one moment, even while a server writes to
/// it.
pub async fn backup(database: Option<&str>, copy: &Path) -> Result<(), BackupError> {
    let database = Database::named(database)?;
    let Database::Sqlite(path) = &database else {
        return Err(BackupError::Postgres);
    };
    let mut source = open_for_reading(path)
        .await
        .map_err(|error| database.unusable(error))?;

    let name = copy.display().to_string();
    if copy.exists() {
        return Err(BackupError::Exists(name));
    }
    write_copy(&mut source, copy)
        .await
        .map_err(|error| BackupError::Unwritable(name, error.to_string()))
}

async fn open_for_reading(path: &Path) -> sqlx::Result<SqliteConnection> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .read_only(true)
        .disable_statement_logging();
    let mut connection = options.connect().await?;
    // SQLite opens any file, and finds out only at the first query that it is not one of ours.
    connection.execute("SELECT 1 FROM entries LIMIT 1").await?;
    Ok(connection)
}

/// Writes under another name until the copy is whole, so that half a copy never passes for one.
pub(super) async fn write_copy(source: &mut SqliteConnection, copy: &Path) -> sqlx::Result<()> {
    let copy = std::path::absolute(copy)?;
    let folder = copy.parent().unwrap_or(&copy);
    fs::create_dir_all(folder)?;
    // Only its owner can read a temporary file, as a database with unrevealed seeds needs.
    let draft = NamedTempFile::new_in(folder)?;
    sqlx::query("VACUUM INTO $1")
        .bind(draft.path().to_string_lossy())
        .execute(source)
        .await?;
    draft.as_file().sync_all()?;
    draft.persist(&copy).map_err(|failure| failure.error)?;
    Ok(())
}
