//! `dicecup backup`.

use std::path::Path;

use sqlx::{ConnectOptions, Executor, sqlite::SqliteConnectOptions};

use super::{Database, OpenError, database::open_private};

/// Copies a SQLite database to a new file, as it is at one moment, even while a server writes to it.
pub async fn backup(database: Option<&str>, copy: &Path) -> Result<(), BackupError> {
    let database = Database::named(database)?;
    let Database::Sqlite(path) = &database else {
        return Err(BackupError::Postgres);
    };
    let options = SqliteConnectOptions::new()
        .filename(path)
        .read_only(true)
        .disable_statement_logging();
    let mut source = options
        .connect()
        .await
        .map_err(|error| database.unusable(error))?;
    source
        .execute("SELECT 1 FROM entries LIMIT 1")
        .await
        .map_err(|error| database.unusable(error))?;
    let (name, draft) = (
        copy.display().to_string(),
        copy.with_added_extension(format!("{}.tmp", std::process::id())),
    );
    if copy.exists() {
        return Err(BackupError::Exists(name));
    }
    // Under another name until it is whole, so that half a copy never passes for one.
    let write = async {
        let file = open_private(&draft)?;
        sqlx::query("VACUUM INTO $1")
            .bind(draft.to_string_lossy())
            .execute(&mut source)
            .await?;
        file.sync_all()?;
        sqlx::Result::Ok(std::fs::rename(&draft, copy)?)
    };
    write
        .await
        .inspect_err(|_| drop(std::fs::remove_file(&draft)))
        .map_err(|error: sqlx::Error| BackupError::Unwritable(name, error.to_string()))
}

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
