//! Load on a real server, with every move durable in SQLite: `cargo bench --bench load -- --help`.
//!
//! Each table plays four-seat LCR, round after round. Each seat has a socket, and a connection for
//! its own moves. The server's CPU time and memory are read from `/proc`, so this runs on Linux.

mod server;
mod table;
mod wire;

use std::{ffi::OsString, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Result;
use clap::Parser;
use serde_json::{Value, json};
use server::Server;
use table::{Schedule, Table};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

/// How long the tables play before anything is measured.
const WARM_UP: Duration = Duration::from_secs(2);

/// A run that takes longer than this is stuck.
const TIME_LIMIT: Duration = Duration::from_secs(300);

const TABLES_OPENED_AT_ONCE: usize = 100;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 100)]
    tables: u32,
    /// Milliseconds between a table's moves; with 0, each follows as soon as all four have seen
    /// the last
    #[arg(long, default_value_t = 0)]
    period: u64,
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u64).range(1..=60))]
    seconds: u64,
    /// Follow the pages' stream of HTML, not the API's JSON
    #[arg(long)]
    pages: bool,
    /// Leave live odds on, which only the pages show
    #[arg(long)]
    odds: bool,
    /// Play this many rounds at each table first
    #[arg(long, default_value_t = 0)]
    rounds_before: u32,
    /// A scratch database, in place of a new SQLite file
    #[arg(long)]
    database: Option<OsString>,
    /// The binary to run, such as another release's
    #[arg(long, default_value = env!("CARGO_BIN_EXE_dicecup"))]
    server: OsString,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Arc::new(Args::parse());
    // The system's temporary folder may be in memory, where a durable write costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = match &args.database {
        Some(database) => database.clone(),
        None => folder.path().join("load.db").into(),
    };
    rlimit::increase_nofile_limit(u64::MAX)?;

    let mut server = Server::start(&args.server, &database)?;
    let report = run(&mut server, &args);
    // The server is stopped even if the run has failed.
    server.stop()?;
    println!("{}", report?);
    Ok(())
}

fn run(server: &mut Server, args: &Arc<Args>) -> Result<Value> {
    let address = server.wait_for_address()?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let load = async {
        let tables = open_tables(address, args).await?;
        measure(tables, server, args).await
    };
    runtime.block_on(async { timeout(TIME_LIMIT, load).await? })
}

async fn open_tables(address: SocketAddr, args: &Arc<Args>) -> Result<Vec<Table>> {
    let mut opening = JoinSet::new();
    let mut tables = Vec::new();
    for _ in 0..args.tables {
        if opening.len() >= TABLES_OPENED_AT_ONCE
            && let Some(finished) = opening.join_next().await
        {
            let table: Result<Table> = finished?;
            tables.push(table?);
        }
        let args = Arc::clone(args);
        opening.spawn(async move { Table::open(address, &args).await });
    }
    for table in opening.join_all().await {
        tables.push(table?);
    }
    Ok(tables)
}

/// Plays at all `tables` at once, and returns the figures of the run.
async fn measure(tables: Vec<Table>, server: &Server, args: &Args) -> Result<Value> {
    let start = Instant::now();
    let period = Duration::from_millis(args.period);
    let measured = start + WARM_UP..start + WARM_UP + Duration::from_secs(args.seconds);
    let mut playing = JoinSet::new();
    for (number, table) in (0..).zip(tables) {
        playing.spawn(table.play(Schedule {
            // The tables are spread over the period, so that they do not all move at once.
            first_move: start + period * number / args.tables,
            period,
            measured: measured.clone(),
        }));
    }

    sleep_until(measured.start).await;
    let cpu_before = server.cpu_seconds()?;
    sleep_until(measured.end).await;
    let cpu_seconds = server.cpu_seconds()? - cpu_before;

    let mut delays = Vec::new();
    for delays_of_table in playing.join_all().await {
        delays.extend(delays_of_table?);
    }
    delays.sort_unstable();
    let moves = delays.len();
    Ok(json!({
        "moves_per_second": moves as u64 / args.seconds,
        "moves_per_cpu_second": (moves as f64 / cpu_seconds).round(),
        "p50_ms": percentile_in_milliseconds(&delays, 50),
        "p99_ms": percentile_in_milliseconds(&delays, 99),
        "peak_mb": server.peak_megabytes()?,
    }))
}

fn percentile_in_milliseconds(sorted_delays: &[Duration], percent: usize) -> Option<f64> {
    let delay = sorted_delays.get(sorted_delays.len() * percent / 100)?;
    Some(delay.as_micros() as f64 / 1000.0)
}
