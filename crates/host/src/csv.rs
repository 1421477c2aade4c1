//! Rows of CSV that are safe to open in a spreadsheet.

use std::fmt;

/// What a cell holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Text, which no spreadsheet will take for a formula.
    Text(String),
    /// A number, with a decimal point.
    Number(f64),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Cell {
        Cell::Number(number)
    }
}

/// Rows under a header. It displays as RFC 4180 has it.
///
/// ```
/// # use dicecup_host::csv::{Cell, Sheet};
/// let sheet = Sheet::new(["name", "net"], [[Cell::from("+Ann \"Jr\""), (-3.0).into()]]);
/// assert_eq!(sheet.to_string(), "name,net\r\n\"'+Ann \"\"Jr\"\"\",-3\r\n");
/// ```
pub struct Sheet(Vec<Vec<Cell>>);

impl Sheet {
    /// A sheet with these columns.
    pub fn new<const N: usize>(
        header: [&str; N],
        rows: impl IntoIterator<Item = [Cell; N]>,
    ) -> Sheet {
        Sheet(
            [header.map(Cell::from)]
                .into_iter()
                .chain(rows)
                .map(Vec::from)
                .collect(),
        )
    }

    /// A sheet of these rows, of which the first is the header.
    pub(crate) fn of(rows: Vec<Vec<Cell>>) -> Sheet {
        Sheet(rows)
    }

    /// The same with one more column, of text.
    pub fn with_column<'a>(
        mut self,
        title: &'a str,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Sheet {
        self.0
            .iter_mut()
            .zip([title].into_iter().chain(texts))
            .for_each(|(row, text)| row.push(text.into()));
        self
    }

    /// As the spreadsheet of somebody whose decimals follow this `mark` expects it: with a byte-order mark, and with
    /// semicolons where the comma is taken.
    pub fn for_reader(&self, mark: &str) -> String {
        format!("\u{feff}{}", self.write(mark))
    }

    fn write(&self, mark: &str) -> String {
        let write = |cell: &Cell| match cell {
            Cell::Text(text) => quote(text),
            Cell::Number(number) => number.to_string().replace('.', mark),
        };
        let separator = if mark == "," { ";" } else { "," };
        self.0
            .iter()
            .map(|row| row.iter().map(write).collect::<Vec<_>>().join(separator) + "\r\n")
            .collect()
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.write("."))
    }
}

fn quote(text: &str) -> String {
    // Spreadsheets skip spaces before a formula, and some take the full-width signs too.
    let formula = text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if formula || text.starts_with(['\t', '\r']) {
        "'"
    } else {
        ""
    };
    if text.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_starts_a_formula_or_another_cell() {
        assert_eq!(
            Sheet::new(["@SUM(A1)", " =1", "－2", "a;=b", "-\"x\"", "Zoé"], []).to_string(),
            "'@SUM(A1),' =1,'－2,\"a;=b\",\"'-\"\"x\"\"\",Zoé\r\n"
        );
    }
}
