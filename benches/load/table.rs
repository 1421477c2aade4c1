//! One table of the load: four seats that play LCR, round after round.

use std::{net::SocketAddr, ops::Range, time::Duration};

use anyhow::{Context, Result};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use crate::{
    Args,
    wire::{Wire, value_after},
};

const SEATS: usize = 4;

// What stands before a value in the API's JSON, or in a page's HTML.
const BEFORE_CODE: &str = r#""code":""#;
const BEFORE_TOKEN: &str = r#""token":""#;
const BEFORE_VERSION: &str = r#""version":"#;
const BEFORE_NEXT_SEAT: &str = r#""next":{"seat":"#;
const BEFORE_PAGE_VERSION: &str = r#"data-version=""#;

/// The latest version of the table that each seat's socket has shown.
type Versions = [u64; SEATS];

/// When a table makes its moves, and which of them count.
pub struct Schedule {
    pub first_move: Instant,
    /// The time between moves. If it is zero, each follows as soon as all have seen the last.
    pub period: Duration,
    /// The moves that are seen in this time are measured, and play stops at its end.
    pub measured: Range<Instant>,
}

struct Player {
    token: String,
    /// The connection for this player's own moves.
    wire: Wire,
}

pub struct Table {
    /// Its path in the API.
    path: String,
    host_token: String,
    players: Vec<Player>,
    seen: watch::Receiver<Versions>,
    /// The version after the latest move.
    version: u64,
    /// The index of the seat in turn; `None` between rounds.
    turn: Option<usize>,
}

impl Table {
    /// Opens a table at the server's `address`, seats its players and plays any earlier rounds.
    pub async fn open(address: SocketAddr, args: &Args) -> Result<Table> {
        let mut wire = Wire::open(address).await?;
        let settings = format!(r#"{{"game":"lcr","odds":{}}}"#, args.odds);
        let opened = wire.post("/api/tables", None, &settings).await?;
        let code = required(opened, BEFORE_CODE)?.to_owned();
        let host_token = required(opened, BEFORE_TOKEN)?.to_owned();
        let path = format!("/api/tables/{code}");

        let (live_path, before_version) = if args.pages {
            (format!("/t/{code}/live"), BEFORE_PAGE_VERSION)
        } else {
            (format!("{path}/live"), BEFORE_VERSION)
        };
        let (shown, seen) = watch::channel([0; SEATS]);
        let mut players = Vec::new();
        for seat in 0..SEATS {
            let guest = format!(r#"{{"name":"Guest {seat}"}}"#);
            let seated = wire.post(&format!("{path}/seats"), None, &guest).await?;
            let token = required(seated, BEFORE_TOKEN)?.to_owned();

            let mut socket = Wire::open(address).await?;
            socket.upgrade(&live_path, &token).await?;
            tokio::spawn(follow(socket, before_version, seat, shown.clone()));

            let wire = Wire::open(address).await?;
            players.push(Player { token, wire });
        }

        let mut table = Table {
            path,
            host_token,
            players,
            seen,
            version: 0,
            turn: None,
        };
        for _ in 0..args.rounds_before {
            table.start_round().await?;
            while table.turn.is_some() {
                table.roll().await?;
            }
        }
        Ok(table)
    }

    /// Plays by `schedule`, and returns how long each measured move took to reach all its sockets.
    pub async fn play(mut self, schedule: Schedule) -> Result<Vec<Duration>> {
        let mut delays = Vec::new();
        let mut due = schedule.first_move;
        while Instant::now() < schedule.measured.end {
            if self.turn.is_none() {
                self.start_round().await?;
            }
            // A paced move counts from when it was due, so that falling behind shows.
            let sent = if schedule.period.is_zero() {
                Instant::now()
            } else {
                sleep_until(due).await;
                due
            };
            self.roll().await?;
            self.wait_until_all_have_seen().await?;
            if schedule.measured.contains(&Instant::now()) {
                delays.push(sent.elapsed());
            }
            due += schedule.period;
        }
        Ok(delays)
    }

    async fn start_round(&mut self) -> Result<()> {
        // The host has no connection of its own.
        let wire = &mut self.players[0].wire;
        let path = format!("{}/rounds", self.path);
        let answer = wire.post(&path, Some(&self.host_token), "{}").await?;
        self.version = version_in(answer)?;
        self.turn = turn_in(answer)?;
        Ok(())
    }

    async fn roll(&mut self) -> Result<()> {
        let player = &mut self.players[self.turn.context("no round")?];
        let path = format!("{}/moves", self.path);
        let body = format!(r#"{{"version":{},"move":"roll"}}"#, self.version);
        let answer = player.wire.post(&path, Some(&player.token), &body).await?;
        self.version = version_in(answer)?;
        self.turn = turn_in(answer)?;
        Ok(())
    }

    async fn wait_until_all_have_seen(&mut self) -> Result<()> {
        let latest = self.version;
        let all_have_seen = |versions: &Versions| versions.iter().all(|&seen| seen >= latest);
        self.seen.wait_for(all_have_seen).await?;
        Ok(())
    }
}

/// Tells `shown` of each version that comes over the `socket` of `seat`, until it closes.
async fn follow(
    mut socket: Wire,
    before_version: &'static str,
    seat: usize,
    shown: watch::Sender<Versions>,
) {
    while let Ok(message) = socket.message().await {
        if let Some(text) = value_after(message, before_version)
            && let Ok(version) = text.parse()
        {
            shown.send_modify(|versions| versions[seat] = version);
        }
    }
}

/// The value that follows `before` in an `answer` that must have one.
fn required<'a>(answer: &'a str, before: &str) -> Result<&'a str> {
    value_after(answer, before).with_context(|| format!("no {before} in {answer}"))
}

fn version_in(answer: &str) -> Result<u64> {
    Ok(required(answer, BEFORE_VERSION)?.parse()?)
}

/// The index of the seat in turn, or `None` if the round is over.
fn turn_in(answer: &str) -> Result<Option<usize>> {
    let Some(text) = value_after(answer, BEFORE_NEXT_SEAT) else {
        return Ok(None);
    };
    let number: usize = text.parse()?;
    Ok(Some(number - 1))
}
