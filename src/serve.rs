//! `dicecup serve`.

use std::io::{self, IsTerminal, Write};

use anstyle::AnsiColor;
use anyhow::Result;
use dicecup_server::{Config, Qr, Server};
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    prelude::*,
};

/// Run a table that friends join from their browsers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup serve --lan          for phones on this network
  dicecup serve                for this computer only
  dicecup serve --public-url https://example.org/dice/ --trusted-proxy 127.0.0.1")]
pub struct Args {
    /// The least serious thing to log: error, warn, info, or debug for every request
    #[arg(
        long,
        env = "DICECUP_LOG",
        value_name = "LEVEL",
        default_value = "info"
    )]
    log: LevelFilter,
    /// Log one JSON object a line
    #[arg(long, env = "DICECUP_LOG_JSON", value_parser = clap::builder::BoolishValueParser::new())]
    log_json: bool,
    #[command(flatten)]
    config: Config,
}

pub fn run(args: Args) -> Result<()> {
    start_logging(args.log, args.log_json);
    Ok(dicecup_server::serve(args.config, &greet)?)
}

/// Logs the events of at least this `level` to standard error.
fn start_logging(level: LevelFilter, as_json: bool) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let lines = if as_json {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.boxed()
    };
    // Only our own events are logged, since a library's may quote what a client sent.
    let ours = Targets::new()
        .with_target("dicecup_server", level)
        .with_target("dicecup_service", level);
    tracing_subscriber::registry()
        .with(lines.with_filter(ours))
        .init();
}

/// Tells whoever started the server how to reach it.
fn greet(server: &Server) -> io::Result<()> {
    let mut out = anstream::stdout();
    // Scripts read the address from the first line.
    writeln!(out, "{}\n", server.url())?;
    match server.shared_url() {
        Some(url) => {
            writeln!(out, "Open {url} in a browser, or scan this with a phone:\n")?;
            // The code must be light on dark, whatever the terminal's own colours are.
            let ink = AnsiColor::BrightWhite.on(AnsiColor::Black);
            for line in Qr::new(&url).map(|qr| qr.lines()).unwrap_or_default() {
                writeln!(out, "  {ink}{line}{ink:#}")?;
            }
        }
        None => writeln!(
            out,
            "Open that in a browser on this computer. \
             For phones to join, be on a network and add --lan."
        )?,
    }

    write!(out, "\nTables are kept in {}.", server.database())?;
    if io::stdout().is_terminal() {
        write!(out, " Ctrl-C stops the server, and loses nothing.")?;
    }
    writeln!(out)
}
