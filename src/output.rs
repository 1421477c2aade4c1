//! Standard output, styles and layout.

use std::io::{self, BufWriter, Write};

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
    texts
        .into_iter()
        .map(UnicodeWidthStr::width)
        .max()
        .unwrap_or(0)
}

/// `text` broken into lines that fit the terminal, each after `indent`. In a pipe it stays one line.
pub fn wrap(text: &str, indent: &str) -> String {
    let columns = terminal_size::terminal_size_of(io::stdout())
        .map_or(usize::MAX, |(width, _)| usize::from(width.0).min(100));
    let options = textwrap::Options::new(columns.saturating_sub(1))
        .initial_indent(indent)
        .subsequent_indent(indent);
    textwrap::fill(
        text,
        options
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// Rows under a header, in columns of at least `least` with their gap. The first column is flush left, as is one without
/// a header; the others are flush right.
pub fn table(
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
    least: u16,
    style: Style,
) -> String {
    let mut table = comfy_table::Table::new();
    table
        .load_style(comfy_table::presets::NOTHING)
        .set_header(header)
        .add_rows(rows);
    for (column, title) in table.column_iter_mut().zip(header) {
        column.set_padding((if column.index == 0 { 0 } else { 2 }, 0));
        if column.index > 0 && !title.is_empty() {
            column.set_cell_alignment(comfy_table::CellAlignment::Right);
            column.set_constraint(comfy_table::ColumnConstraint::LowerBoundary(
                comfy_table::Width::Fixed(least),
            ));
        }
    }
    format!(
        "{style}{}",
        table.trim_fmt().replacen('\n', &format!("{style:#}\n"), 1)
    )
}
