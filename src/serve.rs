//! `dicecup serve`.

use std::io::{IsTerminal, Write};

use anstyle::AnsiColor;
use anyhow::Result;
use dicecup_server::{Config, Qr, Server};
use tracing_subscriber::filter::LevelFilter;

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
    log(args.log, args.log_json);
    Ok(dicecup_server::serve(args.config, &greet)?)
}

/// Only our own events are logged: a library's may quote what a client sent.
fn log(level: LevelFilter, json: bool) {
    use tracing_subscriber::{filter::Targets, fmt, prelude::*};
    let layer = fmt::layer()
        .with_writer(std::io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let layer = if json {
        layer.json().flatten_event(true).boxed()
    } else {
        layer.boxed()
    };
    tracing_subscriber::registry()
        .with(layer.with_filter(Targets::new().with_target("dicecup_server", level)))
        .init();
}

fn greet(server: &Server) -> std::io::Result<()> {
    let ink = AnsiColor::BrightWhite.on(AnsiColor::Black);
    let mut out = anstream::stdout();
    writeln!(out, "{}", server.url())?;
    match server.shared_url() {
        Some(url) => {
            writeln!(
                out,
                "\nOpen {url} in a browser, or scan this with a phone:\n"
            )?;
            Qr::new(&url)
                .iter()
                .flat_map(Qr::lines)
                .try_for_each(|line| writeln!(out, "  {ink}{line}{ink:#}"))?;
        }
        None => writeln!(
            out,
            "\nOpen that in a browser on this computer. For phones to join, be on a network and add --lan."
        )?,
    }
    let stop = if std::io::stdout().is_terminal() {
        " Ctrl-C stops the server, and loses nothing."
    } else {
        ""
    };
    writeln!(out, "\nTables are kept in {}.{stop}", server.database())
}
