//! A progress bar for long work.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use dicecup_odds::Progress;

use super::{BAR_WIDTH, bar};
use crate::output::pad;

/// Work that ends sooner than this shows no bar.
const FIRST_DRAW_AFTER: Duration = Duration::from_millis(400);

const REDRAW_EVERY: Duration = Duration::from_millis(100);

/// The width of the `^C` that a terminal echoes after the bar.
const CTRL_C_WIDTH: usize = 2;

/// How far the work has come. It is a static, so that the handler of Ctrl-C can reach it.
pub static PROGRESS: Progress = Progress::new();

/// Does `work`. If that takes more than a moment and standard error is a terminal, a bar with this
/// `label` shows there meanwhile.
pub fn with_progress<T>(label: &str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        // Nothing is ever sent. Dropping the sender ends the drawing, even if `work` panics.
        let (working, finished) = mpsc::channel();
        // A bar that cannot be drawn is no reason to give up the work, so its result is not read.
        scope.spawn(move || draw_until(&finished, label));
        let result = work();
        drop(working);
        result
    })
}

/// Draws the bar until the sender of `finished` is dropped, and then wipes it.
fn draw_until(finished: &Receiver<()>, label: &str) -> io::Result<()> {
    let mut wait = FIRST_DRAW_AFTER;
    let mut columns_drawn = 0;
    while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        // The work is an estimate, so the bar stops short of claiming that all is done.
        let done = PROGRESS.done().min(0.99);
        let bar = pad(&bar(done), BAR_WIDTH);
        let line = format!("{label} ▕{bar}▏ {:2.0}%", 100.0 * done);
        write!(io::stderr(), "\r{line}")?;
        columns_drawn = line.chars().count() + CTRL_C_WIDTH;
        wait = REDRAW_EVERY;
    }
    if columns_drawn > 0 {
        write!(io::stderr(), "\r{}\r", " ".repeat(columns_drawn))?;
    }
    Ok(())
}
