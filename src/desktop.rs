//! `dicecup` with no command, as a double click starts it: a table in this computer's browser.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Args, FromArgMatches};
use dicecup_server::{Config, Server, StartError};
use dicecup_words::{Words, say};

use crate::{failure, output::wrap};

/// Serves until the window is closed. In a pipe or a script, which has no use for a browser, it
/// prints the help of `command` instead.
pub fn run(words: Words, mut command: clap::Command) -> ExitCode {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        // If standard error is closed, the status is all that can be said.
        write!(anstream::stderr(), "{}", command.render_help().ansi()).ok();
        return ExitCode::from(failure::WRONG_USAGE);
    }
    let result = serve(words);
    let failed = result.is_err();
    let status = failure::exit_code(words, result);
    if failed {
        // A window that a double click opened would close before anybody had read the error. If
        // the terminal is gone, there is nobody to wait for.
        wait_for_enter(words).ok();
    }
    status
}

fn wait_for_enter(words: Words) -> io::Result<()> {
    writeln!(io::stdout(), "{}", say!(words, "desktop-press-enter"))?;
    io::stdin().read_line(&mut String::new())?;
    Ok(())
}

fn serve(words: Words) -> Result<()> {
    let greet = |server: &Server| {
        let url = server.keeper_url();
        let text = say!(
            words,
            "desktop-running",
            url = url.as_str(),
            database = server.database()
        );
        open_browser(&url, &text)
    };
    match dicecup_server::serve(config()?, &greet) {
        // A second double click leads to the server that the first one started.
        Err(StartError::AlreadyRunning(url)) => {
            let text = say!(words, "desktop-already-running", url = &*url);
            open_browser(&url, &text)?;
        }
        result => result?,
    }
    Ok(())
}

/// The settings of `dicecup serve` with no flags: the environment's, and the defaults.
fn config() -> Result<Config> {
    let parser = Config::augment_args(clap::Command::new("dicecup"));
    let no_flags = parser.try_get_matches_from(["dicecup"])?;
    let mut config = Config::from_arg_matches(&no_flags)?;
    config.desktop = true;
    Ok(config)
}

/// Prints `url` and `text`, and opens `url` in the browser.
fn open_browser(url: &str, text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{url}\n\n{}", wrap(text, ""))?;
    // It is detached, or Ctrl-C and the closing window would end the browser too. It is no error
    // if none opens, since the text gives the address.
    open::that_detached(url).ok();
    Ok(())
}
