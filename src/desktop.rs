//! `dicecup` with no command, as a double click starts it: a table in this computer's browser.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Args, FromArgMatches};
use dicecup_server::{Config, OpenError, Server, StartError};
use dicecup_words::{Words, say};

use crate::{failure, output::wrap};

pub fn run(words: Words, mut command: clap::Command) -> ExitCode {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        let _ = write!(anstream::stderr(), "{}", command.render_help().ansi());
        return ExitCode::from(2);
    }
    let served = serve(words);
    let failed = served.is_err();
    let status = failure::exit_code(words, served);
    // A window that a double click opened would close before anybody had read it.
    if failed && writeln!(io::stdout(), "{}", say!(words, "desktop-press-enter")).is_ok() {
        let _ = io::stdin().read_line(&mut String::new());
    }
    status
}

fn serve(words: Words) -> Result<()> {
    // With no flags, the settings are the environment's and the defaults.
    let mut config = Config::from_arg_matches(
        &Config::augment_args(clap::Command::new("dicecup")).try_get_matches_from(["dicecup"])?,
    )?;
    config.desktop = true;
    let greet = |server: &Server| {
        open(
            &server.local_url(),
            &say!(
                words,
                "desktop-running",
                url = server.local_url(),
                database = server.database()
            ),
        )
    };
    match dicecup_server::serve(config, &greet) {
        Err(StartError::Database(OpenError::InUse(_, url))) => Ok(open(
            &url,
            &say!(words, "desktop-already-running", url = &*url),
        )?),
        served => Ok(served?),
    }
}

fn open(url: &str, text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{url}\n\n{}", wrap(text, ""))?;
    // Detached, or Ctrl-C and the closing window would end the browser too. If none opens, the text has the address.
    let _ = open::that_detached(url);
    Ok(())
}
