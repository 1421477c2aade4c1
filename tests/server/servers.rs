//! Servers on loopback: in this process, or as a process that can be killed.

use std::{
    io::{BufRead, BufReader},
    ops::Deref,
    process::{Child, Command, Stdio},
};

use clap::Parser;
use dicecup_server::{Config, Server};
use sqlx::{Connection, SqliteConnection};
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

    /// Runs SQL on a connection of its own, which stays open until the result is dropped.
    pub fn run(&self, sql: &str) -> impl Sized + use<> {
        let runtime = Runtime::new().unwrap();
        let mut connection = runtime
            .block_on(SqliteConnection::connect(&self.path))
            .unwrap();
        runtime
            .block_on(sqlx::raw_sql(sqlx::AssertSqlSafe(sql.to_owned())).execute(&mut connection))
            .unwrap();
        connection
    }
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    config: Config,
}

pub struct InProcess {
    client: Client,
    _runtime: Runtime,
    pub database: Database,
}

pub fn serve(flags: &str) -> InProcess {
    let (runtime, database) = (Runtime::new().unwrap(), Database::new());
    let args = ["serve", "--port", "0", "--database", &database.path]
        .into_iter()
        .chain(flags.split_whitespace());
    let server = runtime
        .block_on(Server::bind(Flags::parse_from(args).config))
        .unwrap();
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

/// It is killed when it is dropped.
pub struct Process {
    client: Client,
    pub child: Child,
    log: NamedTempFile,
}

pub fn spawn(database: &str, flags: &str) -> Process {
    spawn_with(common::command(), database, flags)
}

pub fn spawn_with(mut command: Command, database: &str, flags: &str) -> Process {
    let log = NamedTempFile::new().unwrap();
    command
        .args(["serve", "--port", "0", "--database", database])
        .args(flags.split_whitespace());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(log.reopen().unwrap())
        .spawn()
        .unwrap();
    let url = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .next();
    let url = url
        .unwrap_or_else(|| panic!("it did not start: {:?}", std::fs::read_to_string(&log)))
        .unwrap();
    Process {
        client: Client::new(&url),
        child,
        log,
    }
}

impl Process {
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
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
