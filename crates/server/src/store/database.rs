//! Which database `--database` names, and one server's claim on a SQLite file.

use std::{
    fmt,
    fs::{File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use sqlx::postgres::PgConnectOptions;

/// Why a database cannot be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// There is no home folder.
    #[error("cannot find your data folder; name a file with --database")]
    NoDataFolder,
    /// It is neither a file nor a URL that we know. It is not repeated, since it may hold a password.
    #[error("--database takes a SQLite file, or a URL such as postgres://user:password@host/name")]
    Unknown,
    /// It would not outlast the server.
    #[error("a database in memory would lose every table; name a file with --database")]
    InMemory,
    /// The folder, the file or the server is at fault.
    #[error("cannot open the database {0}: {1}; name another with --database")]
    Unusable(String, String),
    /// Another server has this file, and answers at this address on this computer.
    #[error(
        "another dicecup is serving {0}, at {1}; stop that, or name another file with --database"
    )]
    InUse(String, String),
    /// It has a migration that this release does not know.
    #[error(
        "the database {0} is from a newer dicecup (schema {1}); upgrade dicecup, or name another with --database"
    )]
    Newer(String, i64),
}

/// Where tables are kept. It displays without any password.
pub(crate) enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Database {
    /// Reads `--database`. The default is a file in the user's data folder.
    pub fn named(text: Option<&str>) -> Result<Database, OpenError> {
        let Some(text) = text else {
            let folders = choose_native_strategy().or(Err(OpenError::NoDataFolder))?;
            return Ok(Database::Sqlite(
                folders.data_dir().join("dicecup").join("dicecup.db"),
            ));
        };
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let is_setting = |word: &str| {
            ["host=", "dbname=", "user=", "password="]
                .iter()
                .any(|key| word.starts_with(key))
        };
        match scheme.to_ascii_lowercase().as_str() {
            _ if text.contains(":memory:") || text.contains("mode=memory") => {
                Err(OpenError::InMemory)
            }
            "postgres" | "postgresql" => {
                let options = text.parse().map_err(|error: sqlx::Error| {
                    OpenError::Unusable("at that URL".into(), error.to_string())
                })?;
                Ok(Database::Postgres(Box::new(options)))
            }
            "sqlite" => Ok(Database::Sqlite(
                rest.strip_prefix("//").unwrap_or(rest).into(),
            )),
            _ if rest.starts_with("//") && scheme.len() > 1
                || text.to_lowercase().split([' ', ';']).any(is_setting) =>
            {
                Err(OpenError::Unknown)
            }
            _ => Ok(Database::Sqlite(text.into())),
        }
    }

    pub fn unusable(&self, cause: impl ToString) -> OpenError {
        OpenError::Unusable(self.to_string(), cause.to_string())
    }

    /// Keeps other servers off a SQLite file until the result is dropped, and leaves them this one's `url`. They would
    /// not hear of each other's changes.
    pub fn claim(&self, url: &str) -> Result<Option<File>, OpenError> {
        let Database::Sqlite(path) = self else {
            return Ok(None);
        };
        let claim = || {
            open_private(path)?;
            // The address has a file of its own, since Windows lets nobody read a locked one.
            let real = path.canonicalize()?;
            let (lock, address) = (
                open_private(&real.with_added_extension("lock"))?,
                real.with_added_extension("url"),
            );
            match lock.try_lock() {
                Ok(()) => std::fs::write(address, url).map(|()| Ok(Some(lock))),
                Err(TryLockError::WouldBlock) => Ok(Err(OpenError::InUse(
                    self.to_string(),
                    std::fs::read_to_string(address)?,
                ))),
                Err(TryLockError::Error(error)) => Err(error),
            }
        };
        claim().map_err(|error| self.unusable(error))?
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Database::Sqlite(path) => path.display().fmt(f),
            Database::Postgres(options) => {
                write!(
                    f,
                    "postgres://{}:{}/{}",
                    options.get_host(),
                    options.get_port(),
                    options.get_database().unwrap_or_default()
                )
            }
        }
    }
}

/// Makes the file if it is not there. A database holds unrevealed seeds, so only its owner may read it.
pub(super) fn open_private(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}
