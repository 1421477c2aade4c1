//! Standard output, styles and layout.

use std::io::{self, BufWriter, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use comfy_table::{CellAlignment, ColumnConstraint, Table, Width};
use dicecup_host::csv::Sheet;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOLD: Style = AnsiColor::Yellow.on_default();

/// Longer lines are hard to read, however wide the terminal is.
const MOST_COLUMNS: usize = 100;

/// The spaces between two columns of a table.
const COLUMN_GAP: u16 = 2;

/// Buffered standard output, which drops styles in a pipe and under `NO_COLOR`.
pub type StyledOutput = BufWriter<anstream::Stdout>;

/// Prints the styled text that `write` writes.
pub fn text(write: impl FnOnce(&mut StyledOutput) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(anstream::stdout());
    write(&mut out)?;
    out.flush()?;
    Ok(())
}

/// Prints the one object that `--json` gives.
pub fn json(value: &impl Serialize) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    // As an I/O error, a closed pipe can be told from a real failure.
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    out.flush()?;
    Ok(())
}

/// Prints the table that `--csv` gives.
pub fn csv(sheet: &Sheet) -> Result<()> {
    io::stdout().write_all(sheet.to_string().as_bytes())?;
    Ok(())
}

/// `text` filled with spaces to `width` columns of a terminal.
pub fn pad(text: &str, width: usize) -> String {
    let spaces = " ".repeat(width.saturating_sub(text.width()));
    format!("{text}{spaces}")
}

/// The columns that the widest of `texts` takes.
pub fn widest<'a>(texts: impl IntoIterator<Item = &'a str>) -> usize {
    texts
        .into_iter()
        .map(UnicodeWidthStr::width)
        .max()
        .unwrap_or(0)
}

/// `text` broken into lines that fit the terminal, each after `indent`. In a pipe it stays whole.
pub fn wrap(text: &str, indent: &str) -> String {
    let columns = match terminal_size::terminal_size_of(io::stdout()) {
        Some((width, _height)) => usize::from(width.0).min(MOST_COLUMNS),
        None => usize::MAX,
    };
    // Some terminals start a new line by themselves once the last column is written to.
    let options = textwrap::Options::new(columns.saturating_sub(1))
        .initial_indent(indent)
        .subsequent_indent(indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// How a [`table`] looks.
#[derive(Clone, Copy)]
pub struct TableStyle {
    pub header: Style,
    /// The least width of a column that is flush right, with the gap before it.
    pub least_width: u16,
}

/// Lays out `rows` under `header`. The first column is flush left, as is one without a title. The
/// others hold numbers, and are flush right.
pub fn table(
    header: &[impl AsRef<str>],
    rows: impl IntoIterator<Item = Vec<String>>,
    style: TableStyle,
) -> String {
    let titles: Vec<&str> = header.iter().map(AsRef::as_ref).collect();
    let mut table = Table::new();
    table
        .load_style(comfy_table::presets::NOTHING)
        .set_header(&titles)
        .add_rows(rows);
    for (column, title) in table.column_iter_mut().zip(titles) {
        if column.index == 0 {
            column.set_padding((0, 0));
            continue;
        }
        column.set_padding((COLUMN_GAP, 0));
        if !title.is_empty() {
            let least_width = Width::Fixed(style.least_width);
            column.set_cell_alignment(CellAlignment::Right);
            column.set_constraint(ColumnConstraint::LowerBoundary(least_width));
        }
    }

    // The style goes on after the layout, which would count its escape codes as width.
    let header_style = style.header;
    let end_of_header = format!("{header_style:#}\n");
    let lines = table.trim_fmt().replacen('\n', &end_of_header, 1);
    format!("{header_style}{lines}")
}
