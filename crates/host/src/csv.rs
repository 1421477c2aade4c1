//! Rows of CSV that are safe to open in a spreadsheet.

use std::fmt;

use csv::{Terminator, WriterBuilder};

/// The signs with which a formula can start. Some spreadsheets take the full-width ones too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The signs at which a spreadsheet may start a new cell, depending on its locale.
const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];

/// What a cell holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Text, which is written so that no spreadsheet takes it for a formula.
    Text(String),
    /// A number.
    Number(f64),
}

impl Cell {
    /// The cell as text, with `decimal_mark` in a number.
    fn write(&self, decimal_mark: char) -> String {
        match self {
            Cell::Text(text) => disarm_formulas(text),
            Cell::Number(number) => number.to_string().replace('.', &decimal_mark.to_string()),
        }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Cell {
        Cell::Text(text.to_owned())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Cell {
        Cell::Text(text)
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Cell {
        Cell::Number(number)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Cell {
        Cell::Number(number.into())
    }
}

impl From<u64> for Cell {
    fn from(number: u64) -> Cell {
        Cell::Number(number as f64)
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Cell {
        Cell::Number(number as f64)
    }
}

impl From<usize> for Cell {
    fn from(number: usize) -> Cell {
        Cell::Number(number as f64)
    }
}

/// True is 1 and false is 0, which a spreadsheet reads in any language.
impl From<bool> for Cell {
    fn from(is_true: bool) -> Cell {
        Cell::Number(is_true.into())
    }
}

/// `None` is an empty cell.
impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        match value {
            Some(value) => value.into(),
            None => Cell::Text(String::new()),
        }
    }
}

/// Rows under a header. It displays as RFC 4180 CSV.
///
/// ```
/// # use dicecup_host::csv::{Cell, Sheet};
/// let sheet = Sheet::new(["name", "net"], [[Cell::from("+Ann \"Jr\""), (-3.0).into()]]);
/// assert_eq!(sheet.to_string(), "name,net\r\n\"'+Ann \"\"Jr\"\"\",-3\r\n");
/// ```
pub struct Sheet {
    header: Vec<Cell>,
    rows: Vec<Vec<Cell>>,
}

impl Sheet {
    /// A sheet with the column titles in `header`, and `rows` below them.
    pub fn new<const N: usize>(
        header: [&str; N],
        rows: impl IntoIterator<Item = [Cell; N]>,
    ) -> Sheet {
        Sheet::from_rows(&header, rows.into_iter().map(Vec::from).collect())
    }

    /// A sheet whose number of columns is known only at run time.
    pub(crate) fn from_rows(header: &[&str], rows: Vec<Vec<Cell>>) -> Sheet {
        Sheet {
            header: header.iter().copied().map(Cell::from).collect(),
            rows,
        }
    }

    /// Adds a last column with this `title`, and one of `texts` in each row.
    pub fn with_column<'a>(
        mut self,
        title: &'a str,
        texts: impl IntoIterator<Item = &'a str>,
    ) -> Sheet {
        self.header.push(title.into());
        for (row, text) in self.rows.iter_mut().zip(texts) {
            row.push(text.into());
        }
        self
    }

    /// The sheet with a byte-order mark, for a spreadsheet that expects this `separator` between
    /// cells and this `decimal_mark`.
    pub fn for_spreadsheet(&self, separator: u8, decimal_mark: char) -> String {
        format!("\u{feff}{}", self.write(separator, decimal_mark))
    }

    fn write(&self, separator: u8, decimal_mark: char) -> String {
        let mut writer = WriterBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::CRLF)
            .flexible(true)
            .from_writer(Vec::new());
        for row in std::iter::once(&self.header).chain(&self.rows) {
            let fields = row.iter().map(|cell| cell.write(decimal_mark));
            writer
                .write_record(fields)
                .expect("writing to memory cannot fail");
        }
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("every field is UTF-8")
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.write(b',', '.'))
    }
}

/// Puts an apostrophe before whatever a spreadsheet could take for a formula in `text`.
fn disarm_formulas(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    // A spreadsheet that expects another separator than the sheet's splits the text there, so
    // each part can be the start of a cell.
    for part in text.split_inclusive(SEPARATORS) {
        // Spreadsheets skip spaces before a formula.
        let is_formula = part.trim_start().starts_with(FORMULA_SIGNS);
        if is_formula || part.starts_with(['\t', '\r']) {
            safe.push('\'');
        }
        safe.push_str(part);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_starts_a_formula_whatever_the_separator() {
        let texts = ["@SUM(A1)", " =1", "－2", "a;=b", "a,+b", "-\"x\"", "Zoé"];
        assert_eq!(
            Sheet::new(texts, []).to_string(),
            "'@SUM(A1),' =1,'－2,a;'=b,\"a,'+b\",\"'-\"\"x\"\"\",Zoé\r\n"
        );
    }

    #[test]
    fn a_spreadsheet_gets_its_own_signs() {
        let sheet = Sheet::new(["name", "chance"], [["a;b".into(), 0.5.into()]]);
        assert_eq!(
            sheet.for_spreadsheet(b';', ','),
            "\u{feff}name;chance\r\n\"a;b\";0,5\r\n"
        );
    }
}
