//! Servers on loopback: in this process, or as a process that can be killed.

use std::{
    fs,
    io::{BufRead, BufReader},
    ops::Deref,
    process::{Child, Command, Stdio},
};

use clap::Parser;
use dicecup_server::{Config, Server};
use sqlx::{AssertSqlSafe, Connection, SqliteConnection};
use tempfile::{NamedTempFile, TempDir};
use tokio::runtime::Runtime;

use crate::{client::Client, common};

/// A SQLite file that goes when the test ends.
pub struct Database {
    pub path: String,
    _folder: TempDir,
}

impl Database {
    pub fn new() -> Database {
        let folder = tempfile::tempdir().unwrap();
        Database {
            path: folder.path().join("tables.db").display().to_string(),
            _folder: folder,
        }
    }

    /// The database that the SQL of a `dump` makes.
    pub fn from_dump(dump: &str) -> Database {
        let database = Database::new();
        fs::write(&database.path, "").unwrap();
        database.run(dump);
        database
    }

    /// Runs SQL on a connection of its own, which stays open until the result is dropped.
    pub fn run(&self, sql: &str) -> impl Sized + use<> {
        Runtime::new().unwrap().block_on(async {
            let mut connection = SqliteConnection::connect(&self.path).await.unwrap();
            let statements = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
            statements.execute(&mut connection).await.unwrap();
            connection
        })
    }

    /// All that is on disk of a running server's database, as far as it is text.
    pub fn contents(&self) -> String {
        let mut bytes = fs::read(&self.path).unwrap();
        bytes.extend(fs::read(format!("{}-wal", self.path)).unwrap());
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    config: Config,
}

/// A server in this process. It is also a client of itself.
pub struct InProcess {
    client: Client,
    _runtime: Runtime,
    pub database: Database,
}

/// Starts a server in this process, on a new database.
pub fn serve(flags: &str) -> InProcess {
    let database = Database::new();
    let mut arguments = vec!["serve", "--port", "0", "--database", &database.path];
    arguments.extend(flags.split_whitespace());
    let config = Flags::parse_from(arguments).config;

    let runtime = Runtime::new().unwrap();
    let server = runtime.block_on(Server::bind(config)).unwrap();
    let client = Client::new(&server.url());
    runtime.spawn(server.run(std::future::pending()));
    InProcess {
        client,
        _runtime: runtime,
        database,
    }
}

impl Deref for InProcess {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

/// A server that is a process of its own, and is killed when it is dropped. It is also a client of
/// itself.
pub struct Process {
    client: Client,
    pub child: Child,
    log: NamedTempFile,
}

/// Starts `dicecup serve` as a process.
pub fn spawn(database: &str, flags: &str) -> Process {
    spawn_with(common::command(), database, flags)
}

/// Starts a server by a `command` that passes its arguments on to dicecup.
pub fn spawn_with(mut command: Command, database: &str, flags: &str) -> Process {
    let log = NamedTempFile::new().unwrap();
    let mut child = command
        .args(["serve", "--port", "0", "--database", database])
        .args(flags.split_whitespace())
        .stdout(Stdio::piped())
        .stderr(log.reopen().unwrap())
        .spawn()
        .unwrap();
    let first_line = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next();
    let Some(Ok(url)) = first_line else {
        panic!(
            "it did not start: {:?}, {:?}",
            child.wait(),
            fs::read_to_string(&log)
        );
    };
    Process {
        client: Client::new(&url),
        child,
        log,
    }
}

impl Process {
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }
}

impl Deref for Process {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Runs a command that must fail with a plain message, and returns the message.
#[track_caller]
pub fn refusal_of(arguments: &[&str]) -> String {
    let ran = common::run(arguments, "");
    assert_eq!(ran.code, 1, "{ran:?}");
    ran.err
}
