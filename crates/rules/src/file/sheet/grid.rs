//! Finding the names, the turns and the totals among a spreadsheet's cells.

use super::cell;
use crate::{Reason, hint, parse};

/// What may stand between cells. Where several fit equally well, the later one is taken.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// A row of a sheet.
pub(super) struct Row {
    /// Its number as the spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// The cell in `column`. A row that is too short has empty cells at its end.
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells
            .iter()
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.filled_cells().next().is_none()
    }

    fn has_scores(&self) -> bool {
        // Somebody may well go by X, so that mark counts only in a row of nothing but scores.
        let is_surely_score = |text: &str| cell::is_score(text) && !text.eq_ignore_ascii_case("x");
        self.filled_cells().all(cell::is_score) || self.filled_cells().any(is_surely_score)
    }

    /// Says that `cause` lies in this row.
    pub fn blame(&self, cause: Reason) -> Reason {
        Reason::InSheetRow {
            row: self.number,
            cause: Box::new(cause),
        }
    }
}

/// The part of a sheet that matters. Every row has one cell for each name.
pub(super) struct Grid {
    pub names: Row,
    pub turns: Vec<Row>,
    pub totals: Option<Row>,
}

impl Grid {
    /// Finds the grid in the `text` of a sheet.
    pub fn find(text: &str) -> Result<Grid, Reason> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n") + "\n";
        // The right separator is the one that shows the most names.
        let widest = SEPARATORS
            .into_iter()
            .filter_map(|separator| HeadedRows::find(read_rows(&text, separator)))
            .max_by_key(|rows| rows.heading.filled_cells().count());
        Grid::from_rows(widest.ok_or(Reason::NoSheet)?)
    }

    fn from_rows(rows: HeadedRows) -> Result<Grid, Reason> {
        let HeadedRows { mut heading, body } = rows;
        let label_column = find_label_column(&body[0]);
        if label_column.is_some() && body[0].cells.len() > heading.cells.len() {
            // A sheet that is pasted loses its empty corner.
            heading.cells.insert(0, String::new());
        }
        let columns = Columns::new(&heading, label_column);

        let mut grid = Grid {
            names: columns.players_cells(&heading),
            turns: Vec::new(),
            totals: None,
        };
        let last_index = body.len() - 1;
        for (index, mut row) in body.into_iter().enumerate() {
            if grid.totals.is_some() {
                // Only remarks may follow the totals.
                if row.has_scores() {
                    return Err(row.blame(Reason::AfterTotals));
                }
                continue;
            }

            let mut totals_label = row
                .cells
                .iter()
                .position(|text| cell::is_totals_label(text));
            if totals_label.is_none() && index == last_index {
                // Under a column of turn numbers, any word in the last row means its totals.
                totals_label = label_column.filter(|&column| cell::is_word(row.cell(column)));
            }
            if let Some(column) = totals_label {
                if columns.is_player(column) {
                    // The label has pushed the totals aside.
                    row.cells.remove(column);
                }
                grid.totals = Some(columns.players_cells(&row));
            } else {
                columns.check_no_stray_cell(&row)?;
                grid.turns.push(columns.players_cells(&row));
            }
        }
        Ok(grid)
    }
}

/// The rows of `text` that are not empty, with `separator` between their cells.
fn read_rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let tidy = |cell: &str| parse::unquote(cell.trim_matches(parse::is_padding)).to_owned();

    let mut rows = Vec::new();
    let mut record = csv::StringRecord::new();
    // Reading cannot fail: the text is UTF-8, it is in memory, and rows may have any length.
    while let Ok(true) = reader.read_record(&mut record) {
        let row = Row {
            // The text ends in a line break, so the reader stands on the line after the row.
            number: reader.position().line() as usize - 1,
            cells: record.iter().map(tidy).collect(),
        };
        if !row.is_empty() {
            rows.push(row);
        }
    }
    rows
}

/// The row that has the names, and the rows under it, of which there is at least one.
struct HeadedRows {
    heading: Row,
    body: Vec<Row>,
}

impl HeadedRows {
    /// Splits `rows` at the first of the widest that have scores under them and none of their own.
    /// The rows above it are a title.
    fn find(mut rows: Vec<Row>) -> Option<HeadedRows> {
        let mut heading_index = None;
        let mut greatest_width = 0;
        for (index, pair) in rows.windows(2).enumerate() {
            let width = pair[0].filled_cells().count();
            if width > greatest_width && !pair[0].has_scores() && pair[1].has_scores() {
                heading_index = Some(index);
                greatest_width = width;
            }
        }
        let body = rows.split_off(heading_index? + 1);
        let heading = rows.pop()?;
        Some(HeadedRows { heading, body })
    }
}

/// The column that labels the rows, if the `first_row` of scores starts with such a label.
fn find_label_column(first_row: &Row) -> Option<usize> {
    let column = first_row.cells.iter().position(|text| !text.is_empty())?;
    let text = first_row.cell(column);
    let is_label = cell::is_first_turn_number(text) || cell::is_totals_label(text);
    is_label.then_some(column)
}

/// What each column of a sheet holds.
struct Columns {
    /// The columns of the players, in rising order.
    players: Vec<usize>,
    /// The columns of notes or turn numbers that have a heading, in rising order.
    ignored: Vec<usize>,
    /// The column that labels the rows. It and those before it are ignored too.
    label_column: Option<usize>,
}

impl Columns {
    fn new(heading: &Row, label_column: Option<usize>) -> Columns {
        let mut columns = Columns {
            players: Vec::new(),
            ignored: Vec::new(),
            label_column,
        };
        for (column, text) in heading.cells.iter().enumerate() {
            if cell::is_other_heading(text) {
                columns.ignored.push(column);
            } else if !text.is_empty() && !columns.is_ignored(column) {
                columns.players.push(column);
            }
        }
        columns
    }

    fn is_player(&self, column: usize) -> bool {
        self.players.binary_search(&column).is_ok()
    }

    fn is_ignored(&self, column: usize) -> bool {
        self.label_column
            .is_some_and(|label_column| column <= label_column)
            || self.ignored.binary_search(&column).is_ok()
    }

    /// `row` with only the players' cells.
    fn players_cells(&self, row: &Row) -> Row {
        let cells = self
            .players
            .iter()
            .map(|&column| row.cell(column).to_owned());
        Row {
            number: row.number,
            cells: cells.collect(),
        }
    }

    /// Refuses a cell of `row` that stands under no heading.
    fn check_no_stray_cell(&self, row: &Row) -> Result<(), Reason> {
        for (column, text) in row.cells.iter().enumerate() {
            if !text.is_empty() && !self.is_player(column) && !self.is_ignored(column) {
                let text = hint::excerpt(text);
                return Err(row.blame(Reason::CellWithoutPlayer { text }));
            }
        }
        Ok(())
    }
}
