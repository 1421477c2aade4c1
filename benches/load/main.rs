//! Load on a real server, with every move durable in SQLite: `cargo bench --bench load -- --help`.
//!
//! Each table plays four-seat LCR, round after round. Each seat has a socket, and a connection for its own moves.
//! The server's CPU time and memory are read from `/proc`, so this runs on Linux.

mod wire;

use std::{
    ffi::OsString,
    io::{BufRead, BufReader},
    net::SocketAddr,
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep_until},
};
use wire::{Wire, field};

const SEATS: usize = 4;
const WARM_UP: Duration = Duration::from_secs(2);

#[derive(Parser)]
struct Args {
    #[arg(long, default_value_t = 100)]
    tables: u32,
    /// Milliseconds between a table's moves; with 0, each follows as soon as all four have seen the last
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

struct Party {
    path: String,
    host: String,
    seats: Vec<(String, Wire)>,
    /// The version that each seat's socket has shown.
    seen: watch::Receiver<[u64; SEATS]>,
    version: u64,
    /// The index of the seat in turn; `None` between rounds.
    turn: Option<usize>,
}

impl Party {
    async fn open(address: SocketAddr, args: Arc<Args>) -> Result<Party> {
        let mut wire = Wire::open(address).await?;
        let opened = wire
            .post(
                "/api/tables",
                "",
                &format!(r#"{{"game":"lcr","odds":{}}}"#, args.odds),
            )
            .await?;
        let [code, host] = [r#""code":""#, r#""token":""#]
            .map(|key| field(opened, key).unwrap_or_default().to_owned());
        let (shown, seen) = watch::channel([0; SEATS]);
        let mut table = Party {
            path: format!("/api/tables/{code}"),
            host,
            seats: Vec::new(),
            seen,
            version: 0,
            turn: None,
        };
        for seat in 0..SEATS {
            let seated = wire
                .post(
                    &format!("{}/seats", table.path),
                    "",
                    &format!(r#"{{"name":"Guest {seat}"}}"#),
                )
                .await?;
            let token = field(seated, r#""token":""#)
                .context("no token")?
                .to_owned();
            let (mut socket, shown) = (Wire::open(address).await?, shown.clone());
            let (path, key) = if args.pages {
                (format!("/t/{code}"), "data-version=\"")
            } else {
                (table.path.clone(), "\"version\":")
            };
            socket.upgrade(&format!("{path}/live"), &token).await?;
            tokio::spawn(async move {
                while let Ok(text) = socket.message().await {
                    if let Some(version) = field(text, key).and_then(|version| version.parse().ok())
                    {
                        shown.send_modify(|versions| versions[seat] = version);
                    }
                }
            });
            table.seats.push((token, Wire::open(address).await?));
        }
        for _ in 0..args.rounds_before {
            table.post(0, true, "rounds", "{}").await?;
            while table.turn.is_some() {
                table.roll().await?;
            }
        }
        Ok(table)
    }

    async fn post(&mut self, seat: usize, as_host: bool, route: &str, body: &str) -> Result<()> {
        let (token, wire) = &mut self.seats[seat];
        let answer = wire
            .post(
                &format!("{}/{route}", self.path),
                if as_host { &self.host } else { token },
                body,
            )
            .await?;
        self.version = field(answer, "\"version\":")
            .context("no version")?
            .parse()?;
        self.turn = field(answer, r#""next":{"seat":"#)
            .and_then(|seat| seat.parse::<usize>().ok())
            .map(|seat| seat - 1);
        Ok(())
    }

    async fn roll(&mut self) -> Result<()> {
        let body = format!(r#"{{"version":{},"move":"roll"}}"#, self.version);
        self.post(self.turn.context("no round")?, false, "moves", &body)
            .await
    }

    /// Plays until `end`, and gives each measured move's time from its sending to its last socket.
    async fn play(
        mut self,
        first: Instant,
        period: Duration,
        measured: Instant,
        end: Instant,
    ) -> Result<Vec<Duration>> {
        let (mut delays, mut due) = (Vec::new(), first);
        while Instant::now() < end {
            if self.turn.is_none() {
                self.post(0, true, "rounds", "{}").await?;
            }
            if !period.is_zero() {
                sleep_until(due).await;
            }
            // A paced move counts from when it was due, so that falling behind shows.
            let sent = if period.is_zero() {
                Instant::now()
            } else {
                due
            };
            self.roll().await?;
            let version = self.version;
            self.seen
                .wait_for(|versions| versions.iter().all(|&seen| seen >= version))
                .await?;
            delays.extend(
                (measured..end)
                    .contains(&Instant::now())
                    .then(|| sent.elapsed()),
            );
            due += period;
        }
        Ok(delays)
    }
}

fn cpu_seconds(server: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{server}/stat"))?;
    Ok(stat
        .split(' ')
        .skip(13)
        .take(2)
        .map(str::parse::<f64>)
        .sum::<Result<f64, _>>()?
        / 100.0)
}

fn peak_megabytes(server: u32) -> Result<u64> {
    let status = std::fs::read_to_string(format!("/proc/{server}/status"))?;
    Ok(status
        .split("VmHWM:")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next())
        .context("no VmHWM")?
        .parse::<u64>()?
        * 1024
        / 1_000_000)
}

async fn drive(address: SocketAddr, server: u32, args: Arc<Args>) -> Result<()> {
    let (mut opening, mut tables) = (JoinSet::new(), Vec::new());
    for _ in 0..args.tables {
        if opening.len() >= 100 {
            tables.push(opening.join_next().await.context("no table")???);
        }
        opening.spawn(Party::open(address, args.clone()));
    }
    tables.extend(
        opening
            .join_all()
            .await
            .into_iter()
            .collect::<Result<Vec<_>>>()?,
    );

    let (start, period) = (Instant::now(), Duration::from_millis(args.period));
    let (measured, end) = (
        start + WARM_UP,
        start + WARM_UP + Duration::from_secs(args.seconds),
    );
    let playing: JoinSet<_> = (0..)
        .zip(tables)
        .map(|(place, table)| {
            table.play(start + period * place / args.tables, period, measured, end)
        })
        .collect();
    sleep_until(measured).await;
    let before = cpu_seconds(server)?;
    sleep_until(end).await;
    let cpu = cpu_seconds(server)? - before;
    let mut delays = playing
        .join_all()
        .await
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .concat();
    delays.sort_unstable();
    let percentile = |share: usize| {
        delays
            .get(delays.len() * share / 100)
            .map(|delay| delay.as_micros() as f64 / 1000.0)
    };
    let report = serde_json::json!({
        "moves_per_second": delays.len() as u64 / args.seconds,
        "moves_per_cpu_second": (delays.len() as f64 / cpu).round(),
        "p50_ms": percentile(50),
        "p99_ms": percentile(99),
        "peak_mb": peak_megabytes(server)?,
    });
    println!("{report}");
    Ok(())
}

fn main() -> Result<()> {
    let (args, folder) = (
        Arc::new(Args::parse()),
        tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?,
    );
    rlimit::increase_nofile_limit(u64::MAX)?;
    // All the load comes from one address, and the connections wait while the other tables are set up.
    let raised = [
        "--tables-per-hour",
        "--changes-per-minute",
        "--sockets-per-address",
        "--request-timeout",
    ]
    .map(|flag| [flag, "1000000"]);
    let mut command = Command::new(&args.server);
    command
        .args(["serve", "--port", "0", "--log", "warn", "--database"])
        .arg(
            args.database
                .clone()
                .unwrap_or_else(|| folder.path().join("load.db").into()),
        )
        .args(raised.concat());
    let mut server = command.stdout(Stdio::piped()).spawn()?;
    let run = |server: &mut std::process::Child| {
        let url = BufReader::new(server.stdout.as_mut().context("no output")?)
            .lines()
            .next()
            .context("the server did not start")??;
        let driving = drive(
            url.trim_start_matches("http://").parse()?,
            server.id(),
            args,
        );
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(async { tokio::time::timeout(Duration::from_secs(300), driving).await? })
    };
    let outcome = run(&mut server);
    server.kill()?;
    server.wait()?;
    outcome
}
