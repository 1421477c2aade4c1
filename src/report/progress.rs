//! A progress bar for long work.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use dicecup_odds::Progress;

use super::{BAR, bar};
use crate::output::pad;

pub static PROGRESS: Progress = Progress::new();

/// Does `work`. If that takes more than a moment and standard error is a terminal, a bar shows there meanwhile.
pub fn with_progress<T>(label: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    let draw = move || {
        let (mut wait, mut drawn) = (Duration::from_millis(400), 0);
        while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            let done = PROGRESS.done().min(0.99);
            let line = format!("{label} ▕{}▏ {:2.0}%", pad(&bar(done), BAR), 100.0 * done);
            // Two more columns, for the ^C that a terminal echoes.
            (wait, drawn) = (Duration::from_millis(100), line.chars().count() + 2);
            write!(io::stderr(), "\r{line}")?;
        }
        if drawn > 0 {
            write!(io::stderr(), "\r{}\r", " ".repeat(drawn))
        } else {
            Ok(())
        }
    };
    thread::scope(|scope| {
        scope.spawn(draw);
        let _working = working;
        work()
    })
}
