//! Opening a database, and bringing its schema up to date.

use std::{io, path::Path, time::Duration};

use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection, SqlStr, SqliteConnection,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    Database, OpenError,
    backup::write_copy,
    database::open_private,
    pool::{Pool, timed_out},
};

// A released migration never changes, because databases hold its checksum. A change of schema is a
// new file on each of these lists.
const SQLITE_MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/sqlite/1.sql"),
    include_str!("../../migrations/sqlite/2.sql"),
    include_str!("../../migrations/sqlite/3.sql"),
];
const POSTGRES_MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/postgres/1.sql"),
    include_str!("../../migrations/postgres/2.sql"),
    include_str!("../../migrations/postgres/3.sql"),
];

/// How long a write waits for a locked SQLite file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

/// How long PostgreSQL may take to answer when the server starts.
const FIRST_CONTACT: Duration = Duration::from_secs(20);

const SQLITE_READERS: u32 = 3;
const POSTGRES_READERS: u32 = 8;
const POSTGRES_WRITERS: u32 = 3;

/// Reads and writes have connections of their own, so that no move waits behind a long read.
pub(super) struct Pools {
    pub reads: Pool,
    pub writes: Pool,
}

pub(super) async fn open(database: &Database) -> Result<Pools, OpenError> {
    let pools = match database {
        Database::Postgres(options) => open_postgres(options).await,
        Database::Sqlite(path) => {
            open_private(path).map_err(|error| database.unusable(error))?;
            open_sqlite(path).await
        }
    };
    pools.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(database.to_string(), version),
        // The wrapper's own words would only be noise before the cause.
        MigrateError::Execute(cause) => database.unusable(cause),
        error => database.unusable(error),
    })
}

/// Connects without migrating anything, and without making a file that is not there.
pub(super) async fn open_for_reading(database: &Database) -> sqlx::Result<Pools> {
    // SQLite opens any file, and finds out only at the first query that it is not one of ours.
    let probe = "SELECT 1 FROM entries LIMIT 1";
    let pool = match database {
        Database::Sqlite(path) => {
            let options = SqliteConnectOptions::new().filename(path).read_only(true);
            let pool = SqlitePoolOptions::new().connect_with(options).await?;
            pool.execute(probe).await?;
            Pool::Sqlite(pool)
        }
        Database::Postgres(options) => {
            let pool = PgPoolOptions::new().acquire_timeout(FIRST_CONTACT);
            let pool = pool.connect_with(PgConnectOptions::clone(options)).await?;
            pool.execute(probe).await?;
            Pool::Postgres(pool)
        }
    };
    Ok(Pools {
        reads: pool.clone(),
        writes: pool,
    })
}

fn migrator(scripts: &[&'static str]) -> Migrator {
    let mut migrations = Vec::new();
    for (version, script) in (1..).zip(scripts) {
        let description = "".into();
        let sql = SqlStr::from_static(script);
        let outside_transaction = false;
        let kind = MigrationType::Simple;
        migrations.push(Migration::new(
            version,
            description,
            kind,
            sql,
            outside_transaction,
        ));
    }
    Migrator::with_migrations(migrations)
}

async fn open_sqlite(path: &Path) -> Result<Pools, MigrateError> {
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
    copy_aside_if_older(&mut *writes.acquire().await?, path).await?;
    migrator(SQLITE_MIGRATIONS).run(&writes).await?;
    Ok(Pools {
        reads: Pool::Sqlite(pool(SQLITE_READERS).connect_lazy_with(options)),
        writes: Pool::Sqlite(writes),
    })
}

/// Copies the database at `path` to a file beside it if it is about to be migrated, so that whoever
/// runs the server can go back to the release that wrote it.
async fn copy_aside_if_older(connection: &mut SqliteConnection, path: &Path) -> sqlx::Result<()> {
    let query = "SELECT name FROM sqlite_schema WHERE name = '_sqlx_migrations'";
    if connection.fetch_optional(query).await?.is_none() {
        return Ok(());
    }
    let query = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let version: Option<i64> = query.fetch_one(&mut *connection).await?;
    let Some(version) = version.filter(|&version| version < SQLITE_MIGRATIONS.len() as i64) else {
        return Ok(());
    };

    let copy = path.with_added_extension(format!("schema-{version}"));
    let name = copy.display();
    write_copy(connection, &copy).await.map_err(|error| {
        io::Error::other(format!(
            "before it is upgraded it must be copied to {name}: {error}"
        ))
    })?;
    tracing::info!(copy = %name, "the database is copied aside, and is being upgraded");
    Ok(())
}

async fn open_postgres(options: &PgConnectOptions) -> Result<Pools, MigrateError> {
    // A pooler such as PgBouncer refuses settings that come with the connection.
    let options = options
        .clone()
        .extra_float_digits(None)
        .disable_statement_logging();

    // The first connection is made alone, since a pool would hide why it fails behind a time-out.
    let connecting = tokio::time::timeout(FIRST_CONTACT, options.connect());
    let mut first = connecting.await.map_err(timed_out)??;
    migrator(POSTGRES_MIGRATIONS).run(&mut first).await?;
    first.close().await?;

    let pool = |size| {
        let pool = PgPoolOptions::new()
            .max_connections(size)
            .after_connect(|connection, _| Box::pin(set_up_session(connection)))
            .connect_lazy_with(options.clone());
        Pool::Postgres(pool)
    };
    Ok(Pools {
        reads: pool(POSTGRES_READERS),
        writes: pool(POSTGRES_WRITERS),
    })
}

async fn set_up_session(connection: &mut PgConnection) -> sqlx::Result<()> {
    // A write that waits for a locked row must not hold up the other tables' rows. So it soon gives
    // its connection back, and tries again.
    connection.execute("SET lock_timeout = 250").await?;
    // The database takes entries only from a server that knows its present schema.
    let query = sqlx::query("SELECT set_config('dicecup.schema', $1, false)");
    let schema = POSTGRES_MIGRATIONS.len().to_string();
    query.bind(schema).execute(connection).await?;
    Ok(())
}
