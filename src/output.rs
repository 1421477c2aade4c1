//! Standard output, styles, and how the command ends.

use std::{
    fmt,
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOLD: Style = AnsiColor::Yellow.on_default();

/// Buffered standard output, which drops styles in a pipe and under `NO_COLOR`. Flush it when done.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Prints the one object that `--json` gives.
pub fn json(value: &impl Serialize) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// `text` filled with spaces to `width` columns of a terminal.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The columns that the widest of `texts` takes.
pub fn widest<'a>(texts: impl IntoIterator<Item = &'a str>) -> usize {
    texts.into_iter().map(UnicodeWidthStr::width).max().unwrap_or(0)
}

/// `text` broken into lines that fit the terminal, each after `indent`. In a pipe it stays one line.
pub fn wrap(text: &str, indent: &str) -> String {
    let columns =
        terminal_size::terminal_size_of(io::stdout()).map_or(usize::MAX, |(width, _)| usize::from(width.0).min(100));
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.width() + 1 + word.width() < columns) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n")
}

/// Wrong usage that the argument parser cannot see. It ends the command with status 2.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

/// Reports an error, and gives the status: 1 for bad input, 2 for wrong usage. A closed pipe is no error.
pub fn exit_code(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // With standard error closed too, the status is all that can be said.
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {error:#}");
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
