//! Which database `--database` names, and one server's lock on a SQLite file.

use std::{
    fmt,
    fs::{self, File, OpenOptions, TryLockError},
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
    /// It is neither a file nor a URL that we know. It is not quoted, as it may hold a password.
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
        "the database {0} is from a newer dicecup (schema {1}); upgrade dicecup, or name another \
         with --database"
    )]
    Newer(String, i64),
}

/// Where tables are kept. It displays without any password.
pub(crate) enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl Database {
    /// Reads the value of `--database`. The default is a file in the user's data folder.
    pub fn named(text: Option<&str>) -> Result<Database, OpenError> {
        let Some(text) = text else {
            let folders = choose_native_strategy().or(Err(OpenError::NoDataFolder))?;
            let path = if cfg!(windows) {
                // etcetera's names for %LOCALAPPDATA% and %APPDATA%.
                file_on_windows(&folders.cache_dir(), &folders.data_dir())
            } else {
                file_in(&folders.data_dir())
            };
            return Ok(Database::Sqlite(path));
        };
        if text.contains(":memory:") || text.contains("mode=memory") {
            return Err(OpenError::InMemory);
        }

        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => match text.parse::<PgConnectOptions>() {
                Ok(options) => Ok(Database::Postgres(Box::new(options))),
                Err(error) => Err(OpenError::Unusable("at that URL".into(), error.to_string())),
            },
            "sqlite" => Ok(Database::Sqlite(
                rest.strip_prefix("//").unwrap_or(rest).into(),
            )),
            // Taking these for the name of a file would write a password into that name. A scheme
            // of one letter is a drive on Windows.
            _ if scheme.len() > 1 && rest.starts_with("//") => Err(OpenError::Unknown),
            _ if is_connection_string(text) => Err(OpenError::Unknown),
            _ => Ok(Database::Sqlite(text.into())),
        }
    }

    pub fn unusable(&self, cause: impl ToString) -> OpenError {
        OpenError::Unusable(self.to_string(), cause.to_string())
    }

    /// Keeps other servers off a SQLite file until the result is dropped, since they would not
    /// hear of each other's changes. They are left this server's `url`.
    pub fn lock(&self, url: &str) -> Result<Option<File>, OpenError> {
        let Database::Sqlite(path) = self else {
            return Ok(None);
        };
        let unusable = |error: io::Error| self.unusable(error);
        open_private(path).map_err(unusable)?;
        // Links and relative paths to one file must lead to one lock.
        let real_path = path.canonicalize().map_err(unusable)?;
        let lock_file = open_private(&real_path.with_added_extension("lock")).map_err(unusable)?;
        // The address has a file of its own, since Windows lets nobody read a locked one.
        let url_path = real_path.with_added_extension("url");

        match lock_file.try_lock() {
            Ok(()) => {
                fs::write(url_path, url).map_err(unusable)?;
                Ok(Some(lock_file))
            }
            Err(TryLockError::WouldBlock) => {
                let other_url = fs::read_to_string(url_path).map_err(unusable)?;
                Err(OpenError::InUse(self.to_string(), other_url))
            }
            Err(TryLockError::Error(error)) => Err(unusable(error)),
        }
    }
}

fn file_in(data_folder: &Path) -> PathBuf {
    data_folder.join("dicecup").join("dicecup.db")
}

/// The default database on Windows, which has a `local` data folder and a `roaming` one.
///
/// The roaming one may be a network share, where SQLite's write-ahead log does not work. It is
/// used only for a database that an earlier release has made there.
fn file_on_windows(local: &Path, roaming: &Path) -> PathBuf {
    let local = file_in(local);
    let roaming = file_in(roaming);
    // A folder that cannot be read may hold one too. An empty database would hide that for good.
    let may_be_roaming = roaming.try_exists().unwrap_or(true);
    if may_be_roaming && !local.exists() {
        roaming
    } else {
        local
    }
}

/// Whether `text` is like `host=db user=ann`, which other programs take in place of a URL.
fn is_connection_string(text: &str) -> bool {
    const KEYS: [&str; 4] = ["host=", "dbname=", "user=", "password="];
    text.to_lowercase()
        .split([' ', ';'])
        .any(|word| KEYS.iter().any(|key| word.starts_with(key)))
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Database::Sqlite(path) => path.display().fmt(f),
            Database::Postgres(options) => {
                let host = options.get_host();
                let port = options.get_port();
                let name = options.get_database().unwrap_or_default();
                write!(f, "postgres://{host}:{port}/{name}")
            }
        }
    }
}

/// Opens a file, and makes it if it is not there. A database holds unrevealed seeds, so only its
/// owner may read it.
pub(crate) fn open_private(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_a_new_database_is_local_and_a_roaming_one_is_still_found() {
        let home = tempfile::tempdir().unwrap();
        let local = home.path().join("Local");
        let roaming = home.path().join("Roaming");
        assert_eq!(file_on_windows(&local, &roaming), file_in(&local));

        open_private(&file_in(&roaming)).unwrap();
        assert_eq!(file_on_windows(&local, &roaming), file_in(&roaming));

        open_private(&file_in(&local)).unwrap();
        assert_eq!(file_on_windows(&local, &roaming), file_in(&local));
    }
}
