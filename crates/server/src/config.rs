//! The settings of `dicecup serve`, each a flag and an environment variable.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    num::NonZeroU8,
    str::FromStr,
    time::Duration,
};

use axum::http::Uri;
use clap::builder::BoolishValueParser;
use dicecup_service::{AnalysisLimits, Expiry, Settings};
use dicecup_table::Context;
use ipnet::IpNet;

const DEFAULT: Settings = Settings::DEFAULT;

const SECOND_MILLIS: u64 = 1000;
const HOUR_MILLIS: u64 = 3600 * SECOND_MILLIS;
const DAY_MILLIS: u64 = 24 * HOUR_MILLIS;

/// The server's settings.
#[derive(Clone, Debug, clap::Args)]
pub struct Config {
    /// Let phones on this network join, and list the open tables on the home page; --listen narrows
    /// it to one address
    #[arg(long, env = "DICECUP_LAN", value_parser = BoolishValueParser::new())]
    pub(crate) lan: bool,
    /// The port; 0 picks a free one
    #[arg(long, env = "DICECUP_PORT", default_value_t = 4210)]
    port: u16,
    /// The address and port to listen on, such as 0.0.0.0:8080 [default: loopback]
    #[arg(long, env = "DICECUP_LISTEN", value_name = "ADDR", value_parser = socket_address)]
    listen: Option<SocketAddr>,
    /// A SQLite file, or a postgres:// URL [default: dicecup.db in your data folder]
    #[arg(
        long,
        env = "DICECUP_DATABASE",
        value_name = "FILE|URL",
        hide_env_values = true
    )]
    pub(crate) database: Option<String>,
    /// The address that people use, where a proxy stands in front, with any sub-path
    #[arg(long, env = "DICECUP_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<PublicUrl>,
    /// Proxies whose X-Forwarded-For is believed: addresses or networks
    #[arg(
        long,
        env = "DICECUP_TRUSTED_PROXY",
        value_name = "ADDR",
        value_delimiter = ',',
        value_parser = network
    )]
    trusted_proxy: Vec<IpNet>,
    /// Milliseconds between a bot's moves
    #[arg(long, env = "DICECUP_BOT_PACE", value_name = "MS", default_value_t = Context::PACE)]
    bot_pace: u32,
    /// Seconds for which a host can object to a player's bid to take over
    #[arg(
        long,
        env = "DICECUP_TAKEOVER_WAIT",
        value_name = "SECONDS",
        default_value_t = seconds(DEFAULT.takeover_wait_millis)
    )]
    takeover_wait: u32,
    /// Whether it was started by a double click, by somebody who gives no flags.
    #[arg(skip)]
    pub desktop: bool,
    #[command(flatten)]
    pub(crate) limits: Limits,
}

/// A whole party shares one address, so the limits by address are generous.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// The largest request body or socket message
    #[arg(long, env = "DICECUP_MAX_BODY", value_name = "BYTES", default_value_t = 64 << 10)]
    pub max_body: usize,
    /// The largest uploaded game file, score sheet or copy
    #[arg(long, env = "DICECUP_MAX_UPLOAD", value_name = "BYTES", default_value_t = 128 << 20)]
    pub max_upload: usize,
    /// Tables that an address may open in an hour
    #[arg(
        long,
        env = "DICECUP_TABLES_PER_HOUR",
        value_name = "N",
        default_value_t = 300
    )]
    pub tables_per_hour: usize,
    /// Wrong table codes that an address may try in a minute
    #[arg(
        long,
        env = "DICECUP_GUESSES_PER_MINUTE",
        value_name = "N",
        default_value_t = 300
    )]
    pub guesses_per_minute: usize,
    /// Changes other than moves that an address may make in a minute
    #[arg(
        long,
        env = "DICECUP_CHANGES_PER_MINUTE",
        value_name = "N",
        default_value_t = 3000
    )]
    pub changes_per_minute: usize,
    /// Live sockets at one table
    #[arg(
        long,
        env = "DICECUP_SOCKETS_PER_TABLE",
        value_name = "N",
        default_value_t = 300
    )]
    pub sockets_per_table: usize,
    /// Live sockets from one address; it may have four times as many plain connections
    #[arg(
        long,
        env = "DICECUP_SOCKETS_PER_ADDRESS",
        value_name = "N",
        default_value_t = 1000
    )]
    pub sockets_per_address: usize,
    /// Moves in one round
    #[arg(
        long,
        env = "DICECUP_MOVES_PER_ROUND",
        value_name = "N",
        default_value_t = Context::MAX_MOVES
    )]
    pub moves_per_round: usize,
    /// Moves and other changes in one table's life
    #[arg(
        long,
        env = "DICECUP_ENTRIES_PER_TABLE",
        value_name = "N",
        default_value_t = DEFAULT.entries_per_table
    )]
    pub entries_per_table: u64,
    /// Seconds that a request's head, its body, or a write to a client may take
    #[arg(
        long,
        env = "DICECUP_REQUEST_TIMEOUT",
        value_name = "SECONDS",
        default_value_t = 20
    )]
    pub request_timeout: u32,
    /// Threads for each of five lanes: live odds; solving for tables; longer solving; reviews and
    /// the odds page; uploads and downloads
    #[arg(
        long,
        env = "DICECUP_ANALYSIS_THREADS",
        value_name = "N",
        default_value = "1"
    )]
    pub analysis_threads: NonZeroU8,
    /// Requests that may wait for those threads; an address may have a quarter of them
    #[arg(
        long,
        env = "DICECUP_ANALYSIS_QUEUE",
        value_name = "N",
        default_value_t = 160
    )]
    pub analysis_queue: u16,
    /// Solved sets of rules kept in memory
    #[arg(
        long,
        env = "DICECUP_SOLVED_RULES",
        value_name = "N",
        default_value_t = DEFAULT.analysis.solved_rules
    )]
    pub solved_rules: usize,
    /// Seconds after which a table that nobody watches leaves memory, and its bots and timers rest
    #[arg(
        long,
        env = "DICECUP_IDLE_AFTER",
        value_name = "SECONDS",
        default_value_t = seconds(DEFAULT.idle_after_millis)
    )]
    pub idle_after: u32,
    /// Hours after its last change at which a table is deleted that has nobody and nothing in it
    #[arg(
        long,
        env = "DICECUP_EXPIRE_UNSTARTED",
        value_name = "HOURS",
        default_value_t = 48
    )]
    pub expire_unstarted: u32,
    /// Days after its last change at which any table is deleted [default: never]
    #[arg(long, env = "DICECUP_RETENTION", value_name = "DAYS")]
    pub retention: Option<u32>,
}

impl Config {
    /// The address to listen on.
    pub(crate) fn address(&self) -> SocketAddr {
        match self.listen {
            Some(address) => address,
            None if self.lan => (Ipv4Addr::UNSPECIFIED, self.port).into(),
            None => (Ipv4Addr::LOCALHOST, self.port).into(),
        }
    }

    /// Whether `address` is a proxy's that `--trusted-proxy` names.
    pub(crate) fn trusts(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        self.trusted_proxy
            .iter()
            .any(|network| network.contains(&address))
    }

    /// The settings that are the service's business.
    pub(crate) fn settings(&self) -> Settings {
        let limits = &self.limits;
        Settings {
            bot_pace_millis: self.bot_pace.into(),
            takeover_wait_millis: u64::from(self.takeover_wait) * SECOND_MILLIS,
            idle_after_millis: u64::from(limits.idle_after) * SECOND_MILLIS,
            moves_per_round: limits.moves_per_round,
            changes_per_round: Settings::DEFAULT.changes_per_round,
            entries_per_table: limits.entries_per_table,
            analysis: AnalysisLimits {
                threads_per_lane: limits.analysis_threads.get().into(),
                solved_rules: limits.solved_rules,
            },
        }
    }

    pub(crate) fn expiry(&self) -> Expiry {
        Expiry {
            unused_millis: u64::from(self.limits.expire_unstarted) * HOUR_MILLIS,
            any_millis: self
                .limits
                .retention
                .map(|days| u64::from(days) * DAY_MILLIS),
        }
    }
}

impl Limits {
    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.request_timeout.into())
    }
}

fn seconds(millis: u64) -> u32 {
    (millis / SECOND_MILLIS) as u32
}

fn socket_address(text: &str) -> Result<SocketAddr, &'static str> {
    text.replace("localhost:", "127.0.0.1:")
        .parse()
        .or(Err("expected an address and a port, such as 0.0.0.0:8080"))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    if let Ok(address) = text.parse::<IpAddr>() {
        return Ok(address.into());
    }
    text.parse()
        .or(Err("expected an address, or a network such as 10.0.0.0/8"))
}

/// The value of `--public-url`.
#[derive(Clone, Debug)]
pub(crate) struct PublicUrl {
    /// The scheme and the host, as a browser writes them in `Origin`: `https://example.org`.
    pub origin: String,
    /// The sub-path, such as `/dice`, or nothing.
    pub path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        const EXPECTED: &str = "expected a URL such as https://example.org/dice/";
        let uri: Uri = text.parse().or(Err(EXPECTED))?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", ":80"),
            Some("https") => ("https", ":443"),
            _ => return Err(EXPECTED),
        };
        let host = uri.authority().ok_or(EXPECTED)?.as_str();
        // The path goes into cookies and links as it is, so it must need no escaping.
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte);
        if uri.query().is_some() || !uri.path().bytes().all(is_plain) {
            return Err(EXPECTED);
        }
        Ok(PublicUrl {
            origin: format!("{scheme}://{}", host.trim_end_matches(usual_port)).to_lowercase(),
            path: uri.path().trim_end_matches('/').to_owned(),
        })
    }
}
