//! Rows of CSV that are safe to open in a spreadsheet.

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

/// One row as RFC 4180 has it, with its line ending.
///
/// ```
/// # use dicecup_table::csv::{Cell, row};
/// assert_eq!(row([Cell::from("+Ann"), "Bob \"Jr\"".into(), (-3.0).into()]), "'+Ann,\"Bob \"\"Jr\"\"\",-3\r\n");
/// ```
pub fn row(cells: impl IntoIterator<Item = impl Into<Cell>>) -> String {
    let written = cells.into_iter().map(|cell| match cell.into() {
        Cell::Text(text) => quote(&text),
        Cell::Number(number) => number.to_string(),
    });
    written.collect::<Vec<_>>().join(",") + "\r\n"
}

fn quote(text: &str) -> String {
    // Spreadsheets skip spaces before a formula, and some take the full-width signs too.
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let guard = if formula || text.starts_with(['\t', '\r']) { "'" } else { "" };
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
            row(["@SUM(A1)", " =1", "－2", "a;=b", "-\"x\"", "Zoé"]),
            "'@SUM(A1),' =1,'－2,\"a;=b\",\"'-\"\"x\"\"\",Zoé\r\n"
        );
    }
}
